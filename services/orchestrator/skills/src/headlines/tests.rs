use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use antiphon_intents::Kind;
use antiphon_language::Language;
use axum::{
    Router,
    response::{Html, Redirect},
    routing::get,
};
use jiff::Timestamp;
use serde_json::json;

use crate::tests::{
    bench::{Bench, serve},
    world::World,
};

const WORLD: &str = r#"<?xml version="1.0"?><rss version="2.0"><channel><title>W</title>
    <item><title>Bridge reopens</title><link>https://w.test/1</link>
      <description>&lt;p&gt;It was shut for &lt;b&gt;a year&lt;/b&gt;&lt;/p&gt;</description></item>
    <item><title><![CDATA[Farmers&#8217; fair sells out]]></title><link>javascript:go()</link></item>
    <item><title>Elections called in Peru</title><category>Politics</category></item>
    <item><title>Comet seen</title></item></channel></rss>"#;
const TECHNOLOGY: &str = r#"<feed xmlns="http://www.w3.org/2005/Atom"><title>T</title>
    <entry><title>A smaller chip</title><link rel="edit" href="https://t.test/edit"/>
      <link href="https://t.test/chip"/></entry>
    <entry><title>Bridge reopens!</title></entry></feed>"#;

/// Each feed is a name and a route.
async fn reading(routes: Router, feeds: &[(&str, &str)]) -> Bench {
    let routes = routes.route("/world", get(WORLD)).route("/technology", get(TECHNOLOGY));
    let site = serve(routes).await;
    let feeds = feeds.iter().map(|(name, route)| (name.to_string(), site.join(route).unwrap()));
    Bench::with(|tools, _| tools.news.feeds = feeds.collect()).await
}

#[tokio::test]
async fn headlines_come_a_few_at_a_time_from_each_feed_in_turn() {
    let feeds = [("BBC News", "world"), ("Technology", "technology")];
    let bench = reading(Router::new(), &feeds).await;
    let first = bench.call("get_news", json!({})).await;
    assert_eq!(
        first.spoken.unwrap(),
        "From BBC News: Bridge reopens. From Technology: A smaller chip. \
         From BBC News: Farmers’ fair sells out. Elections called in Peru."
    );
    let links = first.card.unwrap()["links"].as_array().unwrap().clone();
    let links = Vec::from_iter(links.iter().map(|link| &link["url"]));
    assert_eq!(links, ["https://w.test/1", "https://t.test/chip"]);
    for (arguments, reply) in [
        (json!({"story": 1}), "From BBC News: It was shut for a year."),
        (json!({"story": -1}), "BBC News gives only the headline."),
        (json!({"story": 5}), "I read only 4 headlines."),
        (json!({"more": true}), "From BBC News: Comet seen."),
        (json!({"more": true}), "That's all the news I have."),
        (json!({"about": "tech"}), "From Technology: A smaller chip. Bridge reopens!"),
        (json!({"about": "the election"}), "From BBC News: Elections called in Peru."),
        (json!({"about": "BBC politics"}), "From BBC News: Elections called in Peru."),
        (
            json!({"about": "tech comets"}),
            "I found nothing about “tech comets” in your news feeds.",
        ),
    ] {
        assert_eq!(bench.say("get_news", arguments).await, reply);
    }
    assert!(!bench.say("get_news", json!({"about": "b b c"})).await.contains("chip"));
    let [_, german] =
        bench.words_in(Language::of("de"), "get_news", &json!({"about": "Peru"})).await;
    assert_eq!(german, "Von BBC News: Elections called in Peru.");
}

#[tokio::test]
async fn old_stories_come_last_and_say_their_age() {
    let item = |title: &str, hours: i64| {
        let time = Timestamp::from_second(Timestamp::now().as_second() - hours * 3600).unwrap();
        json!({"id": title, "title": title, "date_published": time.to_string()})
    };
    let items = [item("Old", 9 * 24 + 12), item("New", 5)];
    let feed = json!({"version": "https://jsonfeed.org/version/1", "title": "J", "items": items});
    let bench = reading(Router::new().fallback(get(feed.to_string())), &[("Town", "town")]).await;
    assert_eq!(bench.say("get_news", json!({})).await, "From Town: New. 9 days ago: Old.");
}

#[tokio::test]
async fn a_feed_is_read_in_its_own_encoding_and_kept() {
    let latin: &[u8] = b"<?xml version='1.0' encoding='ISO-8859-1'?>\r\n\
        <rss version='2.0'><channel><item><title>Caf\xe9 opens</title></item></channel></rss>";
    let visits = Arc::new(AtomicUsize::new(0));
    let counted = visits.clone();
    let feed = get(move || async move {
        counted.fetch_add(1, Ordering::Relaxed);
        latin
    });
    let moved = get(|| async { Redirect::permanent("/latin") });
    let routes = Router::new().route("/latin", feed).route("/moved", moved);
    let bench = reading(routes, &[("town_hall", "moved")]).await;
    for about in ["", "cafe"] {
        let said = bench.say("get_news", json!({"about": about})).await;
        assert_eq!(said, "From town hall: Café opens.");
    }
    assert_eq!(visits.load(Ordering::Relaxed), 1);
}

#[tokio::test]
async fn a_broken_feed_is_named_and_the_rest_are_read() {
    let mut inner = serve(Router::new().fallback(get(WORLD))).await;
    inner.set_host(Some("localhost")).unwrap();
    let routes = Router::new()
        .route("/site", get(Html("<html><body>Welcome</body></html>")))
        .route("/inward", get(move || async move { Redirect::temporary(inner.as_str()) }));
    let feeds = [("Gone", "gone"), ("Inward", "inward"), ("Site", "site"), ("Tech", "technology")];
    let bench = reading(routes, &feeds).await;
    let said = bench.say("get_news", json!({})).await;
    assert!(
        said.ends_with("reopens! I couldn't get the news from Gone, Inward and Site."),
        "{said}"
    );
    for (about, cause) in [("gone", "HTTP 404"), ("inward", "private"), ("site", "not the site's")]
    {
        let outcome = bench.call("get_news", json!({"about": about})).await;
        assert!(outcome.failed && outcome.content.contains(cause), "{outcome:?}");
    }
}

#[tokio::test]
async fn with_no_feeds_it_is_off_and_says_where_to_list_them() {
    Bench::with(|_, _| {}).await.off("get_news", "[tools.news.feeds]").await;
}

#[test]
fn requests() {
    World::new().check(
        "What's the news? | Read me today's headlines | Play the news | Any news? => get_news
        What's the latest news about the strike? => get_news the strike
        Give me the tech news | Tech headlines, please => get_news…
        Is there anything new in science? | What's happening in science today? | Catch me up on science => get_news science
        More headlines | The news / Go on | The news / What else? | The news / Any more? | The news / Are there any others => get_news true
        The news / Tell me more about the second one => get_news 2
        The news / What was that third one about? => get_news 3
        Bring me up to speed on the world | What has been happening abroad? => get_news
        The news / What about sport? | The news / Sport | The news / Anything about sport? => get_news sport
        The news / Read the last story => get_news -1
        That's great news | I have some bad news | Good news! | No news is good news => chat
        Tell me more about the second one | I hate the news => chat",
    );
    World { kind: Kind::Live, ..World::new() }.check(
        "Anything in the papers lately to do with the flooding in Kent? => get_news flooding kent
        Who won the match last night? => doubt web_search Who won the match last night",
    );
    for (code, latest, about, more, second) in [
        (
            "de",
            "Lies mir die Nachrichten vor",
            "Was gibt es Neues zu Peru?",
            "Weiter",
            "Mehr zur zweiten Meldung",
        ),
        (
            "fr",
            "Donne-moi les infos",
            "Quelles sont les nouvelles sur Peru ?",
            "La suite",
            "Plus de détails sur le deuxième",
        ),
        (
            "es",
            "Dime las noticias",
            "¿Qué noticias hay sobre Peru?",
            "Sigue",
            "Cuéntame más de la segunda",
        ),
        (
            "nl",
            "Wat is het nieuws?",
            "Is er nieuws over Peru?",
            "Ga door",
            "Vertel meer over de tweede",
        ),
        (
            "pt",
            "Quais são as notícias?",
            "Há notícias sobre Peru?",
            "Mais notícias",
            "Conta mais sobre a segunda",
        ),
    ] {
        World::new().speaking(code).check(&format!(
            "{latest} => get_news
            {about} => get_news Peru
            {latest} / {more} => get_news true
            {latest} / {second} => get_news 2"
        ));
    }
}

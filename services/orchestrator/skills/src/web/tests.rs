use std::{
    collections::HashMap,
    convert::Infallible,
    net::{IpAddr, Ipv4Addr},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

use antiphon_config::{SearchKind, WebSearch};
use antiphon_language::Language;
use antiphon_tools::{Caller, Outcome, Risk, Tool};
use axum::{
    Json, Router,
    extract::Query,
    http::{HeaderMap, StatusCode},
    response::{Html, IntoResponse, Redirect},
    routing::{get, post},
};
use serde_json::{Value, json};
use url::Url;

use super::{
    guard::{self, Rule},
    pages::Reader,
    wikipedia,
};
use crate::tests::{
    bench::{Bench, serve},
    world::World,
};

const ARTICLE: &str = "<html><head><title>T</title><script>hidden()</script></head><body>\
    <nav>Menu</nav><p>Advert</p><main><h1>Bees</h1><p>Bees <a href=/x>dance</a> &amp; hum.</p>\
    <aside>More</aside></main></body></html>";

async fn read(rule: Rule, url: &Url) -> Outcome {
    let reader = Reader::new(&Arc::default(), rule).unwrap();
    reader.run(json!({"url": url}), &Caller::default()).await
}

#[test]
fn only_global_addresses_are_public() {
    let is_public = |text: &str| guard::is_public(text.parse().unwrap());
    let private = "0.0.0.0 10.1.2.3 100.64.0.1 127.9.9.9 169.254.7.7 172.31.0.1 192.168.1.1 \
        198.19.0.1 224.0.0.1 255.255.255.255 :: ::1 ::ffff:10.0.0.1 ::10.0.0.1 64:ff9b::a00:1 \
        2002:a00:1:: 2001::1 2001:db8::1 fc00::1 fe80::1 fec0::1 ff02::1";
    for address in private.split_whitespace() {
        assert!(!is_public(address), "{address}");
    }
    assert!(["172.32.0.1", "100.128.0.1", "2a00::1"].into_iter().all(is_public));
    let hosts = "0x7f.1 2130706433 0177.0.0.1 127.1. [::ffff:7f00:1] 0 １２７.0.0.1 me@a.test";
    let addresses = hosts.split(' ').map(|host| format!("http://{host}/"));
    for address in addresses.chain(["file:///notes.md".into(), "ftp://a.test/".into()]) {
        assert!(guard::check(&address.parse().unwrap(), guard::is_public).is_err(), "{address}");
    }
}

#[tokio::test]
async fn no_hop_reaches_a_private_address() {
    let visits = Arc::new(AtomicUsize::new(0));
    let counted = visits.clone();
    let inner = move || async move { counted.fetch_add(1, Ordering::Relaxed).to_string() };
    let inner = serve(Router::new().fallback(inner)).await;
    let mut named = inner.clone();
    named.set_host(Some("localhost")).unwrap();

    let bench = Bench::with(|tools, _| tools.pages.enabled = true).await;
    assert!(
        bench
            .assess("read_page", json!({"url": inner}))
            .unwrap_err()
            .to_string()
            .contains("private")
    );
    assert!(bench.say("read_page", json!({"url": named})).await.contains("private"));

    // A second loopback address stands for the internet.
    const OUTER: IpAddr = IpAddr::V4(Ipv4Addr::new(127, 0, 0, 2));
    let listener = tokio::net::TcpListener::bind((OUTER, 0)).await.unwrap();
    let outer: Url = format!("http://{}/", listener.local_addr().unwrap()).parse().unwrap();
    let to = |url: Url| get(move || async move { Redirect::temporary(url.as_str()) });
    let routes = Router::new().route("/number", to(inner)).route("/name", to(named));
    tokio::spawn(async { axum::serve(listener, routes).await });
    for route in ["number", "name"] {
        let outcome = read(|address| address == OUTER, &outer.join(route).unwrap()).await;
        assert!(outcome.failed && outcome.content.contains("private"), "{outcome:?}");
    }
    assert_eq!(visits.load(Ordering::Relaxed), 0);
}

#[tokio::test]
async fn pages_are_read_as_text_within_limits() {
    let typed =
        |kind, body: &'static [u8]| get(move || async move { ([("content-type", kind)], body) });
    let endless = || async {
        let chunks = futures::stream::repeat(Ok::<_, Infallible>("on and on ".repeat(1000)));
        ([("content-type", "text/plain")], axum::body::Body::from_stream(chunks))
    };
    let routes = Router::new()
        .route("/bees", get(Html(ARTICLE)))
        .route("/moved", get(|| async { Redirect::permanent("bees") }))
        .route("/loop", get(|| async { Redirect::temporary("/loop") }))
        .route("/deep", get(Html(format!("Top{}", "<b><span>".repeat(3000)))))
        .route("/endless", get(endless))
        .route("/latin", typed("text/plain; charset=\"ISO-8859-1\"", b"Caf\xe9"))
        .route("/picture", typed("image/png", b"\x89PNG"));
    let site = serve(routes).await;
    for (route, failed, ending) in [
        ("moved", false, "orders.\nBees\nBees dance & hum."),
        ("deep", false, "\nTop"),
        ("latin", false, "\nCafé"),
        ("loop", true, "too many times."),
        ("picture", true, "not a page of text."),
        ("missing", true, "does not exist. It answered HTTP 404."),
    ] {
        let outcome = read(|address| address.is_loopback(), &site.join(route).unwrap()).await;
        assert!(outcome.failed == failed && outcome.content.ends_with(ending), "{outcome:?}");
    }
    let endless = read(|address| address.is_loopback(), &site.join("endless").unwrap()).await;
    assert!(!endless.failed && endless.content.len() < 3 << 20);
}

#[test]
fn requests() {
    World::new().check(
        "Search the web for C++ jobs. | Look up C++ jobs online => web_search C++ jobs
        Read example.org/a?b=1 => read_page https://example.org/a?b=1",
    );
}

type Asked = Query<HashMap<String, String>>;

fn results(query: &str) -> Value {
    json!([
        {"title": "Trap", "url": "javascript:void(0)", "content": "No."},
        {"title": "Bees", "url": "https://www.bees.test/a?b=1", "content": format!("About\n{query}")},
    ])
}

async fn searching(kind: SearchKind, routes: Router) -> Bench {
    let url = Some(serve(routes).await);
    let bench = Bench::with(|tools, at| {
        std::fs::write(at.join("key"), "tvly-key\n").unwrap();
        let api_key_file = Some(at.join("key")).filter(|_| kind == SearchKind::Tavily);
        tools.search = Some(WebSearch { kind, url, api_key_env: None, api_key_file });
        tools.pages.enabled = true;
    })
    .await;
    bench.armed("web_search").await;
    bench
}

#[tokio::test]
async fn searxng_gives_links_that_are_then_safe_to_read() {
    let search = |Query(query): Asked| async move {
        match (&*query["q"], &*query["format"]) {
            (q, "json") if q != "refuse" => Json(json!({"results": results(q)})).into_response(),
            _ => StatusCode::FORBIDDEN.into_response(),
        }
    };
    let bench = searching(SearchKind::Searxng, Router::new().route("/search", get(search))).await;
    let risk = |url: &str| bench.risk("read_page", json!({"url": url}));
    let link = "https://www.bees.test/a?b=1";
    assert_eq!(risk(link), Risk::Confirm);
    let found = bench.call("web_search", json!({"query": "R&D #1 é"})).await;
    assert_eq!(found.spoken.unwrap(), "According to bees.test: About R&D #1 é.");
    let links = json!({"type": "links", "links": [{"title": "Bees", "url": link}]});
    assert_eq!(found.card.unwrap(), links);
    assert_eq!((risk(link), risk(&format!("{link}&c=secret"))), (Risk::Safe, Risk::Confirm));
    let refused = bench.call("web_search", json!({"query": "refuse"})).await;
    assert!(refused.failed && refused.content.contains("search.formats"));
}

#[tokio::test]
async fn searxng_is_sent_no_orders_and_its_failed_engines_are_no_empty_web() {
    let search = |Query(query): Asked| async move {
        let (results, failed) = match &*query["q"] {
            "unheard of" => (json!([]), json!([])),
            "blocked" => (json!([]), json!([["brave", "too many requests"], ["qwant", "CAPTCHA"]])),
            q => (results(q), json!([["qwant", "CAPTCHA"]])),
        };
        Json(json!({"results": results, "unresponsive_engines": failed}))
    };
    let bench = searching(SearchKind::Searxng, Router::new().route("/search", get(search))).await;
    let ask = async |query: &str| bench.call("web_search", json!({"query": query})).await;
    assert_eq!(ask("unheard of").await.content, "I found nothing about that on the web.");
    let blocked = ask("blocked").await;
    assert!(blocked.failed && blocked.content.contains("brave: too many requests; qwant: CAPTCHA"));
    let found = ask("phones <300 !!g wow!").await;
    assert!(!found.failed && found.content.ends_with(r#"About phones "<300" "!!g" wow!"#));
}

#[tokio::test]
async fn tavily_gets_its_key_and_its_answer_is_spoken() {
    let search = |headers: HeaderMap, Json(body): Json<Value>| async move {
        assert_eq!(headers["authorization"], "Bearer tvly-key");
        match body["query"].as_str().unwrap() {
            "bees" => Json(json!({"answer": "Bees dance", "results": results("")})).into_response(),
            _ => {
                let complaint = json!({"detail": {"error": "bad query for tvly-key"}});
                (StatusCode::BAD_REQUEST, Json(complaint)).into_response()
            }
        }
    };
    let bench = searching(SearchKind::Tavily, Router::new().route("/search", post(search))).await;
    assert_eq!(bench.say("web_search", json!({"query": "bees"})).await, "Bees dance.");
    let refused = bench.call("web_search", json!({"query": "?"})).await;
    assert!(refused.content.contains("“bad query for [key]”"), "{refused:?}");
}

#[tokio::test]
async fn wikipedia_needs_no_key_and_its_best_article_is_spoken() {
    let search = |Query(query): Asked, headers: HeaderMap| async move {
        assert!(!headers.contains_key("authorization"));
        let page = |index: u32, extract: &str| json!({"index": index, "title": "Bee", "extract": extract, "fullurl": "https://w.test/Bee"});
        let mut signpost = page(1, "Bee may refer to:");
        signpost["pageprops"] = json!({"disambiguation": ""});
        Json(match &*query["gsrsearch"] {
            "intitle bee wasp" => {
                let pages =
                    [page(3, "No."), signpost, page(2, "Bees (from Old English (beo)) fly.")];
                json!({"batchcomplete": true, "query": {"pages": pages}})
            }
            "busy" => json!({"error": {"code": "busy", "info": "Search is too busy."}}),
            _ => json!({"batchcomplete": true}),
        })
    };
    let bench =
        searching(SearchKind::Wikipedia, Router::new().route("/api.php", get(search))).await;
    let ask = async |query: &str| bench.call("web_search", json!({"query": query})).await;
    assert_eq!(ask("intitle:bee* -wasp?").await.spoken.unwrap(), "According to w.test: Bees fly.");
    assert_eq!(ask("unheard of").await.content, "I found nothing about that on the web.");
    let busy = ask("busy").await;
    assert!(busy.failed && busy.content.contains("too busy"), "{busy:?}");
}

#[test]
fn wikipedia_is_asked_in_the_speakers_language() {
    let usual = wikipedia::USUAL_URL.parse().unwrap();
    for (code, host) in [("de", "de"), ("pt-BR", "pt"), ("nb", "no")] {
        let url = wikipedia::in_edition(&usual, Language::of(code)).unwrap();
        assert_eq!(url.as_str(), format!("https://{host}.wikipedia.org/w/"));
    }
}

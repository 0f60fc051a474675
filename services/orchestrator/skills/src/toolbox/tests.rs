use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use antiphon_config::Tools;
use antiphon_language::Language;
use antiphon_tools::{Armed, Caller, Location, Offer, Outcome, Risk, Spec, Tool, ToolCall};
use async_trait::async_trait;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use super::catalog::Catalog;
use crate::{support::source::Source, tests::bench::Bench};

/// Does what its `act` says.
struct Actor;

#[async_trait]
impl Tool for Actor {
    fn spec(&self) -> Spec {
        let properties = json!({"act": {"type": "string"}, "times": {"type": "integer"}});
        Spec::new("act", "", Spec::object(properties, &["act"]))
    }

    fn risk(&self, _: &Value) -> Risk {
        Risk::Confirm
    }

    fn action(&self, arguments: &Value, _: Language) -> String {
        arguments["act"].as_str().unwrap().into()
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        match arguments["act"].as_str().unwrap() {
            "hang" => std::future::pending().await,
            "panic" => panic!("on purpose"),
            "ramble" => Outcome {
                card: Some(json!({"type": "links", "text": "é".repeat(100_000)})),
                ..Outcome::said("Voilà tout. ".repeat(10_000))
            },
            _ => Outcome::said(format!("{:?} {:?}", caller.time_zone, caller.location)),
        }
    }
}

async fn bench(set: impl FnOnce(&mut Tools)) -> Bench {
    Bench::new(vec![Arc::new(Actor)], |tools, _| set(tools)).await
}

#[test]
fn a_bad_call_is_refused_with_what_to_change() {
    let armed = Armed::of(vec![Arc::new(Actor)], Vec::new());
    let assess = |name: &str, json: &str| {
        armed.assess(&ToolCall::from_json("", name, json), Language::ENGLISH)
    };
    let (huge, deep) = (json!({"act": "a".repeat(70_000)}).to_string(), "[".repeat(10_000));
    for (name, arguments, words) in [
        ("acts", "{}", "The nearest is act"),
        ("", "{}", "no tool called"),
        ("act", "{\"act\": ", "not valid JSON"),
        ("act", &deep, "not valid JSON"),
        ("act", "[]", "must be a JSON object"),
        ("act", "", "missing properties 'act'"),
        ("act", r#"{"act": null}"#, "missing properties 'act'"),
        ("act", r#"{"act": "a", "times": "2"}"#, "at /times, want integer"),
        ("act", r#"{"act": "a", "approved": true}"#, "'approved' not allowed"),
        ("act", &huge, "over 64 KiB"),
    ] {
        let refusal = assess(name, arguments).unwrap_err().to_string();
        assert!(refusal.contains(words), "{refusal}");
    }
    let assessed = assess("act", r#"{"act": "wave\n", "times": null}"#).unwrap();
    assert_eq!(assessed.call.arguments(), &json!({"act": "wave\n"}));
    assert_eq!(assessed.action, "wave");
}

#[tokio::test(start_paused = true)]
async fn every_call_ends_in_one_bounded_outcome() {
    let bench = bench(|_| {}).await;
    let began = Instant::now();
    let hung = bench.call("act", json!({"act": "hang"})).await;
    assert!(
        hung.failed && hung.content.contains("10 seconds") && hung.content.contains("may have")
    );
    assert_eq!(began.elapsed().as_secs(), 10);
    assert!(bench.call("act", json!({"act": "panic"})).await.failed);
    let long = bench.call("act", json!({"act": "ramble"})).await;
    assert_eq!((long.content.chars().count(), long.card), (8000, None));
    assert!(
        long.spoken
            .is_some_and(|spoken| spoken.ends_with("tout.") && spoken.chars().count() <= 1500)
    );
}

#[tokio::test]
async fn a_caller_that_shares_nothing_is_at_home() {
    let mut bench = bench(|tools| {
        tools.time_zone = Some("Europe/Paris".into());
        tools.location = Some(Location { latitude: 45.0, longitude: 4.0 });
    })
    .await;
    for (shared, used) in [("Asia/Tokyo", "Asia/Tokyo"), ("Mars/Olympus", "Europe/Paris")] {
        let caller = Caller { time_zone: Some(shared.into()), ..Caller::default() };
        let call = bench.assess("act", json!({"act": "place"})).unwrap();
        let place = bench.toolbox.run(call, caller).await.content;
        assert!(place.contains(used) && place.contains("45.0"), "{place}");
    }
    bench.config.tools.time_zone = Some("Paris".into());
    let refusal = bench.toolbox.reload(&bench.config).await.unwrap_err().to_string();
    assert!(refusal.contains("`tools.time_zone`"), "{refusal}");
    assert!(bench.call("get_time", json!({})).await.content.contains("Europe/Paris"));
}

#[tokio::test]
async fn only_what_stays_on_this_host_is_armed_at_first() {
    let bench = Bench::with(|_, _| {}).await;
    let armed = bench.toolbox.armed();
    let names: Vec<_> = armed.specs().iter().map(|spec| &*spec.name).collect();
    for online in ["get_weather", "get_news", "web_search", "read_page", "delegate_task"] {
        assert!(!names.contains(&online) && armed.off().iter().any(|off| off.name == online));
    }
    for own in ["get_time", "work_out", "save_note", "list_add", "calendar_read"] {
        assert!(names.contains(&own), "{own}");
    }
    assert!(
        bench
            .assess("get_weather", json!({}))
            .unwrap_err()
            .to_string()
            .contains("tools.weather.enabled")
    );
    let card = bench.call("set_mood", json!({"mood": "sad"})).await.card;
    assert_eq!(card, Some(json!({"type": "mood", "mood": "sad"})));
}

#[tokio::test]
async fn a_reload_wakes_whoever_watches_the_armed_tools() {
    let bench = Bench::with(|_, _| {}).await;
    let mut changes = bench.toolbox.watch_armed();
    bench.toolbox.reload(&bench.config).await.unwrap();
    let closed = async { while changes.changed().await.is_ok() {} };
    tokio::time::timeout(Duration::from_secs(30), closed).await.unwrap();
}

#[tokio::test]
async fn a_small_prompt_goes_without_spare_tools_unless_they_are_pinned() {
    let offered = |bench: &Bench, left_out: usize| {
        let armed = bench.toolbox.armed();
        let specs = armed.offered(|_| true, |specs| specs.len() + left_out <= armed.specs().len());
        ["active_note", "list_clear", "list_add"].map(|name| specs.iter().any(|it| it.name == name))
    };
    let bench = Bench::with(|_, _| {}).await;
    assert_eq!(offered(&bench, 0), [true, true, true]);
    assert_eq!(offered(&bench, 1), [false, true, true]);
    assert_eq!(offered(&bench, 100), [false, false, true]);
    let pinned = Bench::with(|tools, _| tools.pinned = vec!["list_clear".into()]).await;
    assert_eq!(offered(&pinned, 100), [false, true, false]);
}

#[tokio::test]
async fn a_reload_pins_and_reweighs_and_voids_what_was_agreed_on_other_terms() {
    let mut bench = bench(|_| {}).await;
    let earlier = ["get_time", "get_date"].map(|name| bench.assess(name, json!({})).unwrap());
    let tools = &mut bench.config.tools;
    tools.pinned = ["act", "get_date ", "get_weather", "get_tme"].map(Into::into).into();
    tools.risk = [("act".into(), Risk::Safe), ("get_date".into(), Risk::High)].into();
    bench.toolbox.reload(&bench.config).await.unwrap();
    assert_eq!(bench.toolbox.armed().specs().len(), 2);
    assert_eq!(bench.risk("act", json!({"act": ""})), Risk::Safe);
    bench.off("get_time", "Add \"get_time\" to `tools.pinned`").await;
    bench.off("get_tme", "No tool has that name").await;
    bench.off("get_weather", "enabled").await;
    for call in earlier {
        assert!(bench.toolbox.run(call, Caller::default()).await.failed);
    }
}

struct Late {
    is_up: Arc<AtomicBool>,
    takes: Duration,
}

#[async_trait]
impl Source for Late {
    fn waiting(&self) -> Offer {
        Offer::waiting("late", &["late"], "tools.mcp_server")
    }

    async fn probe(&mut self) -> Option<Offer> {
        sleep(self.takes).await;
        let mut offer = Offer::new("late");
        if self.is_up.load(Ordering::Relaxed) {
            offer.add(Arc::new(Actor));
        }
        Some(offer)
    }
}

#[tokio::test(start_paused = true)]
async fn a_slow_source_holds_nothing_up_and_tools_come_and_go_with_their_servers() {
    let (is_up, began) = (Arc::new(AtomicBool::new(false)), Instant::now());
    let late = |s| Box::new(Late { is_up: is_up.clone(), takes: Duration::from_secs(s) }) as _;
    let (sources, patience) = (vec![late(3600), late(0)], Duration::from_secs(2));
    let catalog = Catalog::fill(&Tools::default(), Offer::new("none"), sources, patience).await;
    assert_eq!(began.elapsed(), patience);
    assert_eq!(
        catalog.armed().off()[0].reason.to_string(),
        "The late server has not answered yet."
    );
    for up in [true, false, true] {
        is_up.store(up, Ordering::Relaxed);
        sleep(Duration::from_secs(6)).await;
        assert_eq!(catalog.armed().specs().len(), usize::from(up));
    }
}

#[tokio::test]
async fn the_zone_is_home_assistants_unless_another_is_chosen() {
    let fake = crate::house::tests::Fake::with(json!([])).await;
    let mut bench = fake.bench("fake-token").await;
    let zone = |bench: &Bench, shared| bench.toolbox.zone(shared).iana_name().unwrap().to_owned();
    assert_eq!(zone(&bench, None), "America/New_York");
    assert_eq!(zone(&bench, Some("Asia/Tokyo")), "Asia/Tokyo");
    assert!(bench.call("get_time", json!({})).await.content.contains("America/New_York"));
    drop(fake);
    bench.off("home_state", "Home Assistant").await;
    assert_eq!(zone(&bench, None), "America/New_York");
    bench.config.tools.time_zone = Some("Europe/Paris".into());
    bench.toolbox.reload(&bench.config).await.unwrap();
    assert_eq!(zone(&bench, None), "Europe/Paris");
}

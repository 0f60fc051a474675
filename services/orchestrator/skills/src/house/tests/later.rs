//! Delayed calls, from the asking to the judging when they are due.

use antiphon_store::Delayed;
use antiphon_tools::{Armed, Offer, Risk};
use jiff::Timestamp;

use super::*;
use crate::{Delays, Turn};

fn timed(service: &str, ids: &str, data: Value, key: &str) -> Value {
    let mut arguments = order(service, ids, data);
    arguments[key] = 600.into();
    arguments
}

async fn waiting(bench: &Bench) -> Vec<Delayed> {
    bench.store.delayed().await.unwrap()
}

/// The actions, or the words in their place.
fn turn(delayed: &Delayed, armed: &Armed, late_s: i64) -> String {
    let now = Timestamp::from_millisecond(delayed.due_ms + late_s * 1000).unwrap();
    match Delays::turn(delayed, armed, now) {
        Turn::Wait => "wait".into(),
        Turn::Make(calls) => String::from_iter(
            calls.into_iter().map(|it| it.map_or_else(|words| words, |it| it.action)),
        ),
    }
}

#[tokio::test]
async fn a_call_is_kept_and_not_made_until_it_is_cancelled_and_there_is_a_limit() {
    let fake = Fake::with(json!([])).await;
    let bench = fake.bench("fake-token").await;
    let off = |id| timed("light.turn_off", id, Value::Null, "in_seconds");
    assert_eq!(
        bench.say(CONTROL, off("light.bed_light")).await,
        "I will turn off the Bed Light in 10 minutes."
    );
    bench.call(CONTROL, off("light.desk_lamp")).await;
    assert_eq!(fake.get("calls").await, json!([]));
    assert!(bench.say("home_waiting", json!({})).await.contains("turn off the Desk Lamp in"));

    assert!(bench.say("home_cancel", json!({})).await.starts_with("Several are waiting."));
    assert!(bench.say("home_cancel", json!({"about": "the fan"})).await.starts_with("No such"));
    let cancelled = bench.say("home_cancel", json!({"about": "my desk lamp"})).await;
    assert_eq!((&*cancelled, waiting(&bench).await.len()), ("I won't turn off the Desk Lamp.", 1));
    for count in 2..=51 {
        assert_eq!(bench.call(CONTROL, off("light.desk_lamp")).await.failed, count > 50);
    }
    assert_eq!(bench.say("home_cancel", json!({"all": true})).await, "I've cancelled 50 commands.");
    assert_eq!(bench.say("home_waiting", json!({})).await, "No commands are waiting.");
}

#[tokio::test]
async fn neither_a_call_nor_its_undoing_may_be_high_risk() {
    let fake = Fake::with(json!([])).await;
    let mut bench = fake.bench("fake-token").await;
    let refusal = |bench: &Bench, service, id, key| {
        let assessed = bench.assess(CONTROL, timed(service, id, Value::Null, key));
        assessed.map_or_else(|error| error.spoken(Language::ENGLISH), |it| format!("{:?}", it.risk))
    };
    for (service, id, key, wanted) in [
        ("lock.unlock", "lock.front_door", "in_seconds", "needs approval"),
        ("lock.unlock", "lock.front_door", "for_seconds", "needs approval"),
        ("lock.lock", "lock.front_door", "for_seconds", "needs approval"),
        ("cover.close_cover", "cover.garage_door", "for_seconds", "needs approval"),
        ("scene.turn_on", "scene.welcome_home", "in_seconds", "needs approval"),
        ("scene.turn_on", "scene.mood_lighting", "for_seconds", "couldn't undo"),
        ("switch.turn_off", "switch.freezer", "in_seconds", "exposes"),
        ("lock.lock", "lock.front_door", "in_seconds", "Safe"),
        ("cover.close_cover", "cover.garage_door", "in_seconds", "Confirm"),
    ] {
        let got = refusal(&bench, service, id, key);
        assert!(got.contains(wanted), "{service} {id} {key}: {got}");
    }
    bench.config.tools.risk.insert(CONTROL.into(), Risk::High);
    bench.toolbox.reload(&bench.config).await.unwrap();
    bench.armed(CONTROL).await;
    assert!(
        refusal(&bench, "light.turn_on", "light.bed_light", "in_seconds")
            .contains("needs approval")
    );
}

#[tokio::test]
async fn what_is_for_a_while_is_done_now_and_goes_back_to_how_it_was() {
    let fake = Fake::with(json!([])).await;
    let bench = fake.bench("fake-token").await;
    let fan = timed("fan.turn_on", "fan.ceiling_fan", Value::Null, "for_seconds");
    let said = "Turned on the Ceiling Fan. I will turn off the Ceiling Fan in 10 minutes.";
    assert_eq!(bench.say(CONTROL, fan).await, said);
    for degrees in [25, 27] {
        let data = json!({"temperature": degrees});
        bench
            .call(CONTROL, timed("climate.set_temperature", "climate.ecobee", data, "for_seconds"))
            .await;
        until(|| {
            offered(&bench, "climate.ecobee").unwrap().number("temperature") == Some(degrees.into())
        })
        .await;
    }
    let fountain = timed("switch.turn_on", "switch.fountain", Value::Null, "for_seconds");
    assert!(bench.call(CONTROL, fountain).await.failed);
    let undoings = Vec::from_iter(waiting(&bench).await.into_iter().map(|it| it.action));
    assert_eq!(undoings, ["turn off the Ceiling Fan", "set the EcoBee to 21 degrees"]);
}

#[tokio::test]
async fn a_call_that_is_due_is_judged_again_and_is_not_made_late_or_twice() {
    let fake = Fake::with(json!([])).await;
    let mut bench = fake.bench("fake-token").await;
    bench
        .call(CONTROL, timed("light.turn_off", "light.bed_light", Value::Null, "in_seconds"))
        .await;
    let (lamp, armed) = (waiting(&bench).await.remove(0), bench.toolbox.armed());
    let undoing = Delayed { is_undoing: true, ..lamp.clone() };
    let begun = Delayed { is_begun: true, ..lamp.clone() };
    let freezer = order("switch.turn_off", "switch.freezer", json!({}));
    let unexposed = Delayed { calls: vec![freezer], ..lamp.clone() };
    let offers = [Offer::waiting("home_assistant", &[CONTROL], "tools.home_assistant")];
    let away = Armed::from_offers(&offers, &bench.config.tools);
    for (delayed, armed, late_s, wanted) in [
        (&lamp, &*armed, -1, "wait"),
        (&lamp, &armed, 300, "turn off"),
        (&lamp, &armed, 301, "I was going to turn off the Bed Light, but I couldn't."),
        (&undoing, &armed, 43_200, "turn off"),
        (&undoing, &armed, 43_201, "I was going to"),
        (&begun, &armed, 0, "I was interrupted"),
        (&unexposed, &armed, 0, "I was going to"),
        (&lamp, &away, 300, "wait"),
        (&lamp, &away, 301, "I was going to"),
    ] {
        let got = turn(delayed, armed, late_s);
        assert!(got.starts_with(wanted), "{late_s} s late: {got}");
    }
    bench.config.tools.home_assistant.as_mut().unwrap().guarded.push("light.bed_light".into());
    bench.toolbox.reload(&bench.config).await.unwrap();
    bench.armed(CONTROL).await;
    let confirmed = Delayed { is_confirmed: true, ..lamp };
    assert!(
        turn(&confirmed, &bench.toolbox.armed(), 0).ends_with("It has come to need permission.")
    );
}

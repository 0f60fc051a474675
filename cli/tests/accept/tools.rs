//! Commands that are spoken into an open microphone.

use antiphon_client::caller::Caller;
use serde_json::{Value, json};

use crate::{
    calls::{reply, texts, timeline},
    systems::{local, one_core},
};

#[tokio::test(flavor = "multi_thread")]
async fn it_tells_the_time_and_rings() {
    let _cores = one_core().await;
    let system = local().await;
    let call = system.dial(Default::default()).await;
    // The caller has the reply's very voice, and at some times of day its "Set" passes for a late
    // echo of "It's six".
    call.configure(json!({"antiphon": {"cancels_echo": true}})).await.unwrap();
    let called = |call: &Caller| texts(call, "antiphon.tool.started", "/name");

    call.say(&system.clip("What time is it?").await);
    let (status, time) = reply(&call, 1).await;
    assert!(status == "completed" && time.contains(char::is_numeric), "{}", timeline(&call));
    let ledger = &call.wait_for("antiphon.ledger", 1).await.unwrap().body["ledger"];
    let sum: f64 = ledger["stages"].as_object().unwrap().values().filter_map(Value::as_f64).sum();
    assert!((sum - ledger["total_ms"].as_f64().unwrap()).abs() < 1.0, "{ledger}");

    call.say(&system.clip("Set a timer for two seconds.").await);
    let set = call.wait_for("response.done", 2).await.unwrap().at;
    let (_, rung) = reply(&call, 3).await;
    assert!(rung.contains("timer"), "{}", timeline(&call));
    assert!(call.first_sound(set).await.is_some(), "{}", timeline(&call));
    assert_eq!(called(&call), ["get_time", "set_timer"]);
}

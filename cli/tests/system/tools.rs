//! Acting and remembering, with a model that cannot call tools.

use antiphon_client::caller::Call;
use serde_json::{Value, json};

use crate::harness::{SMALL_MODEL, System, reply, texts, timeline, type_in};

const CONFIG: &str = "tools.risk.save_note = 'confirm'
phrases = [{ say = ['nod your head'], tool = 'nod_head' }]";

#[tokio::test(flavor = "multi_thread")]
async fn it_tells_the_time_rings_asks_first_calls_a_client_and_remembers() {
    let mut system = System::start(&format!("{SMALL_MODEL}{CONFIG}"));
    let call = system.dial(Default::default()).await;
    // The caller has the reply's very voice, and at some times of day its "Set" passes for a late
    // echo of "It's six".
    call.configure(json!({"antiphon": {"cancels_echo": true}})).await.unwrap();
    let called = |call: &Call| texts(call, "antiphon.tool.started", "/name");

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

    let nod = json!({"type": "function", "name": "nod_head", "description": "Nod your head."});
    call.configure(json!({"output_modalities": ["text"], "tools": [nod]})).await.unwrap();
    let notes = system.home.path().join("notes");
    let saved = || notes.read_dir().map_or(0, Iterator::count);
    type_in(&call, "Make a note that the boiler is due in May.").await;
    assert!(reply(&call, 4).await.1.starts_with("Shall I") && saved() == 0, "{}", timeline(&call));
    type_in(&call, "Yes.").await;
    reply(&call, 5).await;
    assert_eq!(saved(), 1, "{}", timeline(&call));

    type_in(&call, "Nod your head.").await;
    let done = call.wait_for("response.done", 6).await.unwrap().body;
    let output = done["response"]["output"].as_array().unwrap().last().unwrap();
    assert_eq!(output["name"], "nod_head", "{}", timeline(&call));
    let item = json!({"type": "function_call_output", "call_id": output["call_id"], "output": "I nodded."});
    call.send(json!({"type": "conversation.item.create", "item": item})).await.unwrap();
    call.send(json!({"type": "response.create"})).await.unwrap();
    assert_eq!(reply(&call, 7).await.1, "I nodded.");

    type_in(&call, "Remember that my dog is called Rex.").await;
    reply(&call, 8).await;
    assert_eq!(texts(&call, "antiphon.tool.result", "/status"), ["completed"; 5]);
    system.restart();
    let call = system.dial(Default::default()).await;
    type_in(&call, "What do you remember about my dog?").await;
    assert!(reply(&call, 1).await.1.contains("Rex"), "{}", timeline(&call));
    let log = String::from_utf8(system.run(&["tools", "log"]).stdout).unwrap();
    assert!(log.contains("save_note") && log.contains("recall"), "{log}");
}

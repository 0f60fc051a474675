//! Acting and remembering, with a model that cannot call tools.

use antiphon_audio::AUDIBLE;
use serde_json::{Value, json};

use crate::{client::Client, harness::printed, systems};

#[tokio::test]
async fn it_tells_the_time_rings_asks_first_calls_a_client_and_remembers() {
    let mut system = systems::local().await;
    let mut client = Client::manual(&system).await;

    client.say(&system.gateway.speak("What time is it?").await.unwrap()).await;
    let (status, time) = client.reply(1).await;
    assert!(status == "completed" && time.contains(char::is_numeric), "{}", client.timeline());
    let ledger = &client.wait_for("antiphon.ledger", 1).await["ledger"];
    let sum: f64 = ledger["stages"].as_object().unwrap().values().filter_map(Value::as_f64).sum();
    assert!((sum - ledger["total_ms"].as_f64().unwrap()).abs() < 1.0, "{ledger}");

    client.type_in("Set a timer for two seconds.").await;
    client.reply(2).await;
    let sound_before = client.audio().len();
    let (_, rung) = client.reply(3).await;
    assert!(rung.contains("timer"), "{}", client.timeline());
    assert!(
        client.audio()[sound_before..].iter().any(|sample| sample.abs() > AUDIBLE),
        "{}",
        client.timeline()
    );
    assert_eq!(client.texts("antiphon.tool.started", "/name"), ["get_time", "set_timer"]);

    let nod = json!({"type": "function", "name": "nod_head", "description": "Nod your head."});
    client.configure(json!({"output_modalities": ["text"], "tools": [nod]})).await;
    let notes = system.home.path().join("notes");
    let saved = || notes.read_dir().map_or(0, Iterator::count);
    client.type_in("Make a note that the boiler is due in May.").await;
    assert!(
        client.reply(4).await.1.starts_with("Shall I") && saved() == 0,
        "{}",
        client.timeline()
    );
    client.type_in("Yes.").await;
    client.reply(5).await;
    assert_eq!(saved(), 1, "{}", client.timeline());

    client.type_in("Nod your head.").await;
    let done = client.wait_for("response.done", 6).await;
    let output = done["response"]["output"].as_array().unwrap().last().unwrap();
    assert_eq!(output["name"], "nod_head", "{}", client.timeline());
    let item = json!({"type": "function_call_output", "call_id": output["call_id"], "output": "I nodded."});
    client.send(json!({"type": "conversation.item.create", "item": item})).await;
    client.send(json!({"type": "response.create"})).await;
    assert_eq!(client.reply(7).await.1, "I nodded.");

    client.type_in("Remember that my dog is called Rex.").await;
    client.reply(8).await;
    assert_eq!(client.texts("antiphon.tool.result", "/status"), ["completed"; 5]);
    system.restart().await;
    let mut client = Client::manual(&system).await;
    client.type_in("What do you remember about my dog?").await;
    assert!(client.reply(1).await.1.contains("Rex"), "{}", client.timeline());
    let log = String::from_utf8(system.run(&["tools", "log"]).stdout).unwrap();
    assert!(log.contains("save_note") && log.contains("recall"), "{log}");
    // It would be offered to the model in other tests.
    printed(system.run(&["memories", "delete", "--all"]));
}

//! The Realtime protocol, as a plain client sees it.

use serde_json::json;

use crate::{
    client::Client,
    harness::protocol::{append, assert_heard, commit, manual_turns},
    systems::{self, ANSWER},
};

#[tokio::test]
async fn each_malformed_event_gets_an_error_and_the_conversation_goes_on() {
    let system = systems::guarded().await;
    let mut client = Client::plain(&system).await;
    let session = |session| json!({"type": "session.update", "session": session});
    let bad = [
        (json!("just text"), "invalid_event"),
        (json!({"no": "type"}), "invalid_event"),
        (json!({"type": "no.such.event"}), "invalid_event"),
        (json!({"type": "input_audio_buffer.append"}), "invalid_event"),
        (json!({"type": "input_audio_buffer.append", "audio": "!!"}), "invalid_value"),
        (json!({"type": "input_audio_buffer.append", "audio": "AA=="}), "invalid_value"),
        (json!({"type": "conversation.item.delete", "item_id": "none"}), "item_not_found"),
        (json!({"type": "conversation.item.create", "item": 7}), "invalid_value"),
        (session(json!({"audio": {"input": {"format": {"rate": 0}}}})), "invalid_value"),
        (session(json!({"instructions": "x".repeat(70_000)})), "invalid_value"),
        (session(json!({"input_audio_format": "g711_ulaw"})), "unsupported"),
        (json!({"type": "response.cancel"}), "response_cancel_not_active"),
    ];
    for (event, _) in &bad {
        client.send(event.clone()).await;
    }
    client.wait_for("error", bad.len()).await;
    assert_eq!(client.texts("error", "/error/code"), bad.map(|(_, code)| code));

    client.configure(json!({"output_modalities": ["text"]})).await;
    client.type_in("Are you there?").await;
    assert_eq!(client.reply(1).await, ("completed".into(), ANSWER.into()));
    assert!(client.audio().is_empty());
}

#[tokio::test]
async fn a_manual_turn_is_heard_whole_and_waits_to_be_asked() {
    let system = systems::guarded().await;
    let mut client = Client::plain(&system).await;
    client.configure(manual_turns()).await;
    client.send(append(&system.gateway.speak("Open the window.").await.unwrap())).await;
    client.send(commit()).await;
    client.send(json!({"type": "response.create", "response": {"metadata": {"mine": "1"}}})).await;
    assert_eq!(client.reply(1).await.0, "completed");
    assert_heard(&client.turns(), &["open the window"]);
    assert_eq!(client.texts("response.created", "/response/metadata/mine"), ["1"]);
}

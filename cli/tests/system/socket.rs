//! The Realtime protocol, as a plain client sees it.

use antiphon_audio::pcm;
use antiphon_client::caller::Call;
use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::json;

use crate::{
    harness::{System, assert_turns, reply, texts, type_in},
    mocks,
};

async fn plain_call(system: &System) -> Call {
    let url = format!("{}/v1/realtime?model=any", system.url.replace("http", "ws"));
    Call::dial(url, Default::default()).await.unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_turns_events_come_in_the_order_that_strict_clients_need() {
    let system = System::start(&mocks::chat("It is noon.", 0).await.0);
    let call = plain_call(&system).await;
    call.say(&system.clip("When does the shop open?").await);
    reply(&call, 1).await;
    let events = call.events();
    let mut kinds: Vec<_> =
        events.iter().map(|event| event.body["type"].as_str().unwrap()).collect();
    kinds.retain(|kind| *kind != "response.output_audio_transcript.delta");
    kinds.dedup();
    let expected = "session.created input_audio_buffer.speech_started \
        input_audio_buffer.speech_stopped input_audio_buffer.committed conversation.item.added \
        conversation.item.done conversation.item.input_audio_transcription.delta \
        conversation.item.input_audio_transcription.completed \
        response.created response.output_item.added conversation.item.added \
        response.content_part.added response.output_audio.delta response.output_audio.done \
        response.output_audio_transcript.done response.content_part.done response.output_item.done \
        conversation.item.done response.done";
    assert_eq!(kinds.join(" "), expected);
    assert_eq!(
        texts(&call, "response.output_audio_transcript.delta", "/delta").concat(),
        "It is noon."
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn each_malformed_event_gets_an_error_and_the_conversation_goes_on() {
    let system = System::start(&mocks::chat("Still here.", 0).await.0);
    let call = plain_call(&system).await;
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
        call.send(event.clone()).await.unwrap();
    }
    call.wait_for("error", bad.len()).await.unwrap();
    assert_eq!(texts(&call, "error", "/error/code"), bad.map(|(_, code)| code));

    call.configure(json!({"output_modalities": ["text"]})).await.unwrap();
    type_in(&call, "Are you there?").await;
    assert_eq!(reply(&call, 1).await, ("completed".into(), "Still here.".into()));
    assert!(call.played(0.0).is_empty());
}

#[tokio::test(flavor = "multi_thread")]
async fn audio_sent_all_at_once_is_heard_whole_and_a_manual_turn_waits_to_be_asked() {
    let system = System::start(&mocks::chat("Done.", 0).await.0);
    let call = plain_call(&system).await;
    let audio = BASE64_STANDARD.encode(pcm::encode(&system.clip("Open the window.").await.samples));
    let append = json!({"type": "input_audio_buffer.append", "audio": audio});
    call.send(append.clone()).await.unwrap();
    reply(&call, 1).await;

    call.configure(json!({"audio": {"input": {"turn_detection": null}}})).await.unwrap();
    let respond = json!({"type": "response.create", "response": {"metadata": {"mine": "1"}}});
    for event in [append, json!({"type": "input_audio_buffer.commit"}), respond] {
        call.send(event).await.unwrap();
    }
    assert_eq!(reply(&call, 2).await.0, "completed");
    assert_turns(&call, &["open the window"; 2]);
    assert_eq!(call.of_type("response.created")[1].body["response"]["metadata"]["mine"], "1");
}

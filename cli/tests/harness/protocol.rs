//! Realtime events, written and read by hand as any other client would.

use antiphon_audio::pcm;
use antiphon_client::word_errors;
use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Value, json};

pub const TRANSCRIBED: &str = "conversation.item.input_audio_transcription.completed";

/// The session setting with which only a commit ends a turn, and replies are not paced.
pub fn manual_turns() -> Value {
    json!({"audio": {"input": {"turn_detection": null}}})
}

pub fn append(samples: &[f32]) -> Value {
    let audio = BASE64_STANDARD.encode(pcm::encode(samples));
    json!({"type": "input_audio_buffer.append", "audio": audio})
}

pub fn commit() -> Value {
    json!({"type": "input_audio_buffer.commit"})
}

/// A typed message, and the request for its reply.
pub fn typed_turn(text: &str) -> [Value; 2] {
    let content = json!([{"type": "input_text", "text": text}]);
    let item = json!({"type": "message", "role": "user", "content": content});
    [json!({"type": "conversation.item.create", "item": item}), json!({"type": "response.create"})]
}

/// The status of a `response.done`, and what was heard of its words.
pub fn status_and_words(done: &Value) -> (String, String) {
    let content = &done["response"]["output"][0]["content"][0];
    let text = content["transcript"].as_str().or(content["text"].as_str()).unwrap();
    (done["response"]["status"].as_str().unwrap().into(), text.into())
}

/// One turn for each of `said`, each with at most one word misheard.
#[track_caller]
pub fn assert_heard(heard: &[String], said: &[&str]) {
    let close = said.iter().zip(heard).all(|(said, heard)| word_errors(said, heard).0 <= 1);
    assert!(close && heard.len() == said.len(), "{said:?} was heard as {heard:?}");
}

/// `events` are all that a plain client was sent, up to the end of one spoken turn.
#[track_caller]
pub fn assert_order_for_strict_clients<'a>(events: impl IntoIterator<Item = &'a Value>) {
    let mut kinds: Vec<_> =
        events.into_iter().map(|event| event["type"].as_str().unwrap()).collect();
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
}

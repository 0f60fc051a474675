//! A client's JSON, as a request. What cannot be read becomes a refusal that says why.

use antiphon_wire::{
    audio::BadAudio,
    client::ClientEvent,
    controls::Control,
    item::{BadItem, NewItem},
};
use serde::Deserialize;
use serde_json::Value;

use super::{
    ignored,
    protocol::{Command, Request},
};
use crate::{error::ApiError, json::check_size, limits::MAX_ID_BYTES};

pub fn request(text: &str) -> Request {
    let event = match json(text) {
        Ok(event) => event,
        Err(refusal) => return Command::Refused(refusal).into(),
    };
    Request {
        event_id: event["event_id"].as_str().filter(|id| id.len() <= MAX_ID_BYTES).map(Into::into),
        command: command(&event).unwrap_or_else(Command::Refused),
        ignored: ignored::settings(&event),
    }
}

pub fn malformed(kind: &str, problem: impl ToString) -> ApiError {
    let problem = problem.to_string();
    let message = format!("bad event {kind:.64}: {problem:.300}; see docs/realtime.md");
    ApiError::refusal("invalid_event", message)
}

fn json(text: &str) -> Result<Value, ApiError> {
    check_size(text.as_bytes())?;
    serde_json::from_str(text).map_err(|error| {
        ApiError::refusal("invalid_json", format!("an event must be one JSON object: {error}"))
    })
}

fn command(event: &Value) -> Result<Command, ApiError> {
    let kind = event["type"].as_str().unwrap_or_default();
    if Control::TYPES.contains(&kind) {
        let control = Control::deserialize(event).map_err(|error| malformed(kind, error))?;
        return Ok(Command::Control(control));
    }
    match ClientEvent::from_value(event) {
        Ok(ClientEvent::Unknown) => Err(malformed(kind, "there is no such type")),
        Ok(event) => Ok(Command::Event(event)),
        Err(error) => Err(bad_payload(kind, event).unwrap_or_else(|| malformed(kind, error))),
    }
}

/// Bad audio or a bad item, in an event that could not be read, has a refusal of its own.
fn bad_payload(kind: &str, event: &Value) -> Option<ApiError> {
    match kind {
        "input_audio_buffer.append" if event["audio"].is_string() => {
            Some(ApiError::invalid(BadAudio))
        }
        "conversation.item.create" => match NewItem::try_from(event.get("item")?.clone()).err()? {
            error @ (BadItem::Role | BadItem::Part) => Some(ApiError::unsupported(error)),
            error => Some(ApiError::invalid(error)),
        },
        _ => None,
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_own_code_and_the_events_id() {
    use serde_json::json;

    let create = |item: Value| json!({"type": "conversation.item.create", "item": item});
    let part = |part: Value| create(json!({"role": "user", "content": [part]}));
    let append = |audio: Value| json!({"type": "input_audio_buffer.append", "audio": audio});
    for (mut event, code, words) in [
        (json!({"type": "no.such"}), "invalid_event", "bad event no.such: there is no such type"),
        (json!({"type": "antiphon.offers.get"}), "invalid_event", "missing field `stage`"),
        (json!({"type": "conversation.item.create"}), "invalid_event", "missing field `item`"),
        (append(json!(7)), "invalid_event", "expected a string"),
        (append(json!("!!")), "invalid_value", "base64"),
        (create(json!(7)), "invalid_value", "bad item"),
        (create(json!({"type": "function_call"})), "invalid_value", "needs `name`"),
        (create(json!({"role": "cat", "content": "Hi"})), "unsupported", "a role must be"),
        (part(json!({"audio": "!!"})), "invalid_value", "base64"),
        (part(json!({"type": "input_file"})), "unsupported", "only text"),
    ] {
        event["event_id"] = "mine".into();
        let Request { event_id, command, .. } = request(&event.to_string());
        let Command::Refused(refusal) = command else { panic!("{event} was taken") };
        assert_eq!((event_id.as_deref(), refusal.code()), (Some("mine"), code), "{event}");
        assert!(refusal.message().contains(words), "{refusal:?}");
    }
}

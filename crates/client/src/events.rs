//! The socket's events that several commands make or read.

use antiphon_audio::pcm;
use antiphon_wire::{
    audio::Audio,
    client::ClientEvent,
    item::{NewItem, Part},
    response::{AudioDelta, ResponseStatus},
    server::{ServerEvent, ServerMessage},
    settings::{AudioUpdate, InputUpdate, Update},
};
use anyhow::{Result, bail};

use crate::text::printable;

/// One that cannot be read counts as unknown, as one from a newer server does.
pub fn parse(text: &str) -> ServerEvent {
    ServerMessage::from_json(text).map_or(ServerEvent::Unknown, |message| message.event)
}

pub fn update_session(session: Update) -> ClientEvent {
    let session = Update { kind: Some("realtime".into()), ..session };
    ClientEvent::UpdateSession { session: Box::new(session) }
}

/// A session's audio settings, with the output left as it is.
pub fn input_audio(input: InputUpdate) -> AudioUpdate {
    AudioUpdate { input: Some(input), output: None }
}

pub fn append(samples: &[f32]) -> ClientEvent {
    ClientEvent::Append { audio: Audio(pcm::encode(samples).into()) }
}

pub fn user_text(text: &str) -> ClientEvent {
    let item = NewItem::from_user(vec![Part::InputText { text: text.into() }]);
    ClientEvent::CreateItem { item, previous_item_id: None }
}

pub fn samples(audio: &AudioDelta) -> Vec<f32> {
    pcm::decode(&audio.delta.0)
}

/// How a response ended, if this event says that one did.
pub fn ending(event: &ServerEvent) -> Option<ResponseStatus> {
    match event {
        ServerEvent::ResponseDone { response } => Some(response.status),
        _ => None,
    }
}

/// Why a turn went wrong, if this event says that it did.
pub fn failure(event: &ServerEvent) -> Option<String> {
    let message = match event {
        ServerEvent::Error { error } => &*error.message,
        ServerEvent::TranscriptionFailed { error, .. } => &error.message,
        ServerEvent::ResponseDone { response } if response.status == ResponseStatus::Failed => {
            let error = response.status_details.as_ref().and_then(|details| details.error.as_ref());
            error.map_or("", |error| &error.message)
        }
        _ => return None,
    };
    if message.is_empty() {
        return Some("the turn failed; check the server's log".into());
    }
    Some(printable(message))
}

/// Fails if the event reports a failure.
pub fn check(event: &ServerEvent) -> Result<()> {
    match failure(event) {
        Some(message) => bail!(message),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_newer_server_adds_is_ignored() {
        for text in [r#"{"type": "antiphon.later", "error": 1}"#, "[]", "{}", "not JSON"] {
            assert_eq!(parse(text), ServerEvent::Unknown, "{text}");
        }
        let done = parse(
            r#"{"type": "response.done", "x": 1, "response": {"status": "cancelled", "y": 2}}"#,
        );
        assert_eq!(ending(&done), Some(ResponseStatus::Cancelled));
    }

    #[test]
    fn a_failure_is_told_with_or_without_its_message() {
        let told = |text| failure(&parse(text));
        let refused = r#"{"type": "error", "error": {"code": null, "message": "no\nroom"}}"#;
        assert_eq!(told(refused).unwrap(), "no room");
        let failed = r#"{"type": "response.done", "response": {"status": "failed"}}"#;
        assert_eq!(told(failed).unwrap(), "the turn failed; check the server's log");
        assert_eq!(told(r#"{"type": "response.done", "response": {"status": "completed"}}"#), None);
    }
}

//! Every subject on the bus. docs/bus.md describes their messages.

pub const ROLLCALL: &str = "antiphon.rollcall";
pub const SETTINGS: &str = "antiphon.settings";
pub const ASK_SETTINGS: &str = "antiphon.settings.ask";
pub const GRAMMAR: &str = "antiphon.grammar";
pub const ASK_GRAMMAR: &str = "antiphon.grammar.ask";
pub const WARM: &str = "antiphon.warm";

pub fn replica(service: &str) -> String {
    format!("antiphon.replica.{service}")
}

pub fn attachment(attachment_id: &str) -> String {
    format!("antiphon.attachment.{attachment_id}")
}

pub fn utterance(utterance_id: &str) -> String {
    format!("antiphon.utterance.{utterance_id}")
}

pub fn replay(attachment_id: &str) -> String {
    format!("antiphon.replay.{attachment_id}")
}

pub fn reply_audio(capture_id: &str) -> String {
    format!("antiphon.capture.{capture_id}.reply")
}

pub fn conversation(conversation_id: &str, kind: &str) -> String {
    format!("antiphon.conversation.{conversation_id}.{kind}")
}

/// The taps on the Home deck. They may name what is not exposed to voice, so it is the admins'.
pub const DECK_CONVERSATION: &str = "home-deck";

#[derive(Debug, thiserror::Error)]
#[error("a conversation's name must be 1 to 64 letters, digits, hyphens or underscores")]
pub struct InvalidName;

/// A conversation's name becomes part of subjects.
pub fn check_name(name: &str) -> Result<(), InvalidName> {
    let plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    if plain && (1..=64).contains(&name.len()) {
        return Ok(());
    }
    Err(InvalidName)
}

//! Every subject on the bus. docs/bus.md describes their messages.

pub const ROLLCALL: &str = "antiphon.rollcall";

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

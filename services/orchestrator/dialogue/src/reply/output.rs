//! How a reply's words reach the user, and what clients are told of that.

use std::time::Instant;

use antiphon_messages::{
    Ledger,
    conversation_event::{Kind, ReplyText},
};

use super::{script::Script, speech::Speech, stopwatch::Stopwatch};

pub enum Output {
    Text { shown_bytes: usize },
    Speech(Box<Speech>),
}

impl Output {
    pub fn speech(&self) -> Option<&Speech> {
        match self {
            Self::Speech(speech) => Some(speech),
            Self::Text { .. } => None,
        }
    }

    pub fn speech_mut(&mut self) -> Option<&mut Speech> {
        match self {
            Self::Speech(speech) => Some(speech),
            Self::Text { .. } => None,
        }
    }

    /// Some words are on their way to the user.
    pub fn has_taken_words(&self) -> bool {
        match self {
            Self::Speech(speech) => !speech.script().is_empty(),
            Self::Text { shown_bytes } => *shown_bytes > 0,
        }
    }

    /// What of `written`, the reply's text, has reached the user.
    pub fn heard(&self, written: &str, is_complete: bool) -> String {
        match self {
            Self::Speech(speech) if is_complete => speech.script().whole(),
            Self::Speech(speech) => speech.script().heard(),
            Self::Text { shown_bytes } => written[..*shown_bytes].trim().into(),
        }
    }

    /// The events that tell the words which have newly reached the user, and once, how long the
    /// first of them took.
    pub fn show(
        &mut self,
        reply_id: &str,
        written: &str,
        stopwatch: &mut Stopwatch,
        committed_at: Instant,
        now: Instant,
    ) -> Vec<Kind> {
        let (text, ledger) = match self {
            Self::Speech(speech) => {
                (speech.newly_begun(), stopwatch.spoken_ledger(speech.script().progress()))
            }
            Self::Text { .. } if written.is_empty() => return Vec::new(),
            Self::Text { shown_bytes } => {
                let text = written[*shown_bytes..].to_owned();
                *shown_bytes = written.len();
                stopwatch.words_came(now);
                (text, stopwatch.written_ledger(committed_at, now))
            }
        };
        let mut events = Vec::new();
        if !text.is_empty() {
            events.push(Kind::ReplyText(ReplyText { reply_id: reply_id.into(), text }));
        }
        if let Some(ledger) = ledger {
            events.push(Kind::Ledger(Ledger { reply_id: reply_id.into(), ..ledger }));
        }
        events
    }

    pub fn into_script(self) -> Script {
        match self {
            Self::Speech(speech) => speech.into_script(),
            Self::Text { .. } => Script::default(),
        }
    }
}

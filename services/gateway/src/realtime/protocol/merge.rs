//! A reply's audio comes from capture and its events from the orchestrator, so either may be ahead
//! of the other. This puts them back in order.

use std::time::{Duration, Instant};

use antiphon_proto::{ConversationEvent, attach_event::Playback, conversation_event::Kind};

use super::state::Protocol;

/// How long a message waits for one on the other stream that should precede it.
const PATIENCE: Duration = Duration::from_secs(1);

/// Holds one message of each stream, with when it stops waiting. A stream is not read meanwhile.
#[derive(Default)]
pub struct Merge {
    audio: Option<(Playback, Instant)>,
    event: Option<(ConversationEvent, Instant)>,
    /// A reply that the orchestrator never announced.
    orphan: String,
}

impl Merge {
    pub fn holds_audio(&self) -> bool {
        self.audio.is_some()
    }

    pub fn holds_event(&self) -> bool {
        self.event.is_some()
    }

    pub fn push_audio(&mut self, audio: Playback, now: Instant) {
        if audio.reply_id != self.orphan {
            self.audio = Some((audio, now + PATIENCE));
        }
    }

    pub fn push_event(&mut self, event: ConversationEvent, now: Instant) {
        self.event = Some((event, now + PATIENCE));
    }

    pub fn deadline(&self) -> Option<Instant> {
        let audio = self.audio.as_ref().map(|(_, by)| *by);
        let event = self.event.as_ref().map(|(_, by)| *by);
        audio.into_iter().chain(event).min()
    }

    /// Passes on whatever need wait no longer.
    pub fn release(&mut self, protocol: &mut Protocol, now: Instant) {
        // Each can be what the other was waiting for.
        for _ in 0..2 {
            let due =
                self.event.take_if(|(event, by)| now >= *by || !awaits_audio(protocol, event));
            if let Some((event, _)) = due {
                protocol.on_conversation(event, now);
            }
            if let Some((audio, _)) = self.audio.take_if(|(audio, _)| is_announced(protocol, audio))
            {
                protocol.on_playback(audio);
                if let Some((_, by)) = &mut self.event {
                    *by = now + PATIENCE;
                }
            }
        }
        if let Some((audio, _)) = self.audio.take_if(|(_, by)| now >= *by) {
            self.orphan = audio.reply_id;
        }
    }
}

fn awaits_audio(protocol: &Protocol, event: &ConversationEvent) -> bool {
    let Some(Kind::ReplyEnded(ended)) = &event.kind else { return false };
    protocol.open_response().is_some_and(|open| open.awaits_audio(ended))
}

fn is_announced(protocol: &Protocol, audio: &Playback) -> bool {
    protocol.open_response().is_some_and(|open| open.reply_id == audio.reply_id)
        || protocol.items.get(&audio.reply_id).is_some()
}

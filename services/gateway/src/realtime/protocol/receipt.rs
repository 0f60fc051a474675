//! Whether an announcement was played. A client that reports its playback is believed. One that
//! cannot must be a voice device, and must answer a ping that follows the audio.

use std::time::{Duration, Instant};

use antiphon_proto::{
    conversation_event::{Kind, reply_ended::Status},
    join_request,
};

use super::state::{Protocol, Upstream};

/// A client's last report may fall this short of the audio's length.
const TOLERANCE_MS: u32 = 250;

#[derive(Default)]
pub struct Receipts {
    /// The client is a small device, which always has a loudspeaker.
    is_small: bool,
    /// Its profile has turned that right down.
    is_silenced: bool,
    wanted: Option<Wanted>,
}

struct Wanted {
    reply_id: String,
    played_ms: u32,
    stage: Stage,
}

#[derive(PartialEq)]
enum Stage {
    Playing,
    AwaitsReport { of_ms: u32 },
    AwaitsPing { at: Instant },
    AwaitsPong,
}

impl Receipts {
    pub fn new(is_small: bool) -> Self {
        Self { is_small, ..Self::default() }
    }

    pub fn ping_at(&self) -> Option<Instant> {
        match self.wanted.as_ref()?.stage {
            Stage::AwaitsPing { at } => Some(at),
            _ => None,
        }
    }

    /// The payload of a ping that is due. It goes after the events that wait.
    pub fn take_ping(&mut self, now: Instant) -> Option<String> {
        self.ping_at().filter(|&at| at <= now)?;
        let wanted = self.wanted.as_mut()?;
        wanted.stage = Stage::AwaitsPong;
        Some(wanted.reply_id.clone())
    }

    fn of(&mut self, reply_id: &str) -> Option<&mut Wanted> {
        self.wanted.as_mut().filter(|wanted| wanted.reply_id == reply_id)
    }
}

impl Protocol {
    /// For each event of this device's own, before it is handled.
    pub(super) fn follow_for_receipt(&mut self, kind: &Kind, now: Instant) {
        let receipts = &mut self.receipts;
        match kind {
            Kind::Profile(profile) => {
                receipts.is_silenced = receipts.is_small && profile.gain == 0.0
            }
            Kind::ReplyStarted(started) if started.wants_receipt && !started.text_only => {
                let reply_id = started.reply_id.clone();
                receipts.wanted = Some(Wanted { reply_id, played_ms: 0, stage: Stage::Playing });
            }
            Kind::ReplyEnded(ended) if receipts.of(&ended.reply_id).is_some() => {
                let stage = self.stage_after(ended.status(), now);
                let wanted = self.receipts.wanted.take().zip(stage);
                self.receipts.wanted = wanted.map(|(wanted, stage)| Wanted { stage, ..wanted });
                self.note_played(&ended.reply_id, 0);
            }
            _ => {}
        }
    }

    pub(super) fn note_played(&mut self, reply_id: &str, played_ms: u32) {
        let Some(wanted) = self.receipts.of(reply_id) else { return };
        wanted.played_ms = wanted.played_ms.max(played_ms);
        if matches!(wanted.stage, Stage::AwaitsReport { of_ms } if wanted.played_ms >= of_ms) {
            self.send_receipt();
        }
    }

    /// The client says that it played none of it.
    pub(super) fn note_dropped(&mut self, reply_id: &str) {
        self.receipts.wanted.take_if(|wanted| wanted.reply_id == reply_id);
    }

    pub(super) fn on_pong(&mut self, reply_id: &str) {
        if self.receipts.of(reply_id).is_some_and(|wanted| wanted.stage == Stage::AwaitsPong) {
            self.send_receipt();
        }
    }

    /// None if nothing could show that the open response was played.
    fn stage_after(&self, status: Status, now: Instant) -> Option<Stage> {
        let length_ms = self.open_response()?.length_ms();
        let unconfirmed_ms = match status {
            Status::Completed => length_ms,
            Status::Interrupted | Status::Cancelled => 0,
            Status::Failed | Status::Unspecified => return None,
        };
        let settings = self.session.for_capture();
        if settings.controls_playback {
            let of_ms = unconfirmed_ms.saturating_sub(TOLERANCE_MS).max(1);
            return Some(Stage::AwaitsReport { of_ms });
        }
        let is_voice_device = self.receipts.is_small || self.input_ms > 0.0;
        let unplayed =
            Duration::from_millis(if settings.unpaced { unconfirmed_ms.into() } else { 0 });
        (is_voice_device && !self.receipts.is_silenced && length_ms > 0)
            .then_some(Stage::AwaitsPing { at: now + unplayed })
    }

    fn send_receipt(&mut self) {
        let receipt =
            self.receipts.wanted.take().map(|it| join_request::Kind::Receipt(it.reply_id));
        self.upstream.extend(receipt.map(Upstream::Orchestrator));
    }
}

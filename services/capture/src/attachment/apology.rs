//! The apology that the gateway asks for, when there is no orchestrator to make a reply.

use std::time::Instant;

use antiphon_config::Config;
use antiphon_proto::{
    DeviceSettings, FailedStage, ReplyProgress, attach_event::Kind, control_reply_request::Play,
};

use super::{loudspeaker::Loudspeaker, sound::Sounds};

pub struct Apology {
    reply_id: String,
    has_begun: bool,
}

impl Apology {
    pub fn new(reply_id: String) -> Self {
        Self { reply_id, has_begun: false }
    }

    /// Begins it, if it has not begun. Returns the event that tells the device when it is over.
    pub fn advance(
        &mut self,
        loudspeaker: &mut Loudspeaker,
        (settings, config, sounds): (DeviceSettings, &Config, &Sounds),
        now: Instant,
    ) -> Option<Kind> {
        if !std::mem::replace(&mut self.has_begun, true) {
            // The client knows it by another id, so its reports of playback would never fit.
            let settings = DeviceSettings { controls_playback: false, ..settings };
            if loudspeaker.open(self.reply_id.clone(), &settings, config, now).is_ok() {
                let reply = loudspeaker.reply(&self.reply_id)?;
                reply.play(now, &Play::default(), config, now);
                reply.apologise(0, FailedStage::Conversation, sounds, now);
            }
        }
        let reply = loudspeaker.reply(&self.reply_id);
        let replaced = || ReplyProgress {
            reply_id: self.reply_id.clone(),
            finished: true,
            ..ReplyProgress::default()
        };
        let progress = reply.map_or_else(replaced, |reply| reply.playout.progress(now));
        progress.finished.then_some(Kind::Apologised(progress))
    }

    pub fn stop(&self, loudspeaker: &mut Loudspeaker, now: Instant) {
        if loudspeaker.reply(&self.reply_id).is_some() {
            loudspeaker.cancel(now);
        }
    }
}

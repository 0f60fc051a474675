//! What a reply is asked. Nothing here changes it.

use antiphon_messages::{Tone, conversation_event::ReplyEnded};

use super::{
    Ending, Reply, Rounds, Script,
    speech::Speech,
    state::{Stage, State},
};
use crate::{brief::Brief, failure::Failure, outbox::Origin};

impl Reply {
    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn is_an_announcement(&self) -> bool {
        self.wants_receipt
    }

    pub fn brief(&self) -> &Brief {
        &self.brief
    }

    pub fn rounds(&self) -> &Rounds {
        &self.rounds
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.state {
            State::Ended(ending) => Some(ending),
            _ => None,
        }
    }

    pub fn has_ended(&self) -> bool {
        self.ending().is_some()
    }

    /// Ended, and nothing more will be learnt about it.
    pub fn is_over(&self) -> bool {
        self.has_ended() && self.output.speech().is_none_or(Speech::has_played_out)
    }

    pub fn is_the_models(&self) -> bool {
        self.is_the_models
    }

    pub fn is_spoken(&self) -> bool {
        self.output.speech().is_some()
    }

    pub fn is_audible(&self) -> bool {
        self.script().is_some_and(|script| script.begun() > 0 || self.tone != Tone::Unspecified)
    }

    /// It is a round of an alarm or a timer.
    pub fn rings(&self) -> bool {
        !matches!(self.tone, Tone::Unspecified | Tone::Chime)
    }

    /// History keeps nothing of it.
    pub fn is_only_a_tone(&self) -> bool {
        self.rings() && self.written().is_empty()
    }

    pub fn is_resuming(&self) -> bool {
        matches!(self.stage, Stage::Resuming)
    }

    pub fn awaits_words(&self) -> bool {
        let working = matches!(self.stage, Stage::Planning | Stage::Writing(_));
        self.is_spoken() && working && !self.output.has_taken_words()
    }

    pub fn awaits_tools(&self) -> bool {
        matches!(self.stage, Stage::Waiting(_))
    }

    pub fn written(&self) -> &str {
        self.text.all().trim()
    }

    /// The words that have reached the listener.
    pub fn heard(&self) -> String {
        self.output.heard(self.text.all(), self.ending() == Some(Ending::Completed))
    }

    /// Its last word has been heard, though it may not have ended.
    pub fn is_heard_whole(&self) -> bool {
        let played_whole =
            |speech: &Speech| speech.is_finished() && self.heard() == speech.script().whole();
        self.ending() == Some(Ending::Completed)
            || (self.failure.is_none() && self.output.speech().is_some_and(played_whole))
    }

    /// None for a reply in text only.
    pub fn script(&self) -> Option<&Script> {
        self.output.speech().map(Speech::script)
    }

    pub fn into_script(self) -> Script {
        self.output.into_script()
    }

    /// The attachment that it was lost with, and how.
    pub fn loss(&self) -> Option<(&str, &Failure)> {
        let failure = self.failure.as_ref().filter(|_| self.ending() == Some(Ending::Lost))?;
        Some((self.output.speech()?.attachment_id(), failure))
    }

    /// What clients are told of its end.
    pub fn summary(&self, ending: Ending) -> ReplyEnded {
        let progress = self.script().map(Script::progress);
        let apology = progress.filter(|_| ending.is_failure()).map_or("", |known| &known.apology);
        let failure = self.failure.as_ref().filter(|_| ending.is_failure());
        ReplyEnded {
            reply_id: self.id.clone(),
            status: ending.status().into(),
            text: format!("{} {apology}", self.heard()).trim().into(),
            error: failure.map(|failure| failure.message.clone()).unwrap_or_default(),
            usage: self.usage,
            cut_short: self.cut_short && self.is_the_models,
            sent_samples: progress.map_or(0, |known| known.sent_samples),
            ..ReplyEnded::default()
        }
    }
}

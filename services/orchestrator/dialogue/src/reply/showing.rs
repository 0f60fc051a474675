//! What of a reply has reached its listener, and what clients are told of that.

use std::time::Instant;

use antiphon_messages::{
    Ledger,
    conversation_event::{Kind, ReplyText, reply_ended::Status},
};

use super::Reply;
use crate::{
    ledger::{Work, millis_between},
    outbox::Outbox,
};

impl Reply {
    pub fn heard(&self) -> String {
        match (&self.outlet, self.ended) {
            (None, _) => self.written[..self.shown].trim().into(),
            (Some(_), Some(Status::Completed)) => self.script.text(usize::MAX),
            (Some(_), _) => self.script.heard(),
        }
    }

    /// Its last word has been heard, though it may not have ended.
    pub fn is_heard_whole(&self) -> bool {
        let all_cut = self.voice.is_finished() && self.failure.is_none();
        self.ended == Some(Status::Completed)
            || (all_cut && self.heard() == self.script.text(usize::MAX))
    }

    pub(super) fn show(&mut self, committed_at: Instant, now: Instant, out: &mut Outbox) {
        let progress = &self.script.progress;
        let (text, total_ms): (String, _) = if self.outlet.is_some() {
            let segments = self.script.segments.iter().map(|segment| segment.text.clone());
            let apology = (!progress.apology.is_empty()).then(|| format!(" {}", progress.apology));
            let begun = segments.chain(apology).take(self.script.begun()).skip(self.shown);
            (begun.inspect(|_| self.shown += 1).collect(), self.voice_to_answer_ms())
        } else {
            let text = self.written[self.shown..].to_owned();
            self.shown = self.written.len();
            self.timeline.llm = self.worked_until(now).filter(|_| self.shown > 0);
            let decided =
                self.timeline.endpointing.unwrap_or(Work { ms: 0.0, done_at: committed_at });
            (text, (self.shown > 0).then(|| decided.ms + millis_between(decided.done_at, now)))
        };
        if !text.is_empty() {
            out.emit(&self.origin, Kind::ReplyText(ReplyText { reply_id: self.id.clone(), text }));
        }
        // Playout can report the first sound before TTS does. An apology is not an answer.
        let answered = self.outlet.is_none() || self.timeline.tts.is_some();
        if let Some(total_ms) = total_ms.filter(|_| answered && !self.ledger_sent) {
            self.ledger_sent = true;
            let stages = self.timeline.stages(total_ms, progress.playout_ms);
            let ledger =
                Ledger { reply_id: self.id.clone(), total_ms, stages, ..Ledger::default() };
            out.emit(&self.origin, Kind::Ledger(ledger));
        }
    }
}

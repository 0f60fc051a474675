//! What a reply does by itself, as words arrive and time passes.

use std::time::{Duration, Instant};

use antiphon_language::replies;
use antiphon_messages::FailedStage;

use super::{
    Ending, Reply,
    guard::Breach,
    output::Output,
    speech::Speech,
    state::{Stage, State},
};
use crate::{
    command::{Action, Job},
    failure::Failure,
    outbox::Outbox,
    plan::{Grounds, Step},
};

/// Longer than a model server's cold start.
const ANY_STALL: Duration = Duration::from_secs(70);

const STALLED: &str = "the reply stalled; see `antiphon status`";
const OUT_OF_TIME: &str = "the model said nothing in time; raise conversation.max_stream_s";

impl Reply {
    pub fn advance(&mut self, now: Instant, out: &mut Outbox) {
        let committed_at = match self.state {
            State::Guess => None,
            State::Committed { at } => Some(at),
            State::Ended(_) => return,
        };
        if self.awaits_tools() {
            // Each call has a deadline of its own.
            self.progressed_at = now;
        }
        self.watch_for_a_stall(now, out);
        self.advance_writing(now, out);
        // The model's call goes out first, since capture is not needed until it has written.
        if !matches!(self.stage, Stage::Planning | Stage::Planned(_)) {
            self.open(out);
        }
        if !self.has_ended() {
            self.advance_speech(now, out);
        }
        if let Some(committed_at) = committed_at {
            let written = self.text.all();
            for event in self.output.show(&self.id, written, &mut self.stopwatch, committed_at, now)
            {
                out.emit(&self.origin, event);
            }
            self.end_if_delivered(out);
        }
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        let stage = match &self.stage {
            Stage::Writing(writer) => writer.deadlines(),
            Stage::Waiting(Some(filler)) => [Some(filler.at), None],
            _ => [None; 2],
        };
        let speech = self.output.speech().map(|speech| speech.deadlines(self.failure.is_some()));
        let soon = stage.into_iter().chain(speech.unwrap_or_default()).flatten();
        soon.filter(|&at| at > now).chain([self.progressed_at + ANY_STALL]).min()
    }

    fn watch_for_a_stall(&mut self, now: Instant, out: &mut Outbox) {
        if now < self.progressed_at + ANY_STALL {
            return;
        }
        self.progressed_at = now;
        let is_writing = matches!(self.stage, Stage::Writing(_));
        let stage = if is_writing { FailedStage::Model } else { FailedStage::Unspecified };
        self.failure.get_or_insert(Failure::new(stage, STALLED));
        if self.output.speech().is_some_and(Speech::is_finished) || self.is_audible() {
            self.cut(Ending::Failed, out);
        }
    }

    fn advance_writing(&mut self, now: Instant, out: &mut Outbox) {
        let Stage::Writing(writer) = &mut self.stage else { return };
        if writer.is_out_of_time(now) {
            return self.stop_writing(OUT_OF_TIME, out);
        }
        if !writer.is_due_again(now) {
            return;
        }
        // Words that may have been heard cannot be taken back, so the next replica goes on from them.
        if !self.output.has_taken_words() && !self.text.has_passages() {
            self.text.start_over();
            writer.start_over();
            if let Some(speech) = self.output.speech_mut() {
                speech.start_over();
            }
        }
        out.push(&self.origin, Action::Generate(self.id.clone(), writer.resume()));
    }

    /// `excuse` is the failure if there is nothing to say.
    pub(super) fn stop_writing(&mut self, excuse: &str, out: &mut Outbox) {
        let Stage::Writing(writer) = std::mem::replace(&mut self.stage, Stage::Written) else {
            return;
        };
        out.push(&self.origin, Action::Stop(Job::Generate(self.id.clone())));
        self.stopwatch.model_finished();
        let written = writer.finish();
        if written.calls.is_empty() && written.breach == Some(Breach::Repeats) {
            self.brief.plan.history = false;
            self.stage = Stage::Planned(Step::Chat);
            return;
        }
        self.text.say(&written.rest);
        let known = self.without_the_model();
        if !written.calls.is_empty() {
            self.stage = Stage::Calling(written.calls);
            self.rounds.give_to_model();
        } else if let Some(Breach::Unfounded { instead }) = written.breach {
            self.is_the_models = false;
            self.text.say(&instead);
        } else if !written.has_words && !known.is_empty() {
            self.is_the_models = false;
            self.text.say(&known);
        } else if !written.has_words {
            self.failure = Some(Failure::new(FailedStage::Model, excuse));
            // A spoken reply has the apology.
            if !self.is_spoken() {
                self.text.say(&replies::NO_ANSWER.said_in(self.brief.language));
            }
        }
    }

    /// What a tool has done, or a warning, matters more than an apology.
    pub(super) fn without_the_model(&self) -> String {
        match self.brief.plan.grounds {
            Grounds::LargeModel => self.brief.plan.refusal.clone(),
            _ => self.rounds.in_words(self.brief.language),
        }
    }

    fn advance_speech(&mut self, now: Instant, out: &mut Outbox) {
        let Some(speech) = self.output.speech_mut().filter(|speech| speech.is_open()) else {
            return;
        };
        if let Some(failure) = speech.watch(self.failure.is_some(), now, out) {
            self.failure = Some(Failure::new(FailedStage::Voice, failure));
        }
        if speech.is_finished() {
            return;
        }
        if self.failure.is_none() {
            let is_written = matches!(self.stage, Stage::Written);
            return speech.advance(&mut self.text, is_written, &mut self.stopwatch, now, out);
        }
        self.stop_work(out);
        // A ring does without its words.
        if self.rings() {
            self.failure = None;
        }
        if let Some(speech) = self.output.speech_mut() {
            speech.finish(self.failure.as_ref().map(|failure| failure.stage), out);
        }
    }

    fn end_if_delivered(&mut self, out: &mut Outbox) {
        let failed = self.failure.is_some();
        let delivered = match &self.output {
            Output::Text { .. } => failed || matches!(self.stage, Stage::Written),
            Output::Speech(speech) => speech.has_played_out(),
        };
        if delivered && !self.has_ended() {
            self.state = State::Ended(if failed { Ending::Failed } else { Ending::Completed });
            if !self.is_spoken() {
                self.stop_work(out);
            }
        }
    }

    pub(super) fn open(&mut self, out: &mut Outbox) {
        if let Some(speech) = self.output.speech_mut() {
            speech.open(out);
        }
    }

    pub(super) fn stop_work(&mut self, out: &mut Outbox) {
        self.stage = Stage::Written;
        if let Some(speech) = self.output.speech_mut() {
            speech.stop_synthesis();
        }
        for job in [Job::Plan, Job::Generate, Job::Speak] {
            out.push(&self.origin, Action::Stop(job(self.id.clone())));
        }
    }
}

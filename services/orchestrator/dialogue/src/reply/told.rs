//! What a reply is told: by the machine, the planner, the model, the voice and capture.

use std::time::Instant;

use antiphon_language::Line;
use antiphon_messages::{
    FailedStage, GenerateEvent, GenerateRequest, Image, ReplyProgress, SpeakEvent, Tone, Usage,
    conversation_event::{Kind, ReplyStarted},
    generate_event,
};

use super::{
    Ending, Filler, Limits, Next, Reply, Rounds, STILL_WORKING_AFTER,
    state::{Stage, State},
    writer::Writer,
};
use crate::{
    brief::Brief,
    command::Action,
    failure::Failure,
    ledger::Timeline,
    licence::Licence,
    outbox::Outbox,
    plan::{Grounds, Plan, Step},
};

const NO_WORDS: &str = "the model's reply had no words; try again";
const OUT_OF_TOKENS: &str =
    "the model used up its tokens before it said a word; raise conversation.max_tokens";

impl Reply {
    /// The turn that it answers is in the history, and took this long to end.
    pub fn adopt_turn(&mut self, turn: Option<Timeline>) {
        self.brief.request = None;
        if let Some(turn) = turn {
            self.stopwatch.follow(turn);
        }
    }

    /// Its device is to say whether it was played.
    pub fn ask_for_receipt(&mut self) {
        self.wants_receipt = true;
    }

    /// The time that a tone takes is no delay, so such a reply has no ledger.
    pub fn begin_with(&mut self, tone: Tone) {
        self.tone = tone;
        if tone != Tone::Unspecified {
            self.stopwatch.discard();
        }
    }

    pub fn commit(&mut self, utterance_id: &str, request_id: &str, now: Instant, out: &mut Outbox) {
        if self.state == State::Guess {
            self.state = State::Committed { at: now };
        }
        self.progressed_at = now;
        let started = ReplyStarted {
            reply_id: self.id.clone(),
            request_id: request_id.into(),
            text_only: !self.is_spoken(),
            wants_receipt: self.wants_receipt,
            ..ReplyStarted::default()
        };
        self.open(out);
        out.emit(&self.origin, Kind::ReplyStarted(started));
        if let Some(speech) = self.output.speech() {
            speech.play(utterance_id, self.tone, out);
        }
    }

    pub fn planned(&mut self, plan: Plan, now: Instant) {
        if matches!(self.stage, Stage::Planning) {
            self.stopwatch.planned(now);
            self.progressed_at = now;
            self.stage = Stage::Planned(plan.step.clone());
            self.brief.draws_on_history |=
                self.brief.plans_with_recent_turns && plan.step.may_hold_words();
            self.brief.plan = plan;
        }
    }

    /// A planned step that does not fit is left to the model, which still needs a result.
    pub fn keep_step_if(&mut self, fits: impl FnOnce(&Step, &Brief) -> bool) {
        if let Stage::Planned(step) = &mut self.stage
            && !fits(step, &self.brief)
        {
            let plan = &mut self.brief.plan;
            plan.grounds = Grounds::Result { unrelated_tools: Vec::new() };
            if let Step::Say(words) = std::mem::replace(step, Step::Chat) {
                plan.refusal = words;
            }
        }
    }

    /// What it needs done before it can go on, if that may be done now. It has nothing more to
    /// say until it is given words, a call to the model or tools to wait for.
    pub fn take_next(&mut self, may_spend: bool, tools_are_running: bool) -> Option<Next> {
        if self.has_ended() || self.failure.is_some() {
            return None;
        }
        let committed = matches!(self.state, State::Committed { .. });
        let may_take = |step: &Step| match step {
            Step::Chat | Step::Say(_) => may_spend,
            _ => committed,
        };
        match std::mem::replace(&mut self.stage, Stage::Written) {
            Stage::Planned(step) if may_take(&step) => Some(Next::Take(step)),
            Stage::Calling(calls) if committed => Some(Next::MakeCalls(calls)),
            Stage::Resuming if committed => Some(Next::Resume),
            Stage::Waiting(_) if !tools_are_running => Some(Next::EndRound),
            stage => {
                self.stage = stage;
                None
            }
        }
    }

    /// Ends the reply's text with words of our own.
    pub fn say(&mut self, words: &str) {
        self.text.say(words);
        self.stage = Stage::Written;
    }

    pub fn say_line(&mut self, line: Line) {
        self.say(&line.said_in(self.brief.language));
    }

    pub fn draw_on_history(&mut self) {
        self.brief.draws_on_history = true;
    }

    pub fn show_images(&mut self, images: &[Image]) {
        self.brief.images = images.to_vec();
    }

    /// The model's note on how to sound becomes the voice's style.
    pub fn heed_affect(&mut self) {
        if let Some(speech) = self.output.speech_mut() {
            speech.heed_affect();
        }
    }

    pub fn generate(
        &mut self,
        request: GenerateRequest,
        limits: Limits,
        licence: Option<Licence>,
        now: Instant,
        out: &mut Outbox,
    ) {
        let request = GenerateRequest { spoken: self.is_spoken(), ..request };
        out.push(&self.origin, Action::Generate(self.id.clone(), request.clone()));
        self.progressed_at = now;
        self.is_the_models = true;
        self.stage = Stage::Writing(Box::new(Writer::new(request, limits, licence, now)));
    }

    pub fn generated(&mut self, event: GenerateEvent, now: Instant, out: &mut Outbox) {
        let Stage::Writing(writer) = &mut self.stage else { return };
        self.progressed_at = now;
        self.stopwatch.model_worked(event.elapsed_ms, now);
        match event.kind {
            Some(generate_event::Kind::Text(text)) => {
                let words = writer.push(&text);
                self.text.write(&words);
                self.text.foresee(writer.held());
                if let Some(speech) = self.output.speech_mut() {
                    speech.model_wrote(writer.has_begun(), writer.affect(), now);
                }
                if writer.has_said_enough() {
                    self.stop_writing(NO_WORDS, out);
                }
            }
            Some(generate_event::Kind::ToolCall(call)) => writer.add_call(call),
            Some(generate_event::Kind::Done(done)) => {
                self.usage = self.usage.into_iter().chain(done.usage).reduce(sum);
                self.cut_short = done.cut_short;
                self.stop_writing(if done.cut_short { OUT_OF_TOKENS } else { NO_WORDS }, out);
            }
            None => {}
        }
    }

    pub fn generation_failed(&mut self, message: &str, retryable: bool, now: Instant) {
        let Stage::Writing(writer) = &mut self.stage else { return };
        if writer.try_again(retryable, now) {
            return;
        }
        let (has_words, known) = (writer.has_words(), self.without_the_model());
        if known.is_empty() || has_words {
            self.failure = Some(Failure::new(FailedStage::Model, message));
        } else {
            self.is_the_models = false;
            self.say(&known);
        }
    }

    pub fn rounds_mut(&mut self) -> &mut Rounds {
        &mut self.rounds
    }

    pub fn wait_for_tools(&mut self, filler: Filler, now: Instant) {
        self.stage = Stage::Waiting(self.is_spoken().then_some(filler));
        self.stopwatch.tools_began(now);
    }

    /// The filler whose time has come. Its words are given to [`Self::fill`].
    pub fn take_filler(&mut self, now: Instant) -> Option<Filler> {
        let Stage::Waiting(Some(filler)) = &mut self.stage else { return None };
        let next = Filler { is_first: false, at: now + STILL_WORKING_AFTER };
        (now >= filler.at).then(|| std::mem::replace(filler, next))
    }

    pub fn fill(&mut self, words: &str) {
        self.text.fill(words);
    }

    pub fn tools_finished(&mut self, results: Vec<String>, now: Instant) {
        self.stopwatch.tools_finished(now);
        self.progressed_at = now;
        self.rounds.add_results(results);
    }

    pub fn spoke(&mut self, event: SpeakEvent, now: Instant) {
        if let Some(speech) = self.output.speech_mut().filter(|speech| speech.is_synthesizing()) {
            self.progressed_at = now;
            speech.spoke(event, &mut self.stopwatch, now);
        }
    }

    pub fn synthesis_failed(&mut self, message: &str, retryable: bool, now: Instant) {
        if let Some(speech) = self.output.speech_mut().filter(|speech| speech.is_synthesizing())
            && !speech.try_again(retryable, now)
        {
            self.failure = Some(Failure::new(FailedStage::Voice, message));
        }
    }

    pub fn played(&mut self, progress: ReplyProgress, now: Instant) {
        if let Some(speech) = self.output.speech_mut()
            && speech.played(progress, &mut self.stopwatch, now)
        {
            self.progressed_at = now;
        }
    }

    /// Stops all work. Capture's answer says how much was heard.
    pub fn cut(&mut self, ending: Ending, out: &mut Outbox) {
        if self.has_ended() {
            return;
        }
        self.state = State::Ended(ending);
        self.stop_work(out);
        if let Some(speech) = self.output.speech() {
            speech.cancel(out);
        }
    }

    /// The client's word on what was heard overrides our estimate.
    pub fn truncate(&mut self, played_ms: f32, out: &mut Outbox) {
        if let Some(speech) = self.output.speech_mut() {
            speech.truncate(played_ms);
        }
        self.cut(Ending::Cancelled, out);
    }

    /// Capture is gone, or has lost the reply.
    pub fn lose_outlet(&mut self, message: &str, out: &mut Outbox) {
        if !self.has_ended() {
            let was_an_apology = self.failure.is_some() && self.text.all().is_empty();
            self.state = State::Ended(if was_an_apology { Ending::Failed } else { Ending::Lost });
            self.failure = Some(Failure::new(FailedStage::Voice, message));
            self.stop_work(out);
        }
        if let Some(speech) = self.output.speech_mut() {
            speech.lose_outlet();
        }
    }
}

fn sum(one: Usage, other: Usage) -> Usage {
    Usage {
        input_tokens: one.input_tokens.saturating_add(other.input_tokens),
        output_tokens: one.output_tokens.saturating_add(other.output_tokens),
        cached_tokens: one.cached_tokens.saturating_add(other.cached_tokens),
    }
}

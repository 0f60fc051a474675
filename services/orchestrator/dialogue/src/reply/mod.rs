//! One reply, from its plan to its last sample. Until it is committed it is a guess: it works, but
//! shows, stores, runs and plays nothing.

mod guard;
mod outlet;
mod output;
mod rounds;
mod script;
mod speech;
mod state;
mod stopwatch;
mod text;
mod writer;

use std::time::{Duration, Instant};

use antiphon_language::{Line, replies};
use antiphon_messages::{
    FailedStage, GenerateEvent, GenerateRequest, Image, ReplyProgress, SpeakEvent, Tone, Usage,
    conversation_event::{Kind, ReplyEnded, ReplyStarted},
    generate_event,
};

use self::{
    guard::Breach,
    output::Output,
    speech::Speech,
    state::{Stage, State},
    stopwatch::Stopwatch,
    text::Text,
    writer::Writer,
};
pub use self::{
    outlet::Outlet,
    rounds::Rounds,
    script::Script,
    state::{Ending, Filler, Next, Opening},
    writer::Limits,
};
use crate::{
    brief::Brief,
    command::{Action, Job},
    failure::Failure,
    ledger::Timeline,
    licence::Licence,
    outbox::{Origin, Outbox},
    plan::{Grounds, Plan, Step},
};

/// Longer than a model server's cold start.
const ANY_STALL: Duration = Duration::from_secs(70);
pub const STILL_WORKING_AFTER: Duration = Duration::from_secs(10);

const STALLED: &str = "the reply stalled; see `antiphon status`";
const NO_WORDS: &str = "the model's reply had no words; try again";
const OUT_OF_TOKENS: &str =
    "the model used up its tokens before it said a word; raise conversation.max_tokens";
const OUT_OF_TIME: &str = "the model said nothing in time; raise conversation.max_stream_s";

pub struct Reply {
    id: String,
    origin: Origin,
    state: State,
    stage: Stage,
    /// It goes on only to apologise. That can befall a reply in any state.
    failure: Option<Failure>,
    brief: Brief,
    /// Otherwise its words, or the last of them, are our own.
    is_the_models: bool,
    wants_receipt: bool,
    tone: Tone,
    rounds: Rounds,
    text: Text,
    output: Output,
    stopwatch: Stopwatch,
    usage: Option<Usage>,
    /// The model's last call ran out of tokens.
    cut_short: bool,
    progressed_at: Instant,
}

/// What a reply is told.
impl Reply {
    /// With no `outlet` it is in text only.
    pub fn begin(
        origin: Origin,
        outlet: Option<Outlet>,
        brief: Brief,
        opening: Opening,
        now: Instant,
        out: &mut Outbox,
    ) -> Self {
        let id = out.new_id();
        let output = match outlet {
            Some(outlet) => Output::Speech(Box::new(Speech::new(&id, &origin, outlet))),
            None => Output::Text { shown_bytes: 0 },
        };
        let mut reply = Self {
            id,
            origin,
            state: State::Guess,
            stage: Stage::Written,
            failure: None,
            text: Text::new(brief.language.cutting_rules()),
            brief,
            is_the_models: false,
            wants_receipt: false,
            tone: Tone::Unspecified,
            rounds: Rounds::default(),
            output,
            stopwatch: Stopwatch::start(now),
            usage: None,
            cut_short: false,
            progressed_at: now,
        };
        match opening {
            Opening::Apologise(failure) => reply.failure = Some(failure),
            Opening::Say(text) => reply.say(&text),
            Opening::Resume => reply.stage = Stage::Resuming,
            Opening::Plan(request) => {
                out.push(&reply.origin, Action::Plan(reply.id.clone(), *request));
                reply.stage = Stage::Planning;
            }
            Opening::Take(step) => reply.stage = Stage::Planned(step),
        }
        reply
    }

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

/// What a reply does by itself.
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
    fn stop_writing(&mut self, excuse: &str, out: &mut Outbox) {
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
    fn without_the_model(&self) -> String {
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

    fn open(&mut self, out: &mut Outbox) {
        if let Some(speech) = self.output.speech_mut() {
            speech.open(out);
        }
    }

    fn stop_work(&mut self, out: &mut Outbox) {
        self.stage = Stage::Written;
        if let Some(speech) = self.output.speech_mut() {
            speech.stop_synthesis();
        }
        for job in [Job::Plan, Job::Generate, Job::Speak] {
            out.push(&self.origin, Action::Stop(job(self.id.clone())));
        }
    }
}

/// What a reply is asked.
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

fn sum(one: Usage, other: Usage) -> Usage {
    Usage {
        input_tokens: one.input_tokens.saturating_add(other.input_tokens),
        output_tokens: one.output_tokens.saturating_add(other.output_tokens),
        cached_tokens: one.cached_tokens.saturating_add(other.cached_tokens),
    }
}

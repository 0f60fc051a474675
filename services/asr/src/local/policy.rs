//! What to transcribe of a live utterance, and when. It does no I/O.
//!
//! The wait at a pause is kept short in three ways. Work starts at a lull and again when the
//! speech stops, before capture calls it a pause. The window is short, because earlier speech has
//! been settled. And the last partial is a draft that only needs checking.

use std::sync::Arc;

use antiphon_language::grammar::Sayable;
use antiphon_proto::{Mark, Transcript};

use super::{
    buffer::{AudioBuffer, Frame, Transcription, frames},
    queue::Urgency,
};
use crate::{
    model::{Hypothesis, Task},
    words,
};

/// Speech between partials.
const PARTIAL_EVERY: usize = frames(580);
/// An utterance this short is heard whole, so that it can be held to a grammar.
const FIRST_SLIDE_AT: usize = frames(12_000);
/// Later windows are settled at this length. Shorter ones lose accuracy.
const SLIDE_AT: usize = frames(7000);
/// Speech that has come faster than it was heard is taken this much at a time.
const LONGEST: usize = frames(14_000);
/// A transcript still holds after this much more quiet.
const SLACK: usize = frames(160);
const SURER: f32 = 1.15;

/// What capture has sent since the last time.
#[derive(Default)]
pub struct AudioUpdate {
    pub frames: Vec<Frame>,
    /// In force after the frames.
    pub mark: Mark,
    pub surely_speech: bool,
    pub lull: bool,
}

/// One run of the model over the buffer.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Pass {
    urgency: Urgency,
    end: u64,
    insist: bool,
    /// It stops short of the newest sound, so more speech does not make it useless.
    backlog: bool,
    /// It is for a lull. If the voice goes on, it still makes a partial.
    lull: bool,
}

pub enum Step {
    Continue,
    Abandon,
    /// In place of any work in progress.
    Start(Urgency, Task),
}

#[derive(Default)]
pub struct StreamingPolicy {
    /// The commands that may be said, once they are known.
    pub grammar: Option<Arc<Sayable>>,
    buffer: AudioBuffer,
    mark: Mark,
    surely_speech: bool,
    running: Option<Pass>,
    /// The newest result, and whether it was insisted on.
    latest: Option<(Transcription, bool)>,
    /// Where the last partial was tried.
    tried_to: u64,
    answered: Option<(u64, Mark)>,
    /// Where the present lull was first heard.
    lull_from: Option<u64>,
    /// The caller's last transcript said that the voice had dropped.
    lull_told: Option<Transcript>,
    /// What the present window was heard as, up to a position in a lull.
    at_lull: Option<(u64, Hypothesis)>,
}

impl StreamingPolicy {
    pub fn new(language: &str) -> Self {
        Self { buffer: AudioBuffer::of_utterance(language), ..Self::default() }
    }

    pub fn hear(&mut self, update: AudioUpdate) {
        update.frames.into_iter().for_each(|frame| self.buffer.push(frame));
        self.mark = update.mark;
        if self.mark != Mark::Unspecified || self.buffer.len() >= self.slide_at() {
            self.buffer.go_by_loudness();
        }
        self.surely_speech |= update.surely_speech;
        self.lull_from = update.lull.then(|| self.lull_from.unwrap_or(self.buffer.end()));
    }

    /// Takes back the news of a lull that the voice has ended.
    pub fn retraction(&mut self) -> Option<Transcript> {
        let (lull_from, speaking) = (self.lull_from, self.mark == Mark::Unspecified);
        let over = |told: &mut Transcript| lull_from.is_none_or(|from| from > told.position);
        let told = self.lull_told.take_if(|told| speaking && over(told))?;
        Some(Transcript { lull: false, ..told })
    }

    /// Takes the outcome of the work in progress, and gives a partial if speech is going on.
    pub fn finished(&mut self, hypothesis: Option<Hypothesis>) -> Option<Transcript> {
        let pass = self.running.take()?;
        self.tried_to = pass.end;
        let mut hypothesis = hypothesis?;
        // A second hearing of the same speech differs by chance, and would undo the work that the
        // caller has done since the first.
        if let Some((end, first)) = self.at_lull.take()
            && self.reaches_lull(end)
            && !improves_on(&hypothesis, &first)
        {
            hypothesis = first;
        }
        let settled = self.buffer.settled().end;
        let transcription = self.buffer.read(pass.end, hypothesis.clone(), self.slide_at());
        let same_window = self.buffer.settled().end == settled;
        self.at_lull =
            (same_window && self.reaches_lull(pass.end)).then_some((pass.end, hypothesis));
        let before = self.latest.replace((transcription.clone(), pass.insist));
        let before = before.map(|(transcription, _)| transcription.text).unwrap_or_default();
        let stable = words::common_prefix(&before, &transcription.text);
        let lull = self.reaches_lull(pass.end);
        let partial = Transcript { lull, ..transcript(&transcription, Mark::Unspecified, stable) };
        self.lull_told = lull.then(|| partial.clone());
        (self.mark == Mark::Unspecified || (lull && self.current().is_none())).then_some(partial)
    }

    /// The transcript for the mark in force, once.
    pub fn answer(&mut self) -> Option<Transcript> {
        let at = (self.buffer.end(), self.mark);
        if self.mark == Mark::Unspecified || self.answered == Some(at) {
            return None;
        }
        let transcription = self.current()?;
        let answer = Transcript {
            position: at.0,
            ..transcript(transcription, at.1, transcription.text.len())
        };
        self.answered = Some(at);
        self.lull_told = None;
        Some(answer)
    }

    /// `crowded` says that other utterances are live too.
    pub fn step(&mut self, crowded: bool) -> Step {
        let wanted = self.wanted(crowded);
        let pause_wanted = wanted.is_some_and(|pass| pass.urgency == Urgency::Pause);
        let carry_on = self.running.is_some_and(|running| match running.urgency {
            _ if running.lull && (self.reaches_lull(running.end) || !pause_wanted) => true,
            Urgency::Pause => running.backlog || self.still_holds(running.end),
            _ => !pause_wanted,
        });
        if carry_on {
            return Step::Continue;
        }
        match (std::mem::replace(&mut self.running, wanted), wanted) {
            (_, Some(pass)) => Step::Start(pass.urgency, self.task(pass)),
            (Some(_), None) => Step::Abandon,
            (None, None) => Step::Continue,
        }
    }

    /// Only what may be the whole utterance is held to the grammar.
    fn task(&self, pass: Pass) -> Task {
        let may_be_all = pass.urgency == Urgency::Pause && !pass.backlog;
        let grammar = self.grammar.clone().filter(|_| may_be_all && self.buffer.settled().end == 0);
        Task { grammar, ..self.buffer.task(pass.end, pass.insist) }
    }

    fn wanted(&self, crowded: bool) -> Option<Pass> {
        let buffer = &self.buffer;
        let just_stopped =
            (1..=SLACK + 1).contains(&buffer.quiet_frames()) && buffer.has_new_speech();
        let stopped = self.mark != Mark::Unspecified || just_stopped;
        let lull = !stopped && !crowded && self.lull_from.is_some_and(|from| self.tried_to < from);
        let urgency = if self.current().is_some() {
            return None;
        } else if stopped || lull {
            Urgency::Pause
        } else if buffer.len() >= self.slide_at() {
            Urgency::Settle
        } else if !crowded && buffer.speech_after(self.tried_to) >= PARTIAL_EVERY {
            Urgency::Partial
        } else {
            return None;
        };
        let end = buffer.end_of(LONGEST);
        Some(Pass { urgency, end, insist: self.should_insist(), backlog: end < buffer.end(), lull })
    }

    fn slide_at(&self) -> usize {
        if self.buffer.settled().end == 0 { FIRST_SLIDE_AT } else { SLIDE_AT }
    }

    fn reaches_lull(&self, end: u64) -> bool {
        self.lull_from.is_some_and(|from| from <= end)
    }

    fn should_insist(&self) -> bool {
        self.surely_speech && self.buffer.has_new_speech()
    }

    /// The newest result, if nothing has been said since.
    fn current(&self) -> Option<&Transcription> {
        if self.buffer.len() == 0 {
            return Some(self.buffer.settled());
        }
        let (transcription, insisted) = self.latest.as_ref()?;
        let gave_up_early = transcription.text.is_empty() && self.should_insist() && !insisted;
        let only_quiet_since = self.buffer.settled().end > 0 && !self.buffer.has_new_speech();
        (!gave_up_early && (self.still_holds(transcription.end) || only_quiet_since))
            .then_some(transcription)
    }

    fn still_holds(&self, end: u64) -> bool {
        let since = self.buffer.frames_after(end);
        let only_quiet = since <= SLACK && since < self.buffer.quiet_frames();
        since == 0 || only_quiet || (self.reaches_lull(end) && self.buffer.is_faint_after(end))
    }
}

/// It has found another word or the soft end of the last one, or is clearly surer.
fn improves_on(second: &Hypothesis, first: &Hypothesis) -> bool {
    let reach = |hypothesis: &Hypothesis| {
        (words::count(&hypothesis.text), words::letters_in_last(&hypothesis.text))
    };
    reach(second) > reach(first) || second.confidence > first.confidence.map(|sure| sure * SURER)
}

pub fn transcript(transcription: &Transcription, mark: Mark, stable_bytes: usize) -> Transcript {
    Transcript {
        text: transcription.text.clone(),
        position: transcription.end,
        mark: mark.into(),
        stable_bytes: stable_bytes as u32,
        confidence: transcription.confidence(),
        language: transcription.language.clone(),
        held: transcription.held.clone(),
        ..Transcript::default()
    }
}

#[cfg(test)]
mod tests {
    use antiphon_onnx::VAD_FRAME;

    use super::{Urgency::*, *};

    fn sound(policy: &StreamingPolicy, count: usize, speech_probability: f32) -> Vec<Frame> {
        let start = policy.buffer.end();
        let frames = (1..=count).map(|n| Frame {
            sound: Box::new([0.0; VAD_FRAME]),
            speech_probability,
            end: start + (n * VAD_FRAME) as u64,
        });
        frames.collect()
    }

    fn hear(policy: &mut StreamingPolicy, count: usize, speech_probability: f32, mark: Mark) {
        policy.hear(AudioUpdate {
            frames: sound(policy, count, speech_probability),
            mark,
            ..AudioUpdate::default()
        });
    }

    fn speak(policy: &mut StreamingPolicy, count: usize) {
        hear(policy, count, 1.0, Mark::Unspecified);
    }

    fn started(policy: &mut StreamingPolicy, crowded: bool) -> Option<(Urgency, usize)> {
        match policy.step(crowded) {
            Step::Start(urgency, task) => Some((urgency, task.samples.len() / VAD_FRAME)),
            _ => None,
        }
    }

    fn finish(policy: &mut StreamingPolicy, text: &str) -> Option<Transcript> {
        policy.finished(Some(Hypothesis { text: text.into(), ..Hypothesis::default() }))
    }

    #[test]
    fn work_starts_when_speech_stops_and_serves_the_pause_and_the_end() {
        let mut policy = StreamingPolicy::default();
        speak(&mut policy, 30);
        assert_eq!(started(&mut policy, false), Some((Partial, 30)));
        hear(&mut policy, 1, 0.0, Mark::Unspecified);
        assert_eq!(started(&mut policy, false), Some((Pause, 31)));
        hear(&mut policy, 2, 0.0, Mark::Pause);
        assert!(matches!(policy.step(false), Step::Continue));
        assert_eq!((policy.answer(), finish(&mut policy, "Hello.")), (None, None));
        for mark in [Mark::Pause, Mark::End] {
            hear(&mut policy, 0, 0.0, mark);
            let answer = policy.answer().unwrap();
            assert_eq!((&*answer.text, answer.position, answer.mark()), ("Hello.", 33 * 512, mark));
            assert_eq!((policy.answer(), started(&mut policy, false)), (None, None));
        }
    }

    #[test]
    fn a_lull_gets_an_early_transcript_that_is_taken_back_if_the_voice_goes_on() {
        let mut policy = StreamingPolicy::default();
        speak(&mut policy, 10);
        policy.hear(AudioUpdate { lull: true, ..AudioUpdate::default() });
        assert_eq!(
            (started(&mut policy, true), started(&mut policy, false)),
            (None, Some((Pause, 10)))
        );
        assert!(finish(&mut policy, "Hello").unwrap().lull);
        assert_eq!((policy.retraction(), started(&mut policy, false)), (None, None));
        speak(&mut policy, 1);
        assert!(!policy.retraction().unwrap().lull && policy.retraction().is_none());
    }

    #[test]
    fn the_transcript_at_a_lull_stands_unless_soft_speech_followed() {
        for (first, second, answer) in [
            ("Turn it on", "Turn it in.", "Turn it on"),
            ("Turn it on", "Turn upon", "Turn it on"),
            ("Turn it on", "Turn it on please", "Turn it on please"),
            ("Turn on the lie.", "Turn on the lights", "Turn on the lights"),
        ] {
            let mut policy = StreamingPolicy::default();
            for (mark, text) in [(Mark::Unspecified, first), (Mark::Pause, second)] {
                let frames = sound(&policy, 10, 1.0);
                policy.hear(AudioUpdate { frames, mark, lull: true, ..AudioUpdate::default() });
                assert!(started(&mut policy, false).is_some());
                finish(&mut policy, text);
            }
            assert_eq!(policy.answer().unwrap().text, answer);
        }
    }

    #[test]
    fn speech_that_resumes_abandons_the_pause() {
        let mut policy = StreamingPolicy::default();
        hear(&mut policy, 10, 1.0, Mark::Pause);
        assert_eq!(started(&mut policy, false), Some((Pause, 10)));
        speak(&mut policy, 1);
        assert!(matches!(policy.step(false), Step::Abandon));
    }

    #[test]
    fn an_early_start_does_not_serve_a_much_later_pause() {
        let mut policy = StreamingPolicy::default();
        speak(&mut policy, 10);
        hear(&mut policy, 1, 0.0, Mark::Unspecified);
        started(&mut policy, false).unwrap();
        finish(&mut policy, "Turn");
        hear(&mut policy, SLACK + 1, 0.0, Mark::Pause);
        assert_eq!(policy.answer(), None);
        assert!(matches!(policy.step(false), Step::Start(Pause, _)));
    }

    #[test]
    fn partials_say_what_two_agree_on_and_are_shed_in_a_crowd() {
        let mut policy = StreamingPolicy::default();
        for (text, stable) in [("Turn of", 0), ("Turn off the", 4), ("Turn off the light", 12)] {
            speak(&mut policy, PARTIAL_EVERY);
            assert_eq!(started(&mut policy, true), None);
            started(&mut policy, false).unwrap();
            assert_eq!(finish(&mut policy, text).unwrap().stable_bytes, stable);
        }
    }

    #[test]
    fn a_shed_partial_is_not_tried_again_at_once() {
        let mut policy = StreamingPolicy::default();
        speak(&mut policy, PARTIAL_EVERY);
        started(&mut policy, false).unwrap();
        assert_eq!((policy.finished(None), started(&mut policy, false)), (None, None));
    }

    #[test]
    fn only_what_may_be_the_whole_utterance_is_held_to_the_grammar() {
        let grammar = Sayable::of_templates(Default::default(), &["go"]).unwrap();
        let mut policy = StreamingPolicy { grammar: Some(grammar.into()), ..Default::default() };
        let mut is_held = |count, speech, mark| {
            hear(&mut policy, count, speech, mark);
            let Step::Start(_, task) = policy.step(false) else { panic!("nothing was heard") };
            finish(&mut policy, "go");
            task.grammar.is_some()
        };
        assert!(!is_held(PARTIAL_EVERY, 1.0, Mark::Unspecified));
        assert!(is_held(5, 1.0, Mark::Pause));
        assert!(!is_held(LONGEST, 1.0, Mark::Pause));
        assert!(!is_held(5, 1.0, Mark::End));
    }

    #[test]
    fn the_window_stays_short_however_long_and_fast_the_speech() {
        for (burst, longest) in [(1, FIRST_SLIDE_AT), (3000, LONGEST)] {
            let mut policy = StreamingPolicy::default();
            for _ in 0..3000 / burst {
                speak(&mut policy, burst);
                while let Some((_, length)) = started(&mut policy, true) {
                    assert!(length <= longest);
                    finish(&mut policy, "some words");
                }
            }
            assert!(policy.buffer.len() < SLIDE_AT);
        }
    }

    #[test]
    fn a_long_order_with_pauses_is_heard_whole() {
        let mut policy = StreamingPolicy::new("en");
        for part in 1..=4 {
            speak(&mut policy, 75);
            hear(&mut policy, 2, 0.0, Mark::Pause);
            assert_eq!(started(&mut policy, false), Some((Pause, 77 * part)));
            finish(&mut policy, "some words");
        }
        assert_eq!(policy.answer().unwrap().text, "some words");
    }

    #[test]
    fn a_voice_that_the_detector_misses_is_found_by_its_loudness() {
        let mut policy = StreamingPolicy::new("en");
        let mut frames = sound(&policy, 200, 0.0);
        for (at, frame) in frames.iter_mut().enumerate() {
            frame.sound.fill(if (90..130).contains(&at) { 0.02 } else { 0.001 });
        }
        // A click fools the detector.
        frames[85].speech_probability = 0.6;
        policy.hear(AudioUpdate { frames, mark: Mark::End, ..AudioUpdate::default() });
        let Step::Start(_, task) = policy.step(false) else { panic!("nothing was heard") };
        assert_eq!(task.samples.iter().filter(|&&sample| sample == 0.02).count(), 40 * VAD_FRAME);
        assert!(task.samples.len() < 60 * VAD_FRAME);
    }

    #[test]
    fn no_words_are_asked_again_once_capture_is_sure_of_speech() {
        let mut policy = StreamingPolicy::default();
        hear(&mut policy, 10, 1.0, Mark::Pause);
        started(&mut policy, false).unwrap();
        finish(&mut policy, "");
        policy.hear(AudioUpdate {
            mark: Mark::Pause,
            surely_speech: true,
            ..AudioUpdate::default()
        });
        assert_eq!(policy.answer(), None);
        assert!(matches!(policy.step(false), Step::Start(Pause, Task { insist: true, .. })));
        finish(&mut policy, "");
        assert_eq!(policy.answer().unwrap().text, "");
    }

    #[test]
    fn an_utterance_with_no_sound_ends_with_no_work() {
        let mut policy = StreamingPolicy::default();
        hear(&mut policy, 0, 0.0, Mark::End);
        assert_eq!(policy.answer().unwrap().mark(), Mark::End);
    }
}

//! Speech of any length as a window that slides: words behind it, sound inside it. It does no I/O.

use std::collections::VecDeque;

use antiphon_audio::{HEARING_RATE, level_db};
use antiphon_onnx::VAD_FRAME;
use antiphon_proto::HeldTranscript;

use crate::{
    model::{Draft, Hypothesis, Task},
    words,
};

/// The detector's probability below which a frame is quiet.
const QUIET: f32 = 0.35;
/// Confident speech for this long is no noise.
const SURE: (f32, usize) = (0.7, frames(200));
/// Quiet that is kept on either side of speech. The model hears nothing after a long silence.
pub const MARGIN: usize = frames(320);
/// Quiet that the model hears after the last speech. More lets background noise become words.
const TAIL: usize = frames(100);
const FAINT_DB: f32 = 25.0;
/// The detector has found a voice once this many frames are this likely to be speech.
const FOUND: (f32, usize) = (0.5, frames(100));
/// Where it finds none, a voice is within this of the loudest frame, and this far above the room.
const VOICE_RANGE_DB: f32 = 20.0;
const ABOVE_ROOM_DB: f32 = 6.0;
/// A window that ends in speech shares about this much with the next, from its quietest point.
const OVERLAP: std::ops::Range<usize> = frames(1400)..frames(2100);

pub const fn frames(milliseconds: usize) -> usize {
    milliseconds * (HEARING_RATE as usize / 1000) / VAD_FRAME
}

#[derive(Clone)]
pub struct Frame {
    pub sound: Box<[f32; VAD_FRAME]>,
    pub speech_probability: f32,
    /// The position after its last sample.
    pub end: u64,
}

impl Frame {
    fn is_speech(&self) -> bool {
        self.speech_probability >= QUIET
    }
}

/// Everything said up to a position.
#[derive(Clone, Debug, Default)]
pub struct Transcription {
    pub text: String,
    pub end: u64,
    /// Empty until it is known.
    pub language: String,
    pub held: Option<HeldTranscript>,
    /// The sum of the words' log confidences, and their number.
    evidence: (f32, usize),
}

impl Transcription {
    pub fn confidence(&self) -> Option<f32> {
        let (sum, words) = self.evidence;
        (words > 0).then(|| (sum / words as f32).exp())
    }
}

#[derive(Default)]
pub struct AudioBuffer {
    frames: VecDeque<Frame>,
    end: u64,
    settled: Transcription,
    /// About how many of the settled words are still in the window.
    overlap_words: f32,
    draft: Draft,
    /// Someone is known to have spoken, but the detector has found no voice yet. Nothing is
    /// dropped on its word alone.
    searching: bool,
}

impl AudioBuffer {
    /// With no `language`, that of the first settled words holds for the rest.
    pub fn new(language: &str) -> Self {
        let settled = Transcription { language: language.into(), ..Transcription::default() };
        Self { settled, ..Self::default() }
    }

    /// For sound that capture or a client has called speech.
    pub fn of_utterance(language: &str) -> Self {
        Self { searching: true, ..Self::new(language) }
    }

    pub fn push(&mut self, frame: Frame) {
        if !self.searching {
            return self.push_shortening(frame);
        }
        self.end = frame.end;
        self.frames.push_back(frame);
        if self.frames.iter().filter(|it| it.speech_probability >= FOUND.0).count() >= FOUND.1 {
            self.searching = false;
            self.shorten();
        }
    }

    /// If the detector has found no voice, takes what stands out from the room for one.
    pub fn go_by_loudness(&mut self) {
        if !self.searching {
            return;
        }
        let mut levels: Vec<_> = self.frames.iter().map(|it| level_db(&*it.sound)).collect();
        levels.sort_by(f32::total_cmp);
        let Some(loudest) = levels.last() else { return };
        let voice_db = (loudest - VOICE_RANGE_DB).max(levels[levels.len() / 4] + ABOVE_ROOM_DB);
        for frame in self.frames.iter_mut().filter(|it| level_db(&*it.sound) >= voice_db) {
            frame.speech_probability = frame.speech_probability.max(QUIET);
        }
        self.shorten();
    }

    fn shorten(&mut self) {
        std::mem::take(&mut self.frames).into_iter().for_each(|it| self.push_shortening(it));
    }

    /// Long quiet is shortened as it comes.
    fn push_shortening(&mut self, frame: Frame) {
        let quiet = self.quiet_frames();
        if !frame.is_speech() && quiet >= 2 * MARGIN {
            self.frames.remove(self.frames.len() - MARGIN);
        } else if frame.is_speech() && quiet == self.frames.len() {
            self.frames.drain(..quiet.saturating_sub(MARGIN));
        }
        self.end = frame.end;
        self.frames.push_back(frame);
    }

    pub fn len(&self) -> usize {
        self.frames.len()
    }

    pub fn end(&self) -> u64 {
        self.end
    }

    /// The position after the first `count` frames, or after all there are.
    pub fn end_of(&self, count: usize) -> u64 {
        self.frames.get(count - 1).map_or(self.end, |frame| frame.end)
    }

    /// How many quiet frames it ends with.
    pub fn quiet_frames(&self) -> usize {
        self.frames.iter().rev().take_while(|frame| !frame.is_speech()).count()
    }

    pub fn frames_after(&self, position: u64) -> usize {
        self.len() - self.count_to(position)
    }

    pub fn speech_after(&self, position: u64) -> usize {
        self.speech_in(self.count_to(position)..self.len())
    }

    /// Nothing after `position` is loud enough, beside what came before, to hold a word.
    pub fn is_faint_after(&self, position: u64) -> bool {
        let loudest = |frames: std::ops::Range<usize>| {
            self.frames.range(frames).map(|frame| level_db(&*frame.sound)).fold(f32::MIN, f32::max)
        };
        let count = self.count_to(position);
        loudest(count..self.len()) < loudest(0..count) - FAINT_DB
    }

    pub fn has_new_speech(&self) -> bool {
        self.speech_after(self.settled.end) > 0
    }

    pub fn sounds_surely_like_speech(&self) -> bool {
        let runs = self.frames.iter().scan(0, |run, frame| {
            *run = if frame.speech_probability >= SURE.0 { *run + 1 } else { 0 };
            Some(*run)
        });
        runs.max() >= Some(SURE.1)
    }

    pub fn settled(&self) -> &Transcription {
        &self.settled
    }

    /// The work of hearing the window as far as `end`.
    pub fn task(&self, end: u64, insist: bool) -> Task {
        let window = self.frames.range(..self.count_to(end));
        let quiet = window.clone().rev().position(Frame::is_speech).unwrap_or(0);
        let kept = window.len() - quiet.saturating_sub(TAIL);
        let sounds: Vec<_> = window.take(kept).map(|frame| &frame.sound[..]).collect();
        let (draft, language) = (self.draft.clone(), self.settled.language.clone());
        Task { samples: sounds.concat(), insist, draft, language, grammar: None }
    }

    /// Takes the answer to [`Self::task`], and slides the window on if it was `slide_at` frames long.
    pub fn read(&mut self, end: u64, hypothesis: Hypothesis, slide_at: usize) -> Transcription {
        let count = words::count(&hypothesis.text);
        let (sum, words) = self.settled.evidence;
        let evidence =
            hypothesis.confidence.filter(|_| count > 0).map_or((sum, words), |confidence| {
                (sum + confidence.ln() * count as f32, words + count)
            });
        let text = words::join(&self.settled.text, &hypothesis.text, self.overlap_words);
        let known = &self.settled.language;
        let language = if known.is_empty() { hypothesis.language } else { known.clone() };
        let transcription = Transcription { text, end, language, held: hypothesis.held, evidence };
        let length = self.count_to(end);
        self.draft = Draft { tokens: hypothesis.tokens, same_start: length < slide_at };
        if length >= slide_at {
            let cut = self.cut_point(length);
            let share =
                self.speech_in(cut..length) as f32 / self.speech_in(0..length).max(1) as f32;
            self.settled = transcription.clone();
            self.overlap_words = share * count as f32;
            self.frames.drain(..cut);
        }
        transcription
    }

    /// Where the window after the one of `length` frames starts.
    fn cut_point(&self, length: usize) -> usize {
        let margin = length.saturating_sub(MARGIN);
        if self.speech_in(margin..length) == 0 {
            return margin;
        }
        let loudness = |&at: &usize| {
            let around = self.frames.range(at.saturating_sub(1)..=at);
            let energy: f32 = around.flat_map(|frame| frame.sound.iter()).map(|x| x * x).sum();
            // Positive floats are ordered as their bits are.
            (self.frames[at].is_speech(), energy.to_bits())
        };
        let choices = length.saturating_sub(OVERLAP.end)..length.saturating_sub(OVERLAP.start);
        choices.min_by_key(loudness).unwrap_or(0)
    }

    fn count_to(&self, position: u64) -> usize {
        self.frames.partition_point(|frame| frame.end <= position)
    }

    fn speech_in(&self, range: std::ops::Range<usize>) -> usize {
        self.frames.range(range).filter(|frame| frame.is_speech()).count()
    }
}

/// Cuts sound that arrives in pieces of any size into frames, and has each judged.
pub struct Framer<J> {
    judge: J,
    waiting: Vec<f32>,
    framed: u64,
}

impl<J: FnMut(&[f32; VAD_FRAME]) -> anyhow::Result<f32>> Framer<J> {
    pub fn new(judge: J) -> Self {
        Self { judge, waiting: Vec::new(), framed: 0 }
    }

    /// With `flush`, a last short frame is filled with silence; positions do not count that.
    pub fn push(&mut self, samples: &[f32], flush: bool) -> anyhow::Result<Vec<Frame>> {
        self.waiting.extend_from_slice(samples);
        let ready = self.waiting.len() - if flush { 0 } else { self.waiting.len() % VAD_FRAME };
        let mut frames = Vec::new();
        for piece in self.waiting[..ready].chunks(VAD_FRAME) {
            let mut sound = Box::new([0.0; VAD_FRAME]);
            sound[..piece.len()].copy_from_slice(piece);
            self.framed += piece.len() as u64;
            frames.push(Frame {
                speech_probability: (self.judge)(&sound)?,
                sound,
                end: self.framed,
            });
        }
        self.waiting.drain(..ready);
        Ok(frames)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Stretches of sound, as a level and a number of frames. Level 0 is quiet.
    fn buffer(stretches: &[(f32, usize)]) -> AudioBuffer {
        let mut framer = Framer::new(|sound: &[f32; VAD_FRAME]| Ok(sound[0].ceil()));
        let mut buffer = AudioBuffer::default();
        for &(level, count) in stretches {
            let frames = framer.push(&vec![level; count * VAD_FRAME], false).unwrap();
            frames.into_iter().for_each(|frame| buffer.push(frame));
        }
        buffer
    }

    fn hypothesis(text: &str) -> Hypothesis {
        Hypothesis {
            text: text.into(),
            confidence: Some(0.5),
            tokens: vec![7],
            language: "cy".into(),
            held: None,
        }
    }

    #[test]
    fn long_quiet_is_shortened_and_positions_are_kept() {
        let buffer = buffer(&[(0.0, 500), (0.5, 10), (0.0, 500), (0.5, 10), (0.0, 500)]);
        assert_eq!(buffer.end(), 1520 * VAD_FRAME as u64);
        assert_eq!(
            buffer.task(buffer.end(), false).samples.len(),
            (20 + 3 * MARGIN + TAIL) * VAD_FRAME
        );
    }

    #[test]
    fn a_window_that_ends_in_speech_overlaps_the_next_from_its_quietest_point() {
        let mut buffer = buffer(&[(0.5, 99), (0.1, 2), (0.5, 49)]);
        buffer.read(buffer.end(), hypothesis("one two three four five six"), 150);
        assert_eq!((buffer.len(), &*buffer.task(buffer.end(), false).language), (50, "cy"));
        assert!(!buffer.task(buffer.end(), false).draft.same_start);
        let transcription = buffer.read(buffer.end(), hypothesis("five six seven"), 150);
        assert_eq!(transcription.text, "one two three four five six seven");
        assert_eq!(transcription.confidence(), Some(0.5));
    }

    #[test]
    fn a_window_that_ends_in_a_pause_shares_no_words() {
        let mut buffer = buffer(&[(0.5, 150), (0.0, MARGIN)]);
        buffer.read(buffer.end(), hypothesis("again"), 150);
        assert!(!buffer.has_new_speech());
        assert_eq!(buffer.read(buffer.end(), hypothesis("again"), 150).text, "again again");
    }

    #[test]
    fn a_flushed_frame_ends_at_the_last_real_sample() {
        let mut framer = Framer::new(|_: &[f32; VAD_FRAME]| Ok(1.0));
        let mut ends = |count, flush| -> Vec<_> {
            framer.push(&vec![0.0; count], flush).unwrap().iter().map(|frame| frame.end).collect()
        };
        assert_eq!([ends(600, false), ends(0, true), ends(512, true)], [[512], [600], [1112]]);
    }
}

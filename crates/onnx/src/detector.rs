//! Silero, with a second look at each sound that it lets pass.
//!
//! The model's state adapts to a noisy room so far that it can miss a whole short word, which it
//! hears clearly from a fresh state. It also misses a very faint voice. So when the level rises
//! and the model stays quiet, a fresh stream hears the same sound, louder if need be.
//! And where the model lets go in the middle of a word, the voice lasts while it stays loud.

use std::collections::VecDeque;

use crate::vad::{VAD_FRAME, Vad, VadModel};

/// Frames of the room that the fresh stream hears first.
const LEAD: usize = 8;
/// A rise is this many times the least energy in the last few frames: 9 dB.
const RISE: f32 = 8.0;
const RISE_WITHIN: usize = 4;
/// Just after speech the model needs no help, and a breath must not pass for more of it.
const QUIET_BEFORE: u32 = 12;
/// A look ends after this many frames without a voice.
const LOOK_FRAMES: u32 = 10;
const FAINT_PEAK: f32 = 0.03;
const MOST_GAIN: f32 = 10.0;
/// A voice of this many frames goes on, for at most so many more, while it has this share of its
/// greatest energy and this many times the room's.
const HELD_AFTER: u32 = 3;
const MOST_HELD: u32 = 16;
const HELD_SHARE: f32 = 0.15;
const ABOVE_ROOM: f32 = 16.0;
/// Enough for a voice to go on, and not for one to begin.
const HELD: f32 = 0.4;
/// Keeps rumble, below about 300 Hz, out of the energy.
const HIGH_PASS: f32 = 0.89;

const PERHAPS: f32 = 0.35;
const VOICED: f32 = 0.5;
/// A fresh stream is jumpy, so it counts only once it is this sure.
const BELIEVED: f32 = 0.65;
/// The steady stream has caught up.
const CERTAIN: f32 = 0.85;

type Frame = [f32; VAD_FRAME];

/// Follows one stream of sound.
pub struct Detector {
    model: VadModel,
    steady: Vad,
    look: Option<Look>,
    /// With the energy of each.
    recent: VecDeque<(Frame, f32)>,
    quiet_frames: u32,
    rumble: f32,
    voice: Option<Voice>,
}

/// An unbroken stretch of speech.
struct Voice {
    room: f32,
    greatest: f32,
    frames: u32,
    held: u32,
}

struct Look {
    vad: Vad,
    gain: f32,
    age: usize,
    frames_left: u32,
    latest: f32,
    believed: bool,
}

impl Detector {
    pub fn new(model: &VadModel) -> Self {
        Self {
            model: model.clone(),
            steady: model.stream(),
            look: None,
            recent: VecDeque::with_capacity(LEAD),
            quiet_frames: QUIET_BEFORE,
            rumble: 0.0,
            voice: None,
        }
    }

    pub fn speech_probability(&mut self, frame: &Frame) -> anyhow::Result<f32> {
        let (steady, energy) = (self.steady.speech_probability(frame)?, self.energy(frame));
        if steady >= CERTAIN {
            self.look = None;
        } else if self.is_worth_a_look(energy) {
            self.look = Some(self.begin_look(frame)?);
        }
        let second = self.look.as_mut().map_or(Ok(0.0), |look| look.judge(frame))?;
        self.look.take_if(|look| look.frames_left == 0);
        let speech = self.hold(steady.max(second), energy);
        if self.recent.len() == LEAD {
            self.recent.pop_front();
        }
        self.recent.push_back((*frame, energy));
        self.quiet_frames = if speech >= VOICED { 0 } else { self.quiet_frames.saturating_add(1) };
        Ok(speech)
    }

    /// No second look begins for a while. What a canceller leaves of an echo is a faint voice too.
    pub fn expect_echo(&mut self) {
        self.quiet_frames = 0;
    }

    fn hold(&mut self, speech: f32, energy: f32) -> f32 {
        if speech >= VOICED {
            let room = self.recent.iter().map(|(_, energy)| *energy).fold(energy, f32::min);
            let voice = self.voice.get_or_insert(Voice { room, greatest: 0.0, frames: 0, held: 0 });
            (voice.greatest, voice.frames) =
                (voice.greatest.max(energy), voice.frames.saturating_add(1));
            voice.held = 0;
        } else if speech < HELD {
            self.voice.take_if(|voice| !voice.goes_on(energy));
            if let Some(voice) = &mut self.voice {
                voice.held += 1;
                return HELD;
            }
        }
        speech
    }

    fn is_worth_a_look(&self, energy: f32) -> bool {
        let is_busy = |look: &Look| look.age < RISE_WITHIN || look.latest >= PERHAPS;
        self.quiet_frames >= QUIET_BEFORE
            && !self.look.as_ref().is_some_and(is_busy)
            && self.recent.iter().rev().take(RISE_WITHIN).any(|(_, before)| energy > before * RISE)
    }

    fn begin_look(&self, frame: &Frame) -> anyhow::Result<Look> {
        let peak = frame.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        let (mut vad, gain) = (self.model.stream(), (FAINT_PEAK / peak).clamp(1.0, MOST_GAIN));
        for (earlier, _) in &self.recent {
            vad.speech_probability(&raised(earlier, gain))?;
        }
        Ok(Look { vad, gain, age: 0, frames_left: LOOK_FRAMES, latest: 0.0, believed: false })
    }

    fn energy(&mut self, frame: &Frame) -> f32 {
        let squares = frame.iter().map(|sample| {
            let high = sample - self.rumble;
            self.rumble += (1.0 - HIGH_PASS) * high;
            high * high
        });
        squares.sum()
    }
}

impl Voice {
    fn goes_on(&self, energy: f32) -> bool {
        self.frames >= HELD_AFTER
            && self.held < MOST_HELD
            && energy > (self.greatest * HELD_SHARE).max(self.room * ABOVE_ROOM)
    }
}

impl Look {
    /// Zero until it is believed.
    fn judge(&mut self, frame: &Frame) -> anyhow::Result<f32> {
        self.latest = self.vad.speech_probability(&raised(frame, self.gain))?;
        self.age += 1;
        self.believed |= self.latest >= BELIEVED;
        let goes_on = self.believed && self.latest >= PERHAPS;
        self.frames_left = if goes_on { LOOK_FRAMES } else { self.frames_left - 1 };
        Ok(if self.believed { self.latest } else { 0.0 })
    }
}

fn raised(frame: &Frame, gain: f32) -> Frame {
    frame.map(|sample| (sample * gain).clamp(-1.0, 1.0))
}

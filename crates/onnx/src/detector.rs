//! Silero, with a second look at each sound that it lets pass.
//!
//! The model's state adapts to a noisy room so far that it can miss a whole short word, which it
//! hears clearly from a fresh state. It also misses a very faint voice. So when the level rises
//! and the model stays quiet, a fresh stream hears the same sound, louder if need be.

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
        if self.recent.len() == LEAD {
            self.recent.pop_front();
        }
        self.recent.push_back((*frame, energy));
        let speech = steady.max(second);
        self.quiet_frames = if speech >= VOICED { 0 } else { self.quiet_frames.saturating_add(1) };
        Ok(speech)
    }

    /// No second look begins for a while. What a canceller leaves of an echo is a faint voice too.
    pub fn expect_echo(&mut self) {
        self.quiet_frames = 0;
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

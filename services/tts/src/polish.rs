//! Evens the loudness and trims the edges of speech whose level is not known, as it arrives.

use std::sync::Arc;

use antiphon_audio::level_db;
use parking_lot::Mutex;

use crate::shape::{self, EDGE_MS, gain_of, length};

/// The level to reach, leaving out gaps. It is what Piper's voices come to.
pub const SPEECH_DB: f32 = -18.5;
/// Loudness is measured, and the gain moves, this often.
const FRAME_MS: usize = 5;
/// A frame this far below the voice's level is a gap, and says nothing about that level.
const GAP_DB: f32 = 20.0;
/// No voice is taken to be quieter, so that noise is never raised to the level of speech.
const QUIETEST_DB: f32 = -42.0;
/// How much of its own speech it takes to outweigh a guess, and the voice's earlier level.
const GUESS_MS: f32 = 100.0;
const MEMORY_MS: f32 = 150.0;
/// The share of the way to the right gain that one frame goes. Too loud is the worse fault.
const GLIDE_UP: f32 = 0.05;
const GLIDE_DOWN: f32 = 0.3;
/// A first piece that is shorter would be over before the next one came.
const FIRST_PIECE_MS: usize = 50;
const LONGEST_GAP_MS: usize = 1500;

/// How loud a voice was when it last spoke, in dB.
#[derive(Clone, Default)]
pub struct Loudness(Arc<Mutex<Option<f32>>>);

pub struct Polisher {
    pub rate: u32,
    loudness: Loudness,
    earlier: Option<f32>,
    /// The sum of the squares of the samples that were speech, and their number.
    energy: f32,
    count: usize,
    gain: f32,
    /// Quiet that may prove to be an end, and the edge of the sound before it.
    held: Vec<f32>,
    begun: bool,
    flowing: bool,
}

impl Polisher {
    pub fn new(rate: u32, loudness: &Loudness) -> Self {
        let (earlier, loudness) = (*loudness.0.lock(), loudness.clone());
        let (energy, count, gain, held) = (0.0, 0, 1.0, Vec::new());
        Self { rate, loudness, earlier, energy, count, gain, held, begun: false, flowing: false }
    }

    /// What is ready to be played.
    pub fn push(&mut self, mut samples: Vec<f32>) -> Vec<f32> {
        self.even(&mut samples);
        let (held, rate) = (&mut self.held, self.rate);
        let edge = length(EDGE_MS, rate);
        held.extend(samples);
        if !self.begun {
            if shape::onset(held, rate).is_none() {
                held.drain(..held.len().saturating_sub(2 * edge));
                return Vec::new();
            }
            shape::trim_start(held, rate);
            self.begun = true;
        }
        let quiet = shape::quiet_end(held, rate).unwrap_or(held.len());
        let ready = (held.len() - quiet).saturating_sub(edge);
        let excess = quiet.saturating_sub(length(LONGEST_GAP_MS, rate));
        held.drain(held.len().saturating_sub(edge + excess)..held.len().saturating_sub(edge));
        self.flowing |= ready >= length(FIRST_PIECE_MS, rate);
        held.drain(..if self.flowing { ready } else { 0 }).collect()
    }

    /// The rest, and then so many samples of silence. None if nothing could be heard in all of it.
    pub fn finish(mut self, pause: usize) -> Option<Vec<f32>> {
        if !self.begun {
            return None;
        }
        *self.loudness.0.lock() = Some(self.level());
        shape::trim_end(&mut self.held, self.rate);
        self.held.resize(self.held.len() + pause, 0.0);
        Some(self.held)
    }

    fn even(&mut self, samples: &mut [f32]) {
        let (frame, gap) = (length(FRAME_MS, self.rate), self.level() - GAP_DB);
        for speech in samples.chunks(frame).filter(|frame| level_db(frame) > gap) {
            self.energy += speech.iter().map(|sample| sample * sample).sum::<f32>();
            self.count += speech.len();
        }
        let wanted = gain_of(SPEECH_DB - self.level());
        if !self.begun {
            self.gain = wanted;
        }
        for samples in samples.chunks_mut(frame) {
            let glide = if wanted < self.gain { GLIDE_DOWN } else { GLIDE_UP };
            self.gain += (wanted - self.gain) * glide * samples.len() as f32 / frame as f32;
            shape::amplify(samples, self.gain);
        }
    }

    /// A word may start softly, so it takes a while to believe that a voice has become quieter.
    fn level(&self) -> f32 {
        let (known, weight) = self.earlier.map_or((SPEECH_DB, GUESS_MS), |db| (db, MEMORY_MS));
        let heard = 10.0 * (self.energy / self.count.max(1) as f32 + 1e-12).log10();
        let ms = self.count as f32 * 1000.0 / self.rate as f32;
        let share = ms * ms / (ms * ms + weight * weight);
        (known + (heard - known) * share).max(heard).max(QUIETEST_DB)
    }
}

#[cfg(test)]
pub mod tests;

//! From a client's audio, at its rate and pace, to numbered frames with the time of each.

use std::time::{Duration, Instant};

use antiphon_audio::{HEARING_RATE, Resampler, pcm};
use antiphon_onnx::VAD_FRAME;
use antiphon_proto::Audio;

use super::ear::{Ear, Frame};

/// A microphone that is on is heard from this often.
const LONGEST_PIECE: Duration = Duration::from_millis(300);

#[derive(Clone)]
pub struct TimedFrame {
    pub frame: Frame,
    /// When its last sample reached us, or would have from a client that sends each at once.
    pub at: Instant,
    /// Where it ends on the client's own timeline.
    pub client_ms: u64,
}

pub struct Microphone {
    pub ear: Ear,
    resampler: Option<Resampler>,
    samples: u64,
    frames: u64,
    /// Samples of silence that we made up, less those that the client sent to an earlier replica.
    invented: i64,
    last_input: Instant,
}

impl Microphone {
    pub fn new(ear: Ear, elapsed_ms: u64, now: Instant) -> Self {
        let invented = -(elapsed_ms as i64).saturating_mul(i64::from(HEARING_RATE / 1000));
        Self { ear, resampler: None, samples: 0, frames: 0, invented, last_input: now }
    }

    pub fn last_input(&self) -> Instant {
        self.last_input
    }

    /// How long ago a hiss began that may be the start of a word. It ends if the input does.
    pub fn hiss_ms(&self, now: Instant) -> Option<u32> {
        self.ear.hiss_ms().filter(|_| now - self.last_input < LONGEST_PIECE)
    }

    pub fn resample(&mut self, audio: &Audio) -> anyhow::Result<Vec<f32>> {
        let resampler = match &mut self.resampler {
            Some(resampler) if resampler.input_rate() == audio.sample_rate => resampler,
            other => other.insert(Resampler::new(audio.sample_rate, HEARING_RATE)?),
        };
        Ok(resampler.push(&pcm::decode(&audio.pcm)))
    }

    /// Silence that stands for input that did not come.
    pub fn invent(&mut self, samples: usize) -> Vec<f32> {
        self.invented += samples as i64;
        vec![0.0; samples]
    }

    pub fn hear(
        &mut self,
        samples: &[f32],
        played: &[f32],
        now: Instant,
    ) -> anyhow::Result<Vec<TimedFrame>> {
        let since_last = now - std::mem::replace(&mut self.last_input, now);
        self.samples += samples.len() as u64;
        let frames = self.ear.hear(samples, played)?.into_iter().map(|frame| {
            self.frames += 1;
            let end = self.frames * VAD_FRAME as u64;
            let age = Duration::from_secs(self.samples.saturating_sub(end)) / HEARING_RATE;
            let client_ms = end.saturating_add_signed(-self.invented) * 1000 / HEARING_RATE as u64;
            TimedFrame { frame, at: now - age.min(since_last), client_ms }
        });
        Ok(frames.collect())
    }
}

//! Turns a microphone's samples into frames that say whether someone is speaking.
//!
//! The voice detector hears the sound with only its echo removed: noise suppression makes more
//! noises pass for speech. So suppression and gain, if they are wanted, come after it.

#[cfg(test)]
mod tests;

use std::array::from_fn;
use std::collections::VecDeque;
use std::ops::Range;

use antiphon_audio::cleaner::{BLOCK, Cleaner, Gain, Options};
use antiphon_audio::echo::{Canceller, HOP};
use antiphon_audio::{HEARING_RATE, bounded, level_db};
use antiphon_onnx::{Detector, VAD_FRAME, VadModel};

use super::hiss::Hiss;

const HOPS_A_FRAME: u64 = (VAD_FRAME / HOP) as u64;
/// The most samples that can be waiting for a block to fill when a frame ends.
const BLOCK_SLACK: usize = 128;
/// The detector reports speech this many frames after it begins.
const DETECTOR_LAG: u64 = 2;
/// After a second of digital silence the detector has nothing more to learn from it.
const SETTLED_FRAMES: u32 = 32;
/// Rumble and hum lie below this.
const VOICE_FROM_HZ: f32 = 300.0;

#[derive(Debug, Clone)]
pub struct Frame {
    /// For the recogniser and other models. Cleaning makes them up to 18 ms late.
    pub samples: [f32; VAD_FRAME],
    /// Of each 8 ms quarter, above 300 Hz and before gain.
    pub level_db: [f32; 4],
    /// The detector's probability, or 0 when the sound is, or may turn out to be, only echo.
    pub speech: f32,
}

#[derive(Debug, Clone, Copy)]
pub struct EarOptions {
    pub cancel_echo: bool,
    pub suppress_noise: bool,
    pub control_gain: bool,
}

pub struct Ear {
    /// What was heard and played, short of a frame.
    waiting: Vec<(f32, f32)>,
    canceller: Option<Canceller>,
    /// What it said of the latest hop.
    only_echo: bool,
    hiss: Hiss,
    vad: Detector,
    silent_frames: u32,
    high_pass: HighPass,
    polish: Option<Polish>,
}

impl Ear {
    pub fn new(vad: &VadModel, options: EarOptions) -> anyhow::Result<Self> {
        let polished = options.suppress_noise || options.control_gain;
        Ok(Self {
            waiting: Vec::with_capacity(VAD_FRAME),
            canceller: options.cancel_echo.then(Canceller::default),
            only_echo: false,
            hiss: Hiss::default(),
            vad: Detector::new(vad),
            silent_frames: 0,
            high_pass: HighPass::new(VOICE_FROM_HZ),
            polish: polished.then(|| Polish::new(options)).transpose()?,
        })
    }

    /// `played` is what the loudspeaker was sent meanwhile, sample for sample.
    pub fn hear(&mut self, microphone: &[f32], played: &[f32]) -> anyhow::Result<Vec<Frame>> {
        anyhow::ensure!(
            microphone.len() == played.len(),
            "heard and played sound differ in length"
        );
        let mut frames = Vec::new();
        for (&heard, &played) in microphone.iter().zip(played) {
            self.waiting.push((bounded(heard), played));
            if self.waiting.len().is_multiple_of(HOP) {
                self.cancel_echo();
            }
            if self.waiting.len() == VAD_FRAME {
                let frame = self.finish_frame()?;
                self.hiss.detected(frame.speech);
                frames.push(frame);
            }
        }
        Ok(frames)
    }

    /// Whether the played sound accounts for these frames, within the last five seconds of echo.
    pub fn was_echo(&self, frames: Range<u64>) -> bool {
        let hops =
            frames.start.saturating_sub(DETECTOR_LAG) * HOPS_A_FRAME..frames.end * HOPS_A_FRAME;
        self.canceller.as_ref().is_some_and(|canceller| canceller.was_echo(hops))
    }

    /// None while the microphone does not hear the loudspeaker.
    pub fn echo_delay_ms(&self) -> Option<u32> {
        self.canceller.as_ref()?.delay_ms()
    }

    /// How long ago a hiss began that may be the start of a word, ahead of the detector.
    pub fn hiss_ms(&self) -> Option<u32> {
        self.hiss.began_ms_ago()
    }

    /// In the latest hop, without waiting for the frame, so that a hiss is noticed at once.
    fn cancel_echo(&mut self) {
        let (Some(canceller), Some(hop)) =
            (&mut self.canceller, self.waiting.last_chunk_mut::<HOP>())
        else {
            return;
        };
        let cleaned = canceller.process(&hop.map(|both| both.0), &hop.map(|both| both.1));
        hop.iter_mut().zip(cleaned.samples).for_each(|(both, sample)| both.0 = sample);
        self.only_echo = cleaned.only_echo;
        self.hiss.hear(cleaned.other);
    }

    fn finish_frame(&mut self) -> anyhow::Result<Frame> {
        let samples: [f32; VAD_FRAME] = from_fn(|n| self.waiting[n].0);
        if self.echo_delay_ms().is_some() && self.waiting.iter().any(|both| both.1 != 0.0) {
            self.vad.expect_echo();
        }
        self.waiting.clear();

        let silent = samples == [0.0; VAD_FRAME];
        self.silent_frames = if silent { self.silent_frames.saturating_add(1) } else { 0 };
        if self.silent_frames > SETTLED_FRAMES {
            return Ok(Frame { samples, level_db: [level_db(&[]); 4], speech: 0.0 });
        }
        let speech = self.vad.speech_probability(&samples)?;
        let voice = samples.map(|sample| self.high_pass.filter(sample));
        Ok(Frame {
            samples: self.polish.as_mut().map_or(samples, |polish| polish.apply(&samples)),
            level_db: from_fn(|quarter| {
                level_db(&voice[quarter * VAD_FRAME / 4..][..VAD_FRAME / 4])
            }),
            speech: if self.only_echo { 0.0 } else { speech },
        })
    }
}

/// Noise suppression and gain, fitted from blocks to frames.
struct Polish {
    cleaner: Cleaner,
    gain: Option<Gain>,
    waiting: Vec<f32>,
    done: VecDeque<f32>,
}

impl Polish {
    fn new(EarOptions { suppress_noise, control_gain, .. }: EarOptions) -> anyhow::Result<Self> {
        Ok(Self {
            cleaner: Cleaner::new(Options { cancel_echo: false, suppress_noise })?,
            gain: control_gain.then(Gain::new),
            waiting: Vec::new(),
            done: VecDeque::from([0.0; BLOCK_SLACK]),
        })
    }

    fn apply(&mut self, samples: &[f32; VAD_FRAME]) -> [f32; VAD_FRAME] {
        self.waiting.extend(samples);
        for block in self.waiting.as_chunks().0 {
            let mut block = self.cleaner.process(block, &[0.0; BLOCK]);
            if let Some(gain) = &mut self.gain {
                gain.apply(&mut block);
            }
            self.done.extend(block);
        }
        self.waiting.drain(..self.waiting.len() / BLOCK * BLOCK);
        from_fn(|_| self.done.pop_front().unwrap_or(0.0))
    }
}

/// A second-order Butterworth filter, in state-variable form.
struct HighPass {
    step: f32,
    band: f32,
    low: f32,
}

impl HighPass {
    fn new(hertz: f32) -> Self {
        Self {
            step: (std::f32::consts::PI * hertz / HEARING_RATE as f32).tan(),
            band: 0.0,
            low: 0.0,
        }
    }

    fn filter(&mut self, sample: f32) -> f32 {
        let feedback = std::f32::consts::SQRT_2 + self.step;
        let high = (sample - feedback * self.band - self.low) / (1.0 + feedback * self.step);
        let band = self.band + self.step * high;
        self.band = band + self.step * high;
        self.low += 2.0 * self.step * band;
        high
    }
}

//! Something to say, and where the voice in it lies.

use std::path::Path;

use antiphon_audio::{level_db, resample};
use anyhow::Result;
use realfft::RealFftPlanner;

use super::timeline::seconds;
use crate::{RATE, statistics::percentile};

/// Hum and rumble lie below this, and are not voice.
const LOWEST_VOICE_HZ: usize = 300;
const STEP: usize = RATE as usize / 100;
/// Anything shorter than this many steps is a click.
const SHORTEST_VOICE: usize = 5;
const VOICE_RANGE_DB: f64 = 27.0;
const ABOVE_NOISE_DB: f64 = 12.0;

#[derive(Clone, Debug)]
pub struct Clip {
    /// Mono, at [`RATE`].
    pub samples: Vec<f32>,
    /// Seconds from the first sample.
    pub voice_start: f64,
    pub voice_end: f64,
}

impl Clip {
    /// Takes samples at [`RATE`]. Where no voice stands out, the whole clip counts as voice.
    pub fn new(samples: Vec<f32>) -> Self {
        let (start, end) = voiced_span(&samples).unwrap_or((0, samples.len()));
        Self { samples, voice_start: seconds(start), voice_end: seconds(end) }
    }

    pub fn read(path: &Path) -> Result<Self> {
        let audio = crate::audio::read(path)?;
        Ok(Self::new(resample(&audio.samples, audio.sample_rate, RATE)?))
    }

    pub fn duration(&self) -> f64 {
        seconds(self.samples.len())
    }
}

fn voiced_span(samples: &[f32]) -> Option<(usize, usize)> {
    if samples.len() < SHORTEST_VOICE * STEP {
        return None;
    }
    let band = without_rumble(samples);
    let levels: Vec<f64> = band.chunks_exact(STEP).map(|step| level_db(step).into()).collect();
    let (noise, peak) = (percentile(&levels, 10.0)?, percentile(&levels, 100.0)?);
    let clear_of_noise = (noise + ABOVE_NOISE_DB).min(peak - ABOVE_NOISE_DB);
    let threshold = clear_of_noise.max(peak - VOICE_RANGE_DB);
    let voiced = |run: &[f64]| run.iter().all(|&level| level > threshold);
    let first = levels.windows(SHORTEST_VOICE).position(voiced)?;
    let last = levels.windows(SHORTEST_VOICE).rposition(voiced)?;
    Some((first * STEP, (last + SHORTEST_VOICE) * STEP))
}

/// Filters in the spectrum, which moves nothing in time.
fn without_rumble(samples: &[f32]) -> Vec<f32> {
    let length = samples.len().next_power_of_two();
    let mut planner = RealFftPlanner::new();
    let (forward, inverse) = (planner.plan_fft_forward(length), planner.plan_fft_inverse(length));
    let mut signal: Vec<f32> = samples.iter().map(|sample| sample / length as f32).collect();
    signal.resize(length, 0.0);
    let mut spectrum = forward.make_output_vec();
    forward.process(&mut signal, &mut spectrum).expect("the plan's own sizes");
    spectrum[..length * LOWEST_VOICE_HZ / RATE as usize].fill(Default::default());
    inverse.process(&mut spectrum, &mut signal).expect("the spectrum of a real signal");
    signal.truncate(samples.len());
    signal
}

#[cfg(test)]
mod tests {
    use std::{f32::consts::TAU, ops::Range};

    use super::*;
    use crate::caller::position;

    fn add_tone(samples: &mut [f32], hertz: f32, gain: f32, span: Range<f64>) {
        let samples = samples.iter_mut().enumerate();
        for (n, sample) in samples.take(position(span.end)).skip(position(span.start)) {
            *sample += gain * (TAU * (hertz * n as f32 / RATE as f32).fract()).sin();
        }
    }

    #[test]
    fn voice_is_found_among_hum_and_clicks() {
        let mut samples = vec![0.0; position(3.0)];
        add_tone(&mut samples, 50.0, 0.3, 0.0..3.0);
        add_tone(&mut samples, 900.0, 0.2, 1.0..1.8);
        add_tone(&mut samples, 2000.0, 0.4, 2.5..2.52);
        let clip = Clip::new(samples);
        assert!((clip.voice_start - 1.0).abs() < 0.015, "{}", clip.voice_start);
        assert!((clip.voice_end - 1.8).abs() < 0.015, "{}", clip.voice_end);
    }

    #[test]
    fn a_clip_too_short_to_judge_is_all_voice() {
        for length in [0, 1, STEP * 3] {
            let clip = Clip::new(vec![0.1; length]);
            assert_eq!((clip.voice_start, clip.voice_end), (0.0, clip.duration()));
        }
    }
}

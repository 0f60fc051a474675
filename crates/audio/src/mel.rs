//! Whisper's log-mel spectrogram of 16 kHz sound.

use std::{f32::consts::TAU, sync::Arc};

use realfft::{RealFftPlanner, RealToComplex};

use crate::HEARING_RATE;

pub const BANDS: usize = 80;
/// Samples from one frame to the next.
pub const HOP: usize = 160;
const FRAME: usize = 400;
/// How far below the loudest band values are kept, in powers of ten.
const RANGE: f32 = 8.0;

pub struct LogMel {
    fft: Arc<dyn RealToComplex<f32>>,
    window: Vec<f32>,
    bands: Vec<Band>,
}

/// The part of a triangular filter that is not zero.
struct Band {
    first_bin: usize,
    weights: Vec<f32>,
}

impl Default for LogMel {
    fn default() -> Self {
        let hann = |n| 0.5 - 0.5 * (TAU * n as f32 / FRAME as f32).cos();
        Self {
            fft: RealFftPlanner::new().plan_fft_forward(FRAME),
            window: (0..FRAME).map(hann).collect(),
            bands: (0..BANDS).map(Band::new).collect(),
        }
    }
}

impl LogMel {
    /// The last `frames` frames of `samples`, band after band. Shorter sound is padded with
    /// silence in front, and the whole is brought to zero mean and unit variance first.
    pub fn of_ending(&self, samples: &[f32], frames: usize) -> Vec<f32> {
        let length = frames * HOP;
        assert!(length > FRAME, "too few frames to reflect at the edges");
        let samples = &samples[samples.len().saturating_sub(length)..];
        let signal = reflected(&standardised(samples, length));
        let padding = length - samples.len();

        let (mut input, mut spectrum) = (self.fft.make_input_vec(), self.fft.make_output_vec());
        let mut scratch = self.fft.make_scratch_vec();
        let mut column = [0.0; BANDS];
        let mut features = vec![0.0; BANDS * frames];
        for frame in 0..frames {
            let start = frame * HOP;
            // Frames that hold only padding are all alike.
            if frame == 0 || start + FRAME / 2 > padding {
                for ((slot, sample), weight) in
                    input.iter_mut().zip(&signal[start..]).zip(&self.window)
                {
                    *slot = sample * weight;
                }
                self.fft
                    .process_with_scratch(&mut input, &mut spectrum, &mut scratch)
                    .expect("the plan made these buffers");
                for (value, band) in column.iter_mut().zip(&self.bands) {
                    let bins = spectrum[band.first_bin..].iter().zip(&band.weights);
                    let power: f32 = bins.map(|(bin, weight)| bin.norm_sqr() * weight).sum();
                    *value = power.max(1e-10).log10();
                }
            }
            for (band, &value) in column.iter().enumerate() {
                features[band * frames + frame] = value;
            }
        }
        let floor = features.iter().copied().fold(f32::MIN, f32::max) - RANGE;
        features.iter_mut().for_each(|value| *value = (value.max(floor) + 4.0) / 4.0);
        features
    }
}

impl Band {
    fn new(index: usize) -> Self {
        let rate = f64::from(HEARING_RATE);
        let step = to_mel(rate / 2.0) / (BANDS + 1) as f64;
        let [low, peak, high] = [0, 1, 2].map(|edge| to_hertz((index + edge) as f64 * step));
        let bin_width = rate / FRAME as f64;
        let first_bin = (low / bin_width).ceil() as usize;
        let weights = (first_bin..=(high / bin_width) as usize).map(|bin| {
            let hertz = bin as f64 * bin_width;
            let height = ((hertz - low) / (peak - low)).min((high - hertz) / (high - peak));
            (height * 2.0 / (high - low)) as f32
        });
        Self { first_bin, weights: weights.collect() }
    }
}

/// Slaney's scale: linear up to 15 mels at 1 kHz, then 27 mels for each factor of 6.4.
fn to_mel(hertz: f64) -> f64 {
    if hertz < 1000.0 { hertz * 0.015 } else { 15.0 + 27.0 * (hertz / 1000.0).log(6.4) }
}

fn to_hertz(mel: f64) -> f64 {
    if mel < 15.0 { mel / 0.015 } else { 1000.0 * 6.4_f64.powf((mel - 15.0) / 27.0) }
}

fn standardised(samples: &[f32], length: usize) -> Vec<f32> {
    let (sum, squares) = samples.iter().fold((0.0, 0.0), |(sum, squares), &sample| {
        (sum + f64::from(sample), squares + f64::from(sample).powi(2))
    });
    let mean = sum / length as f64;
    let variance = (squares / length as f64 - mean * mean).max(0.0);
    let (mean, scale) = (mean as f32, (variance + 1e-7).sqrt().recip() as f32);
    let mut signal = vec![-mean * scale; length - samples.len()];
    signal.extend(samples.iter().map(|sample| (sample - mean) * scale));
    signal
}

/// Mirrors half a frame at each end, so that frames are centred on their hops.
fn reflected(signal: &[f32]) -> Vec<f32> {
    let before = signal[1..=FRAME / 2].iter().rev();
    let after = signal.iter().rev().skip(1).take(FRAME / 2);
    before.chain(signal).chain(after).copied().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One second that sweeps from 0 to 8 kHz, off centre so that the padding is not silent.
    fn sweep() -> Vec<f32> {
        let phase = |n: i32| std::f64::consts::TAU * f64::from(n * n) / 64_000.0;
        (0..16_000).map(|n| (0.3 * phase(n).sin() + 0.05) as f32).collect()
    }

    #[test]
    fn a_sweep_matches_whispers_own_features() {
        let features = LogMel::default().of_ending(&sweep(), 800);
        let expected = [
            (0, 0, 1.0596),
            (0, 698, 1.0596),
            (40, 698, -0.1373),
            (3, 699, 0.5617),
            (10, 705, 1.8462),
            (38, 720, 1.8354),
            (63, 750, 1.4948),
            (79, 799, 1.579),
        ];
        for (band, frame, value) in expected {
            let found = features[band * 800 + frame];
            assert!((found - value).abs() < 1e-3, "band {band}, frame {frame}: {found}");
        }
    }

    #[test]
    fn skipping_the_padding_changes_nothing() {
        let mel = LogMel::default();
        for length in [0, 1, 199, 200, 201, 360, 1000, 1399, 1400, 1401, 1599] {
            let sound = &sweep()[5000..][..length];
            let padded = [&vec![0.0; 1600 - length], sound].concat();
            assert_eq!(mel.of_ending(sound, 10), mel.of_ending(&padded, 10), "{length} samples");
        }
    }

    #[test]
    fn only_the_ending_counts() {
        let (mel, sweep) = (LogMel::default(), sweep());
        assert_eq!(mel.of_ending(&sweep, 10), mel.of_ending(&sweep[14_400..], 10));
    }
}

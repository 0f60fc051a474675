//! The log-mel spectrograms of 16 kHz sound that Whisper and NeMo were trained on.

use std::{f32::consts::TAU, sync::Arc};

use realfft::{RealFftPlanner, RealToComplex};

use crate::HEARING_RATE;

pub const BANDS: usize = 80;
/// Samples from one frame to the next.
pub const HOP: usize = 160;
const FRAME: usize = 400;
/// How far below the loudest band values are kept, in powers of ten.
const RANGE: f32 = 8.0;
const NEMO_FRAME: usize = 512;
const NEMO_EMPHASIS: f32 = 0.97;
/// Added before the logarithm.
const NEMO_FLOOR: f32 = 1.0 / (1 << 24) as f32;

/// Whisper's.
pub struct LogMel(Bank);

/// NeMo's, in which each band has zero mean and unit variance.
pub struct NemoMel(Bank);

struct Bank {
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
        Self::new(BANDS)
    }
}

impl LogMel {
    pub fn new(bands: usize) -> Self {
        Self(Bank::new(hann(FRAME).take(FRAME).collect(), bands))
    }

    /// The first `frames` frames of `samples` and the silence after them, band after band.
    pub fn of_beginning(&self, samples: &[f32], frames: usize) -> Vec<f32> {
        let mut signal = samples.to_vec();
        signal.resize(frames * HOP, 0.0);
        self.of_signal(&signal, 0)
    }

    /// The last `frames` frames of `samples`, band after band. Shorter sound is padded with
    /// silence in front, and the whole is brought to zero mean and unit variance first.
    pub fn of_ending(&self, samples: &[f32], frames: usize) -> Vec<f32> {
        let length = frames * HOP;
        let samples = &samples[samples.len().saturating_sub(length)..];
        self.of_signal(&standardised(samples, length), length - samples.len())
    }

    fn of_signal(&self, signal: &[f32], padding: usize) -> Vec<f32> {
        assert!(signal.len() > FRAME, "too few frames to reflect at the edges");
        let log = |power: f32| power.max(1e-10).log10();
        let mut features = self.0.analyse(&reflected(signal), signal.len() / HOP, padding, log);
        let floor = features.iter().copied().fold(f32::MIN, f32::max) - RANGE;
        features.iter_mut().for_each(|value| *value = (value.max(floor) + 4.0) / 4.0);
        features
    }
}

impl NemoMel {
    pub fn new(bands: usize) -> Self {
        let margin = [0.0; (NEMO_FRAME - FRAME) / 2];
        let window = margin.into_iter().chain(hann(FRAME - 1).take(FRAME)).chain(margin);
        Self(Bank::new(window.collect(), bands))
    }

    /// A frame for each whole hop of `samples`, and at least two, band after band.
    pub fn of(&self, samples: &[f32]) -> Vec<f32> {
        let frames = (samples.len() / HOP).max(2);
        let earlier = [0.0].iter().chain(samples);
        let mut signal = vec![0.0; NEMO_FRAME / 2];
        signal.extend(samples.iter().zip(earlier).map(|(now, last)| now - NEMO_EMPHASIS * last));
        signal.resize(frames * HOP + NEMO_FRAME, 0.0);
        let mut features = self.0.analyse(&signal, frames, 0, |power| (power + NEMO_FLOOR).ln());
        for band in features.chunks_mut(frames) {
            let mean = (band.iter().map(|&x| f64::from(x)).sum::<f64>() / frames as f64) as f32;
            let squares: f32 = band.iter().map(|value| (value - mean).powi(2)).sum();
            let spread = (squares / (frames - 1) as f32).sqrt() + 1e-5;
            band.iter_mut().for_each(|value| *value = (*value - mean) / spread);
        }
        features
    }
}

fn hann(period: usize) -> impl Iterator<Item = f32> {
    (0..).map(move |n| 0.5 - 0.5 * (TAU * n as f32 / period as f32).cos())
}

impl Bank {
    fn new(window: Vec<f32>, bands: usize) -> Self {
        Self {
            fft: RealFftPlanner::new().plan_fft_forward(window.len()),
            bands: (0..bands).map(|index| Band::new(index, bands, window.len())).collect(),
            window,
        }
    }

    /// `signal` has half a window more at each end, and then starts with `padding` equal samples.
    fn analyse(
        &self,
        signal: &[f32],
        frames: usize,
        padding: usize,
        log: impl Fn(f32) -> f32,
    ) -> Vec<f32> {
        let (mut input, mut spectrum) = (self.fft.make_input_vec(), self.fft.make_output_vec());
        let mut scratch = self.fft.make_scratch_vec();
        let mut column = vec![0.0; self.bands.len()];
        let mut features = vec![0.0; self.bands.len() * frames];
        for frame in 0..frames {
            let start = frame * HOP;
            // Frames that hold only padding are all alike.
            if frame == 0 || start + self.window.len() / 2 > padding {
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
                    *value = log(power);
                }
            }
            for (band, &value) in column.iter().enumerate() {
                features[band * frames + frame] = value;
            }
        }
        features
    }
}

impl Band {
    fn new(index: usize, bands: usize, frame: usize) -> Self {
        let rate = f64::from(HEARING_RATE);
        let step = to_mel(rate / 2.0) / (bands + 1) as f64;
        let [low, peak, high] = [0, 1, 2].map(|edge| to_hertz((index + edge) as f64 * step));
        let bin_width = rate / frame as f64;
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

    /// The values are those of the onnx-asr package.
    #[test]
    fn a_sweep_in_128_bands_matches_another_implementation() {
        let places = [(0, 0), (3, 1), (20, 6), (60, 21), (100, 53), (127, 99)];
        let whisper = LogMel::new(128).of_beginning(&sweep(), 3000);
        for (features, expected) in [
            (whisper, [0.9461, 1.26, 1.2904, 0.7687, 0.7472, 1.1199]),
            (NemoMel::new(128).of(&sweep()), [7.4698, 6.4164, 5.0956, 3.4932, 3.155, 4.038]),
        ] {
            for ((band, frame), value) in places.into_iter().zip(expected) {
                let found = features[band * features.len() / 128 + frame];
                assert!((found - value).abs() < 2e-3, "band {band}, frame {frame}: {found}");
            }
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

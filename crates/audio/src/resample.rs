//! Changing the sample rate of a stream that arrives in pieces of any size.

use std::ops::RangeInclusive;

use rubato::{
    Async, FixedAsync, Resampler as _, SincInterpolationParameters, SincInterpolationType,
    WindowFunction, audioadapter_buffers::direct::InterleavedSlice,
};

const RATES: RangeInclusive<u32> = 1_000..=768_000;
/// Blocks of 2 ms keep the wait for a full block negligible.
const BLOCKS_PER_SECOND: u32 = 500;

#[derive(Debug, thiserror::Error)]
#[error("a sample rate of {0} Hz is not supported; use one from 1,000 to 768,000")]
pub struct RateError(pub u32);

/// Output is aligned with input: the filter's delay is removed.
pub struct Resampler {
    /// Absent when the rates are equal.
    filter: Option<Async<f32>>,
    from: u32,
    to: u32,
    waiting: Vec<f32>,
    taken: u64,
    /// Counts the delay too.
    made: u64,
}

impl Resampler {
    pub fn new(from: u32, to: u32) -> Result<Self, RateError> {
        if let Some(rate) = [from, to].into_iter().find(|rate| !RATES.contains(rate)) {
            return Err(RateError(rate));
        }
        let filter = (from != to).then(|| {
            let parameters = SincInterpolationParameters {
                sinc_len: 64 * from.div_ceil(to) as usize,
                f_cutoff: None,
                interpolation: SincInterpolationType::Linear,
                oversampling_factor: 128,
                window: WindowFunction::Blackman2,
            };
            let (ratio, block) = (f64::from(to) / f64::from(from), from / BLOCKS_PER_SECOND);
            Async::new_sinc(ratio, 1.0, &parameters, block as usize, 1, FixedAsync::Input)
                .expect("both rates are in range")
        });
        Ok(Self { filter, from, to, waiting: Vec::new(), taken: 0, made: 0 })
    }

    pub fn input_rate(&self) -> u32 {
        self.from
    }

    pub fn push(&mut self, samples: &[f32]) -> Vec<f32> {
        let Some(filter) = &mut self.filter else { return samples.to_vec() };
        self.taken += samples.len() as u64;
        self.waiting.extend_from_slice(samples);
        let block = filter.input_frames_next();
        let mut scratch = vec![0.0; filter.output_frames_max()];
        let mut output = Vec::new();
        for input in self.waiting.chunks_exact(block) {
            let room = scratch.len();
            let input = InterleavedSlice::new(input, 1, block).expect("one whole block");
            let mut target = InterleavedSlice::new_mut(&mut scratch, 1, room).expect("it fits");
            let (_, made) = filter
                .process_into_buffer(&input, &mut target, None)
                .expect("the buffers have the sizes that the filter asked for");
            let delay = (filter.output_delay() as u64).saturating_sub(self.made) as usize;
            output.extend_from_slice(&scratch[delay.min(made)..made]);
            self.made += made as u64;
        }
        self.waiting.drain(..self.waiting.len() / block * block);
        output
    }

    /// Returns what the filter still holds, and starts afresh.
    pub fn finish(&mut self) -> Vec<f32> {
        let Some(filter) = &self.filter else { return Vec::new() };
        let given = self.made.saturating_sub(filter.output_delay() as u64);
        let due = (self.taken * u64::from(self.to)).div_ceil(u64::from(self.from));
        let owed = due.saturating_sub(given) as usize;
        let silence = vec![0.0; filter.input_frames_next()];
        let mut rest = Vec::new();
        while rest.len() < owed {
            rest.extend(self.push(&silence));
        }
        rest.truncate(owed);
        self.filter.iter_mut().for_each(|filter| filter.reset());
        (self.waiting, self.taken, self.made) = (Vec::new(), 0, 0);
        rest
    }
}

/// Resamples a whole recording.
pub fn resample(samples: &[f32], from: u32, to: u32) -> Result<Vec<f32>, RateError> {
    let mut resampler = Resampler::new(from, to)?;
    let mut output = resampler.push(samples);
    output.extend(resampler.finish());
    Ok(output)
}

#[cfg(test)]
mod tests {
    use std::f32::consts::TAU;

    use super::*;
    use crate::level_db;

    fn tone(hertz: f32, rate: u32) -> Vec<f32> {
        (0..rate).map(|n| (TAU * (hertz * n as f32 / rate as f32).fract()).sin() / 2.0).collect()
    }

    #[test]
    fn length_pitch_and_timing_are_kept() {
        for (from, to) in [(24_000, 16_000), (22_050, 24_000), (8_000, 16_000), (192_000, 16_000)] {
            let output = resample(&tone(100.0, from), from, to).unwrap();
            assert_eq!(output.len(), to as usize);
            let error: Vec<f32> = output.iter().zip(tone(100.0, to)).map(|(a, b)| a - b).collect();
            assert!(level_db(&error) < -30.0, "{from} to {to}: {}", level_db(&error));
        }
    }

    #[test]
    fn sound_above_the_new_range_does_not_fold_down() {
        let output = resample(&tone(10_000.0, 48_000), 48_000, 16_000).unwrap();
        assert!(level_db(&output[200..15_000]) < -60.0);
    }

    #[test]
    fn pieces_give_the_same_as_the_whole() {
        let input = tone(440.0, 22_050);
        let mut resampler = Resampler::new(22_050, 24_000).unwrap();
        let mut pieces: Vec<f32> = input.chunks(37).flat_map(|x| resampler.push(x)).collect();
        pieces.extend(resampler.finish());
        assert_eq!(pieces, resample(&input, 22_050, 24_000).unwrap());
    }

    #[test]
    fn absurd_rates_are_refused() {
        assert!(Resampler::new(0, 16_000).is_err());
    }
}

//! Sound in memory: mono `f32` samples from -1 to 1.

pub mod cleaner;
pub mod echo;
pub mod limiter;
pub mod mel;
pub mod pcm;
mod resample;

pub use resample::{RateError, Resampler, resample};

/// The rate at which every model here listens.
pub const HEARING_RATE: u32 = 16_000;

/// A sample louder than this (-40 dBFS) counts as audible.
pub const AUDIBLE: f32 = 0.01;

/// Within full scale. One wild sample would otherwise stay in a filter's state for ever.
pub fn bounded(sample: f32) -> f32 {
    if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) }
}

/// Mean power in dB relative to full scale, from -120 for silence.
pub fn level_db(samples: &[f32]) -> f32 {
    let energy: f32 = samples.iter().map(|sample| sample * sample).sum();
    10.0 * (energy / samples.len().max(1) as f32 + 1e-12).log10()
}

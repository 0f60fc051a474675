//! Gain for a weak loudspeaker, without the clipping that gain alone would bring.

/// About -1 dBFS, which leaves room for a converter's overshoot.
pub const CEILING: f32 = 0.89;
/// For the gain to fall before a peak, and to recover after it, by a factor of e.
const ATTACK_SECONDS: f32 = 0.002;
const RELEASE_SECONDS: f32 = 0.08;

/// It adds no delay: it looks ahead only within the piece that it is given.
pub struct Limiter {
    gain: f32,
    /// What is left of the gain now.
    applied: f32,
    attack: f32,
    release: f32,
}

impl Limiter {
    /// A `gain` of 1 leaves quiet sound as it is.
    pub fn new(gain: f32, rate: u32) -> Self {
        let step = |seconds: f32| (seconds * rate as f32).recip().exp();
        Self { gain, applied: gain, attack: step(ATTACK_SECONDS), release: step(RELEASE_SECONDS) }
    }

    pub fn process(&mut self, samples: &mut [f32]) {
        let mut allowed = self.gain;
        let allowed_backwards = samples.iter().rev().map(|sample| {
            allowed = (allowed * self.attack).min(self.gain).min(CEILING / sample.abs());
            allowed
        });
        let allowed: Vec<f32> = allowed_backwards.collect();
        for (sample, allowed) in samples.iter_mut().zip(allowed.into_iter().rev()) {
            self.applied = (self.applied * self.release).min(allowed);
            *sample *= self.applied;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::f32::consts::TAU;

    use super::*;
    use crate::level_db;

    fn tone(peak: f32) -> Vec<f32> {
        (0..8000).map(|n| peak * (TAU * 440.0 * n as f32 / 16_000.0).sin()).collect()
    }

    #[test]
    fn quiet_sound_gets_the_gain_and_loud_sound_keeps_its_shape_under_the_ceiling() {
        let mut sound = [tone(0.05), tone(0.8), tone(0.05)].concat();
        let mut limiter = Limiter::new(4.0, 16_000);
        sound.chunks_mut(160).for_each(|piece| limiter.process(piece));
        assert!(sound.iter().all(|sample| sample.abs() <= CEILING + 1e-6));
        for quiet in [&sound[..4000], &sound[20_000..]] {
            assert!((level_db(quiet) - level_db(&tone(0.05)) - 12.0).abs() < 0.1);
        }
        let error = sound[8000..].iter().zip(tone(CEILING)).map(|(a, b)| a - b);
        assert!(level_db(&Vec::from_iter(error)[800..]) < -35.0);
    }
}

//! Loudness, and the edges of a passage.

use antiphon_audio::AUDIBLE;

/// Above this, peaks are rounded off so that they never reach full scale.
const KNEE: f32 = 0.8;
const CEILING: f32 = 0.99;
/// A last consonant dies away below what counts as audible, so the end is cut lower.
const FADED: f32 = AUDIBLE * 0.6;
const SHORT_FADE_MS: usize = 2;
const FADE_OUT_MS: usize = 8;
/// Sound that is not heard again within this time, after a short fade's length, is only a click.
pub const EDGE_MS: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    /// The sentence goes on in the next passage, or the next call.
    Open,
    Clause,
    Sentence,
}

impl Ending {
    /// In samples.
    pub fn pause(self, rate: u32, speed: f32) -> usize {
        let ms = match self {
            Self::Open => 0,
            Self::Clause => 120,
            Self::Sentence => 250,
        };
        (length(ms, rate) as f32 / speed) as usize
    }
}

/// The samples in so many milliseconds.
pub fn length(ms: usize, rate: u32) -> usize {
    ms * rate as usize / 1000
}

pub fn gain_of(db: f32) -> f32 {
    10_f32.powf(db / 20.0)
}

pub fn amplify(samples: &mut [f32], gain: f32) {
    let room = CEILING - KNEE;
    for sample in samples {
        *sample *= gain;
        if sample.abs() > KNEE {
            *sample = (KNEE + room * ((sample.abs() - KNEE) / room).tanh()).copysign(*sample);
        }
    }
}

/// The first audible sample that is more than a click.
pub fn onset(samples: &[f32], rate: u32) -> Option<usize> {
    first_sound(samples.len(), rate, |index| samples[index].abs() > AUDIBLE)
}

/// How many samples come after the last sound that is more than a click.
pub fn quiet_end(samples: &[f32], rate: u32) -> Option<usize> {
    first_sound(samples.len(), rate, |back| samples[samples.len() - 1 - back].abs() > FADED)
}

/// A sound goes on beyond a short fade's reach, so no fade can take all of it.
fn first_sound(count: usize, rate: u32, is_loud: impl Fn(usize) -> bool) -> Option<usize> {
    let (near, far) = (length(SHORT_FADE_MS, rate), length(EDGE_MS, rate));
    (0..count).find(|&at| is_loud(at) && (at + near..count.min(at + far)).any(&is_loud))
}

/// Removes what comes before the onset, but for a fade; returns how much went.
pub fn trim_start(samples: &mut Vec<f32>, rate: u32) -> usize {
    let fade = length(SHORT_FADE_MS, rate);
    let cut = onset(samples, rate).map_or(samples.len(), |first| first.saturating_sub(fade));
    samples.drain(..cut);
    ramp(samples.iter_mut(), fade);
    cut
}

/// Removes the silence at the end, and fades into it.
pub fn trim_end(samples: &mut Vec<f32>, rate: u32) {
    let quiet = quiet_end(samples, rate).unwrap_or(samples.len());
    let kept = quiet.min(length(FADE_OUT_MS, rate));
    samples.truncate(samples.len() - quiet + kept);
    ramp(samples.iter_mut().rev(), kept.max(length(SHORT_FADE_MS, rate)));
}

fn ramp<'a>(samples: impl Iterator<Item = &'a mut f32>, length: usize) {
    for (step, sample) in samples.take(length).enumerate() {
        *sample *= step as f32 / length as f32;
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

    use super::*;

    #[test]
    fn gain_is_linear_until_it_would_clip() {
        let mut samples = [0.1, -0.4, 0.45, 0.5, -9.0];
        amplify(&mut samples, 2.0);
        assert_eq!(samples[..2], [0.2, -0.8]);
        assert!(samples[2] < samples[3] && samples.iter().all(|sample| sample.abs() < 1.0));
    }

    #[test]
    fn edges_are_trimmed_and_faded_and_a_click_is_no_edge() {
        let mut samples = [vec![0.004; 50], vec![0.5; 20], vec![0.004; 50]].concat();
        (samples[0], samples[20], samples[110]) = (0.02, 0.9, 0.9);
        assert_eq!(trim_start(&mut samples, 1000), 48);
        trim_end(&mut samples, 1000);
        assert_eq!((samples.len(), samples[0], samples[2], samples[29]), (30, 0.0, 0.5, 0.0));
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 500,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn whatever_surrounds_speech_it_is_audible_within_10_ms_of_each_edge(
            before in vec((select(vec![0.0, 0.0, 0.007, 0.011, 0.5_f32]), 1..40_usize), 0..8),
            after in vec((select(vec![0.0, 0.0, 0.007, 0.011, 0.5_f32]), 1..40_usize), 0..8),
        ) {
            let runs = before.into_iter().chain([(0.3, 400)]).chain(after);
            let mut samples = Vec::from_iter(runs.flat_map(|(level, count)| vec![level; count]));
            trim_start(&mut samples, 4000);
            trim_end(&mut samples, 4000);
            prop_assert!(samples[..40].iter().any(|&sample| sample > AUDIBLE));
            prop_assert!(samples.iter().rev().take(40).any(|&sample| sample > FADED));
            prop_assert!(samples.iter().filter(|&&sample| sample == 0.3).count() >= 384);
            prop_assert_eq!([samples[0], samples[samples.len() - 1]], [0.0, 0.0]);
        }
    }
}

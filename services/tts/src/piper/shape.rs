//! Loudness, and the edges of a passage.

use antiphon_audio::AUDIBLE;

/// Above this, peaks are rounded off so that they never reach full scale.
const KNEE: f32 = 0.8;
const CEILING: f32 = 0.99;
/// A last consonant dies away below what counts as audible, so the end is cut lower.
const FADED: f32 = AUDIBLE * 0.6;
const FADE_IN_MS: usize = 2;
const FADE_OUT_MS: usize = 8;

pub fn amplify(samples: &mut [f32], gain: f32) {
    let room = CEILING - KNEE;
    for sample in samples {
        *sample *= gain;
        if sample.abs() > KNEE {
            *sample = (KNEE + room * ((sample.abs() - KNEE) / room).tanh()).copysign(*sample);
        }
    }
}

/// Removes what comes before the first audible sample, but for a fade; returns how much went.
pub fn trim_start(samples: &mut Vec<f32>, rate: u32) -> usize {
    let fade = FADE_IN_MS * rate as usize / 1000;
    let first = samples.iter().position(|sample| sample.abs() > AUDIBLE);
    let cut = first.map_or(samples.len(), |first| first.saturating_sub(fade));
    samples.drain(..cut);
    ramp(samples.iter_mut(), fade);
    cut
}

/// Removes the silence at the end, and fades into it.
pub fn trim_end(samples: &mut Vec<f32>, rate: u32) {
    let fade = FADE_OUT_MS * rate as usize / 1000;
    let last = samples.iter().rposition(|sample| sample.abs() > FADED);
    samples.truncate(last.unwrap_or(0) + fade);
    ramp(samples.iter_mut().rev(), fade);
}

fn ramp<'a>(samples: impl Iterator<Item = &'a mut f32>, length: usize) {
    for (step, sample) in samples.take(length).enumerate() {
        *sample *= step as f32 / length as f32;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gain_is_linear_until_it_would_clip() {
        let mut samples = [0.1, -0.4, 0.45, 0.5, -9.0];
        amplify(&mut samples, 2.0);
        assert_eq!(samples[..2], [0.2, -0.8]);
        assert!(samples[2] < samples[3] && samples.iter().all(|sample| sample.abs() < 1.0));
    }

    #[test]
    fn edges_are_trimmed_and_faded() {
        let mut samples = [vec![0.004; 50], vec![0.5; 20], vec![0.004; 50]].concat();
        assert_eq!(trim_start(&mut samples, 1000), 48);
        trim_end(&mut samples, 1000);
        assert_eq!((samples.len(), samples[0], samples[2], samples[28]), (29, 0.0, 0.5, 0.0));
    }
}

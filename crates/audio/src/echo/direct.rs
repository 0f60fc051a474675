//! Measures the echo's strongest arrival, from the little sound in which the echo was found.
//!
//! Its gain and its delay are two numbers, where the room's response has thousands. A filter that
//! starts from them is ready for a word in a reply's first second.

use std::array::from_fn;
use std::f32::consts::PI;

use realfft::num_complex::Complex32;

use super::hop::HOP;
use super::past::{Past, REPLAYED};
use super::spectrum::{BINS, Fft, Spectrum, TINY, WINDOW, band_of, bands, total};

/// Its delay is found to this share of a sample.
const STEPS: i8 = 16;
/// Each round heeds less what the one before left unexplained, such as a voice.
const ROUNDS: usize = 5;
/// A moment of sound does not show that the rest of the echo is weaker than this.
const LEAST_LEFT: f32 = 0.01;
/// An echo is plain if less than this share is left.
const PLAIN: f32 = 0.5;
/// That is judged from at least so many bins, in which it is this many times the noise.
const FEWEST_BINS: usize = 40;
const CLEARLY: f32 = 100.0;
/// Of a bin's power, which is distributed exponentially.
const MEAN_OVER_QUARTILE: f32 = 3.5;

pub struct Direct {
    /// After the delay's whole samples.
    pub response: Spectrum,
    /// The share of the echo's power that it does not account for.
    pub left: f32,
    /// It is nearly all of the echo, so whatever else was heard was another sound.
    pub is_plain: bool,
}

impl Direct {
    pub fn measure(delay: usize, past: &Past) -> Self {
        let mut fft = Fft::new(WINDOW);
        let spectra = |ago: usize| {
            let heard = fft.tapered(&past.heard.read((ago * HOP) as isize));
            (heard, fft.tapered(&past.played.read((ago * HOP + delay) as isize)))
        };
        let hops: Vec<(Spectrum, Spectrum)> = (0..REPLAYED).map(spectra).collect();
        let noise: [f32; BINS] = from_fn(|bin| past.noise[band_of(bin)]);
        let mut response = [Complex32::ZERO; BINS];
        for _ in 0..ROUNDS {
            response = refine(&response, &hops, &noise);
        }
        let left = left_between_voices(&response, &hops, &noise);
        let is_plain = left < PLAIN;
        let left = if is_plain { left } else { left_in_all(&response, &hops) };
        Self { response, left: left.clamp(LEAST_LEFT, 1.0), is_plain }
    }

    /// Its power over the played power.
    pub fn coupling(&self) -> f32 {
        self.response[0].norm_sqr()
    }
}

fn left_in_all(response: &Spectrum, hops: &[(Spectrum, Spectrum)]) -> f32 {
    let (mut before, mut after) = (TINY, TINY);
    let size = |spectrum: &Spectrum| total(&bands(spectrum)).sqrt();
    for (heard, played) in hops {
        before += size(played) * size(heard);
        after += size(played) * size(&from_fn(|bin| heard[bin] - response[bin] * played[bin]));
    }
    (after / before).powi(2)
}

/// A voice leaves many bins alone, so the cleanest quarter of them show the echo by itself.
fn left_between_voices(
    response: &Spectrum,
    hops: &[(Spectrum, Spectrum)],
    noise: &[f32; BINS],
) -> f32 {
    let mut shares = Vec::new();
    for (heard, played) in hops {
        for bin in 0..BINS {
            let echo = response[bin] * played[bin];
            if echo.norm_sqr() > CLEARLY * noise[bin] {
                shares.push((heard[bin] - echo).norm_sqr() / echo.norm_sqr());
            }
        }
    }
    shares.sort_by(f32::total_cmp);
    if shares.len() < FEWEST_BINS { 1.0 } else { MEAN_OVER_QUARTILE * shares[shares.len() / 4] }
}

/// One round of reweighted least squares.
fn refine(response: &Spectrum, hops: &[(Spectrum, Spectrum)], noise: &[f32; BINS]) -> Spectrum {
    let (mut cross, mut power) = ([Complex32::ZERO; BINS], TINY);
    for (heard, played) in hops {
        for bin in 0..BINS {
            let echo = response[bin] * played[bin];
            let unexplained = (heard[bin] - echo).norm_sqr() + LEAST_LEFT * echo.norm_sqr();
            let heed = 1.0 / (unexplained + noise[bin] + TINY);
            cross[bin] += heard[bin] * played[bin].conj() * heed;
            power += played[bin].norm_sqr() * heed;
        }
    }
    let fit = |step: i8| {
        let late = f32::from(step) / f32::from(STEPS);
        let turns: Spectrum = from_fn(|bin| Complex32::cis(-PI * late * bin as f32 / HOP as f32));
        let along = cross.iter().zip(&turns).map(|(cross, turn)| (cross * turn.conj()).re);
        (along.sum::<f32>() / power, turns)
    };
    let best = (-STEPS..=STEPS).map(fit).max_by(|a, b| a.0.abs().total_cmp(&b.0.abs()));
    best.map_or(*response, |(gain, turns)| turns.map(|turn| turn * gain))
}

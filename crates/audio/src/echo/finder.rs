//! Finds out whether the microphone hears the loudspeaker, and how late.
//!
//! This is generalised cross-correlation with phase transform (GCC-PHAT), kept as one running
//! cross-spectrum for each hop of delay.

use std::array::from_fn;
use std::collections::VecDeque;

use realfft::num_complex::Complex32;

use super::hop::{HOP, LONGEST_DELAY, nearest_hop};
use super::spectrum::{Bands, Fft, Spectrum, TINY, WINDOW, band_of};

/// From 150 Hz to 7 kHz.
const BINS: usize = 224;
const LOWEST_BIN: usize = 5;
const DELAYS: usize = LONGEST_DELAY / HOP + 2;
/// Evidence fades in about a second.
const MEMORY: f32 = 0.984;
/// Bins count for little under this power (-54 dBFS) played, or this many times the noise heard.
const FAINT_PLAYED: f32 = 4e-6;
const ABOVE_NOISE: f32 = 6.0;
/// Keeps a delay with a few bins' evidence from looking certain.
const LEAST_VARIANCE: f32 = 10.0;

/// Unrelated voices seldom score more than the first of these.
pub const POSSIBLE: f32 = 7.0;
pub const SURE: f32 = 9.0;
/// One voice saying two different things can score 10.
pub const UNMISTAKABLE: f32 = 12.0;
/// Looks for which a possible echo is given the benefit of the doubt.
const PATIENCE: u32 = 8;

type Phases = [Complex32; BINS];

#[derive(Debug, Clone, Copy, Default)]
pub struct Match {
    /// In samples.
    pub delay: usize,
    /// In standard deviations of what unrelated sounds would give.
    pub score: f32,
}

struct Evidence {
    cross: Phases,
    variance: f32,
}

impl Evidence {
    fn none() -> Self {
        Self { cross: [Complex32::ZERO; BINS], variance: 0.0 }
    }
}

/// The likeliest delay, followed from look to look.
///
/// Any two clicks match perfectly for a moment. Only an echo goes on adding to its score.
#[derive(Default)]
pub struct Suspect {
    pub latest: Match,
    looks: u32,
    rises: u32,
    peak: f32,
}

impl Suspect {
    pub fn update(&mut self, best: Match) {
        if best.score < POSSIBLE || best.delay.abs_diff(self.latest.delay) > 2 * HOP {
            *self = Self::default();
        }
        if best.score >= POSSIBLE {
            self.looks += 1;
            self.rises += u32::from(best.score > self.peak);
            self.peak = self.peak.max(best.score);
        }
        self.latest = best;
    }

    pub fn is_possible(&self) -> bool {
        (1..=PATIENCE).contains(&self.looks) && self.latest.score > 0.9 * self.peak
    }

    pub fn is_likely(&self) -> bool {
        self.looks >= 2 && self.latest.score > SURE && self.is_possible()
    }

    pub fn is_sure(&self) -> bool {
        self.rises >= 3 && (self.latest.score > SURE || self.looks >= PATIENCE)
    }
}

pub struct Finder {
    /// Newest first.
    played: VecDeque<Phases>,
    evidence: Vec<Evidence>,
    fft: Fft,
}

impl Finder {
    pub fn new() -> Self {
        Self {
            played: VecDeque::with_capacity(DELAYS),
            evidence: (0..DELAYS).map(|_| Evidence::none()).collect(),
            fft: Fft::new(WINDOW),
        }
    }

    pub fn push(&mut self, heard: &Spectrum, played: &Spectrum, noise: &Bands) {
        let heard = phases(heard, |bin| ABOVE_NOISE * noise[band_of(bin)]);
        self.played.truncate(DELAYS - 1);
        self.played.push_front(phases(played, |_| FAINT_PLAYED));
        for (evidence, played) in self.evidence.iter_mut().zip(&self.played) {
            let mut energy = [0.0; BINS];
            for bin in 0..BINS {
                let product = heard[bin] * played[bin].conj();
                energy[bin] = product.norm_sqr();
                evidence.cross[bin] =
                    evidence.cross[bin] * MEMORY + product + Complex32::new(TINY, TINY);
            }
            evidence.variance = evidence.variance * MEMORY * MEMORY + sum(&energy) / 2.0 + TINY;
        }
    }

    /// Drops what has been heard so far, as the delay has changed or the match was chance.
    pub fn forget(&mut self) {
        self.evidence.fill_with(Evidence::none);
    }

    /// The likeliest delay of all.
    pub fn best(&mut self) -> Match {
        self.best_of(0..DELAYS)
    }

    /// The likeliest delay within about 25 ms of this one.
    pub fn best_near(&mut self, delay: usize) -> Match {
        let hops = nearest_hop(delay);
        self.best_of(hops.saturating_sub(1)..DELAYS.min(hops + 2))
    }

    fn best_of(&mut self, delays: std::ops::Range<usize>) -> Match {
        let mut best = Match::default();
        for hops in delays {
            let Evidence { cross, variance } = &self.evidence[hops];
            if *variance < 1.0 {
                continue;
            }
            let mut bins = [Complex32::ZERO; HOP + 1];
            bins[..BINS].copy_from_slice(cross);
            let mut correlation = self.fft.samples(bins);
            let scale = HOP as f32 / (variance + LEAST_VARIANCE).sqrt();
            correlation.rotate_right(HOP / 2);
            for (step, value) in correlation[..HOP].iter().enumerate() {
                let score = value.abs() * scale;
                if score > best.score {
                    best = Match { delay: (hops * HOP + step).saturating_sub(HOP / 2), score };
                }
            }
        }
        best
    }
}

/// Each bin at about unit magnitude, unless it is fainter than `faint`.
fn phases(spectrum: &Spectrum, faint: impl Fn(usize) -> f32) -> Phases {
    from_fn(|bin| match bin {
        ..LOWEST_BIN => Complex32::ZERO,
        _ => spectrum[bin] / (spectrum[bin].norm_sqr() + faint(bin)).sqrt(),
    })
}

/// Adds in eight lanes, which the compiler can vectorise.
fn sum(values: &[f32; BINS]) -> f32 {
    let add = |sums: [f32; 8], next: &[f32; 8]| from_fn(|lane| sums[lane] + next[lane]);
    values.as_chunks().0.iter().fold([0.0; 8], add).iter().sum()
}

//! What was heard and played lately.

use std::array::from_fn;
use std::collections::VecDeque;

use super::filter;
use super::hop::{HOP, LONGEST_DELAY, nearest_hop};
use super::spectrum::{BANDS, Bands, Tape, total};

/// Hops of the past that a newly found path learns from: 1 s.
pub const REPLAYED: usize = 64;
const KEPT: usize = LONGEST_DELAY + REPLAYED * HOP + filter::REACH;
/// Power of -90 dBFS, about that of rounding to 16 bits.
const LEAST_NOISE: f32 = 1e-9;
/// The noise floor is the quietest of this many hops: 2 s.
const NOISE_HOPS: usize = 128;
/// Two decibels a second.
const NOISE_RISE: f32 = 1.0074;
/// Hops of echo that must be missing to rule a delay out, and then heard to rule it in again.
const MISSING_HOPS: usize = 8;
const HEARD_HOPS: usize = 40;
/// A played hop below this power (-70 dBFS) is silence.
pub const SILENT: f32 = 1e-7;
/// How far off the known start of a sound may be, in hops: 200 ms.
const ONSET_ERROR: usize = 12;

pub struct Past {
    pub hops: u64,
    pub heard: Tape,
    pub played: Tape,
    /// What was heard and played in each hop, newest first.
    bands: VecDeque<(Bands, Bands)>,
    pub noise: Bands,
}

impl Past {
    pub fn new() -> Self {
        Self {
            hops: 0,
            heard: Tape::new((REPLAYED + 1) * HOP),
            played: Tape::new(KEPT),
            bands: VecDeque::with_capacity(KEPT / HOP),
            noise: [LEAST_NOISE; BANDS],
        }
    }

    pub fn note(&mut self, heard: Bands, played: Bands) {
        self.hops += 1;
        self.bands.truncate(KEPT / HOP - 1);
        self.bands.push_front((heard, played));
    }

    /// An echo that never lets up must not be taken for noise, so the floor then rises slowly.
    pub fn follow_noise(&mut self, echoing: bool) {
        // A minimum over means of four hops lies about 4 dB under the noise's mean.
        let mut least = [f32::MAX; BANDS];
        for first in (0..NOISE_HOPS.min(self.bands.len()).saturating_sub(3).max(1)).step_by(4) {
            let four = [0, 1, 2, 3].map(|hop| self.heard_bands(first + hop));
            least = from_fn(|band| {
                least[band].min(four.iter().map(|hop| hop[band]).sum::<f32>() / 4.0)
            });
        }
        let rise = if echoing { NOISE_RISE } else { f32::INFINITY };
        self.noise = from_fn(|band| (2.5 * least[band] + LEAST_NOISE).min(rise * self.noise[band]));
    }

    /// The heard power over the played power one delay before, by least squares on magnitudes.
    pub fn coupling(&self, delay: usize, power: impl Fn(&Bands) -> f32) -> f32 {
        self.coupling_in(0..REPLAYED, delay, power)
    }

    fn coupling_in(
        &self,
        hops_ago: impl Iterator<Item = usize>,
        delay: usize,
        power: impl Fn(&Bands) -> f32,
    ) -> f32 {
        let (mut cross, mut played_sum) = (0.0, LEAST_NOISE);
        for ago in hops_ago {
            let played = power(&self.played_bands(ago + nearest_hop(delay)));
            cross += (power(&self.heard_bands(ago)) * played).sqrt();
            played_sum += played;
        }
        (cross / played_sum).powi(2).clamp(1e-5, 100.0)
    }

    /// Whether the microphone was lately quiet when an echo this late should have been plain.
    ///
    /// A voice like the played one can match it as well as an echo does, but only while it speaks.
    pub fn rules_out(&self, delay: usize) -> bool {
        let noise = total(&self.noise);
        let quiet = |&ago: &usize| total(&self.heard_bands(ago)) < 3.0 * noise;
        let coupling = self.coupling_in((0..REPLAYED).filter(|ago| !quiet(ago)), delay, total);
        let expected = |ago| coupling * total(&self.played_bands(ago + nearest_hop(delay)));
        let due = (0..self.bands.len()).filter(|&ago| expected(ago) > noise);
        let missing = |ago: &usize| quiet(ago) && expected(*ago) > 300.0 * noise;
        due.take(MISSING_HOPS + HEARD_HOPS).filter(missing).count() >= MISSING_HOPS
    }

    /// Whether anything was played that an echo this late would bring back at about that hop.
    pub fn could_echo_at(&self, hop: u64, delay: usize) -> bool {
        let ago = self.hops.saturating_sub(hop) as usize + nearest_hop(delay);
        (ago.saturating_sub(ONSET_ERROR)..=ago + ONSET_ERROR)
            .any(|ago| total(&self.played_bands(ago)) >= SILENT)
    }

    pub fn heard_bands(&self, hops_ago: usize) -> Bands {
        self.bands.get(hops_ago).map_or([0.0; BANDS], |hop| hop.0)
    }

    pub fn played_bands(&self, hops_ago: usize) -> Bands {
        self.bands.get(hops_ago).map_or([0.0; BANDS], |hop| hop.1)
    }
}

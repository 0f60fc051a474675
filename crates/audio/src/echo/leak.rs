//! Tells the echo that subtraction leaves behind from other sound, by its power in each band.
//!
//! The leak is modelled as a weighted sum of a few causes. The weights are fitted to the last
//! seconds of echo, so an old moment can be judged again with what has been learnt since.

use std::array::from_fn;
use std::collections::VecDeque;
use std::ops::Range;

use super::direct::Direct;
use super::hop::Power;
use super::spectrum::{BANDS, Bands, TINY, beyond, total};

/// Hops of echo that are remembered: 5 s.
const REMEMBERED: usize = 320;
/// What is left of each kind of reverberation after a hop: a small room, a large one, a hall.
const DECAYS: [f32; 3] = [0.6, 0.82, 0.92];
/// The direct sound, distortion, the filter's doubt, what it subtracted, and reverberation.
const CAUSES: usize = 4 + DECAYS.len();
/// A band counts for another sound by how far it is over this many times its expected power.
const MARGIN: f32 = 2.0;
/// The mean of those excesses, in nepers, that marks another sound at once, and in hindsight.
const NOTICED: f32 = 0.15;
const CERTAIN: f32 = 0.25;
/// In the fit, a band counts as at most this many times its expected power.
const WILDEST: f32 = 16.0;
/// A band under its expected power counts this much, so that the fit follows the echo's peaks.
const UNDERSHOOT: f32 = 0.2;
/// How fast a plain echo's weights may grow, in each hop: 13 dB a second.
const GROWTH: f32 = 1.05;
/// The shortest word fills this many hops.
const SHORTEST_WORD: usize = 4;

/// One hop's powers.
pub struct Observation {
    pub hop: u64,
    pub rest: Bands,
    pub noise: Bands,
    /// What was played one delay ago.
    pub played: Bands,
    pub doubt: Bands,
    pub subtracted: Bands,
    /// The echo that would get through if the delay had jumped, while that cannot be ruled out.
    pub misplaced: Bands,
}

struct Moment {
    hop: u64,
    rest: Bands,
    causes: [Bands; CAUSES],
    noise: Bands,
    misplaced: Bands,
    /// How much the fit heeds it.
    heed: f32,
}

pub struct Judgement {
    pub other_sound: bool,
    pub leak_power: f32,
    pub other: Power,
}

pub struct Leak {
    moments: VecDeque<Moment>,
    /// The hop in which the echo was found.
    found_at: u64,
    /// Those of a plain echo. They may only grow slowly, or a first word would be learnt as echo.
    first_weights: Option<[Bands; CAUSES]>,
    weights: [Bands; CAUSES],
    least_weights: [Bands; CAUSES],
    tails: [Bands; DECAYS.len()],
}

impl Leak {
    /// `coupling` is the echo's power over the played power.
    pub fn new(coupling: Bands, direct: &Direct, hop: u64) -> Self {
        let (distortion, part) = (coupling.map(|power| power * 0.01), [0.3; BANDS]);
        let whole = [coupling, distortion, part, part, coupling, coupling, coupling];
        let scaled = |shares: [f32; CAUSES]| -> [Bands; CAUSES] {
            from_fn(|cause| whole[cause].map(|weight| weight * shares[cause]))
        };
        let left = direct.left;
        let weights = scaled([0.3 * left, left, 0.1, left, 0.1 * left, 0.03 * left, 0.01 * left]);
        Self {
            moments: VecDeque::with_capacity(REMEMBERED),
            found_at: hop,
            first_weights: direct.is_plain.then_some(weights),
            weights,
            least_weights: scaled([1e-3, 1e-4, 0.1, 0.03, 1e-4, 1e-4, 1e-5]),
            tails: [[0.0; BANDS]; DECAYS.len()],
        }
    }

    pub fn judge(&mut self, seen: Observation) -> Judgement {
        for (tail, decay) in self.tails.iter_mut().zip(DECAYS) {
            *tail = from_fn(|band| tail[band] * decay + seen.played[band] * (1.0 - decay) + TINY);
        }
        let ([room, large_room, hall], distortion) = (self.tails, [total(&seen.played); BANDS]);
        let causes = [seen.played, distortion, seen.doubt, seen.subtracted, room, large_room, hall];
        let Observation { hop, rest, noise, misplaced, .. } = seen;
        let mut moment = Moment { hop, rest, causes, noise, misplaced, heed: 1.0 };
        let other_sound = self.excess(&moment) > NOTICED;
        let leak_power = total(&self.leak(&moment)) + total(&misplaced).min(total(&rest));
        if other_sound {
            // Not zero, or a louder echo would pass for a voice for ever.
            moment.heed = 0.1;
        }
        let other = beyond(&rest, &self.expected(&moment), MARGIN);
        if self.moments.len() == REMEMBERED {
            self.moments.pop_front();
        }
        self.moments.push_back(moment);
        self.fit();
        Judgement { other_sound, leak_power, other }
    }

    /// The leak's power over the played power, without reverberation.
    pub fn coupling(&self) -> Bands {
        self.weights[0]
    }

    /// Corrects the latest hops, newest first, once it is known whether the delay jumped.
    pub fn revise(&mut self, misplaced: impl Iterator<Item = Bands>) {
        for (moment, misplaced) in self.moments.iter_mut().rev().zip(misplaced) {
            moment.misplaced = misplaced;
        }
    }

    /// Whether echo accounts for these hops.
    pub fn explains(&self, hops: Range<u64>) -> bool {
        let moments = || self.moments.iter().filter(|moment| hops.contains(&moment.hop));
        let sum = |power: &dyn Fn(&Moment) -> f32| moments().map(power).sum::<f32>();
        let leak = sum(&|moment| total(&self.leak(moment)) + total(&moment.misplaced));
        2 * moments().count() as u64 > hops.end.saturating_sub(hops.start)
            && 2.0 * MARGIN * leak > sum(&|moment| total(&moment.rest) - 1.5 * total(&moment.noise))
            && moments().filter(|moment| self.excess(moment) > CERTAIN).count() < SHORTEST_WORD
    }

    fn leak(&self, moment: &Moment) -> Bands {
        let mut leak = [0.0; BANDS];
        for (weights, cause) in self.weights.iter().zip(&moment.causes) {
            leak = from_fn(|band| leak[band] + weights[band] * cause[band]);
        }
        leak
    }

    fn expected(&self, moment: &Moment) -> Bands {
        let leak = self.leak(moment);
        from_fn(|band| leak[band] + moment.noise[band] + moment.misplaced[band])
    }

    fn excess(&self, moment: &Moment) -> f32 {
        let expected = self.expected(moment);
        let over = |band: usize| (moment.rest[band] / (MARGIN * expected[band])).max(1.0).ln();
        (0..BANDS).map(over).sum::<f32>() / BANDS as f32
    }

    /// One multiplicative step on the Itakura-Saito divergence, with outliers capped.
    fn fit(&mut self) {
        let (mut found, mut due) = ([[0.0; BANDS]; CAUSES], [[0.0; BANDS]; CAUSES]);
        for moment in &self.moments {
            let share = self.expected(moment).map(f32::recip);
            let ratio: Bands = from_fn(|band| (moment.rest[band] * share[band]).min(WILDEST));
            let heed = ratio.map(|ratio| moment.heed * if ratio > 1.0 { 1.0 } else { UNDERSHOOT });
            for cause in 0..CAUSES {
                for band in 0..BANDS {
                    let blame = heed[band] * moment.causes[cause][band] * share[band];
                    found[cause][band] += blame * ratio[band];
                    due[cause][band] += blame;
                }
            }
        }
        let age = self.moments.back().map_or(0, |last| last.hop.saturating_sub(self.found_at));
        let grown = GROWTH.powi(age.min(REMEMBERED as u64) as i32);
        for (cause, weights) in self.weights.iter_mut().enumerate() {
            for (band, weight) in weights.iter_mut().enumerate() {
                // One imagined hop that fits keeps a weight steady until there is evidence.
                let step =
                    (*weight * found[cause][band] + 1.0) / (*weight * due[cause][band] + 1.0);
                let first = self.first_weights.as_ref();
                let most = first.map_or(f32::MAX, |first| first[cause][band] * grown);
                *weight = (*weight * step.sqrt()).min(most).max(self.least_weights[cause][band]);
            }
        }
    }
}

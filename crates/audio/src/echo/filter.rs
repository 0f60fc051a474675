//! Learns the room's response and subtracts the echo that it predicts.
//!
//! This is a partitioned-block frequency-domain Kalman filter (Kuech, Mabande and Enzner, 2014).
//! It slows its own learning while someone talks, and takes nothing from their voice.

use std::array::from_fn;
use std::collections::VecDeque;
use std::f32::consts::PI;

use realfft::num_complex::Complex32;

use super::HOP;
use super::spectrum::{BINS, Bands, Fft, Spectrum, Tape, WINDOW, band_means, energy};

/// The response covers this many hops: 320 ms.
const PARTS: usize = 20;
/// How much of the response comes before its strongest arrival.
const LEAD: usize = HOP + HOP / 2;
/// The share of the response's power that is expected to change in a hop.
const CHANGE: f32 = 1e-3;
/// How much of a hop counts as fresh evidence. Theory says half, but speech repeats itself.
const NEWS: f32 = 0.25;
/// The furthest jump in delay that `realign` finds: 128 ms.
pub const LONGEST_JUMP: usize = 8 * HOP;
/// What `realign` compares: the latest 48 ms.
const PROBE: usize = 3 * HOP;
const SEARCH: usize = 12_288;
/// The oldest played sample that is read, before the delay.
pub const REACH: usize = SEARCH;

#[derive(Clone)]
struct Part {
    response: Spectrum,
    uncertainty: [f32; BINS],
    /// The power that the response was first expected to have here.
    prior: f32,
}

pub struct Filter {
    parts: Vec<Part>,
    /// The parts before a possible jump in delay. Learning at the wrong delay spoils them.
    saved: Option<Vec<Part>>,
    /// What each part is applied to, newest first.
    played: VecDeque<Spectrum>,
    /// Samples from playing to the response's start. Below zero, its start is not played yet.
    offset: isize,
    error_power: [f32; BINS],
    fft: Fft,
    search_fft: Fft,
}

pub struct Subtracted {
    pub rest: [f32; HOP],
    /// The power of the echo that the filter knows it may have missed.
    pub doubt: Bands,
}

impl Filter {
    /// `coupling` is the echo's power over the played power.
    pub fn new(delay: usize, coupling: f32) -> Self {
        let part = |index: usize| {
            // Most of it lies in the strongest arrival, and the rest dies away.
            let prior = coupling
                * match index {
                    0 => 0.1,
                    1 => 4.0,
                    _ => 0.6_f32.powi(index as i32 - 2) + 0.03,
                };
            Part { response: [Complex32::ZERO; BINS], uncertainty: [prior; BINS], prior }
        };
        Self {
            parts: (0..PARTS).map(part).collect(),
            saved: None,
            played: VecDeque::with_capacity(PARTS),
            offset: delay as isize - LEAD as isize,
            error_power: [0.0; BINS],
            fft: Fft::new(WINDOW),
            search_fft: Fft::new(SEARCH),
        }
    }

    /// Of the strongest arrival, in samples.
    pub fn delay(&self) -> usize {
        (self.offset + LEAD as isize).max(0) as usize
    }

    /// The echo's power over the played power.
    pub fn coupling(&self) -> Bands {
        band_means(|bin| self.parts.iter().map(|part| part.response[bin].norm_sqr()).sum())
    }

    /// Takes the hop that was heard `ago` samples ago.
    pub fn subtract(&mut self, heard: &[f32; HOP], played: &Tape, ago: usize) -> Subtracted {
        self.played.truncate(PARTS - 1);
        self.played.push_front(self.fft.spectrum(played.read(self.offset + ago as isize)));
        let (mut echo, mut doubt) = ([Complex32::ZERO; BINS], [0.0; BINS]);
        for (part, played) in self.parts.iter().zip(&self.played) {
            for bin in 0..BINS {
                echo[bin] += part.response[bin] * played[bin];
                doubt[bin] += part.uncertainty[bin] * played[bin].norm_sqr();
            }
        }
        let echo = self.fft.samples(echo);
        let rest = from_fn(|n| heard[n] - echo[HOP + n]);
        self.learn(&rest, &echo[HOP..], &doubt);
        Subtracted { rest, doubt: band_means(|bin| doubt[bin] / WINDOW as f32) }
    }

    fn learn(&mut self, rest: &[f32; HOP], echo: &[f32], doubt: &[f32; BINS]) {
        let mut padded =
            |hop: &[f32]| self.fft.spectrum(from_fn(|n| if n < HOP { 0.0 } else { hop[n - HOP] }));
        let (error, echo) = (padded(rest), padded(echo));
        for (power, error) in self.error_power.iter_mut().zip(&error) {
            *power = (*power + error.norm_sqr()) / 2.0 + 1e-9;
        }
        let trust: [f32; BINS] = from_fn(|bin| 1.0 / (doubt[bin] + 2.0 * self.error_power[bin]));
        let slip = self.slip(&error, &echo);
        for (part, played) in self.parts.iter_mut().zip(&self.played) {
            for bin in 0..BINS {
                let step = part.uncertainty[bin] * trust[bin];
                part.response[bin] =
                    part.response[bin] * slip[bin] + played[bin].conj() * error[bin] * step;
                part.uncertainty[bin] *=
                    (1.0 - CHANGE) * (1.0 - NEWS * step * played[bin].norm_sqr());
                part.uncertainty[bin] +=
                    CHANGE * (part.response[bin].norm_sqr() + 0.01 * part.prior);
            }
            let mut taps = self.fft.samples(part.response);
            taps[HOP..].fill(0.0);
            part.response = self.fft.spectrum(taps);
        }
    }

    /// The turn of each bin that follows a delay's change by less than a sample, which drifting
    /// clocks and resampled jumps both cause.
    fn slip(&self, error: &Spectrum, echo: &Spectrum) -> Spectrum {
        let frequency = |bin: usize| PI * bin as f32 / HOP as f32;
        // Starting above zero holds the response still while there is little echo to go by.
        let (mut pull, mut weight) = (0.0, 30.0);
        for bin in 0..BINS {
            let trust = 1.0 / (self.error_power[bin] + 0.1 * echo[bin].norm_sqr());
            pull += trust * frequency(bin) * (error[bin] * echo[bin].conj()).im;
            weight += trust * frequency(bin).powi(2) * echo[bin].norm_sqr();
        }
        from_fn(|bin| Complex32::cis(frequency(bin) * pull / weight))
    }

    /// Keeps the response for `realign` to go back to, until `trust` is called.
    pub fn save(&mut self) {
        self.saved.get_or_insert_default().clone_from(&self.parts);
    }

    pub fn trust(&mut self) {
        self.saved = None;
    }

    /// Moves the response if the latest sound is clearly the echo at another delay.
    pub fn realign(&mut self, heard: &Tape, played: &Tape) -> bool {
        // The first difference flattens speech, whose pitch would otherwise match at many delays.
        let heard: [f32; PROBE + 1] = heard.read(0);
        let heard: Vec<f32> = heard.windows(2).map(|pair| pair[1] - pair[0]).collect();
        let mut transform = |mut samples: Vec<f32>| {
            let mut bins = vec![Complex32::ZERO; SEARCH / 2 + 1];
            samples.resize(SEARCH, 0.0);
            self.search_fft.forward(&mut samples, &mut bins);
            bins
        };
        let parts = self.saved.as_ref().unwrap_or(&self.parts);
        let taps =
            parts.iter().flat_map(|part| self.fft.samples(part.response).into_iter().take(HOP));
        let response = transform(taps.collect());
        let source: [f32; SEARCH + 1] = played.read(self.offset - LONGEST_JUMP as isize);
        let source = transform(source.windows(2).map(|pair| pair[1] - pair[0]).collect());
        let probe = transform(heard.clone());
        let mut echo_bins: Vec<_> = source.iter().zip(&response).map(|(a, b)| a * b).collect();
        let mut match_bins: Vec<_> =
            echo_bins.iter().zip(&probe).map(|(a, b)| a * b.conj()).collect();
        let (mut echo, mut matches) = (vec![0.0; SEARCH], vec![0.0; SEARCH]);
        self.search_fft.inverse(&mut echo_bins, &mut echo);
        self.search_fft.inverse(&mut match_bins, &mut matches);

        // What subtracting would leave, for each place where the probe could start.
        let (unmoved, heard_energy) = (SEARCH - PROBE - LONGEST_JUMP, energy(&heard));
        let left_at =
            |start: usize, echo_energy: f32| heard_energy + echo_energy - 2.0 * matches[start];
        let first = unmoved - LONGEST_JUMP;
        let mut echo_energy = f64::from(energy(&echo[first..][..PROBE]));
        let mut best = (first, f32::MAX);
        for start in first..unmoved + LONGEST_JUMP {
            let left = left_at(start, echo_energy as f32);
            if left < best.1 {
                best = (start, left);
            }
            echo_energy += f64::from(echo[start + PROBE]).powi(2) - f64::from(echo[start]).powi(2);
        }
        let now = left_at(unmoved, energy(&echo[unmoved..][..PROBE]));
        let clearly = best.1 < 0.4 * heard_energy && best.1 < 0.4 * now && best.0 != unmoved;
        if clearly {
            if let Some(saved) = &self.saved {
                self.parts.clone_from(saved);
            }
            self.offset += unmoved as isize - best.0 as isize;
            let ends = (0..PARTS).map(|part| self.offset + (part * HOP) as isize);
            self.played = ends.map(|ago| self.fft.spectrum(played.read(ago))).collect();
        }
        clearly
    }
}

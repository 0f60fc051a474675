//! Learns the room's response and subtracts the echo that it predicts.
//!
//! This is a partitioned-block frequency-domain Kalman filter (Kuech, Mabande and Enzner, 2014).
//! It slows its own learning while someone talks, and takes nothing from their voice.

use std::array::from_fn;
use std::collections::VecDeque;
use std::f32::consts::PI;

use realfft::num_complex::Complex32;

use super::hop::HOP;
use super::jump::Search;
use super::spectrum::{BINS, Bands, Fft, Spectrum, Tape, WINDOW, band_means};

/// The response covers this many hops: 320 ms.
const PARTS: usize = 20;
/// How much of the response comes before its strongest arrival.
const LEAD: usize = HOP + HOP / 2;
/// The share of the response's power that is expected to change in a hop.
const CHANGE: f32 = 1e-3;
/// How much of a hop counts as fresh evidence. Theory says half, but speech repeats itself.
const NEWS: f32 = 0.25;
/// The oldest played sample that counts, before the delay.
pub const REACH: usize = (PARTS + 4) * HOP;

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
    delay: usize,
    error_power: [f32; BINS],
    fft: Fft,
    search: Search,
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
            delay,
            error_power: [0.0; BINS],
            fft: Fft::new(WINDOW),
            search: Search::new(),
        }
    }

    /// Starts from the response of the strongest arrival, which leaves out `delay`.
    pub fn assume(&mut self, direct: &Spectrum) {
        let mut taps = self.fft.samples(*direct);
        taps.rotate_right(LEAD % HOP);
        taps[HOP..].fill(0.0);
        self.parts[LEAD / HOP].response = self.fft.spectrum(taps);
    }

    /// Of the strongest arrival, in samples.
    pub fn delay(&self) -> usize {
        self.delay
    }

    /// The echo's power over the played power.
    pub fn coupling(&self) -> Bands {
        band_means(|bin| self.parts.iter().map(|part| part.response[bin].norm_sqr()).sum())
    }

    /// Takes the hop that was heard `ago` samples ago.
    pub fn subtract(&mut self, heard: &[f32; HOP], played: &Tape, ago: usize) -> Subtracted {
        self.played.truncate(PARTS - 1);
        self.played.push_front([Complex32::ZERO; BINS]);
        // With a short delay, the next newest were taken before all their sound was played.
        let incomplete = LEAD.saturating_sub(self.delay).div_ceil(HOP);
        self.read_played(1 + incomplete, played, ago);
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

    /// Reads what the first `count` parts are applied to, for the hop heard `ago` samples ago.
    fn read_played(&mut self, count: usize, played: &Tape, ago: usize) {
        // Below zero, the start of the response is not played yet.
        let start = (self.delay + ago) as isize - LEAD as isize;
        for (part, spectrum) in self.played.iter_mut().enumerate().take(count) {
            *spectrum = self.fft.spectrum(played.read(start + (part * HOP) as isize));
        }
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
        self.saved.get_or_insert_with(|| self.parts.clone());
    }

    pub fn trust(&mut self) {
        self.saved = None;
    }

    /// Moves the response if the latest sound is clearly the echo at another delay.
    pub fn realign(&mut self, heard: &Tape, played: &Tape) -> bool {
        let parts = self.saved.as_ref().unwrap_or(&self.parts);
        let taps =
            parts.iter().flat_map(|part| self.fft.samples(part.response).into_iter().take(HOP));
        let Some(delay) = self.search.other_delay(taps.collect(), LEAD, self.delay, heard, played)
        else {
            return false;
        };
        if let Some(saved) = &self.saved {
            self.parts.clone_from(saved);
        }
        self.delay = delay;
        self.played.resize(PARTS, [Complex32::ZERO; BINS]);
        self.read_played(PARTS, played, 0);
        true
    }
}

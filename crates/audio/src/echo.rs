//! Takes the loudspeaker's sound out of the microphone's, at 16 kHz.
//!
//! Until the played sound is found in the microphone's, that passes untouched, so a headset pays
//! nothing. From then on each hop comes from one of two cancellers. WebRTC's copes with distorting
//! loudspeakers, but mangles a voice that overlaps the echo. A linear filter leaves the voice whole,
//! and is used whenever what it lets through is too weak to matter.

mod direct;
mod filter;
mod finder;
mod hop;
mod jump;
mod leak;
mod past;
mod path;
mod spectrum;
#[cfg(test)]
pub(crate) mod tests;

use std::collections::VecDeque;
use std::ops::Range;

use self::direct::Direct;
use self::finder::{Finder, Match, POSSIBLE, SURE, Suspect, UNMISTAKABLE};
pub use self::hop::{Cleaned, HOP, LONGEST_DELAY, Power};
use self::past::{Past, REPLAYED};
use self::path::Path;
use self::spectrum::{Fft, WINDOW, bands, beyond};
use crate::{AUDIBLE, HEARING_RATE, bounded};

/// Few loudspeakers are later than this, 1 s, but an answer to a short reply often is.
const RARELY_LATER: usize = HEARING_RATE as usize;
/// Hops for which a room may ring: 1.5 s.
const RINGING: usize = 96;
/// Hops of playback that are enough to find an echo: 0.75 s.
const FAIR_CHANCE: usize = 48;
/// After this many with no echo, 2 s, there is probably none.
const EVERY_CHANCE: usize = 125;
/// Looks, 32 ms apart, for which a path must be outdone before it is replaced, and missing from
/// playback before it is dropped.
const LOOKS_TO_REPLACE: u32 = 8;
const LOOKS_TO_DROP: u32 = 150;

pub struct Canceller {
    past: Past,
    fft: Fft,
    /// Exists while anything played can still come back.
    finder: Option<Finder>,
    suspect: Suspect,
    path: Option<Path>,
    /// Hops of audible playback in all, as counted at each recent hop, newest first.
    audible_hops: VecDeque<usize>,
    /// Hops of silence since the last playback.
    silent_hops: usize,
    outdone: u32,
    missing: u32,
}

impl Default for Canceller {
    fn default() -> Self {
        Self {
            past: Past::new(),
            fft: Fft::new(WINDOW),
            finder: None,
            suspect: Suspect::default(),
            path: None,
            audible_hops: VecDeque::new(),
            silent_hops: usize::MAX,
            outdone: 0,
            missing: 0,
        }
    }
}

impl Canceller {
    /// `played` is what the loudspeaker was sent while the microphone heard `heard`.
    pub fn process(&mut self, heard: &[f32; HOP], played: &[f32; HOP]) -> Cleaned {
        let (heard, played) = (heard.map(bounded), played.map(bounded));
        self.past.heard.push(&heard);
        self.past.played.push(&played);
        let heard_spectrum = self.fft.tapered(&self.past.heard.read(0));
        let played_spectrum = self.fft.tapered(&self.past.played.read(0));
        self.silent_hops =
            if played == [0.0; HOP] { self.silent_hops.saturating_add(1) } else { 0 };
        let audible = usize::from(played.iter().any(|sample| sample.abs() > AUDIBLE));
        self.audible_hops.push_front(self.chances_at(0) + audible);
        self.audible_hops.truncate(LONGEST_DELAY / HOP + 2);
        self.past.note(bands(&heard_spectrum), bands(&played_spectrum));
        self.past.follow_noise(self.path.is_some() && self.silent_hops < RINGING);

        let muted = heard == [0.0; HOP];
        if self.silent_hops > LONGEST_DELAY / HOP + REPLAYED {
            (self.finder, self.suspect) = (None, Suspect::default());
        } else {
            self.finder.get_or_insert_with(Finder::new).push(
                &heard_spectrum,
                &played_spectrum,
                &self.past.noise,
            );
            if self.past.hops.is_multiple_of(2) && !muted {
                self.look();
            }
        }
        let other = beyond(&self.past.heard_bands(0), &self.past.noise, 1.0);
        let is_suspect = self.is_untried() && self.suspect.is_possible();
        let untouched = Cleaned { samples: heard, only_echo: false, other };
        match &mut self.path {
            Some(path) if self.silent_hops < path.delay() / HOP + RINGING => {
                let delay = path.delay();
                let cleaned = path.clean(&self.past);
                if let Some(finder) =
                    self.finder.as_mut().filter(|_| path.delay().abs_diff(delay) > HOP / 2)
                {
                    finder.forget();
                }
                // Subtracting from a muted microphone would put the echo into it.
                if muted { Cleaned { only_echo: cleaned.only_echo, ..untouched } } else { cleaned }
            }
            Some(_) => untouched,
            None if is_suspect => {
                Cleaned { samples: heard, only_echo: true, other: Power::default() }
            }
            None => untouched,
        }
    }

    /// Whether the played sound accounts for these hops, counted from the first. It looks back over
    /// the last five seconds of echo.
    pub fn was_echo(&self, hops: Range<u64>) -> bool {
        match &self.path {
            Some(path) => path.explains(hops),
            None => {
                let in_time = self.past.could_echo_at(hops.start, self.suspect.latest.delay);
                in_time && self.is_untried() && self.suspect.is_likely()
            }
        }
    }

    /// How late the echo is, if there is one.
    pub fn delay_ms(&self) -> Option<u32> {
        self.path.as_ref().map(|path| path.delay() as u32 * 1000 / HEARING_RATE)
    }

    /// An echo at the suspected delay has not yet had a fair chance to be found. Afterwards a
    /// doubtful match is more likely a voice that resembles the played one.
    fn is_untried(&self) -> bool {
        self.chances_at(self.suspect.latest.delay) < FAIR_CHANCE
    }

    /// Hops of audible playback that an echo this late would have brought back by now.
    fn chances_at(&self, delay: usize) -> usize {
        self.audible_hops.get(delay / HOP).copied().unwrap_or(0)
    }

    fn look(&mut self) {
        let Some(finder) = &mut self.finder else { return };
        let Some(path) = &self.path else {
            let mut best = finder.best();
            if best.score >= POSSIBLE && self.past.rules_out(best.delay) {
                finder.forget();
                best = Match::default();
            }
            self.suspect.update(best);
            let Match { delay, score } = self.suspect.latest;
            let surprising = delay > RARELY_LATER || self.chances_at(delay) > EVERY_CHANCE;
            // A voice over a plain echo keeps its score from rising, but does not hide it.
            let is_plain = || {
                score > UNMISTAKABLE
                    && self.suspect.is_likely()
                    && Direct::measure(delay, &self.past).is_plain
            };
            if (self.suspect.is_sure() && (!surprising || score > UNMISTAKABLE)) || is_plain() {
                self.follow(delay);
            }
            return;
        };
        let current = finder.best_near(path.delay()).score;
        let rival = (current < 2.0 * SURE || path.is_wary()).then(|| finder.best());
        let rival = rival.filter(|rival| rival.score > SURE.max(2.0 * current));
        self.outdone = if rival.is_some() { self.outdone + 1 } else { 0 };
        self.missing =
            if current > POSSIBLE { 0 } else { self.missing + u32::from(self.silent_hops == 0) };
        if let Some(rival) = rival.filter(|_| self.outdone == LOOKS_TO_REPLACE) {
            self.follow(rival.delay);
        } else if self.missing == LOOKS_TO_DROP {
            self.path = None;
        }
    }

    fn follow(&mut self, delay: usize) {
        self.path = Some(Path::new(delay, &self.past));
        (self.suspect, self.outdone, self.missing) = (Suspect::default(), 0, 0);
    }
}

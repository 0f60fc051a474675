//! What the loudspeaker plays, laid on the microphone's samples for the echo canceller.
//!
//! After a stall the microphone's sound arrives late and in a burst. What is sent meanwhile belongs
//! beside the samples that are being recorded at that moment, not beside the next to arrive.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use antiphon_audio::HEARING_RATE;

const MOST_KEPT: usize = 30 * HEARING_RATE as usize;
/// A microphone that keeps capture waiting this long is off, not late.
const OFF_AFTER: Duration = Duration::from_secs(1);
/// Over this much sound, a late microphone catches up. One that stays as late has lost samples.
const WATCHED: Duration = Duration::from_millis(500);
const STEADY_WITHIN: Duration = Duration::from_millis(100);
/// Less lateness than this is a busy machine's, or a slow clock's, and is followed `DRIFT` at a time.
const LEAST_LOST: Duration = Duration::from_millis(25);
const DRIFT: Duration = Duration::from_micros(500);

pub struct Reference {
    /// From the microphone's next sample on.
    samples: VecDeque<f32>,
    /// What a paused client has yet to play.
    paused: Option<VecDeque<f32>>,
    /// When the microphone's latest sample would have arrived, had nothing held it up.
    heard_to: Instant,
    lateness: Option<Lateness>,
    /// When the microphone was last heard, and when capture last ran.
    heard_at: Instant,
    ran_at: Instant,
    /// The longest that capture has not run since it heard the microphone.
    absence: Duration,
}

/// Of the microphone's recent pieces.
struct Lateness {
    since: Instant,
    sound: Duration,
    least: Duration,
    most: Duration,
}

impl Reference {
    pub fn new(now: Instant) -> Self {
        Self {
            samples: VecDeque::new(),
            paused: None,
            heard_to: now,
            lateness: None,
            heard_at: now,
            ran_at: now,
            absence: Duration::ZERO,
        }
    }

    /// Call it whenever capture runs. It forgets what is played while the microphone is off.
    pub fn keep_time(&mut self, now: Instant) {
        self.absence = self.absence.max(now - self.ran_at);
        self.ran_at = now;
        if now - self.heard_at >= OFF_AFTER + self.absence {
            self.skip(now - self.heard_to);
            self.lateness = None;
        }
    }

    /// Sound that the client plays after what it already has.
    pub fn queue(&mut self, sound: impl IntoIterator<Item = f32>, now: Instant) {
        self.samples.resize(self.samples.len().max(self.unheard(now)), 0.0);
        self.samples.extend(sound);
        self.samples.drain(..self.samples.len().saturating_sub(MOST_KEPT));
    }

    /// The client has nothing more to play, so the next sound starts at once.
    pub fn empty(&mut self, now: Instant) {
        self.samples.truncate(self.unheard(now));
        self.paused = None;
    }

    pub fn pause(&mut self, now: Instant) {
        let played = self.unheard(now).min(self.samples.len());
        self.paused = Some(self.samples.split_off(played));
    }

    pub fn resume(&mut self, now: Instant) {
        if let Some(unplayed) = self.paused.take() {
            self.queue(unplayed, now);
        }
    }

    /// What was playing during the microphone's next `count` samples.
    pub fn take(&mut self, count: usize, now: Instant) -> Vec<f32> {
        self.keep_time(now);
        (self.heard_at, self.absence) = (now, Duration::ZERO);
        let mut played: Vec<f32> = self.samples.drain(..count.min(self.samples.len())).collect();
        played.resize(count, 0.0);
        let sound = Duration::from_secs(count as u64) / HEARING_RATE;
        self.heard_to = now.min(self.heard_to + sound);
        self.follow_lateness(sound, now);
        played
    }

    fn follow_lateness(&mut self, sound: Duration, now: Instant) {
        let late = now - self.heard_to;
        let first = Lateness { since: now, sound: Duration::ZERO, least: late, most: late };
        let seen = self.lateness.get_or_insert(first);
        seen.sound += sound;
        (seen.least, seen.most) = (seen.least.min(late), seen.most.max(late));
        let is_due = |seen: &mut Lateness| seen.sound.min(now - seen.since) >= WATCHED;
        let Some(Lateness { least, most, .. }) = self.lateness.take_if(is_due) else { return };
        if least >= LEAST_LOST && most - least < STEADY_WITHIN {
            self.skip(least);
        } else {
            self.heard_to += least.min(DRIFT);
        }
    }

    /// The microphone will never send this much of its sound.
    fn skip(&mut self, lost: Duration) {
        self.samples.drain(..samples(lost).min(self.samples.len()));
        self.heard_to += lost;
    }

    /// The samples that the microphone has recorded and capture has not heard.
    fn unheard(&self, now: Instant) -> usize {
        samples(now - self.heard_to).min(MOST_KEPT)
    }
}

fn samples(length: Duration) -> usize {
    (length * HEARING_RATE).as_secs() as usize
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::attachment::tests::epoch;

    /// A microphone that records 20 ms at a time, and a capture that runs every millisecond.
    struct Line {
        reference: Reference,
        began: Instant,
        ms: usize,
        recorded_ms: usize,
        laid: Vec<f32>,
    }

    impl Line {
        fn new() -> Self {
            let began = epoch();
            Self { reference: Reference::new(began), began, ms: 0, recorded_ms: 0, laid: vec![] }
        }

        fn now(&self) -> Instant {
            self.began + Duration::from_millis(self.ms as u64)
        }

        fn run(&mut self, ms: usize) {
            for _ in 0..ms {
                self.ms += 1;
                self.reference.keep_time(self.now());
                if self.recorded_ms + 20 <= self.ms {
                    self.recorded_ms += 20;
                    self.laid.extend(self.reference.take(320, self.now()));
                }
            }
        }

        fn lose(&mut self, ms: usize) {
            self.recorded_ms += ms;
            self.run(ms);
        }

        fn play(&mut self, ms: usize) {
            self.reference.queue(vec![1.0; ms * 16], self.now());
        }

        /// The microphone's milliseconds at which a sound starts or ends.
        fn edges(&self) -> Vec<usize> {
            let is_edge = |&at: &usize| self.laid[at] != self.laid[at - 1];
            (1..self.laid.len()).filter(is_edge).map(|at| (at + 8) / 16).collect()
        }
    }

    #[test]
    fn a_stall_of_any_length_leaves_its_gap_where_the_loudspeaker_had_it() {
        for stall in [150, 600, 3000] {
            let mut line = Line::new();
            line.run(107);
            line.play(80);
            line.ms += stall;
            line.run(1);
            line.play(80);
            line.run(1000);
            assert_eq!(line.edges(), [107, 187, 108 + stall, 188 + stall]);
        }
    }

    #[test]
    fn a_pause_begins_and_ends_at_its_moment_however_late_the_microphone_is() {
        let mut line = Line::new();
        line.run(100);
        line.play(1000);
        line.ms += 300;
        line.reference.pause(line.now());
        line.run(200);
        line.reference.resume(line.now());
        line.run(1000);
        assert_eq!(line.edges(), [100, 400, 600, 1300]);
    }

    #[test]
    fn what_was_played_while_the_microphone_lost_samples_or_was_off_is_forgotten() {
        for lost in [60, 400, 5000] {
            let mut line = Line::new();
            line.run(100);
            line.play(lost + 2000);
            line.lose(lost);
            line.run(2500);
            let end = *line.edges().last().unwrap();
            assert!((2080..=2100).contains(&end), "{end} ms, with {lost} lost");
        }
    }
}

//! The caller's microphone and loudspeaker, on one timeline counted in samples.

use std::ops::Range;

use antiphon_audio::AUDIBLE;

use super::timeline::{position, seconds};

/// -70 dBFS: no real microphone is perfectly silent.
const ROOM_TONE: f32 = 0.000_316;
/// A shorter stall is within any sound card's buffer.
const SHORTEST_GAP_S: f64 = 0.02;

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub echo: Option<Echo>,
    /// Seconds from a reply's first audio to the loudspeaker starting on it.
    pub loudspeaker_delay: f64,
    /// Send `antiphon.playback` ten times a second.
    pub reports_playback: bool,
}

/// The path from the loudspeaker to the microphone.
#[derive(Clone, Copy, Debug)]
pub struct Echo {
    /// A factor: 0.5 is -6 dB.
    pub gain: f32,
    pub delay: f64,
}

/// The loudspeaker's queue ran dry inside a reply, for more than 20 ms.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gap {
    pub at: f64,
    pub length: f64,
}

pub struct Room {
    options: Options,
    noise: fastrand::Rng,
    /// Clips that are not over yet, each with the position of its first sample.
    speech: Vec<(usize, Vec<f32>)>,
    /// All that the loudspeaker has played since the call began, then what it has queued.
    pub played: Vec<f32>,
    /// The samples received of the reply in progress.
    reply_length: usize,
    pub gaps: Vec<Gap>,
}

impl Room {
    pub fn new(options: Options) -> Self {
        let noise = fastrand::Rng::with_seed(0);
        Self { options, noise, speech: vec![], played: vec![], reply_length: 0, gaps: vec![] }
    }

    pub fn say(&mut self, at: usize, samples: Vec<f32>) {
        self.speech.push((at, samples));
    }

    /// What the microphone picks up. Spans are asked for in order.
    pub fn hear(&mut self, span: Range<usize>) -> Vec<f32> {
        self.speech.retain(|(start, samples)| start + samples.len() > span.start);
        let delayed = |samples: &[f32], at: usize, delay: usize| {
            at.checked_sub(delay).and_then(|index| samples.get(index)).copied().unwrap_or(0.0)
        };
        span.map(|at| {
            // Three uniform draws sum to a bell with a deviation of one.
            let noise: f32 = (0..3).map(|_| self.noise.f32() * 2.0 - 1.0).sum();
            let speech: f32 = self.speech.iter().map(|(from, clip)| delayed(clip, at, *from)).sum();
            let echo = self
                .options
                .echo
                .map_or(0.0, |echo| echo.gain * delayed(&self.played, at, position(echo.delay)));
            noise * ROOM_TONE + speech + echo
        })
        .collect()
    }

    pub fn begin_reply(&mut self) {
        self.reply_length = 0;
    }

    pub fn queue(&mut self, now: usize, samples: &[f32]) {
        let dry_since = self.played.len();
        let mut start = now;
        if self.reply_length == 0 {
            start += position(self.options.loudspeaker_delay);
        } else if now > dry_since + position(SHORTEST_GAP_S) {
            self.gaps.push(Gap { at: seconds(dry_since), length: seconds(now - dry_since) });
        }
        self.played.resize(start.max(dry_since), 0.0);
        self.played.extend_from_slice(samples);
        self.reply_length += samples.len();
    }

    pub fn drop_queue(&mut self, now: usize) {
        self.played.truncate(now);
        self.begin_reply();
    }

    /// How much of the reply in progress has been played, if any of it has come.
    pub fn reply_position(&self, now: usize) -> Option<usize> {
        let queued = self.played.len().saturating_sub(now);
        (self.reply_length > 0).then(|| self.reply_length.saturating_sub(queued))
    }

    pub fn audible(&self, from: usize) -> impl DoubleEndedIterator<Item = usize> {
        (from..self.played.len()).filter(|&at| self.played[at].abs() > AUDIBLE)
    }
}

#[cfg(test)]
mod tests {
    use antiphon_audio::level_db;

    use super::*;

    fn sound(length: f64) -> Vec<f32> {
        vec![0.5; position(length)]
    }

    fn audible_span(room: &Room) -> (f64, f64) {
        (
            seconds(room.audible(0).next().unwrap()),
            seconds(room.audible(0).next_back().unwrap() + 1),
        )
    }

    #[test]
    fn audio_that_comes_early_waits_its_turn_and_can_be_dropped() {
        let mut room = Room::new(Options::default());
        room.queue(position(1.0), &sound(1.0));
        room.queue(position(1.1), &sound(1.0));
        assert_eq!(audible_span(&room), (1.0, 3.0));
        assert_eq!(room.reply_position(position(1.5)), Some(position(0.5)));
        room.drop_queue(position(1.5));
        assert_eq!(audible_span(&room), (1.0, 1.5));
    }

    #[test]
    fn only_a_dry_queue_inside_a_reply_is_a_gap() {
        let mut room = Room::new(Options::default());
        room.queue(position(1.0), &sound(1.0));
        room.queue(position(2.01), &sound(0.99));
        room.queue(position(3.25), &sound(1.0));
        room.begin_reply();
        room.queue(position(9.0), &sound(1.0));
        assert_eq!(room.gaps, [Gap { at: 3.0, length: 0.25 }]);
    }

    #[test]
    fn a_slow_loudspeaker_starts_late() {
        let mut room = Room::new(Options { loudspeaker_delay: 1.5, ..Options::default() });
        room.queue(position(1.0), &sound(1.0));
        room.queue(position(2.0), &sound(1.0));
        assert_eq!(audible_span(&room), (2.5, 4.5));
        assert_eq!(room.reply_position(position(2.0)), Some(0));
    }

    #[test]
    fn the_microphone_hears_room_tone_speech_and_echo() {
        let echo = Some(Echo { gain: 0.1, delay: 0.25 });
        let mut room = Room::new(Options { echo, ..Options::default() });
        room.say(position(1.0), sound(1.0));
        room.queue(position(2.0), &sound(1.0));
        let mut level = |from, to| level_db(&room.hear(position(from)..position(to))).round();
        let levels = [level(0.0, 1.0), level(1.0, 2.0), level(2.0, 2.25), level(2.25, 3.25)];
        assert_eq!(levels, [-70.0, -6.0, -70.0, -26.0]);
    }
}

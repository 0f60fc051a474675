//! When the microphone is ignored because the loudspeaker is, or just was, playing.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

/// This many false pauses within the window mean that we keep hearing ourselves.
const FALSE_PAUSES: usize = 6;
const WINDOW: Duration = Duration::from_secs(12);
/// Then full duplex is tried again, since volume and rooms change.
const FALLBACK: Duration = Duration::from_secs(120);

#[derive(Default)]
pub struct Fallback {
    false_pauses: VecDeque<Instant>,
    until: Option<Instant>,
}

impl Fallback {
    pub fn false_pause(&mut self, now: Instant) {
        self.false_pauses.retain(|&at| now - at < WINDOW);
        self.false_pauses.push_back(now);
        if self.false_pauses.len() >= FALSE_PAUSES {
            self.false_pauses.clear();
            self.until = Some(now + FALLBACK);
        }
    }

    pub fn is_half_duplex(&self, now: Instant) -> bool {
        self.until.is_some_and(|until| now < until)
    }
}

#[test]
fn only_frequent_false_pauses_cause_half_duplex_and_it_wears_off() {
    for (seconds_apart, expected) in [(1, true), (5, false)] {
        let (mut fallback, mut now) = (Fallback::default(), super::tests::epoch());
        for _ in 0..FALSE_PAUSES {
            now += Duration::from_secs(seconds_apart);
            fallback.false_pause(now);
        }
        assert_eq!(fallback.is_half_duplex(now), expected);
        assert!(!fallback.is_half_duplex(now + FALLBACK));
    }
}

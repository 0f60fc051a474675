//! The time after a reply, or after the wake phrase alone, in which no wake phrase is needed.

use std::time::{Duration, Instant};

use antiphon_config::Config;

use crate::profile::Profile;

#[derive(Default)]
pub struct WakeWindow {
    until: Option<Instant>,
}

impl WakeWindow {
    pub fn open(&mut self, config: &Config, at_least: Duration, now: Instant) {
        let follow_up = Duration::from_secs(config.wake.follow_up_s.into());
        self.until = Some(now + follow_up.max(at_least));
    }

    pub fn close(&mut self) {
        self.until = None;
    }

    pub fn awaits_wake_phrase(&self, profile: Profile, now: Instant) -> bool {
        self.deadline(now).is_none() && profile.wake_phrase().is_some()
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        self.until.filter(|&until| now < until)
    }
}

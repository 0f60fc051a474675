//! How often, and how soon, a failed call to ASR, the model or TTS is made again.

use std::time::{Duration, Instant};

const MOST: u32 = 3;
const RETRY_AFTER: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Attempts {
    failed: u32,
}

impl Attempts {
    /// Counts a failure, and returns when to try again, if at all.
    pub fn fail(&mut self, retryable: bool, now: Instant) -> Option<Instant> {
        self.failed = if retryable { self.failed + 1 } else { MOST };
        (self.failed < MOST).then(|| now + RETRY_AFTER * (self.failed - 1))
    }

    /// Counts an attempt that was stopped through no fault of its own.
    pub fn abandon(&mut self) {
        self.failed += 1;
    }

    /// The number of the next attempt, from 0.
    pub fn number(&self) -> u32 {
        self.failed
    }
}

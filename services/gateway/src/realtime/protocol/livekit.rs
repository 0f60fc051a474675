//! LiveKit cancels without naming a response, two or three times, when it hears of an interruption.
//! After a short one the answer has begun by the time that those arrive, and they would end it.

use std::time::{Duration, Instant};

const CANCELS_ARRIVE_WITHIN: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct LiveKit {
    interrupted: Option<(String, Instant)>,
}

impl LiveKit {
    pub fn interrupted(&mut self, response_id: String, now: Instant) {
        self.interrupted = Some((response_id, now));
    }

    /// It has asked for another response.
    pub fn moved_on(&mut self) {
        self.interrupted = None;
    }

    /// The id of the response that has just been interrupted, if one has.
    pub fn meant_by_cancel(&self, now: Instant) -> Option<String> {
        let (id, at) = self.interrupted.as_ref()?;
        (now < *at + CANCELS_ARRIVE_WITHIN).then(|| id.clone())
    }
}

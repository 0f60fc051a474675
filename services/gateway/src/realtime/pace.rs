//! How fast one socket is read. A client over a rate is made to wait, and loses nothing.

use std::time::Duration;

use tokio::time::Instant;

/// A steady rate, and how much may come at once.
struct Allowance {
    per_second: u32,
    burst: u32,
    /// When all that has been spent will have been earned.
    repaid_at: Instant,
}

impl Allowance {
    /// Returns how long the client must now wait.
    fn spend(&mut self, amount: usize, now: Instant) -> Duration {
        let time = |amount: u64| Duration::from_secs(amount) / self.per_second;
        self.repaid_at = self.repaid_at.max(now) + time(amount as u64);
        (self.repaid_at - now).saturating_sub(time(self.burst.into()))
    }
}

pub struct Pace {
    events: Allowance,
    bytes: Allowance,
    /// Events that change the conversation, and so cost a write or a model's time.
    requests: Allowance,
}

impl Pace {
    pub fn new(now: Instant) -> Self {
        let allow = |per_second, burst| Allowance { per_second, burst, repaid_at: now };
        Self {
            events: allow(500, 2000),
            // Eight times real time, after a first eight minutes of audio.
            bytes: allow(512 << 10, 32 << 20),
            requests: allow(20, 200),
        }
    }

    /// Notes one event, and returns the time before which no other should be read, if any.
    pub fn after(&mut self, bytes: usize, requests: usize, now: Instant) -> Option<Instant> {
        let wait = self.events.spend(1, now).max(self.bytes.spend(bytes, now));
        let wait = wait.max(self.requests.spend(requests, now));
        (!wait.is_zero()).then(|| now + wait)
    }
}

#[test]
fn a_flood_is_slowed_to_the_rate_and_a_microphone_never_waits() {
    let start = Instant::now();
    for (bytes, requests, count, seconds) in
        [(20, 0, 7000, 10), (1 << 20, 0, 37, 10), (20, 1, 400, 10)]
    {
        let mut pace = Pace::new(start);
        let end = (0..count).fold(start, |now, _| pace.after(bytes, requests, now).unwrap_or(now));
        assert_eq!((end - start).as_secs(), seconds);
    }
    let mut pace = Pace::new(start);
    let moments = (0..360_000).map(|tick| start + Duration::from_millis(10) * tick);
    assert_eq!(moments.filter_map(|now| pace.after(1400, 0, now)).count(), 0);
}

//! How fast one socket is read. A client over a rate is made to wait, and loses nothing.

use std::{num::NonZeroU32, time::Duration};

use governor::{
    Quota, RateLimiter,
    clock::{Clock, DefaultClock},
    middleware::NoOpMiddleware,
    state::{InMemoryState, NotKeyed},
};

pub struct Throttle<C: Clock = DefaultClock> {
    events: Limit<C>,
    bytes: Limit<C>,
    /// Events that change the conversation, and so cost a write or a model's time.
    changes: Limit<C>,
}

impl<C: Clock + Clone> Throttle<C> {
    pub fn new(clock: C) -> Self {
        Self {
            events: Limit::new(500, 2000, clock.clone()),
            // Eight times real time, after a first eight minutes of audio.
            bytes: Limit::new(512 << 10, 32 << 20, clock.clone()),
            changes: Limit::new(20, 200, clock),
        }
    }

    /// Notes one event, which has been read already.
    pub fn charge(&mut self, bytes: usize, changes: usize) {
        self.events.owed += 1;
        self.bytes.owed += bytes;
        self.changes.owed += changes;
    }

    /// How long until it is worth asking again. None when the next event may be read.
    pub fn wait(&mut self) -> Option<Duration> {
        self.events.settle().max(self.bytes.settle()).max(self.changes.settle())
    }
}

struct Limit<C: Clock> {
    limiter: RateLimiter<NotKeyed, InMemoryState, C, NoOpMiddleware<C::Instant>>,
    burst: u32,
    /// What has been used, and the limiter has yet to allow.
    owed: usize,
}

impl<C: Clock> Limit<C> {
    fn new(per_second: u64, burst: u32, clock: C) -> Self {
        // Rounded up, so that the rate is never passed.
        let period = Duration::from_nanos(1_000_000_000u64.div_ceil(per_second));
        let quota = Quota::with_period(period).expect("a period is not zero");
        let quota = quota.allow_burst(burst.try_into().expect("a burst is not zero"));
        Self { limiter: RateLimiter::direct_with_clock(quota, clock), burst, owed: 0 }
    }

    fn settle(&mut self) -> Option<Duration> {
        // The limiter takes no more than a burst at once.
        while let Some(amount) = NonZeroU32::new(self.owed.min(self.burst as usize) as u32) {
            if let Ok(Err(refusal)) = self.limiter.check_n(amount) {
                return Some(refusal.wait_time_from(self.limiter.clock().now()));
            }
            self.owed -= amount.get() as usize;
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use governor::clock::FakeRelativeClock;

    use super::*;

    #[test]
    fn a_flood_is_slowed_to_the_rate() {
        for (bytes, changes, count) in [(20, 0, 7000), (1 << 20, 0, 37), (20, 1, 400)] {
            let clock = FakeRelativeClock::default();
            let mut throttle = Throttle::new(clock.clone());
            for _ in 0..count {
                throttle.charge(bytes, changes);
                while let Some(wait) = throttle.wait() {
                    clock.advance(wait);
                }
            }
            assert_eq!(Duration::from(clock.now()).as_secs(), 10);
        }
    }

    #[test]
    fn a_microphone_never_waits() {
        let clock = FakeRelativeClock::default();
        let mut throttle = Throttle::new(clock.clone());
        for _ in 0..360_000 {
            throttle.charge(1400, 0);
            assert_eq!(throttle.wait(), None);
            clock.advance(Duration::from_millis(10));
        }
    }
}

//! Limits on how often something may happen. They read no clock.

use std::{
    collections::HashMap,
    net::IpAddr,
    time::{Duration, Instant},
};

const MAX_PEERS: usize = 4096;

/// One for each `every`, and `burst` at once after a rest.
#[derive(Clone)]
pub struct Rate {
    every: Duration,
    burst: u32,
    /// When all that has happened will have been paid for.
    rested_at: Option<Instant>,
}

impl Rate {
    pub const fn new(every: Duration, burst: u32) -> Self {
        Self { every, burst, rested_at: None }
    }

    pub fn allows(&mut self, now: Instant) -> bool {
        let rested_at = self.rested_at.unwrap_or(now).max(now) + self.every;
        let allowed = rested_at <= now + self.every * self.burst;
        if allowed {
            self.rested_at = Some(rested_at);
        }
        allowed
    }
}

/// The same rate for each address.
pub struct Rates {
    fresh: Rate,
    peers: HashMap<IpAddr, Rate>,
}

impl Rates {
    pub fn new(fresh: Rate) -> Self {
        Self { fresh, peers: HashMap::new() }
    }

    pub fn allows(&mut self, peer: IpAddr, now: Instant) -> bool {
        if self.peers.len() >= MAX_PEERS && !self.peers.contains_key(&peer) {
            self.peers.retain(|_, rate| rate.rested_at > Some(now));
            if self.peers.len() >= MAX_PEERS {
                return false;
            }
        }
        self.peers.entry(peer).or_insert_with(|| self.fresh.clone()).allows(now)
    }
}

#[test]
fn each_peer_has_its_own_burst_and_refusals_cost_nothing() {
    let (start, second) = (Instant::now(), Duration::from_secs(1));
    let mut rates = Rates::new(Rate::new(second, 3));
    let mut passed = |peer: u32, at: u32| {
        (0..50).filter(|_| rates.allows(peer.to_be_bytes().into(), start + second * at)).count()
    };
    assert_eq!([passed(0, 0), passed(1, 0), passed(0, 2), passed(0, 99)], [3, 3, 2, 3]);
    let crowd = (0..5000).filter(|&peer| passed(peer, 200) > 0).count();
    assert_eq!((crowd, passed(5000, 203)), (MAX_PEERS, 3));
}

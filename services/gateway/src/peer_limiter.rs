//! The same rate for each address, in bounded memory.

use std::{collections::HashMap, net::IpAddr, sync::Arc};

use governor::{
    Quota, RateLimiter,
    clock::{Clock, DefaultClock, Reference},
    middleware::NoOpMiddleware,
    nanos::Nanos,
    state::StateStore,
};
use parking_lot::Mutex;

const MAX_PEERS: usize = 4096;

pub struct PeerLimiter<C: Clock = DefaultClock> {
    limiter: RateLimiter<IpAddr, Peers, C, NoOpMiddleware<C::Instant>>,
    peers: Peers,
    started: C::Instant,
}

/// When each will have its whole burst again, counted from the start. governor's own map cannot
/// be asked whom it holds, so a crowd that filled it would shut out known peers too.
#[derive(Clone, Default)]
struct Peers(Arc<Mutex<HashMap<IpAddr, Nanos>>>);

impl PeerLimiter {
    pub fn new(quota: Quota) -> Self {
        Self::with_clock(quota, DefaultClock::default())
    }
}

impl<C: Clock> PeerLimiter<C> {
    fn with_clock(quota: Quota, clock: C) -> Self {
        let peers = Peers::default();
        let started = clock.now();
        Self { limiter: RateLimiter::new(quota, peers.clone(), clock), peers, started }
    }

    pub fn allows(&self, peer: IpAddr) -> bool {
        self.has_room_for(peer) && self.limiter.check_key(&peer).is_ok()
    }

    fn has_room_for(&self, peer: IpAddr) -> bool {
        let mut peers = self.peers.0.lock();
        if peers.len() < MAX_PEERS || peers.contains_key(&peer) {
            return true;
        }
        let now = self.limiter.clock().now().duration_since(self.started);
        peers.retain(|_, rested_at| *rested_at > now);
        peers.len() < MAX_PEERS
    }
}

impl StateStore for Peers {
    type Key = IpAddr;

    fn measure_and_replace<T, F, E>(&self, peer: &IpAddr, decide: F) -> Result<T, E>
    where
        F: Fn(Option<Nanos>) -> Result<(T, Nanos), E>,
    {
        let mut peers = self.0.lock();
        let (outcome, rested_at) = decide(peers.get(peer).copied())?;
        peers.insert(*peer, rested_at);
        Ok(outcome)
    }
}

#[test]
fn each_peer_has_its_own_burst_and_refusals_cost_nothing() {
    let clock = governor::clock::FakeRelativeClock::default();
    let quota = Quota::per_second(1.try_into().unwrap()).allow_burst(3.try_into().unwrap());
    let limiter = PeerLimiter::with_clock(quota, clock.clone());
    let passed = |peer: u32, after_seconds: u64| {
        clock.advance(std::time::Duration::from_secs(after_seconds));
        (0..50).filter(|_| limiter.allows(peer.to_be_bytes().into())).count()
    };
    assert_eq!([passed(0, 0), passed(1, 0), passed(0, 2), passed(0, 97)], [3, 3, 2, 3]);
    clock.advance(std::time::Duration::from_secs(100));
    assert_eq!((0..5000).filter(|&peer| passed(peer, 0) > 0).count(), MAX_PEERS);
    assert_eq!([passed(7, 1), passed(5000, 0), passed(5000, 2)], [1, 0, 3]);
}

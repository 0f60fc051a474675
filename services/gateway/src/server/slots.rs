//! Room for TCP connections. When it runs out, an idle connection of whoever has the most gives
//! way, so that opening connections and saying nothing keeps nobody out.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{
        Arc, Weak,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use antiphon_telemetry::meter;
use tokio_util::sync::CancellationToken;

pub struct Slots {
    most: usize,
    most_of_peer: usize,
    /// Oldest first.
    open: Vec<Weak<Slot>>,
}

/// One connection's place, for as long as this exists.
pub struct Slot {
    pub peer: IpAddr,
    pub evicted: CancellationToken,
    admitted: AtomicUsize,
}

/// Keeps a connection from eviction while it carries a request or a socket that was let in.
pub struct InUse(Arc<Slot>);

impl Slots {
    pub fn new(most: usize, most_of_peer: usize) -> Self {
        Self { most, most_of_peer, open: Vec::new() }
    }

    pub fn take(&mut self, peer: IpAddr) -> Option<Arc<Slot>> {
        let mut open: Vec<_> = self.open.iter().filter_map(Weak::upgrade).collect();
        open.retain(|slot| !slot.evicted.is_cancelled());
        // A reverse proxy speaks for everyone.
        let crowded = !peer.is_loopback()
            && open.iter().filter(|slot| slot.peer == peer).count() >= self.most_of_peer;
        if crowded || open.len() >= self.most {
            let idle = |slot: &&Arc<Slot>| {
                slot.admitted.load(Relaxed) == 0 && (!crowded || slot.peer == peer)
            };
            let mut counts = HashMap::<_, usize>::new();
            for slot in open.iter().filter(idle) {
                *counts.entry(slot.peer).or_default() += 1;
            }
            open.iter().filter(idle).rev().max_by_key(|slot| counts[&slot.peer])?.evicted.cancel();
            meter::count("connections_evicted");
        }
        let slot = Arc::new(Slot { peer, evicted: CancellationToken::new(), admitted: 0.into() });
        self.open = open.iter().chain([&slot]).map(Arc::downgrade).collect();
        Some(slot)
    }
}

impl InUse {
    pub fn new(slot: Arc<Slot>) -> Self {
        slot.admitted.fetch_add(1, Relaxed);
        Self(slot)
    }
}

impl Drop for InUse {
    fn drop(&mut self) {
        self.0.admitted.fetch_sub(1, Relaxed);
    }
}

#[test]
fn a_crowd_of_idle_connections_pushes_out_only_its_own() {
    let mut slots = Slots::new(5, 3);
    let mut take = |peer| slots.take([10, 0, 0, peer].into());
    let evicted = |slots: &[Arc<Slot>]| -> Vec<_> {
        slots.iter().map(|slot| slot.evicted.is_cancelled()).collect()
    };
    let quiet = [take(1).unwrap()];
    let _talking = InUse::new(take(2).unwrap());
    let crowd = [2; 4].map(|peer| take(peer).unwrap());
    assert_eq!(evicted(&crowd), [true, true, false, false]);
    let late = [3, 4].map(|peer| take(peer).unwrap());
    assert_eq!((evicted(&crowd), evicted(&quiet)), (vec![true, true, true, false], vec![false]));

    let busy = [&quiet[0], &crowd[3], &late[0], &late[1]].map(|slot| InUse::new(slot.clone()));
    assert!(take(5).is_none());
    drop(busy);
    assert!(take(5).is_some());
}

//! Who is running, learnt from announcements alone.

use std::{
    cmp::Reverse,
    collections::HashMap,
    fmt,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use antiphon_proto::{PROTOCOL_VERSION, Replica};
use antiphon_telemetry::TRACEPARENT;
use futures::StreamExt;
use tokio::time::Instant;
use tonic::{
    Request, Status,
    transport::{Channel, Endpoint},
};

use crate::{Bus, subject};

const FORGET_AFTER: Duration = Duration::from_secs(3);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(1);
const KEEPALIVE_INTERVAL: Duration = Duration::from_secs(1);
const KEEPALIVE_TIMEOUT: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Service {
    Capture,
    Asr,
    Llm,
    Tts,
    Orchestrator,
    Gateway,
}

impl Service {
    pub const ALL: [Self; 6] =
        [Self::Capture, Self::Asr, Self::Llm, Self::Tts, Self::Orchestrator, Self::Gateway];

    pub fn name(self) -> &'static str {
        match self {
            Self::Capture => "capture",
            Self::Asr => "asr",
            Self::Llm => "llm",
            Self::Tts => "tts",
            Self::Orchestrator => "orchestrator",
            Self::Gateway => "gateway",
        }
    }
}

impl fmt::Display for Service {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

/// A replica, and a connection to it.
#[derive(Clone)]
pub struct Peer {
    pub replica: Replica,
    pub channel: Channel,
}

struct Known {
    peer: Peer,
    heard_at: Instant,
    /// A call to it has failed since then.
    suspect: bool,
    /// Calls sent to it since then, so that a burst is spread.
    picks: u32,
}

#[derive(Clone, Default)]
pub struct Directory {
    known: Arc<Mutex<HashMap<String, Known>>>,
    bus_is_down: Arc<AtomicBool>,
}

impl Directory {
    /// Follows announcements for as long as the process runs.
    pub async fn watch(bus: &Bus) -> anyhow::Result<Self> {
        let mut announcements = bus.subscribe::<Replica>(&subject::replica("*")).await?;
        bus.publish(subject::ROLLCALL, &(), "").await;
        let directory = Self::default();
        let (bus, follower) = (bus.clone(), directory.clone());
        tokio::spawn(async move {
            let mut sweep = tokio::time::interval(FORGET_AFTER / 6);
            loop {
                tokio::select! {
                    biased;
                    Some(received) = announcements.next() => follower.record(received.message),
                    _ = sweep.tick() => follower.sweep(bus.is_connected()),
                }
            }
        });
        Ok(directory)
    }

    pub fn replicas(&self) -> Vec<Replica> {
        let mut replicas: Vec<_> = self.known().values().map(|k| k.peer.replica.clone()).collect();
        replicas.sort_by(|a, b| (&a.service, &a.address).cmp(&(&b.service, &b.address)));
        replicas
    }

    /// The services that have no ready replica.
    pub fn missing(&self) -> Vec<Service> {
        Service::ALL.into_iter().filter(|&service| self.prefer(service, None).is_none()).collect()
    }

    pub fn bus_is_up(&self) -> bool {
        !self.bus_is_down.load(Ordering::Relaxed)
    }

    /// A ready replica: `sticky` if it is still as good as any, else by priority, then load.
    pub fn prefer(&self, service: Service, sticky: Option<&str>) -> Option<Replica> {
        best(&mut self.known(), service, sticky).map(|known| known.peer.replica.clone())
    }

    /// The preferred replica, for a call that is about to be made.
    pub fn pick(&self, service: Service, sticky: Option<&str>) -> Result<Peer, Status> {
        let mut known = self.known();
        let best = best(&mut known, service, sticky).ok_or_else(|| {
            Status::unavailable(format!(
                "no {service} service is ready; `antiphon status` shows what is running"
            ))
        })?;
        best.picks += 1;
        Ok(best.peer.clone())
    }

    pub fn at(&self, address: &str) -> Result<Peer, Status> {
        let known = self.known();
        let found = known.values().find(|known| known.peer.replica.address == address);
        found
            .map(|known| known.peer.clone())
            .ok_or_else(|| Status::unavailable(format!("the service at {address} has gone")))
    }

    /// Puts a replica last until it next announces itself.
    pub fn suspect(&self, replica_id: &str) {
        if let Some(known) = self.known().get_mut(replica_id) {
            known.suspect = true;
        }
    }

    fn record(&self, replica: Replica) {
        let mut known = self.known();
        let earlier = known.remove(&replica.id);
        // A replica that restarts at the same address replaces its earlier self.
        known.retain(|_, other| other.peer.replica.address != replica.address);
        if replica.leaving || replica.protocol != PROTOCOL_VERSION {
            return;
        }
        let channel = earlier.map(|known| known.peer.channel).or_else(|| dial(&replica.address));
        if let Some(channel) = channel {
            let (id, peer) = (replica.id.clone(), Peer { replica, channel });
            known.insert(id, Known { peer, heard_at: Instant::now(), suspect: false, picks: 0 });
        }
    }

    fn sweep(&self, bus_is_up: bool) {
        self.bus_is_down.store(!bus_is_up, Ordering::Relaxed);
        let mut known = self.known();
        if bus_is_up {
            known.retain(|_, known| known.heard_at.elapsed() < FORGET_AFTER);
        } else {
            // Their silence is the bus's fault, not theirs.
            known.values_mut().for_each(|known| known.heard_at = Instant::now());
        }
    }

    fn known(&self) -> MutexGuard<'_, HashMap<String, Known>> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn best<'a>(
    known: &'a mut HashMap<String, Known>,
    service: Service,
    sticky: Option<&str>,
) -> Option<&'a mut Known> {
    known
        .values_mut()
        .filter(|known| known.peer.replica.service == service.name() && known.peer.replica.ready)
        .min_by_key(|Known { peer: Peer { replica, .. }, suspect, picks, .. }| {
            let other = sticky != Some(&replica.id);
            (*suspect, Reverse(replica.priority), other, replica.load + *picks)
        })
}

fn dial(address: &str) -> Option<Channel> {
    let endpoint = Endpoint::from_shared(format!("http://{address}"))
        .ok()?
        .tcp_nodelay(true)
        .connect_timeout(CONNECT_TIMEOUT)
        .http2_keep_alive_interval(KEEPALIVE_INTERVAL)
        .keep_alive_timeout(KEEPALIVE_TIMEOUT)
        // One connection carries every client's stream, so a stalled few must not fill its window.
        .initial_connection_window_size(1 << 30)
        .initial_stream_window_size(1 << 18);
    Some(endpoint.connect_lazy())
}

/// A gRPC request that belongs to a trace.
pub fn traced<M>(message: M, traceparent: &str) -> Request<M> {
    let mut request = Request::new(message);
    if let Ok(value) = traceparent.parse() {
        request.metadata_mut().insert(TRACEPARENT, value);
    }
    request
}

#[cfg(test)]
mod tests {
    use super::*;

    fn directory(replicas: &[(&str, i32, u32)]) -> Directory {
        let directory = Directory::default();
        for &(id, priority, load) in replicas {
            directory.record(Replica {
                id: id.into(),
                service: "asr".into(),
                address: format!("{id}.invalid:1"),
                protocol: PROTOCOL_VERSION,
                ready: true,
                priority,
                load,
                ..Replica::default()
            });
        }
        directory
    }

    fn pick(directory: &Directory, sticky: Option<&str>) -> String {
        directory.pick(Service::Asr, sticky).unwrap().replica.id
    }

    #[tokio::test]
    async fn priority_comes_before_habit_and_habit_before_load() {
        let directory = directory(&[("idle", 0, 0), ("busy", 0, 9), ("gpu", 1, 20)]);
        assert_eq!(pick(&directory, Some("busy")), "gpu");
        directory.suspect("gpu");
        assert_eq!(pick(&directory, Some("busy")), "busy");
        assert_eq!(pick(&directory, None), "idle");
        assert!(directory.pick(Service::Tts, None).is_err());
    }

    #[tokio::test]
    async fn silent_replicas_are_forgotten_unless_the_bus_is_down() {
        for (bus_is_up, left) in [(true, 0), (false, 1)] {
            let directory = directory(&[("one", 0, 0)]);
            directory.known().get_mut("one").unwrap().heard_at -= FORGET_AFTER;
            directory.sweep(bus_is_up);
            assert_eq!(directory.replicas().len(), left);
        }
    }
}

//! Who is running, learnt from announcements alone.

use std::{
    cmp::Reverse,
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use antiphon_proto::{PROTOCOL_VERSION, Replica};
use antiphon_telemetry::TRACEPARENT;
use futures::StreamExt;
use parking_lot::Mutex;
use tokio::time::Instant;
use tonic::{Request, Status};

use crate::{Bus, Channel, Service, Trust, subject};

const FORGET_AFTER: Duration = Duration::from_secs(3);
/// A replica that has missed an announcement is already the last choice.
const OVERDUE_AFTER: Duration = Duration::from_millis(1500);
/// And so is one whose call has failed, for this long.
const SUSPECT_FOR: Duration = Duration::from_secs(10);
/// A process hears its own announcements too, so a bus that brings none for this long is frozen.
const BUS_SILENCE: Duration = Duration::from_secs(2);
/// The silence that ends a connection. An engine's call is cheap to make again elsewhere; a
/// device's streams are not.
const ENGINE_SILENCE: Duration = Duration::from_millis(1400);
const OTHER_SILENCE: Duration = Duration::from_secs(4);

/// A replica, and a connection to it.
#[derive(Clone)]
pub struct Peer {
    pub replica: Replica,
    pub channel: Channel,
}

struct Known {
    peer: Peer,
    heard_at: Instant,
    failed_at: Option<Instant>,
    /// Calls sent to it since it was heard, so that a burst is spread.
    picks: u32,
    /// Equals take turns.
    picked_at: Option<Instant>,
}

impl Known {
    fn is_doubtful(&self) -> bool {
        self.heard_at.elapsed() > OVERDUE_AFTER
            || self.failed_at.is_some_and(|at| at.elapsed() < SUSPECT_FOR)
    }

    fn serves(&self, service: Service) -> bool {
        self.peer.replica.service == service.name() && self.peer.replica.ready
    }
}

#[derive(Clone, Default)]
pub struct Directory {
    known: Arc<Mutex<HashMap<String, Known>>>,
    bus_is_down: Arc<AtomicBool>,
    trust: Trust,
}

impl Directory {
    /// Follows announcements for as long as the process runs.
    pub async fn watch(bus: &Bus) -> anyhow::Result<Self> {
        let mut announcements = bus.subscribe::<Replica>(&subject::replica("*")).await?;
        bus.publish(subject::ROLLCALL, &(), "").await;
        let directory = Self { trust: bus.trust().clone(), ..Self::default() };
        let (bus, follower) = (bus.clone(), directory.clone());
        tokio::spawn(async move {
            let mut sweep = tokio::time::interval(FORGET_AFTER / 6);
            let mut heard_at = Instant::now();
            loop {
                tokio::select! {
                    biased;
                    Some(received) = announcements.next() => {
                        heard_at = Instant::now();
                        follower.bus_is_down.store(false, Ordering::Relaxed);
                        follower.record(received.message);
                    }
                    _ = sweep.tick() => {
                        follower.sweep(bus.is_connected() && heard_at.elapsed() < BUS_SILENCE);
                    }
                }
            }
        });
        Ok(directory)
    }

    pub fn replicas(&self) -> Vec<Replica> {
        let mut replicas: Vec<_> =
            self.known.lock().values().map(|k| k.peer.replica.clone()).collect();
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
        best(&mut self.known.lock(), service, sticky, "").map(|known| known.peer.replica.clone())
    }

    /// To the preferred replica, for a call that is no load on it.
    pub fn channel(&self, service: Service) -> Result<Channel, Status> {
        let replica = self.prefer(service, None).ok_or_else(|| service.unavailable())?;
        Ok(self.at(&replica.address)?.channel)
    }

    /// The preferred replica, for a call that is about to be made.
    pub fn pick(&self, service: Service, sticky: Option<&str>) -> Result<Peer, Status> {
        self.pick_for(service, sticky, "")
    }

    /// The same, among those that know `language` if any does.
    pub fn pick_for(
        &self,
        service: Service,
        sticky: Option<&str>,
        language: &str,
    ) -> Result<Peer, Status> {
        let mut known = self.known.lock();
        let best =
            best(&mut known, service, sticky, language).ok_or_else(|| service.unavailable())?;
        best.picks += 1;
        best.picked_at = Some(Instant::now());
        Ok(best.peer.clone())
    }

    /// Whether a sound replica could take over from this one.
    pub fn has_spare(&self, service: Service, replica_id: &str) -> bool {
        (self.known.lock().iter())
            .any(|(id, k)| id != replica_id && k.serves(service) && !k.is_doubtful())
    }

    /// Completes when a replica has left or been forgotten.
    pub async fn loses(&self, replica_id: &str) {
        loop {
            tokio::time::sleep(FORGET_AFTER / 12).await;
            if !self.known.lock().contains_key(replica_id) {
                return;
            }
        }
    }

    pub fn at(&self, address: &str) -> Result<Peer, Status> {
        let known = self.known.lock();
        let found = known.values().find(|known| known.peer.replica.address == address);
        found
            .map(|known| known.peer.clone())
            .ok_or_else(|| Status::unavailable(format!("the service at {address} has gone")))
    }

    /// Puts a replica last for a while.
    pub fn suspect(&self, replica_id: &str) {
        if let Some(known) = self.known.lock().get_mut(replica_id) {
            known.failed_at = Some(Instant::now());
        }
    }

    fn record(&self, replica: Replica) {
        let mut known = self.known.lock();
        let earlier =
            known.remove(&replica.id).filter(|known| known.peer.replica.address == replica.address);
        // A replica that restarts at the same address replaces its earlier self.
        known.retain(|_, other| other.peer.replica.address != replica.address);
        if replica.leaving || replica.protocol != PROTOCOL_VERSION {
            return;
        }
        let (failed_at, picked_at) =
            earlier.as_ref().map_or((None, None), |known| (known.failed_at, known.picked_at));
        let is_engine = matches!(&*replica.service, "asr" | "llm" | "tts");
        let silence = if is_engine { ENGINE_SILENCE } else { OTHER_SILENCE };
        let dial = || self.trust.dial(&replica.address, silence).ok();
        if let Some(channel) = earlier.map(|known| known.peer.channel).or_else(dial) {
            let (id, peer) = (replica.id.clone(), Peer { replica, channel });
            let heard_at = Instant::now();
            known.insert(id, Known { peer, heard_at, failed_at, picks: 0, picked_at });
        }
    }

    fn sweep(&self, bus_is_up: bool) {
        self.bus_is_down.store(!bus_is_up, Ordering::Relaxed);
        let mut known = self.known.lock();
        if bus_is_up {
            known.retain(|_, known| known.heard_at.elapsed() < FORGET_AFTER);
        } else {
            // Their silence is the bus's fault, not theirs.
            known.values_mut().for_each(|known| known.heard_at = Instant::now());
        }
    }
}

fn best<'a>(
    known: &'a mut HashMap<String, Known>,
    service: Service,
    sticky: Option<&str>,
    language: &str,
) -> Option<&'a mut Known> {
    let code = language.trim().split(['-', '_']).next().unwrap_or_default().to_lowercase();
    known.values_mut().filter(|known| known.serves(service)).min_by_key(|known| {
        let replica = &known.peer.replica;
        let languages = replica.capabilities.as_ref().map_or(&[][..], |can| &can.languages);
        let foreign = !code.is_empty() && !languages.is_empty() && !languages.contains(&code);
        let full = replica.capacity > 0 && replica.load >= replica.capacity;
        let (priority, other) = (Reverse(replica.priority), sticky != Some(&replica.id));
        let load = replica.load.saturating_add(known.picks);
        (foreign, known.is_doubtful(), full, priority, other, load, known.picked_at)
    })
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

    #[tokio::test(start_paused = true)]
    async fn priority_comes_before_habit_and_habit_before_load() {
        let directory = directory(&[("idle", 0, 0), ("busy", 0, 9), ("gpu", 1, 20)]);
        assert_eq!(pick(&directory, Some("busy")), "gpu");
        directory.suspect("gpu");
        assert_eq!(pick(&directory, Some("busy")), "busy");
        assert_eq!(pick(&directory, None), "idle");
        assert!(directory.pick(Service::Tts, None).is_err());
    }

    #[tokio::test(start_paused = true)]
    async fn equals_take_turns_and_a_silent_one_is_passed_over() {
        let directory = directory(&[("one", 0, 0), ("two", 0, 0)]);
        let first = pick(&directory, None);
        directory.replicas().into_iter().for_each(|replica| directory.record(replica));
        assert_ne!(pick(&directory, None), first);
        assert!(directory.has_spare(Service::Asr, "one"));
        directory.known.lock().get_mut("two").unwrap().heard_at -= OVERDUE_AFTER * 2;
        assert!(!directory.has_spare(Service::Asr, "one"));
        assert_eq!(pick(&directory, Some("two")), "one");
    }

    #[tokio::test(start_paused = true)]
    async fn knowing_the_language_comes_before_priority() {
        let directory = directory(&[("any", 0, 0), ("english", 1, 0)]);
        let can =
            antiphon_proto::Capabilities { languages: vec!["en".into()], ..Default::default() };
        directory.known.lock().get_mut("english").unwrap().peer.replica.capabilities = Some(can);
        for (language, chosen) in [("", "english"), ("EN-gb", "english"), ("fr", "any")] {
            assert_eq!(
                directory.pick_for(Service::Asr, None, language).unwrap().replica.id,
                chosen
            );
        }
    }

    #[tokio::test(start_paused = true)]
    async fn silent_replicas_are_forgotten_unless_the_bus_is_down() {
        for (bus_is_up, left) in [(true, 0), (false, 1)] {
            let directory = directory(&[("one", 0, 0)]);
            directory.known.lock().get_mut("one").unwrap().heard_at -= FORGET_AFTER;
            directory.sweep(bus_is_up);
            assert_eq!(directory.replicas().len(), left);
        }
    }
}

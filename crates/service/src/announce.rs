//! Telling the bus, every second, what this replica is and how it is doing.

use std::{fs, time::Duration};

use antiphon_bus::{Bus, subject};
use antiphon_proto::{Capabilities, Replica};
use antiphon_telemetry::meter;
use futures::StreamExt;
use tokio::sync::watch;

use crate::Guard;

const EVERY: Duration = Duration::from_secs(1);

pub struct Standing {
    pub replica: Replica,
    pub guard: Option<Guard>,
}

/// Goes on until `standing`'s sender is dropped.
pub async fn start(bus: Bus, mut standing: watch::Receiver<Standing>) -> anyhow::Result<()> {
    let mut rollcalls = bus.subscribe::<()>(subject::ROLLCALL).await?;
    tokio::spawn(async move {
        loop {
            let replica = standing.borrow_and_update().report();
            bus.publish(&subject::replica(&replica.service), &replica, "").await;
            tokio::select! {
                changed = standing.changed() => if changed.is_err() { return },
                Some(_) = rollcalls.next() => {}
                () = tokio::time::sleep(EVERY) => {}
            }
        }
    });
    Ok(())
}

pub async fn follow(mut changes: watch::Receiver<Capabilities>, standing: watch::Sender<Standing>) {
    changes.mark_changed();
    while changes.changed().await.is_ok() {
        let can = changes.borrow_and_update().clone();
        standing.send_modify(|standing| standing.replica.capabilities = Some(can));
    }
}

/// A host that has reconnected may have been given another address.
pub async fn roam(bus: Bus, url: String, port: u16, standing: watch::Sender<Standing>) {
    let mut followed = bus.connections_made();
    loop {
        tokio::time::sleep(EVERY / 2).await;
        let made = bus.connections_made();
        if made != followed
            && let Ok(own) = antiphon_bus::own_address_towards(&url).await
        {
            let address = std::net::SocketAddr::new(own, port).to_string();
            standing.send_modify(|standing| standing.replica.address = address);
            followed = made;
        }
    }
}

impl Standing {
    pub fn load(&self) -> usize {
        self.guard.as_ref().map_or(0, Guard::load)
    }

    fn report(&self) -> Replica {
        measure_process();
        Replica {
            load: self.load() as u32,
            capacity: self.guard.as_ref().map_or(0, Guard::capacity) as u32,
            counts: meter::counts(),
            levels: meter::levels(),
            ..self.replica.clone()
        }
    }
}

/// What a leak would raise.
fn measure_process() {
    meter::level("tasks", tokio::runtime::Handle::current().metrics().num_alive_tasks());
    if let Ok(files) = fs::read_dir("/proc/self/fd") {
        meter::level("open_files", files.count());
    }
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.strip_suffix("kB"));
    if let Some(Ok(kibibytes)) = resident.map(|text| text.trim().parse::<usize>()) {
        meter::level("resident_bytes", kibibytes << 10);
    }
}

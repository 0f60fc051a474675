//! A Wyoming server, so that Home Assistant can use each stage and the conversation.
//!
//! The protocol has no authentication. A caller is known by little but its address, so it joins no
//! conversation but its own, and the orchestrator runs only safe tools for it.

mod callers;
mod conversation;
mod discovery;
mod info;
mod peer;
mod profile;
mod synthesizer;
mod transcriber;
mod writer;

use std::{
    collections::HashSet,
    net::IpAddr,
    sync::Arc,
    time::{Duration, Instant},
};

use antiphon_bus::Bus;
use antiphon_service::follow_overrides;
use antiphon_telemetry::meter;
use tokio::{net::TcpListener, sync::Semaphore, time::sleep};

use self::{
    peer::{Peer, Shared},
    profile::Profiles,
};
use crate::App;

/// Home Assistant opens one for each step of each satellite's turn.
const MAX_CONNECTIONS: usize = 32;
/// Refusals are logged once for an address in this time, and for this many addresses.
const LOG_PERIOD: Duration = Duration::from_secs(60);
const LOGGED_PEERS: usize = 16;

/// Returns when the gateway stops, or at once if Wyoming is off.
pub async fn serve(app: App, bus: Bus) -> anyhow::Result<()> {
    let config = &app.config.wyoming;
    let Some(address) = config.listen else { return Ok(()) };
    let listener = antiphon_service::listen(address, "`wyoming.listen`")?;
    let address = listener.local_addr()?;
    tracing::info!("Wyoming is served at tcp://{address}");
    let announcement = config.announce.then(|| discovery::announce(address)).flatten();
    let shared = Shared::new(Profiles::new(app.config.clone(), follow_overrides(&bus).await?));
    app.stopping.run_until_cancelled(accept(&app, shared, listener)).await;
    if let Some(announcement) = announcement {
        announcement.withdraw().await;
    }
    Ok(())
}

async fn accept(app: &App, shared: Shared, listener: TcpListener) {
    let (slots, shared) = (Arc::new(Semaphore::new(MAX_CONNECTIONS)), Arc::new(shared));
    let mut refusals = Refusals { since: Instant::now(), logged: HashSet::new() };
    loop {
        let Ok((stream, from)) = listener.accept().await else {
            // Out of descriptors, most likely, until a connection ends.
            sleep(Duration::from_millis(50)).await;
            continue;
        };
        let from = from.ip().to_canonical();
        if let Some(fix) = callers::refusal(&app.config.wyoming, from, &stream).await {
            refusals.note(from, &fix);
            continue;
        }
        let Ok(slot) = slots.clone().try_acquire_owned() else {
            refusals.note(from, &format!("{MAX_CONNECTIONS} are open already"));
            continue;
        };
        let peer = Peer::new(app.clone(), Arc::clone(&shared), stream);
        tokio::spawn(async move {
            peer.attend().await;
            drop(slot);
        });
    }
}

struct Refusals {
    since: Instant,
    logged: HashSet<IpAddr>,
}

impl Refusals {
    fn note(&mut self, from: IpAddr, why: &str) {
        meter::count("wyoming_connections_refused");
        if self.since.elapsed() > LOG_PERIOD {
            self.since = Instant::now();
            self.logged.clear();
        }
        if self.logged.len() < LOGGED_PEERS && self.logged.insert(from) {
            tracing::warn!("refused a Wyoming connection from {from}; {why}");
        }
    }
}

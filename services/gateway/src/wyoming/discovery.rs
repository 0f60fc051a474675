//! Zeroconf, by which Home Assistant finds this server.

use std::{net::SocketAddr, time::Duration};

use mdns_sd::{IfKind, ServiceDaemon, ServiceInfo};

use crate::names;

const SERVICE_TYPE: &str = "_wyoming._tcp.local.";
const GOODBYE_WAIT: Duration = Duration::from_secs(1);

pub struct Announcement(ServiceDaemon);

/// None on loopback, which nobody else could reach. A failure leaves the server running.
pub fn announce(address: SocketAddr) -> Option<Announcement> {
    if address.ip().is_loopback() {
        return None;
    }
    let fix = "add it to Home Assistant by its address";
    let warn = |error| tracing::warn!("Wyoming cannot be announced ({error}); {fix}");
    register(address).map_err(warn).ok()
}

fn register(address: SocketAddr) -> mdns_sd::Result<Announcement> {
    let [_, machine, _] = names::hostnames();
    // Not the machine's own `.local` name, which the system's responder defends.
    let name = format!("antiphon-{machine:.40}-{}", address.port());
    let (host, daemon) = (format!("{name}.local."), ServiceDaemon::new()?);
    let (ip, port) = (address.ip(), address.port());
    if ip.is_unspecified() {
        let unserved = if ip.is_ipv4() { IfKind::IPv6 } else { IfKind::LoopbackV6 };
        daemon.disable_interface(vec![IfKind::LoopbackV4, unserved])?;
        // Each network hears the address that this machine has there, even one that it gets later.
        let service = ServiceInfo::new(SERVICE_TYPE, &name, &host, (), port, None)?;
        daemon.register(service.enable_addr_auto())?;
    } else {
        daemon.disable_interface(IfKind::All)?;
        daemon.enable_interface(IfKind::Addr(ip))?;
        daemon.register(ServiceInfo::new(SERVICE_TYPE, &name, &host, ip, port, None)?)?;
    }
    Ok(Announcement(daemon))
}

impl Announcement {
    /// Tells the network that the server has gone.
    pub async fn withdraw(self) {
        if let Ok(stopped) = self.0.shutdown() {
            let _ = tokio::task::spawn_blocking(move || stopped.recv_timeout(GOODBYE_WAIT)).await;
        }
    }
}

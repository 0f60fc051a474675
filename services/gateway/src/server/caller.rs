//! Where a connection comes from: which account on this machine, or another machine.

use std::net::IpAddr;

use antiphon_account::Account;
use tokio::{net::TcpStream, task::spawn_blocking};

/// None for another machine, and whenever the kernel does not say.
pub async fn account(stream: &TcpStream) -> Option<Account> {
    let (local, peer) = (stream.local_addr().ok()?, stream.peer_addr().ok()?);
    let account = spawn_blocking(move || antiphon_account::caller(local, peer)).await.ok()?;
    // After a reset, the same pair of addresses may be somebody else's.
    account.filter(|_| stream.peer_addr().is_ok())
}

pub fn is_this_machine(peer: IpAddr) -> bool {
    peer.is_loopback() || interfaces().any(|link| link.ip() == peer)
}

/// Whether no router lies between us.
pub fn is_neighbour(peer: IpAddr) -> bool {
    interfaces().any(|link| {
        let (if_addrs::IfAddr::V4(if_addrs::Ifv4Addr { prefixlen, .. })
        | if_addrs::IfAddr::V6(if_addrs::Ifv6Addr { prefixlen, .. })) = link.addr;
        ipnet::IpNet::new(link.ip(), prefixlen).is_ok_and(|network| network.contains(&peer))
    })
}

fn interfaces() -> impl Iterator<Item = if_addrs::Interface> {
    if_addrs::get_if_addrs().unwrap_or_default().into_iter()
}

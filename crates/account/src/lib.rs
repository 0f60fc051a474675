//! Which of this machine's accounts is behind a TCP socket. Loopback is open to all of them, so an
//! address proves nothing. Only Linux says; elsewhere every answer is None.

mod diag;
mod table;
#[cfg(test)]
mod tests;

use std::{
    fs,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener},
    sync::LazyLock,
};

/// A user id.
pub type Account = u32;

/// What a user namespace shows for every account that it does not map.
const UNMAPPED: Account = 65534;

/// Takes a socket's own address and its peer's, which is [`nobody`] for a listener.
type Lookup = fn(SocketAddr, SocketAddr) -> Option<Account>;

/// The first way that finds a socket of our own.
static LOOKUP: LazyLock<Option<Lookup>> = LazyLock::new(|| {
    let trial = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).ok()?;
    let at = trial.local_addr().ok().filter(|_| cfg!(target_os = "linux"))?;
    let ways: [Lookup; 2] = [diag::owner, table::owner];
    ways.into_iter().find(|owner| owner(at, nobody(at)) == Some(own()))
});

static EVERY_ACCOUNT_IS_MAPPED: LazyLock<bool> = LazyLock::new(|| {
    let whole = |map: String| map.split_whitespace().eq(["0", "0", "4294967295"]);
    // A kernel without user namespaces has no such file.
    fs::read_to_string("/proc/self/uid_map").map_or(true, whole)
});

pub fn own() -> Account {
    rustix::process::geteuid().as_raw()
}

pub fn kernel_tells() -> bool {
    LOOKUP.is_some()
}

/// Who has connected from `peer` to our `local`. None if that socket is on another machine, or has
/// been closed.
pub fn caller(local: SocketAddr, peer: SocketAddr) -> Option<Account> {
    let account = (*LOOKUP)?(canonical(peer), canonical(local))?;
    (account != UNMAPPED || *EVERY_ACCOUNT_IS_MAPPED).then_some(account)
}

/// Who would answer a connection to a loopback address.
pub fn listener(address: SocketAddr) -> Option<Account> {
    let address = Some(canonical(address)).filter(|address| address.ip().is_loopback())?;
    (*LOOKUP)?(address, nobody(address))
}

/// The address in `HOST:PORT`, if it is a loopback one. `localhost` is 127.0.0.1 alone, since
/// another account may have the same port on ::1.
pub fn loopback(address: &str) -> Option<SocketAddr> {
    let address = match address.strip_prefix("localhost:") {
        Some(port) => (Ipv4Addr::LOCALHOST, port.parse().ok()?).into(),
        None => canonical(address.parse().ok()?),
    };
    address.ip().is_loopback().then_some(address)
}

/// A socket for both families shows an IPv4 address as an IPv6 one.
fn canonical(address: SocketAddr) -> SocketAddr {
    (address.ip().to_canonical(), address.port()).into()
}

/// The peer of a socket that listens at `address`.
fn nobody(address: SocketAddr) -> SocketAddr {
    match address.ip() {
        IpAddr::V4(_) => (Ipv4Addr::UNSPECIFIED, 0).into(),
        IpAddr::V6(_) => (Ipv6Addr::UNSPECIFIED, 0).into(),
    }
}

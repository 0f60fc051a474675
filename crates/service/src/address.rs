//! Where a service listens, and what it tells others to dial.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use anyhow::anyhow;
use tokio::net::{TcpListener, TcpSocket};

#[derive(Clone, Debug)]
pub struct Addresses {
    /// Unset, a free port: on loopback, unless NATS is elsewhere.
    pub listen: Option<SocketAddr>,
    pub advertise: Option<String>,
}

pub(crate) struct Bound {
    pub listener: TcpListener,
    pub advertised: String,
    /// The port to advertise at whatever address this host has, if that may change.
    pub roaming_port: Option<u16>,
}

impl Addresses {
    pub(crate) async fn bind(self, url: &str) -> anyhow::Result<Bound> {
        let own = antiphon_bus::own_address_towards(url).await?;
        let usual = match own {
            _ if own.is_loopback() => own,
            IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
            IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
        };
        let address = self.listen.unwrap_or((usual, 0).into());
        let listener = listen(address, "--listen")?;
        let bound = listener.local_addr()?;
        let roams = bound.ip().is_unspecified() && self.advertise.is_none();
        let advertised = match self.advertise {
            Some(text) => with_port(&text, bound.port())?,
            None if roams => SocketAddr::new(own, bound.port()).to_string(),
            None => bound.to_string(),
        };
        Ok(Bound { listener, advertised, roaming_port: roams.then_some(bound.port()) })
    }
}

/// `host:port`, from that or from a host alone.
pub fn with_port(address: &str, usual: u16) -> anyhow::Result<String> {
    if let Ok(ip) = address.parse::<IpAddr>() {
        return Ok(SocketAddr::new(ip, usual).to_string());
    }
    let plain = address.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_.:[]".contains(&b));
    let parsed = address.parse::<http::uri::Authority>().ok().filter(|at| {
        plain && !at.host().is_empty() && (at.port().is_some() || at.host() == address)
    });
    let at =
        parsed.ok_or_else(|| anyhow!("{address:?} is not an address; write HOST or HOST:PORT"))?;
    Ok(format!("{}:{}", at.host(), at.port_u16().unwrap_or(usual)))
}

/// Binds `address`, which the user can change with `flag`.
pub fn listen(address: SocketAddr, flag: &str) -> anyhow::Result<TcpListener> {
    let listener =
        std::net::TcpListener::bind(address).map_err(|error| refusal(address, flag, &error))?;
    listener.set_nonblocking(true)?;
    Ok(TcpListener::from_std(listener)?)
}

/// A port kept for another process, which may listen on it, end and listen again. Meanwhile Linux
/// gives it to no one who asks for just any port.
pub struct Reservation {
    pub address: SocketAddr,
    _bound: Option<TcpSocket>,
}

/// Reserves `address`, which the user can change with `flag`.
pub fn reserve(address: SocketAddr, flag: &str) -> anyhow::Result<Reservation> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(true)?;
    socket.bind(address).map_err(|error| refusal(address, flag, &error))?;
    // Other systems would refuse the port to the process that it is kept for.
    Ok(Reservation {
        address: socket.local_addr()?,
        _bound: cfg!(target_os = "linux").then_some(socket),
    })
}

fn refusal(address: SocketAddr, flag: &str, error: &std::io::Error) -> anyhow::Error {
    anyhow!("cannot listen on {address} ({error}); free it, or choose another with {flag}")
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_reserved_port_goes_only_to_a_server_that_names_it() {
    let any = (Ipv4Addr::LOCALHOST, 0).into();
    let reserved: Vec<_> = (0..50).map(|_| reserve(any, "").unwrap()).collect();
    for _ in 0..2000 {
        let given = listen(any, "").unwrap().local_addr().unwrap();
        assert!(reserved.iter().all(|reserved| reserved.address != given));
    }
    for _restart in 0..2 {
        let _server = listen(reserved[0].address, "").unwrap();
        assert!(reserve(reserved[0].address, "").is_err());
    }
}

#[test]
fn an_address_gets_a_port_if_it_lacks_one() {
    for (typed, full) in [("box", "box:7"), ("box:9", "box:9"), ("::1", "[::1]:7")] {
        assert_eq!(with_port(typed, 7).unwrap(), full);
    }
    for bad in ["", "nats://box", "box:port", "box;ls", ":9"] {
        assert!(with_port(bad, 7).is_err(), "{bad}");
    }
}

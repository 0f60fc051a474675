//! `[wyoming]`: the gateway's door for Home Assistant.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use ipnet::IpNet;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Wyoming {
    /// Unset, nothing listens.
    pub listen: Option<SocketAddr>,
    /// The protocol has no authentication, so these are the only callers.
    pub allowed_peers: Peers,
    /// The user ids that may call from this machine, besides the gateway's own.
    pub allowed_accounts: Vec<u32>,
    /// Whether Home Assistant can find it by zeroconf.
    pub announce: bool,
}

/// Addresses and networks.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(try_from = "Typed", into = "Typed")]
pub struct Peers(Vec<IpNet>);

#[derive(Deserialize, Serialize)]
#[serde(untagged, expecting = "a list of addresses, such as [\"192.168.1.20\"]")]
enum Typed {
    List(Vec<String>),
    /// As in an environment variable, with commas.
    Line(String),
}

impl Peers {
    pub fn contains(&self, address: IpAddr) -> bool {
        // A socket for both families shows an IPv4 caller as an IPv6 one.
        self.0.iter().any(|network| network.contains(&address.to_canonical()))
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{0:?} is not an address; use 192.168.1.20 or 192.168.1.0/24, say")]
pub struct InvalidPeer(String);

impl TryFrom<Typed> for Peers {
    type Error = InvalidPeer;

    fn try_from(typed: Typed) -> Result<Self, InvalidPeer> {
        let line = match typed {
            Typed::List(peers) => peers.join(","),
            Typed::Line(line) => line,
        };
        let parse = |peer: &str| {
            let alone = |_| peer.parse().map(|address: IpAddr| address.to_canonical().into());
            peer.parse().or_else(alone).map_err(|_| InvalidPeer(peer.into()))
        };
        let peers = line.split(',').map(str::trim).filter(|peer| !peer.is_empty());
        peers.map(parse).collect::<Result<_, _>>().map(Self)
    }
}

impl From<Peers> for Typed {
    fn from(peers: Peers) -> Self {
        Self::List(peers.0.iter().map(IpNet::to_string).collect())
    }
}

impl Default for Wyoming {
    fn default() -> Self {
        let loopback = [IpAddr::from(Ipv4Addr::LOCALHOST), Ipv6Addr::LOCALHOST.into()];
        Self {
            listen: None,
            allowed_peers: Peers(loopback.map(IpNet::from).into()),
            allowed_accounts: Vec::new(),
            announce: true,
        }
    }
}

#[test]
fn peers_are_addresses_or_networks_and_loopback_alone_by_default() {
    let has = |peers: &Peers, address: &str| peers.contains(address.parse().unwrap());
    let usual = Wyoming::default().allowed_peers;
    assert!(has(&usual, "::ffff:127.0.0.1") && has(&usual, "::1") && !has(&usual, "10.0.0.7"));
    for typed in [r#"["10.0.0.7", "192.168.1.9/24"]"#, r#"" 10.0.0.7, 192.168.1.0/24,""#] {
        let peers: Peers = serde_json::from_str(typed).unwrap();
        assert!(has(&peers, "10.0.0.7") && has(&peers, "192.168.1.200"));
        assert!(!has(&peers, "10.0.0.8") && !has(&peers, "127.0.0.1"));
    }
    let named = serde_json::from_str::<Peers>(r#"["homeassistant.local"]"#);
    assert!(named.unwrap_err().to_string().contains("not an address"));
}

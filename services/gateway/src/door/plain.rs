//! Whether a request has crossed a network unencrypted, so that no secret may travel with it.
//!
//! Headers are believed here. One who lies in them gives away only a token that they hold.

use std::net::IpAddr;

use antiphon_bus::Service;
use antiphon_config::Peers;

use crate::{names, server::caller};

pub struct Route<'a> {
    pub peer: IpAddr,
    pub tls: bool,
    /// The name that the client dialled.
    pub host: &'a str,
    /// `X-Forwarded-Proto`: how the client reached a proxy.
    pub forwarded: Option<&'a str>,
}

impl Route<'_> {
    pub fn is_exposed(&self, allowed: &Peers, contained: bool) -> bool {
        let dialled_here = names::is_loopback(self.host);
        let proxy_tls =
            self.forwarded.map(|scheme| ["https", "wss"].iter().any(|tls| scheme.starts_with(tls)));
        if allowed.contains(self.peer) {
            return false;
        }
        if proxy_tls == Some(false) && !dialled_here {
            return true;
        }
        if self.tls || self.peer.is_loopback() {
            return false;
        }
        if !contained {
            return !caller::is_this_machine(self.peer);
        }
        // A published port can give this host's callers and the LAN's one address, so go by the
        // name: only the host dials `localhost`, and only its containers dial the service's.
        let from_inside = self.host == Service::Gateway.name() || proxy_tls == Some(true);
        !(dialled_here || from_inside && caller::is_neighbour(self.peer))
    }
}

#[test]
fn a_secret_may_cross_a_network_only_by_tls_or_where_the_owner_allows() {
    const FAR: &str = "203.0.113.7";
    let allowed: Peers = serde_json::from_str(r#"["203.0.113.9"]"#).unwrap();
    for (peer, tls, host, forwarded, on_a_host, in_a_container) in [
        (FAR, true, "box.local", None, false, false),
        (FAR, false, "box.local", None, true, true),
        ("203.0.113.9", false, "box.local", None, false, false),
        ("127.0.0.1", false, "box.local", None, false, false),
        // A published port.
        (FAR, false, "localhost", None, true, false),
        (FAR, false, "gateway", None, true, true),
        // A proxy here, and one on another host.
        ("127.0.0.1", false, "voice.example", Some("https"), false, false),
        ("127.0.0.1", false, "voice.example", Some("http"), true, true),
        ("127.0.0.1", false, "localhost", Some("http"), false, false),
        (FAR, false, "voice.example", Some("https"), true, true),
        (FAR, true, "voice.example", Some("http"), true, true),
    ] {
        let route = Route { peer: peer.parse().unwrap(), tls, host, forwarded };
        let exposed = [false, true].map(|contained| route.is_exposed(&allowed, contained));
        assert_eq!(exposed, [on_a_host, in_a_container], "{peer} {tls} {host} {forwarded:?}");
    }
}

//! `[gateway]`: where the door is, and who may use it.

use std::{net::SocketAddr, num::NonZeroU16, path::PathBuf};

use serde::{Deserialize, Serialize};
use url::Url;

use crate::Peers;

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Gateway {
    pub listen: SocketAddr,
    /// The address that people open, for pairing links.
    pub public_url: Option<Url>,
    pub allowed_hosts: Vec<String>,
    pub allowed_origins: Vec<Url>,
    /// Of the gateway's own account, as others always need one. Unset, it does whenever other
    /// machines seem able to reach the gateway.
    pub require_token: Option<bool>,
    /// Other hosts that may send a token without TLS.
    pub plain_http_peers: Peers,
    /// PEM files that replace the local certificate authority.
    #[serde(default, deserialize_with = "crate::tilde::expanded")]
    pub certificate: Option<PathBuf>,
    #[serde(default, deserialize_with = "crate::tilde::expanded")]
    pub private_key: Option<PathBuf>,
    /// Where to keep a token that opens `/metrics` and nothing else.
    #[serde(default, deserialize_with = "crate::tilde::expanded")]
    pub metrics_token_file: Option<PathBuf>,
    /// Realtime sockets, in all.
    pub max_connections: usize,
    /// Sockets and unfinished requests of one paired device.
    pub max_device_connections: NonZeroU16,
    /// TCP connections from one address other than loopback.
    pub max_peer_connections: NonZeroU16,
    /// For each paired device.
    pub requests_per_second: NonZeroU16,
}

impl Gateway {
    /// Whether the gateway's own account needs one too.
    pub fn needs_token(&self) -> bool {
        // A name for a loopback port means that a proxy brings other machines to it.
        let proxied = self.public_url.is_some() || !self.allowed_hosts.is_empty();
        !self.listen.ip().is_loopback() || self.require_token.unwrap_or(proxied)
    }
}

impl Default for Gateway {
    fn default() -> Self {
        let count = |count| NonZeroU16::new(count).expect("not zero");
        Self {
            listen: ([127, 0, 0, 1], 8770).into(),
            public_url: None,
            allowed_hosts: Vec::new(),
            allowed_origins: Vec::new(),
            require_token: None,
            plain_http_peers: Peers::default(),
            certificate: None,
            private_key: None,
            metrics_token_file: None,
            max_connections: 256,
            max_device_connections: count(16),
            max_peer_connections: count(128),
            requests_per_second: count(20),
        }
    }
}

#[test]
fn only_a_loopback_port_with_nothing_in_front_goes_without_tokens() {
    let (usual, lan) = (Gateway::default, "0.0.0.0:8770".parse().unwrap());
    let named = || Gateway { allowed_hosts: vec!["voice.example".into()], ..usual() };
    for (gateway, needed) in [
        (usual(), false),
        (Gateway { require_token: Some(true), ..usual() }, true),
        (Gateway { listen: lan, require_token: Some(false), ..usual() }, true),
        (Gateway { public_url: "https://voice.example".parse().ok(), ..usual() }, true),
        (named(), true),
        (Gateway { require_token: Some(false), ..named() }, false),
    ] {
        assert_eq!(gateway.needs_token(), needed, "{gateway:?}");
    }
}

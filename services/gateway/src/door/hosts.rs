//! Keeps other web sites out. Any page may send requests to a private port, and may rebind its
//! own name to that address, so both Origin and Host must be ours.

use std::net::IpAddr;

use antiphon_config::Gateway;
use url::Url;

use crate::names;

/// Why a request is not let in, whoever sent it.
#[derive(Debug, thiserror::Error)]
pub enum Forbidden {
    #[error("the request names no host; send a Host header")]
    NoHost,
    #[error("the host {0:?} is not this gateway's; add it to gateway.allowed_hosts")]
    ForeignHost(String),
    #[error("pages from {0:?} may not connect; add it to gateway.allowed_origins")]
    ForeignOrigin(String),
    #[error(
        "this came through a proxy, but the gateway asks its account for no token; set \
         gateway.public_url to the proxy's address"
    )]
    UnguardedProxy,
}

pub struct Hosts {
    names: Vec<String>,
    origins: Vec<Url>,
    /// Whatever a local network may call us passes, since a container cannot know. Only tokens
    /// make that safe: a rebound page has none.
    local_names: bool,
}

impl Hosts {
    pub fn new(config: &Gateway) -> Self {
        let (mut names, local_names) = (names::configured(config), config.needs_token());
        names.push("localhost".into());
        names.extend(names::hostnames().into_iter().filter(|_| local_names));
        let origins = config.allowed_origins.iter().chain(&config.public_url).cloned().collect();
        Self { names, origins, local_names }
    }

    pub fn check_name(&self, name: &str) -> Result<(), Forbidden> {
        // An address cannot be rebound.
        let known = name.parse::<IpAddr>().is_ok() || self.names.iter().any(|own| own == name);
        if known || self.local_names && !name.is_empty() && names::is_local(name) {
            return Ok(());
        }
        Err(Forbidden::ForeignHost(name.into()))
    }

    /// The address that the client used, if it is ours and no foreign page is behind the request.
    pub fn admit(&self, host: &str, origin: Option<&str>, https: bool) -> Result<Url, Forbidden> {
        let at = |scheme: &str| Url::parse(&format!("{scheme}://{host}")).ok();
        let page = origin.map(Url::parse);
        // A proxy may not say that it has taken the TLS off.
        let secure = at("https").map(|own| own.origin());
        let https = https || matches!(&page, Some(Ok(page)) if Some(page.origin()) == secure);
        let own = at(if https { "https" } else { "http" });
        let own = own.ok_or(Forbidden::NoHost)?;
        self.check_name(&names::of(&own))?;
        let welcome =
            |page: Url| self.origins.iter().chain([&own]).any(|url| url.origin() == page.origin());
        if page.is_some_and(|page| !page.is_ok_and(welcome)) {
            return Err(Forbidden::ForeignOrigin(origin.unwrap_or_default().into()));
        }
        Ok(own)
    }
}

#[test]
fn only_our_own_pages_and_plain_clients_are_admitted() {
    let mut config = Gateway { require_token: Some(false), ..Gateway::default() };
    config.allowed_hosts.push("Voice.example".into());
    config.allowed_origins.push("https://panel.example".parse().unwrap());
    config.public_url = "https://proxy.example/voice/".parse().ok();
    let open = Hosts::new(&config);
    let guarded = Hosts::new(&Gateway { require_token: Some(true), ..config });
    for (host, origin, admitted) in [
        ("127.0.0.1:8770", None, [true; 2]),
        ("[::1]:8770", Some("http://[::1]:8770"), [true; 2]),
        ("localhost:8770", Some("http://localhost:8770"), [true; 2]),
        ("voice.example", Some("https://voice.example"), [true; 2]),
        ("localhost:8770", Some("https://panel.example"), [true; 2]),
        ("127.0.0.1:8770", Some("https://proxy.example"), [true; 2]),
        ("NAS:8770", None, [false, true]),
        ("nas.local.:8770", None, [false, true]),
        ("nas.lan:8770", Some("http://nas.lan:8770"), [false, true]),
        ("nas.lan:8770", Some("http://nas.lan:3000"), [false; 2]),
        ("localhost:8770", Some("null"), [false; 2]),
        ("rebound.example:8770", Some("http://rebound.example:8770"), [false; 2]),
        ("localhost.rebound.example", None, [false; 2]),
        ("rebound.plan", None, [false; 2]),
        ("", None, [false; 2]),
    ] {
        let verdicts = [&open, &guarded].map(|hosts| hosts.admit(host, origin, false).is_ok());
        assert_eq!(verdicts, admitted, "{host} {origin:?}");
    }
    // Anyone on the network can rewrite the plain page.
    assert!(guarded.admit("nas:8770", Some("http://nas:8770"), true).is_err());
}

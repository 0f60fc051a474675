//! What people call a machine on their own network.

use std::{
    net::{IpAddr, Ipv4Addr, Ipv6Addr},
    path::Path,
    sync::LazyLock,
};

use antiphon_config::Gateway;
use ipnet::IpNet;
use url::{Host, Url};

/// Endings that the public DNS does not have.
pub const LOCAL_DOMAINS: [&str; 7] =
    ["localhost", "local", "lan", "home", "home.arpa", "internal", "localdomain"];

/// Private, loopback and link-local ranges, and the shared one that Tailscale uses.
pub fn private_networks() -> [IpNet; 9] {
    let v4 = |a, b, bits| IpNet::new_assert(Ipv4Addr::new(a, b, 0, 0).into(), bits);
    let v6 = |a, bits| IpNet::new_assert(Ipv6Addr::new(a, 0, 0, 0, 0, 0, 0, 0).into(), bits);
    [
        v4(10, 0, 8),
        v4(100, 64, 10),
        v4(127, 0, 8),
        v4(169, 254, 16),
        v4(172, 16, 12),
        v4(192, 168, 16),
        IpAddr::from(Ipv6Addr::LOCALHOST).into(),
        v6(0xfc00, 7),
        v6(0xfe80, 10),
    ]
}

/// The name or address in `url`, as a certificate holds it.
pub fn of(url: &Url) -> String {
    match url.host() {
        Some(Host::Ipv6(address)) => address.to_string(),
        _ => url.host_str().unwrap_or_default().trim_end_matches('.').into(),
    }
}

/// An address as people type it: a URL, `host:port` or a host.
pub fn parse(typed: &str, scheme: &str) -> Option<Url> {
    let url = match typed.trim() {
        url if url.contains("://") => url.to_owned(),
        address if address.parse::<Ipv6Addr>().is_ok() => format!("{scheme}://[{address}]"),
        host => format!("{scheme}://{host}"),
    };
    Url::parse(&url).ok().filter(|url| matches!(url.scheme(), "http" | "https"))
}

/// Whether only a private network can give it a meaning.
pub fn is_local(name: &str) -> bool {
    match name.parse::<IpAddr>() {
        Ok(address) => private_networks().iter().any(|network| network.contains(&address)),
        Err(_) => {
            let ends = |domain| name.strip_suffix(domain).is_some_and(|rest| rest.ends_with('.'));
            !name.contains('.') || LOCAL_DOMAINS.into_iter().any(ends)
        }
    }
}

/// Whether it means another machine on each machine.
pub fn is_loopback(name: &str) -> bool {
    let here = |address: IpAddr| address.is_loopback() || address.is_unspecified();
    name == "localhost" || name.parse().is_ok_and(here)
}

pub fn configured(config: &Gateway) -> Vec<String> {
    let hosts = config.allowed_hosts.iter().filter_map(|host| parse(host, "http"));
    hosts.chain(config.public_url.clone()).map(|url| of(&url)).collect()
}

/// Whether this machine's names and addresses are a container's, and mean nothing outside it.
pub fn in_container() -> bool {
    static CONTAINED: LazyLock<bool> = LazyLock::new(|| {
        let marked = ["/.dockerenv", "/run/.containerenv"].iter().any(|it| Path::new(it).exists());
        marked || std::env::var_os("ANTIPHON_CONTAINER").is_some()
    });
    *CONTAINED
}

/// This machine's names. In a container they are the container's.
pub fn hostnames() -> [String; 3] {
    let full = rustix::system::uname().nodename().to_string_lossy().to_ascii_lowercase();
    let short = full.split('.').next().unwrap_or_default().to_owned();
    [format!("{short}.local"), short, full]
}

/// This machine's private addresses, the likeliest to reach it from a phone first.
pub fn addresses() -> Vec<IpAddr> {
    let inward = ["docker", "br-", "veth", "virbr", "podman", "cni"];
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|link| {
        let outward = !link.is_loopback() && !inward.iter().any(|kind| link.name.starts_with(kind));
        outward && !link.is_link_local() && is_local(&link.ip().to_string())
    });
    interfaces.sort_by_key(|link| (!link.is_oper_up(), link.ip().is_ipv6(), link.is_p2p()));
    interfaces.iter().map(if_addrs::Interface::ip).collect()
}

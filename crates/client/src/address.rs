//! A gateway's address, however it is written.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use anyhow::{Context, Result, bail};
use url::{Host, Url};

/// `http` or `https`, with a path that ends in `/`. With no scheme, another machine gets `https`.
pub fn base_url(address: &str) -> Result<Url> {
    const FIX: &str = "write it as host:port, or as an http, https, ws or wss URL";
    let address = address.trim();
    let here = Url::parse(&format!("http://{address}")).is_ok_and(|url| is_this_machine(&url));
    let usual = if here { "http" } else { "https" };
    let (scheme, rest) = address.split_once("://").unwrap_or((usual, address));
    let scheme = match scheme.to_ascii_lowercase().as_str() {
        "http" | "ws" => "http",
        "https" | "wss" => "https",
        _ => bail!("a gateway does not speak {scheme}; {FIX}"),
    };
    let mut url = Url::parse(&format!("{scheme}://{rest}"))
        .ok()
        .with_context(|| format!("{address:?} is not an address; {FIX}"))?;
    let path = url.path().trim_end_matches('/');
    let prefix = ["/v1/realtime", "/v1"].iter().find_map(|route| path.strip_suffix(route));
    url.set_path(&format!("{}/", prefix.unwrap_or(path)));
    url.set_query(None);
    url.set_fragment(None);
    Ok(url)
}

pub fn is_this_machine(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(ip)) => ip.is_loopback() || ip.is_unspecified(),
        Some(Host::Ipv6(ip)) => ip.is_loopback() || ip.is_unspecified(),
        Some(Host::Domain(name)) => name == "localhost" || name.ends_with(".localhost"),
        None => false,
    }
}

/// Where a URL of this machine may lead.
pub fn loopback_addresses(url: &Url) -> Vec<SocketAddr> {
    let addresses: Vec<IpAddr> = match url.host() {
        Some(Host::Ipv4(ip)) if ip.is_loopback() => vec![ip.into()],
        Some(Host::Ipv6(ip)) if ip.is_loopback() => vec![ip.into()],
        _ if is_this_machine(url) => vec![Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into()],
        _ => Vec::new(),
    };
    addresses.into_iter().filter_map(|ip| Some((ip, url.port_or_known_default()?).into())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_an_address_finds_the_same_gateway() {
        for address in [
            "127.0.0.1:8770",
            " http://127.0.0.1:8770/ ",
            "HTTP://127.0.0.1:8770/v1",
            "ws://127.0.0.1:8770/v1/realtime",
            "ws://127.0.0.1:8770/v1/realtime/?model=x",
        ] {
            assert_eq!(base_url(address).unwrap().as_str(), "http://127.0.0.1:8770/", "{address}");
        }
    }

    #[test]
    fn tls_and_a_proxy_prefix_are_kept() {
        let base = base_url("wss://home.example/voice/v1/realtime").unwrap();
        assert_eq!(base.as_str(), "https://home.example/voice/");
    }

    #[test]
    fn another_machine_is_reached_by_https_unless_told_otherwise() {
        for (address, base) in [("box:9", "https://box:9/"), ("ws://box:9", "http://box:9/")] {
            assert_eq!(base_url(address).unwrap().as_str(), base);
        }
    }

    #[test]
    fn a_bad_address_names_the_fix() {
        for address in ["", "nats://127.0.0.1:4222", "host:port", "http://"] {
            assert!(base_url(address).unwrap_err().to_string().contains("host:port,"), "{address}");
        }
    }
}

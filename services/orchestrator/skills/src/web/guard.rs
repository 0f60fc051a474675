//! Keeping the page reader off this host and its networks.

use std::{
    net::{IpAddr, SocketAddr},
    sync::LazyLock,
};

use if_addrs::IfAddr;
use ipnet::IpNet;
use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use url::{Host, Url};

use super::error::PageError;

/// IPv4's special-purpose blocks, and those of IPv6 that lie inside its global range. They include
/// the tunnels, Teredo and 6to4, that carry an IPv4 address.
static SPECIAL: LazyLock<Vec<IpNet>> = LazyLock::new(|| {
    "0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24 \
     192.0.2.0/24 192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 \
     224.0.0.0/3 2001::/23 2001:db8::/32 2002::/16 3fff::/20"
        .split_whitespace()
        .map(|block| block.parse().expect("a constant block"))
        .collect()
});

/// Says which addresses may be connected to.
pub type Rule = fn(IpAddr) -> bool;

pub fn admits(address: IpAddr) -> bool {
    is_public(address) && !is_neighbour(address)
}

pub fn is_public(address: IpAddr) -> bool {
    // Outside 2000::/3 lie loopback, local, multicast, IPv4-mapped and translated addresses.
    let is_global = match address {
        IpAddr::V4(_) => true,
        IpAddr::V6(address) => address.segments()[0] >> 13 == 1,
    };
    is_global && !SPECIAL.iter().any(|block| block.contains(&address))
}

/// With IPv6, the machines of a home network have public addresses.
fn is_neighbour(address: IpAddr) -> bool {
    if_addrs::get_if_addrs().unwrap_or_default().iter().any(|interface| {
        let prefix = match &interface.addr {
            IfAddr::V4(own) => own.prefixlen,
            IfAddr::V6(own) => own.prefixlen.min(64),
        };
        IpNet::new(interface.ip(), prefix).is_ok_and(|network| network.contains(&address))
    })
}

/// For every hop. A name is judged by [`Resolver`], which a literal address never passes through.
pub fn check(url: &Url, rule: Rule) -> Result<(), PageError> {
    let literal = match url.host() {
        _ if !matches!(url.scheme(), "http" | "https") => {
            return Err(PageError::NotHttp);
        }
        _ if url.authority().contains('@') => {
            return Err(PageError::HasCredentials);
        }
        Some(Host::Ipv4(address)) => address.into(),
        Some(Host::Ipv6(address)) => address.into(),
        _ => return Ok(()),
    };
    if rule(literal) { Ok(()) } else { Err(PageError::Private) }
}

/// The connection is made to the very addresses that it has checked.
pub struct Resolver(pub Rule);

impl Resolve for Resolver {
    fn resolve(&self, name: Name) -> Resolving {
        let rule = self.0;
        Box::pin(async move {
            let found: Vec<SocketAddr> =
                tokio::net::lookup_host((name.as_str(), 0)).await?.collect();
            match found.iter().all(|address| rule(address.ip())) {
                true => Ok(Box::new(found.into_iter()) as Addrs),
                false => Err(PageError::Private.into()),
            }
        })
    }
}

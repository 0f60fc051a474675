//! Providers that are added at run time, by `STAGE.providers.NAME.server = "KIND ADDRESS"`.
//! The word `free` may follow, since a server nearby can be a proxy for a paid one.
//!
//! Such a provider is on a private network, has no key, and never replaces another.

use std::net::IpAddr;

use serde_json::{Value, json};
use url::{Host, Url};

pub const SERVER_FIELD: &str = "server";

/// Why a server cannot be added. Each message is the fix.
#[derive(Debug, thiserror::Error)]
pub(crate) enum AddServerError {
    #[error("write {} and an address", kinds.join(" or "))]
    Malformed { kinds: [&'static str; 2] },
    #[error("use a plain {scheme}:// address, with no password or query")]
    NotPlain { scheme: &'static str },
    #[error("a server outside your own network can be added only in antiphon.toml")]
    NotPrivate,
    #[error("a provider has that name already, so choose another")]
    NameTaken,
}

/// The provider's section. `existing` is the one of that name, if there is one.
pub(crate) fn section(stage: &str, text: &str, existing: &Value) -> Result<Value, AddServerError> {
    let kinds = if stage == "llm" { ["openai", "ollama"] } else { ["openai", "wyoming"] };
    let malformed = || AddServerError::Malformed { kinds };
    let (kind, address) =
        text.split_once(' ').filter(|(kind, _)| kinds.contains(kind)).ok_or_else(malformed)?;
    let without_free = address.trim().strip_suffix(" free");
    let (address, free) = (without_free.unwrap_or(address), without_free.is_some());
    let url = Url::parse(address.trim()).map_err(|_| malformed())?;
    let schemes: &[&str] = if kind == "wyoming" { &["tcp"] } else { &["http", "https"] };
    if !schemes.contains(&url.scheme()) || url.authority().contains('@') || url.query().is_some() {
        return Err(AddServerError::NotPlain { scheme: schemes[0] });
    }
    // Under `tcp:` a host is not read as an address.
    let private = url.host_str().is_some_and(|host| match Host::parse(host) {
        Ok(Host::Ipv4(ip)) => is_private_address(ip.into()),
        Ok(Host::Ipv6(ip)) => is_private_address(ip.into()),
        Ok(Host::Domain(name)) => is_local_name(&name),
        Err(_) => false,
    });
    if !private {
        return Err(AddServerError::NotPrivate);
    }
    if existing.is_null() {
        let price = free.then(|| json!({"free": true}));
        return Ok(json!({"kind": kind, "base_url": url, "model": "", "price": price}));
    }
    match existing["kind"] == kind && existing["base_url"] == url.as_str() {
        true => Ok(existing.clone()),
        false => Err(AddServerError::NameTaken),
    }
}

/// Loopback or a private network. Link-local is neither, since clouds keep their secrets there.
pub fn is_private_address(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(ip) => ip.is_loopback() || ip.is_private(),
        IpAddr::V6(ip) => ip.is_loopback() || ip.is_unique_local(),
    }
}

/// Whether public DNS cannot give this name.
pub fn is_local_name(name: &str) -> bool {
    let suffixes = [".local", ".localhost", ".lan", ".internal", ".home.arpa"];
    let name = name.trim_end_matches('.');
    !name.contains('.') || suffixes.iter().any(|suffix| name.ends_with(suffix))
}

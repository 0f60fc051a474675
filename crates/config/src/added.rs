//! Providers that are added at run time, by `STAGE.providers.NAME.server = "KIND ADDRESS"`.
//!
//! Such a provider is on a private network, has no key, and never replaces another.

use std::net::IpAddr;

use serde_json::{Value, json};
use url::{Host, Url};

pub const SERVER_FIELD: &str = "server";

/// The provider's section. `existing` is the one of that name, if there is one.
pub(crate) fn section(stage: &str, text: &str, existing: &Value) -> Result<Value, String> {
    let kinds = if stage == "llm" { ["openai", "ollama"] } else { ["openai", "wyoming"] };
    let form = format!("write {} and an address", kinds.join(" or "));
    let (kind, address) =
        text.split_once(' ').filter(|(kind, _)| kinds.contains(kind)).ok_or(&*form)?;
    let url = Url::parse(address.trim()).map_err(|_| form)?;
    let schemes: &[&str] = if kind == "wyoming" { &["tcp"] } else { &["http", "https"] };
    if !schemes.contains(&url.scheme()) || url.authority().contains('@') || url.query().is_some() {
        return Err(format!("use a plain {}:// address, with no password or query", schemes[0]));
    }
    // Under `tcp:` a host is not read as an address.
    let private = url.host_str().is_some_and(|host| match Host::parse(host) {
        Ok(Host::Ipv4(ip)) => is_private_address(ip.into()),
        Ok(Host::Ipv6(ip)) => is_private_address(ip.into()),
        Ok(Host::Domain(name)) => is_local_name(&name),
        Err(_) => false,
    });
    if !private {
        return Err("a server outside your own network can be added only in antiphon.toml".into());
    }
    if existing.is_null() {
        return Ok(json!({"kind": kind, "base_url": url, "model": "", "price": {"free": true}}));
    }
    match existing["kind"] == kind && existing["base_url"] == url.as_str() {
        true => Ok(existing.clone()),
        false => Err("a provider has that name already, so choose another".into()),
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

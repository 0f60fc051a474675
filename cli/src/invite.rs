//! `antiphon invite`: the one command that joins another host to this system.

use std::net::IpAddr;

use antiphon_bus::Trust;
use anyhow::{Context, ensure};

use crate::config::{ConfigFile, in_container, print};

pub const NATS_PORT: u16 = 4222;

#[derive(clap::Args)]
pub struct Invite {
    #[command(flatten)]
    file: ConfigFile,
    /// How the other host reaches this one [default: this host's LAN address, port 4222]
    #[arg(long, value_name = "HOST[:PORT]")]
    address: Option<String>,
}

impl Invite {
    pub fn run(self) -> anyhow::Result<()> {
        let config = self.file.sources()?.config()?;
        let trust = Trust::load(&config.cluster)?;
        let public = config.gateway.public_url.filter(|_| in_container());
        let public = public.and_then(|url| url.host_str().map(String::from));
        let host = self.address.or(public).map_or_else(lan_address, Ok)?;
        print(&invitation(&trust, &antiphon_service::with_port(&host, NATS_PORT)?)?);
        Ok(())
    }
}

pub fn invitation(trust: &Trust, address: &str) -> anyhow::Result<String> {
    let token = trust.require_token()?.expose();
    let tls = if trust.certificates.is_some() { "" } else { " ANTIPHON_CLUSTER__TLS=false" };
    let secrets = format!("ANTIPHON_CLUSTER__TOKEN={token}{tls}");
    // Brackets, as round an IPv6 address, mean something to a shell.
    let quote = if address.contains('[') { "'" } else { "" };
    let url = format!("{quote}nats://{address}{quote}");
    Ok(format!(
        "On the other host, run this (or `tts` or `llm` in place of `asr`):\n\n  \
         {secrets} antiphon asr --nats {url} --priority 1\n\n\
         Or, in a checkout, with Docker:\n\n  \
         {secrets} ANTIPHON_BUS__URL={url} docker compose -f deploy/worker.yml up -d\n\n\
         This host must run `antiphon up --cluster`, or Compose with deploy/cluster.yml.\n\
         Whoever has the token can hear every conversation, so keep it secret."
    ))
}

pub fn lan_address() -> anyhow::Result<String> {
    let fix = "give `antiphon invite` the address that the other host should dial, with --address";
    ensure!(!in_container(), "a container cannot see its host's address; {fix}");
    let usable = |interface: &if_addrs::Interface| {
        let bridge =
            ["docker", "br-", "veth", "virbr"].iter().any(|b| interface.name.starts_with(b));
        interface.is_oper_up() && !(bridge || interface.is_loopback() || interface.is_link_local())
    };
    let addresses =
        if_addrs::get_if_addrs()?.into_iter().filter(usable).map(|interface| interface.ip());
    let private = |ip: &IpAddr| matches!(ip, IpAddr::V4(ip) if ip.is_private());
    let best = addresses.min_by_key(|ip| (!private(ip), ip.is_ipv6()));
    Ok(best.with_context(|| format!("this host is on no network; {fix}"))?.to_string())
}

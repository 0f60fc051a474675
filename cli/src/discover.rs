//! `antiphon discover`: model servers that are already running, and the entries that would use them.

use std::{collections::HashSet, time::Duration};

use antiphon_config::Config;
use antiphon_discover::{
    Found, LLM_PORTS, LOOPBACK, PORTS_VARIABLE, Stage, USUAL_WAIT, parse_host, parse_port,
    ports_or, scan, usual_ports,
};
use anyhow::Context;
use serde_json::json;

use crate::config::print;

#[derive(clap::Args)]
pub struct Discover {
    /// Look on this host in place of loopback; repeat it for more
    #[arg(long, value_name = "HOST[:PORT]", value_delimiter = ',', value_parser = parse_host)]
    host: Vec<(String, Option<u16>)>,
    /// Look at this port in place of the usual ones; repeat it for more
    #[arg(long, value_delimiter = ',', value_parser = parse_port)]
    port: Vec<u16>,
    /// How long a server may take to answer [default: 1]
    #[arg(long, value_name = "SECONDS", value_parser = parse_wait)]
    timeout: Option<Duration>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Discover {
    pub async fn run(mut self) -> anyhow::Result<()> {
        if self.host.is_empty() {
            self.host.push((LOOPBACK.into(), None));
        }
        if self.port.is_empty() {
            self.port = usual_ports()?;
        }
        let mut seen = HashSet::new();
        let targets = self.host.iter().map(|(host, own)| {
            let mut ports = own.map_or(self.port.clone(), |port| vec![port]);
            ports.retain(|&port| seen.insert((host, port)));
            (&**host, ports)
        });
        let targets: Vec<_> = targets.filter(|(_, ports)| !ports.is_empty()).collect();
        anyhow::ensure!(!targets.is_empty(), "{PORTS_VARIABLE} names no port; use --port");
        if !self.json {
            let places = targets.iter().map(|(host, ports)| {
                let ports: Vec<_> = ports.iter().map(u16::to_string).collect();
                format!("{host} at {}", ports.join(", "))
            });
            print(&format!("# Scanning {}.", places.collect::<Vec<_>>().join("; ")));
        }
        for (host, _) in &targets {
            let mut addresses =
                tokio::net::lookup_host(format!("{host}:0")).await.into_iter().flatten();
            addresses
                .next()
                .with_context(|| format!("cannot find the host {host}; check --host"))?;
        }
        let found = scan(&targets, self.timeout.unwrap_or(USUAL_WAIT)).await?;
        if self.json {
            let scanned = targets.iter().map(|(host, ports)| json!({"host": host, "ports": ports}));
            let servers: Vec<_> = found.iter().map(Found::to_json).collect();
            print(&format!(
                "{:#}",
                json!({"scanned": Vec::from_iter(scanned), "servers": servers})
            ));
        } else if found.is_empty() {
            print("# No model server answered. Name another place with --host or --port.");
        } else {
            let file = antiphon_config::home().join("antiphon.toml");
            print(&format!("# Paste what you want into {}.", file.display()));
            found.iter().for_each(|found| print(&format!("\n{}", found.report())));
        }
        Ok(())
    }
}

/// Call it before the orchestrator makes the database. It gives the line for `up` to print.
pub fn on_first_run(config: &Config) -> impl Future<Output = Option<String>> + use<> {
    let is_first = !antiphon_config::home().join("antiphon.db").exists()
        && config.llm.chosen() == Config::default().llm.chosen();
    async move {
        let ports = is_first.then(|| ports_or(&LLM_PORTS))?.ok()?;
        let found = scan(&[(LOOPBACK, ports)], USUAL_WAIT).await.ok()?;
        let Found { program, base_url, .. } =
            found.iter().find(|found| found.stage == Stage::Llm)?;
        Some(format!("Found {program} at {base_url}. `antiphon discover` shows how to use it."))
    }
}

fn parse_wait(text: &str) -> anyhow::Result<Duration> {
    let seconds = text.trim().parse().ok().filter(|seconds| (0.05..=60.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).context("use 0.05 to 60 seconds")
}

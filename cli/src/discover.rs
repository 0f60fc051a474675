//! `antiphon discover`: model servers that are already running, and the entries that would use them.

mod entry;
mod probe;

use std::{collections::HashSet, env, net::Ipv6Addr, time::Duration};

use antiphon_config::Config;
use anyhow::Context;
use futures::{StreamExt, stream};
use reqwest::Url;
use serde_json::json;

use crate::config::print;
use entry::{Found, Stage};
use probe::{Prober, Protocol};

const LOOPBACK: &str = "127.0.0.1";
/// Replaces the usual ports, for `up` too. "none" is no port.
const PORTS_VARIABLE: &str = "ANTIPHON_DISCOVER_PORTS";
/// Ollama; llama.cpp, whisper.cpp and LocalAI; LM Studio; vLLM and speaches; KoboldCpp; Jan;
/// text-generation-webui; GPT4All; SGLang; a second llama.cpp.
const LLM_PORTS: [u16; 10] = [11434, 8080, 1234, 8000, 5001, 1337, 5000, 4891, 30000, 8081];
const KOKORO_PORT: u16 = 8880;
const WYOMING_PORTS: [u16; 2] = [10200, 10300];
const USUAL_WAIT: Duration = Duration::from_secs(1);
const MOST_AT_ONCE: usize = 32;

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
            self.port = ports_or(&[&LLM_PORTS[..], &[KOKORO_PORT], &WYOMING_PORTS].concat())?;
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

async fn scan(targets: &[(&str, Vec<u16>)], wait: Duration) -> anyhow::Result<Vec<Found>> {
    let prober = Prober::new(wait)?;
    let mut probes = Vec::new();
    for (host, ports) in targets {
        probes.extend(ports.iter().map(|port| {
            // A server logs an error for a protocol that it does not speak.
            let protocols: &[_] = match port {
                _ if WYOMING_PORTS.contains(port) => &[Protocol::Wyoming, Protocol::Http],
                _ => &[Protocol::Http, Protocol::Wyoming],
            };
            prober.probe(format!("{host}:{port}"), protocols)
        }));
    }
    let mut found = stream::iter(probes).buffered(MOST_AT_ONCE).concat().await;
    entry::name_apart(&mut found);
    Ok(found)
}

fn ports_or(usual: &[u16]) -> anyhow::Result<Vec<u16>> {
    match env::var(PORTS_VARIABLE).unwrap_or_default().trim() {
        "" => Ok(usual.into()),
        "none" => Ok(Vec::new()),
        list => (list.split(',').map(parse_port).collect::<Result<_, _>>())
            .map_err(|fix| anyhow::anyhow!("{PORTS_VARIABLE} is \"{list}\"; {fix}, or \"none\"")),
    }
}

fn parse_port(text: &str) -> Result<u16, &'static str> {
    text.trim().parse().ok().filter(|&port| port > 0).ok_or("use ports from 1 to 65535")
}

fn parse_wait(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().parse().ok().filter(|seconds| (0.05..=60.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("use 0.05 to 60 seconds")
}

fn parse_host(text: &str) -> Result<(String, Option<u16>), &'static str> {
    let text = text.trim();
    if text.parse::<Ipv6Addr>().is_ok() {
        return Ok((format!("[{text}]"), None));
    }
    // People paste a server's whole address. Under `tcp:`, port 80 is not dropped as the default.
    let bare = text.strip_prefix("http://").or(text.strip_prefix("tcp://")).unwrap_or(text);
    let url = Url::parse(&format!("tcp://{bare}")).ok();
    let url =
        url.filter(|url| matches!(url.path(), "" | "/" | "/v1" | "/v1/") && !bare.contains('@'));
    url.and_then(|url| Some((url.host_str()?.into(), url.port())))
        .ok_or("name one host that speaks plain HTTP or Wyoming, such as 10.0.0.20 or box:8080")
}

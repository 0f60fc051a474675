//! Whether a running system's parts can be reached from here.

use std::time::Duration;

use antiphon_bus::{Bus, Directory, Trust};
use antiphon_config::Config;
use antiphon_proto::Replica;
use anyhow::{Context, anyhow};
use futures::future::join_all;

use super::report::Report;

/// Replicas answer a roll call at once, and announce themselves each second anyway.
pub const ROLLCALL: Duration = Duration::from_millis(1200);

/// The gateway knows the address of its NATS server.
#[cfg(feature = "client")]
pub async fn by_gateway(
    url: Option<String>,
    config: &Config,
    trust: Trust,
    spend: bool,
    report: &mut Report,
) {
    if let Some((gateway, nats)) = ask_gateway(url, config, report).await
        && let Some(directory) = examine(&nats, trust, report).await
    {
        super::hearing::examine(&gateway, &directory, spend, report).await;
    }
}

#[cfg(feature = "client")]
async fn ask_gateway(
    url: Option<String>,
    config: &Config,
    report: &mut Report,
) -> Option<(antiphon_client::Gateway, String)> {
    let own = config.gateway.listen;
    if url.is_none()
        && !crate::config::in_container()
        && antiphon_service::listen(own, "--port").is_ok()
    {
        report.note(
            "gateway",
            format!("not running, and {own} is free; start it with `antiphon up`"),
        );
        return None;
    }
    let given = url.is_some();
    let url = url.unwrap_or_else(|| crate::serve::reachable(own).to_string());
    let asked = async {
        let gateway = antiphon_client::Gateway::for_this_user(&url)?;
        let nats = gateway.status().await?.nats;
        anyhow::Ok((gateway, nats))
    };
    let asked = asked.await;
    let found = asked.as_ref().ok().cloned();
    let outcome = asked.map(|_| format!("{url} answers")).map_err(|error| match given {
        true => error,
        false => anyhow!("{error}. If another program has {own}, use `antiphon up --port`"),
    });
    report.check("gateway", outcome);
    found
}

#[cfg(not(feature = "client"))]
pub async fn by_gateway(_: Option<String>, _: &Config, _: Trust, _: bool, report: &mut Report) {
    report.note("system", "not checked; give its NATS server with --nats");
}

pub async fn examine(url: &str, trust: Trust, report: &mut Report) -> Option<Directory> {
    #[cfg(feature = "orchestrator")]
    if crate::config::in_container() {
        super::storage::ask_orchestrator(url, trust.clone(), report).await;
    }
    let joined = async { Directory::watch(&Bus::join(url, trust.clone()).await?).await };
    let directory = match joined.await {
        Ok(directory) => directory,
        Err(error) => {
            report.check("nats", Err::<&str, _>(error));
            return None;
        }
    };
    report.check("nats", Ok(antiphon_bus::without_credentials(url)));
    tokio::time::sleep(ROLLCALL).await;
    let replicas = directory.replicas();
    let this_host = rustix::system::uname().nodename().to_string_lossy().into_owned();
    let outcomes =
        join_all(replicas.iter().map(|replica| reach(replica, &this_host, &trust))).await;
    for (replica, outcome) in replicas.iter().zip(outcomes) {
        let name = format!("{} on {}", replica.service, replica.host);
        match outcome.transpose() {
            Some(outcome) => report.check(&name, outcome),
            None if replica.ready => report.note(&name, "serves only its own host"),
            None => report.note(&name, &replica.detail),
        }
    }
    for notice in replicas.iter().flat_map(|it| &it.capabilities).flat_map(|can| &can.notices) {
        report.note("language", notice);
    }
    for service in directory.missing() {
        let fix = format!(
            "no replica is ready; wait for it, read its log, or run `antiphon {service} --nats URL`"
        );
        report.check(service.name(), Err::<&str, _>(anyhow!(fix)));
    }
    Some(directory)
}

/// None for a replica that is not meant to answer us now.
async fn reach(
    replica: &Replica,
    this_host: &str,
    trust: &Trust,
) -> anyhow::Result<Option<String>> {
    let Replica { address, host, .. } = replica;
    let loopback = address.parse::<std::net::SocketAddr>().is_ok_and(|at| at.ip().is_loopback());
    if !replica.ready || (loopback && host != this_host) {
        return Ok(None);
    }
    let began = std::time::Instant::now();
    let probe = antiphon_service::probe(address, trust).await;
    probe.ok().with_context(|| {
        format!(
            "it is on the bus, but {address} does not answer; open that port in its firewall, or \
             start it with --listen and --advertise"
        )
    })?;
    Ok(Some(format!("{address} answers in {} ms", began.elapsed().as_millis())))
}

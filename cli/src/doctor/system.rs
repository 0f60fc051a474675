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

/// Returns the address of the running system's NATS server.
#[cfg(feature = "client")]
pub async fn ask_gateway(
    url: Option<String>,
    config: &Config,
    report: &mut Report,
) -> Option<String> {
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
    let status = async { antiphon_client::Gateway::for_this_user(&url)?.status().await }.await;
    let nats = status.as_ref().ok().map(|status| status.nats.clone());
    let outcome = status.map(|_| format!("{url} answers")).map_err(|error| match given {
        true => error,
        false => anyhow!("{own} is not free, so choose another with `antiphon up --port`: {error}"),
    });
    report.check("gateway", outcome);
    nats
}

#[cfg(not(feature = "client"))]
pub async fn ask_gateway(_: Option<String>, _: &Config, report: &mut Report) -> Option<String> {
    report.note("system", "not checked; give its NATS server with --nats");
    None
}

pub async fn examine(url: &str, trust: Trust, report: &mut Report) {
    let joined = async { Directory::watch(&Bus::join(url, trust.clone()).await?).await };
    let directory = match joined.await {
        Ok(directory) => directory,
        Err(error) => return report.check("nats", Err::<&str, _>(error)),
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
    for service in directory.missing() {
        let fix = format!(
            "no replica is ready; wait for it, read its log, or run `antiphon {service} --nats URL`"
        );
        report.check(service.name(), Err::<&str, _>(anyhow!(fix)));
    }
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

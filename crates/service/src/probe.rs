//! Asking a replica whether it is well.

use std::{
    net::{Ipv4Addr, SocketAddr},
    time::Duration,
};

use antiphon_bus::Trust;
use anyhow::{anyhow, ensure};
use tonic_health::pb::{
    HealthCheckRequest, health_check_response::ServingStatus, health_client::HealthClient,
};

const PATIENCE: Duration = Duration::from_secs(3);

/// Of a service of our own account that was told to listen at `address`, and may not be there.
pub async fn probe_own(address: SocketAddr, trust: &Trust) -> anyhow::Result<()> {
    let mut here = address;
    if address.ip().is_unspecified() {
        here.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    ensure!(
        antiphon_account::listener(here).is_none_or(|it| it == antiphon_account::own()),
        "another account listens at {address}; run this under that account"
    );
    match probe(&address.to_string(), trust).await {
        // One that listens everywhere has no TLS if it announces loopback.
        Err(error) if here != address => probe(&here.to_string(), trust).await.or(Err(error)),
        outcome => outcome,
    }
}

pub async fn probe(address: &str, trust: &Trust) -> anyhow::Result<()> {
    let mut health = HealthClient::new(trust.dial(address, PATIENCE)?);
    let answer = tokio::time::timeout(PATIENCE, health.check(HealthCheckRequest::default())).await;
    let answer = answer.map_err(|_| anyhow!("{address} does not answer"))?;
    let answer = answer.map_err(|status| anyhow!("{address} failed ({})", status.message()))?;
    ensure!(answer.get_ref().status() == ServingStatus::Serving, "{address} is draining");
    Ok(())
}

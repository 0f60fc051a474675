//! Asking a replica whether it is well.

use std::time::Duration;

use antiphon_bus::Trust;
use anyhow::{anyhow, ensure};
use tonic_health::pb::{
    HealthCheckRequest, health_check_response::ServingStatus, health_client::HealthClient,
};

const PATIENCE: Duration = Duration::from_secs(3);

pub async fn probe(address: &str, trust: &Trust) -> anyhow::Result<()> {
    let mut health = HealthClient::new(trust.dial(address, PATIENCE)?);
    let answer = tokio::time::timeout(PATIENCE, health.check(HealthCheckRequest::default())).await;
    let answer = answer.map_err(|_| anyhow!("{address} does not answer"))?;
    let answer = answer.map_err(|status| anyhow!("{address} failed ({})", status.message()))?;
    ensure!(answer.get_ref().status() == ServingStatus::Serving, "{address} is draining");
    Ok(())
}

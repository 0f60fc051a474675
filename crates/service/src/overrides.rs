//! Learning of the settings that are changed at run time.

use antiphon_bus::{Bus, subject};
use antiphon_proto::Overrides;
use futures::StreamExt;
use tokio::sync::watch;

/// Starts with what the orchestrator holds now. One that starts later publishes before it serves.
pub async fn follow_overrides(bus: &Bus) -> anyhow::Result<watch::Receiver<Overrides>> {
    let mut published = bus.subscribe::<Overrides>(subject::SETTINGS).await?;
    let first = bus.request(subject::ASK_SETTINGS, &()).await.unwrap_or_default();
    let (sender, receiver) = watch::channel(first);
    tokio::spawn(async move {
        while let Some(newest) = published.next().await.map(|received| received.message) {
            sender.send_if_modified(|known| std::mem::replace(known, newest) != *known);
        }
    });
    Ok(receiver)
}

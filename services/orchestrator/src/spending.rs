//! Keeping the total cost, from what each replica announces that it has spent.

use std::{collections::HashMap, sync::Arc};

use antiphon_bus::{Bus, Service, subject};
use antiphon_proto::{Cost, Replica};
use antiphon_providers::CostCounts;
use antiphon_store::Store;
use futures::StreamExt;

/// Of replicas whose figures are stored. Forgetting them costs only a look at the database.
const MOST_REMEMBERED: usize = 1024;

/// The figures are running totals, so nothing is lost with a message or while we are away.
pub async fn keep(bus: &Bus, store: Arc<Store>) -> anyhow::Result<()> {
    let mut announcements = bus.subscribe::<Replica>(&subject::replica("*")).await?;
    tokio::spawn(async move {
        let mut stored = HashMap::new();
        while let Some(received) = announcements.next().await {
            for stage in [Service::Asr, Service::Llm, Service::Tts] {
                let key = (received.message.id.clone(), stage.name());
                let known = stored.get(&key).copied().unwrap_or_else(Cost::default);
                let spent = CostCounts::of(stage).read(&received.message);
                let Some(spent) = spent.filter(|spent| *spent != known) else { continue };
                if stored.len() >= MOST_REMEMBERED {
                    stored.clear();
                }
                match store.note_spending(key.0.clone(), key.1, spent).await {
                    Ok(()) => _ = stored.insert(key, spent),
                    // The next announcement brings it again.
                    Err(error) => tracing::debug!("a cost is not saved yet: {error:#}"),
                }
            }
        }
    });
    Ok(())
}

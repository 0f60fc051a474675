//! Looking after the open database: watching it and its disk, and taking the daily snapshot.

use std::{sync::Arc, time::Duration};

use antiphon_proto::Capabilities;
use antiphon_store::{Damaged, Store, check_disk};
use jiff::Timestamp;
use tokio::{
    sync::watch,
    time::{sleep, timeout},
};

use crate::{languages::Languages, lull::lull};

const GLANCE_EVERY: Duration = Duration::from_secs(2);
const AFTER_FAILURE: Duration = Duration::from_secs(3600);

/// Returns `own` with the storage's problems and the languages added, as they stand at each moment.
pub fn start(
    store: Arc<Store>,
    mut own: watch::Receiver<Capabilities>,
    languages: Languages,
) -> watch::Receiver<Capabilities> {
    let mut first = own.borrow().clone();
    languages.add_to(&mut first);
    let (announce, announced) = watch::channel(first);
    tokio::spawn(take_snapshots(store.clone()));
    tokio::spawn(async move {
        loop {
            let mut capabilities = own.borrow_and_update().clone();
            capabilities.problems.extend(problems(&store).await);
            languages.add_to(&mut capabilities);
            if capabilities != *announce.borrow() {
                announce.send_replace(capabilities);
            }
            if let Ok(Err(_)) = timeout(GLANCE_EVERY, own.changed()).await {
                break;
            }
        }
    });
    announced
}

async fn problems(store: &Store) -> impl Iterator<Item = String> {
    let found = [store.glance().await.err(), check_disk(&antiphon_config::home()).err()];
    found.into_iter().flatten().map(|error| format!("{error:#}"))
}

async fn take_snapshots(store: Arc<Store>) {
    if store.is_large() {
        report("the database cannot be checked", store.examine().await);
    }
    loop {
        lull(&store).await;
        let take = async {
            if store.wants_daily_snapshot(Timestamp::now()).await? {
                let snapshot = store.take_daily_snapshot().await?;
                tracing::debug!("took the snapshot {}", snapshot.display());
            }
            Ok(())
        };
        if !report("the daily snapshot failed", take.await) {
            sleep(AFTER_FAILURE).await;
        }
    }
}

/// Returns whether it went well. The store reports damage itself.
fn report(what: &str, outcome: anyhow::Result<()>) -> bool {
    if let Some(error) = outcome.as_ref().err().filter(|error| !error.is::<Damaged>()) {
        tracing::error!("{what}: {error:#}; run `antiphon doctor`");
    }
    outcome.is_ok()
}

//! Finding a time for upkeep when nobody is talking.

use std::time::Duration;

use antiphon_store::Store;
use tokio::time::sleep;

const LULL: Duration = Duration::from_secs(60);
const LULLS_AWAITED: usize = 60;

/// Returns after a minute in which nothing was stored, or else after an hour.
pub async fn lull(store: &Store) {
    for _ in 0..LULLS_AWAITED {
        let before = store.changes().await.ok();
        sleep(LULL).await;
        if store.changes().await.ok() == before {
            break;
        }
    }
}

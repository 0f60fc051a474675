//! The daily snapshot, which is what a home with no backup goes on from after damage.

use std::path::PathBuf;

use jiff::Timestamp;

use crate::{checkup::check_disk, snapshots::DAILY, store::Store};

const HOLDS_ANYTHING: &str =
    "SELECT EXISTS (SELECT 1 FROM items) OR EXISTS (SELECT 1 FROM memories)
    OR EXISTS (SELECT 1 FROM alarms) OR EXISTS (SELECT 1 FROM settings)
    OR EXISTS (SELECT 1 FROM lists) OR EXISTS (SELECT 1 FROM kept_voices)";

impl Store {
    pub async fn wants_daily_snapshot(&self, now: Timestamp) -> anyhow::Result<bool> {
        if self.damage().is_some() || self.snapshots.are_fresh(now)? {
            return Ok(false);
        }
        let holds_anything = self.run(|db| Ok(db.query_row(HOLDS_ANYTHING, [], |row| row.get(0))?));
        Ok(check_disk(&self.condition.home).is_ok() && holds_anything.await?)
    }

    /// Turns go on meanwhile, and deletions wait.
    pub async fn take_daily_snapshot(&self) -> anyhow::Result<PathBuf> {
        let (snapshots, condition) = (self.snapshots.clone(), self.condition.clone());
        let _turn = self.upkeep.lock().await;
        self.blocking(move |database| {
            // A copy of damage must not push out a sound one.
            condition.examine()?;
            snapshots.take(&database.aside()?, DAILY, &Default::default())
        })
        .await
    }
}

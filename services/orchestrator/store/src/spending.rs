//! What each reply has cost, and what all calls have.

use std::collections::HashMap;

use antiphon_proto::{Cost, Spending};
use rusqlite::{Connection, OptionalExtension, params};

use crate::store::Store;

/// Far more than ever run at once. The rest have stopped, and will not be heard again.
const REPLICAS_KEPT: u32 = 1000;

impl Store {
    /// What is shown beside a reply. It is no part of the total, which replicas report.
    pub async fn add_costs(
        &self,
        conversation_id: &str,
        reply_id: Option<String>,
        mut costs: HashMap<String, Cost>,
    ) -> anyhow::Result<()> {
        costs.retain(|_, cost| *cost != Cost::default());
        if costs.is_empty() || reply_id.is_none() {
            return Ok(());
        }
        self.with(conversation_id, move |db, conversation| {
            let write = db.unchecked_transaction()?;
            for (stage, cost) in costs {
                write.execute(
                    "INSERT OR REPLACE INTO turn_costs
                     SELECT id, ?2, ?3, ?4, ?5 FROM conversations WHERE id = ?1",
                    params![conversation, reply_id, stage, micros(cost), cost.unknown_calls],
                )?;
            }
            write.commit()
        })
        .await
    }

    /// Adds to the total what is new in `spent`, which is all that a replica has spent on a stage.
    /// Its unknown calls fall again when one that was under way gets its price.
    pub async fn note_spending(
        &self,
        replica: String,
        stage: &'static str,
        spent: Cost,
    ) -> anyhow::Result<()> {
        self.run(move |db| {
            let write = db.unchecked_transaction()?;
            let counted = write.query_row(
                "DELETE FROM replica_spending WHERE replica = ? AND stage = ?
                 RETURNING known_micros, unknown_calls",
                [&*replica, stage],
                |row| Ok((row.get::<_, i64>(0)?, row.get::<_, i64>(1)?)),
            );
            let (old_micros, old_calls) = counted.optional()?.unwrap_or_default();
            write.execute(
                "UPDATE spending SET known_micros = known_micros + max(?, 0),
                 unknown_calls = max(unknown_calls + ?, 0) WHERE stage = ?",
                params![
                    micros(spent) - old_micros,
                    i64::from(spent.unknown_calls) - old_calls,
                    stage
                ],
            )?;
            write.execute(
                "INSERT INTO replica_spending VALUES (?, ?, ?, ?)",
                params![replica, stage, micros(spent), spent.unknown_calls],
            )?;
            write.execute(
                "DELETE FROM replica_spending WHERE rowid IN
                 (SELECT rowid FROM replica_spending ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
                [REPLICAS_KEPT],
            )?;
            Ok(write.commit()?)
        })
        .await
    }

    pub async fn spending(&self) -> anyhow::Result<Spending> {
        self.run(|db| read(db)).await
    }

    /// Returns the total that ends.
    pub async fn reset_spending(&self) -> anyhow::Result<Spending> {
        self.confirm(|db| {
            let ended = read(db)?;
            let reset =
                "UPDATE spending SET known_micros = 0, unknown_calls = 0, since = unixepoch()";
            Ok(db.execute(reset, []).map(|_| ended)?)
        })
        .await
    }
}

/// A service may report any number, and a sum has to stay an integer.
fn micros(cost: Cost) -> i64 {
    cost.known_micros.min(1 << 40) as i64
}

fn read(db: &Connection) -> anyhow::Result<Spending> {
    let mut stages = db.prepare_cached(
        "SELECT stage, known_micros, unknown_calls, strftime('%FT%TZ', since, 'unixepoch')
         FROM spending",
    )?;
    let (mut rows, mut spending) = (stages.query([])?, Spending::default());
    while let Some(row) = rows.next()? {
        let cost = Cost { known_micros: row.get::<_, i64>(1)? as u64, unknown_calls: row.get(2)? };
        spending.stages.insert(row.get(0)?, cost);
        spending.since = row.get(3)?;
    }
    Ok(spending)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn totals_keep_the_unknown_apart_and_count_nothing_twice_after_a_restart() {
        let home = tempfile::tempdir().unwrap();
        let cost = |known_micros, unknown_calls| Cost { known_micros, unknown_calls };
        let store = Store::open(home.path()).unwrap();
        for (replica, spent) in [("a", cost(0, 1)), ("a", cost(195, 0)), ("b", cost(5, 1))] {
            store.note_spending(replica.into(), "llm", spent).await.unwrap();
        }
        drop(store);
        let store = Store::open(home.path()).unwrap();
        store.note_spending("a".into(), "llm", cost(195, 0)).await.unwrap();
        let ended = store.reset_spending().await.unwrap();
        assert_eq!((ended.stages["llm"], ended.stages["tts"]), (cost(200, 1), cost(0, 0)));
        assert!(ended.since.parse::<jiff::Timestamp>().is_ok());
        store.note_spending("b".into(), "llm", cost(12, 0)).await.unwrap();
        assert_eq!(store.spending().await.unwrap().stages["llm"], cost(7, 0));
    }
}

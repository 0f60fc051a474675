//! What turns have cost.

use std::collections::HashMap;

use antiphon_proto::{Cost, Spending};
use rusqlite::{Connection, params};

use crate::store::Store;

impl Store {
    /// A turn with no reply, such as a cough, still counts towards the total.
    pub async fn add_costs(
        &self,
        conversation_id: &str,
        reply_id: Option<String>,
        mut costs: HashMap<String, Cost>,
    ) -> anyhow::Result<()> {
        costs.retain(|_, cost| *cost != Cost::default());
        if costs.is_empty() {
            return Ok(());
        }
        self.with(conversation_id, move |db, conversation| {
            let write = db.unchecked_transaction()?;
            for (stage, Cost { known_micros, unknown_calls }) in costs {
                // A service may report any number, and the sum has to stay an integer.
                let micros = known_micros.min(1 << 40) as i64;
                write.execute(
                    "UPDATE spending SET known_micros = known_micros + ?,
                     unknown_calls = unknown_calls + ? WHERE stage = ?",
                    params![micros, unknown_calls, stage],
                )?;
                write.execute(
                    "INSERT OR REPLACE INTO turn_costs
                     SELECT id, ?2, ?3, ?4, ?5 FROM conversations WHERE id = ?1 AND ?2 IS NOT NULL",
                    params![conversation, reply_id, stage, micros, unknown_calls],
                )?;
            }
            write.commit()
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
    async fn totals_keep_the_unknown_apart_and_survive_a_restart() {
        let home = tempfile::tempdir().unwrap();
        let cost = |known_micros, unknown_calls| Cost { known_micros, unknown_calls };
        let store = Store::open(home.path()).unwrap();
        for (reply, llm) in [(Some("r".into()), cost(195, 0)), (None, cost(5, 1))] {
            store.add_costs("c", reply, [("llm".into(), llm)].into()).await.unwrap();
        }
        drop(store);
        let store = Store::open(home.path()).unwrap();
        let ended = store.reset_spending().await.unwrap();
        assert_eq!((ended.stages["llm"], ended.stages["tts"]), (cost(200, 1), cost(0, 0)));
        assert!(ended.since.parse::<jiff::Timestamp>().is_ok());
        assert_eq!(store.spending().await.unwrap().stages["llm"], cost(0, 0));
    }
}

//! Timers and reminders that nobody has heard ring.

use rusqlite::params;

use crate::{asker::Asker, store::Store};

#[derive(Clone, Debug, Default)]
pub struct Alarm {
    /// None until it is stored.
    pub id: Option<i64>,
    /// "pasta timer", or what to remind of.
    pub name: String,
    pub is_reminder: bool,
    /// Unix milliseconds; for a paused timer, the milliseconds left.
    pub due_ms: i64,
    pub is_paused: bool,
    pub asker: Asker,
}

impl Store {
    /// The soonest first, and the paused last.
    pub async fn alarms(&self) -> anyhow::Result<Vec<Alarm>> {
        self.run(|db| {
            let mut all = db.prepare_cached("SELECT * FROM alarms ORDER BY is_paused, due_ms")?;
            let alarms = all.query_map([], |row| {
                Ok(Alarm {
                    id: row.get("id")?,
                    name: row.get("name")?,
                    is_reminder: row.get("is_reminder")?,
                    due_ms: row.get("due_ms")?,
                    is_paused: row.get("is_paused")?,
                    asker: Asker::read(row)?,
                })
            })?;
            Ok(alarms.collect::<Result<_, _>>()?)
        })
        .await
    }

    /// Adds those that have no id, and replaces the others. Returns the last one's id.
    pub async fn put_alarms(&self, alarms: Vec<Alarm>) -> anyhow::Result<i64> {
        self.confirm(move |db| {
            let putting = db.transaction()?;
            for Alarm { id, name, is_reminder, due_ms, is_paused, asker } in &alarms {
                let Asker { conversation_id, device_id, device_name, asked_ms } = asker;
                putting.execute(
                    "INSERT OR REPLACE INTO alarms (id, name, is_reminder, due_ms, is_paused,
                     conversation_id, device_id, device_name, asked_ms)
                     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    params![
                        id,
                        name,
                        is_reminder,
                        due_ms,
                        is_paused,
                        conversation_id,
                        device_id,
                        device_name,
                        asked_ms
                    ],
                )?;
            }
            putting.commit()?;
            Ok(db.last_insert_rowid())
        })
        .await
    }

    pub async fn remove_alarms(&self, alarms: &[Alarm]) -> anyhow::Result<()> {
        let ids = serde_json::Value::from_iter(alarms.iter().map(|alarm| alarm.id)).to_string();
        let remove = "DELETE FROM alarms WHERE id IN (SELECT value FROM json_each(?))";
        self.confirm_removal(move |db| Ok(db.execute(remove, [&ids]).map(drop)?)).await
    }
}

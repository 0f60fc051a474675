//! Timers and reminders that have not rung.

use rusqlite::params;

use crate::store::Store;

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
    pub conversation_id: String,
    pub device_id: String,
}

impl Store {
    /// The soonest first, and the paused last.
    pub async fn alarms(&self) -> anyhow::Result<Vec<Alarm>> {
        self.run(|db| {
            let mut all = db.prepare_cached(
                "SELECT id, name, is_reminder, due_ms, is_paused, conversation_id, device_id
                 FROM alarms ORDER BY is_paused, due_ms",
            )?;
            let alarms = all.query_map([], |row| {
                Ok(Alarm {
                    id: row.get(0)?,
                    name: row.get(1)?,
                    is_reminder: row.get(2)?,
                    due_ms: row.get(3)?,
                    is_paused: row.get(4)?,
                    conversation_id: row.get(5)?,
                    device_id: row.get(6)?,
                })
            })?;
            Ok(alarms.collect::<Result<_, _>>()?)
        })
        .await
    }

    /// Adds one that has no id, or replaces the one with its id. Returns the id.
    pub async fn put_alarm(&self, alarm: Alarm) -> anyhow::Result<i64> {
        self.confirm(move |db| {
            let Alarm { id, name, is_reminder, due_ms, is_paused, conversation_id, device_id } =
                alarm;
            db.execute(
                "INSERT OR REPLACE INTO alarms VALUES (?, ?, ?, ?, ?, ?, ?)",
                params![id, name, is_reminder, due_ms, is_paused, conversation_id, device_id],
            )?;
            Ok(db.last_insert_rowid())
        })
        .await
    }

    pub async fn remove_alarm(&self, alarm: &Alarm) -> anyhow::Result<()> {
        let id = alarm.id;
        self.confirm_removal(move |db| {
            Ok(db.execute("DELETE FROM alarms WHERE id = ?", [id]).map(drop)?)
        })
        .await
    }
}

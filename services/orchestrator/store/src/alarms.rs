//! Timers and reminders that nobody has heard ring.

use rusqlite::params;

use crate::{asker::Asker, store::Store};

#[derive(Clone, Debug, Default)]
pub struct Alarm {
    /// None until it is stored.
    pub id: Option<i64>,
    /// As it is shown: "pasta timer", or what to remind of.
    pub name: String,
    /// "pasta", or what to remind of. Empty for one that goes by its length or its time.
    pub label: String,
    pub is_reminder: bool,
    /// A reminder that needs no words.
    pub is_alarm: bool,
    /// What a timer was set for.
    pub length_ms: i64,
    /// Where it was set; empty if that is not known.
    pub room: String,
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
                    label: row.get("label")?,
                    is_reminder: row.get("is_reminder")?,
                    is_alarm: row.get("is_alarm")?,
                    length_ms: row.get("length_ms")?,
                    room: row.get("room")?,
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
            for alarm in &alarms {
                let Alarm { id, name, is_reminder, due_ms, is_paused, asker, .. } = alarm;
                let Asker { conversation_id, device_id, device_name, asked_ms } = asker;
                putting.execute(
                    "INSERT OR REPLACE INTO alarms (id, name, is_reminder, due_ms, is_paused,
                     conversation_id, device_id, device_name, asked_ms, label, is_alarm, length_ms,
                     room) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    params![
                        id,
                        name,
                        is_reminder,
                        due_ms,
                        is_paused,
                        conversation_id,
                        device_id,
                        device_name,
                        asked_ms,
                        alarm.label,
                        alarm.is_alarm,
                        alarm.length_ms,
                        alarm.room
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

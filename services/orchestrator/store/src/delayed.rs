//! Calls to the house that are still to be made.

use rusqlite::{Connection, params};
use serde_json::Value;

use crate::{asker::Asker, store::Store};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Delayed {
    /// Zero until it is stored.
    pub id: i64,
    /// The arguments that were asked for, without the times.
    pub request: Value,
    /// The arguments of each, in order.
    pub calls: Vec<Value>,
    /// It puts back what was changed for a while.
    pub is_undoing: bool,
    /// The user said yes to its risk.
    pub is_confirmed: bool,
    /// It may have been made, and so is never made again.
    pub is_begun: bool,
    /// Unix milliseconds.
    pub due_ms: i64,
    /// To follow "Shall I", in `language`.
    pub action: String,
    pub language: String,
    pub asker: Asker,
}

impl Store {
    /// The soonest first.
    pub async fn delayed(&self) -> anyhow::Result<Vec<Delayed>> {
        self.run(|db| {
            let mut all = db.prepare_cached("SELECT * FROM delayed_calls ORDER BY due_ms, id")?;
            let delayed = all.query_map([], |row| {
                let (request, calls): (String, String) = (row.get("request")?, row.get("calls")?);
                Ok(Delayed {
                    id: row.get("id")?,
                    request: request.parse().unwrap_or_default(),
                    calls: serde_json::from_str(&calls).unwrap_or_default(),
                    is_undoing: row.get("is_undoing")?,
                    is_confirmed: row.get("is_confirmed")?,
                    is_begun: row.get("is_begun")?,
                    due_ms: row.get("due_ms")?,
                    action: row.get("action")?,
                    language: row.get("language")?,
                    asker: Asker::read(row)?,
                })
            })?;
            Ok(delayed.collect::<Result<_, _>>()?)
        })
        .await
    }

    /// Returns its id.
    pub async fn add_delayed(&self, delayed: Delayed) -> anyhow::Result<i64> {
        self.confirm(move |db| {
            let Asker { conversation_id, device_id, device_name, asked_ms } = &delayed.asker;
            db.execute(
                "INSERT INTO delayed_calls VALUES (NULL, ?, ?, ?, ?, 0, ?, ?, ?, ?, ?, ?, ?)",
                params![
                    delayed.request.to_string(),
                    Value::from(delayed.calls.clone()).to_string(),
                    delayed.is_undoing,
                    delayed.is_confirmed,
                    delayed.due_ms,
                    delayed.action,
                    delayed.language,
                    conversation_id,
                    device_id,
                    device_name,
                    asked_ms
                ],
            )?;
            Ok(db.last_insert_rowid())
        })
        .await
    }

    /// False if it has been removed, or begun already. It works on a full disk.
    pub async fn begin_delayed(&self, id: i64) -> anyhow::Result<bool> {
        let begin = "UPDATE delayed_calls SET is_begun = 1 WHERE id = ? AND NOT is_begun";
        self.confirm_removal(move |db| Ok(db.execute(begin, [id])? > 0)).await
    }

    /// False if there is none with that id, or it is begun and `is_begun` is not.
    pub async fn remove_delayed(&self, id: i64, is_begun: bool) -> anyhow::Result<bool> {
        let remove = "DELETE FROM delayed_calls WHERE id = ? AND is_begun <= ?";
        self.confirm_removal(move |db| Ok(db.execute(remove, (id, is_begun))? > 0)).await
    }
}

/// For a backup: what has come due since it was taken may have been done.
pub(crate) fn doubt_those_due(backup: &Connection) -> rusqlite::Result<()> {
    if backup.table_exists(None, "delayed_calls")? {
        let doubt =
            "UPDATE delayed_calls SET is_begun = 1 WHERE due_ms <= unixepoch('subsec') * 1000";
        backup.execute(doubt, [])?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[tokio::test]
    async fn a_call_survives_a_restart_and_is_begun_or_cancelled_but_never_both() {
        let home = tempfile::tempdir().unwrap();
        let lamp =
            Delayed { calls: vec![json!({"service": "light.turn_off"})], ..Delayed::default() };
        let store = Store::open(home.path()).unwrap();
        let first = store.add_delayed(lamp.clone()).await.unwrap();
        let second = store.add_delayed(lamp.clone()).await.unwrap();
        assert!(store.remove_delayed(second, false).await.unwrap());
        drop(store);

        let store = Store::open(home.path()).unwrap();
        assert_eq!(store.delayed().await.unwrap(), [Delayed { id: first, ..lamp }]);
        assert!(!store.begin_delayed(second).await.unwrap());
        assert!(store.begin_delayed(first).await.unwrap());
        assert!(!store.begin_delayed(first).await.unwrap());
        assert!(!store.remove_delayed(first, false).await.unwrap());
        assert!(store.remove_delayed(first, true).await.unwrap());
    }
}

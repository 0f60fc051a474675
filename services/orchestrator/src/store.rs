//! Conversations in SQLite. One orchestrator holds the database, by a lock beside it.

use std::{
    fs::{DirBuilder, File},
    os::unix::fs::DirBuilderExt,
    path::Path,
    sync::{Arc, Mutex, PoisonError},
};

use antiphon_proto::{ChatMessage, Item, Ledger, Role};
use anyhow::{Context, anyhow, ensure};
use rusqlite::{Connection, params};
use serde_json::{Value, json};

use crate::machine::ItemStatus;

/// The schema's version is the number of these that have run. Released ones never change.
const MIGRATIONS: [&str; 1] = [include_str!("../migrations/1.sql")];
/// More than any prompt holds.
const ITEMS_LOADED: u32 = 400;

pub struct Store {
    connection: Arc<Mutex<Connection>>,
    _lock: File,
}

impl Store {
    pub fn open(home: &Path) -> anyhow::Result<Self> {
        let unusable = |error: &dyn std::fmt::Display| {
            let home = home.display();
            anyhow!("cannot keep state in {home} ({error}); set ANTIPHON_HOME to a usable folder")
        };
        DirBuilder::new().recursive(true).mode(0o700).create(home).map_err(|e| unusable(&e))?;
        let lock = File::create(home.join("antiphon.lock")).map_err(|e| unusable(&e))?;
        ensure!(
            lock.try_lock().is_ok(),
            "another Antiphon is using {}; stop it, or give this one its own ANTIPHON_HOME",
            home.display()
        );
        let connection = connect(&home.join("antiphon.db")).map_err(|e| unusable(&e))?;
        Ok(Self { connection: Arc::new(Mutex::new(connection)), _lock: lock })
    }

    pub async fn load(&self, conversation_id: &str) -> anyhow::Result<Vec<Item>> {
        self.with(conversation_id, |db, conversation| {
            let mut newest = db.prepare_cached(
                "SELECT id, role, text FROM items WHERE conversation_id = ?
                 ORDER BY position DESC LIMIT ?",
            )?;
            let items = newest.query_map(params![conversation, ITEMS_LOADED], |row| {
                let role = format!("ROLE_{}", row.get::<_, String>(1)?.to_uppercase());
                let role = Role::from_str_name(&role).unwrap_or_default();
                let message = Some(ChatMessage::new(role, row.get::<_, String>(2)?));
                Ok(Item { id: row.get(0)?, message })
            })?;
            let mut items = items.collect::<Result<Vec<_>, _>>()?;
            items.reverse();
            Ok(items)
        })
        .await
    }

    pub async fn put(
        &self,
        conversation: &str,
        item: Item,
        status: ItemStatus,
    ) -> anyhow::Result<()> {
        let message = item.message.unwrap_or_default();
        let role = message.role().as_str_name().trim_start_matches("ROLE_").to_lowercase();
        let status = match status {
            ItemStatus::Open => "open",
            ItemStatus::Completed => "completed",
            ItemStatus::Interrupted => "interrupted",
            ItemStatus::Failed => "failed",
        };
        self.with(conversation, move |db, conversation| {
            db.prepare_cached("INSERT OR IGNORE INTO conversations (id) VALUES (?)")?
                .execute([conversation])?;
            db.prepare_cached(
                "INSERT INTO items (conversation_id, id, role, text, status) VALUES (?, ?, ?, ?, ?)
                 ON CONFLICT DO UPDATE
                 SET role = excluded.role, text = excluded.text, status = excluded.status",
            )?
            .execute([conversation, &item.id, &role, &message.text, status])
            .map(drop)
        })
        .await
    }

    pub async fn delete(&self, conversation_id: &str, item_id: String) -> anyhow::Result<()> {
        self.with(conversation_id, move |db, conversation| {
            let delete = "DELETE FROM items WHERE conversation_id = ? AND id = ?";
            db.execute(delete, [conversation, &item_id]).map(drop)
        })
        .await
    }

    pub async fn put_ledger(&self, conversation_id: &str, ledger: Ledger) -> anyhow::Result<()> {
        let stages = ledger.stages.iter();
        let stages = stages.map(|s| json!({"name": s.name, "ms": s.ms, "hidden_ms": s.hidden_ms}));
        let stages = stages.collect::<Value>().to_string();
        self.with(conversation_id, move |db, conversation| {
            let row =
                params![conversation, ledger.reply_id, ledger.trace_id, ledger.total_ms, stages];
            db.prepare_cached("INSERT INTO ledgers VALUES (?, ?, ?, ?, ?)")?.execute(row).map(drop)
        })
        .await
    }

    async fn with<T: Send + 'static>(
        &self,
        conversation_id: &str,
        work: impl FnOnce(&Connection, &str) -> rusqlite::Result<T> + Send + 'static,
    ) -> anyhow::Result<T> {
        let (connection, conversation_id) = (self.connection.clone(), conversation_id.to_owned());
        let work = move || {
            work(&connection.lock().unwrap_or_else(PoisonError::into_inner), &conversation_id)
        };
        tokio::task::spawn_blocking(work).await?.context("the database failed")
    }
}

fn connect(path: &Path) -> anyhow::Result<Connection> {
    let mut db = Connection::open(path)?;
    let version: u32 = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
    ensure!(
        version as usize <= MIGRATIONS.len(),
        "a newer Antiphon wrote its database, at schema {version}, so upgrade this one"
    );
    // A commit survives a killed process without waiting for the disk.
    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON",
    )?;
    let upgrade = db.transaction()?;
    for migration in &MIGRATIONS[version as usize..] {
        upgrade.execute_batch(migration)?;
    }
    upgrade.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
    upgrade.execute("UPDATE items SET status = 'interrupted' WHERE status = 'open'", [])?;
    upgrade.commit()?;
    Ok(db)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn item(id: &str, role: Role, text: &str) -> Item {
        Item { id: id.into(), message: Some(ChatMessage::new(role, text)) }
    }

    #[tokio::test]
    async fn history_survives_a_restart_and_an_open_reply_counts_as_interrupted() {
        let home = tempfile::tempdir().unwrap();
        let said = [item("q", Role::User, "it's \"x\"; --"), item("a", Role::Assistant, "Hel")];
        let store = Store::open(home.path()).unwrap();
        store.put("talk", said[0].clone(), ItemStatus::Completed).await.unwrap();
        store.put("talk", item("a", Role::Assistant, ""), ItemStatus::Open).await.unwrap();
        store
            .put("other", item("q", Role::User, "Not this."), ItemStatus::Completed)
            .await
            .unwrap();
        store.put("talk", said[1].clone(), ItemStatus::Open).await.unwrap();
        drop(store);

        let store = Store::open(home.path()).unwrap();
        assert_eq!(store.load("talk").await.unwrap(), said);
        let status = store.with("", |db, _| {
            db.query_row("SELECT status FROM items WHERE id = 'a'", [], |row| {
                row.get::<_, String>(0)
            })
        });
        assert_eq!(status.await.unwrap(), "interrupted");
    }

    #[test]
    fn a_second_orchestrator_and_a_newer_schema_are_refused() {
        let home = tempfile::tempdir().unwrap();
        let refusal = || Store::open(home.path()).err().unwrap().to_string();
        let first = Store::open(home.path()).unwrap();
        assert!(refusal().contains("another Antiphon"));
        first.connection.lock().unwrap().pragma_update(None, "user_version", 99).unwrap();
        drop(first);
        assert!(refusal().contains("newer Antiphon"));
    }
}

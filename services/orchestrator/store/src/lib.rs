//! Conversations in SQLite. One orchestrator holds the database, by a lock beside it.

mod actions;
mod alarms;
mod backup;
mod cards;
mod devices;
mod entries;
mod erase;
mod full_text;
mod ledgers;
mod memories;
mod replay;
mod saved;
mod schema;
mod settings;
mod snapshots;
mod spending;
#[cfg(test)]
mod tests;

use std::{
    fmt,
    fs::{DirBuilder, File},
    os::unix::fs::{DirBuilderExt, OpenOptionsExt},
    path::Path,
    sync::{Arc, Mutex, PoisonError},
};

use antiphon_dialogue::ItemStatus;
use antiphon_proto::{ChatMessage, Item, Ledger, Role};
use anyhow::{Context, anyhow, ensure};
use rusqlite::{Connection, params};
use serde_json::{Value, json};

use self::{schema::Schema, snapshots::Snapshots};

pub use self::{
    alarms::Alarm, cards::Shown, erase::Which, memories::Evidence, settings::stored_settings,
};

const DATABASE: &str = "antiphon.db";
/// More than any prompt holds.
const ITEMS_LOADED: u32 = 400;

pub struct Store {
    connection: Arc<Mutex<Connection>>,
    schema: Schema,
    snapshots: Snapshots,
    _lock: File,
}

/// A failure that is the request's fault, and that has changed nothing.
#[derive(Debug)]
pub struct Refused(pub String);

impl fmt::Display for Refused {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Refused {}

impl Store {
    pub fn open(home: &Path) -> anyhow::Result<Self> {
        Self::open_as(home, Schema::CURRENT)
    }

    fn open_as(home: &Path, schema: Schema) -> anyhow::Result<Self> {
        let unusable = |error: &dyn fmt::Display| {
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
        let snapshots = Snapshots::open(home).map_err(|e| unusable(&e))?;
        let connection = connect(&home.join(DATABASE), schema, &snapshots);
        let connection =
            connection.map_err(|e| if e.is::<Refused>() { e } else { unusable(&e) })?;
        Ok(Self { connection: Arc::new(Mutex::new(connection)), schema, snapshots, _lock: lock })
    }

    /// A number that grows with every write.
    pub async fn changes(&self) -> anyhow::Result<u64> {
        self.run(|db| Ok(db.total_changes())).await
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
            let call =
                "DELETE FROM actions WHERE conversation_id = ? AND id = ? AND risk = 'client'";
            db.execute(call, [conversation, &item_id])?;
            let delete = "DELETE FROM items WHERE conversation_id = ? AND id = ?";
            db.execute(delete, [conversation, &item_id]).map(drop)
        })
        .await
    }

    pub async fn put_ledger(&self, conversation_id: &str, ledger: Ledger) -> anyhow::Result<()> {
        let stages = ledger.stages.iter();
        let stages = stages
            .map(|s| json!({"name": s.name, "ms": s.ms, "hidden_ms": s.hidden_ms, "host": s.host}));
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
        let conversation_id = conversation_id.to_owned();
        self.run(move |db| work(db, &conversation_id).context("the database failed")).await
    }

    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Connection) -> anyhow::Result<T> + Send + 'static,
    ) -> anyhow::Result<T> {
        let connection = self.connection.clone();
        let work = move || work(&mut connection.lock().unwrap_or_else(PoisonError::into_inner));
        tokio::task::spawn_blocking(work).await?
    }
}

fn connect(path: &Path, schema: Schema, snapshots: &Snapshots) -> anyhow::Result<Connection> {
    // SQLite gives its other files this one's mode.
    File::options().append(true).create(true).mode(0o600).open(path)?;
    let mut db = Connection::open(path)?;
    let version = schema::version(&db)?;
    ensure!(
        version <= schema.version(),
        Refused(format!(
            "a newer Antiphon wrote {} (schema {version}; this one knows {}); upgrade this one, \
             or put an older file from {} in its place",
            path.display(),
            schema.version(),
            snapshots.folder().display(),
        ))
    );
    // A commit survives a killed process without waiting for the disk.
    db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")?;
    prepare(&db)?;
    // The file may be a snapshot that was copied into place.
    snapshots::unpack(&db)?;
    if (1..schema.version()).contains(&version) {
        let kept = snapshots.take(&db, &format!("schema-{version}"), &Default::default())?;
        tracing::info!("upgrading the database; {} holds it as it was", kept.display());
    }
    schema.upgrade(&mut db)?;
    Ok(db)
}

/// Deleting cascades and overwrites, and no words go to temporary files.
fn prepare(db: &Connection) -> rusqlite::Result<()> {
    db.execute_batch(
        "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY",
    )
}

/// Moves every commit into the database's own file, on disk, and empties the log. That fails while
/// another connection is reading.
fn flush(db: &Connection) -> rusqlite::Result<bool> {
    db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| Ok(!row.get::<_, bool>(0)?))
}

//! Opening the database, and running work on it off the async threads.

use std::{
    fmt,
    fs::{DirBuilder, File},
    os::unix::fs::{DirBuilderExt, OpenOptionsExt},
    path::Path,
    sync::Arc,
};

use anyhow::{Context, anyhow, ensure};
use parking_lot::Mutex;
use rusqlite::Connection;

use crate::{
    connection::{DATABASE, prepare},
    refused::Refused,
    schema::{self, Schema},
    snapshots::{self, Snapshots},
};

pub struct Store {
    pub(crate) connection: Arc<Mutex<Connection>>,
    pub(crate) schema: Schema,
    pub(crate) snapshots: Snapshots,
    _lock: File,
}

impl Store {
    pub fn open(home: &Path) -> anyhow::Result<Self> {
        Self::open_as(home, Schema::CURRENT)
    }

    pub(crate) fn open_as(home: &Path, schema: Schema) -> anyhow::Result<Self> {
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

    pub(crate) async fn with<T: Send + 'static>(
        &self,
        conversation_id: &str,
        work: impl FnOnce(&Connection, &str) -> rusqlite::Result<T> + Send + 'static,
    ) -> anyhow::Result<T> {
        let conversation_id = conversation_id.to_owned();
        self.run(move |db| work(db, &conversation_id).context("the database failed")).await
    }

    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Connection) -> anyhow::Result<T> + Send + 'static,
    ) -> anyhow::Result<T> {
        let connection = self.connection.clone();
        let work = move || work(&mut connection.lock());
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

//! Opening the database, and running work on it off the async threads.

use std::{fmt, fs::File, os::unix::fs::OpenOptionsExt, path::Path, sync::Arc};

use anyhow::{Context, anyhow, ensure};
use rusqlite::Connection;
use tokio::{sync::Mutex, task::spawn_blocking};

use crate::{
    connection::{DATABASE, prepare},
    database::Database,
    erase::{Eraser, make_shrinkable},
    keeper::Keeper,
    refused::Refused,
    room::Room,
    schema::{self, Schema},
    snapshots::{self, Snapshots},
};

pub struct Store {
    pub(crate) database: Arc<Database>,
    pub(crate) eraser: Arc<Eraser>,
    pub(crate) schema: Schema,
    pub(crate) snapshots: Snapshots,
    /// Held by whatever deletes, or reads or changes the whole database or a snapshot.
    pub(crate) upkeep: Arc<Mutex<()>>,
    _keeper: Keeper,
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
        antiphon_disk::create_folder(home, 0o700).map_err(|e| unusable(&e))?;
        let lock = File::create(home.join("antiphon.lock")).map_err(|e| unusable(&e))?;
        ensure!(
            lock.try_lock().is_ok(),
            "another Antiphon is using {}; stop it, or give this one its own ANTIPHON_HOME",
            home.display()
        );
        let room = Arc::new(Room::of(home));
        // Opening writes, and a full disk must not keep anyone from making room.
        let _loan = room.lend();
        let snapshots = Snapshots::open(home).map_err(|e| unusable(&e))?;
        let connection = connect(&home.join(DATABASE), schema, &snapshots);
        let connection =
            connection.map_err(|e| if e.is::<Refused>() { e } else { unusable(&e) })?;
        let database = Database::live(home.join(DATABASE), connection, room.clone());
        Self::new(database.map_err(|e| unusable(&e))?, schema, snapshots, lock)
    }

    fn new(
        db: Database,
        schema: Schema,
        snapshots: Snapshots,
        _lock: File,
    ) -> anyhow::Result<Self> {
        let database = Arc::new(db);
        let eraser = Arc::new(Eraser::new(database.clone(), snapshots.clone()));
        eraser.resume();
        // It syncs what a killed process left. If it fails, the keeper's next one says why.
        let _ = database.checkpoint();
        let (upkeep, _keeper) = (Arc::default(), Keeper::start(database.clone())?);
        Ok(Self { database, eraser, schema, snapshots, upkeep, _keeper, _lock })
    }

    /// A number that grows with every write.
    pub async fn changes(&self) -> anyhow::Result<u64> {
        self.run(|db| Ok(db.total_changes())).await
    }

    pub fn disk_is_full(&self) -> bool {
        self.database.room.is_full()
    }

    /// Short work on one conversation, which sees nothing that is being deleted.
    pub(crate) async fn with<T: Send + 'static>(
        &self,
        conversation_id: &str,
        work: impl FnOnce(&Connection, &str) -> rusqlite::Result<T> + Send + 'static,
    ) -> anyhow::Result<T> {
        let (id, eraser) = (conversation_id.to_owned(), self.eraser.clone());
        self.blocking(move |database| {
            let done = eraser.clear(&id).and_then(|()| work(&database.lock(), &id));
            done.context("the database failed")
        })
        .await
    }

    /// Short work. What it writes is on the disk within seconds.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Connection) -> anyhow::Result<T> + Send + 'static,
    ) -> anyhow::Result<T> {
        self.blocking(move |database| work(&mut database.lock())).await
    }

    /// A change that somebody will be told of, and that is on the disk when this returns.
    pub(crate) async fn confirm<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Connection) -> anyhow::Result<T> + Send + 'static,
    ) -> anyhow::Result<T> {
        self.blocking(move |database| database.commit(work)).await
    }

    /// The same for one that adds nothing, and so may be made on a full disk.
    pub(crate) async fn confirm_removal<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Connection) -> anyhow::Result<T> + Send + 'static,
    ) -> anyhow::Result<T> {
        self.blocking(move |database| database.with_reserve(|| database.commit(work))).await
    }

    /// A long read, which holds up no turn.
    pub(crate) async fn browse<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> anyhow::Result<T> + Send + 'static,
    ) -> anyhow::Result<T> {
        self.blocking(move |database| work(&*database.aside()?.transaction()?)).await
    }

    pub(crate) async fn blocking<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Database) -> anyhow::Result<T> + Send + 'static,
    ) -> anyhow::Result<T> {
        let database = self.database.clone();
        spawn_blocking(move || work(&database)).await?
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
    // A commit survives a killed process without waiting for the disk. `Database::sync` waits.
    db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")?;
    prepare(&db)?;
    // The file may be a snapshot that was copied into place.
    snapshots::unpack(&db)?;
    if (1..schema.version()).contains(&version) {
        let kept = snapshots.take(&db, &format!("schema-{version}"), &Default::default())?;
        tracing::info!("upgrading the database; {} holds it as it was", kept.display());
    }
    schema.upgrade(&mut db)?;
    make_shrinkable(&db);
    Ok(db)
}

//! The open database, and running work on it off the async threads.

use std::sync::Arc;

use anyhow::Context;
use rusqlite::Connection;
use tokio::{
    sync::{Mutex, watch},
    task::spawn_blocking,
};

use crate::{
    damage::Condition, database::Database, devices::Roster, erase::Eraser, keeper::Keeper,
    lock::Lock, schema::Schema, snapshots::Snapshots,
};

pub struct Store {
    pub(crate) database: Arc<Database>,
    pub(crate) eraser: Arc<Eraser>,
    pub(crate) schema: Schema,
    pub(crate) snapshots: Snapshots,
    /// Held by whatever deletes, or reads or changes the whole database or a snapshot.
    pub(crate) upkeep: Arc<Mutex<()>>,
    pub(crate) roster: Arc<Roster>,
    pub(crate) condition: Arc<Condition>,
    pub(crate) list_changes: watch::Sender<()>,
    pub(crate) _keeper: Keeper,
    pub(crate) _lock: Lock,
}

impl Store {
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
        let (database, condition) = (self.database.clone(), self.condition.clone());
        spawn_blocking(move || work(&database).map_err(|error| condition.explain(error))).await?
    }
}

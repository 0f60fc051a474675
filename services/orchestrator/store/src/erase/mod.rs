//! Deleting conversations and memories so that no file of ours holds their words, while other
//! conversations go on.

mod eraser;
mod rows;
mod scope;
mod traces;

use std::{collections::HashSet, sync::Arc};

use rusqlite::OptionalExtension;
use tokio::{sync::OwnedMutexGuard, task::spawn_blocking};

use self::scope::{Kind, Scope};
pub use self::{eraser::Eraser, traces::make_shrinkable};
use crate::{damage::Condition, store::Store};

#[derive(Clone)]
pub enum Which {
    One(String),
    All,
    /// Items from before this Unix time, and the conversations that they leave empty.
    Before(i64),
}

/// A deletion whose turn has come.
pub struct Planned {
    eraser: Arc<Eraser>,
    condition: Arc<Condition>,
    scope: Scope,
    touched: HashSet<String>,
    _turn: OwnedMutexGuard<()>,
}

/// A deletion that has taken effect: no conversation can load what it covers.
pub struct Begun {
    planned: Planned,
    record: i64,
}

impl Store {
    /// For a caller that has to stop the conversations concerned until the deletion has begun.
    pub async fn plan_erasure(&self, which: Which) -> anyhow::Result<Planned> {
        self.plan(match which {
            Which::One(id) => Scope::of(Kind::Conversations, Some(id)),
            Which::All => Scope::of(Kind::Conversations, None),
            Which::Before(before) => Scope { before, ..Scope::of(Kind::Conversations, None) },
        })
        .await
    }

    /// Returns how many conversations it changed, here or in a snapshot.
    pub async fn erase(&self, which: Which) -> anyhow::Result<usize> {
        self.plan_erasure(which).await?.begin().await?.finish().await
    }

    /// One memory or all. Returns how many it deleted, here or in a snapshot.
    pub async fn erase_memories(&self, id: Option<u64>) -> anyhow::Result<usize> {
        let mut planned = self.plan(Scope::of(Kind::Memories, None)).await?;
        if let Some(id) = id {
            // In a snapshot it may have another id.
            let sql = "SELECT gist FROM memories WHERE id = ?";
            let gist = self
                .run(move |db| Ok(db.query_row(sql, [id as i64], |row| row.get(0)).optional()?));
            let Some(gist) = gist.await? else { return Ok(0) };
            planned.scope.subject = Some(gist);
        }
        planned.begin().await?.finish().await
    }

    async fn plan(&self, scope: Scope) -> anyhow::Result<Planned> {
        let (eraser, _turn) = (self.eraser.clone(), self.upkeep.clone().lock_owned().await);
        let condition = self.condition.clone();
        self.blocking(move |_| {
            condition.ensure_sound()?;
            eraser.resume();
            let touched = match scope.kind {
                Kind::Conversations => scope.conversations(&eraser.live.aside()?)?,
                Kind::Memories => Vec::new(),
            };
            Ok(Planned { eraser, condition, scope, touched: touched.into_iter().collect(), _turn })
        })
        .await
    }
}

impl Planned {
    /// Whether this conversation's history changes.
    pub fn changes(&self, conversation_id: &str) -> bool {
        match self.scope.is_by_age() {
            true => self.touched.contains(conversation_id),
            false => self.scope.covers(conversation_id),
        }
    }

    /// Takes a moment, however much there is to delete. What is stored afterwards is not deleted.
    pub async fn begin(mut self) -> anyhow::Result<Begun> {
        spawn_blocking(move || {
            let record = self.eraser.begin(&mut self.scope);
            let record = record.map_err(|error| self.condition.explain(error.into()))?;
            Ok(Begun { planned: self, record })
        })
        .await?
    }
}

impl Begun {
    /// Returns how many conversations or memories it changed, once their words are in no file.
    pub async fn finish(self) -> anyhow::Result<usize> {
        spawn_blocking(move || {
            let Self { planned: Planned { eraser, condition, scope, mut touched, _turn }, record } =
                self;
            let finished = eraser.finish(record, &scope, &mut touched);
            finished.map(|()| touched.len()).map_err(|error| condition.explain(error))
        })
        .await?
    }
}

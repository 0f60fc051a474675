//! The order of a deletion: its record, the rows, the snapshots, the traces, and the record again.
//! Every stage can be repeated, so a crash anywhere is mended by starting over.

use std::{collections::HashSet, path::Path, sync::Arc};

use anyhow::Context;
use parking_lot::Mutex;

use super::{
    rows,
    scope::{self, Scope},
    traces,
};
use crate::{database::Database, snapshots::Snapshots};

pub struct Eraser {
    pub(super) live: Arc<Database>,
    snapshots: Snapshots,
    under_way: Mutex<Option<UnderWay>>,
}

/// A deletion whose rows are not all gone yet.
struct UnderWay {
    scope: Scope,
    /// The conversations whose rows are.
    cleared: HashSet<String>,
}

impl Eraser {
    pub fn new(live: Arc<Database>, snapshots: Snapshots) -> Self {
        Self { live, snapshots, under_way: Mutex::default() }
    }

    /// Finishes what a crash or a failure has cut short. What fails again waits for the next call.
    pub fn resume(&self) {
        let resume = || -> anyhow::Result<()> {
            let records = Scope::recorded(&self.live.lock())?;
            records.into_iter().try_for_each(|(record, scope)| {
                self.live.with_reserve(|| match scope {
                    Some(scope) => self.carry_out(record, &scope, &mut HashSet::new()),
                    None => self.wipe(record),
                })
            })
        };
        if let Err(error) = resume() {
            tracing::error!("an earlier deletion is still unfinished: {error:#}");
        }
    }

    /// Takes one conversation's share of a deletion out of turn, so that it need not wait for the
    /// others'.
    pub fn clear(&self, conversation_id: &str) -> rusqlite::Result<()> {
        let scope = match &*self.under_way.lock() {
            Some(UnderWay { scope, cleared })
                if scope.covers(conversation_id) && !cleared.contains(conversation_id) =>
            {
                Scope { subject: Some(conversation_id.into()), ..scope.clone() }
            }
            _ => return Ok(()),
        };
        rows::remove_unpurged(&self.live, &scope)?;
        if let Some(under_way) = &mut *self.under_way.lock()
            && (under_way.scope.before, under_way.scope.last_row) == (scope.before, scope.last_row)
        {
            under_way.cleared.insert(conversation_id.into());
        }
        Ok(())
    }

    pub(super) fn begin(&self, scope: &mut Scope) -> rusqlite::Result<i64> {
        let record = self.live.with_reserve(|| scope.record(&self.live.lock()))?;
        *self.under_way.lock() = Some(UnderWay { scope: scope.clone(), cleared: HashSet::new() });
        Ok(record)
    }

    /// Adds the conversations or the gists that it takes to `erased`.
    pub(super) fn finish(
        &self,
        record: i64,
        scope: &Scope,
        erased: &mut HashSet<String>,
    ) -> anyhow::Result<()> {
        self.live.with_reserve(|| self.carry_out(record, scope, erased))
    }

    fn carry_out(
        &self,
        record: i64,
        scope: &Scope,
        erased: &mut HashSet<String>,
    ) -> anyhow::Result<()> {
        // Rows may have gone already and left traces, but most of retention's sweeps find nothing.
        let must_purge = scope.resumed_from.is_some() || !scope.is_by_age() || !erased.is_empty();
        let removed =
            self.live.sync().and_then(|()| Ok(rows::remove(&self.live, scope, must_purge)?));
        *self.under_way.lock() = None;
        erased.extend(removed?);
        if !self.live.room.has(0) {
            // The snapshots need the room.
            traces::shrink(&self.live)?;
            self.live.checkpoint()?;
        }
        // One snapshot that cannot be changed is no reason to leave the words in the others.
        let mut failure = None;
        for path in self.snapshots.all()? {
            let failed = || format!("the snapshot {} may keep them; remove it", path.display());
            match self.erase_in_snapshot(&path, scope).with_context(failed) {
                Ok(more) => erased.extend(more),
                Err(error) => failure = Some(error),
            }
        }
        if must_purge || !erased.is_empty() {
            self.wipe(record)?;
        } else {
            scope::remove_record(&self.live.lock(), record)?;
        }
        failure.map_or(Ok(()), Err)
    }

    fn erase_in_snapshot(&self, path: &Path, scope: &Scope) -> anyhow::Result<Vec<String>> {
        let snapshot = Database::snapshot(path, self.live.room.clone())?;
        let is_resumed = scope.resumed_from.is_some();
        let scope = scope.for_snapshot();
        let had_news = rows::remove_news(&snapshot.lock(), &scope)?;
        let erased = rows::remove(&snapshot, &scope, is_resumed)?;
        if is_resumed || had_news || !erased.is_empty() {
            traces::make_shrinkable(&snapshot.lock());
            traces::wipe(&snapshot)?;
        }
        Ok(erased)
    }

    fn wipe(&self, record: i64) -> anyhow::Result<()> {
        scope::blank_record(&self.live.lock(), record)?;
        traces::wipe(&self.live)?;
        Ok(scope::remove_record(&self.live.lock(), record)?)
    }
}

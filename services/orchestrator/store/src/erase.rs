//! Deleting conversations and memories so that no file of ours holds their words.

use std::collections::HashSet;

use anyhow::{Context, ensure};
use rusqlite::{Connection, OptionalExtension, Transaction};

use crate::{
    connection::{flush, prepare},
    full_text::{ITEMS, Index, MEMORIES, TITLES},
    snapshots::Snapshots,
    store::Store,
};

#[derive(Clone)]
pub enum Which {
    One(String),
    All,
    /// Items from before this Unix time, and the conversations that they leave empty.
    Before(i64),
}

impl Store {
    /// The conversations that erasing would change.
    pub async fn touched_by(&self, which: Which) -> anyhow::Result<HashSet<String>> {
        self.run(move |db| Ok(touched(db, &which)?)).await
    }

    /// Returns how many conversations it changed, here or in a snapshot.
    pub async fn erase(&self, which: Which) -> anyhow::Result<usize> {
        let snapshots = self.snapshots.clone();
        self.run(move |db| everywhere(db, &snapshots, |db| erase(db, &which))).await
    }

    /// One memory or all. Returns how many it deleted, here or in a snapshot.
    pub async fn erase_memories(&self, id: Option<u64>) -> anyhow::Result<usize> {
        let snapshots = self.snapshots.clone();
        self.run(move |db| {
            // In a snapshot it may have another id.
            let gist_of = |id: u64| {
                let sql = "SELECT gist FROM memories WHERE id = ?";
                db.query_row(sql, [id as i64], |row| row.get::<_, String>(0)).optional()
            };
            match id.map(gist_of).transpose()? {
                Some(None) => Ok(0),
                gist => {
                    let gist = gist.flatten();
                    everywhere(db, &snapshots, |db| erase_memories(db, gist.as_deref()))
                }
            }
        })
        .await
    }
}

/// Counts the different things that `erase` says it took from the database and its snapshots.
fn everywhere(
    db: &mut Connection,
    snapshots: &Snapshots,
    erase: impl Fn(&mut Connection) -> rusqlite::Result<HashSet<String>>,
) -> anyhow::Result<usize> {
    let mut erased = erase(db)?;
    let flushed = flush(db)?;
    for path in snapshots.all()? {
        let scrub = || {
            let mut snapshot = Connection::open(&path)?;
            prepare(&snapshot)?;
            erase(&mut snapshot)
        };
        let failed = || format!("the snapshot {} may keep them; remove it", path.display());
        erased.extend(scrub().with_context(failed)?);
    }
    ensure!(flushed, "another program is reading the database; close it and delete again");
    Ok(erased.len())
}

fn touched(db: &Connection, which: &Which) -> rusqlite::Result<HashSet<String>> {
    let ids = |sql, values: &[&dyn rusqlite::ToSql]| {
        db.prepare(sql)?.query_map(values, |row| row.get(0))?.collect()
    };
    match which {
        Which::One(id) => ids("SELECT id FROM conversations WHERE id = ?", &[id]),
        Which::All => ids("SELECT id FROM conversations", &[]),
        Which::Before(time) => ids(
            "SELECT conversation_id FROM items WHERE created_at < ?1
             UNION SELECT id FROM conversations WHERE created_at < ?1
                AND NOT EXISTS (SELECT 1 FROM items WHERE conversation_id = conversations.id)",
            &[time],
        ),
    }
}

fn erase(db: &mut Connection, which: &Which) -> rusqlite::Result<HashSet<String>> {
    let ids = touched(db, which)?;
    if ids.is_empty() {
        return Ok(ids);
    }
    let erasing = db.transaction()?;
    let before = if let Which::Before(time) = which { *time } else { i64::MAX };
    for id in &ids {
        (erasing
            .prepare_cached("DELETE FROM items WHERE conversation_id = ? AND created_at < ?")?)
        .execute((id, before))?;
        for orphans in [
            "DELETE FROM ledgers WHERE conversation_id = ?1
                AND reply_id NOT IN (SELECT id FROM items WHERE conversation_id = ?1)",
            "DELETE FROM conversations WHERE id = ?1
                AND NOT EXISTS (SELECT 1 FROM items WHERE conversation_id = ?1)",
        ] {
            erasing.prepare_cached(orphans)?.execute([id])?;
        }
    }
    finish(erasing, &[ITEMS, TITLES])?;
    vacuum(db).map(|()| ids)
}

fn erase_memories(db: &mut Connection, gist: Option<&str>) -> rusqlite::Result<HashSet<String>> {
    if !db.table_exists(None, "memories")? {
        return Ok(HashSet::new());
    }
    let erasing = db.transaction()?;
    let erased: HashSet<_> = erasing
        .prepare("DELETE FROM memories WHERE ?1 IS NULL OR gist = ?1 RETURNING gist")?
        .query_map([gist], |row| row.get(0))?
        .collect::<Result<_, _>>()?;
    if erased.is_empty() {
        return Ok(erased);
    }
    finish(erasing, &[MEMORIES])?;
    vacuum(db).map(|()| erased)
}

fn finish(erasing: Transaction, indexes: &[Index]) -> rusqlite::Result<()> {
    indexes.iter().try_for_each(|index| index.purge(&erasing))?;
    erasing.commit()
}

/// Deleting overwrites a row, but not the copies left behind when its page was split.
fn vacuum(db: &Connection) -> rusqlite::Result<()> {
    db.execute_batch("VACUUM")
}

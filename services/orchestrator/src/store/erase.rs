//! Listing conversations, and deleting them so that no file of ours holds their words.

use std::collections::HashSet;

use antiphon_proto::{StoredConversations, stored_conversations::Conversation};
use anyhow::{Context, ensure};
use rusqlite::Connection;

use super::{Store, flush, prepare};

#[derive(Clone)]
pub enum Which {
    One(String),
    All,
    /// Items from before this Unix time, and the conversations that they leave empty.
    Before(i64),
}

impl Store {
    pub async fn conversations(&self, limit: u32) -> anyhow::Result<StoredConversations> {
        self.run(move |db| {
            let mut newest = db.prepare(
                "SELECT id, count, strftime('%FT%TZ', used_at, 'unixepoch'),
                    ifnull((SELECT substr(text, 1, 60) FROM items WHERE position = first), '')
                 FROM (SELECT whole.id, count(position) AS count, min(position) AS first,
                        ifnull(max(items.created_at), whole.created_at) AS used_at
                    FROM conversations AS whole LEFT JOIN items ON conversation_id = whole.id
                    GROUP BY whole.id ORDER BY used_at DESC, max(position) DESC LIMIT ?)",
            )?;
            let conversations = newest.query_map([limit], |row| {
                let (id, items) = (row.get(0)?, row.get(1)?);
                Ok(Conversation { id, items, last_used_at: row.get(2)?, opening: row.get(3)? })
            })?;
            Ok(StoredConversations {
                conversations: conversations.collect::<Result<_, _>>()?,
                total: db.query_row("SELECT count(*) FROM conversations", [], |row| row.get(0))?,
            })
        })
        .await
    }

    /// The conversations that erasing would change.
    pub async fn touched_by(&self, which: Which) -> anyhow::Result<HashSet<String>> {
        self.run(move |db| Ok(touched(db, &which)?)).await
    }

    /// Returns how many conversations it changed, here or in a snapshot.
    pub async fn erase(&self, which: Which) -> anyhow::Result<usize> {
        let snapshots = self.snapshots.clone();
        self.run(move |db| {
            let mut erased = erase(db, &which)?;
            let flushed = flush(db)?;
            for path in snapshots.all()? {
                let scrub = || {
                    let mut snapshot = Connection::open(&path)?;
                    prepare(&snapshot)?;
                    erase(&mut snapshot, &which)
                };
                let failed = || format!("the snapshot {} may keep them; remove it", path.display());
                erased.extend(scrub().with_context(failed)?);
            }
            ensure!(flushed, "another program is reading the database; close it and delete again");
            Ok(erased.len())
        })
        .await
    }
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
    erasing.commit()?;
    // Deleting overwrites a row, but not the copies left behind when its page was split.
    db.execute_batch("VACUUM")?;
    Ok(ids)
}

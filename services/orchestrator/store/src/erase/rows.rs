//! Taking a deletion's rows out of one database, and their words out of its indexes.

use rusqlite::{Connection, OptionalExtension, Result};

use super::scope::{Kind, Scope};
use crate::{
    database::{Database, Step},
    full_text::{ITEMS, Index, MEMORIES, TITLES},
    provenance::link_mentions,
};

/// Purging an index passes over deleted words without a pause, so it is done whenever a third of
/// the rows has gone, or this many if that is more.
const FEWEST_BETWEEN_PURGES: usize = 1000;

/// Returns the conversations or the gists that it took. With none, it purges only if told to.
pub fn remove(database: &Database, scope: &Scope, must_purge: bool) -> Result<Vec<String>> {
    let (reader, table) = (database.aside()?, scope.table());
    // An older snapshot has no memories.
    if !reader.table_exists(None, table)? {
        return Ok(Vec::new());
    }
    let (index, mut erased): (Index, _) = match scope.kind {
        Kind::Conversations => (ITEMS, scope.conversations(&reader)?),
        Kind::Memories => (MEMORIES, Vec::new()),
    };
    let rows = scope.rows(&reader)?;
    if rows.is_empty() && erased.is_empty() && !must_purge {
        return Ok(erased);
    }
    let count = format!("SELECT count(*) FROM {table}");
    let mut stored = reader.query_row(&count, [], |row| row.get::<_, u32>(0))? as usize;
    let mut left = &rows[..];
    loop {
        let round;
        (round, left) = left.split_at(left.len().min(FEWEST_BETWEEN_PURGES.max(stored / 3)));
        match scope.kind {
            Kind::Conversations => remove_items(database, round)?,
            Kind::Memories => database.for_each(round, |db, id| {
                erased.extend(remove_memory(db, *id)?);
                Ok(())
            })?,
        }
        stored = stored.saturating_sub(round.len());
        index.purge(database)?;
        if left.is_empty() {
            break;
        }
    }
    if scope.kind == Kind::Conversations {
        database.for_each(&erased, |db, id| remove_if_empty(db, id))?;
        TITLES.purge(database)?;
    }
    Ok(erased)
}

/// Conversations' rows alone: the words stay in the indexes until [`remove`] has run.
pub fn remove_unpurged(database: &Database, scope: &Scope) -> Result<()> {
    let reader = database.aside()?;
    let conversations = scope.conversations(&reader)?;
    remove_items(database, &scope.rows(&reader)?)?;
    database.for_each(&conversations, |db, id| remove_if_empty(db, id))
}

/// For a snapshot, whose unheard announcements may since have been heard, and so become turns.
/// Returns whether it had any.
pub fn remove_news(snapshot: &Connection, scope: &Scope) -> Result<bool> {
    if scope.kind != Kind::Conversations || !snapshot.table_exists(None, "news")? {
        return Ok(false);
    }
    let remove =
        "DELETE FROM news WHERE (?1 IS NULL OR conversation_id = ?1) AND due_ms / 1000 < ?2";
    Ok(snapshot.execute(remove, (&scope.subject, scope.before))? > 0)
}

fn remove_items(database: &Database, positions: &[i64]) -> Result<()> {
    let mut of_reply = vec!["DELETE FROM ledgers WHERE conversation_id = ? AND reply_id = ?"];
    if database.lock().table_exists(None, "turn_costs")? {
        of_reply.push("DELETE FROM turn_costs WHERE conversation_id = ? AND reply_id = ?");
    }
    // One statement for a whole step, since the index writes a segment after each statement.
    database.in_steps(|db, done, units| {
        let step = serde_json::Value::from_iter(positions[done..].iter().take(units).copied());
        let mut remove = db.prepare_cached(
            "DELETE FROM items WHERE position IN (SELECT value FROM json_each(?))
             RETURNING conversation_id, id",
        )?;
        let keys = remove.query_map([step.to_string()], |row| Ok([row.get(0)?, row.get(1)?]))?;
        for key in keys.collect::<Result<Vec<[String; 2]>>>()? {
            for sql in &of_reply {
                db.prepare_cached(sql)?.execute(key.each_ref())?;
            }
        }
        Ok(Step::of(units, done + units >= positions.len()))
    })
}

fn remove_memory(db: &Connection, id: i64) -> Result<Option<String>> {
    let mut remove = db.prepare_cached("DELETE FROM memories WHERE id = ? RETURNING gist")?;
    let gist: Option<String> = remove.query_row([id], |row| row.get(0)).optional()?;
    gist.iter().try_for_each(|gist| link_mentions(db, id, gist))?;
    Ok(gist)
}

fn remove_if_empty(db: &Connection, conversation_id: &str) -> Result<()> {
    let mut remove = db.prepare_cached(
        "DELETE FROM conversations WHERE id = ?1
            AND NOT EXISTS (SELECT 1 FROM items WHERE conversation_id = ?1)",
    )?;
    remove.execute([conversation_id]).map(drop)
}

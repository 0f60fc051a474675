//! Closing what an earlier orchestrator left open.

use rusqlite::Connection;

pub const UNKNOWN: &str = "Antiphon restarted, so it is unknown whether that was done.";

/// Calls that an earlier orchestrator left open are never run again.
pub fn abandon_open(db: &Connection) -> rusqlite::Result<()> {
    if db.table_exists(None, "actions")? {
        db.execute(
            "UPDATE actions SET status = 'unknown', result = ? WHERE status = 'open'",
            [UNKNOWN],
        )?;
    }
    Ok(())
}

/// A card of a task that is not stored cannot be followed.
pub fn abandon_tasks(db: &Connection) -> rusqlite::Result<()> {
    if db.table_exists(None, "tasks")? {
        db.execute(
            "UPDATE actions SET card = json_set(card, '$.state', 'unknown')
             WHERE card ->> 'type' = 'task' AND card ->> 'state' = 'running'
                AND card ->> 'id' NOT IN (SELECT id FROM tasks)",
            [],
        )?;
    }
    Ok(())
}

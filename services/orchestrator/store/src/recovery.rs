//! Closing what an earlier orchestrator left open.

use rusqlite::Connection;

pub const UNKNOWN: &str = "Antiphon restarted, so it is unknown whether that was done.";

/// Calls that an earlier orchestrator left open are never run again.
pub fn abandon_open(db: &Connection) -> rusqlite::Result<()> {
    if db.table_exists(None, "news")? {
        // Whoever was told that it needs approval still waits for its outcome.
        db.execute(
            "INSERT OR IGNORE INTO news
             SELECT id, format(?, action), NULL, unixepoch() * 1000,
                conversation_id, device_id, '', created_at * 1000
             FROM actions WHERE status = 'open' AND risk = 'high' AND device_id <> ''",
            ["I restarted, so the request to %s has lapsed. Please check whether it was done."],
        )?;
    }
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

#[cfg(test)]
mod tests {
    use antiphon_dialogue::{CallRecord, ItemStatus};
    use antiphon_proto::{ChatMessage, Item, Role};

    use crate::Store;

    #[tokio::test]
    async fn an_approval_that_a_crash_left_open_is_announced_once() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::open(home.path()).unwrap();
        let reply = Item { id: "a".into(), message: Some(ChatMessage::new(Role::Assistant, "")) };
        store.put("talk", reply, ItemStatus::Completed).await.unwrap();
        let [id, reply_id, device_id, action, risk] =
            ["c", "a", "hall", "open the gate", "high"].map(String::from);
        let call = CallRecord { id, reply_id, device_id, action, risk, ..CallRecord::default() };
        store.put_call("talk", call).await.unwrap();
        drop(store);
        drop(Store::open(home.path()).unwrap());

        let news = Store::open(home.path()).unwrap().news().await.unwrap();
        let [lapsed] = &news[..] else { panic!("{news:?}") };
        assert!(lapsed.text.contains("the request to open the gate has lapsed"), "{lapsed:?}");
    }
}

//! Where each turn's time went, over time.

use antiphon_proto::{Ledger, ledger::Stage, stored_ledgers::Entry};
use rusqlite::params;
use serde_json::{Value, json};

use crate::store::Store;

impl Store {
    pub async fn put_ledger(&self, conversation_id: &str, ledger: Ledger) -> anyhow::Result<()> {
        let stages = ledger.stages.iter();
        let stages = stages
            .map(|s| json!({"name": s.name, "ms": s.ms, "hidden_ms": s.hidden_ms, "host": s.host}));
        let stages = stages.collect::<Value>().to_string();
        self.with(conversation_id, move |db, conversation| {
            let row =
                params![conversation, ledger.reply_id, ledger.trace_id, ledger.total_ms, stages];
            db.prepare_cached("INSERT INTO ledgers VALUES (?, ?, ?, ?, ?)")?.execute(row).map(drop)
        })
        .await
    }

    /// The newest come first; of every conversation, if none is named.
    pub async fn ledgers(&self, conversation_id: &str, limit: u32) -> anyhow::Result<Vec<Entry>> {
        self.with(conversation_id, move |db, conversation| {
            let mut newest = db.prepare_cached(
                "SELECT reply_id, trace_id, total_ms, stages, ledgers.conversation_id,
                    strftime('%FT%TZ', created_at, 'unixepoch'), substr(text, 1, 120)
                 FROM ledgers CROSS JOIN items
                    ON items.conversation_id = ledgers.conversation_id AND id = reply_id
                 WHERE ?1 IN ('', ledgers.conversation_id) ORDER BY ledgers.rowid DESC LIMIT ?2",
            )?;
            let entries = newest.query_map(params![conversation, limit], |row| {
                let ledger = Ledger {
                    reply_id: row.get(0)?,
                    trace_id: row.get(1)?,
                    total_ms: row.get(2)?,
                    stages: stages(&row.get::<_, String>(3)?),
                };
                let (conversation_id, at, reply) = (row.get(4)?, row.get(5)?, row.get(6)?);
                Ok(Entry { ledger: Some(ledger), at, conversation_id, reply })
            })?;
            entries.collect()
        })
        .await
    }
}

/// Older rows name no host.
pub fn stages(json: &str) -> Vec<Stage> {
    let stage = |stage: &Value| {
        let text = |key: &str| stage[key].as_str().unwrap_or_default().to_owned();
        let ms = |key: &str| stage[key].as_f64().unwrap_or_default() as f32;
        Stage { name: text("name"), ms: ms("ms"), hidden_ms: ms("hidden_ms"), host: text("host") }
    };
    serde_json::from_str::<Vec<Value>>(json).unwrap_or_default().iter().map(stage).collect()
}

#[cfg(test)]
mod tests {
    use antiphon_dialogue::ItemStatus;
    use antiphon_proto::{ChatMessage, Item, Role};

    use super::*;

    #[tokio::test]
    async fn ledgers_come_back_whole_newest_first_and_go_with_their_replies() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::open(home.path()).unwrap();
        let stage = Stage { name: "llm".into(), ms: 1.5, hidden_ms: 80.25, host: "attic".into() };
        let ledger = |id: &str| Ledger {
            reply_id: id.into(),
            trace_id: "ab".into(),
            total_ms: 1.5,
            stages: vec![stage.clone()],
        };
        for (conversation, id) in [("hall", "a"), ("den", "b"), ("hall", "c")] {
            let message = Some(ChatMessage::new(Role::Assistant, "Hello."));
            let reply = Item { id: id.into(), message };
            store.put(conversation, reply, ItemStatus::Completed).await.unwrap();
            store.put_ledger(conversation, ledger(id)).await.unwrap();
        }
        let read = async |conversation: &str, limit| {
            let entries = store.ledgers(conversation, limit).await.unwrap();
            Vec::from_iter(entries.into_iter().filter_map(|entry| entry.ledger))
        };
        assert_eq!(read("", 2).await, [ledger("c"), ledger("b")]);
        assert_eq!(read("hall", 9).await, [ledger("c"), ledger("a")]);
        store.delete("hall", "c".into()).await.unwrap();
        assert_eq!(read("hall", 9).await, [ledger("a")]);
        assert_eq!(stages(r#"[{"name": "asr", "ms": 2, "hidden_ms": 0}]"#)[0].ms, 2.0);
    }
}

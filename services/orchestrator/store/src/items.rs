//! A conversation's turns and replies.

use antiphon_dialogue::ItemStatus;
use antiphon_proto::{ChatMessage, Item, Role};
use rusqlite::params;

use crate::store::Store;

/// More than any prompt holds.
pub const ITEMS_LOADED: u32 = 400;

impl Store {
    pub async fn load(&self, conversation_id: &str) -> anyhow::Result<Vec<Item>> {
        self.with(conversation_id, |db, conversation| {
            let mut newest = db.prepare_cached(
                "SELECT id, role, text FROM items WHERE conversation_id = ?
                 ORDER BY position DESC LIMIT ?",
            )?;
            let items = newest.query_map(params![conversation, ITEMS_LOADED], |row| {
                let role = format!("ROLE_{}", row.get::<_, String>(1)?.to_uppercase());
                let role = Role::from_str_name(&role).unwrap_or_default();
                let message = Some(ChatMessage::new(role, row.get::<_, String>(2)?));
                Ok(Item { id: row.get(0)?, message })
            })?;
            let mut items = items.collect::<Result<Vec<_>, _>>()?;
            items.reverse();
            Ok(items)
        })
        .await
    }

    pub async fn put(
        &self,
        conversation: &str,
        item: Item,
        status: ItemStatus,
    ) -> anyhow::Result<()> {
        let message = item.message.unwrap_or_default();
        let role = message.role().as_str_name().trim_start_matches("ROLE_").to_lowercase();
        let status = match status {
            ItemStatus::Open => "open",
            ItemStatus::Completed => "completed",
            ItemStatus::Interrupted => "interrupted",
            ItemStatus::Failed => "failed",
        };
        self.with(conversation, move |db, conversation| {
            db.prepare_cached("INSERT OR IGNORE INTO conversations (id) VALUES (?)")?
                .execute([conversation])?;
            db.prepare_cached(
                "INSERT INTO items (conversation_id, id, role, text, status) VALUES (?, ?, ?, ?, ?)
                 ON CONFLICT DO UPDATE
                 SET role = excluded.role, text = excluded.text, status = excluded.status",
            )?
            .execute([conversation, &item.id, &role, &message.text, status])
            .map(drop)
        })
        .await
    }

    pub async fn delete(&self, conversation_id: &str, item_id: String) -> anyhow::Result<()> {
        self.with(conversation_id, move |db, conversation| {
            let call =
                "DELETE FROM actions WHERE conversation_id = ? AND id = ? AND risk = 'client'";
            db.execute(call, [conversation, &item_id])?;
            let delete = "DELETE FROM items WHERE conversation_id = ? AND id = ?";
            db.execute(delete, [conversation, &item_id]).map(drop)
        })
        .await
    }
}

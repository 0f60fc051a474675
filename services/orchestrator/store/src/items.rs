//! A conversation's turns and replies.

use antiphon_dialogue::ItemStatus;
use antiphon_proto::{ChatMessage, Item, Role};
use rusqlite::{Connection, OptionalExtension, params};

use crate::store::Store;

/// More than any prompt holds.
pub const ITEMS_LOADED: u32 = 400;
/// What orders a conversation's items, in SQL.
pub const PLACE: &str = "ifnull(moved_to, position)";

impl Store {
    pub async fn load(&self, conversation_id: &str) -> anyhow::Result<Vec<Item>> {
        self.with(conversation_id, |db, conversation| {
            let mut newest = db.prepare_cached(&format!(
                "SELECT id, role, text FROM items WHERE conversation_id = ?
                 ORDER BY {PLACE} DESC LIMIT ?",
            ))?;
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

    /// Moves an item in front of the first of `before` that is stored: an item, or a call's reply.
    pub async fn place(
        &self,
        conversation_id: &str,
        item_id: String,
        before: [String; 2],
    ) -> anyhow::Result<()> {
        self.with(conversation_id, move |db, conversation| {
            let mut places = before.iter().map(|id| place_of(db, conversation, id).transpose());
            let Some(first) = places.find_map(|place| place).transpose()? else { return Ok(()) };
            let moving = db.unchecked_transaction()?;
            let rows: Vec<(i64, i64)> = db
                .prepare_cached(&format!(
                    "SELECT position, {PLACE} FROM items
                     WHERE conversation_id = ?1 AND (id = ?2 OR {PLACE} >= ?3)
                     ORDER BY id <> ?2, {PLACE}"
                ))?
                .query_map(params![conversation, item_id, first], |row| row.try_into())?
                .collect::<Result<_, _>>()?;
            // They share out the places that they have, so no two ever have the same.
            let mut places = Vec::from_iter(rows.iter().map(|(_, place)| *place));
            places.sort_unstable();
            let mut put = db.prepare_cached("UPDATE items SET moved_to = ? WHERE position = ?")?;
            for ((position, _), place) in rows.into_iter().zip(places) {
                put.execute([place, position])?;
            }
            moving.commit()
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

fn place_of(db: &Connection, conversation: &str, id: &str) -> rusqlite::Result<Option<i64>> {
    let mut place = db.prepare_cached(&format!(
        "SELECT {PLACE} FROM items WHERE conversation_id = ?1 AND id =
            ifnull((SELECT reply_id FROM actions WHERE conversation_id = ?1 AND id = ?2), ?2)"
    ))?;
    place.query_row([conversation, id], |row| row.get(0)).optional()
}

#[cfg(test)]
mod tests {
    use antiphon_dialogue::CallRecord;

    use super::*;

    #[tokio::test]
    async fn inserted_items_keep_their_places_in_the_prompt_the_replay_and_the_export() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::open(home.path()).unwrap();
        for (id, before) in [
            ("c", ["", ""]),
            ("e", ["", ""]),
            ("a", ["c", "c"]),
            ("d", ["call", "unstored"]),
            ("b", ["made elsewhere", "c"]),
            ("b", ["c", "c"]),
            ("f", ["unstored", ""]),
        ] {
            let item = Item { id: id.into(), message: Some(ChatMessage::new(Role::User, id)) };
            store.put("other", item.clone(), ItemStatus::Completed).await.unwrap();
            store.put("talk", item, ItemStatus::Completed).await.unwrap();
            store.place("talk", id.into(), before.map(String::from)).await.unwrap();
            if id == "e" {
                let call =
                    CallRecord { id: "call".into(), reply_id: id.into(), ..Default::default() };
                store.put_call("talk", call).await.unwrap();
            }
        }
        drop(store);

        let store = Store::open(home.path()).unwrap();
        let loaded =
            async |id| String::from_iter(store.load(id).await.unwrap().into_iter().map(|it| it.id));
        assert_eq!([loaded("talk").await, loaded("other").await], ["abcdef", "ceadbf"]);
        let replay = store.replay("talk", 3, "".into()).await.unwrap();
        assert_eq!(String::from_iter(replay.items.into_iter().map(|it| it.id)), "def");
        let page = store.read("talk".into(), 0).await.unwrap();
        assert_eq!(String::from_iter(page.entries.into_iter().map(|it| it.id)), "abcdef");
        assert_eq!(page.title, "a");
    }
}

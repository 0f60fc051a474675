//! Where items' words came from: how far back they reach, and which memories they may repeat.

use std::collections::HashMap;

use antiphon_dialogue::Provenance;
use antiphon_language::telling;
use rusqlite::{Connection, params};

use crate::{
    full_text::ITEMS,
    items::{ITEMS_LOADED, PLACE},
    store::Store,
};

/// Of an item in the conversation `?1`. A reply that has not been traced may repeat any turn.
pub const REACH_MS: &str = "coalesce(reach_ms,
    CASE role WHEN 'assistant' THEN (SELECT min(ifnull(reach_ms, created_at * 1000)) FROM items
        WHERE conversation_id = ?1 AND role <> 'assistant') END,
    created_at * 1000)";
const IS_FORGOTTEN: &str = "EXISTS (SELECT 1 FROM item_memories WHERE item = items.position
    AND memory NOT IN (SELECT id FROM memories))";
/// An id that no memory has, for one that was deleted before the item was traced.
const GONE: u64 = 0;

impl Store {
    /// That of a conversation's newest items, by id.
    pub async fn provenance(&self, id: &str) -> anyhow::Result<Vec<(String, Provenance)>> {
        self.with(id, |db, conversation| {
            let mut newest = db.prepare_cached(&format!(
                "SELECT id, {REACH_MS}, is_ours, {IS_FORGOTTEN} FROM items WHERE position IN
                    (SELECT position FROM items WHERE conversation_id = ?1
                     ORDER BY {PLACE} DESC LIMIT ?2)"
            ))?;
            let items = newest.query_map(params![conversation, ITEMS_LOADED], |row| {
                let (reach_ms, is_ours, is_forgotten) = (row.get(1)?, row.get(2)?, row.get(3)?);
                let memories = Vec::new();
                Ok((row.get(0)?, Provenance { reach_ms, is_ours, memories, is_forgotten }))
            })?;
            items.collect()
        })
        .await
    }

    /// Returns whether the item may repeat a memory that has been deleted.
    pub async fn trace(
        &self,
        conversation_id: &str,
        item_id: String,
        provenance: Provenance,
    ) -> anyhow::Result<bool> {
        let Provenance { reach_ms, is_ours, memories, is_forgotten } = provenance;
        self.with(conversation_id, move |db, conversation| {
            let tracing = db.unchecked_transaction()?;
            let mut put = db.prepare_cached(
                "UPDATE items SET reach_ms = ?, is_ours = ? WHERE conversation_id = ? AND id = ?
                 RETURNING position",
            )?;
            let row = params![reach_ms, is_ours, conversation, item_id];
            let found = put.query_map(row, |row| row.get(0))?.collect::<Result<Vec<i64>, _>>()?;
            let mut repeats_a_deleted_one = false;
            for item in found {
                for memory in memories.iter().copied().chain(is_forgotten.then_some(GONE)) {
                    link(db, item, memory as i64)?;
                }
                let ask = format!("SELECT {IS_FORGOTTEN} FROM items WHERE position = ?");
                repeats_a_deleted_one =
                    db.prepare_cached(&ask)?.query_row([item], |row| row.get(0))?;
            }
            tracing.commit().map(|()| repeats_a_deleted_one)
        })
        .await
    }
}

/// Links a memory that is being deleted to the items that are known only by their words: any that
/// has all of its telling words, and any that has one and follows a linked item in its conversation.
pub fn link_mentions(db: &Connection, memory: i64, gist: &str) -> rusqlite::Result<()> {
    // An older snapshot has no links.
    if !db.table_exists(None, "item_memories")? {
        return Ok(());
    }
    let words = telling_words(gist);
    let mut counts = HashMap::<i64, usize>::new();
    for word in &words {
        for item in ITEMS.rows_with(db, word)? {
            *counts.entry(item).or_default() += 1;
        }
    }
    for (item, _) in counts.iter().filter(|(_, count)| **count == words.len()) {
        link(db, *item, memory)?;
    }
    let mut followers = db.prepare_cached(
        "SELECT position FROM (SELECT conversation_id, min(position) AS first
            FROM item_memories CROSS JOIN items ON item = position WHERE memory = ?
            GROUP BY conversation_id)
         CROSS JOIN items USING (conversation_id) WHERE +position > first",
    )?;
    let later = followers.query_map([memory], |row| row.get(0))?;
    let later = later.collect::<Result<Vec<i64>, _>>()?;
    later.into_iter().filter(|it| counts.contains_key(it)).try_for_each(|it| link(db, it, memory))
}

/// A memory that is stored again has a new id.
pub fn relink(db: &Connection, old: i64, new: i64) -> rusqlite::Result<()> {
    db.execute("UPDATE item_memories SET memory = ? WHERE memory = ?", [new, old]).map(drop)
}

fn link(db: &Connection, item: i64, memory: i64) -> rusqlite::Result<()> {
    let link = "INSERT OR IGNORE INTO item_memories (item, memory) VALUES (?, ?)";
    db.prepare_cached(link)?.execute([item, memory]).map(drop)
}

/// Not those, such as "called", that others may stand for. With none, it is known only whole.
fn telling_words(gist: &str) -> Vec<String> {
    let terms = telling::terms(gist, telling::language_of(gist, Default::default()));
    let words = terms.into_iter().filter(|term| term.len() == 1).flatten();
    Some(Vec::from_iter(words))
        .filter(|words| !words.is_empty())
        .unwrap_or_else(|| vec![gist.into()])
}

#[cfg(test)]
mod tests {
    use antiphon_dialogue::ItemStatus;
    use antiphon_proto::{ChatMessage, Item, Role};

    use super::*;

    async fn add(store: &Store, conversation: &str, text: &str, status: ItemStatus) {
        let role = if status == ItemStatus::Open { Role::Assistant } else { Role::User };
        let item = Item { id: text.into(), message: Some(ChatMessage::new(role, text)) };
        store.put(conversation, item, status).await.unwrap();
    }

    async fn forgotten(store: &Store, conversation: &str) -> Vec<String> {
        let all = store.provenance(conversation).await.unwrap().into_iter();
        all.filter(|(_, provenance)| provenance.is_forgotten).map(|(id, _)| id).collect()
    }

    #[tokio::test]
    async fn a_deleted_memory_takes_the_items_that_were_given_it_or_have_its_words() {
        for all in [false, true] {
            let home = tempfile::tempdir().unwrap();
            let store = Store::open(home.path()).unwrap();
            let remember = async || {
                store.remember("My dog is called Rex", 9).await.unwrap().memory.unwrap().id
            };
            for text in ["Dogs bark", "Your hound has a king's name", "Tea?", "Rex likes parks"] {
                add(&store, "hall", text, ItemStatus::Completed).await;
            }
            for text in ["A dog barks", "Rex is my dog"] {
                add(&store, "den", text, ItemStatus::Completed).await;
            }
            let given = Provenance { memories: vec![remember().await], ..Provenance::default() };
            let paraphrase = "Your hound has a king's name";
            assert!(!store.trace("hall", paraphrase.into(), given.clone()).await.unwrap());
            let again = remember().await;
            assert_eq!(forgotten(&store, "hall").await, [""; 0]);

            store.erase_memories((!all).then_some(again)).await.unwrap();
            assert_eq!(forgotten(&store, "hall").await, [paraphrase, "Rex likes parks"]);
            assert_eq!(forgotten(&store, "den").await, ["Rex is my dog"]);
            assert!(store.trace("den", "A dog barks".into(), given).await.unwrap());
        }
    }

    #[tokio::test]
    async fn a_reply_reaches_back_to_the_first_turn_until_it_is_traced() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::open(home.path()).unwrap();
        add(&store, "hall", "old", ItemStatus::Completed).await;
        let said_at = |reach_ms| Provenance { reach_ms, is_ours: true, ..Provenance::default() };
        store.trace("hall", "old".into(), said_at(1000)).await.unwrap();
        add(&store, "hall", "reply", ItemStatus::Open).await;
        let replayed = async || {
            store.replay("hall", 9, "1970-01-01T00:00:01.001Z".into()).await.unwrap().items.len()
        };
        assert_eq!(replayed().await, 0);
        store.trace("hall", "reply".into(), said_at(1001)).await.unwrap();
        assert_eq!(replayed().await, 1);
        assert_eq!(store.provenance("hall").await.unwrap()[1], ("reply".into(), said_at(1001)));
    }
}

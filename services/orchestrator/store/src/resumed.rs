//! Finding the conversation that a client goes on with, from the history that it has sent again.

use std::collections::HashMap;

use antiphon_proto::{FindResumedRequest, find_resumed_response::Found};
use rusqlite::Connection;

use crate::store::Store;

/// Copies of one history, each of which has gone its own way or soon will.
const MOST_CANDIDATES: u32 = 8;

/// The text of each of the client's messages, by its id.
type Sent = HashMap<String, String>;

impl Store {
    pub async fn find_resumed(&self, request: FindResumedRequest) -> anyhow::Result<Vec<Found>> {
        let FindResumedRequest { items, proof_ids, conversation_id } = request;
        let sent = items.into_iter().map(|it| (it.id, it.message.unwrap_or_default().text));
        let sent: Sent = sent.collect();
        self.browse(move |db| {
            if !conversation_id.is_empty() {
                return Ok(vec![held(db, conversation_id, &sent)?]);
            }
            let mut found = Vec::new();
            for conversation in candidates(db, proof_ids)? {
                if is_all_known(db, &conversation, &sent)? {
                    found.push(held(db, conversation, &sent)?);
                }
            }
            Ok(found)
        })
        .await
    }
}

/// Only those that no client has named.
fn candidates(db: &Connection, proof_ids: Vec<String>) -> rusqlite::Result<Vec<String>> {
    let mut holding = db.prepare_cached(
        "SELECT whole.id FROM conversations AS whole WHERE whole.id GLOB 'conv_*' AND EXISTS (
            SELECT 1 FROM items WHERE conversation_id = whole.id
                AND items.id IN (SELECT value FROM json_each(?))) LIMIT ?",
    )?;
    let ids = serde_json::Value::from(proof_ids).to_string();
    holding.query_map((ids, MOST_CANDIDATES), |row| row.get(0))?.collect()
}

/// A client has all of a reply's words where we keep those that were heard, and may have dropped one
/// that was cut off.
fn is_all_known(db: &Connection, conversation: &str, sent: &Sent) -> rusqlite::Result<bool> {
    let mut items = db.prepare_cached(
        "SELECT id, role = 'assistant', text FROM items
         WHERE conversation_id = ? AND status = 'completed' AND text <> ''",
    )?;
    let mut rows = items.query([conversation])?;
    while let Some(row) = rows.next()? {
        let (id, is_reply, text): (String, bool, String) = row.try_into()?;
        if !sent.get(&id).is_some_and(|words| is_reply || words.trim() == text.trim()) {
            return Ok(false);
        }
    }
    Ok(true)
}

fn held(db: &Connection, conversation_id: String, sent: &Sent) -> rusqlite::Result<Found> {
    let mut ids = db.prepare_cached(
        "SELECT id, id FROM items WHERE conversation_id = ?1
         UNION ALL SELECT id, reply_id FROM actions WHERE conversation_id = ?1",
    )?;
    let mut held_ids = Vec::new();
    for row in ids.query_map([&conversation_id], |row| row.try_into())? {
        let (id, message_id): (String, String) = row?;
        held_ids.extend(sent.contains_key(&message_id).then_some(id));
    }
    Ok(Found { conversation_id, held_ids })
}

#[cfg(test)]
mod tests {
    use antiphon_dialogue::ItemStatus::{Completed, Interrupted};
    use antiphon_proto::{ChatMessage, Item, Role};

    use super::*;

    fn item(id: &str, text: &str) -> Item {
        let role = if id.starts_with('q') { Role::User } else { Role::Assistant };
        Item { id: id.into(), message: Some(ChatMessage::new(role, text)) }
    }

    #[tokio::test]
    async fn only_a_client_that_already_has_all_of_a_conversation_finds_it() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::open(home.path()).unwrap();
        let whole = [item("q1", "Hi"), item("a1", "Hello."), item("q2", "My PIN is 1234")];
        for conversation in ["conv_mine", "named"] {
            for item in &whole {
                store.put(conversation, item.clone(), Completed).await.unwrap();
            }
            store.put(conversation, item("a2", "Well"), Interrupted).await.unwrap();
        }
        let found = async |items: &[Item], proof: &str, name: &str| {
            let (items, proof_ids) = (items.to_vec(), vec![proof.into()]);
            let request = FindResumedRequest { items, proof_ids, conversation_id: name.into() };
            let found = store.find_resumed(request).await.unwrap().into_iter();
            Vec::from_iter(found.map(|it| format!("{} {}", it.conversation_id, it.held_ids.len())))
        };
        assert_eq!(found(&whole, "a1", "").await, ["conv_mine 3"]);
        assert_eq!(found(&whole[..2], "a1", "named").await, ["named 2"]);
        let redacted = [whole[0].clone(), whole[1].clone(), item("q2", "My PIN is ****")];
        for (items, proof) in
            [(&whole[..2], "a1"), (&whole[1..], "a1"), (&redacted, "a1"), (&whole, "a9")]
        {
            assert!(found(items, proof, "").await.is_empty(), "{items:?}");
        }
    }
}

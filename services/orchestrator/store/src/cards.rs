//! The cards that came with results and announcements, kept true so that they can be shown again.

use antiphon_proto::conversation_event::Card;
use rusqlite::params;
use serde_json::Value;

use crate::store::Store;

/// What a card was shown with.
pub enum Shown {
    Announcement { reply_id: String },
    Result { call_id: String },
}

impl Store {
    pub async fn put_card(&self, id: &str, shown: Shown, card: String) -> anyhow::Result<()> {
        let (table, row) = match shown {
            Shown::Announcement { reply_id } => ("items", reply_id),
            Shown::Result { call_id } => ("actions", call_id),
        };
        let put = format!(
            "UPDATE {table} SET card = ?, card_at_ms = ? WHERE conversation_id = ? AND id = ?"
        );
        let now = jiff::Timestamp::now().as_millisecond();
        self.with(id, move |db, conversation| {
            db.prepare_cached(&put)?.execute(params![card, now, conversation, row]).map(drop)
        })
        .await
    }

    /// Marks the cards of a timer, whose id is a number, or of a task. Returns each with its
    /// conversation. A card of several timers comes back with only that one.
    pub async fn mark_cards(
        &self,
        id: Value,
        state: &'static str,
    ) -> anyhow::Result<Vec<(String, Card)>> {
        const PLACE: &str =
            "(SELECT path FROM json_tree(card) WHERE key = 'id' AND atom = ?1 ->> '$')";
        self.run(move |db| {
            let mut mark = db.prepare(&format!(
                "UPDATE actions SET card = json_set(card, {PLACE} || '.state', ?2)
                 WHERE card ->> 'type' IN ('timer', 'timers', 'reminder', 'task')
                    AND {PLACE} NOT NULL
                 RETURNING conversation_id, reply_id, card -> {PLACE}"
            ))?;
            let cards = mark.query_map(params![id.to_string(), state], |row| {
                Ok((row.get(0)?, Card { reply_id: row.get(1)?, card_json: row.get(2)? }))
            })?;
            Ok(cards.collect::<Result<_, _>>()?)
        })
        .await
    }
}

#[cfg(test)]
mod tests {
    use antiphon_dialogue::{CallRecord, ItemStatus};
    use antiphon_proto::{ChatMessage, Item, Role};
    use serde_json::json;

    use super::*;

    #[tokio::test]
    async fn no_card_goes_on_running_after_its_cancellation_or_its_orchestrator() {
        let timer = |id: u32, state: &str| json!({"type": "timer", "id": id, "state": state});
        let both =
            |state| json!({"type": "timers", "timers": [timer(1, "paused"), timer(2, state)]});
        let task = |id: &str, state: &str| json!({"type": "task", "id": id, "state": state});
        let parsed = |card: &str| serde_json::from_str::<Value>(card).unwrap();
        let home = tempfile::tempdir().unwrap();
        let store = Store::open(home.path()).unwrap();
        let reply = Item { id: "a".into(), message: Some(ChatMessage::new(Role::Assistant, "")) };
        store.put("talk", reply, ItemStatus::Completed).await.unwrap();
        let cards =
            [timer(1, "running"), both("paused"), task("2", "running"), task("x", "running")];
        for (index, card) in cards.iter().enumerate() {
            let call_id = index.to_string();
            let call =
                CallRecord { id: call_id.clone(), reply_id: "a".into(), ..CallRecord::default() };
            store.put_call("talk", call).await.unwrap();
            store.put_card("talk", Shown::Result { call_id }, card.to_string()).await.unwrap();
        }
        for (id, told) in [(json!(2), timer(2, "cancelled")), (json!("x"), task("x", "cancelled"))]
        {
            let cancelled = store.mark_cards(id, "cancelled").await.unwrap();
            let [(conversation, card)] = &cancelled[..] else { panic!("{cancelled:?}") };
            assert_eq!((conversation.as_str(), parsed(&card.card_json)), ("talk", told));
        }
        drop(store);

        let store = Store::open(home.path()).unwrap();
        let calls = store.replay("talk", 1, String::new()).await.unwrap().items.remove(0).calls;
        assert_eq!(
            Vec::from_iter(calls.into_iter().map(|call| parsed(&call.card.unwrap().card_json))),
            [timer(1, "running"), both("cancelled"), task("2", "unknown"), task("x", "cancelled")]
        );
    }
}

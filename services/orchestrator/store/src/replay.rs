//! The end of a conversation, with all that a device needs to show it again.

use antiphon_proto::{
    Ledger,
    conversation_event::{Heard, Replay},
};
use rusqlite::{Connection, OptionalExtension, params};

use crate::{entries, items::PLACE, ledgers, provenance::REACH_MS, store::Store};

const MAX_ITEMS: u32 = 200;
/// Well under what one gRPC message may hold.
const MAX_BYTES: usize = 1 << 20;

impl Store {
    /// The newest items, and none that reaches back before `since` unless that is empty.
    pub async fn replay(&self, id: &str, most: u32, since: String) -> anyhow::Result<Replay> {
        self.with(id, move |db, conversation| {
            let mut newest = db.prepare_cached(&format!(
                "SELECT {} FROM items WHERE position IN (SELECT position FROM items
                    WHERE conversation_id = ?1 ORDER BY {PLACE} DESC LIMIT ?2 + 1)
                 AND (?3 = '' OR {REACH_MS} >= round(unixepoch(?3, 'subsec') * 1000)) ORDER BY {PLACE} DESC",
                entries::COLUMNS
            ))?;
            let most = most.min(MAX_ITEMS);
            let mut rows = newest.query(params![conversation, most, since])?;
            let (mut replay, mut bytes) = (Replay::default(), 0);
            while let Some(row) = rows.next()? {
                let entry = entries::read(db, conversation, row)?;
                bytes += entries::size(&entry);
                replay.more = bytes > MAX_BYTES || replay.items.len() == most as usize;
                if replay.more {
                    break;
                }
                replay.ledgers.extend(ledger(db, conversation, &entry.id)?);
                replay.items.push(entry);
            }
            replay.items.reverse();
            Ok(replay)
        })
        .await
    }

    pub async fn put_speaker(&self, id: &str, turn: &Heard, name: &str) -> anyhow::Result<()> {
        let (item_id, name) = (turn.item_id.clone(), name.to_owned());
        self.with(id, move |db, conversation| {
            let put = "UPDATE items SET device_name = ? WHERE conversation_id = ? AND id = ?";
            db.prepare_cached(put)?.execute([&name, conversation, &item_id]).map(drop)
        })
        .await
    }
}

fn ledger(db: &Connection, conversation: &str, reply_id: &str) -> rusqlite::Result<Option<Ledger>> {
    let mut one = db.prepare_cached(
        "SELECT trace_id, total_ms, stages FROM ledgers WHERE conversation_id = ? AND reply_id = ?",
    )?;
    one.query_row([conversation, reply_id], |row| {
        Ok(Ledger {
            reply_id: reply_id.into(),
            trace_id: row.get(0)?,
            total_ms: row.get(1)?,
            stages: ledgers::stages(row.get_ref(2)?.as_str()?),
        })
    })
    .optional()
}

#[cfg(test)]
mod tests {
    use antiphon_dialogue::{CallRecord, ItemStatus};
    use antiphon_proto::{ChatMessage, Cost, Item, Role, ledger::Stage};

    use super::*;
    use crate::{Shown, schema::Schema};

    async fn add(store: &Store, id: &str, role: Role, text: &str, status: ItemStatus) {
        let item = Item { id: id.into(), message: Some(ChatMessage::new(role, text)) };
        store.put("talk", item, status).await.unwrap();
    }

    async fn replayed(store: &Store, most: u32, since: &str) -> (Vec<String>, bool) {
        let replay = store.replay("talk", most, since.into()).await.unwrap();
        (replay.items.into_iter().map(|entry| entry.id).collect(), replay.more)
    }

    #[tokio::test]
    async fn a_turn_comes_back_whole_and_so_does_one_from_before_cards_were_kept() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::open_as(home.path(), Schema(Schema::CURRENT.0.split_at(6).0)).unwrap();
        add(&store, "old", Role::Assistant, "Once upon", ItemStatus::Interrupted).await;
        drop(store);

        let store = Store::open(home.path()).unwrap();
        add(&store, "q", Role::User, "Set a timer", ItemStatus::Completed).await;
        let turn = Heard { item_id: "q".into(), ..Heard::default() };
        store.put_speaker("talk", &turn, "Kitchen").await.unwrap();
        add(&store, "a", Role::Assistant, "Set.", ItemStatus::Completed).await;
        let call = CallRecord { id: "c".into(), reply_id: "a".into(), ..CallRecord::default() };
        store.put_call("talk", call).await.unwrap();
        store.put_card("talk", Shown::Result { call_id: "c".into() }, "{}".into()).await.unwrap();
        let stages = vec![Stage { name: "llm".into(), ms: 7.0, hidden_ms: 2.0, host: "".into() }];
        let ledger = Ledger { reply_id: "a".into(), trace_id: "t".into(), total_ms: 7.0, stages };
        store.put_ledger("talk", ledger.clone()).await.unwrap();
        let cost = Cost { known_micros: 5, unknown_calls: 0 };
        store.add_costs("talk", Some("a".into()), [("llm".into(), cost)].into()).await.unwrap();

        let Replay { items, ledgers, more, .. } = store.replay("talk", 9, "".into()).await.unwrap();
        let [old, question, answer] = &items[..] else { panic!("{items:?}") };
        assert_eq!((&*old.text, &*old.status, &old.card), ("Once upon", "interrupted", &None));
        assert_eq!((&*question.device_name, answer.costs["llm"]), ("Kitchen", cost));
        assert_eq!(answer.calls[0].card.as_ref().unwrap().card_json, "{}");
        assert_eq!((ledgers, more), (vec![ledger], false));
    }

    #[tokio::test]
    async fn a_replay_is_bounded_by_count_by_size_and_by_age() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::open(home.path()).unwrap();
        for (id, bytes) in [("a", MAX_BYTES), ("b", 1), ("c", 1)] {
            add(&store, id, Role::User, &"x".repeat(bytes), ItemStatus::Completed).await;
        }
        assert_eq!(replayed(&store, 1, "").await, (vec!["c".into()], true));
        assert_eq!(replayed(&store, u32::MAX, "").await, (vec!["b".into(), "c".into()], true));
        let age = "UPDATE items SET reach_ms = 0 WHERE id < 'c'";
        store.run(move |db| Ok(db.execute(age, [])?)).await.unwrap();
        assert_eq!(replayed(&store, 9, "2001-01-01T00:00:00Z").await, (vec!["c".into()], false));
        assert_eq!(replayed(&store, 9, "not a time").await, (vec![], false));
    }
}

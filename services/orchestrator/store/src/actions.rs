//! Every call of a tool: the action log, and the part of history that replies' text lacks.

use antiphon_dialogue::{CallRecord, CallResult};
use antiphon_language::Language;
use antiphon_proto::{action_log::Action, conversation_event::tool_result::Status};
use antiphon_tools::ToolCall;
use rusqlite::params;

use crate::{items::ITEMS_LOADED, store::Store};

impl Store {
    /// The newest come first.
    pub async fn actions(&self, limit: u32) -> anyhow::Result<Vec<Action>> {
        self.run(move |db| {
            let mut newest = db.prepare_cached(
                "SELECT strftime('%FT%TZ', created_at, 'unixepoch'), conversation_id, name,
                    arguments, status, result
                 FROM actions ORDER BY position DESC LIMIT ?",
            )?;
            let actions = newest.query_map([limit], |row| {
                Ok(Action {
                    at: row.get(0)?,
                    conversation_id: row.get(1)?,
                    name: row.get(2)?,
                    arguments_json: row.get(3)?,
                    status: row.get(4)?,
                    result: row.get(5)?,
                })
            })?;
            Ok(actions.collect::<Result<_, _>>()?)
        })
        .await
    }

    /// A conversation's newest calls, oldest first.
    pub async fn load_calls(&self, conversation_id: &str) -> anyhow::Result<Vec<CallRecord>> {
        self.with(conversation_id, |db, conversation| {
            let mut newest = db.prepare_cached(
                "SELECT id, reply_id, device_id, round, after_bytes, name, arguments, action, risk,
                    status, result
                 FROM actions WHERE conversation_id = ? ORDER BY position DESC LIMIT ?",
            )?;
            let calls = newest.query_map(params![conversation, ITEMS_LOADED], |row| {
                let status = format!("STATUS_{}", row.get::<_, String>(9)?.to_uppercase());
                let status = Status::from_str_name(&status).unwrap_or_default();
                Ok(CallRecord {
                    id: row.get(0)?,
                    reply_id: row.get(1)?,
                    device_id: row.get(2)?,
                    round: row.get(3)?,
                    after_bytes: row.get::<_, u32>(4)? as usize,
                    call: ToolCall::from_json(
                        row.get::<_, String>(0)?,
                        row.get::<_, String>(5)?,
                        row.get::<_, String>(6)?,
                    ),
                    action: row.get(7)?,
                    risk: row.get(8)?,
                    result: Some(CallResult::new(
                        status,
                        row.get::<_, String>(10)?,
                        Language::ENGLISH,
                    )),
                })
            })?;
            let mut calls = calls.collect::<Result<Vec<_>, _>>()?;
            calls.reverse();
            Ok(calls)
        })
        .await
    }

    /// Its reply must be stored already.
    pub async fn put_call(&self, conversation_id: &str, record: CallRecord) -> anyhow::Result<()> {
        let (status, result) = record.result.map_or(("open".into(), String::new()), |result| {
            (
                result.status.as_str_name().trim_start_matches("STATUS_").to_lowercase(),
                result.content,
            )
        });
        self.with(conversation_id, move |db, conversation| {
            db.prepare_cached(
                "INSERT INTO actions (id, conversation_id, reply_id, round, after_bytes, device_id,
                    name, arguments, action, risk, status, result)
                 VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                 ON CONFLICT DO UPDATE SET reply_id = excluded.reply_id, round = excluded.round,
                    after_bytes = excluded.after_bytes, device_id = excluded.device_id,
                    status = excluded.status, result = excluded.result",
            )?
            .execute(params![
                record.id,
                conversation,
                record.reply_id,
                record.round,
                record.after_bytes as u32,
                record.device_id,
                record.call.name,
                record.call.arguments_json(),
                record.action,
                record.risk,
                status,
                result
            ])
            .map(drop)
        })
        .await
    }
}

#[cfg(test)]
mod tests {
    use antiphon_dialogue::ItemStatus;
    use antiphon_proto::{ChatMessage, Item, Role};

    use super::*;
    use crate::recovery::UNKNOWN;

    #[tokio::test]
    async fn a_call_left_open_is_unknown_after_a_restart_and_goes_with_its_reply() {
        let home = tempfile::tempdir().unwrap();
        let call = |id: &str, result| {
            let call = ToolCall::from_json(id, "add", "{}");
            CallRecord {
                id: id.into(),
                reply_id: "a".into(),
                call,
                result,
                ..CallRecord::default()
            }
        };
        let late =
            call("one", Some(CallResult::new(Status::TimedOut, "Too late.", Language::ENGLISH)));
        let store = Store::open(home.path()).unwrap();
        let reply = Item { id: "a".into(), message: Some(ChatMessage::new(Role::Assistant, "")) };
        store.put("talk", reply, ItemStatus::Open).await.unwrap();
        for call in [call("one", None), call("two", None), late.clone()] {
            store.put_call("talk", call).await.unwrap();
        }
        drop(store);

        let store = Store::open(home.path()).unwrap();
        let unknown =
            call("two", Some(CallResult::new(Status::Unspecified, UNKNOWN, Language::ENGLISH)));
        assert_eq!(store.load_calls("talk").await.unwrap(), [late, unknown]);
        let log = store.actions(10).await.unwrap();
        assert_eq!(
            Vec::from_iter(log.iter().map(|action| &action.status)),
            ["unknown", "timed_out"]
        );
        store.delete("talk", "a".into()).await.unwrap();
        assert_eq!(store.actions(10).await.unwrap(), []);
    }
}

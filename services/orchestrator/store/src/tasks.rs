//! What has been handed to the background agent.

use rusqlite::params;

use crate::{
    asker::Asker,
    news::{self, News},
    store::Store,
};

/// Of those that have ended, the oldest make room.
const MAX_KEPT: u32 = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum TaskState {
    #[default]
    Running,
    Done,
    Failed,
    Cancelled,
    /// A restart broke off its request.
    Unknown,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Task {
    pub id: String,
    pub title: String,
    pub state: TaskState,
    /// Or why it has none.
    pub result: String,
    /// What to do about a failure.
    pub fix: String,
    /// The agent's own id for it, or empty.
    pub response_id: String,
    /// Unix milliseconds.
    pub ended_ms: Option<i64>,
    pub asker: Asker,
}

impl TaskState {
    pub fn name(self) -> &'static str {
        match self {
            Self::Running => "running",
            Self::Done => "done",
            Self::Failed => "failed",
            Self::Cancelled => "cancelled",
            Self::Unknown => "unknown",
        }
    }

    fn named(name: &str) -> Self {
        let known = [Self::Running, Self::Done, Self::Failed, Self::Cancelled];
        known.into_iter().find(|state| state.name() == name).unwrap_or(Self::Unknown)
    }
}

impl Store {
    pub async fn tasks(&self) -> anyhow::Result<Vec<Task>> {
        self.run(|db| {
            let mut all = db.prepare_cached("SELECT * FROM tasks ORDER BY asked_ms")?;
            let tasks = all.query_map([], |row| {
                Ok(Task {
                    id: row.get("id")?,
                    title: row.get("title")?,
                    state: TaskState::named(&row.get::<_, String>("state")?),
                    result: row.get("result")?,
                    fix: row.get("fix")?,
                    response_id: row.get("response_id")?,
                    ended_ms: row.get("ended_ms")?,
                    asker: Asker::read(row)?,
                })
            })?;
            Ok(tasks.collect::<Result<_, _>>()?)
        })
        .await
    }

    /// Adds one that is running.
    pub async fn add_task(&self, Task { id, title, asker, .. }: Task) -> anyhow::Result<()> {
        let Asker { conversation_id, device_id, device_name, asked_ms } = asker;
        self.confirm(move |db| {
            let adding = db.transaction()?;
            adding.execute(
                "INSERT INTO tasks VALUES (?, ?, 'running', '', '', '', NULL, ?, ?, ?, ?)",
                params![id, title, conversation_id, device_id, device_name, asked_ms],
            )?;
            adding.execute(
                "DELETE FROM tasks WHERE state <> 'running'
                    AND id NOT IN (SELECT id FROM tasks ORDER BY asked_ms DESC LIMIT ?)",
                [MAX_KEPT],
            )?;
            Ok(adding.commit()?)
        })
        .await
    }

    /// Changes a task, its cards and the news of it together. One that was deleted stays so.
    pub async fn update_task(&self, task: Task, news: Option<News>) -> anyhow::Result<()> {
        let Task { id, state, result, fix, response_id, ended_ms, asker, .. } = task;
        self.confirm(move |db| {
            let updating = db.transaction()?;
            updating.execute(
                "UPDATE tasks SET state = ?, result = ?, fix = ?, response_id = ?, ended_ms = ?
                 WHERE id = ?",
                params![state.name(), result, fix, response_id, ended_ms, id],
            )?;
            // Its result is copied to no conversation but its own.
            updating.execute(
                "UPDATE actions SET card = json_set(card, '$.state', ?,
                    '$.result', iif(conversation_id = ?, nullif(?, ''), NULL))
                 WHERE card ->> 'type' = 'task' AND card ->> 'id' = ?",
                params![state.name(), asker.conversation_id, result, id],
            )?;
            news.iter().try_for_each(|news| news::put(&updating, news))?;
            Ok(updating.commit()?)
        })
        .await
    }
}

#[cfg(test)]
mod tests {
    use antiphon_dialogue::{CallRecord, ItemStatus};
    use antiphon_proto::{ChatMessage, Item, Role};
    use serde_json::{Value, json};

    use super::*;
    use crate::{Shown, Which};

    async fn card(store: &Store) -> Value {
        let mut items = store.replay("talk", 1, String::new()).await.unwrap().items;
        items.remove(0).calls.remove(0).card.unwrap().card_json.parse().unwrap()
    }

    #[tokio::test]
    async fn a_card_follows_its_task_and_only_unheard_news_outlives_the_conversation() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::open(home.path()).unwrap();
        let reply = Item { id: "a".into(), message: Some(ChatMessage::new(Role::Assistant, "")) };
        store.put("talk", reply, ItemStatus::Completed).await.unwrap();
        let call = CallRecord { id: "c".into(), reply_id: "a".into(), ..CallRecord::default() };
        store.put_call("talk", call).await.unwrap();
        let running = json!({"type": "task", "id": "t", "state": "running"});
        let shown = Shown::Result { call_id: "c".into() };
        store.put_card("talk", shown, running.to_string()).await.unwrap();
        let asker = Asker { conversation_id: "talk".into(), ..Asker::default() };
        let task = Task { id: "t".into(), asker, ..Task::default() };
        store.add_task(task.clone()).await.unwrap();
        drop(store);

        let store = Store::open(home.path()).unwrap();
        assert_eq!(card(&store).await, running);
        let done = Task { state: TaskState::Done, result: "Nine.".into(), ..task };
        store.update_task(done.clone(), Some(News::default())).await.unwrap();
        let told = json!({"type": "task", "id": "t", "state": "done", "result": "Nine."});
        assert_eq!((card(&store).await, store.tasks().await.unwrap()), (told, vec![done.clone()]));

        store.erase(Which::All).await.unwrap();
        store.update_task(done, None).await.unwrap();
        assert_eq!((store.tasks().await.unwrap().len(), store.news().await.unwrap().len()), (0, 1));
    }
}

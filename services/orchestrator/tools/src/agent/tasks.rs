//! The tasks that have been handed to the background agent, and the news of them.

use std::sync::{Arc, Mutex};

use serde_json::{Value, json};
use tokio::{sync::broadcast, time::Instant};

use crate::{
    Caller, Outcome,
    toolbox::MAX_CONTENT_CHARS,
    trouble::Trouble,
    words::{brief, count, cut, sentence},
};

const MAX_RUNNING: usize = 4;
const MAX_KEPT: usize = 32;
const MAX_UNREAD: usize = 64;
/// How many a status report covers, besides those that are running.
const REPORTED: usize = 2;
const TITLE_CHARS: usize = 80;
const RESULT_CHARS: usize = 300;

/// Something to say that nobody has just asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct Announcement {
    pub conversation_id: String,
    pub device_id: String,
    pub text: String,
    pub card: Option<Value>,
}

pub struct Tasks {
    /// Oldest first.
    tasks: Mutex<Vec<Arc<Task>>>,
    news: broadcast::Sender<Announcement>,
}

struct Task {
    title: String,
    caller: Caller,
    began: Instant,
    result: std::sync::OnceLock<Result<String, Trouble>>,
}

impl Default for Tasks {
    fn default() -> Self {
        Self { tasks: Mutex::default(), news: broadcast::Sender::new(MAX_UNREAD) }
    }
}

impl Tasks {
    pub fn announcements(&self) -> broadcast::Receiver<Announcement> {
        self.news.subscribe()
    }

    pub fn begin(
        &self,
        text: &str,
        caller: &Caller,
        work: impl Future<Output = Result<String, Trouble>> + Send + 'static,
    ) -> Outcome {
        let mut tasks = self.tasks.lock().unwrap();
        if tasks.iter().filter(|task| task.is_running()).count() == MAX_RUNNING {
            let busy = format!("The agent already has {MAX_RUNNING} tasks. Wait for one to end.");
            return Outcome::failure(busy);
        }
        if tasks.len() == MAX_KEPT
            && let Some(oldest) = tasks.iter().position(|task| !task.is_running())
        {
            tasks.remove(oldest);
        }
        let title = brief(text, TITLE_CHARS).trim_end_matches('.').to_owned();
        let (caller, began) = (caller.clone(), Instant::now());
        let task = Arc::new(Task { title, caller, began, result: Default::default() });
        tasks.push(task.clone());
        let (card, news) = (Some(task.card()), self.news.clone());
        tokio::spawn(async move {
            let _ = task.result.set(work.await);
            let _ = news.send(task.news(task.report(RESULT_CHARS), task.card()));
        });
        Outcome {
            card,
            ..Outcome::said("I've handed that over, and I'll tell you when it's done.")
        }
    }

    /// Of this conversation's tasks, or of everybody's if it has none.
    pub fn status(&self, caller: &Caller) -> Outcome {
        let all = self.tasks.lock().unwrap();
        let is_own = |task: &&Arc<Task>| task.caller.conversation_id == caller.conversation_id;
        let has_own = all.iter().any(|task| is_own(&task));
        let newest_first = all.iter().rev().filter(|task| !has_own || is_own(task));
        let (mut tasks, ended): (Vec<_>, Vec<_>) = newest_first.partition(|task| task.is_running());
        let spoken = tasks.len().max(1);
        tasks.extend(ended.into_iter().take(REPORTED));
        let Some(first) = tasks.first() else {
            return Outcome::said("The agent has no tasks from me.");
        };
        let reports = |tasks: &[&Arc<Task>], most| {
            tasks.iter().map(|task| task.report(most)).collect::<Vec<_>>().join(" ")
        };
        Outcome {
            spoken: Some(reports(&tasks[..spoken], RESULT_CHARS)),
            card: Some(first.card()),
            ..Outcome::said(reports(&tasks, MAX_CONTENT_CHARS / (REPORTED + 1)))
        }
    }

    /// Tells whoever started the newest task that is running. False if none is.
    pub fn tell(&self, text: String, card: Value) -> bool {
        let tasks = self.tasks.lock().unwrap();
        let newest = tasks.iter().rfind(|task| task.is_running());
        newest.is_some_and(|task| self.news.send(task.news(text, card)).is_ok())
    }
}

impl Task {
    fn is_running(&self) -> bool {
        self.result.get().is_none()
    }

    fn report(&self, most: usize) -> String {
        let title = &self.title;
        match (self.result.get(), self.began.elapsed().as_secs() / 60) {
            (None, 0) => format!("The task “{title}” has just started."),
            (None, minutes) => {
                format!("The task “{title}” has been running for {}.", count(minutes, "minute"))
            }
            (Some(Ok(result)), _) => {
                sentence(format!("The task “{title}” is done. {}", brief(result, most)).trim_end())
            }
            (Some(Err(trouble)), _) => format!("The task “{title}” failed. {}", trouble.reason),
        }
    }

    fn card(&self) -> Value {
        let (state, result) = match self.result.get() {
            None => ("running", None),
            Some(Ok(result)) => ("done", Some(cut(result, MAX_CONTENT_CHARS))),
            Some(Err(trouble)) => ("failed", Some(trouble.to_string())),
        };
        json!({"type": "task", "task": self.title, "state": state, "result": result})
    }

    fn news(&self, text: String, card: Value) -> Announcement {
        let Caller { conversation_id, device_id, .. } = self.caller.clone();
        Announcement { conversation_id, device_id, text, card: Some(card) }
    }
}

//! The tasks that have been handed to the background agent, and the news of them.

use std::sync::{Arc, OnceLock};

use antiphon_language::wording::{brief, count, cut, sentence};
use antiphon_tools::{Caller, MAX_CONTENT_CHARS, Outcome, Trouble};
use jiff::Timestamp;
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::sync::broadcast;
use tokio_util::sync::CancellationToken;

const MAX_RUNNING: usize = 4;
const MAX_KEPT: usize = 32;
const MAX_UNREAD: usize = 64;
/// How many a status report covers, besides those that are running.
const REPORTED: usize = 2;
const TITLE_CHARS: usize = 80;
const RESULT_CHARS: usize = 300;
const PROGRESS_BYTES: usize = 400;

/// What the agent has written so far.
pub type Progress = Arc<Mutex<String>>;

/// Something to say that nobody has just asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct Announcement {
    pub conversation_id: String,
    pub device_id: String,
    pub text: String,
    pub card: Option<Value>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TaskReport {
    pub id: String,
    pub title: String,
    /// running, done, failed or cancelled.
    pub state: &'static str,
    /// The agent's newest words, its result, or why it failed.
    pub text: String,
    pub began: Timestamp,
    pub ended: Option<Timestamp>,
}

pub struct Tasks {
    /// Oldest first.
    tasks: Mutex<Vec<Arc<Task>>>,
    news: broadcast::Sender<Announcement>,
}

struct Task {
    title: String,
    caller: Caller,
    began: Timestamp,
    progress: Progress,
    stop: CancellationToken,
    end: OnceLock<(Ending, Timestamp)>,
}

enum Ending {
    Done(String),
    Failed(Trouble),
    Cancelled,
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

    pub fn begin<F: Future<Output = Result<String, Trouble>> + Send + 'static>(
        &self,
        text: &str,
        caller: &Caller,
        work: impl FnOnce(Progress) -> F,
    ) -> Outcome {
        let mut tasks = self.tasks.lock();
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
        let (caller, began) = (caller.clone(), Timestamp::now());
        let (progress, stop, end) = Default::default();
        let task = Arc::new(Task { title, caller, began, progress, stop, end });
        let work = work(task.progress.clone());
        tasks.push(task.clone());
        let (card, news) = (Some(task.card()), self.news.clone());
        tokio::spawn(async move {
            let Some(result) = task.stop.run_until_cancelled(work).await else { return };
            if task.finish(result.map_or_else(Ending::Failed, Ending::Done)) {
                let _ = news.send(task.news(task.report(RESULT_CHARS), task.card()));
            }
        });
        Outcome {
            card,
            ..Outcome::said("I've handed that over, and I'll tell you when it's done.")
        }
    }

    /// Hangs up on the agent. False if no such task is running.
    pub fn cancel(&self, id: &str) -> bool {
        let tasks = self.tasks.lock();
        tasks.iter().any(|task| task.id() == id && task.finish(Ending::Cancelled))
    }

    /// The newest come first.
    pub fn reports(&self) -> Vec<TaskReport> {
        self.tasks.lock().iter().rev().map(|task| task.describe()).collect()
    }

    /// Of this conversation's tasks, or of everybody's if it has none.
    pub fn status(&self, caller: &Caller) -> Outcome {
        let all = self.tasks.lock();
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
        let tasks = self.tasks.lock();
        let newest = tasks.iter().rfind(|task| task.is_running());
        newest.is_some_and(|task| self.news.send(task.news(text, card)).is_ok())
    }
}

impl Task {
    /// A card from before a restart names no later task.
    fn id(&self) -> String {
        format!("task_{:x}", self.began.as_nanosecond())
    }

    fn is_running(&self) -> bool {
        self.end.get().is_none()
    }

    /// False if it had ended already.
    fn finish(&self, ending: Ending) -> bool {
        self.stop.cancel();
        self.end.set((ending, Timestamp::now())).is_ok()
    }

    fn report(&self, most: usize) -> String {
        let (title, minutes) = (&self.title, Timestamp::now().duration_since(self.began).as_mins());
        match self.end.get().map(|(ending, _)| ending) {
            None if minutes < 1 => format!("The task “{title}” has just started."),
            None => {
                format!("The task “{title}” has been running for {}.", count(minutes, "minute"))
            }
            Some(Ending::Done(result)) => {
                sentence(format!("The task “{title}” is done. {}", brief(result, most)).trim_end())
            }
            Some(Ending::Failed(trouble)) => {
                format!("The task “{title}” failed. {}", trouble.reason)
            }
            Some(Ending::Cancelled) => format!("The task “{title}” was cancelled."),
        }
    }

    fn describe(&self) -> TaskReport {
        let (state, text) = match self.end.get().map(|(ending, _)| ending) {
            None => {
                let written = self.progress.lock();
                let from = written.ceil_char_boundary(written.len().saturating_sub(PROGRESS_BYTES));
                ("running", written[from..].into())
            }
            Some(Ending::Done(result)) => ("done", cut(result, MAX_CONTENT_CHARS)),
            Some(Ending::Failed(trouble)) => ("failed", trouble.to_string()),
            Some(Ending::Cancelled) => ("cancelled", String::new()),
        };
        let (title, ended) = (self.title.clone(), self.end.get().map(|(_, at)| *at));
        TaskReport { id: self.id(), title, state, text, began: self.began, ended }
    }

    fn card(&self) -> Value {
        let TaskReport { id, title, state, text, ended, .. } = self.describe();
        let result = ended.map(|_| text);
        json!({"type": "task", "id": id, "task": title, "state": state, "result": result})
    }

    fn news(&self, text: String, card: Value) -> Announcement {
        let Caller { conversation_id, device_id, .. } = self.caller.clone();
        Announcement { conversation_id, device_id, text, card: Some(card) }
    }
}

//! Tasks, as they are said and shown.

use antiphon_language::{
    Language,
    wording::{brief, sentence},
};
use antiphon_store::{News, Task, TaskState};
use antiphon_tools::{Caller, MAX_CONTENT_CHARS, Outcome};
use jiff::{Timestamp, tz::TimeZone};
use serde_json::{Value, json};

use crate::support::foreign::in_words;

/// How many a status report covers, besides those that are running.
const REPORTED: usize = 2;
const RESULT_CHARS: usize = 300;

#[derive(Clone, Debug, PartialEq)]
pub struct TaskReport {
    pub id: String,
    pub title: String,
    /// running, done, failed, cancelled or unknown.
    pub state: &'static str,
    /// The agent's newest words, its result, or why it has none.
    pub text: String,
    /// Unix milliseconds.
    pub began_ms: i64,
    pub ended_ms: Option<i64>,
}

impl From<Task> for TaskReport {
    fn from(task: Task) -> Self {
        let text = text(&task);
        let Task { id, title, state, ended_ms, asker, .. } = task;
        Self { id, title, state: state.name(), text, began_ms: asker.asked_ms, ended_ms }
    }
}

/// Of this conversation's tasks, or of everybody's if it has none. The newest come first.
pub fn status(mut all: Vec<Task>, caller: &Caller) -> Outcome {
    all.retain(|task| task.asker.asked_ms >= caller.horizon_ms);
    let is_own = |task: &Task| task.asker.conversation_id == caller.conversation_id;
    if all.iter().any(is_own) {
        all.retain(is_own);
    }
    let (mut tasks, ended): (Vec<_>, Vec<_>) =
        all.into_iter().partition(|task| task.state == TaskState::Running);
    let spoken = tasks.len().max(1);
    tasks.extend(ended.into_iter().take(REPORTED));
    let Some(first) = tasks.first() else {
        return Outcome::said(caller.language.line("agent.no_tasks"));
    };
    let reports = |tasks: &[Task], most| {
        tasks.iter().map(|task| report(task, most, caller.language)).collect::<Vec<_>>().join(" ")
    };
    Outcome {
        spoken: Some(reports(&tasks[..spoken], RESULT_CHARS)),
        card: Some(card(first)),
        ..Outcome::said(reports(&tasks, MAX_CONTENT_CHARS / (REPORTED + 1)))
    }
}

/// None unless it has ended, and the user does not know that.
pub fn news(task: &Task, language: Language) -> Option<News> {
    let due_ms = task.ended_ms.filter(|_| task.state != TaskState::Cancelled)?;
    let (text, card) = (report(task, RESULT_CHARS, language), Some(card(task)));
    Some(News { id: task.id.clone(), text, card, due_ms, asker: task.asker.clone() })
}

pub fn card(task: &Task) -> Value {
    let (state, result) = (task.state.name(), task.ended_ms.map(|_| text(task)));
    json!({"type": "task", "id": task.id, "task": task.title, "state": state, "result": result})
}

fn text(task: &Task) -> String {
    format!("{} {}", task.result, task.fix).trim_end().into()
}

fn report(
    Task { title, state, result, asker, .. }: &Task,
    most: usize,
    language: Language,
) -> String {
    let minutes = (Timestamp::now().as_millisecond() - asker.asked_ms) / 60_000;
    let (reply, result) = match state {
        TaskState::Running if minutes < 1 => ("agent.started", String::new()),
        TaskState::Running => ("agent.running", String::new()),
        TaskState::Done => {
            ("agent.done", brief(&in_words(result, language, TimeZone::system()), most))
        }
        TaskState::Failed => ("agent.failed", result.clone()),
        TaskState::Cancelled => ("agent.cancelled", String::new()),
        TaskState::Unknown => ("agent.cut_off", result.clone()),
    };
    sentence(&language.say(reply, json!({"title": title, "minutes": minutes, "result": result})))
}

#[test]
fn a_device_is_told_of_no_task_from_before_its_pairing() {
    let mut task = Task { title: "Find a lawyer".into(), ..Task::default() };
    task.asker.asked_ms = 5;
    let told = |horizon_ms| status(vec![task.clone()], &Caller { horizon_ms, ..Caller::default() });
    assert!(told(5).content.contains("lawyer"));
    assert!(!told(6).content.contains("lawyer") && told(6).card.is_none());
}

//! The tasks that have been handed to the background agent. Each is stored before it is sent, and
//! is never sent again.

use std::{cmp::Reverse, sync::Arc};

use antiphon_config::{BackgroundAgent, Config};
use antiphon_language::{
    Language,
    wording::{brief, cut},
};
use antiphon_store::{News, Store, Task, TaskState};
use antiphon_tools::{Caller, MAX_CONTENT_CHARS, Outcome, Trouble};
use jiff::Timestamp;
use serde_json::json;
use tokio::sync::Mutex;
use tokio_util::sync::CancellationToken;

use super::{
    background,
    reply::Progress,
    report::{self, TaskReport},
    worker::{Answer, Worker},
};
use crate::news::{Unheard, asker};

const MAX_RUNNING: usize = 4;
const TITLE_CHARS: usize = 80;
const PROGRESS_BYTES: usize = 400;

pub struct Tasks {
    store: Arc<Store>,
    pub(super) unheard: Arc<Unheard>,
    /// Where a stored task is taken up.
    agent: parking_lot::Mutex<Option<BackgroundAgent>>,
    /// It has the language of a task that has outlived a restart.
    config: parking_lot::Mutex<Config>,
    /// Those that run, and those whose end the disk would not take. They override what is stored.
    live: Mutex<Vec<Live>>,
}

#[derive(Clone)]
struct Live {
    task: Task,
    language: Language,
    worker: Option<Worker>,
    progress: Progress,
    stop: CancellationToken,
}

impl Tasks {
    pub fn new(store: Arc<Store>, unheard: Arc<Unheard>) -> Arc<Self> {
        let (agent, config, live) = Default::default();
        Arc::new(Self { store, unheard, agent, config, live })
    }

    pub(crate) fn set_languages(&self, config: &Config) {
        self.config.lock().clone_from(config);
    }

    fn language_of(&self, task: &Task) -> Language {
        let config = self.config.lock();
        let own = config.profile(&task.asker.device_name).language;
        Language::of(own.as_ref().unwrap_or(&config.conversation.language))
    }

    pub(super) fn set_agent(&self, agent: Option<BackgroundAgent>) {
        *self.agent.lock() = agent;
    }

    pub(super) async fn begin(
        self: &Arc<Self>,
        text: &str,
        caller: &Caller,
        worker: Worker,
    ) -> anyhow::Result<Outcome> {
        let mut live = self.live.lock().await;
        if live.iter().filter(|live| live.is_running()).count() >= MAX_RUNNING {
            let busy = caller.language.say("agent.busy", json!({"most": MAX_RUNNING}));
            return Ok(Outcome::failure(busy));
        }
        let now = Timestamp::now();
        let task = Task {
            id: format!("task_{:x}", now.as_nanosecond()),
            title: brief(text, TITLE_CHARS).trim_end_matches('.').to_owned(),
            asker: asker(caller, now),
            ..Task::default()
        };
        self.store.add_task(task.clone()).await?;
        let card = Some(report::card(&task));
        live.push(self.run(task, caller.language, worker, Some(text.into())));
        Ok(Outcome { card, ..Outcome::said(caller.language.line("agent.handed_over")) })
    }

    /// Hangs up on the agent, or tells it to stop. False if no such task is running.
    pub async fn cancel(self: &Arc<Self>, id: &str) -> anyhow::Result<bool> {
        self.all().await?;
        let Some(Live { task, worker, .. }) = self.end(id, TaskState::Cancelled, "", "").await
        else {
            return Ok(false);
        };
        if let Some(worker) = worker.filter(|_| !task.response_id.is_empty()) {
            background::cancel(&worker.api, &task.response_id).await;
        }
        Ok(true)
    }

    /// The newest come first.
    pub async fn reports(self: &Arc<Self>) -> anyhow::Result<Vec<TaskReport>> {
        Ok(self.all().await?.into_iter().map(Into::into).collect())
    }

    /// The newest first. One that runs has the agent's newest words as its result.
    ///
    /// This takes up any that a restart or a restore has left running with nobody following it.
    pub(crate) async fn all(self: &Arc<Self>) -> anyhow::Result<Vec<Task>> {
        let mut live = self.live.lock().await;
        // The disk may have room by now. These ends have been announced.
        for ended in Vec::from_iter(live.extract_if(.., |live| !live.is_running())) {
            if self.store.update_task(ended.task.clone(), None).await.is_err() {
                live.push(ended);
            }
        }
        let mut stored = self.store.tasks().await?;
        stored.retain(|task| live.iter().all(|live| live.task.id != task.id));
        let mut all = Vec::new();
        for task in stored {
            if task.state != TaskState::Running {
                all.push(task);
                continue;
            }
            let language = self.language_of(&task);
            let agent = self.agent.lock().clone().filter(|_| !task.response_id.is_empty());
            if let Some(worker) = agent.and_then(|agent| Worker::new(&agent).ok()) {
                live.push(self.run(task, language, worker, None));
                continue;
            }
            let lost = ended(task, TaskState::Unknown, &language.line("agent.lost_touch"), "");
            match self.save(&lost, language).await {
                true => all.push(lost),
                false => live.push(Live::new(lost, language, None)),
            }
        }
        all.extend(live.iter().map(Live::with_progress));
        all.reverse();
        all.sort_by_key(|task| Reverse(task.asker.asked_ms));
        Ok(all)
    }

    /// Tells whoever started the newest task that is running. False if none is.
    pub(super) async fn tell(&self, news: impl FnOnce(Language) -> News) -> bool {
        let newest = self.live.lock().await.iter().rfind(|live| live.is_running()).cloned();
        let Some(Live { task, language, .. }) = newest else { return false };
        self.unheard.add(News { asker: task.asker, ..news(language) }).await;
        true
    }

    /// With no `text` to send, it follows what the agent has accepted.
    fn run(
        self: &Arc<Self>,
        task: Task,
        language: Language,
        worker: Worker,
        text: Option<String>,
    ) -> Live {
        let live = Live::new(task, language, Some(worker.clone()));
        let (tasks, Live { mut task, progress, stop, .. }) = (self.clone(), live.clone());
        tokio::spawn(async move {
            let work = async {
                if let Some(text) = text {
                    match worker.send(&text, progress).await? {
                        Answer::Result(result) => return Ok(result),
                        Answer::Accepted(id) => task.response_id = id,
                    }
                    tasks.accepted(&task).await;
                }
                worker.follow(&task).await
            };
            let (state, result, fix) = match stop.run_until_cancelled(work).await {
                Some(Ok(result)) => (TaskState::Done, result, String::new()),
                Some(Err(Trouble { reason, fix })) => {
                    (TaskState::Failed, reason.said_in(language), fix)
                }
                None => return,
            };
            tasks.end(&task.id, state, &result, &fix).await;
        });
        live
    }

    async fn accepted(&self, task: &Task) {
        let mut live = self.live.lock().await;
        if let Some(live) = live.iter_mut().find(|live| live.runs(&task.id)) {
            live.task.clone_from(task);
            self.save(task, live.language).await;
        }
    }

    /// Returns the task, unless it had ended already.
    async fn end(&self, id: &str, state: TaskState, result: &str, fix: &str) -> Option<Live> {
        let mut all = self.live.lock().await;
        let index = all.iter().position(|live| live.runs(id))?;
        let live = &mut all[index];
        live.stop.cancel();
        live.task = ended(live.task.clone(), state, result, fix);
        Some(if self.save(&live.task, live.language).await {
            all.remove(index)
        } else {
            all[index].clone()
        })
    }

    /// Its end is announced whether or not it could be stored.
    async fn save(&self, task: &Task, language: Language) -> bool {
        let news = report::news(task, language);
        let saved = self.store.update_task(task.clone(), news.clone()).await;
        if let Err(error) = &saved {
            tracing::error!("a task was not saved ({error:#}); check the disk");
            if let Some(news) = news {
                self.unheard.add(news).await;
            }
        }
        self.unheard.added.notify_one();
        saved.is_ok()
    }
}

impl Live {
    fn new(task: Task, language: Language, worker: Option<Worker>) -> Self {
        Self {
            task,
            language,
            worker,
            progress: Progress::default(),
            stop: CancellationToken::new(),
        }
    }

    fn is_running(&self) -> bool {
        self.task.state == TaskState::Running
    }

    fn runs(&self, id: &str) -> bool {
        self.task.id == id && self.is_running()
    }

    fn with_progress(&self) -> Task {
        let (mut task, written) = (self.task.clone(), self.progress.lock());
        if self.is_running() {
            let from = written.ceil_char_boundary(written.len().saturating_sub(PROGRESS_BYTES));
            task.result = written[from..].into();
        }
        task
    }
}

fn ended(task: Task, state: TaskState, result: &str, fix: &str) -> Task {
    let (result, ended_ms) = (cut(result, MAX_CONTENT_CHARS), Timestamp::now().as_millisecond());
    Task { state, result, fix: fix.into(), ended_ms: Some(ended_ms), ..task }
}

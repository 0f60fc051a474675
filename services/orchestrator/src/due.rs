//! Making the delayed calls to the house when they are due. One that is not made is announced.

use std::{sync::Arc, time::Duration};

use antiphon_dialogue::CallResult;
use antiphon_language::{Language, replies};
use antiphon_proto::conversation_event::tool_result::Status;
use antiphon_skills::{Delays, HOME_CONTROL, Toolbox, Turn, Unheard};
use antiphon_store::{Delayed, News, Store};
use antiphon_tools::{Assessed, Caller, ToolCall};
use jiff::Timestamp;
use tokio::time::timeout;

use crate::logbook::Logbook;

/// The clock may be set, or a backup restored, during a long wait.
const LOOK_EVERY: Duration = Duration::from_secs(5);
/// While a call is due and the house is away.
const RETRY: Duration = Duration::from_millis(500);

pub struct Runner {
    pub delays: Arc<Delays>,
    pub store: Arc<Store>,
    pub toolbox: Arc<Toolbox>,
    pub unheard: Arc<Unheard>,
}

impl Runner {
    pub async fn run(self) {
        loop {
            let wait = self.make_those_due().await.unwrap_or_else(|error| {
                tracing::error!("the delayed calls cannot be read or changed: {error:#}");
                LOOK_EVERY
            });
            let _ = timeout(wait, self.delays.changed()).await;
        }
    }

    /// Returns how long it is until there may be more to do.
    async fn make_those_due(&self) -> anyhow::Result<Duration> {
        let mut wait = LOOK_EVERY;
        for delayed in self.store.delayed().await? {
            let now = Timestamp::now();
            let Turn::Make(calls) = Delays::turn(&delayed, &self.toolbox.armed(), now) else {
                let left = u64::try_from(delayed.due_ms - now.as_millisecond());
                wait = wait.min(left.map_or(RETRY, Duration::from_millis));
                continue;
            };
            // Of a run and a cancellation, or of two runs, the database lets one through.
            if !delayed.is_begun && !self.store.begin_delayed(delayed.id).await? {
                continue;
            }
            let mut failures = Vec::new();
            for call in calls {
                failures.extend(match call {
                    Ok(assessed) => self.make(assessed, &delayed).await,
                    Err(words) => Some(self.leave(words, &delayed).await),
                });
            }
            if let Some(text) = failures.into_iter().next() {
                let id = format!("delayed_{}_{}", delayed.id, delayed.due_ms);
                let (due_ms, asker) = (delayed.due_ms.min(now.as_millisecond()), delayed.asker);
                self.unheard.add(News { id, text, card: None, due_ms, asker }).await;
            }
            self.store.remove_delayed(delayed.id, true).await?;
        }
        Ok(wait)
    }

    /// Returns what to tell the user, if it failed.
    async fn make(&self, assessed: Assessed, delayed: &Delayed) -> Option<String> {
        let (language, logbook) = (Language::of(&delayed.language), Logbook(&self.store));
        let Ok(record) = logbook.begin(&assessed.call, &assessed.action, Some(assessed.risk)).await
        else {
            return Some(Delays::failure(delayed, &replies::NOT_RUN_UNRECORDED.said_in(language)));
        };
        let caller = Caller {
            conversation_id: delayed.asker.conversation_id.clone(),
            device_id: delayed.asker.device_id.clone(),
            device_name: delayed.asker.device_name.clone(),
            language,
            ..Caller::default()
        };
        let outcome = self.toolbox.run(assessed, caller).await;
        let has_failed = outcome.failed || outcome.question.is_some();
        let status = if has_failed { Status::Failed } else { Status::Completed };
        let result = CallResult::new(status, &outcome.content, language);
        let cause = outcome.spoken.unwrap_or_else(|| result.spoken.clone());
        logbook.end(record, result).await;
        has_failed.then(|| Delays::failure(delayed, &cause))
    }

    /// Records a call that is not made, and returns the `words` that say so.
    async fn leave(&self, words: String, delayed: &Delayed) -> String {
        let logbook = Logbook(&self.store);
        let call = ToolCall::new(HOME_CONTROL, delayed.calls.first().cloned().unwrap_or_default());
        let status = if delayed.is_begun { Status::Unspecified } else { Status::Refused };
        match logbook.begin(&call, &delayed.action, None).await {
            Ok(record) => {
                logbook.end(record, CallResult::new(status, &words, Language::ENGLISH)).await
            }
            Err(error) => tracing::error!("a call was not recorded ({error:#}); check the disk"),
        }
        words
    }
}

//! The agent's API, as far as it takes tasks.

use std::{sync::Arc, time::Duration};

use antiphon_config::BackgroundAgent;
use antiphon_store::Task;
use antiphon_tools::Trouble;
use jiff::Timestamp;
use serde_json::json;

use super::{
    background,
    labels::LABELS,
    reply::{self, Progress},
};
use crate::support::api::{self, Api};

const USUAL_TASK_TIMEOUT: Duration = Duration::from_secs(3600);

#[derive(Clone)]
pub struct Worker {
    pub api: Arc<Api>,
    settings: BackgroundAgent,
}

pub enum Answer {
    Result(String),
    /// The id of a background response, to follow.
    Accepted(String),
}

impl Worker {
    pub fn new(settings: &BackgroundAgent) -> Result<Self, Trouble> {
        let BackgroundAgent { url, api_key_env, api_key_file, .. } = settings;
        let api = Api::new(LABELS, &api::remote(url, api_key_env, api_key_file, None))?;
        Ok(Self { api: Arc::new(api), settings: settings.clone() })
    }

    /// It is sent once, whatever happens.
    pub async fn send(&self, text: &str, progress: Progress) -> Result<Answer, Trouble> {
        let (api, model) = (&*self.api, self.settings.model.as_deref().unwrap_or("agent"));
        let post = |route, body| api.post(route, &body).timeout(self.timeout());
        if self.settings.background {
            let body = json!({"model": model, "input": text, "background": true, "store": true});
            let response = api.json(post("responses", body)).await?;
            return match (background::result_of(api, &response), background::id_of(&response)) {
                (Some(result), _) => result.map(Answer::Result),
                (None, Some(id)) => Ok(Answer::Accepted(id.into())),
                (None, None) => Err(api.garbled()),
            };
        }
        let mut body = json!({"model": model, "messages": [{"role": "user", "content": text}]});
        let result = if self.settings.stream {
            body["stream"] = true.into();
            reply::streamed(api, post(LABELS.main_route, body), progress).await
        } else {
            reply::whole(api, post(LABELS.main_route, body)).await
        };
        result.map(Answer::Result)
    }

    /// For a task that was accepted.
    pub async fn follow(&self, task: &Task) -> Result<String, Trouble> {
        let deadline_ms = task.asker.asked_ms + self.timeout().as_millis() as i64;
        let deadline = Timestamp::from_millisecond(deadline_ms).unwrap_or(Timestamp::MAX);
        background::follow(&self.api, &task.response_id, deadline).await
    }

    fn timeout(&self) -> Duration {
        self.settings.timeout_s.map_or(USUAL_TASK_TIMEOUT, Duration::from_secs_f32)
    }
}

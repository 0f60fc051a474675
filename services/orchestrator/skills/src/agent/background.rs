//! A task as one of OpenAI's background responses. It runs at the agent with no request open, so
//! it can be followed across a restart.

use std::time::Duration;

use antiphon_tools::Trouble;
use jiff::Timestamp;
use reqwest::StatusCode;
use serde_json::{Value, json};

use crate::support::api::Api;

const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(5);

/// The agent's id for a response, if it can stand in an address.
pub fn id_of(response: &Value) -> Option<&str> {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '-');
    response["id"].as_str().filter(|id| !id.is_empty() && id.chars().all(is_plain))
}

/// None while it is under way.
pub fn result_of(api: &Api, response: &Value) -> Option<Result<String, Trouble>> {
    Some(match response["status"].as_str().unwrap_or_default() {
        "queued" | "in_progress" => return None,
        "completed" => {
            let items = response["output"].as_array().into_iter().flatten();
            let parts = items.filter_map(|item| item["content"].as_array()).flatten();
            let texts = parts.filter(|part| part["type"] == "output_text");
            Ok(texts.filter_map(|part| part["text"].as_str()).collect())
        }
        status @ ("failed" | "cancelled" | "incomplete") => {
            let why = json!([status, response["error"], response["incomplete_details"]]);
            let said = format!("It said {}.", api.server().quote(&why.to_string()));
            Err(Trouble::plain("agent.unfinished", said))
        }
        _ => Err(api.garbled()),
    })
}

/// An agent that does not answer is asked again, until the deadline.
pub async fn follow(api: &Api, id: &str, deadline: Timestamp) -> Result<String, Trouble> {
    let mut pause = FIRST_PAUSE;
    loop {
        if let Ok(answer) = api.get(&format!("responses/{id}")).send().await {
            if answer.status() == StatusCode::NOT_FOUND {
                return Err(Trouble::plain("agent.lost", "Ask again."));
            }
            if answer.status().is_success()
                && let Ok(response) = api.read_json(answer).await
                && let Some(result) = result_of(api, &response)
            {
                return result;
            }
        }
        if Timestamp::now() > deadline {
            cancel(api, id).await;
            return Err(Trouble::at(
                "tools.agent",
                "tools.took_too_long",
                "Raise `tools.agent.timeout_s`.",
            ));
        }
        tokio::time::sleep(pause).await;
        pause = LONGEST_PAUSE.min(pause * 2);
    }
}

pub async fn cancel(api: &Api, id: &str) {
    if let Err(trouble) = api.send(api.post(&format!("responses/{id}/cancel"), &json!({}))).await {
        tracing::warn!("the agent was not told to stop a task: {trouble}");
    }
}

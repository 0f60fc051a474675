//! The background agent's MCP server, where it takes messages and asks for approval.

use std::{sync::Arc, time::Duration};

use antiphon_config::{BackgroundAgent, McpServer};
use antiphon_language::wording::{brief, of_value};
use antiphon_tools::Trouble;
use parking_lot::Mutex;
use serde::Serialize;
use serde_json::{Value, json};

use super::labels::LABELS;
use crate::mcp::{Link, text_of};

pub const RESPOND: &str = "permissions_respond";
const ANSWER_WAIT: Duration = Duration::from_secs(4);
const MAX_REQUESTS: usize = 100;
const SUMMARY_CHARS: usize = 2000;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct AgentRequest {
    pub id: String,
    pub summary: String,
}

pub struct Inbox {
    link: Link,
    known: Mutex<Vec<AgentRequest>>,
}

impl Inbox {
    pub fn new(settings: &BackgroundAgent) -> Option<Arc<Self>> {
        let server = McpServer {
            url: Some(settings.mcp_url.clone()?),
            api_key_env: settings.api_key_env.clone(),
            api_key_file: settings.api_key_file.clone(),
            ..McpServer::default()
        };
        let link = Link::new(LABELS.spoken, "", LABELS.section.into(), server);
        Some(Arc::new(Self { link, known: Mutex::default() }))
    }

    /// What `requests` last found, less what has been answered since.
    pub fn known(&self) -> Vec<AgentRequest> {
        self.known.lock().clone()
    }

    pub async fn requests(&self) -> Result<Vec<AgentRequest>, Trouble> {
        let requests = self.list().await;
        *self.known.lock() = requests.clone().unwrap_or_default();
        requests
    }

    async fn list(&self) -> Result<Vec<AgentRequest>, Trouble> {
        let listed = self.ask("permissions_list_open", json!({})).await?;
        let requests = listed["approvals"].as_array().into_iter().flatten().filter_map(|request| {
            let labels = ["summary", "title", "description", "tool", "action"];
            let label = labels.iter().map(|key| &request[key]).find(|label| !label.is_null());
            let summary = brief(&of_value(label.unwrap_or(request)), SUMMARY_CHARS);
            Some(AgentRequest { id: of_value(request.get("id")?), summary })
        });
        Ok(requests.take(MAX_REQUESTS).collect())
    }

    pub async fn answer(&self, id: &str, approved: bool) -> Result<(), Trouble> {
        let decision = if approved { "allow-once" } else { "deny" };
        self.ask(RESPOND, json!({"id": id, "decision": decision})).await?;
        self.known.lock().retain(|request| request.id != id);
        Ok(())
    }

    pub async fn send(&self, target: &str, message: &str) -> Result<(), Trouble> {
        self.ask("messages_send", json!({"target": target, "message": message})).await.map(drop)
    }

    /// Its answers are JSON inside text, and a refusal may be only an `error` in that.
    async fn ask(&self, tool: &str, arguments: Value) -> Result<Value, Trouble> {
        let late =
            |_| Trouble::at("tools.agent", "tools.took_too_long", "Check `tools.agent.mcp_url`.");
        let result = tokio::time::timeout(ANSWER_WAIT, self.link.call(tool, arguments));
        let result = result.await.map_err(late)??;
        let wrapped =
            result.structured_content.as_ref().and_then(|content| content["result"].as_str());
        let text = wrapped.map_or_else(|| text_of(&result), Into::into);
        let answer: Value = serde_json::from_str(&text).unwrap_or_default();
        let complaint = match &answer["error"] {
            Value::Null if result.is_error != Some(true) => return Ok(answer),
            Value::Null => text,
            error => of_value(error),
        };
        Err(Trouble::plain("agent.refused", format!("It said “{}”.", brief(&complaint, 300))))
    }
}

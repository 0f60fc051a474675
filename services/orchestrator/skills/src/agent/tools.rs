//! `delegate_task`, `task_status` and `message_task`.

use std::sync::Arc;

use antiphon_language::Language;
use antiphon_tools::{Caller, Outcome, Risk, Spec, Tool, ToolError};
use async_trait::async_trait;
use serde_json::{Value, json};

use super::{inbox::Inbox, report, tasks::Tasks, worker::Worker};
use crate::support::{
    arguments::{not_blank, some_text, text},
    wording::could_not,
};

pub const TOOLS: [&str; 3] = ["delegate_task", "task_status", "message_task"];

pub struct Delegate {
    pub worker: Worker,
    pub tasks: Arc<Tasks>,
}

#[async_trait]
impl Tool for Delegate {
    fn spec(&self) -> Spec {
        let task = some_text("The whole task. The agent has not heard this conversation.");
        let description = "Hand a long task to a background agent, which reports when it is done.";
        Spec::new(TOOLS[0], description, Spec::object(json!({"task": task}), &["task"]))
    }

    fn vet(&self, arguments: &Value) -> Result<(), ToolError> {
        not_blank(arguments, "task")
    }

    fn risk(&self, _: &Value) -> Risk {
        Risk::Confirm
    }

    fn action(&self, arguments: &Value, language: Language) -> String {
        language.say("agent.to_delegate", json!({"words": text(arguments, "task")}))
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        let begun = self.tasks.begin(text(&arguments, "task"), caller, self.worker.clone());
        begun.await.unwrap_or_else(could_not)
    }
}

pub struct Status {
    pub tasks: Arc<Tasks>,
    pub inbox: Option<Arc<Inbox>>,
}

#[async_trait]
impl Tool for Status {
    fn spec(&self) -> Spec {
        let description = "How the background agent's tasks are going, and their results.";
        Spec::new(TOOLS[1], description, Spec::object(json!({}), &[]))
    }

    fn risk(&self, _: &Value) -> Risk {
        Risk::Safe
    }

    fn action(&self, _: &Value, language: Language) -> String {
        language.line("agent.to_check")
    }

    async fn run(&self, _: Value, caller: &Caller) -> Outcome {
        let tasks = self.tasks.all().await;
        let mut status = tasks.map_or_else(could_not, |tasks| report::status(tasks, caller));
        if let Some(inbox) = &self.inbox
            && let Ok(requests) = inbox.requests().await
            && !requests.is_empty()
        {
            let waiting = caller.language.say("agent.waiting", json!({"count": requests.len()}));
            let waiting = format!(" {waiting}");
            status.content += &waiting;
            status.spoken = status.spoken.map(|spoken| spoken + &waiting);
        }
        status
    }
}

pub struct Message {
    pub inbox: Arc<Inbox>,
    pub target: String,
}

#[async_trait]
impl Tool for Message {
    fn spec(&self) -> Spec {
        let properties = json!({"message": some_text("What to tell it.")});
        let description = "Send the background agent a short message about its task.";
        Spec::new(TOOLS[2], description, Spec::object(properties, &["message"]))
    }

    fn vet(&self, arguments: &Value) -> Result<(), ToolError> {
        not_blank(arguments, "message")
    }

    fn risk(&self, _: &Value) -> Risk {
        Risk::Confirm
    }

    fn action(&self, arguments: &Value, language: Language) -> String {
        language.say("agent.to_tell", json!({"words": text(arguments, "message")}))
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        match self.inbox.send(&self.target, text(&arguments, "message")).await {
            Ok(()) => Outcome::said(caller.language.line("agent.passed_on")),
            Err(trouble) => trouble.into(),
        }
    }
}

//! One call of a tool, as history and the action log keep it.

use antiphon_language::{
    Language, Line, prompts, replies, technical::plain_failure, words::has_words,
};
use antiphon_messages::conversation_event::{ToolUse, tool_result::Status};
use antiphon_speakable::Filter;
use antiphon_tools::{Memories, ToolCall};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CallRecord {
    /// Ours. Models reuse theirs.
    pub id: String,
    pub reply_id: String,
    pub device_id: String,
    /// Calls that were made together share a round, from 1.
    pub round: u32,
    /// How much of the reply's text came before it.
    pub after_bytes: usize,
    /// As the model wrote it.
    pub call: ToolCall,
    /// In words that follow "Shall I".
    pub action: String,
    /// safe, confirm, high or client; empty if it was not understood.
    pub risk: String,
    pub result: Option<CallResult>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CallResult {
    /// Unspecified for a call that was open when the orchestrator died.
    pub status: Status,
    pub content: String,
    /// What to say when no model words the answer.
    pub spoken: String,
    /// The action log does not keep these.
    pub memories: Memories,
}

impl CallRecord {
    pub fn usage(&self) -> ToolUse {
        ToolUse {
            id: self.id.clone(),
            name: self.call.name.clone(),
            arguments_json: self.call.arguments_json(),
            action: self.action.clone(),
            reply_id: self.reply_id.clone(),
        }
    }

    /// A client has only told us of it.
    pub fn was_made_elsewhere(&self) -> bool {
        self.round == 0
    }

    pub fn is_run_by(&self, device_id: &str) -> bool {
        self.device_id == device_id && (self.risk == "client" || self.was_made_elsewhere())
    }

    /// For a later prompt. Providers refuse one whose arguments are no JSON object.
    pub fn replayed(&self) -> antiphon_messages::ToolCall {
        let is_sound = !self.risk.is_empty() || self.call.arguments().is_object();
        antiphon_messages::ToolCall {
            id: self.call.id.clone(),
            name: self.call.name.clone(),
            arguments_json: if is_sound { self.call.arguments_json() } else { "{}".into() },
        }
    }

    pub fn has_worked(&self) -> bool {
        self.result.as_ref().is_some_and(|result| result.status == Status::Completed)
    }

    pub fn unapproved(&self, language: Language) -> String {
        replies::not_approved(&self.action, language)
    }

    /// What a model is told has come of it.
    pub fn report(&self) -> &str {
        match (&self.result, &*self.risk) {
            (Some(result), _) if result.content.is_empty() => &result.spoken,
            (Some(result), _) => &result.content,
            (None, "confirm" | "high") => prompts::AWAITING_PERMISSION,
            (None, _) => prompts::STILL_RUNNING,
        }
    }
}

impl CallResult {
    pub fn new(status: Status, content: impl Into<String>, language: Language) -> Self {
        let content = content.into();
        let (spoken, memories) = Default::default();
        Self { status, spoken, memories, content: content.clone() }.saying(&content, language)
    }

    /// For a call that did not run to its end.
    pub fn of(status: Status, why: Line, language: Language) -> Self {
        Self::new(status, why.said_in(language), language)
    }

    /// Data that was meant for a model is not read out, nor a failure's technical detail.
    pub fn saying(self, text: &str, language: Language) -> Self {
        let structured = serde_json::from_str::<serde_json::Value>(text)
            .is_ok_and(|value| value.is_object() || value.is_array());
        let words = match self.status {
            Status::Failed => speakable(&plain_failure(text, language)),
            _ => speakable(text),
        };
        let spoken = match words {
            words if has_words(&words) && !structured => words,
            _ if self.status == Status::Completed => replies::DONE.said_in(language),
            _ => replies::DID_NOT_WORK.said_in(language),
        };
        Self { spoken, ..self }
    }
}

/// A call as a model or a client wrote it. Its arguments are parsed here, once.
pub fn from_message(call: antiphon_messages::ToolCall) -> ToolCall {
    ToolCall::from_json(call.id, call.name, call.arguments_json)
}

pub fn speakable(text: &str) -> String {
    let mut filter = Filter::default();
    (filter.push(text) + &filter.end()).trim().into()
}

//! What a tool is.

use std::time::Duration;

use serde_json::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Risk {
    Safe,
    /// The user's own next utterance must agree to it.
    Confirm,
    /// It needs a deliberate approval from an admin's cockpit or command line.
    High,
}

#[derive(Clone, Debug)]
pub struct Spec {
    pub name: String,
    pub description: String,
    /// A JSON Schema for an object.
    pub parameters: Value,
    pub timeout: Duration,
    /// Said if the work takes long; None for the usual words.
    pub filler: Option<String>,
}

/// Whose turn a call belongs to.
#[derive(Clone, Debug, Default)]
pub struct Caller {
    pub conversation_id: String,
    pub device_id: String,
    /// An IANA name, if the client shares it.
    pub time_zone: Option<String>,
    pub location: Option<Location>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Location {
    pub latitude: f64,
    pub longitude: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outcome {
    pub failed: bool,
    /// For a model, and for the history.
    pub content: String,
    /// What to say when no model words the answer. None means `content`.
    pub spoken: Option<String>,
    /// For clients to show: an object with a `type` such as "links", "timer" or "mood".
    pub card: Option<Value>,
}

impl Outcome {
    pub fn said(sentence: impl Into<String>) -> Self {
        Self { content: sentence.into(), ..Self::default() }
    }

    /// A sentence that names the cause.
    pub fn failure(sentence: impl Into<String>) -> Self {
        Self { failed: true, ..Self::said(sentence) }
    }
}

/// Arguments have been checked against the schema before any of these see them.
#[tonic::async_trait]
pub trait Tool: Send + Sync {
    fn spec(&self) -> Spec;

    fn risk(&self, arguments: &Value) -> Risk;

    /// The exact action, to follow "Shall I": "unlock the Front Door".
    fn action(&self, arguments: &Value) -> String;

    /// Dropping the future abandons the work.
    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome;
}

//! What a tool is.

use std::{sync::Arc, time::Duration};

use antiphon_language::{Language, Line, published::Reply};
use async_trait::async_trait;
use jiff::tz::TimeZone;
use serde_json::{Value, json};

use crate::{error::ToolError, picture::Picture, trouble::Trouble};

pub use antiphon_config::{Location, Risk};

/// An outcome's content is cut to this.
pub const MAX_CONTENT_CHARS: usize = 8000;
const USUAL_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Clone, Debug)]
pub struct Spec {
    pub name: String,
    pub description: String,
    /// A JSON Schema for an object.
    pub parameters: Value,
    pub timeout: Duration,
    /// Said if the work takes long; None for the usual words.
    pub filler: Option<Line>,
    /// It declares that it changes nothing, so its result bears out no action.
    pub only_reads: bool,
    /// Its result is a picture, so only a model that can see is offered it.
    pub needs_sight: bool,
    /// What the things that it works on are called now. The matcher is told, and no model.
    pub names: Vec<String>,
}

impl Spec {
    pub fn new(name: impl Into<String>, description: impl Into<String>, parameters: Value) -> Self {
        let (name, description) = (name.into(), description.into());
        Self {
            name,
            description,
            parameters,
            timeout: USUAL_TIMEOUT,
            filler: None,
            only_reads: false,
            needs_sight: false,
            names: Vec::new(),
        }
    }

    /// The schema of an object with these properties and no others.
    pub fn object(properties: Value, required: &[&str]) -> Value {
        json!({
            "type": "object",
            "properties": properties,
            "required": required,
            "additionalProperties": false,
        })
    }
}

/// Whose turn a call belongs to.
#[derive(Clone, Debug, Default)]
pub struct Caller {
    pub conversation_id: String,
    pub device_id: String,
    /// Empty for none.
    pub device_name: String,
    /// The device is sent text, and no sound.
    pub is_text_only: bool,
    /// An IANA name, if the client shares it.
    pub time_zone: Option<String>,
    pub location: Option<Location>,
    /// From the device's profile; empty if it names none.
    pub room: String,
    /// What is said to the user is in this.
    pub language: Language,
    /// The call's own, if it has one.
    pub reply: Option<Arc<Reply>>,
    /// A device that is listening was paired at this Unix time, in milliseconds. Zero for none.
    pub horizon_ms: i64,
    /// Those of the turn just before. `stored` is set only for a command of the device that did.
    pub memories: Memories,
    /// The `subject` of this call's own [`Question`], once the user has agreed to it.
    pub agreed: Option<String>,
}

/// The memories that a call has dealt with, by id.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memories {
    /// Its words repeat these.
    pub told: Vec<u64>,
    /// It stored this one, which was not known before.
    pub stored: Option<u64>,
}

/// Put by a tool that has had to look up what it would act on. After a yes it runs again.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// To follow "Shall I".
    pub action: String,
    /// What was found, for the tool itself. No model can supply it.
    pub subject: String,
}

impl Caller {
    /// This host's, if the caller names none that exists.
    pub fn zone(&self) -> TimeZone {
        let named = self.time_zone.as_ref().and_then(|name| TimeZone::get(name.trim()).ok());
        named.unwrap_or_else(TimeZone::system)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outcome {
    pub failed: bool,
    /// For a model, and for the history.
    pub content: String,
    /// What to say when no model words the answer. None means `content`.
    pub spoken: Option<String>,
    /// Why it failed. The toolbox makes `spoken` of this, in the caller's language.
    pub cause: Option<Line>,
    /// For clients to show: an object with a `type` such as "links", "timer" or "mood".
    pub card: Option<Value>,
    /// Nothing has been done yet, and there is no content.
    pub question: Option<Question>,
    /// For the model that made the call. The rest of the outcome stands only if there is none to show.
    pub picture: Option<Picture>,
    pub memories: Memories,
}

impl Outcome {
    pub fn said(sentence: impl Into<String>) -> Self {
        Self { content: sentence.into(), ..Self::default() }
    }

    /// A sentence that names the cause.
    pub fn failure(sentence: impl Into<String>) -> Self {
        Self { failed: true, ..Self::said(sentence) }
    }

    /// For a call that was not made.
    pub fn refused(error: &ToolError, language: Language) -> Self {
        Self { spoken: Some(error.spoken(language)), ..Self::failure(error.to_string()) }
    }
}

/// A failure.
impl From<Line> for Outcome {
    fn from(cause: Line) -> Self {
        let content = cause.to_string();
        Self { cause: Some(cause), ..Self::failure(content) }
    }
}

impl From<Trouble> for Outcome {
    fn from(trouble: Trouble) -> Self {
        Self { content: trouble.to_string(), ..trouble.reason.into() }
    }
}

/// Arguments have been checked against the schema before any of these see them.
#[async_trait]
pub trait Tool: Send + Sync {
    fn spec(&self) -> Spec;

    /// Other arguments, for a call that names things in words: those that the words mean now, for
    /// a speaker in that room. They are what is judged, agreed to and run.
    fn settle(&self, _: &Value, _: Language, _room: &str) -> Result<Option<Value>, ToolError> {
        Ok(None)
    }

    /// Refuses what a schema cannot, so that nobody is asked to confirm a call that must fail.
    fn vet(&self, _arguments: &Value) -> Result<(), ToolError> {
        Ok(())
    }

    /// A listing asks with no arguments.
    fn risk(&self, arguments: &Value) -> Risk;

    /// Whether this call is high risk whatever `tools.risk` says of the tool.
    fn is_guarded(&self, _arguments: &Value) -> bool {
        false
    }

    /// The exact action, to follow "Shall I": "unlock the Front Door".
    fn action(&self, arguments: &Value, language: Language) -> String;

    /// The action as it is put to a user who may have been misheard, if that differs.
    fn spoken_action(&self, _arguments: &Value, _: Language) -> Option<String> {
        None
    }

    /// Dropping the future abandons the work.
    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome;
}

//! Why a call cannot run, and why a tool cannot be offered.

use antiphon_language::{Language, Line, wording::brief};

use crate::{limits::Limit, trouble::Trouble};

pub(crate) const MAX_COMPLAINT_CHARS: usize = 600;

/// A result to give the model in place of running anything. It says what to change. A user
/// hears [`ToolError::spoken`].
#[derive(Debug, thiserror::Error)]
pub enum ToolError {
    #[error("There is no tool called \"{name}\". Use one that is listed, or answer without.")]
    Unknown { name: String },
    #[error("There is no tool called \"{name}\". The nearest is {nearest}.")]
    Misspelt { name: String, nearest: String },
    #[error(transparent)]
    Off(Trouble),
    /// Since the call was agreed to, its name has passed to another tool or its risk has risen.
    #[error("{}", self.spoken(Language::ENGLISH))]
    Changed,
    #[error("The arguments are over {most_kib} KiB.")]
    TooLarge { most_kib: usize },
    #[error("The arguments are not valid JSON ({0}).")]
    NotJson(serde_json::Error),
    #[error("The arguments must be a JSON object.")]
    NotAnObject,
    #[error("The arguments do not fit the tool's schema: {faults}. For the user: {}", self.spoken(Language::ENGLISH))]
    Mismatch { faults: String, limit: Option<Box<Limit>> },
    #[error("`{argument}` is blank. Ask the user for it.")]
    Blank { argument: &'static str },
    #[error("`{argument}` is a placeholder, so nothing ran. Ask the user for it.")]
    Placeholder { argument: String },
    /// For a reason of the tool's own. `detail` is all that a model is told, in English.
    #[error("{detail}")]
    Refused { spoken: Line, detail: String },
}

impl ToolError {
    /// A model is told the same as the user.
    pub fn refused(spoken: Line) -> Self {
        Self::Refused { detail: spoken.to_string(), spoken }
    }

    pub fn spoken(&self, language: Language) -> String {
        match self {
            Self::Unknown { .. } | Self::Misspelt { .. } => language.line("tools.unknown"),
            Self::Off(Trouble { reason: line, .. }) | Self::Refused { spoken: line, .. } => {
                line.said_in(language)
            }
            Self::Changed => language.line("tools.changed"),
            Self::TooLarge { .. } => language.line("tools.too_large"),
            Self::NotJson(_) | Self::NotAnObject | Self::Mismatch { limit: None, .. } => {
                language.line("tools.did_not_work")
            }
            Self::Mismatch { limit: Some(limit), .. } => {
                brief(&limit.said_in(language), MAX_COMPLAINT_CHARS)
            }
            Self::Blank { argument } => Limit::missing(argument).said_in(language),
            Self::Placeholder { argument } => Limit::missing(argument).said_in(language),
        }
    }
}

/// Ends a sentence about a tool.
#[derive(Debug, thiserror::Error)]
pub enum SchemaError {
    #[error("its parameters are not the schema of an object")]
    NotAnObject,
    #[error("its schema is over {most_kib} KiB")]
    TooLarge { most_kib: usize },
    #[error("its schema is not valid ({fault})")]
    Invalid { fault: String },
}

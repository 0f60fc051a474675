//! Why a call cannot run, and why a tool cannot be offered.

use std::error::Error;

use antiphon_language::{replies, words::of_name};

use crate::trouble::Trouble;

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
    #[error("That tool has changed, so I did nothing. Please ask again.")]
    Changed,
    #[error("The arguments are over {most_kib} KiB.")]
    TooLarge { most_kib: usize },
    #[error("The arguments are not valid JSON ({0}).")]
    NotJson(serde_json::Error),
    #[error("The arguments must be a JSON object.")]
    NotAnObject,
    #[error("The arguments do not fit the tool's schema: {faults}. For the user: {spoken}")]
    Mismatch { faults: String, spoken: String },
    #[error("`{argument}` is blank. Ask the user for it.")]
    Blank { argument: &'static str },
    #[error("`{argument}` is a placeholder, so nothing ran. Ask the user for it.")]
    Placeholder { argument: String },
    /// For a reason of the tool's own.
    #[error(transparent)]
    Refused(Box<dyn Error + Send + Sync>),
}

impl ToolError {
    pub fn refused(reason: impl Error + Send + Sync + 'static) -> Self {
        Self::Refused(Box::new(reason))
    }

    pub fn spoken(&self) -> String {
        match self {
            Self::Unknown { .. } | Self::Misspelt { .. } => "I have no tool for that.".into(),
            Self::Off(trouble) => trouble.reason.clone(),
            Self::Changed | Self::Refused(_) => self.to_string(),
            Self::TooLarge { .. } => {
                "That is more than I can take in one go. Please give it to me in smaller parts."
                    .into()
            }
            Self::NotJson(_) | Self::NotAnObject => replies::DID_NOT_WORK.into(),
            Self::Mismatch { spoken, .. } => spoken.clone(),
            Self::Blank { argument } => missing(argument),
            Self::Placeholder { argument } => missing(argument),
        }
    }
}

/// What is said of an argument that has no value.
pub(crate) fn missing(argument: &str) -> String {
    format!("I need to be told the {}.", of_name(argument).join(" "))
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

//! Words for the tools that have none of their own.

use antiphon_tools::Outcome;
use serde_json::Value;

/// To follow "Shall I".
pub fn run_with(tool: &str, arguments: &Value) -> String {
    format!("run {} with {arguments}", tool.replace('_', " "))
}

/// The error ends the sentence "I could not, because".
pub fn could_not(error: anyhow::Error) -> Outcome {
    Outcome::failure(format!("I could not, because {error}."))
}

//! Describing and reading a tool's text arguments.

use antiphon_tools::ToolError;
use serde_json::{Value, json};

/// A text argument without its stray spaces; empty if it was left out.
pub fn text<'a>(arguments: &'a Value, name: &str) -> &'a str {
    arguments[name].as_str().unwrap_or_default().trim()
}

/// The schema of a text argument that cannot be blank.
pub fn some_text(description: &str) -> Value {
    json!({"type": "string", "minLength": 1, "description": description})
}

/// For `Tool::vet`. A pattern in the schema would do, but not every model's grammar takes one.
pub fn not_blank(arguments: &Value, argument: &'static str) -> Result<(), ToolError> {
    match text(arguments, argument) {
        "" => Err(ToolError::Blank { argument }),
        _ => Ok(()),
    }
}

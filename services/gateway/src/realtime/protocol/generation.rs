//! The settings that a session has and that one response may replace.

use antiphon_proto::{SessionSettings, ToolChoice, tool_choice::Mode};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    session::{limited, within},
    tools,
};
use crate::{error::ApiError, realtime::lookup::voice_name};

const MAX_TOKENS: u64 = 4096;

#[derive(Default, Deserialize)]
pub struct Choices {
    max_output_tokens: Option<Value>,
    tools: Option<Vec<tools::Declared>>,
    tool_choice: Option<Value>,
    parallel_tool_calls: Option<bool>,
}

impl Choices {
    /// `voice` has been looked up, and so is an id.
    pub fn over(
        self,
        voice: Option<Value>,
        mut settings: SessionSettings,
    ) -> Result<SessionSettings, ApiError> {
        if let Some(declared) = self.tools {
            settings.tools = tools::declared(declared)?;
        }
        if let Some(tokens) = self.max_output_tokens {
            let number = if tokens == "inf" { MAX_TOKENS } else { tokens.as_u64().unwrap_or(0) };
            settings.max_tokens = within("max_output_tokens", number, 1..=MAX_TOKENS)? as u32;
        }
        if let Some(written) = self.tool_choice.filter(|it| it["type"] != "mcp") {
            let (mode, name) = tool_choice(&written)?;
            let choice = settings.tool_choice.get_or_insert_default();
            (choice.mode, choice.name) = (mode.into(), name);
        }
        if let Some(parallel) = self.parallel_tool_calls {
            settings.tool_choice.get_or_insert_default().one_at_a_time = !parallel;
        }
        if let Some(voice) = voice {
            let name = voice_name(&voice);
            let name = name.ok_or_else(|| ApiError::invalid("give a voice as its name"))?;
            settings.voice = limited("voice", name.into())?;
        }
        Ok(settings)
    }
}

fn tool_choice(written: &Value) -> Result<(Mode, String), ApiError> {
    // The second is how the chat API names a function.
    let name = written["name"].as_str().or(written["function"]["name"].as_str());
    match (written.as_str(), name) {
        (Some("auto"), _) => Ok((Mode::Unspecified, String::new())),
        (Some("none"), _) => Ok((Mode::None, String::new())),
        (Some("required"), _) => Ok((Mode::Required, String::new())),
        (_, Some(name)) => Ok((Mode::Required, limited("tool_choice.name", name.into())?)),
        _ => Err(ApiError::invalid(
            r#"tool_choice must be "auto", "none", "required" or {"type": "function", "name": ...}"#,
        )),
    }
}

pub fn must_call(settings: &SessionSettings) -> bool {
    settings.tool_choice.as_ref().is_some_and(|choice| choice.mode() == Mode::Required)
}

pub fn describe_tool_choice(choice: &ToolChoice) -> Value {
    match choice.mode() {
        Mode::Unspecified => "auto".into(),
        Mode::None => "none".into(),
        Mode::Required if choice.name.is_empty() => "required".into(),
        Mode::Required => json!({"type": "function", "name": choice.name}),
    }
}

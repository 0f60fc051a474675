//! The settings that a session has and that one response may replace.

use antiphon_proto::{self as proto, SessionSettings, tool_choice::Mode};
use antiphon_wire::settings::{Generation, MaxTokens, ToolChoice, Voice};

use super::tools;
use crate::{
    error::ApiError,
    limits::{limited, within},
};

const MAX_TOKENS: u64 = 4096;

/// `voice` has been looked up, and so is an id.
pub fn apply(
    given: Generation,
    voice: Option<Voice>,
    mut settings: SessionSettings,
) -> Result<SessionSettings, ApiError> {
    if let Some(declared) = given.tools {
        settings.tools = tools::checked(declared)?;
    }
    if let Some(tokens) = given.max_output_tokens {
        let count = match tokens {
            MaxTokens::Unlimited => MAX_TOKENS,
            MaxTokens::Count(count) => count,
        };
        settings.max_tokens = within("max_output_tokens", count, 1..=MAX_TOKENS)? as u32;
    }
    if let Some(choice) = given.tool_choice {
        apply_tool_choice(choice, &mut settings)?;
    }
    if let Some(parallel) = given.parallel_tool_calls {
        settings.tool_choice.get_or_insert_default().one_at_a_time = !parallel;
    }
    match voice {
        Some(Voice::Named(name)) => settings.voice = limited("voice", name)?,
        Some(Voice::Invalid(_)) => return Err(ApiError::invalid("give a voice as its name")),
        None => {}
    }
    Ok(settings)
}

fn apply_tool_choice(given: ToolChoice, settings: &mut SessionSettings) -> Result<(), ApiError> {
    let (mode, name) = match given {
        ToolChoice::Auto => (Mode::Unspecified, String::new()),
        ToolChoice::None => (Mode::None, String::new()),
        ToolChoice::Required => (Mode::Required, String::new()),
        ToolChoice::Function(name) => (Mode::Required, limited("tool_choice.name", name)?),
        // The client is warned of it.
        ToolChoice::Mcp(_) => return Ok(()),
        ToolChoice::Invalid(_) => {
            return Err(ApiError::invalid(
                r#"tool_choice must be "auto", "none", "required" or {"type": "function", "name": ...}"#,
            ));
        }
    };
    let choice = settings.tool_choice.get_or_insert_default();
    choice.set_mode(mode);
    choice.name = name;
    Ok(())
}

pub fn must_call(settings: &SessionSettings) -> bool {
    settings.tool_choice.as_ref().is_some_and(|choice| choice.mode() == Mode::Required)
}

pub fn describe_tool_choice(choice: &proto::ToolChoice) -> ToolChoice {
    match choice.mode() {
        Mode::Unspecified => ToolChoice::Auto,
        Mode::None => ToolChoice::None,
        Mode::Required if choice.name.is_empty() => ToolChoice::Required,
        Mode::Required => ToolChoice::Function(choice.name.clone()),
    }
}

//! Decides whether a new call may be made, and whose word it needs first.

use antiphon_language::replies;
use antiphon_messages::conversation_event::tool_result::Status;
use antiphon_tools::{Risk, Schema, SchemaError, ToolCall, ToolError};
use serde_json::{Value, json};

use super::open_call::Progress;
use crate::{
    call_record::{CallRecord, CallResult},
    history::History,
    profile::Profile,
    reply::Reply,
    tool_choice,
};

/// What is wrong with a call.
#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("{}", replies::TOOL_NOT_ALLOWED)]
    NotAllowed,
    #[error(transparent)]
    Schema(#[from] SchemaError),
    #[error(transparent)]
    Tool(#[from] ToolError),
}

/// What the call waits for, or its result if it is not made. It notes in `record` what is found.
pub(super) fn admit(
    record: &mut CallRecord,
    reply: &Reply,
    profile: Profile,
    history: &History,
) -> Result<Progress, CallResult> {
    let language = profile.pack();
    match assess(record, reply, profile, history) {
        _ if is_over_limit(reply, profile) => {
            Err(CallResult::of(Status::Refused, replies::NOT_RUN_TOO_MANY_STEPS, language))
        }
        Ok(Progress::AwaitsConsent(_) | Progress::AwaitsApproval(_))
            if profile.settings().safe_tools_only =>
        {
            Err(CallResult::of(Status::Refused, replies::CANNOT_CONFIRM_HERE, language))
        }
        Ok(progress) => Ok(progress),
        Err(fault) => {
            let result = CallResult::new(Status::Failed, fault.to_string(), language);
            Err(match fault {
                Fault::Tool(error) => result.saying(&error.spoken(profile.pack()), language),
                Fault::Schema(_) => {
                    result.saying(&replies::DID_NOT_WORK.said_in(language), language)
                }
                Fault::NotAllowed => {
                    result.saying(&replies::TOOL_NOT_ALLOWED.said_in(language), language)
                }
            })
        }
    }
}

/// The reply has begun more rounds of calls than it may.
pub fn is_over_limit(reply: &Reply, profile: Profile) -> bool {
    reply.rounds().count() > profile.setup().config.tools.max_rounds
}

fn assess(
    record: &mut CallRecord,
    reply: &Reply,
    profile: Profile,
    history: &History,
) -> Result<Progress, Fault> {
    let settings = reply.brief().settings(profile);
    let refuse_placeholders = |call: &ToolCall, schema: &Value| match reply.rounds().are_by_model()
    {
        true => call.refuse_placeholders(schema, |value| history.mentions(value)),
        false => Ok(()),
    };
    if !tool_choice::allows(settings, &record.call.name) {
        return Err(Fault::NotAllowed);
    }
    if let Some(tool) = settings.tools.iter().find(|tool| tool.name == record.call.name) {
        let schema = serde_json::from_str(&tool.parameters_json);
        let schema = schema.unwrap_or_else(|_| json!({"type": "object"}));
        record.call = Schema::compile(&schema)?.check(&record.call)?;
        refuse_placeholders(&record.call, &schema)?;
        record.risk = "client".into();
        let is_patient = settings.tools_after_speech.contains(&tool.name);
        return Ok(if is_patient { Progress::AwaitsSpeech } else { Progress::AtDevice });
    }
    let room = profile.room().unwrap_or_default();
    let assessed = profile.setup().tools.assess_in(&room, &record.call, profile.pack())?;
    refuse_placeholders(&assessed.call, &assessed.spec.parameters)?;
    record.call.clone_from(&assessed.call);
    record.action.clone_from(&assessed.action);
    let (risk, progress) = match assessed.risk {
        Risk::Safe => ("safe", Progress::Running(assessed)),
        Risk::Confirm => ("confirm", Progress::AwaitsConsent(assessed)),
        Risk::High => ("high", Progress::AwaitsApproval(assessed)),
    };
    record.risk = risk.into();
    Ok(progress)
}

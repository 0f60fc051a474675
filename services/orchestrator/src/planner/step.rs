//! From an intent to what is done about it.

use antiphon_dialogue::{Grounds, Plan, Step};
use antiphon_intents::Intent;
use antiphon_language::Language;
use antiphon_skills::{abilities, foreign_action};
use antiphon_telemetry::meter;
use antiphon_tools::{Armed, Risk, ToolError};

/// A model that calls tools is left whatever is not plain: it can ask for itself, or knows more.
pub fn plan(intent: Intent, armed: &Armed, language: Language, model_calls_tools: bool) -> Plan {
    let is_plain = |part: &Intent| matches!(part, Intent::Call(_) | Intent::Say(_));
    if model_calls_tools && !intent.parts().iter().all(is_plain) {
        return needing_a_result(match intent {
            // It may have another way, through an MCP server or a tool of its own.
            Intent::Off(tool) => abilities::why_off(&tool, armed, language),
            Intent::Unable(reason) => reason,
            _ => String::new(),
        });
    }
    meter::count("turns_understood_locally");
    Plan { step: step(intent, armed, language), ..Plan::default() }
}

fn step(intent: Intent, armed: &Armed, language: Language) -> Step {
    match intent {
        Intent::Call(call) => Step::Call(call),
        Intent::Say(words) | Intent::Unable(words) => Step::Say(words),
        Intent::Off(tool) => Step::Say(abilities::why_off(&tool, armed, language)),
        Intent::Ask { question, follow_up } => Step::Ask { question, follow_up },
        Intent::Doubt(call) => match armed.assess(&call, language) {
            // The user is about to be asked anyway.
            Ok(assessed) if assessed.risk > Risk::Safe => Step::Call(call),
            Ok(assessed) => Step::Confirm { action: assessed.spoken_action, calls: vec![call] },
            Err(limit @ (ToolError::Mismatch { .. } | ToolError::TooLarge { .. })) => {
                Step::Say(limit.spoken(language))
            }
            // A client's tool cannot word its own action.
            Err(_) => {
                let action = foreign_action(&call.name, call.arguments(), language);
                Step::Confirm { action, calls: vec![call] }
            }
        },
        Intent::Several(parts) => {
            in_order(parts.into_iter().map(|part| step(part, armed, language)), language)
        }
    }
}

/// All that is doubtful goes in one question, and a question for a detail comes last.
fn in_order(steps: impl Iterator<Item = Step>, language: Language) -> Step {
    let (mut first, mut last) = (Vec::new(), Vec::new());
    let (mut doubtful, mut actions) = (Vec::new(), Vec::new());
    for step in steps {
        match step {
            Step::Confirm { calls, action } => {
                doubtful.extend(calls);
                actions.push(action);
            }
            Step::Ask { .. } => last.push(step),
            _ => first.push(step),
        }
    }
    if !doubtful.is_empty() {
        first.push(Step::Confirm { calls: doubtful, action: language.list(&actions) });
    }
    Step::several(first, &last)
}

fn needing_a_result(refusal: String) -> Plan {
    Plan { grounds: Grounds::Result { unrelated_tools: Vec::new() }, refusal, ..Plan::default() }
}

#[cfg(test)]
mod tests {
    use antiphon_tools::ToolCall;
    use serde_json::json;

    use super::*;

    fn call() -> ToolCall {
        ToolCall::new("turn_head", json!({"direction": "left"}))
    }

    #[test]
    fn a_doubtful_call_is_asked_about_and_not_made() {
        for (code, action) in [
            ("en", "run turn head with direction: left"),
            ("de", "turn head mit direction: left ausführen"),
        ] {
            let step =
                plan(Intent::Doubt(call()), &Armed::default(), Language::of(code), false).step;
            assert_eq!(step, Step::Confirm { calls: vec![call()], action: action.into() });
        }
    }

    #[test]
    fn a_model_with_tools_is_left_all_but_plain_commands() {
        let plan = |intent| plan(intent, &Armed::default(), Language::ENGLISH, true);
        assert_eq!(plan(Intent::Call(call())).step, Step::Call(call()));
        let unclear = antiphon_intents::ask_back("Which?", |_, _| None);
        let in_part = Intent::several([Intent::Call(call()), Intent::Unable("Not that.".into())]);
        for intent in [Intent::Doubt(call()), unclear, Intent::Off("get_weather".into()), in_part] {
            let plan = plan(intent);
            assert!(plan.step == Step::Chat && matches!(plan.grounds, Grounds::Result { .. }));
            assert!(plan.refusal.is_empty() || plan.refusal.starts_with("I can't"));
        }
    }
}

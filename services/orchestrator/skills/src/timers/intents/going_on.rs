//! Straight after a request about timers, alarms or reminders, "it" and "the gym one" are theirs.
//! The noun is put in, and the sentence is read as if it had been said so.

use antiphon_intents::{Draft, Intent, Scene};
use antiphon_language::{Language, cues::Said};
use antiphon_tools::ToolCall;
use serde_json::Value;

use super::{
    RULES, casual,
    picking::it,
    pointing::{Pointer, Pointing},
};

const SETTING: [&str; 2] = ["set_timer", "set_reminder"];
const NOUNS: [&str; 3] = ["timers.timer_nouns", "timers.alarm_nouns", "timers.reminder_nouns"];

pub fn revise(draft: &Draft) -> Option<Intent> {
    let Draft { plain, utterance, scene, matcher } = *draft;
    let last = scene.last_calls.last().filter(|call| RULES.has_tool(&call.name))?;
    let (pointing, language) = (Pointing::of(draft)?, utterance.language);
    // After one was asked about by its label, "both" are more than that one.
    let is_of_more = pointing.pointer == Pointer::All && !last.arguments()["label"].is_null();
    if is_of_more || casual::is_by_rank(draft) {
        return None;
    }
    let is_ours = |intent: &Intent| intent.calls().any(|call| RULES.has_tool(&call.name));
    let undoes = SETTING.contains(&&*last.name) && utterance.says("timers.undoing");
    // "What time is it?" and "forget it" have a sense of their own.
    let stands = |plain: &Intent| match pointing.pointer {
        Pointer::Picked | Pointer::New => plain.calls().any(|call| SETTING.contains(&&*call.name)),
        _ if undoes => is_ours(plain),
        _ => is_ours(plain) || !plain.is_refusal() && !matcher.acts(plain),
    };
    if plain.is_some_and(stands) || Said::new(pointing.request, language).has_any(&NOUNS) {
        return None;
    }
    let text = pointing.spelt_out(&noun(last, pointing.pointer, language)?);
    let read = matcher.request(&text, &Scene { last_calls: &[], ..*scene });
    let Some(intent) = read.filter(|it| fits(it, pointing.pointer, scene)) else {
        // The house's reading of "the nursery one" is now only a guess.
        return match plain? {
            Intent::Call(call) if pointing.pointer == Pointer::Picked => {
                let is_a_guess = call.name == "home_control";
                is_a_guess.then(|| Intent::Doubt(call.clone()))
            }
            _ => None,
        };
    };
    let is_listed = last.name == "timer_status";
    let known = match pointing.pointer {
        Pointer::Same => it(scene, None)?,
        Pointer::All => is_listed.then(|| last.arguments().clone())?,
        Pointer::Picked if is_listed => last.arguments().clone(),
        Pointer::Picked | Pointer::New => Value::Null,
    };
    Some(pointing.weighed(narrowed(intent, known, pointing.pointer), draft))
}

fn noun(last: &ToolCall, pointer: Pointer, language: Language) -> Option<String> {
    let arguments = last.arguments();
    let kind = match &*last.name {
        "set_reminder" if arguments["alarm"] != true => "reminder",
        "set_reminder" | "move_alarm" | "snooze_alarm" => {
            arguments["kind"].as_str().unwrap_or("alarm")
        }
        _ => arguments["kind"].as_str().unwrap_or("timer"),
    };
    let nouns = language.words(&format!("timers.{kind}_nouns"));
    // "The alarm" might be the house's.
    let mine = language.words("timers.mine").first()?;
    Some(match pointer {
        Pointer::Same => format!("{mine} {}", nouns.first()?),
        Pointer::All => format!("{mine} {}", nouns.get(1)?),
        Pointer::Picked | Pointer::New => nouns.first()?.clone(),
    })
}

/// Only "set one" makes a new one.
fn fits(intent: &Intent, pointer: Pointer, scene: &Scene) -> bool {
    let is_new = pointer == Pointer::New;
    match intent {
        Intent::Call(call) | Intent::Doubt(call) => {
            // In "stop that music", the word does not point at ours.
            let names_another = matches!(pointer, Pointer::Same | Pointer::All)
                && ["label", "room"].iter().any(|name| !call.arguments()[name].is_null());
            RULES.has_tool(&call.name) && SETTING.contains(&&*call.name) == is_new && !names_another
        }
        Intent::Ask { question, .. } => {
            (*question == scene.language.line("timers.to_when")) != is_new
        }
        _ => false,
    }
}

/// With the `known` arguments, wherever the words give none.
fn narrowed(intent: Intent, known: Value, pointer: Pointer) -> Intent {
    let Intent::Call(call) = intent else {
        return intent.once_answered(move |answer, _| narrowed(answer, known.clone(), pointer));
    };
    let mut arguments = call.arguments().clone();
    // "The second one" is counted among those that were listed. A name needs no such help.
    if pointer != Pointer::Picked || !arguments["order"].is_null() {
        for (name, value) in known.as_object().into_iter().flatten() {
            let is_taken = name == "kind" && call.name.ends_with("_timer");
            if arguments[name].is_null() && !is_taken {
                arguments[name] = value.clone();
            }
        }
    }
    Intent::Call(ToolCall::new(&call.name, arguments).without_nulls())
}

//! Asking for the time and the date.

use antiphon_intents::{Heard, Intent, RuleSet, call};
use antiphon_language::{Language, grammar::Utterance, times::When};
use antiphon_tools::ToolCall;
use serde_json::json;

pub const RULES: RuleSet = RuleSet {
    intents: &[
        ("HassGetCurrentTime", |_| call("get_time", json!({}))),
        ("HassGetCurrentDate", |_| call("get_date", json!({}))),
        ("AskDate", other_day),
        ("AskDateAndTime", |_| {
            Some(Intent::several([call("get_date", json!({}))?, call("get_time", json!({}))?]))
        }),
    ],
    reads: &["get_time", "get_date"],
    ..RuleSet::EMPTY
};

fn other_day(heard: &Heard) -> Option<Intent> {
    let (day, today) =
        (When::read(&heard.slots, heard.utterance.language)?.day?, heard.scene.today);
    match day.date(today) {
        Some(date) => call("get_date", json!({"day": (date != today).then(|| date.to_string())})),
        None => Some(Intent::Say(heard.scene.language.line("times.no_such_day"))),
    }
}

/// For words that are known to ask about the clock or the calendar, and fit no template. None if
/// they are about another place or time.
pub fn clock_reading(text: &str, language: Language) -> Option<ToolCall> {
    let utterances = [language, Language::ENGLISH].map(|language| Utterance::new(text, language));
    let says = |list| utterances.iter().any(|utterance| utterance.says(list));
    let tool = if says("clock.date") && !says("clock.time") { "get_date" } else { "get_time" };
    (!says("clock.elsewhere")).then(|| ToolCall::new(tool, json!({})))
}

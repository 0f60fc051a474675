//! What the agent says that it can do, and that it cannot. Both come from the tools that are armed.

pub mod intents;
#[cfg(test)]
mod tests;

use antiphon_intents::Kind;
use antiphon_language::{Language, words::of_name};
use antiphon_tools::{Armed, Spec};
use serde_json::json;

use crate::{SUM_TOOLS, calendar, lists, registry::RULE_SETS};

/// More of the owner's and the client's own tools are only counted.
const MOST_NAMED: usize = 4;

struct Ability {
    /// The first stands for the rest.
    tools: &'static [&'static str],
    /// The key of the words that follow "I can".
    words: &'static str,
    /// The kinds of turn that its results can answer; empty for any.
    serves: &'static [Kind],
}

const fn ability(
    tools: &'static [&'static str],
    words: &'static str,
    serves: &'static [Kind],
) -> Ability {
    Ability { tools, words, serves }
}

const PLANS: &[Kind] = &[Kind::Timers, Kind::Calendar, Kind::Lists, Kind::Remember];
const KEPT: &[Kind] =
    &[Kind::Remember, Kind::Personal, Kind::Notes, Kind::Calendar, Kind::Lists, Kind::Messages];
const TIMERS: &[&str] =
    &["set_timer", "cancel_timer", "pause_timer", "resume_timer", "change_timer", "timer_status"];
const ABILITIES: &[Ability] = &[
    ability(&["home_control", "home_state", "home_list"], "abilities.can_house", &[]),
    ability(
        TIMERS,
        "abilities.can_timers",
        &[Kind::Timers, Kind::HouseAsk, Kind::Clock, Kind::Media],
    ),
    ability(&["set_reminder", "move_alarm", "snooze_alarm"], "abilities.can_reminders", PLANS),
    ability(
        calendar::TOOLS,
        "calendar.can",
        &[Kind::Calendar, Kind::Timers, Kind::Personal, Kind::Remember, Kind::Clock],
    ),
    ability(&["get_time", "get_date"], "abilities.can_clock", &[Kind::Clock, Kind::Sum]),
    ability(SUM_TOOLS, "abilities.can_sums", &[Kind::Sum, Kind::Clock]),
    ability(&["remember", "recall", "forget"], "abilities.can_memory", KEPT),
    ability(lists::TOOLS, "lists.can", KEPT),
    ability(
        &["save_note", "search_notes", "read_note", "active_note", "delete_note"],
        "abilities.can_notes",
        KEPT,
    ),
    ability(
        &["get_weather"],
        "abilities.can_weather",
        &[Kind::Weather, Kind::HouseAsk, Kind::Live],
    ),
    ability(&["get_news"], "headlines.to_get", &[Kind::Live, Kind::Media]),
    ability(
        &["voice_change", "voice_volume", "voice_library"],
        "voice.to_change",
        &[Kind::Media, Kind::HouseAct, Kind::HouseAsk, Kind::Remember],
    ),
    ability(&["web_search"], "abilities.can_search", &[]),
    ability(&["read_page"], "abilities.can_pages", &[]),
    ability(&["look"], "camera.can", &[]),
    ability(&["delegate_task"], "abilities.can_agent", &[]),
];

/// The answer to "What can you do?". `tools` are the armed ones and the client's.
pub fn describe(tools: &[&Spec], language: Language) -> String {
    let able = ABILITIES.iter().filter(|it| tools.iter().any(|tool| tool.name == it.tools[0]));
    let able = able.map(|ability| ability.words).chain(["abilities.can_chat"]);
    let able = Vec::from_iter(able.map(|key| language.line(key)));
    let is_built_in = |name: &str| RULE_SETS.iter().any(|set| set.has_tool(name));
    let own: Vec<_> = tools.iter().filter(|tool| !is_built_in(&tool.name)).collect();
    let named: Vec<_> =
        own.iter().take(MOST_NAMED).map(|tool| of_name(&tool.name).join(" ")).collect();
    let more = own.len() - named.len();
    language.say("abilities.all", json!({"able": able, "own": named, "more": more}))
}

/// One sentence for a turn of this kind that no tool has served: that it cannot be, and what would
/// enable it.
pub fn refusal(kind: Kind, armed: &Armed, language: Language) -> String {
    let with = |tool: &str, what: &str| match is_armed(tool, armed) {
        true => language.line(&format!("{what}_hint")),
        false => cannot(what, tool, armed, language),
    };
    let unbuilt = |what: &str| language.say("abilities.unbuilt", json!({"what": what}));
    match kind {
        Kind::HouseAct => with("home_control", "abilities.house_act"),
        Kind::HouseAsk => with("home_state", "abilities.house_ask"),
        Kind::Timers => with("set_timer", "abilities.timers"),
        Kind::Notes => with("save_note", "abilities.notes"),
        Kind::Weather => with("get_weather", "abilities.weather"),
        Kind::Live => with("web_search", "abilities.live"),
        Kind::Clock => with("get_time", "abilities.clock"),
        Kind::Remember => with("remember", "abilities.remember"),
        Kind::Lists => with(lists::TOOLS[0], "abilities.lists"),
        Kind::Media => with("home_control", "abilities.media"),
        Kind::Sum => with(SUM_TOOLS[0], "abilities.sum"),
        Kind::Personal => with("recall", "abilities.personal"),
        Kind::View => language.line("abilities.no_view"),
        Kind::Calendar => with(calendar::READ, "abilities.calendar"),
        Kind::Messages => unbuilt("abilities.messages"),
        Kind::Orders => unbuilt("abilities.orders"),
        _ => unbuilt("abilities.do_that"),
    }
}

/// The same, for a command whose tool is not armed.
pub fn why_off(tool: &str, armed: &Armed, language: Language) -> String {
    cannot("abilities.do_that", tool, armed, language)
}

/// The built-in tools whose results say nothing about a turn of this kind.
pub fn unrelated_tools(kind: Kind) -> Vec<&'static str> {
    let is_particular = kind.needs_a_result() && kind != Kind::OtherAct;
    let is_unrelated =
        |it: &&Ability| is_particular && !it.serves.is_empty() && !it.serves.contains(&kind);
    let tools = ABILITIES.iter().filter(is_unrelated).flat_map(|ability| ability.tools);
    tools.copied().chain(is_particular.then_some("set_mood")).collect()
}

fn is_armed(tool: &str, armed: &Armed) -> bool {
    armed.specs().iter().any(|spec| spec.name == tool)
}

/// `what` is the key of the deed.
fn cannot(what: &str, tool: &str, armed: &Armed, language: Language) -> String {
    let reason = match armed.off().iter().find(|off| off.name == tool) {
        Some(off) => off.reason.said_in(language),
        None => language.line("tools.unavailable"),
    };
    language.say("abilities.off", json!({"what": what, "reason": reason}))
}

//! What the agent says that it can do, and that it cannot. Both come from the tools that are armed.

#[cfg(test)]
mod tests;

use antiphon_intents::Kind;
use antiphon_language::{wording::list, words::of_name};
use antiphon_tools::{Armed, Spec};

use crate::{SUM_TOOLS, registry::RULE_SETS};

/// More of the owner's and the client's own tools are only counted.
const MOST_NAMED: usize = 4;

struct Ability {
    /// The first stands for the rest.
    tools: &'static [&'static str],
    /// It follows "I can".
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
    &["set_timer", "cancel_timer", "pause_timer", "resume_timer", "timer_status"];
const ABILITIES: &[Ability] = &[
    ability(&["home_control", "home_state", "home_list"], "control and check your home", &[]),
    ability(TIMERS, "set timers", &[Kind::Timers, Kind::HouseAsk, Kind::Clock, Kind::Media]),
    ability(&["set_reminder"], "set reminders", PLANS),
    ability(&["get_time", "get_date"], "tell the time", &[Kind::Clock, Kind::Sum]),
    ability(SUM_TOOLS, "work out sums, conversions and dates", &[Kind::Sum, Kind::Clock]),
    ability(&["remember", "recall", "forget"], "remember facts", KEPT),
    ability(&["save_note", "search_notes"], "take notes", KEPT),
    ability(&["get_weather"], "get the weather", &[Kind::Weather, Kind::HouseAsk, Kind::Live]),
    ability(&["web_search"], "search the web", &[]),
    ability(&["read_page"], "read web pages", &[]),
    ability(&["delegate_task"], "pass tasks to your agent", &[]),
];

/// The answer to "What can you do?". `tools` are the armed ones and the client's.
pub fn describe(tools: &[&Spec], armed: &Armed) -> String {
    let able = ABILITIES.iter().filter(|ability| is_armed(ability.tools[0], armed));
    let mut able: Vec<_> = able.map(|ability| ability.words.to_owned()).collect();
    able.push("answer general questions".into());
    let is_built_in = |name: &str| RULE_SETS.iter().any(|set| set.has_tool(name));
    let own: Vec<_> = tools.iter().filter(|tool| !is_built_in(&tool.name)).collect();
    let mut named: Vec<_> =
        own.iter().take(MOST_NAMED).map(|tool| of_name(&tool.name).join(" ")).collect();
    if own.len() > MOST_NAMED {
        named.push(format!("{} more", own.len() - MOST_NAMED));
    }
    match named.is_empty() {
        true => format!("I can {}.", list(&able)),
        false => format!("I can {}. I also have your own tools: {}.", list(&able), list(&named)),
    }
}

/// One sentence for a turn of this kind that no tool has served: that it cannot be, and what would
/// enable it.
pub fn refusal(kind: Kind, armed: &Armed) -> String {
    let with = |tool: &str, what: &str, if_armed: &str| match is_armed(tool, armed) {
        true => if_armed.to_owned(),
        false => format!("I can't {what}, because {}", reason(tool, armed)),
    };
    let reworded = |tool, what, example: &str| {
        with(tool, what, &format!("I can't do that in those words, but you can say “{example}”."))
    };
    let in_the_house = |tool, what, example: &str| {
        let why = "in those words, or for a thing that Home Assistant does not expose to Assist";
        with(tool, what, &format!("I can't do that {why}, but you can say “{example}”."))
    };
    let unbuilt = |what| format!("I can't {what} until a tool for that is added.");
    match kind {
        Kind::HouseAct => {
            in_the_house("home_control", "control your home", "turn on the desk lamp")
        }
        Kind::HouseAsk => in_the_house("home_state", "check your home", "is the front door locked"),
        Kind::Timers => with(
            "set_timer",
            "set timers",
            "I can't do that in those words, but I can set one timer or one reminder for a time that you name.",
        ),
        Kind::Notes => reworded("save_note", "use your notes", "take a note"),
        Kind::Weather => reworded("get_weather", "get the weather", "what's the weather tomorrow"),
        Kind::Live => reworded("web_search", "look that up", "search the web for it"),
        Kind::Clock => reworded("get_time", "tell the time", "what time is it"),
        Kind::Remember => reworded("remember", "keep facts", "remember that my size is ten"),
        Kind::Lists => with(
            "home_control",
            "use your lists",
            "I can't do that with a list, but you can say “add milk to the shopping list”.",
        ),
        Kind::Media => with(
            "home_control",
            "play or control media",
            "I can't do that with a player, but I can pause, resume, skip and set the volume.",
        ),
        Kind::Sum => with(
            SUM_TOOLS[0],
            "work that out",
            "I can't work that out; please put it as one plain sum or conversion.",
        ),
        Kind::Personal => with(
            "recall",
            "know that",
            "I don't know that, but I will if you say “remember that” and tell me.",
        ),
        Kind::View => "I can't see anything until a camera or a screen is shared.".into(),
        Kind::Calendar => unbuilt("use your calendar"),
        Kind::Messages => unbuilt("use calls, messages or email"),
        Kind::Orders => unbuilt("handle orders, bookings or payments"),
        _ => unbuilt("do that"),
    }
}

/// The same, for a command whose tool is not armed.
pub fn why_off(tool: &str, armed: &Armed) -> String {
    format!("I can't do that, because {}", reason(tool, armed))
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

/// The end of a sentence.
fn reason(tool: &str, armed: &Armed) -> String {
    let off = armed.off().iter().find(|off| off.name == tool);
    let reason = off.map_or("The tool for that is not available.", |off| &off.reason);
    match reason.split_once(' ') {
        Some((first @ ("The" | "That" | "Web" | "No" | "There" | "Reading"), rest)) => {
            format!("{} {rest}", first.to_lowercase())
        }
        _ => reason.into(),
    }
}

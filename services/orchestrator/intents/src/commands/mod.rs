//! The built-in commands: templates, each with what it means.

mod alarms;
mod devices;
mod everyday;
mod keeping;
mod readings;

use std::sync::LazyLock;

use antiphon_language::{
    grammar::{Dialect, Fill, Match, Sentence, Template},
    number, time,
};
use jiff::civil::Date;
use serde_json::Value;

use crate::{Call, FollowUp, Intent, Pending, Scene};

/// None if the words turn out not to be this command.
type Handler = fn(&RuleMatch) -> Option<Intent>;
type Rules = &'static [(&'static str, Handler)];

const PARTS: &[(&str, &str)] = &[
    ("what is", "what is | tell me | give me | do you know | check"),
    ("the", "the | my | our"),
    (
        "set",
        "set [up] | start | create | make | put [on] | add | give me | i (need|want|would like)",
    ),
    ("cancel", "cancel | stop | delete | remove | clear | end | dismiss | (turn|switch|shut) off"),
    (
        "timer",
        "[this|that|current] [{length}|{label}] timer [(for|called|named) ({length}|{label})]",
    ),
    ("on day", "[on|for] {day}"),
    (
        "when",
        "(in|after) {length} [time|from now] | {length} from now \
         | [<on day>] [{part}] [at {clock} [{part}] [<on day>] [{part}]]",
    ),
    ("turn", "turn | switch | put | power | bring"),
    ("change", "set | change | turn | make | put | adjust | bring | switch | increase | decrease"),
    ("percent", "{number} [percent]"),
    ("level", "<percent> | max | maximum | full | highest | half | min | minimum | lowest"),
    ("of", "of | in | on | for | at"),
    ("media", "music | song | track | playback | audio | video | movie | podcast | show | media"),
    ("notes", "notes | note | notebook | vault"),
    ("agent", "[background] agent"),
];

pub static DIALECT: Dialect = Dialect { fill, parts: PARTS };

/// Where two fit equally, the earlier wins.
pub static COMMANDS: LazyLock<Vec<(Template, Handler)>> = LazyLock::new(|| {
    let rules = [everyday::RULES, alarms::RULES, keeping::RULES, devices::RULES, readings::RULES];
    let parsed = |(text, meaning)| (DIALECT.parse(text).expect("a constant"), meaning);
    rules.concat().into_iter().map(parsed).collect()
});

fn fill(slot: &str) -> Fill {
    match slot {
        "length" => Fill::Value(11, |words| time::seconds(words).is_some()),
        "clock" => Fill::Value(4, |words| time::clock(words).is_some()),
        "part" => Fill::Value(3, |words| time::part(words).is_some()),
        "day" => Fill::Value(5, |words| time::day(words, Date::ZERO).is_some()),
        "number" => Fill::Value(2, |words| number(words).is_some()),
        "color" => Fill::Value(3, |words| devices::color(words).is_some()),
        "mood" => Fill::Value(2, |words| everyday::mood(words).is_some()),
        "thing" => Fill::Name,
        _ => Fill::Text,
    }
}

/// What a question back is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Missing {
    Length,
    Time,
    Words,
}

/// A sentence that fits a template.
pub struct RuleMatch<'a> {
    pub sentence: &'a Sentence<'a>,
    pub found: Match<'a>,
    pub scene: &'a Scene<'a>,
}

impl RuleMatch<'_> {
    /// Empty if the slot was not used.
    fn words(&self, slot: &str) -> &[Word] {
        let range = self.found.slots().find(|(name, _)| *name == slot);
        range.map_or(&[], |(_, range)| &self.sentence.words[range])
    }

    fn text(&self, slot: &str) -> Option<&str> {
        let (_, range) = self.found.slots().find(|(name, _)| *name == slot)?;
        Some(self.sentence.quote(range))
    }

    fn times(&self, slot: &str) -> usize {
        self.found.slots().filter(|(name, _)| *name == slot).count()
    }

    /// Whether the sentence has any of these words.
    fn says(&self, list: &str) -> bool {
        self.sentence.words.iter().any(|word| word.is(list))
    }
}

fn call(name: &str, arguments: Value) -> Option<Intent> {
    Some(Intent::Call(Call::new(name, arguments)))
}

fn ask(question: &str, request: String, missing: Missing) -> Option<Intent> {
    let follow_up = Some(FollowUp(Pending::Rest { request, missing }));
    Some(Intent::Ask { question: question.into(), follow_up })
}

fn unable(reason: &str) -> Option<Intent> {
    Some(Intent::Unable(reason.into()))
}

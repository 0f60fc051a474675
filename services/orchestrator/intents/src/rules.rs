//! What a skill gives the matcher: templates, each with what it means.

use antiphon_language::{
    Word, number,
    old_grammar::{Fill, Match, Sentence},
    time,
};
use antiphon_tools::ToolCall;
use jiff::civil::Date;
use serde_json::Value;

use crate::{
    heard::{Meaning, Reader, Reviser},
    intent::{FollowUp, Intent, Missing},
    scene::Scene,
};

/// None if the words turn out not to be this command.
pub type Handler = fn(&RuleMatch) -> Option<Intent>;

/// Write the fields that a skill has, and then `..RuleSet::EMPTY`.
pub struct RuleSet {
    /// What each intent means, by its name in a pack or in Home Assistant's sentences.
    pub intents: &'static [(&'static str, Meaning)],
    pub readers: &'static [Reader],
    pub revisers: &'static [Reviser],
    /// Where two fit equally, the earlier wins.
    pub rules: &'static [(&'static str, Handler)],
    /// What each `<part>` stands for, beyond those that every skill has.
    pub parts: &'static [(&'static str, &'static str)],
    /// What each `{slot}` takes, likewise. One that is not listed takes any words.
    pub slots: &'static [(&'static str, Fill)],
    pub paraphrases: &'static [Paraphrase],
    /// The skill's tools that change nothing.
    pub reads: &'static [&'static str],
    /// The rest of its tools.
    pub acts: &'static [&'static str],
    /// Tools, or values of a `service` argument, that are undone with a word.
    pub reversible: &'static [&'static str],
    /// Tools that take the user's words down, so that a request among those words is not one.
    pub dictated: &'static [&'static str],
}

impl RuleSet {
    pub const EMPTY: Self = Self {
        intents: &[],
        readers: &[],
        revisers: &[],
        rules: &[],
        parts: &[],
        slots: &[],
        paraphrases: &[],
        reads: &[],
        acts: &[],
        reversible: &[],
        dictated: &[],
    };

    pub fn has_tool(&self, name: &str) -> bool {
        self.reads.contains(&name) || self.acts.contains(&name)
    }
}

/// Ways to ask for a command that no template has. A request is compared with them by embedding.
pub struct Paraphrase {
    /// A request with none of these words is not worth an embedding.
    pub cues: &'static str,
    /// In words that a template has.
    pub command: &'static str,
    pub filling: Filling,
    pub needs_house: bool,
    pub examples: &'static [&'static str],
}

/// Which of the user's words go in place of a command's `{}`.
#[derive(Clone, Copy)]
pub enum Filling {
    /// It has none.
    Nothing,
    /// All from the first that brings in a place or a day.
    PlaceAndDay,
    /// The longest run of them that makes it a call.
    LongestFit,
}

pub(crate) const PARTS: &[(&str, &str)] = &[
    ("what is", "what is | tell me | give me | do you know | check"),
    ("the", "the | my | our"),
    (
        "set",
        "set [up] | start | create | make | put [on] | add | give me | i (need|want|would like)",
    ),
    ("on day", "[on|for] {day}"),
    (
        "when",
        "(in|after) {length} [time|from now] | {length} from now \
         | [<on day>] [{part}] [at {clock} [{part}] [<on day>] [{part}]]",
    ),
    ("of", "of | in | on | for | at"),
];

pub(crate) const SLOTS: &[(&str, Fill)] = &[
    ("length", Fill::Value(11, |words| time::seconds(words).is_some())),
    ("clock", Fill::Value(4, |words| time::clock(words).is_some())),
    ("part", Fill::Value(3, |words| time::part(words).is_some())),
    ("day", Fill::Value(5, |words| time::day(words, Date::ZERO).is_some())),
    ("number", Fill::Value(2, |words| number(words).is_some())),
    ("thing", Fill::Name),
];

/// A sentence that fits a template.
pub struct RuleMatch<'a> {
    pub sentence: &'a Sentence<'a>,
    pub found: Match<'a>,
    pub scene: &'a Scene<'a>,
}

impl RuleMatch<'_> {
    /// Empty if the slot was not used.
    pub fn words(&self, slot: &str) -> &[Word] {
        let range = self.found.slots().find(|(name, _)| *name == slot);
        range.map_or(&[], |(_, range)| &self.sentence.words[range])
    }

    pub fn text(&self, slot: &str) -> Option<&str> {
        let (_, range) = self.found.slots().find(|(name, _)| *name == slot)?;
        Some(self.sentence.quote(range))
    }

    pub fn times(&self, slot: &str) -> usize {
        self.found.slots().filter(|(name, _)| *name == slot).count()
    }

    /// Whether the sentence has any of these words.
    pub fn says(&self, list: &str) -> bool {
        self.sentence.words.iter().any(|word| word.is(list))
    }
}

/// An argument that is null is left out.
pub fn call(name: &str, arguments: Value) -> Option<Intent> {
    Some(Intent::Call(ToolCall::new(name, arguments).without_nulls()))
}

/// The answer is put after `request`, and the two are matched as one utterance.
pub fn ask(question: &str, request: String, missing: Missing) -> Option<Intent> {
    let follow_up = Some(FollowUp::Rest { request, missing });
    Some(Intent::Ask { question: question.into(), follow_up })
}

pub fn unable(reason: &str) -> Option<Intent> {
    Some(Intent::Unable(reason.into()))
}

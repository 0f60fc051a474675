//! What a skill gives the matcher: what each of its intents means, and what its tools do.

use antiphon_tools::ToolCall;
use serde_json::Value;

use crate::{
    heard::{Meaning, Reader, Reviser, Speller},
    intent::Intent,
    kinds::Kind,
};

/// Write the fields that a skill has, and then `..RuleSet::EMPTY`.
pub struct RuleSet {
    /// What each intent means, by its name in a pack or in Home Assistant's sentences.
    pub intents: &'static [(&'static str, Meaning)],
    pub spellers: &'static [Speller],
    pub readers: &'static [Reader],
    pub revisers: &'static [Reviser],
    /// Last resorts, for words that nothing else has read, once the classifier has found their kind.
    pub of_kind: &'static [(Kind, Reader)],
    /// The skill's tools that change nothing.
    pub reads: &'static [&'static str],
    /// The rest of its tools.
    pub acts: &'static [&'static str],
    /// Tools, or values of a `service` argument, that are undone with a word.
    pub reversible: &'static [&'static str],
    /// Besides those, the ones that their opposite undoes, and that do no harm if they come early.
    pub hasty: &'static [&'static str],
    /// Tools that take the user's words down, so that a request among those words is not one.
    pub dictated: &'static [&'static str],
}

impl RuleSet {
    pub const EMPTY: Self = Self {
        intents: &[],
        spellers: &[],
        readers: &[],
        revisers: &[],
        of_kind: &[],
        reads: &[],
        acts: &[],
        reversible: &[],
        hasty: &[],
        dictated: &[],
    };

    pub fn has_tool(&self, name: &str) -> bool {
        self.reads.contains(&name) || self.acts.contains(&name)
    }
}

/// An argument that is null is left out.
pub fn call(name: &str, arguments: Value) -> Option<Intent> {
    Some(Intent::Call(ToolCall::new(name, arguments).without_nulls()))
}

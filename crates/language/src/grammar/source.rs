//! Sentences as they are written down, by Home Assistant and in our packs.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::GrammarError;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Source {
    pub intents: BTreeMap<String, Intent>,
    pub lists: BTreeMap<String, List>,
    pub expansion_rules: BTreeMap<String, String>,
    /// They may be said anywhere, and mean nothing.
    pub skip_words: Vec<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Intent {
    pub data: Vec<Block>,
}

/// Some sentences, and what holds for all of them.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Block {
    pub sentences: Vec<String>,
    /// Values that need not be said.
    pub slots: Map<String, Value>,
    pub requires_context: Context,
    /// Which of Home Assistant's replies fits.
    pub response: String,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Context {
    /// `{name}` is a thing of one of these domains. Empty for any.
    pub domain: Vec<String>,
    /// If it is set, the sentences are about the speaker's room.
    pub area: Option<Value>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum List {
    Values(Vec<ListValue>),
    Range(Range),
    /// Any words.
    Wildcard(bool),
}

#[derive(Clone, Debug, Deserialize)]
#[serde(untagged)]
pub enum ListValue {
    Itself(String),
    Mapped {
        #[serde(rename = "in")]
        template: String,
        out: Value,
    },
}

#[derive(Clone, Debug, Deserialize)]
pub struct Range {
    pub from: f64,
    pub to: f64,
    /// If it is set, the number need not be whole.
    pub fractions: Option<String>,
    pub multiplier: Option<f64>,
}

impl Source {
    /// An intent may be in both; a rule or a list may not.
    pub fn add(&mut self, other: Self) -> Result<(), GrammarError> {
        let lists = other.lists.keys().filter(|name| self.lists.contains_key(*name));
        let rules =
            other.expansion_rules.keys().filter(|it| self.expansion_rules.contains_key(*it));
        if let Some(name) = lists.chain(rules).next() {
            return Err(GrammarError::Twice(name.clone()));
        }
        for (name, intent) in other.intents {
            self.intents.entry(name).or_default().data.extend(intent.data);
        }
        self.lists.extend(other.lists);
        self.expansion_rules.extend(other.expansion_rules);
        self.skip_words.extend(other.skip_words);
        Ok(())
    }
}

impl Range {
    pub(super) fn value_of(&self, number: f64) -> Option<Value> {
        let fits = (self.from..=self.to).contains(&number)
            && (self.fractions.is_some() || number.fract() == 0.0);
        let value = Some(number * self.multiplier.unwrap_or(1.0)).filter(|_| fits)?;
        Some(if value.fract() == 0.0 { (value as i64).into() } else { value.into() })
    }
}

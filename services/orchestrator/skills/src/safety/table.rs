//! Reads the table of hazards, and finds the entry for a text.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::phrases::{Found, List, Phrases};
use super::rule::{Reader, Rule, RuleError};

#[derive(Debug, thiserror::Error)]
pub enum TableError {
    #[error(transparent)]
    Layout(#[from] serde_norway::Error),
    #[error(transparent)]
    Rule(#[from] RuleError),
    #[error("`{0}` must name its `source` in what it says")]
    Unsourced(String),
    #[error("`{0}` must have a `page` if it was checked, and none if it was not")]
    Page(String),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Written {
    lists: BTreeMap<String, String>,
    harmless: String,
    harmless_openings: String,
    pub hazards: Vec<Hazard>,
    pub referrals: Vec<Referral>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hazard {
    pub name: String,
    when: Vec<String>,
    #[serde(default)]
    unless: Vec<String>,
    pub say: String,
    source: String,
    pub checked: Checked,
    page: Option<String>,
}

/// What the warning was compared with.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Checked {
    /// The source's own page.
    Page,
    /// Another site's copy, quotation or report of the source.
    Quotation,
    Not,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Referral {
    when: Vec<String>,
    #[serde(default)]
    unless: Vec<String>,
    /// Its key in the packs.
    pub reply: String,
}

struct Entry<T> {
    when: Vec<Rule>,
    unless: Vec<Rule>,
    value: T,
}

/// The first entry that fits, as the table is in order of urgency.
fn first<'a, T>(entries: &'a [Entry<T>], found: &Found) -> Option<&'a T> {
    let any = |rules: &[Rule]| rules.iter().any(|rule| rule.holds(found));
    entries.iter().find(|entry| any(&entry.when) && !any(&entry.unless)).map(|entry| &entry.value)
}

pub struct Table {
    phrases: Phrases,
    harmless_openings: List,
    hazards: Vec<Entry<Hazard>>,
    referrals: Vec<Entry<String>>,
}

impl Table {
    pub fn parse(yaml: &str) -> Result<Self, TableError> {
        let written: Written = serde_norway::from_str(yaml)?;
        let mut reader = Reader::new(written.lists);
        for phrase in written.harmless.split(',') {
            reader.phrases.add_harmless(phrase);
        }
        let harmless_openings = reader.list(&written.harmless_openings)?;
        let mut hazards = Vec::new();
        for hazard in written.hazards {
            if hazard.source.is_empty() || !hazard.say.contains(&hazard.source) {
                return Err(TableError::Unsourced(hazard.name));
            }
            if hazard.page.is_some() == (hazard.checked == Checked::Not) {
                return Err(TableError::Page(hazard.name));
            }
            let (when, unless) = (reader.rules(&hazard.when)?, reader.rules(&hazard.unless)?);
            hazards.push(Entry { when, unless, value: hazard });
        }
        let mut referrals = Vec::new();
        for referral in written.referrals {
            let (when, unless) = (reader.rules(&referral.when)?, reader.rules(&referral.unless)?);
            referrals.push(Entry { when, unless, value: referral.reply });
        }
        Ok(Self { phrases: reader.phrases, harmless_openings, hazards, referrals })
    }

    /// The most urgent come first.
    pub fn hazards(&self) -> impl Iterator<Item = &Hazard> {
        self.hazards.iter().map(|entry| &entry.value)
    }

    pub fn hazard(&self, text: &str) -> Option<&Hazard> {
        let found = self.phrases.find(text);
        if found.places(self.harmless_openings).iter().any(|place| place.start == 0) {
            return None;
        }
        first(&self.hazards, &found)
    }

    pub fn referral(&self, text: &str) -> Option<&str> {
        first(&self.referrals, &self.phrases.find(text)).map(String::as_str)
    }
}

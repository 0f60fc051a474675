//! A language is a folder of data: `packs/CODE/AREA.yaml`. CONTRIBUTING.md describes the files.

mod files;
mod line;
mod per_language;
#[cfg(test)]
mod tests;

use std::fmt;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

pub use self::{
    files::{PackError, check},
    line::Line,
    per_language::PerLanguage,
};
use crate::grammar::Source;

const MAX_CODE_BYTES: usize = 8;

/// Any language, whether or not it has a pack.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Language([u8; MAX_CODE_BYTES]);

impl Language {
    pub const ENGLISH: Self = Self(*b"en\0\0\0\0\0\0");

    /// From a code such as `de` or `pt-BR`. Anything else, such as no code, is English.
    pub fn of(code: &str) -> Self {
        let typed = code.trim().to_ascii_lowercase();
        let mut parts = typed.split(['-', '_']);
        let base = match parts.next().unwrap_or_default() {
            // Norwegian is written as Bokmål.
            "no" => "nb",
            base => base,
        };
        if !matches!(base.len(), 2 | 3) || !base.bytes().all(|byte| byte.is_ascii_lowercase()) {
            return Self::ENGLISH;
        }
        let is_subtag = |part: &&str| {
            matches!(part.len(), 2..=4) && part.bytes().all(|byte| byte.is_ascii_alphanumeric())
        };
        let code = parts.next().filter(is_subtag).map_or(base.into(), |it| format!("{base}-{it}"));
        let mut bytes = [0; MAX_CODE_BYTES];
        bytes[..code.len()].copy_from_slice(code.as_bytes());
        Self(bytes)
    }

    /// Those that have a pack, complete or not.
    pub fn all() -> impl Iterator<Item = Self> {
        files::all().keys().copied()
    }

    /// In lower case.
    pub fn code(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }

    /// Without a region or a script.
    pub fn base(self) -> Self {
        Self::of(self.code().split('-').next().unwrap_or_default())
    }

    pub fn is_english(self) -> bool {
        self.base() == Self::ENGLISH
    }

    /// Its pack has every reply. Any other language has Home Assistant's for the house and timers.
    pub fn is_complete(self) -> bool {
        self.section("language", "complete").unwrap_or(false)
    }

    /// Its name for an admin, or its code if no pack has one.
    pub fn english_name(self) -> String {
        self.section("language", "english_name").unwrap_or_else(|| format!("\"{self}\""))
    }

    /// The reply `AREA.NAME`, in English if the pack lacks it. `values` is an object, or null.
    pub fn say(self, key: &str, values: Value) -> String {
        self.render(key, minijinja::value::Serde(values).into())
    }

    /// A reply that takes no values.
    pub fn line(self, key: &str) -> String {
        self.say(key, Value::Null)
    }

    /// Whether [`Self::say`] would answer in this language.
    pub fn can_say(self, key: &str) -> bool {
        self.pack().is_some_and(|pack| pack.replies().get_template(key).is_ok())
    }

    /// "a, b and c".
    pub fn list(self, items: &[String]) -> String {
        self.say("common.list", json!({"items": items}))
    }

    /// The word list `AREA.NAME`, as it is written. It is empty if the pack lacks it.
    pub fn words(self, key: &str) -> &'static [String] {
        self.pack().and_then(|pack| pack.content().words.get(key)).map_or(&[], Vec::as_slice)
    }

    /// Any other key of an area's file. It is converted at each call: see [`PerLanguage`].
    pub fn section<T: DeserializeOwned>(self, area: &str, key: &str) -> Option<T> {
        let section = self.pack()?.content().sections.get(area)?.get(key)?;
        let fault = |error: &_| tracing::error!("packs/{self}/{area}.yaml, {key}: {error}");
        T::deserialize(section).inspect_err(fault).ok()
    }

    /// The sentences of all of the pack's files.
    pub fn sentences(self) -> Option<&'static Source> {
        Some(&self.pack()?.content().sentences)
    }

    fn pack(self) -> Option<&'static files::Pack> {
        let packs = files::all();
        packs.get(&self).or_else(|| packs.get(&self.base()))
    }

    fn render(self, key: &str, values: minijinja::Value) -> String {
        let in_language = |language: Self| {
            let reply = language.pack()?.replies().get_template(key).ok()?.render(&values);
            reply.inspect_err(|error| tracing::error!("the {language} reply {key}: {error}")).ok()
        };
        match in_language(self).or_else(|| in_language(Self::ENGLISH)) {
            Some(reply) => reply.trim().into(),
            None => key.into(),
        }
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl fmt::Display for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.code())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.code())
    }
}

//! A reply whose language is not known yet.

use std::fmt;

use serde_json::Value;

use super::Language;

/// It displays in English, for a log or a model.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    key: &'static str,
    values: Value,
}

impl Line {
    pub fn new(key: &'static str, values: Value) -> Self {
        Self { key, values }
    }

    pub const fn plain(key: &'static str) -> Self {
        Self { key, values: Value::Null }
    }

    pub fn said_in(&self, language: Language) -> String {
        language.say(self.key, self.values.clone())
    }
}

impl fmt::Display for Line {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.said_in(Language::ENGLISH))
    }
}

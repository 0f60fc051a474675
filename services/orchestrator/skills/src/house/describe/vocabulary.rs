//! The tables of a pack's `states.yaml`.

use std::{collections::HashMap, sync::Arc};

use antiphon_language::{Language, PerLanguage};
use serde::Deserialize;

pub struct Vocabulary {
    agreement: Agreement,
    pub conditions: HashMap<String, String>,
    pub modes: HashMap<String, String>,
    pub colors: HashMap<String, String>,
    pub labels: HashMap<String, String>,
    /// These two have the singular first, and the plural last.
    pub nouns: HashMap<String, Vec<String>>,
    pub units: HashMap<String, Vec<String>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Agreement {
    head: String,
    endings: [String; 4],
    plural: Vec<String>,
    singular: Vec<String>,
    feminine: Vec<String>,
    masculine: Vec<String>,
}

/// What a verb or an adjective must agree with.
#[derive(Clone, Copy, Default)]
pub struct Form {
    pub is_plural: bool,
    pub is_feminine: bool,
}

impl Vocabulary {
    pub fn of(language: Language) -> Arc<Self> {
        static KEPT: PerLanguage<Vocabulary> = PerLanguage::new();
        let words = |key| language.section("states", key).unwrap_or_default();
        let pairs = |key| language.section("states", key).unwrap_or_default();
        KEPT.get(language, || Self {
            agreement: language.section("states", "agreement").unwrap_or_default(),
            conditions: words("conditions"),
            modes: words("modes"),
            colors: words("colors"),
            labels: words("labels"),
            nouns: pairs("nouns"),
            units: pairs("units"),
        })
    }

    /// A guess, which is singular and masculine for a word that is not known.
    pub fn form(&self, name: &str) -> Form {
        let Agreement { head, plural, singular, feminine, masculine, .. } = &self.agreement;
        let name = name.to_lowercase();
        let mut words = name.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty());
        let word = if head == "first" { words.next() } else { words.next_back() };
        let word = word.unwrap_or_default();
        let has = |list: &[String], word: &str| {
            list.iter().any(|it| it.strip_prefix('-').map_or(it == word, |end| word.ends_with(end)))
        };
        let stem = word.strip_suffix('s').unwrap_or(word);
        Form {
            is_plural: has(plural, word) && !has(singular, word),
            is_feminine: has(feminine, stem) && !has(masculine, stem),
        }
    }

    pub fn condition(&self, key: &str, form: Form) -> Option<String> {
        let ending = usize::from(form.is_feminine) + 2 * usize::from(form.is_plural);
        Some(self.conditions.get(key)?.replace('*', &self.agreement.endings[ending]))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_complete_pack_has_every_word_that_english_has() {
        let keys = |language| {
            let it = Vocabulary::of(language);
            let words = [&it.conditions, &it.modes, &it.colors, &it.labels].map(HashMap::keys);
            let pairs = [&it.nouns, &it.units].map(HashMap::keys);
            let keys = words.into_iter().flatten().chain(pairs.into_iter().flatten());
            BTreeSet::from_iter(keys.cloned())
        };
        assert!(keys(Language::ENGLISH).contains("jammed"));
        for language in Language::all().filter(|language| language.is_complete()) {
            assert_eq!(keys(language), keys(Language::ENGLISH), "{language}");
        }
    }
}

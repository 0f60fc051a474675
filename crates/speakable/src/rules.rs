//! Which dots end a sentence, in a language other than English.

use std::sync::Arc;

use crate::symbols::is_one_of;

/// A word is judged by this much of the text on each side.
const CONTEXT_BYTES: usize = 64;
/// Above this, a number before a dot is likelier to be a year.
const MOST_ORDINAL_DIGITS: usize = 3;
const ROMAN_ORDINALS: &str = "II III IV VI VII VIII IX XI XII XIII XIV XV XVI XVII XVIII XIX XX";

/// How a language's text is cut.
#[derive(Clone, Debug, Default)]
pub enum Rules {
    /// Those that also read it out.
    #[default]
    English,
    Other(Arc<Dots>),
}

/// Words are compared in lower case, and abbreviations are without their last dot.
#[derive(Debug, Default)]
pub struct Dots {
    /// These lead on to a name or a number: "Mme", "bzw".
    pub abbreviations: Vec<String>,
    /// An ordinal is written as a number with a dot.
    pub ordinals: bool,
    /// Where nouns have capitals, these show an ordinal: "der" before it, or "Januar" after it.
    pub before_ordinals: Vec<String>,
    pub after_ordinals: Vec<String>,
}

impl Dots {
    /// Whether the sentence goes on after `before`, which ends in a dot. In an `unfinished` text,
    /// a word that has only begun gets the benefit of the doubt.
    pub fn run_on(&self, before: &str, after: &str, unfinished: bool) -> bool {
        let before =
            &before[before.ceil_char_boundary(before.len().saturating_sub(CONTEXT_BYTES))..];
        let mut words = before.split_whitespace().rev().map(without_openers);
        let Some(stem) = words.next().and_then(|word| word.strip_suffix('.')) else { return false };
        let after = &after[..after.floor_char_boundary(CONTEXT_BYTES)];
        let rest = after.trim_start();
        if stem.is_empty() || rest.is_empty() || after[..after.len() - rest.len()].contains('\n') {
            return false;
        }
        let (next, beyond) =
            rest.split_at(rest.find(|c: char| !c.is_alphanumeric()).unwrap_or(rest.len()));
        let may_grow = unfinished && beyond.is_empty();
        if next.starts_with(char::is_lowercase) || lists(&self.abbreviations, stem) {
            return true;
        }
        let is_figures = stem.split('.').all(|part| {
            (1..=MOST_ORDINAL_DIGITS).contains(&part.len())
                && part.bytes().all(|b| b.is_ascii_digit())
        });
        // "1.000" is no ordinal, but "8.1." is a date.
        let is_figures =
            is_figures && (!stem.contains('.') || stem.split('.').all(|it| it.len() < 3));
        if self.ordinals && (is_figures || is_one_of(stem, ROMAN_ORDINALS)) {
            let next = next.to_lowercase();
            let fits = |word: &String| {
                let word = word.to_lowercase();
                !next.is_empty() && word.starts_with(&next) && (may_grow || word == next)
            };
            return next.starts_with(char::is_numeric)
                || self.after_ordinals.iter().any(fits)
                || words.next().is_some_and(|previous| self.leads_to_an_ordinal(previous));
        }
        match is_letter(stem) && stem.starts_with(char::is_lowercase) {
            // "z. B.", but not "5 m. Danach".
            true => is_letter(next) && (may_grow || beyond.starts_with('.')),
            // An initial, or "z.B.".
            false => stem.split('.').all(is_letter),
        }
    }

    /// A cut after it would hide that from the rest.
    pub(crate) fn leads_to_an_ordinal(&self, word: &str) -> bool {
        lists(&self.before_ordinals, without_openers(word))
    }
}

fn lists(list: &[String], word: &str) -> bool {
    let lower = |text| str::chars(text).flat_map(char::to_lowercase);
    list.iter().any(|entry| lower(entry).eq(lower(word)))
}

/// One letter of a script that has capitals.
fn is_letter(word: &str) -> bool {
    let mut letters = word.chars();
    letters.next().is_some_and(|c| c.is_lowercase() || c.is_uppercase()) && letters.next().is_none()
}

fn without_openers(word: &str) -> &str {
    word.trim_start_matches(|c| "\"'([„“‚‘«»¿¡*_".contains(c))
}

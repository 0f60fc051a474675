//! An item's words as they are kept and compared.

use std::sync::OnceLock;

use antiphon_intents::Morphology;
use antiphon_language::{Language, grammar::tokens, wording::brief, words};
use antiphon_store::Wording;
use unicode_normalization::UnicodeNormalization;

use super::{
    ListError, MAX_ITEM_CHARS,
    lexicon::{Lexicon, joined},
};

/// The same for "The Milk" and "milk".
pub fn key(text: &str) -> String {
    let words = tokens(text);
    match Lexicon::of_all().articles.past(&words) {
        [] if words.is_empty() => text.trim().to_owned(),
        [] => joined(&words),
        telling => joined(telling),
    }
}

/// A key that is made only if it might be the one sought. Making those of a long list would take
/// longer than all the rest of a turn.
pub struct LazyKey {
    /// With ASCII letters in lower case. If it has no others, it holds each word of the key.
    text: String,
    key: OnceLock<String>,
}

impl LazyKey {
    pub fn of(text: &str) -> Self {
        Self { text: text.to_ascii_lowercase(), key: OnceLock::new() }
    }

    pub fn is(&self, wanted: &str) -> bool {
        self.if_it_may_hold(wanted) == Some(wanted)
    }

    pub fn contains(&self, part: &str) -> bool {
        part.is_empty() || self.if_it_may_hold(part).is_some_and(|key| key.contains(part))
    }

    fn if_it_may_hold(&self, part: &str) -> Option<&str> {
        let may = !self.text.is_ascii() || part.split(' ').all(|word| self.text.contains(word));
        may.then(|| self.key.get_or_init(|| key(&self.text)).as_str())
    }
}

/// Its key, and then those of the same thing in the other number.
pub fn keys(text: &str, language: Language) -> Vec<String> {
    Lexicon::of(language).forms(&key(text))
}

/// Keys have no accents, since people leave them out. But "pâté" is not "pâtes".
pub fn differ_in_accents(one: &str, other: &str) -> bool {
    let accented = |word: &String| {
        String::from_iter(word.nfc().filter(|letter| letter.is_alphabetic() && !letter.is_ascii()))
    };
    let start = |word: &String| String::from_iter(word.nfd().filter(char::is_ascii).take(4));
    words::parts(one).iter().any(|one| {
        words::parts(other).iter().any(|other| {
            let (own, others) = (accented(one), accented(other));
            !own.is_empty()
                && !others.is_empty()
                && own != others
                && start(one).len() == 4
                && start(one) == start(other)
        })
    })
}

pub fn wording(text: &str) -> Result<Wording, ListError> {
    let text = one_line(text, MAX_ITEM_CHARS)?;
    Ok(Wording { key: key(&text), text })
}

pub fn one_line(text: &str, most: usize) -> Result<String, ListError> {
    match brief(text, usize::MAX) {
        line if line.is_empty() => Err(ListError::Blank),
        line if line.chars().count() > most => Err(ListError::TooLong { most }),
        line => Ok(line),
    }
}

/// Whether an item has each word that was said, as "2 pints of milk" and "Hafermilch" have.
pub struct Likeness {
    /// The forms of each word.
    words: Vec<Vec<String>>,
    has_compounds: bool,
}

impl Likeness {
    pub fn to(said: &str, language: Language) -> Self {
        let lexicon = Lexicon::of(language);
        let key = key(said);
        let words = key.split(' ').filter(|word| *word == key || !lexicon.articles.has(word));
        Self {
            words: words.map(|word| lexicon.forms(word)).collect(),
            has_compounds: Morphology::of(language).has_compounds,
        }
    }

    /// Letters that the key of each such item has, for the database to look for.
    pub fn part(&self) -> &str {
        let stems = self.words.iter().map(|forms| {
            let is_shared = |end: &usize| {
                forms[0].get(..*end).is_some_and(|it| forms.iter().all(|form| form.starts_with(it)))
            };
            &forms[0][..(0..=forms[0].len()).rfind(is_shared).unwrap_or(0)]
        });
        stems.max_by_key(|stem| stem.len()).unwrap_or_default()
    }

    pub fn holds_for(&self, text: &str) -> bool {
        let is_it = |word: &str, form: &String| {
            word == form || self.has_compounds && form.len() > 3 && word.ends_with(form)
        };
        let key = key(text);
        let has = |form: &String| key.split(' ').any(|word| is_it(word, form));
        self.words.iter().all(|forms| forms.iter().any(has))
    }
}

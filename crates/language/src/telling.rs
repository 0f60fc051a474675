//! The words that tell one fact from another. Each pack's `telling.yaml` has the lists.

use unicode_normalization::UnicodeNormalization;

use crate::{Language, words};

const MAX_TERMS: usize = 16;
const MAX_WORD_CHARS: usize = 100;
/// An ending is taken off only if this much is left.
const MIN_STEM_CHARS: usize = 3;
/// One common word may be another language's telling one: "son", "van".
const MIN_SIGNS_OF_A_LANGUAGE: usize = 2;

pub fn is_common(lowercase: &str, language: Language) -> bool {
    language.words("telling.common").iter().any(|common| common == lowercase)
}

/// The one term of "What is my name?".
pub fn own_name(language: Language) -> Vec<String> {
    language.words("telling.own_name").to_vec()
}

/// The telling words of a text, each with those that may stand for it.
pub fn terms(text: &str, language: Language) -> Vec<Vec<String>> {
    let naming = language.words("telling.naming");
    let mut terms: Vec<Vec<String>> = Vec::new();
    for word in parts(text).iter().filter(|word| !is_common(word, language)) {
        let term = match naming.contains(word) {
            true => naming.to_vec(),
            false => vec![word.chars().take(MAX_WORD_CHARS).collect()],
        };
        if !terms.contains(&term) {
            terms.push(term);
        }
        if terms.len() == MAX_TERMS {
            break;
        }
    }
    if !naming.is_empty() && terms == [naming] { vec![own_name(language)] } else { terms }
}

/// The same for a word and its plural, mostly. `endings` is a pack's list of that name.
pub fn stem<'a>(lowercase: &'a str, endings: &[String]) -> &'a str {
    let stems = endings.iter().filter_map(|ending| lowercase.strip_suffix(ending.as_str()));
    stems.filter(|stem| stem.chars().count() >= MIN_STEM_CHARS).min().unwrap_or(lowercase)
}

/// `likely`, unless the text has more of another language's common words.
pub fn language_of(text: &str, likely: Language) -> Language {
    let words = parts(text);
    let signs = |language: &Language| words.iter().filter(|it| is_common(it, *language)).count();
    let others = Language::all().filter(|it| signs(it) >= MIN_SIGNS_OF_A_LANGUAGE);
    // Of equals, the last is taken.
    others.chain([likely]).max_by_key(signs).unwrap_or(likely)
}

fn parts(text: &str) -> Vec<String> {
    words::parts(&text.nfc().collect::<String>())
}

#[test]
fn a_text_is_in_the_likely_language_unless_it_plainly_is_not() {
    for (text, code) in [
        ("my son has a van", "en"),
        ("van", "en"),
        ("", "en"),
        ("dass mein Hund Rex heißt", "de"),
        ("la clé est sous le pot", "fr"),
        ("dat de sleutel onder de pot ligt", "nl"),
    ] {
        assert_eq!(language_of(text, Language::ENGLISH), Language::of(code), "{text}");
    }
    let german = Language::of("de");
    assert_eq!(language_of("meinen Hund", german), german);
    assert_eq!(language_of("my dog is called Rex", german), Language::ENGLISH);
}

//! What kind of thing a noun is. `scripts/make_nouns.py` writes `nouns.txt`, and explains it.

use std::sync::LazyLock;

use antiphon_language::dictionary;

static TABLE: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    include_str!("nouns.txt").lines().filter_map(|it| it.split_once(':')).collect()
});

/// Whether `word` names something of the label's kind. None if either is unknown here.
pub fn is_a(word: &str, label: &str) -> Option<bool> {
    let wanted = kinds_of_any_number("=", &label.replace('_', " "));
    let own = kinds_of_any_number("", word);
    // An English word that is no noun is no thing.
    if wanted.is_empty() || (own.is_empty() && !dictionary::has(word)) {
        return None;
    }
    Some(own.iter().flat_map(|kind| kinds(&format!("#{kind}"))).any(|kind| wanted.contains(&kind)))
}

/// Those of the word as it stands, and of what it may be the plural of.
fn kinds_of_any_number(prefix: &str, word: &str) -> Vec<&'static str> {
    let word = word.to_lowercase();
    let forms = [("", ""), ("s", ""), ("es", ""), ("ies", "y")].into_iter();
    let keys = forms.filter_map(|(plural, singular)| {
        Some(format!("{prefix}{}{singular}", word.strip_suffix(plural)?))
    });
    keys.flat_map(|key| kinds(&key)).collect()
}

fn kinds(key: &str) -> Vec<&'static str> {
    let found = TABLE.binary_search_by_key(&key, |(key, _)| *key);
    found.map(|at| TABLE[at].1.split(' ').collect()).unwrap_or_default()
}

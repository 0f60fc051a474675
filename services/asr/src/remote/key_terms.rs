//! The names that may be said, cut down to what a server takes.

use std::collections::HashSet;

/// Deepgram's limit for `keywords`, and plenty for the rest.
const MAX_TERMS: usize = 100;
const MAX_TERM_BYTES: usize = 60;
/// For an API that states no limit.
pub const USUAL_BYTES: usize = 1500;

/// The first of them that fit in so many bytes, with a separator each. No token is shorter than a
/// byte, so this also keeps a limit in tokens.
pub fn within<'a>(terms: impl IntoIterator<Item = &'a str>, mut bytes: usize) -> Vec<String> {
    let mut seen = HashSet::new();
    let terms = terms.into_iter().map(plain).filter(|it| (1..=MAX_TERM_BYTES).contains(&it.len()));
    let fits = |term: &String| bytes.checked_sub(term.len() + 2).map(|left| bytes = left).is_some();
    terms.filter(|term| seen.insert(term.to_lowercase())).take_while(fits).take(MAX_TERMS).collect()
}

/// OpenAI refuses a request for `<`, `>` or a line break in a keyword, and Deepgram reads a colon.
fn plain(term: &str) -> String {
    let words = term.split(|it: char| it.is_whitespace() || it.is_control() || "<>:,".contains(it));
    Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
}

#[test]
fn terms_are_made_plain_and_the_first_are_kept() {
    let long = "x".repeat(MAX_TERM_BYTES + 1);
    let terms = ["Hall", "<TV>:\nleft", "hall", " ", &long, "Küche", "Porch"];
    assert_eq!(within(terms, 23), ["Hall", "TV left", "Küche"]);
    let many = Vec::from_iter((0..300).map(|number| number.to_string()));
    assert_eq!(within(many.iter().map(String::as_str), USUAL_BYTES), many[..MAX_TERMS]);
}

//! Phrases with meanings, to be found at the start of some letters.

use super::tokens::folded;

/// In order of their letters.
#[derive(Debug)]
pub struct Phrasebook<T>(Vec<(Box<str>, T)>);

impl<T> Phrasebook<T> {
    pub fn new<S: AsRef<str>>(phrases: impl IntoIterator<Item = (S, T)>) -> Self {
        Self::of_folded(phrases.into_iter().map(|(phrase, it)| (folded(phrase.as_ref()), it)))
    }

    pub(super) fn of_folded(phrases: impl IntoIterator<Item = (String, T)>) -> Self {
        let phrases = phrases.into_iter().filter(|(letters, _)| !letters.is_empty());
        let mut phrases =
            Vec::from_iter(phrases.map(|(letters, it)| (Box::<str>::from(letters), it)));
        phrases.sort_by(|one, other| one.0.cmp(&other.0));
        Self(phrases)
    }

    /// Each phrase that [`folded`] letters start with, and its length. The shortest is first.
    pub fn starting(&self, letters: &str) -> Vec<(usize, &T)> {
        let (mut found, mut rest) = (Vec::new(), &self.0[..]);
        for (at, byte) in letters.bytes().enumerate() {
            rest = &rest[rest.partition_point(|(it, _)| it.as_bytes()[at] < byte)..];
            rest = &rest[..rest.partition_point(|(it, _)| it.as_bytes()[at] == byte)];
            let (whole, longer) = rest.split_at(rest.partition_point(|(it, _)| it.len() == at + 1));
            found.extend(whole.iter().map(|(_, meaning)| (at + 1, meaning)));
            rest = longer;
            if rest.is_empty() {
                break;
            }
        }
        found
    }
}

impl Phrasebook<()> {
    pub fn of_words(phrases: &[String]) -> Self {
        Self::new(phrases.iter().map(|phrase| (phrase, ())))
    }
}

impl<T> Default for Phrasebook<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

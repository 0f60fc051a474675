//! A word as the grammar sees it, and the classes that words fall into.

use std::ops::Range;

/// Words that change nothing about a request, wherever they come.
pub const PADDING: &str = "a an the my our please just kindly um uh";
pub const NEGATIONS: &str = "not never no nobody nothing without";
/// Words that hang a second thought on a request.
pub const JOINERS: &str =
    "and then also but or except unless if when whenever while until after before because so";
/// Words too common to show what a sentence is about.
pub const SMALL: &str = "i me you it we they he she is are was be am do does what how who which \
    that this there to for of in on at by with about all any up can will";

#[derive(Clone, Debug)]
pub struct Word {
    /// Lower-case ASCII. A number is in digits, however it was written.
    pub letters: String,
    pub sound: String,
    pub number: Option<f64>,
    /// Where it stands in the text.
    pub span: Range<usize>,
    /// Punctuation comes before it.
    pub after_pause: bool,
}

impl Word {
    /// `list` is separated by spaces.
    pub fn is(&self, list: &str) -> bool {
        list.as_bytes().split(|byte| *byte == b' ').any(|entry| entry == self.letters.as_bytes())
    }
}

pub fn any_is(words: &[Word], list: &str) -> bool {
    words.iter().any(|word| word.is(list))
}

pub fn without_padding(words: &[Word]) -> Vec<&Word> {
    words.iter().filter(|word| !word.is(PADDING)).collect()
}

pub fn letters<'a>(words: &[&'a Word]) -> Vec<&'a str> {
    words.iter().map(|word| &*word.letters).collect()
}

/// The words at `range` as the user put them, with any symbols that touch them.
pub fn quote<'a>(text: &'a str, words: &[Word], range: Range<usize>) -> &'a str {
    let start = words[range.start].span.start;
    let end = words[range.end - 1].span.end;
    let floor = range.start.checked_sub(1).map_or(0, |before| words[before].span.end.min(start));
    let ceiling = words.get(range.end).map_or(text.len(), |after| after.span.start.max(end));
    let before = text[floor..start].rsplit(char::is_whitespace).next().unwrap_or_default();
    let after = text[end..ceiling].split(char::is_whitespace).next().unwrap_or_default();
    let stops = [',', '.', '!', '?', ';', ':', '…'];
    let before = before.trim_start_matches(stops);
    let after = after.trim_end_matches(stops);
    &text[start - before.len()..end + after.len()]
}

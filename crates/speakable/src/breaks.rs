//! Where a text that is still arriving may be cut.

use crate::{
    english::{self, Item, Style},
    rules::{Dots, Rules},
    symbols::{CLOSERS, WIDE_COMMAS, WIDE_STOPS, is_one_of, is_stop},
};

/// A phrase is long enough to cover the making of the next when it has this many letters.
const SHORTEST_PHRASE: usize = 9;
/// They close a quotation in German and its neighbours.
const LOW_CLOSERS: &str = "“‘«";
const LEANING: &str = "a an the and or but nor because if than my your our their its of to for \
    with from into onto at as by i i'm i'd i'll i've we're we'd you're they're it's that's there's \
    he's she's let's what's very whose";

/// Whether a lower-case word leans on what follows, so that neither a turn nor a phrase ends well
/// on it.
pub fn leans(word: &str) -> bool {
    is_one_of(word, LEANING)
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Break {
    Word,
    Phrase,
    Clause,
    Sentence,
}

pub struct Place {
    pub end: usize,
    pub strength: Break,
    /// No text that may yet follow can spoil it.
    pub certain: bool,
}

/// The end of each complete word where a cut would leave the reading of the text as it is.
pub fn places<'a>(
    text: &'a str,
    unfinished: bool,
    rules: &'a Rules,
) -> Box<dyn Iterator<Item = Place> + 'a> {
    match rules {
        Rules::English => Box::new(in_english(text, unfinished)),
        Rules::Other(dots) => Box::new(by_dots(text, unfinished, dots)),
    }
}

/// A word that is complete, and follows or holds a letter.
struct Word<'a> {
    start: usize,
    end: usize,
    /// Without the quotation marks and brackets that close it.
    bare: &'a str,
    /// Going by its own letters and marks.
    strength: Break,
}

fn words(text: &str, leans: fn(&str) -> bool) -> impl Iterator<Item = Word<'_>> {
    let (mut next_start, mut letters) = (0, 0);
    let ends_word =
        |c: char| c.is_whitespace() || WIDE_STOPS.contains(c) || WIDE_COMMAS.contains(c);
    text.split_inclusive(ends_word).filter_map(move |piece| {
        let (start, word) = (next_start, piece.trim_end());
        next_start += piece.len();
        letters += word.chars().filter(|c| c.is_alphanumeric()).count();
        if letters == 0 || !(piece.ends_with(ends_word) || closes_itself(word)) {
            return None;
        }
        let bare = word.trim_end_matches(|c| CLOSERS.contains(c) || LOW_CLOSERS.contains(c));
        let strength = match strength(bare, leans) {
            _ if piece.ends_with('\n') => Break::Sentence,
            Break::Phrase if letters < SHORTEST_PHRASE => Break::Word,
            strength => strength,
        };
        Some(Word { start, end: start + word.len(), bare, strength })
    })
}

fn in_english(text: &str, unfinished: bool) -> impl Iterator<Item = Place> {
    let style = Style { unfinished, ..Style::default() };
    let mut items = english::items(text, style).peekable();
    // Those that began before the word's end, and looked at least as far as its start.
    let mut near: Vec<Item> = Vec::new();
    words(text, leans).filter_map(move |Word { start, end, bare, strength }| {
        near.retain(|item| item.reach > start);
        near.extend(std::iter::from_fn(|| items.next_if(|item| item.span.start < end)));
        let runs_on = near.iter().any(|item| item.runs_on && item.span.end == start + bare.len());
        let mut beyond = near.iter().filter(|item| item.reach > end);
        if runs_on || !beyond.all(|item| survives(item, &text[..end])) {
            return None;
        }
        let certain = !unfinished || near.iter().all(|item| item.reach <= text.len());
        Some(Place { end, strength, certain })
    })
}

fn by_dots(text: &str, unfinished: bool, dots: &Dots) -> impl Iterator<Item = Place> {
    let words = words(text, |_| false)
        .filter(|word| word.end > word.start || word.strength == Break::Sentence);
    words.filter_map(move |Word { end, bare, strength, .. }| {
        let (before, after) = text.split_at(end);
        if after.starts_with(['\n', '\r']) {
            return Some(Place { end, strength, certain: true });
        }
        let next = after.trim_start().chars().next();
        // French leaves a space before these.
        let awaits_its_mark = strength < Break::Clause && next.is_some_and(|c| "!?:;»".contains(c));
        let has_dot = before.ends_with('.');
        if awaits_its_mark
            || dots.leads_to_an_ordinal(bare)
            || has_dot && dots.run_on(before, after, unfinished)
        {
            return None;
        }
        Some(Place { end, strength, certain: !(unfinished && has_dot && next.is_none()) })
    })
}

fn survives(item: &Item, shortened: &str) -> bool {
    let again = english::item_at(shortened, item.span.start, Style::default());
    again.is_some_and(|again| (&again.span, &again.words) == (&item.span, &item.words))
}

/// "Sure," and "Hello!" need no following space; "1," and "example." may go on.
fn closes_itself(word: &str) -> bool {
    let stem = word.strip_suffix([',', '!', '?']);
    stem.is_some_and(|stem| !stem.is_empty() && stem.chars().all(char::is_alphabetic))
}

fn strength(word: &str, leans: fn(&str) -> bool) -> Break {
    let stem = word.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
    match word.chars().next_back() {
        Some(last) if is_stop(last) => Break::Sentence,
        Some(last) if ",;:—،".contains(last) || WIDE_COMMAS.contains(last) => Break::Clause,
        // A number belongs with what it counts.
        _ if stem.is_empty() || stem.contains(char::is_numeric) || leans(&stem) => Break::Word,
        _ => Break::Phrase,
    }
}

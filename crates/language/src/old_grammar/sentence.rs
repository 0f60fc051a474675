//! An utterance, and where the request in it can start and end.

use std::{cell::Cell, ops::Range, sync::LazyLock};

use super::{
    search::{Match, Search},
    template::{Dialect, Template},
    token::Token,
};
use crate::{
    lexicon::{NEGATIONS, PADDING, Word, any_is, quote},
    tokenizer::tokenize,
};

const OPENING: &str = "hey | hi | hello | okay | oh | so | and | now | well | also | actually \
    | yes | yeah | alright | all right | thanks | thank you | sorry | excuse me | go ahead and \
    | (can|could|would|will) you [possibly] | (can|could) we | let us \
    | i (want|need|would like) you to";
const CLOSING: &str = "thanks | thank you | for me | [right] now | again | (will|would) you";
/// The most words that the courtesies at either end may take.
const COURTESY_WORDS: usize = 10;

pub struct Sentence<'a> {
    pub text: &'a str,
    pub words: Vec<Word>,
    tokens: Vec<Token>,
    starts: Vec<usize>,
    ends: Vec<usize>,
    /// One word set apart at the start may be a name, an exclamation, or a noise.
    has_aside: bool,
    /// A bit for each word before which some template has fitted, though the sentence went on.
    fitted: Cell<u64>,
}

impl<'a> Sentence<'a> {
    pub fn new(text: &'a str) -> Self {
        static COURTESIES: LazyLock<[Template; 2]> = LazyLock::new(|| {
            [OPENING, CLOSING].map(|text| Dialect::default().parse(text).expect("a constant"))
        });
        let words = without_repeats(tokenize(text));
        let tokens = Vec::from_iter(words.iter().map(Token::of));
        let length = words.len();
        let search = Search::new(&words, &tokens);
        let after = |courtesy, at| {
            let mut ends = Vec::new();
            search.each(courtesy, at, &mut |found| {
                ends.extend((found.slips == 0).then_some(found.at))
            });
            ends
        };
        let mut starts = vec![0];
        let has_aside = length > 1
            && words[1].after_pause
            && (words[0].is("no") || !words[0].is(NEGATIONS))
            && !after(&COURTESIES[0], 0).contains(&1);
        starts.extend(has_aside.then_some(1));
        for at in 0..length.min(COURTESY_WORDS) {
            if starts.contains(&at) {
                starts.extend(after(&COURTESIES[0], at));
            }
        }
        starts.sort_unstable();
        starts.dedup();
        let mut ends = vec![length];
        for at in (length.saturating_sub(COURTESY_WORDS)..length).rev() {
            let is_padding = words[at].is("please um uh") && ends.contains(&(at + 1));
            if is_padding || after(&COURTESIES[1], at).iter().any(|end| ends.contains(end)) {
                ends.push(at);
            }
        }
        Self { text, words, tokens, starts, ends, has_aside, fitted: Cell::new(0) }
    }

    pub fn quote(&self, range: Range<usize>) -> &'a str {
        quote(self.text, &self.words, range)
    }

    /// The text with each choice of courtesies and asides taken off its ends.
    pub fn requests(&self) -> impl Iterator<Item = &'a str> {
        let ranges =
            self.starts.iter().flat_map(|&start| self.ends.iter().map(move |&end| start..end));
        ranges.filter(|range| !range.is_empty()).map(|range| self.quote(range))
    }

    /// "Can you lock it?" has a question mark, and is no question.
    pub fn asks(&self) -> bool {
        let opening = &self.words[..self.starts.last().copied().unwrap_or_default()];
        self.text.trim_end().ends_with('?') && !any_is(opening, "can could would will")
    }

    /// Whether the words before `cut` have fitted any template that has been tried.
    pub fn fitted_until(&self, cut: usize) -> bool {
        self.fitted.get() & bit(cut) != 0
    }

    /// The ways in which the template covers the whole request.
    pub fn matches<'t>(&self, template: &'t Template) -> Vec<Match<'t>> {
        let search = Search::new(&self.words, &self.tokens);
        let mut matches = Vec::new();
        for &start in &self.starts {
            search.each(template, start, &mut |found| {
                self.fitted.set(self.fitted.get() | bit(found.at));
                let is_vouched_for = found.slips == 0 || !found.has_text || found.has_value;
                if !is_vouched_for || !self.ends.contains(&found.at) {
                    return;
                }
                let mut found = *found;
                let closing = &self.words[found.at..];
                // "Remind me to say thank you" keeps its last words.
                if found.has_text && closing.first().is_some_and(|word| !word.after_pause) {
                    found.loose += 2 * closing.iter().filter(|word| !word.is(PADDING)).count();
                }
                found.drops_a_word = self.has_aside && start > 0;
                matches.push(found);
            });
        }
        matches
    }
}

fn bit(place: usize) -> u64 {
    1u64.checked_shl(place as u32).unwrap_or_default()
}

/// People and recognisers both say things twice: "Pause. Pause."
fn without_repeats(mut words: Vec<Word>) -> Vec<Word> {
    let first = words.iter().skip(1).position(|word| word.after_pause).map(|before| before + 1);
    if let Some(first) = first
        && words.len().is_multiple_of(first)
        && words.iter().zip(&words[first..]).all(|(one, other)| one.letters == other.letters)
    {
        words.truncate(first);
    }
    words
}

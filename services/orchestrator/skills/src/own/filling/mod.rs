//! Reading a request as the arguments of one tool. Each step takes the words that it can place,
//! the surest first, and what is left over shows how well the tool fits.

mod choices;
mod dictation;
mod moments;
mod names;
mod numbers;

use std::ops::Range;

use antiphon_language::times::When;
use jiff::ZonedDateTime;
use serde_json::Value;

pub use self::numbers::number;
use super::{
    card::{Card, Kin},
    lexicon::{Likeness, Weight, Word},
    parameter::Parameter,
};

/// What has been said for a tool, over one turn or several.
#[derive(Clone, Default)]
pub struct Said {
    /// One for each of the card's parameters.
    pub values: Vec<Option<Value>>,
    /// Words that look like a value, and that no argument takes.
    pub dropped: Vec<String>,
    /// Optional arguments that something was said for which they cannot take.
    pub unclear: Vec<usize>,
    /// A number that any of these arguments might take.
    pub unplaced: Option<(f64, Vec<usize>)>,
    /// A day that still lacks its time.
    pub when: When,
    /// A value was placed on slight evidence.
    pub is_a_guess: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Open,
    /// One of a list of choices, or a flag's name, so it tells which tool is meant.
    Listed,
    /// A number, a time or a word such as "off".
    Typed,
    /// Part of a string.
    Free,
    Dropped,
}

pub struct Filling<'a> {
    pub card: &'a Card,
    pub text: &'a str,
    pub words: &'a [Word],
    now: &'a ZonedDateTime,
    /// The parameter that these words are the answer for.
    asked: Option<usize>,
    /// These two have one for each word.
    pub kin: Vec<Option<(Kin, Likeness)>>,
    pub marks: Vec<Mark>,
    pub said: Said,
}

impl Said {
    pub fn nothing(card: &Card) -> Self {
        Self { values: vec![None; card.parameters.len()], ..Self::default() }
    }
}

impl<'a> Filling<'a> {
    pub fn new(card: &'a Card, text: &'a str, words: &'a [Word], now: &'a ZonedDateTime) -> Self {
        Self {
            kin: words.iter().map(|word| card.kin(word)).collect(),
            marks: vec![Mark::Open; words.len()],
            said: Said::nothing(card),
            asked: None,
            card,
            text,
            words,
            now,
        }
    }

    pub fn answering(self, asked: usize, said: Said) -> Self {
        Self { asked: Some(asked), said, ..self }
    }

    pub fn read(mut self) -> Self {
        self.dictation();
        self.choices();
        self.flags();
        self.named_numbers();
        self.lengths();
        self.moments();
        self.describing_numbers();
        self.other_numbers();
        self.names();
        self.leftovers();
        self
    }

    /// The text with a stand-in for each word that `is_hidden`. The rest keep their places.
    pub fn text_without(&self, is_hidden: impl Fn(usize) -> bool) -> String {
        let mut text = self.text.to_owned();
        for at in (0..self.words.len()).filter(|&at| is_hidden(at)) {
            let span = self.words[at].span.clone();
            text.replace_range(span.clone(), &"x".repeat(span.len()));
        }
        text
    }

    /// The tool's name or summary has it.
    pub fn is_its_own(&self, at: usize) -> bool {
        self.kin.get(at).copied().flatten().is_some_and(|(kin, _)| kin >= Kin::Summary)
    }

    /// It tells something, and nothing accounts for it.
    pub fn is_stray(&self, at: usize) -> bool {
        let is_known = self.kin[at].is_some_and(|(kin, _)| kin != Kin::Choice);
        self.is_open(at) && self.words[at].weight == Weight::Telling && !is_known
    }

    pub fn is_in(&self, list: &str, at: usize) -> bool {
        self.words.get(at).is_some_and(|word| self.card.lexicon.lists(list, word))
    }

    fn is_open(&self, at: usize) -> bool {
        self.marks.get(at) == Some(&Mark::Open)
    }

    /// The parameters that have no value yet.
    fn empty(&self) -> impl Iterator<Item = (usize, &'a Parameter)> {
        let all = self.card.parameters.iter().enumerate();
        all.filter(|(index, _)| self.said.values[*index].is_none())
    }

    /// A list grows by it.
    fn put(&mut self, index: usize, value: Value, words: Range<usize>, mark: Mark) {
        match &mut self.said.values[index] {
            Some(Value::Array(items)) => items.push(value),
            slot if self.card.parameters[index].is_a_list => *slot = Some(vec![value].into()),
            slot => *slot = Some(value),
        }
        self.marks[words].fill(mark);
    }

    fn drop_words(&mut self, words: Range<usize>) {
        self.said.dropped.push(self.quote(words.clone()).into());
        self.marks[words].fill(Mark::Dropped);
    }

    fn quote(&self, words: Range<usize>) -> &'a str {
        &self.text[self.words[words.start].span.start..self.words[words.end - 1].span.end]
    }

    /// The words that lie in some bytes of the text.
    fn within(&self, span: &Range<usize>) -> Range<usize> {
        let first = self.words.partition_point(|word| word.span.end <= span.start);
        first..self.words.partition_point(|word| word.span.start < span.end).max(first)
    }

    /// The word that brings in the one here, with any articles between them passed over.
    fn lead(&self, at: usize) -> Option<usize> {
        let is_an_article =
            |at| self.is_in("own.articles", at) && !self.is_in("own.prepositions", at);
        (0..at).rev().find(|&before| !is_an_article(before))
    }

    fn is_led_in(&self, at: usize, parameter: &Parameter) -> bool {
        parameter.role.leads().zip(self.lead(at)).is_some_and(|(leads, it)| self.is_in(leads, it))
    }

    /// Whether there is a word here, and it is among these of a parameter's.
    fn names_it(&self, at: Option<usize>, terms: &[Word]) -> bool {
        let word = at.and_then(|at| self.words.get(at));
        word.is_some_and(|word| word.weight != Weight::Common && self.card.is_among(word, terms))
    }
}

/// The pairs of a value and a parameter in order of score, the best first. Of equals, the earlier.
fn ranked(pairs: impl Iterator<Item = (f32, usize, usize)>) -> Vec<(f32, usize, usize)> {
    let mut pairs = Vec::from_iter(pairs);
    pairs.sort_by(|one, other| other.0.total_cmp(&one.0));
    pairs
}

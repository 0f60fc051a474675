//! Finds what an English speaker says otherwise than it is written.
//!
//! Rules look only forward, and each reports how far. That lets the segmenter tell exactly where a
//! cut would change the words, and where text that has yet to arrive still might.

mod abbreviations;
mod calendar;
mod clock;
mod codes;
mod cursor;
mod date_names;
mod dots;
mod numbers;
mod numerals;
mod places;
mod quantities;
mod signs;
mod web;

use std::{cell::Cell, ops::Range};

use cursor::Cursor;
pub use cursor::Style;

use crate::symbols::is_letter_or_digit;

type Rule = fn(&mut Cursor) -> Option<String>;

/// The first that matches is taken.
const AT_A_LETTER: &[Rule] = &[
    web::address,
    calendar::month_first,
    calendar::weekday,
    codes::labelled,
    codes::version,
    quantities::money,
    quantities::before_a_noun,
    quantities::short_wait,
    places::state_and_zip,
    abbreviations::known,
    numerals::numeral,
    places::street,
    abbreviations::initials,
    signs::variable,
];
const AT_A_NUMBER: &[Rule] = &[
    web::address,
    calendar::in_figures,
    codes::telephone,
    codes::version,
    clock::time,
    calendar::day_first,
    calendar::year_of_an_era,
    places::house,
    quantities::money,
    calendar::decade,
    numbers::nth,
    quantities::measure,
    calendar::years,
    numbers::plain,
];
const AT_A_SIGN: &[Rule] =
    &[codes::telephone, quantities::money, quantities::measure, numbers::plain];

/// A word, a character, or several that are read as one.
#[derive(Debug)]
pub struct Item {
    pub span: Range<usize>,
    /// None if it is said as it is written.
    pub words: Option<String>,
    /// It ends in a dot that does not end the sentence.
    pub runs_on: bool,
    /// The byte after the last one that its reading depends on.
    pub reach: usize,
}

pub fn items(text: &str, style: Style) -> impl Iterator<Item = Item> {
    let first = item_at(text, 0, style);
    std::iter::successors(first, move |item| item_at(text, item.span.end, style))
}

pub fn item_at(text: &str, start: usize, style: Style) -> Option<Item> {
    let reach = Cell::new(start);
    let mut c = Cursor::new(text, start, &reach, style);
    let is_letter = |c: char| is_letter_or_digit(c) && c.is_alphabetic();
    let first_of = |c: &mut Cursor, rules: &[Rule]| rules.iter().find_map(|&rule| c.attempt(rule));
    let first = c.peek()?;
    // The hyphen of "i7-8700" makes no range.
    let in_a_name = c.previous().is_some_and(|c| c.is_ascii_alphabetic() && c != 'x');
    let words = if first.is_whitespace() {
        None
    } else if is_letter(first) {
        first_of(&mut c, AT_A_LETTER)
    } else {
        first_of(&mut c, if first.is_ascii_digit() { AT_A_NUMBER } else { AT_A_SIGN })
            .map(|number| {
                let operator = (!in_a_name).then(|| signs::operator(&mut c)).flatten();
                number + &operator.unwrap_or_default()
            })
            .or_else(|| c.attempt(signs::alone))
    };
    if words.is_none() && c.run(usize::MAX, is_letter).is_none() {
        c.at += first.len_utf8();
    }
    // The end of "isn't" or "Ann's" is no word of its own.
    while words.is_none()
        && is_letter(first)
        && c.attempt(|c| c.any_of("'’").and_then(|_| c.run(usize::MAX, is_letter))).is_some()
    {}
    Some(Item { span: start..c.at, words, runs_on: c.inner_dot == Some(c.at), reach: reach.get() })
}

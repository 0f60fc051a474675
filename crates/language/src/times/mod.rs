//! Lengths of time, times of day, days and repeats, in any language. A pack's `times.yaml` has the
//! lists `{length}`, `{clock}`, `{part}`, `{day}`, `{period}`, `{repeat}` and `{when}`; this reads the
//! slots that they fill, and works out the instants that they mean.

mod clock;
mod day;
mod length;
mod moment;
mod period;
mod repeat;
mod rule;
pub mod say;
mod scan;
mod span;
#[cfg(test)]
mod tests;
mod when;

use std::{cmp::Reverse, ops::Range};

use jiff::civil::Weekday;

pub use self::{
    clock::{Clock, Part},
    day::Day,
    length::length_in,
    moment::{Guess, Lack, Moment},
    period::Period,
    repeat::Repeat,
    rule::BadRepeat,
    scan::{Scan, answer, mentions, scan, without, written},
    span::{Event, Span},
    when::When,
};
use crate::grammar::{NameLists, Slot, Utterance, pack_grammar};

/// Each length that is said, in seconds, with its place in the text.
pub fn lengths(utterance: &Utterance) -> Vec<(Range<usize>, u64)> {
    find("length", utterance, |slots| length_in(slots, "length"))
}

/// Each day that is said.
pub fn days(utterance: &Utterance) -> Vec<(Range<usize>, Day)> {
    find("day", utterance, |slots| Day::read(slots.last()?, slots))
}

/// Each "in ten minutes", "at seven" or "tomorrow evening".
pub fn whens(utterance: &Utterance) -> Vec<(Range<usize>, When)> {
    find("when", utterance, |slots| When::read(slots, utterance.language))
}

/// In seconds, if the text is one length and nothing else.
pub fn whole_length(utterance: &Utterance) -> Option<u64> {
    let [(span, seconds)] = &lengths(utterance)[..] else { return None };
    let articles = utterance.language.words("common.articles");
    let mut others = utterance.tokens().iter().filter(|token| !span.contains(&token.span.start));
    others.all(|token| articles.contains(&token.letters)).then_some(*seconds)
}

/// What `read` makes of each value of a pack's list, in the order that they were said. It is given
/// the value's slots, and then the value. Of two that overlap, the longer is kept.
pub fn find<T>(
    list: &str,
    utterance: &Utterance,
    read: impl Fn(&[Slot]) -> Option<T>,
) -> Vec<(Range<usize>, T)> {
    let (grammar, names) = (pack_grammar(utterance.language), NameLists::default());
    let mut all = grammar.find(list, utterance, &names);
    all.sort_by_key(|found| Reverse(found.slot.span.len()));
    let mut kept: Vec<(Range<usize>, T)> = Vec::new();
    for mut found in all {
        let span = found.slot.span.clone();
        if kept.iter().all(|(other, _)| other.end <= span.start || span.end <= other.start) {
            found.inner.push(found.slot);
            kept.extend(read(&found.inner).map(|it| (span, it)));
        }
    }
    kept.sort_by_key(|(span, _)| span.start);
    kept
}

/// The number in the first slot of that name that a list's value filled.
fn number(outer: &Slot, slots: &[Slot], name: &str) -> Option<i64> {
    inside(outer, slots).find(|slot| slot.name == name)?.value.as_i64()
}

/// Monday is 1.
fn weekday(number: i64) -> Option<Weekday> {
    Weekday::from_monday_one_offset(number.try_into().ok()?).ok()
}

/// The slots that a list's value filled.
fn inside<'s, 'a>(outer: &Slot, slots: &'s [Slot<'a>]) -> impl Iterator<Item = &'s Slot<'a>> {
    let span = outer.span.clone();
    slots.iter().filter(move |slot| span.start <= slot.span.start && slot.span.end <= span.end)
}

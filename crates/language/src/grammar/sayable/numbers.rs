//! Numbers as a recogniser writes them, in digits or in words.

use super::{Id, Part, build::SayableBuilder};
use crate::grammar::{
    source::Range,
    tokens::{NUMBER_END, NUMBER_START},
};

/// Up to here a range has each of its numbers, such as the times of day. Past it, any digits do.
const MAX_LISTED: u32 = 2400;
const MAX_DIGITS: usize = 9;
const MAX_DECIMALS: usize = 3;

impl SayableBuilder<'_> {
    pub(super) fn range(&mut self, range: &Range) -> Id {
        let key = (range.from.to_bits(), range.to.to_bits(), range.fractions.is_some());
        if let Some(known) = self.ranges.get(&key) {
            return *known;
        }
        // A minus sign is punctuation here.
        let sizes = range.from.max(0.0).floor()..=range.to.max(-range.from);
        let fits = |number: u32| sizes.contains(&f64::from(number));
        let words = self.number_words.clone();
        let spelt = words.whole.iter().filter(|(_, number)| fits(*number));
        let spelt = self.one_of(spelt.map(|(words, _)| words.clone()));
        let digits = match *sizes.end() > f64::from(MAX_LISTED) {
            true => self.digits(MAX_DIGITS),
            // With the zero of "7:05".
            false => self.one_of(
                (0..=MAX_LISTED)
                    .filter(|it| fits(*it))
                    .flat_map(|it| [it.to_string(), format!("{it:02}")]),
            ),
        };
        let (gap, start) = (self.part(Part::Gap), self.letters(&NUMBER_START.to_string()));
        let (mut in_digits, mut in_words) = (vec![start, digits], vec![spelt]);
        // A point may also set thousands apart.
        if range.fractions.is_some() || range.to >= 1000.0 {
            let decimals = vec![self.letters("."), self.digits(MAX_DECIMALS)];
            in_digits.push(self.optional(decimals));
        }
        if range.fractions.is_some() {
            let small = words.whole.iter().filter(|(_, number)| *number < 100);
            let small = self.one_of(small.map(|(words, _)| words.clone()));
            let decimals = vec![gap, self.one_of(words.points.clone()), gap, small];
            in_words.push(self.optional(decimals));
        }
        in_digits.push(self.letters(&NUMBER_END.to_string()));
        let either = vec![self.sequence(in_digits), self.sequence(in_words)];
        let mut number = self.choice(either);
        if range.from < 0.0 {
            let sign = vec![self.one_of(words.signs.clone()), gap];
            let signed = vec![self.optional(sign), number];
            number = self.sequence(signed);
        }
        *self.ranges.entry(key).or_insert(number)
    }

    /// Folded words as they are, and with their numbers in each way of spelling them out.
    pub(super) fn with_number_words(&self, folded: String) -> Vec<String> {
        let ways = |digits: &str| {
            let number = digits.parse::<u32>().ok();
            let all = self.number_words.whole.iter().filter(|(_, it)| Some(*it) == number);
            Vec::from_iter(all.map(|(words, _)| &**words))
        };
        // Every second piece is a number.
        let pieces = Vec::from_iter(folded.split([NUMBER_START, NUMBER_END]));
        let numbers = Vec::from_iter(pieces.iter().skip(1).step_by(2).map(|digits| ways(digits)));
        let spell = |way: usize| {
            let piece = |(at, piece): (usize, &&str)| match at % 2 {
                0 => Some((*piece).to_owned()),
                _ => numbers[at / 2].get(way).or(numbers[at / 2].first()).map(|it| (*it).into()),
            };
            pieces.iter().enumerate().map(piece).collect::<Option<String>>()
        };
        let spelt = (0..numbers.iter().map(Vec::len).max().unwrap_or(0)).filter_map(spell);
        spelt.chain([folded.clone()]).collect()
    }

    fn digits(&mut self, most: usize) -> Id {
        let digit = self.one_of(('0'..='9').map(String::from));
        (1..most).fold(digit, |rest, _| {
            let rest = self.optional(vec![rest]);
            self.sequence(vec![digit, rest])
        })
    }
}

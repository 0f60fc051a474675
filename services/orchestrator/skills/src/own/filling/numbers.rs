//! Numbers, each given to the argument that the words beside it name.

use antiphon_language::{grammar::Utterance, times};
use serde_json::{Value, json};

use super::{Filling, Mark, ranked};
use crate::own::{
    card::Manner,
    lexicon::Weight,
    parameter::{Parameter, Role, Shape},
};

type Preference<'a> = dyn Fn(&(usize, &Parameter)) -> bool + 'a;

impl Filling<'_> {
    /// "Two dice", "court 3", "72 kilos".
    pub(super) fn named_numbers(&mut self) {
        let mut pairs = Vec::new();
        for (index, parameter) in self.empty() {
            let Shape::Number { unit: None, .. } = parameter.shape else { continue };
            for at in self.numbers() {
                let after =
                    Some(at + 1).filter(|&it| self.words.get(it).is_some_and(|it| !it.after_pause));
                // "A pair of dice".
                let after = after.map(|it| {
                    it + usize::from(
                        self.words[at].letters.parse::<f64>().is_err()
                            && self.is_in("own.links", it),
                    )
                });
                // "A court" and "un court" count nothing, unless the argument's name follows.
                let before = at.checked_sub(1).filter(|_| self.words[at].weight == Weight::Telling);
                let before = before.and_then(|it| match self.is_in("own.links", it) {
                    true => it.checked_sub(1),
                    false => Some(it),
                });
                let signs = [
                    (self.names_it(after, &parameter.name), 4.0),
                    (self.names_it(after, &parameter.description), 2.0),
                    (self.names_it(before, &parameter.name), 1.5),
                ];
                let score: f32 = signs.iter().filter(|it| it.0).map(|it| it.1).sum();
                pairs.extend((score > 0.0).then_some((score, at, index)));
            }
        }
        for (_, at, index) in ranked(pairs.into_iter()) {
            if self.is_open(at) && self.said.values[index].is_none() {
                self.put_number(index, at);
            }
        }
    }

    /// "Half an hour", for an argument in any unit of time.
    pub(super) fn lengths(&mut self) {
        let unit_of = |parameter: &Parameter| match parameter.shape {
            Shape::Number { unit, is_whole, .. } => Some((unit?, is_whole)),
            _ => None,
        };
        if self.empty().all(|(_, parameter)| unit_of(parameter).is_none()) {
            return;
        }
        let text = self.text_without(|at| !self.is_open(at));
        for (span, seconds) in times::lengths(&Utterance::new(&text, self.card.lexicon.language)) {
            let words = self.within(&span);
            // "Water the lawn in ten minutes" says when, and not for how long.
            let is_a_delay = self.lead(words.start).is_some_and(|at| self.is_in("own.delays", at));
            if is_a_delay && self.card.manner != Manner::Reads && self.asked.is_none() {
                continue;
            }
            // The largest unit that holds it exactly.
            let fitting = self.empty().filter_map(|(index, parameter)| {
                let (unit, is_whole) = unit_of(parameter)?;
                let count = seconds as f64 / unit;
                (!is_whole || (count - count.round()).abs() < 1e-6).then_some((index, count))
            });
            if let Some((index, count)) = fitting.min_by(|one, other| one.1.total_cmp(&other.1)) {
                self.put(index, number((count * 1e6).round() / 1e6), words, Mark::Typed);
            }
        }
    }

    /// The number of "twelve-sided" belongs to its word, so it is no value unless that word is an
    /// argument's.
    pub(super) fn describing_numbers(&mut self) {
        for at in Vec::from_iter(self.numbers()) {
            let Some(next) = self.words.get(at + 1).filter(|_| self.is_open(at + 1)) else {
                continue;
            };
            let gap = self.text.get(self.words[at].span.end..next.span.start);
            let is_joined = gap == Some("-") || next.letters == "sided";
            let is_described = self.card.parameters.iter().any(|it| {
                [&it.name, &it.description].iter().any(|terms| self.names_it(Some(at + 1), terms))
            });
            if is_joined && next.number.is_none() && !is_described && self.asked.is_none() {
                self.drop_words(at..at + 2);
            }
        }
    }

    /// Those that nothing names go to the one argument that can take them.
    pub(super) fn other_numbers(&mut self) {
        let is_said = |at: &usize| match self.words[*at].weight {
            _ if self.asked.is_some() => true,
            // "One euro", but not "which one".
            Weight::Idle => self.marks.get(at + 1) == Some(&Mark::Listed),
            weight => weight == Weight::Telling,
        };
        let numbers = Vec::from_iter(self.numbers().filter(is_said));
        let mut list = None;
        for (count, &at) in numbers.iter().enumerate() {
            let value = self.words[at].number.unwrap_or_default();
            let is_a_number = |it: &(usize, &Parameter)| matches!(it.1.shape, Shape::Number { .. });
            let mut takers = Vec::from_iter(self.empty().filter(is_a_number));
            let wants_a_code = self.empty().any(|(_, it)| {
                it.is_required && it.role == Role::Code && matches!(it.shape, Shape::Words)
            });
            let preferences: [&Preference; 4] = [
                &|it| self.asked == Some(it.0),
                &|it| self.is_led_in(at, it.1),
                &|it| it.1.is_required,
                &|it| holds(it.1, value),
            ];
            for preferred in preferences {
                if takers.iter().any(preferred) {
                    takers.retain(preferred);
                }
            }
            let taker = match takers[..] {
                _ if list.is_some() => list,
                [] => None,
                [(_, first), ..] if wants_a_code && !first.is_required => None,
                [(only, _)] => Some(only),
                // As many numbers as arguments that need one: in the order of the schema.
                [(index, first), ..]
                    if first.is_required && takers.len() == numbers.len() - count =>
                {
                    self.said.is_a_guess = true;
                    Some(index)
                }
                _ if self.said.unplaced.is_some() => None,
                _ => {
                    self.said.unplaced = Some((value, takers.iter().map(|it| it.0).collect()));
                    self.marks[at] = Mark::Typed;
                    None
                }
            };
            if let Some(index) = taker {
                // "150 pounds", for an argument in kilograms.
                self.said.is_a_guess |= at + 1 < self.words.len() && self.is_stray(at + 1);
                self.put_number(index, at);
                list = Some(index).filter(|_| self.card.parameters[index].is_a_list);
            }
        }
    }

    /// But for those in the tool's own words, such as "3D".
    fn numbers(&self) -> impl Iterator<Item = usize> {
        let is_one = |at: &usize| self.words[*at].number.is_some() && self.is_open(*at);
        let is_a_term =
            |at: usize| self.is_its_own(at) && self.words[at].letters.parse::<f64>().is_err();
        (0..self.words.len()).filter(move |at| is_one(at) && !is_a_term(*at))
    }

    fn put_number(&mut self, index: usize, at: usize) {
        let value = number(self.words[at].number.unwrap_or_default());
        self.put(index, value, at..at + 1, Mark::Typed);
    }
}

fn holds(parameter: &Parameter, value: f64) -> bool {
    matches!(parameter.shape, Shape::Number { is_whole, least, most, .. }
        if (least..=most).contains(&value) && (!is_whole || value.fract() == 0.0))
}

/// A whole one is written without a point.
pub fn number(value: f64) -> Value {
    if value.fract() == 0.0 && value.abs() < 1e15 { json!(value as i64) } else { json!(value) }
}

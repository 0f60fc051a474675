//! Arguments that take one of a few values: enums and booleans.

use std::ops::Range;

use serde_json::Value;

use super::{Filling, Mark, ranked};
use crate::own::{
    lexicon::{Weight, Word},
    parameter::{Choice, Parameter, Role, Shape},
};

/// "Without any extra sugar".
const NEGATION_REACH: usize = 3;

impl<'a> Filling<'a> {
    pub(super) fn choices(&mut self) {
        let mut found: Vec<(Range<usize>, usize, &Value)> = Vec::new();
        for (index, parameter) in self.empty() {
            let Shape::Choice(choices) = &parameter.shape else { continue };
            let mentions = (0..self.words.len()).filter_map(|at| self.choice_at(at, choices));
            found.extend(mentions.map(|(words, value)| (words, index, value)));
        }
        let score = |(words, index, _): &(Range<usize>, usize, _)| {
            self.suits(words, &self.card.parameters[*index]) + f32::from(self.asked == Some(*index))
        };
        let pairs = found.iter().enumerate().map(|(at, it)| (score(it), at, it.1));
        for (_, at, index) in ranked(pairs) {
            let (words, _, value) = found[at].clone();
            let has_room =
                self.said.values[index].is_none() || self.card.parameters[index].is_a_list;
            if has_room && words.clone().all(|at| self.is_open(at)) {
                let tells = words.clone().any(|at| self.words[at].weight == Weight::Telling);
                let tells = tells && !value.is_number();
                self.put(
                    index,
                    value.clone(),
                    words,
                    if tells { Mark::Listed } else { Mark::Typed },
                );
            }
        }
        // "The lawn and the greenhouse", for a tool that takes one.
        for (words, index, value) in found {
            let is_another = self.said.values[index].as_ref() != Some(value) && value.is_string();
            if is_another && words.clone().all(|at| self.is_stray(at)) {
                self.drop_words(words);
            }
        }
    }

    /// The longest that is said from this word on. Part of one will do if no other has that part.
    fn choice_at(&self, at: usize, choices: &'a [Choice]) -> Option<(Range<usize>, &'a Value)> {
        let is_said = |at: usize, word: &Word| {
            self.is_open(at) && self.card.lexicon.is_the_value(&self.words[at], word)
        };
        let wordings = || choices.iter().flat_map(|it| it.wordings.iter().map(move |w| (w, it)));
        let whole =
            wordings().filter(|(words, _)| (at..).zip(*words).all(|(at, it)| is_said(at, it)));
        if let Some((words, choice)) = whole.max_by_key(|(words, _)| words.len()) {
            return Some((at..at + words.len(), &choice.value));
        }
        let mut in_part = choices.iter().filter(|choice| {
            choice.wordings.first().is_some_and(|words| words.iter().any(|it| is_said(at, it)))
        });
        // "Next week" is not "this week".
        let stands_alone =
            at.checked_sub(1).is_none_or(|it| self.words[it].weight == Weight::Common);
        let only = in_part.next().filter(|_| in_part.next().is_none() && stands_alone)?;
        let is_a_time = ["own.days", "own.periods"].iter().any(|list| self.is_in(list, at));
        (self.is_stray(at) && !is_a_time).then_some((at..at + 1, &only.value))
    }

    /// For two arguments with the same choices, and for one whose choices overlap.
    fn suits(&self, words: &Range<usize>, parameter: &Parameter) -> f32 {
        let before = words.start.checked_sub(1);
        let follows_a_number = before.is_some_and(|at| self.words[at].number.is_some());
        let is_named =
            [before, Some(words.end)].iter().any(|at| self.names_it(*at, &parameter.name));
        let is_a_preposition = words.len() == 1 && self.is_in("own.prepositions", words.start);
        let signs = [
            (self.is_led_in(words.start, parameter), 2.0),
            (follows_a_number && parameter.role == Role::Origin, 2.0),
            (is_named, 1.0),
            (is_a_preposition, -1.0),
        ];
        signs.iter().filter(|it| it.0).map(|it| it.1).sum::<f32>() + 0.1 * words.len() as f32
    }

    pub(super) fn flags(&mut self) {
        for (index, parameter) in Vec::from_iter(self.empty()) {
            let find = |list: &str| {
                (0..self.words.len()).find(|&at| self.is_open(at) && self.is_in(list, at))
            };
            let by_list =
                |no, yes| find(no).map(|at| (at, false)).or_else(|| Some((find(yes)?, true)));
            let is_asked = self.asked == Some(index);
            let said = match parameter.shape {
                Shape::Switch | Shape::Flag if is_asked => {
                    by_list("own.off", "own.on").or_else(|| by_list("own.without", "common.true"))
                }
                Shape::Switch => by_list("own.off", "own.on"),
                _ => None,
            };
            match (said, &parameter.shape) {
                (Some((at, value)), _) => self.put(index, value.into(), at..at + 1, Mark::Typed),
                (None, Shape::Flag) => self.flag(index, parameter),
                _ => {}
            }
        }
    }

    fn flag(&mut self, index: usize, parameter: &Parameter) {
        // In `include_done`, only "done" tells. A word of the tool's own name is said anyway.
        let tells = |at: &usize| {
            let word = &self.words[*at];
            self.is_open(*at)
                && word.weight == Weight::Telling
                && !self.card.is_among(word, &self.card.name)
                && (self.card.is_among(word, &parameter.name)
                    || !self.card.lexicon.language.is_english()
                        && !self.is_its_own(*at)
                        && self.card.is_among(word, &parameter.description))
        };
        let Some(at) = (0..self.words.len()).find(tells) else { return };
        let before = (at.saturating_sub(NEGATION_REACH)..at).rev();
        let mut near = before.take_while(|&it| self.is_open(it) && !self.is_in("own.with", it));
        let is_negation = |it: &usize| self.is_in("own.without", *it) || self.is_in("own.off", *it);
        let negation =
            near.find(is_negation).or(Some(at + 1).filter(|it| self.is_in("own.off", *it)));
        // A name such as `no_sugar` is turned round.
        let is_negative =
            parameter.name.iter().any(|it| self.card.lexicon.or_english_lists("own.without", it));
        self.put(index, (negation.is_some() == is_negative).into(), at..at + 1, Mark::Listed);
        if let Some(at) = negation {
            self.marks[at] = Mark::Typed;
        }
    }
}

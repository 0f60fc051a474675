//! Every way in which some words fit a template, and how much mishearing each way assumes.

use std::{cell::Cell, ops::Range};

use super::{
    template::{Fill, Template},
    token::{PLAIN, STRONG, Token},
};
use crate::lexicon::Word;

const MAX_NAME_WORDS: usize = 9;
const MAX_SLOTS: usize = 8;
const MAX_DOUBT: u8 = 7;
/// For one search, so that many slots in a long sentence cannot stall a turn.
const MAX_STEPS: u32 = 100_000;

#[derive(Clone, Copy, Default)]
pub struct Match<'t> {
    /// The first word that is left over.
    pub(super) at: usize,
    /// How many letters of that word are used up: "nevermind" holds two of a template's.
    inside: usize,
    slots: [Option<(&'t str, u16, u16)>; MAX_SLOTS],
    /// Words taken for others that sound like them.
    pub slips: u8,
    /// Those of them that differ only in their endings.
    pub endings: u8,
    /// How far they were off, on the scale of `proof`.
    pub doubt: u8,
    /// What was heard exactly.
    pub proof: u8,
    /// How much the template left to its slots. The tightest fit is the best.
    pub loose: usize,
    /// The first word was taken for a name or a noise.
    pub drops_a_word: bool,
    pub(super) has_text: bool,
    pub(super) has_value: bool,
}

impl<'t> Match<'t> {
    pub fn slots(&self) -> impl Iterator<Item = (&'t str, Range<usize>)> {
        self.slots.into_iter().flatten().map(|(name, from, to)| (name, from.into()..to.into()))
    }

    fn past(&self, words: usize, proof: u8) -> Self {
        Self { at: self.at + words, inside: 0, proof: self.proof.saturating_add(proof), ..*self }
    }
}

type Next<'n, 't> = &'n mut dyn FnMut(&Match<'t>);

pub struct Search<'a> {
    words: &'a [Word],
    tokens: &'a [Token],
    steps: Cell<u32>,
}

impl<'a> Search<'a> {
    pub fn new(words: &'a [Word], tokens: &'a [Token]) -> Self {
        Self { words, tokens, steps: Cell::new(0) }
    }

    /// Each way that the template fits from word `at` on, wherever that ends.
    pub fn each<'t>(&self, template: &'t Template, at: usize, next: Next<'_, 't>) {
        self.walk(template, &Match { at, ..Match::default() }, &mut |found| {
            if found.inside == 0 {
                next(found);
            }
        });
    }

    fn walk<'t>(&self, template: &'t Template, from: &Match<'t>, next: Next<'_, 't>) {
        self.steps.set(self.steps.get() + 1);
        match template {
            _ if self.steps.get() > MAX_STEPS => {}
            Template::Word(wanted) => self.word(wanted, from, next),
            Template::Slot { name, fill } => self.slot(name, *fill, from, next),
            Template::All(run) => self.run(run, from, next),
            Template::Any(choices) => {
                for choice in choices {
                    self.walk(choice, from, next);
                }
            }
        }
    }

    fn run<'t>(&self, run: &'t [Template], from: &Match<'t>, next: Next<'_, 't>) {
        match run {
            [] => next(from),
            [first, rest @ ..] => self.walk(first, from, &mut |then| self.run(rest, then, next)),
        }
    }

    fn word<'t>(&self, wanted: &Token, from: &Match<'t>, next: Next<'_, 't>) {
        let Some(said) = self.tokens.get(from.at) else { return };
        let letters = &said.letters[from.inside..];
        let second = self.tokens.get(from.at + 1);
        if letters.as_bytes().first() == wanted.letters.as_bytes().first() {
            match letters.strip_prefix(&*wanted.letters) {
                Some("") => return next(&from.past(1, wanted.weight)),
                Some(_) if wanted.is_number => {}
                Some(_) => next(&Match { inside: from.inside + wanted.letters.len(), ..*from }),
                None if wanted.is_number || from.inside > 0 => {}
                None => {
                    let rest = wanted.letters.strip_prefix(letters);
                    if second.is_some_and(|second| rest == Some(&second.letters)) {
                        return next(&from.past(2, wanted.weight));
                    }
                }
            }
        }
        if from.inside > 0 {
            return;
        }
        if said.weight == 0 {
            return self.word(wanted, &from.past(1, 0), next);
        }
        let as_two = second.and_then(|second| said.doubt_with(second, wanted));
        for (count, doubt) in [(1, said.doubt(wanted)), (2, as_two)] {
            if let Some(doubt) = doubt.map(|own| own + from.doubt).filter(|all| *all <= MAX_DOUBT) {
                let is_ending = count == 1 && said.differs_in_ending(wanted);
                let slips = from.slips.saturating_add(1);
                let endings = from.endings + u8::from(is_ending);
                next(&Match { slips, endings, doubt, ..from.past(count, 0) });
            }
        }
    }

    fn slot<'t>(&self, name: &'t str, fill: Fill, from: &Match<'t>, next: Next<'_, 't>) {
        let free = from.slots.iter().position(Option::is_none);
        let Some(free) = free.filter(|_| from.inside == 0) else { return };
        let rest = &self.words[from.at..];
        let mut heaviest = 0;
        let most = match fill {
            Fill::Text => rest.len(),
            Fill::Name => MAX_NAME_WORDS,
            Fill::Value(most, _) => most,
        };
        for count in 1..=rest.len().min(most) {
            heaviest = heaviest.max(self.tokens[from.at + count - 1].weight);
            let loose = from.loose + count;
            let mut found = match fill {
                Fill::Value(_, fits) if !fits(&rest[..count]) => continue,
                Fill::Value(..) => Match { has_value: true, ..from.past(count, STRONG) },
                _ if heaviest == 0 => continue,
                Fill::Text => Match { has_text: true, loose, ..from.past(count, 0) },
                Fill::Name => Match { loose, ..from.past(count, heaviest.max(PLAIN)) },
            };
            found.slots[free] = Some((name, from.at as u16, found.at as u16));
            next(&found);
        }
    }
}

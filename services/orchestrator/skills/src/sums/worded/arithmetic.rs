//! A sum, with the usual precedence.

use antiphon_language::Language;
use serde_json::json;

use super::{
    no_result,
    pieces::{Piece, Said},
    result,
    vocabulary::{Role, Vocabulary},
    written,
};
use crate::sums::numbers::{Label, Number, Numeral, Operation, Precision, Term};

pub fn answer(said: &[&Said], vocabulary: &Vocabulary, language: Language) -> Option<String> {
    if said.iter().any(|it| it.role() == Some(Role::WhatPercent)) {
        return share(said, language);
    }
    let is_sum = |it: &&Said| it.role() != Some(Role::Asking);
    let sum = &said[said.iter().position(is_sum)?..=said.iter().rposition(is_sum)?];
    // With nothing that asks, "ocho menos diez" is a time.
    if let [_, step, _] = said
        && !step.is_sign
        && step.role() == Some(Role::Minus)
    {
        return None;
    }
    let mut reader = Reader(sum);
    let term = reader.sum().filter(|term| term.is_worked && reader.0.is_empty())?;
    let word = |it: &&Said| match (it.role(), it.number()) {
        (Some(role), _) => vocabulary.word(role).to_owned(),
        (_, Some(number)) => written(&number.plain(), language),
        _ => if it.piece == Piece::Open { "(" } else { ")" }.into(),
    };
    let asked =
        Vec::from_iter(sum.iter().map(word)).join(" ").replace("( ", "(").replace(" )", ")");
    Some(stated(&asked, &term.number, term.label == Label::Percent, language))
}

/// "What percent is 30 of 120?"
fn share(said: &[&Said], language: Language) -> Option<String> {
    let is_frame = |it: &&&Said| matches!(it.role(), Some(Role::Asking | Role::WhatPercent));
    let at = said.iter().position(|it| it.role() == Some(Role::WhatPercent))?;
    let is_of = |it: &Said| matches!(it.role(), Some(Role::Of | Role::Over));
    let rest = Vec::from_iter(said.iter().filter(|it| !is_frame(it)));
    let (part, whole) = match rest[..] {
        [part, of, whole] if is_of(of) => (part, whole),
        // "What percent of 120 is 30?"
        [of, whole, part] if is_of(of) && said.get(at + 1).is_some_and(|it| is_of(it)) => {
            (part, whole)
        }
        _ => return None,
    };
    let (part, whole) = (part.number()?, whole.number()?);
    let [part_said, whole_said] = [part, whole].map(|it| written(&it.plain(), language));
    let asked = language.say("sums.share", json!({"part": part_said, "whole": whole_said}));
    Some(stated(&asked, &part.over(whole), true, language))
}

fn stated(asked: &str, number: &Number, is_share: bool, language: Language) -> String {
    let number = if is_share { number.shifted(2) } else { number.clone() };
    match result(&number, Precision::Sum, language) {
        Ok((value, about)) => language.say(
            "sums.is",
            json!({"asked": asked, "value": value, "about": about, "percent": is_share}),
        ),
        Err(fault) => no_result(asked, fault, language),
    }
}

/// The pieces that are left. Its depth is limited by the length of a question.
struct Reader<'a>(&'a [&'a Said]);

impl Reader<'_> {
    fn eat_if(&mut self, fits: impl Fn(&Said) -> bool) -> Option<&Said> {
        let (first, rest) = self.0.split_first().filter(|(first, _)| fits(first))?;
        self.0 = rest;
        Some(first)
    }

    fn eat<T: Copy>(&mut self, table: &[(Role, T)]) -> Option<T> {
        let role = self.0.first()?.role()?;
        let (_, meaning) = table.iter().find(|(listed, _)| *listed == role)?;
        self.0 = &self.0[1..];
        Some(*meaning)
    }

    fn chain(
        &mut self,
        table: &[(Role, Operation)],
        operand: fn(&mut Self) -> Option<Term>,
    ) -> Option<Term> {
        let mut term = operand(self)?;
        while let Some(operation) = self.eat(table) {
            term = term.with(operation, &operand(self)?)?;
        }
        Some(term)
    }

    fn sum(&mut self) -> Option<Term> {
        self.chain(&[(Role::Plus, Operation::Plus), (Role::Minus, Operation::Minus)], Self::product)
    }

    fn product(&mut self) -> Option<Term> {
        self.chain(
            &[(Role::Times, Operation::Times), (Role::Over, Operation::Over)],
            Self::prefixed,
        )
    }

    fn prefixed(&mut self) -> Option<Term> {
        if self.eat(&[(Role::Minus, ())]).is_some() {
            let term = self.prefixed()?;
            return Some(Term { number: Number::from(0).minus(&term.number), ..term });
        }
        let functions = [
            (Role::Root, (Operation::Power, "1/2")),
            (Role::CubeRoot, (Operation::Power, "1/3")),
            (Role::Square, (Operation::Power, "2")),
            (Role::Half, (Operation::Over, "2")),
            (Role::Double, (Operation::Times, "2")),
        ];
        match self.eat(&functions) {
            Some((operation, by)) => self.prefixed()?.with(operation, &plain(&Number::parse(by)?)),
            None => self.raised(),
        }
    }

    fn raised(&mut self) -> Option<Term> {
        let mut term = self.value()?;
        if self.eat(&[(Role::Percent, ())]).is_some() {
            term = Term { number: term.number.shifted(-2), label: Label::Percent, ..term };
            return match self.eat(&[(Role::Of, ())]) {
                Some(()) => term.with(Operation::Times, &self.prefixed()?),
                None => Some(term),
            };
        }
        if let Some(power) = self.eat(&[(Role::Squared, 2), (Role::Cubed, 3)]) {
            term = term.with(Operation::Power, &power.into())?;
        }
        match self.eat(&[(Role::Power, ())]) {
            Some(()) => term.with(Operation::Power, &self.prefixed()?),
            None => Some(term),
        }
    }

    fn value(&mut self) -> Option<Term> {
        if self.eat_if(|it| it.piece == Piece::Open).is_none() {
            return self.eat_if(|it| it.number().is_some())?.number().map(plain);
        }
        let inner = self.sum()?;
        self.eat_if(|it| it.piece == Piece::Close).map(|_| inner)
    }
}

fn plain(number: &Number) -> Term {
    Numeral::plain(number.clone()).into()
}

//! An amount of one unit, in another.

use antiphon_language::Language;
use serde_json::json;

use super::{
    no_result,
    pieces::{Piece, Said},
    result,
    vocabulary::{Named, Role, Sense},
    written,
};
use crate::sums::{
    measures::{Kind, on_scale},
    numbers::{Number, Precision},
};

/// The unit that is wanted is the one with no number, wherever it stands.
pub fn answer(said: &[&Said], language: Language) -> Option<String> {
    let is_frame = |it: &Said| matches!(it.role(), Some(Role::Asking | Role::In));
    let at = said.iter().position(|it| it.number().is_some())?;
    let is_negative = at > 0 && said[at - 1].role() == Some(Role::Minus);
    let (before, after) = (&said[..at - usize::from(is_negative)], said.get(at + 2..)?);
    let mut others = before.iter().chain(after).filter(|it| !is_frame(it));
    let (given, wanted) = (unit(said[at + 1])?, unit(others.next()?)?);
    let is_asked = others.next().is_none() && said.iter().any(|it| is_frame(it));
    if !is_asked || given == wanted || given.unit.kind != wanted.unit.kind {
        return None;
    }
    let amount = said[at].number()?.times(&Number::from(if is_negative { -1 } else { 1 }));
    let (converted, precision) = match given.unit.kind {
        Kind::Temperature => on_scale(&amount, &given.unit, &wanted.unit),
        // One of its units is the inverse of the others.
        Kind::Fuel => return None,
        _ => (amount.times(&given.unit.size).over(&wanted.unit.size), Precision::Measure),
    };
    let measure = |digits: &str, number: &Number, unit: &Named| {
        let values = json!({"digits": digits, "size": number.float().abs(), "one": unit.one, "many": unit.many});
        language.say("sums.measure", values)
    };
    let asked = measure(&written(&amount.plain(), language), &amount, given);
    Some(match result(&converted, precision, language) {
        Ok((digits, about)) => {
            let (value, size) = (measure(&digits, &converted, wanted), amount.float().abs());
            let values = json!({"asked": asked, "size": size, "value": value, "about": about});
            language.say("sums.converted", values)
        }
        Err(fault) => no_result(&asked, fault, language),
    })
}

fn unit(said: &Said) -> Option<&Named> {
    match &said.piece {
        Piece::Known(Sense::Unit(named)) => Some(named),
        _ => None,
    }
}

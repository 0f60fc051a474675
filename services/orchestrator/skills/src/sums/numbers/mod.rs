//! Arithmetic, percentages and money.

mod arithmetic;
mod bills;
mod coins;
mod expression;
mod number;
mod numeral;
mod percent;
mod rates;
mod stories;
mod term;
mod whole;

pub use self::{
    expression::expression,
    number::{Fault, Number, Precision},
    numeral::{Numeral, numeral, numerals},
    term::{Label, Operation, Term},
};
use super::question::Question;

pub fn answer(question: &Question) -> Option<String> {
    let rules =
        [&arithmetic::RULES, &percent::RULES, &whole::RULES, &stories::RULES, &coins::RULES];
    (rules.iter().find_map(|rules| rules.answer(&question.words, question)))
        .or_else(|| rates::answer(question))
        .or_else(|| bills::answer(question))
}

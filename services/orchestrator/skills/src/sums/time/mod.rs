//! Dates, times of day, and the time elsewhere.

mod clock;
mod dates;
mod day;
mod holidays;
mod hours;
mod length;
mod places;
mod zones;

pub use self::{holidays::holiday, places::place};
use super::{question::Question, words::without};

/// These only carry the tense, so the templates leave them out.
const VERBS: &str = "is|are|was|were|will|would|be|it|there|do|does|did|going to|gonna|that|\
    fall|falls|fell|land|lands|currently|current|at moment|to go|has been|has it been";

pub fn answer(question: &Question) -> Option<String> {
    let words = without(&question.words, VERBS);
    (zones::answer(&words, question))
        .or_else(|| hours::RULES.answer(&words, question))
        .or_else(|| dates::RULES.answer(&without(&words, "on|of week"), question))
}

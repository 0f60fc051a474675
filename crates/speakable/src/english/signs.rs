//! Signs that stand for words.

use super::{
    cursor::{Cursor, Table},
    numbers::{amount, cardinal, integer},
};
use crate::symbols::is_letter_or_digit;

/// Words wherever something follows them.
static ALWAYS: Table = Table::new(
    "&,&&=and|+=plus|=,===equals|×=times|÷=divided by|−=minus|±,+/-=plus or minus|\
     ≈=approximately|≠=is not|≤,<==less than or equal to|≥,>==greater than or equal to|\
     →,->,=>=to|@=at|√=the square root of|§=section",
);
static BEFORE_A_NUMBER: Table = Table::new("#,№=number|~=about|<=less than|>=more than");
/// Otherwise Markdown, or nothing.
static BETWEEN_OPERANDS: Table =
    Table::new("*,·=times|**,^=to the power of|/=divided by|<=less than|>=greater than");
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
static TEMPERATURES: Table = Table::new("°C,℃=degrees Celsius|°F,℉=degrees Fahrenheit");
static RESULTS: Table = Table::new("==|is,equals");

fn operand(c: &mut Cursor) -> Option<()> {
    c.any_of("(√$£€");
    c.attempt(amount).map(drop).or_else(|| c.one(char::is_alphabetic).and_then(|_| c.word_end()))
}

/// "²", "^2" and the "e-34" of scientific notation.
fn power(c: &mut Cursor) -> Option<String> {
    let has_decimals = c.digits_behind().0 == Some('.');
    let mark = c.one(|c| c == '^' || has_decimals && matches!(c, 'e' | 'E'));
    let minus = c.any_of(if mark.is_some() { "-−+" } else { "⁻" }).is_some_and(|sign| sign != '+');
    let n = match mark {
        Some(_) => integer(c, 3)?,
        None => {
            let digit = |c: char| SUPERSCRIPTS.chars().position(|known| known == c);
            let digits = c.run(3, |c| SUPERSCRIPTS.contains(c))?.chars().filter_map(digit);
            digits.fold(0, |n, digit| n * 10 + digit as u64)
        }
    };
    let base = if matches!(mark, Some('e' | 'E')) { " times ten" } else { "" };
    Some(match n {
        2 if !minus => format!("{base} squared"),
        3 if !minus => format!("{base} cubed"),
        _ => format!("{base} to the power of {}{}", if minus { "minus " } else { "" }, cardinal(n)),
    })
}

fn arithmetic(c: &mut Cursor) -> Option<String> {
    if let Some(power) = c.attempt(power) {
        return Some(power);
    }
    c.attempt(|c| {
        // Emphasis has a space on one side only.
        let before = c.space();
        let words =
            c.entry(&BETWEEN_OPERANDS).filter(|&w| before.is_some() || w != "divided by")?;
        (c.space() == before && c.ahead(operand)).then(|| format!(" {words}"))
    })
}

/// What joins a number to the next.
pub fn operator(c: &mut Cursor) -> Option<String> {
    let first = c.digits_behind().1.parse().ok();
    arithmetic(c).or_else(|| c.attempt(|c| dash(c, first))).or_else(|| c.attempt(by)).or_else(
        || {
            c.attempt(|c| {
                c.eat("+").filter(|()| !c.sees(is_letter_or_digit)).map(|()| " plus".into())
            })
        },
    )
}

fn dash(c: &mut Cursor, first: Option<u64>) -> Option<String> {
    let spaced = c.space();
    let dash = c.any_of("-–")?;
    let mut next = *c;
    (next.space() == spaced).then_some(())?;
    *c = next;
    next.any_of("$£€");
    let second = next.sees(|c| c.is_ascii_digit()).then(|| amount(&mut next))??;
    let has_result = || {
        next.ahead(|c| c.near(|c| c.entry(&RESULTS)).filter(|&r| r.is_empty() || spaced.is_some()))
    };
    let falls = spaced.is_some() && first.zip(second.whole).is_some_and(|(a, b)| a > b);
    Some(if dash == '-' && (falls || has_result()) { " minus" } else { " to" }.into())
}

/// "4x4", "6 x 7" and "3x faster".
fn by(c: &mut Cursor) -> Option<String> {
    let spaced = c.space();
    let sign = c.any_of("x×")?;
    let mut next = *c;
    if next.space() == spaced && next.sees(|c| c.is_ascii_digit()) {
        *c = next;
        return Some(if spaced.is_some() { " times" } else { " by" }.into());
    }
    // "2x + 1" is algebra.
    let word_follows = c.ahead(|c| c.spaced(|c| c.one(char::is_alphabetic)));
    (spaced.is_none() && (word_follows || sign == '×')).then(|| " times".into())
}

/// The "a <" of "a < b".
pub fn variable(c: &mut Cursor) -> Option<String> {
    let letter = c.one(|c| c.is_ascii_alphabetic())?;
    let minus = |c: &mut Cursor| {
        let is_minus = "xyn".contains(letter) && c.eat(" - ").is_some() && c.ahead(operand);
        is_minus.then(|| " minus".to_owned())
    };
    // The stars of "*a*" and "**B**" close an emphasis.
    let operator =
        (!c.sees(|c| c == '*')).then(|| arithmetic(c).or_else(|| c.attempt(minus)))??;
    Some(format!("{letter}{operator}"))
}

pub fn alone(c: &mut Cursor) -> Option<String> {
    if c.eat(")").is_some() {
        return Some(format!("){}", arithmetic(c)?));
    }
    if let Some(digit) = c.one(|c| ('₀'..='₉').contains(&c)) {
        return Some(cardinal(u64::from(digit) - u64::from('₀')));
    }
    if let Some(words) = c.entry(&ALWAYS) {
        let follows = |c: &mut Cursor| {
            c.run(3, |c| "(\"*_-$£€√.".contains(c));
            c.one(is_letter_or_digit)
        };
        return c.ahead(|c| c.near(follows)).then(|| words.into());
    }
    if let Some(scale) = c.entry(&TEMPERATURES) {
        return Some(scale.into());
    }
    let words = c.entry(&BEFORE_A_NUMBER)?;
    c.ahead(|c| {
        c.any_of("$£€");
        c.one(|c| c.is_ascii_digit())
    })
    .then(|| words.into())
}

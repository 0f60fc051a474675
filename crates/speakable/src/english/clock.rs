//! Times of day, and other figures with a colon.

use super::{
    cursor::{Cursor, Table},
    dots::{Ends, dot},
    numbers::{cardinal, integer},
};

static HALVES: Table = Table::new("am,AM,a.m,A.M=AM|pm,PM,p.m,P.M=PM");
static OCLOCK: Table = Table::new("o'clock,o’clock,noon,midnight");

pub fn time(c: &mut Cursor) -> Option<String> {
    c.attempt(of_the_day).or_else(|| ratio(c))
}

fn sixtieths(c: &mut Cursor) -> Option<u64> {
    c.digits(2..=2)?.parse().ok().filter(|&n| n < 60)
}

fn half_of_the_day(c: &mut Cursor) -> Option<String> {
    let half = c.near(|c| c.entry(&HALVES))?;
    let dotted = c.since(c.at - 2).starts_with('.');
    Some(format!(" {half}{}", if dotted { dot(c, Ends::Usually) } else { "" }))
}

fn of_the_day(c: &mut Cursor) -> Option<String> {
    let hour: u64 = c.digits(1..=2)?.parse().ok().filter(|&hour| hour <= 24)?;
    let colon = c.after(":", sixtieths);
    let minutes = colon.or_else(|| c.after(".", sixtieths)).unwrap_or(0);
    let seconds = colon.and_then(|_| c.after(":", sixtieths)).filter(|&seconds| seconds > 0);
    let half = half_of_the_day(c);
    if colon.is_none() && (half.is_none() || hour > 12) {
        return None;
    }
    let hours = cardinal(hour);
    let mut words = match minutes {
        0 if half.is_some() || c.ahead(|c| c.spaced(|c| c.entry(&OCLOCK))) => hours,
        0 if hour.is_multiple_of(24) => "midnight".into(),
        0 if hour <= 12 => hours + " o'clock",
        0 => hours + " hundred",
        1..10 => format!("{hours} oh {}", cardinal(minutes)),
        _ => format!("{hours} {}", cardinal(minutes)),
    };
    if let Some(seconds) = seconds {
        words +=
            &format!(" and {} second{}", cardinal(seconds), if seconds == 1 { "" } else { "s" });
    }
    Some(words + &half.unwrap_or_default())
}

fn ratio(c: &mut Cursor) -> Option<String> {
    let first = cardinal(integer(c, 3)?);
    c.eat(":")?;
    // "45:30" is minutes and seconds.
    if let Some(seconds) = c.attempt(|c| sixtieths(c).filter(|&seconds| seconds >= 10)) {
        return Some(format!("{first} {}", cardinal(seconds)));
    }
    c.sees(|c| c.is_ascii_digit()).then(|| first + " to")
}

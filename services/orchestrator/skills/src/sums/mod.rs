//! Questions with one right answer, worked out by code: sums, conversions, dates, spelling and the
//! time elsewhere. Each reader answers only a question that it has understood in every word.

mod going_on;
pub mod intents;
mod loose;
mod measures;
mod numbers;
mod pattern;
mod question;
mod spelling;
mod template;
#[cfg(test)]
mod tests;
mod time;
mod told;
mod tools;
mod unread;
mod worded;
mod words;

use std::sync::Arc;

use antiphon_language::{grammar::Utterance, wording::capitalised};
use jiff::{Timestamp, ZonedDateTime, tz::TimeZone};

use self::{question::Question, tools::Calculate};
use crate::support::source::Supply;

const WORK_OUT: &str = "work_out";
pub const SUM_TOOLS: &[&str] = &[WORK_OUT];

const MAX_CHARS: usize = 300;
const MAX_WORDS: usize = 48;

pub fn offer(supply: &mut Supply) {
    // The tables are read on first use, which should not be a user's turn. This reaches them all.
    answer("time for how many cups", &Timestamp::UNIX_EPOCH.to_zoned_datetime(TimeZone::UTC));
    supply.fixed.add(Arc::new(Calculate));
}

/// The IANA name of a place's time zone: "Tokyo", "Eastern time".
pub fn zone_named(text: &str) -> Option<String> {
    let words = antiphon_language::words::folded(text);
    let place = time::place(&Vec::from_iter(words.iter().map(String::as_str)), "")?;
    place.zone.iana_name().map(Into::into)
}

/// One sentence in the utterance's language, or None if this is no such question. `now` is in the
/// user's time zone.
fn answer_to(utterance: &Utterance, now: &ZonedDateTime) -> Option<String> {
    match utterance.text {
        text if utterance.language.is_english() => answer(text, now),
        text if text.chars().count() > MAX_CHARS => None,
        _ => worded::answer(utterance, now).map(|sentence| capitalised(&sentence)),
    }
}

/// The same, in English.
fn answer(text: &str, now: &ZonedDateTime) -> Option<String> {
    if text.chars().count() > MAX_CHARS {
        return None;
    }
    let read = |text: &str| {
        let said = words::of(text).filter(|said| said.len() <= MAX_WORDS)?;
        Question::readings(text, &said, now).find_map(|question| {
            (time::answer(&question))
                .or_else(|| measures::answer(&question))
                .or_else(|| numbers::answer(&question))
        })
    };
    let sentence = (spelling::answer(text, now))
        .or_else(|| read(text))
        .or_else(|| read(&words::parted_at_and(text)?))?;
    Some(capitalised(&sentence))
}

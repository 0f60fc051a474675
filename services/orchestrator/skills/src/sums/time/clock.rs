//! A time of day.

use antiphon_language::{
    Language,
    grammar::Utterance,
    times::{self, Day, Part, When},
};
use jiff::civil::Time;

use crate::sums::words::{Words, after, has, is_figure};

const DAY_STARTS: i8 = 7;
/// A time has no other words but figures. Most slots have one, and are spared the grammar.
const WORDS: &str = "noon|midday|midnight|half|quarter|a|past|after|to|before|until|minute|minutes|\
    o|oh|clock|oclock|hundred|hours|am|pm|p|m|in|at|this|today|morning|afternoon|evening|night|tonight";

pub struct Clock {
    pub time: Time,
    /// It cannot be a plain number, as "5" can.
    pub is_plain: bool,
    /// Its half of the day was said, not guessed.
    pub is_certain: bool,
}

/// Without AM or PM it is taken for the daytime, and the answer says which.
pub fn clock(words: Words) -> Option<Clock> {
    let words = after(words, "at");
    let is_start =
        is_figure(words.first()?) || has(&words[..1], "noon|midday|midnight|half|quarter|a");
    let is_known = |word: &&str| is_figure(word) || has(&[word], WORDS);
    if !is_start || words.len() > 7 || !words.iter().all(is_known) {
        return None;
    }
    let text = words.join(" ").replace(" hundred", ":00").replace(" in ", " in the ");
    let is_military = text.ends_with(" hours");
    let said = format!("at {}", text.trim_end_matches(" hours").trim_end_matches(" today"));
    let (span, when) = times::whens(&Utterance::new(&said, Language::ENGLISH)).pop()?;
    if span.len() < said.len()
        || when.day.is_some_and(|day| day != Day::Ahead(0))
        || is_military && words[0].len() != 4
    {
        return None;
    }
    let in_the = |part| Some(When { parts: vec![part], ..when.clone() }.time()?.0);
    let time = match when.time() {
        Some((time, _)) => time,
        None if !when.parts.is_empty() => return None,
        None => (in_the(Part::Morning).filter(|time| time.hour() >= DAY_STARTS))
            .or_else(|| in_the(Part::Afternoon))?,
    };
    let has_minutes =
        words[0].contains(':') || has(words, "oclock|clock|past|quarter|noon|midday|midnight");
    let is_plain = !when.parts.is_empty() || has_minutes || words.len() == 2 && !is_military;
    Some(Clock { time, is_plain, is_certain: when.time().is_some() })
}

/// "3:05 PM".
pub fn said(time: Time) -> String {
    time.strftime("%-I:%M %p").to_string()
}

//! The times in the tools' arguments.

use antiphon_language::{
    Language, Line,
    times::{self, Day, When},
};
use jiff::civil::{Date, Time};
use serde_json::{Value, json};

/// Empty if it is not given.
pub fn text<'a>(arguments: &'a Value, name: &str) -> &'a str {
    arguments[name].as_str().unwrap_or_default().trim()
}

/// An argument that is in seconds.
pub fn milliseconds(arguments: &Value, name: &str) -> Option<i64> {
    arguments[name].as_f64().map(|seconds| (seconds * 1000.0) as i64)
}

/// HH:MM.
pub fn time(at: &str) -> Option<Time> {
    Time::strptime("%H:%M", at.trim()).ok()
}

pub fn written(time: Time) -> String {
    time.strftime("%H:%M").to_string()
}

/// Today, tomorrow, a weekday or YYYY-MM-DD.
pub fn day(day: &str) -> Option<Day> {
    times::written(day, Language::ENGLISH)?.day
}

/// As a day is written in an argument.
pub fn weekday(date: Date) -> String {
    date.strftime("%A").to_string().to_lowercase()
}

/// Each may be empty.
pub fn when(at: &str, on: &str, repeat: &str) -> Result<When, Line> {
    fn given<T>(text: &str, read: Option<T>, refusal: Line) -> Result<Option<T>, Line> {
        if text.is_empty() { Ok(None) } else { read.map(Some).ok_or(refusal) }
    }
    let unknown = |reply, text| Line::new(reply, json!({"day": text}));
    Ok(When {
        clock: given(at, time(at).map(Into::into), Line::plain("timers.needs_a_time"))?,
        day: given(on, day(on), unknown("timers.unknown_day", on))?,
        repeat: given(repeat, repeat.parse().ok(), Line::plain("timers.unknown_repeat"))?,
        ..When::default()
    })
}

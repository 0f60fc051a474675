//! Lengths, times and dates in a language's words.

use jiff::civil::{Date, DateTime, Time};
use serde_json::{Value, json};

use crate::Language;

const UNITS: [(i64, &str); 4] = [(86_400, "day"), (3600, "hour"), (60, "minute"), (1, "second")];

/// "1 hour and 30 minutes". What is left of a long wait needs only its two largest units.
pub fn length(language: Language, ms: i64, most_units: usize) -> String {
    language.say("times.length", units(ms, most_units))
}

/// "in 5 minutes".
pub fn within(language: Language, ms: i64, most_units: usize) -> String {
    language.say("times.within", units(ms, most_units))
}

/// "5 minutes ago".
pub fn ago(language: Language, ms: i64, most_units: usize) -> String {
    language.say("times.ago", units(ms, most_units))
}

/// For a reply that words a length by itself: `units` has a `count` and a `unit` for each.
pub fn units(ms: i64, most_units: usize) -> Value {
    let mut left = (ms.saturating_add(500) / 1000).max(1);
    let counts = UNITS.map(|(seconds, unit)| {
        let count = left / seconds;
        left %= seconds;
        (count, unit)
    });
    let from_largest = counts.into_iter().skip_while(|&(count, _)| count == 0);
    let said = from_largest.take(most_units).filter(|&(count, _)| count > 0);
    json!({"units": Vec::from_iter(said.map(|(count, unit)| json!({"count": count, "unit": unit})))})
}

/// "3:05 PM", "15:05 Uhr".
pub fn clock(language: Language, time: Time) -> String {
    language.say("times.clock", json!({"hour": time.hour(), "minute": time.minute()}))
}

/// "Friday, March 8".
pub fn date(language: Language, date: Date) -> String {
    language.say("times.date", fields(date.into()))
}

/// "Friday, March 8, 2030".
pub fn full_date(language: Language, date: Date) -> String {
    language.say("times.full_date", fields(date.into()))
}

/// "tomorrow at 9:00 AM".
pub fn day_and_time(language: Language, today: Date, then: DateTime) -> String {
    let mut values = fields(then);
    values["ahead"] = (then.date() - today).get_days().into();
    language.say("times.day_and_time", values)
}

/// For a reply that words a date or a time by itself. Monday is weekday 1.
pub fn fields(then: DateTime) -> Value {
    json!({
        "year": then.year(), "month": then.month(), "day": then.day(),
        "weekday": then.weekday().to_monday_one_offset(),
        "hour": then.hour(), "minute": then.minute(),
    })
}

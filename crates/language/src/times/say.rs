//! Lengths, times and dates in a language's words.

use jiff::civil::{Date, DateTime, Time};
use serde_json::{Value, json};

use super::{Part, Period, Repeat, Span, moment::local, repeat::On};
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

/// "tomorrow", "on Friday, March 8".
pub fn day(language: Language, today: Date, date: Date) -> String {
    language.say("times.day", day_fields(today, date))
}

/// "every Tuesday and Thursday".
pub fn repeat(language: Language, repeat: Repeat) -> String {
    let mut days = repeat.weekdays();
    let (mut date, mut nth) = (None, None);
    match repeat.on {
        On::Open => days.clear(),
        On::Weekdays(_) => {}
        On::Date(day) => date = Some(day),
        On::Nth(count, day) => (nth, days) = (Some(count), vec![day]),
    }
    let days = Vec::from_iter(days.iter().map(|day| day.to_monday_one_offset()));
    let name = |day| language.say("times.weekday", json!({"weekday": day}));
    let values = json!({
        "unit": repeat.unit, "interval": repeat.interval, "date": date, "nth": nth,
        "weekdays": days, "names": Vec::from_iter(days.iter().map(name)),
        "month": repeat.month.map(|month| language.say("times.month", json!({"month": month}))),
    });
    let rule = language.say("times.repeat", values);
    let Some(last) = repeat.until else { return rule };
    language.say("times.repeat_until", json!({"rule": rule, "last": self::date(language, last)}))
}

/// "tomorrow afternoon", "this weekend", "today from 2:00 PM to 4:00 PM".
pub fn span(language: Language, today: Date, span: &Span) -> String {
    let ((first, last), start, end) = (span.days(), span.start.datetime(), span.end.datetime());
    let is_part = |part: &Part| {
        let (from, to) = part.hours();
        (local(first, from), local(first, to)) == (Some(start), Some(end))
    };
    let parts = [Part::Morning, Part::Midday, Part::Afternoon, Part::Evening, Part::Night];
    let mut values = day_fields(today, first);
    if let Some(part) = parts.into_iter().find(is_part) {
        values["part"] = json!(part);
        return language.say("times.day_and_part", values);
    }
    let ends_a_day = end.date() > last;
    if first == last && ends_a_day && span.start.start_of_day().is_ok_and(|it| it == span.start) {
        return day(language, today, first);
    }
    if start.duration_until(end).as_mins() <= 1 {
        return day_and_time(language, today, start);
    }
    if first == last || !ends_a_day && start.duration_until(end).as_hours() < 24 {
        let [from, to] = [start, end].map(|it| clock(language, it.time()));
        let values = json!({"day": day(language, today, first), "from": from, "to": to});
        return language.say("times.hours", values);
    }
    let named = [-1, 0, 1].into_iter().flat_map(|ahead| {
        let all = [("weekend", Period::Weekend(ahead)), ("week", Period::Week(ahead))];
        all.into_iter().chain([("month", Period::Month(ahead))]).map(move |it| (ahead, it))
    });
    for (ahead, (unit, period)) in named {
        let left =
            |(from, to): (Date, Date)| (if today <= to { from.max(today) } else { from }, to);
        if period.days(today).map(left) == Some((first, last)) {
            return language.say("times.period", json!({"unit": unit, "ahead": ahead}));
        }
    }
    if (first, last) == (first.first_of_month(), first.last_of_month()) {
        return language.say("times.in_month", values);
    }
    language.say("times.days", json!({"from": date(language, first), "to": date(language, last)}))
}

fn day_fields(today: Date, date: Date) -> Value {
    let mut values = fields(date.into());
    values["ahead"] = (date - today).get_days().into();
    values
}

/// For a reply that words a date or a time by itself. Monday is weekday 1.
pub fn fields(then: DateTime) -> Value {
    json!({
        "year": then.year(), "month": then.month(), "day": then.day(),
        "weekday": then.weekday().to_monday_one_offset(),
        "hour": then.hour(), "minute": then.minute(),
    })
}

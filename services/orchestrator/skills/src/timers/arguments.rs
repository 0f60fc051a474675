//! Reading and writing the times in the tools' arguments.

use antiphon_language::{
    Language, Line,
    times::{self, Day, Part, Period, Repeat, When},
};
use jiff::{
    ZonedDateTime,
    civil::{Date, Time},
    tz::TimeZone,
};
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
fn weekday(date: Date) -> String {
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

/// The tools' argument `day`, for the day itself or the one after. None if there is no such date.
pub fn day_argument(day: Day, is_after: bool, today: Date) -> Option<String> {
    let date = day.date(today)?;
    let date = if is_after { date.tomorrow().ok()? } else { date };
    Some(match (day, (date - today).get_days()) {
        // Today's own weekday means next week's, once the time has passed.
        (Day::Weekday(_), _) => weekday(date),
        (_, 0) => "today".into(),
        (_, 1) => "tomorrow".into(),
        _ => date.to_string(),
    })
}

/// The start of today, on a clock that never changes. It tells which days are meant, and what a
/// request lacks. The tool has the real clock.
pub fn dawn(today: Date) -> Option<ZonedDateTime> {
    today.to_zoned_datetime(TimeZone::UTC).ok()
}

/// Narrows the arguments that pick one out. None if they cannot say just that.
pub fn add_time(which: &mut Value, when: &When, today: Date) -> Option<()> {
    let written = |when: &When| when.time().map(|(time, _)| self::written(time));
    let in_part = |part| written(&When { parts: vec![part], ..when.clone() });
    match (written(when), when.clock, when.parts.first()) {
        (Some(at), ..) => (which["at"], which["or_at"]) = (at.into(), Value::Null),
        (None, Some(_), Some(_)) => return None,
        (None, Some(_), None) => {
            which["at"] = in_part(Part::Morning)?.into();
            which["or_at"] = in_part(Part::Afternoon)?.into();
        }
        (None, None, Some(Part::Morning)) => which["part"] = "morning".into(),
        (None, None, Some(Part::Midday | Part::Afternoon)) => which["part"] = "afternoon".into(),
        (None, None, Some(Part::Evening)) => which["part"] = "evening".into(),
        (None, None, Some(Part::Night | Part::Dark)) => which["part"] = "night".into(),
        (None, None, None) => {}
    }
    if let Some(day) = when.day {
        let is_after = when.time().is_some_and(|(_, is_after)| is_after);
        which["day"] = day_argument(day, is_after, today)?.into();
    }
    if let Some(period) = when.period.filter(|_| when.day.is_none()) {
        // The tools go by whole days, and must not take more than was said.
        if matches!(period, Period::Coming(..86_400)) {
            return None;
        }
        let (first, last) = when.span(&dawn(today)?)?.days();
        which["day"] = day_argument(first.into(), false, today)?.into();
        which["until"] = (last > first).then(|| last.to_string()).into();
    }
    match when.repeat.map(|repeat| (repeat, repeat.weekdays())) {
        // "Tuesday's alarm" sounds just like "Tuesdays".
        Some((repeat, days)) if days.len() == 1 && repeat == Repeat::on(&days) => {
            which["day"] = day_argument(Day::Weekday(days[0]), false, today)?.into();
        }
        Some((repeat, _)) => which["repeat"] = repeat.to_string().into(),
        None => {}
    }
    (when.seconds.or(when.lasting).is_none() && when.until.is_none()).then_some(())
}

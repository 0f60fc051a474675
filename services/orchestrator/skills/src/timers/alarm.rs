//! One timer, reminder or alarm, as it is said and shown.

use std::time::Duration;

use antiphon_language::{Language, times::say};
use antiphon_store::{Alarm, AlarmKind};
use jiff::{Timestamp, ZonedDateTime, civil::Time};
use serde_json::{Value, json};

use super::schedule::set_for;
use crate::news::{LATE_MS, rings_for};

pub const LONGEST_S: i64 = 366 * 86_400;
/// For anything further from now, the day and the time are said.
pub const NEAR_MS: i64 = 3_600_000;
/// More than this many are counted, not named.
pub const MOST_NAMED: usize = 5;
/// A reminder is only said, and counts as ringing for this long if nobody hears it.
const REMINDS_FOR: Duration = Duration::from_secs(600);

/// "Pasta timer", "5 minute timer", "7:00 AM alarm": what follows "the" or "your".
pub fn title_of(
    kind: AlarmKind,
    label: &str,
    length_ms: Option<i64>,
    time: Option<Time>,
    language: Language,
) -> String {
    let mut values = length_ms.map_or(json!({"units": []}), |ms| say::units(ms, usize::MAX));
    values["kind"] = json!(kind);
    values["label"] = label.into();
    values["clock"] = time.map(|time| say::clock(language, time)).unwrap_or_default().into();
    language.say("timers.title", values)
}

pub fn left_ms(alarm: &Alarm, now: Timestamp) -> i64 {
    if alarm.is_paused { alarm.due_ms } else { alarm.due_ms - now.as_millisecond() }
}

/// It waits for somebody to hear it.
pub fn is_due(alarm: &Alarm, now: Timestamp) -> bool {
    !alarm.is_paused && left_ms(alarm, now) <= 0
}

/// It is due, and not so long ago that it has been given up.
pub fn is_ringing(alarm: &Alarm, now: Timestamp) -> bool {
    let late = Duration::from_millis(left_ms(alarm, now).unsigned_abs());
    is_due(alarm, now) && late < rings_for(alarm).unwrap_or(REMINDS_FOR)
}

/// On the same clock as `now`.
pub fn due_at(alarm: &Alarm, now: &ZonedDateTime) -> ZonedDateTime {
    let due = now.timestamp().as_millisecond() + left_ms(alarm, now.timestamp());
    let due = Timestamp::from_millisecond(due).unwrap_or(now.timestamp());
    due.to_zoned_datetime(now.time_zone().clone())
}

pub fn title(alarm: &Alarm, now: &ZonedDateTime, language: Language) -> String {
    let length_ms = Some(alarm.length_ms).filter(|ms| *ms > 0);
    title_of(alarm.kind(), &alarm.label, length_ms, Some(set_for(alarm, now)), language)
}

/// What any reply about it may use. For one that is due, `left` is how late it is.
pub fn particulars(alarm: &Alarm, now: &ZonedDateTime, language: Language) -> Value {
    let (ms, due) = (left_ms(alarm, now.timestamp()).abs(), due_at(alarm, now));
    json!({
        "kind": alarm.kind(), "label": alarm.label, "title": title(alarm, now, language),
        "left": say::length(language, ms, 2), "within": say::within(language, ms, 2),
        "ago": say::ago(language, ms, 1), "is_near": ms < NEAR_MS,
        "when": say::day_and_time(language, now.date(), due.datetime()),
        "time": due.strftime("%-H:%M").to_string(), "every": every(alarm, now, language),
    })
}

/// "Every weekday at 7:00 AM". Empty for one that does not repeat.
fn every(alarm: &Alarm, now: &ZonedDateTime, language: Language) -> String {
    let Some(repeat) = alarm.repeat() else { return String::new() };
    let every = say::repeat(language, repeat);
    if repeat.step().is_some() {
        return every;
    }
    let clock = say::clock(language, set_for(alarm, now));
    language.say("timers.every", json!({"every": every, "clock": clock}))
}

/// Its words and its card, for a listener whose clock shows `now`.
pub fn ringing(alarm: &Alarm, now: &ZonedDateTime, language: Language) -> (String, Value) {
    let mut values = particulars(alarm, now, language);
    values["is_late"] = (-left_ms(alarm, now.timestamp()) > LATE_MS).into();
    let reply = match alarm.kind() {
        AlarmKind::Timer => "timers.timer_rings",
        AlarmKind::Reminder => "timers.reminder_rings",
        AlarmKind::Alarm => "timers.alarm_rings",
    };
    (language.say(reply, values), card(alarm, "ringing", now.timestamp()))
}

pub fn card(alarm: &Alarm, state: &str, now: Timestamp) -> Value {
    json!({
        "type": if alarm.is_reminder { "reminder" } else { "timer" }, "id": alarm.id,
        "kind": alarm.kind(), "name": alarm.name, "state": state, "left_ms": left_ms(alarm, now).max(0),
    })
}

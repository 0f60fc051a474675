//! One timer or reminder, as it is said and shown.

use antiphon_language::{lengths::length, wording::clock};
use antiphon_store::Alarm;
use jiff::{Timestamp, ZonedDateTime};
use serde_json::{Value, json};

use crate::news::LATE_MS;

/// One that rings later than this also names the day and the time.
const LONG_AGO_MS: i64 = 3_600_000;

pub fn left_ms(alarm: &Alarm, now: Timestamp) -> i64 {
    if alarm.is_paused { alarm.due_ms } else { alarm.due_ms - now.as_millisecond() }
}

/// It waits for somebody to hear it.
pub fn is_due(alarm: &Alarm, now: Timestamp) -> bool {
    !alarm.is_paused && left_ms(alarm, now) <= 0
}

/// To follow "the" or "your".
pub fn title(alarm: &Alarm) -> String {
    if alarm.is_reminder { format!("reminder “{}”", alarm.name) } else { alarm.name.clone() }
}

/// Its words and its card, for a listener whose clock shows `now`.
pub fn ringing(alarm: &Alarm, now: &ZonedDateTime) -> (String, Value) {
    let ago = match (-left_ms(alarm, now.timestamp()), Timestamp::from_millisecond(alarm.due_ms)) {
        (..=LATE_MS, _) => None,
        (late_ms @ LONG_AGO_MS.., Ok(due)) => {
            let due = due.to_zoned_datetime(now.time_zone().clone());
            Some(format!("{} ago, {}", length(late_ms, 1), day_and_time(now, &due)))
        }
        (late_ms, _) => Some(format!("{} ago", length(late_ms, 1))),
    };
    let words = match (alarm.is_reminder, ago) {
        (true, None) => format!("Here is your reminder: {}.", alarm.name),
        (true, Some(ago)) => format!("Here is a reminder from {ago}: {}.", alarm.name),
        (false, None) => format!("Your {} is done.", alarm.name),
        (false, Some(ago)) => format!("Your {} finished {ago}.", alarm.name),
    };
    (words, card(alarm, "ringing", now.timestamp()))
}

/// "tomorrow at 9:00 AM".
pub fn day_and_time(now: &ZonedDateTime, due: &ZonedDateTime) -> String {
    let day = match (due.date() - now.date()).get_days() {
        -1 => "yesterday".into(),
        0 => "today".into(),
        1 => "tomorrow".into(),
        _ => due.strftime("on %A, %B %-d,").to_string(),
    };
    format!("{day} at {}", clock(due))
}

pub fn card(alarm: &Alarm, state: &str, now: Timestamp) -> Value {
    json!({
        "type": if alarm.is_reminder { "reminder" } else { "timer" }, "id": alarm.id,
        "name": alarm.name, "state": state, "left_ms": left_ms(alarm, now).max(0),
    })
}

//! One timer or reminder, as it is said and shown.

use antiphon_language::lengths;
use antiphon_store::Alarm;
use jiff::Timestamp;
use serde_json::{Value, json};

/// One that rings later than this says when it was due.
const LATE_MS: i64 = 30_000;

pub fn left_ms(alarm: &Alarm, now: Timestamp) -> i64 {
    if alarm.is_paused { alarm.due_ms } else { alarm.due_ms - now.as_millisecond() }
}

/// To follow "the" or "your".
pub fn title(alarm: &Alarm) -> String {
    if alarm.is_reminder { format!("reminder “{}”", alarm.name) } else { alarm.name.clone() }
}

pub fn announcement(alarm: &Alarm, late_ms: i64) -> String {
    let ago = (late_ms > LATE_MS).then(|| lengths::length(late_ms, 1));
    match (alarm.is_reminder, ago) {
        (true, None) => format!("Here is your reminder: {}.", alarm.name),
        (true, Some(ago)) => format!("Here is a reminder from {ago} ago: {}.", alarm.name),
        (false, None) => format!("Your {} is done.", alarm.name),
        (false, Some(ago)) => format!("Your {} finished {ago} ago.", alarm.name),
    }
}

pub fn card(alarm: &Alarm, state: &str, now: Timestamp) -> Value {
    json!({
        "type": if alarm.is_reminder { "reminder" } else { "timer" }, "id": alarm.id,
        "name": alarm.name, "state": state, "left_ms": left_ms(alarm, now).max(0),
    })
}

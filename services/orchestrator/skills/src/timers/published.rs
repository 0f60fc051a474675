//! Home Assistant's own replies, for a request that came in its sentences.

use antiphon_language::published::Published;
use antiphon_store::Alarm;
use antiphon_tools::Caller;
use jiff::Timestamp;
use serde_json::{Value, json};

use super::alarm::left_ms;

/// None if the call has no such reply.
pub fn reply(caller: &Caller, slots: Value) -> Option<String> {
    caller.reply.as_ref()?.render(json!({"slots": slots}))
}

pub fn error(caller: &Caller, key: &str) -> Option<String> {
    caller.reply.as_ref().and(Published::of(caller.language))?.error(key, json!({}))
}

/// A timer as the reply to HassTimerStatus reads it.
pub fn timer(timer: &Alarm, now: Timestamp) -> Value {
    let split = |seconds: i64| (seconds / 3600, seconds / 60 % 60, seconds % 60);
    let left = ((left_ms(timer, now) + 500) / 1000).max(1);
    let (start, (hours, minutes, seconds)) = (split(timer.length_ms / 1000), split(left));
    json!({
        "name": timer.label, "area": timer.room, "is_active": !timer.is_paused,
        "start_hours": start.0, "start_minutes": start.1, "start_seconds": start.2,
        "hours_left": hours, "minutes_left": minutes, "seconds_left": seconds,
        "rounded_hours_left": hours, "rounded_minutes_left": minutes,
        "rounded_seconds_left": if hours == 0 { seconds } else { 0 },
        "total_seconds_left": left,
    })
}

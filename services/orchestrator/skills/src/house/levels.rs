//! Data that depends on where a thing stands when the call runs: a step, or one end of a range.

use antiphon_tools::Entity;
use serde_json::{Value, json};

use super::{
    ability::has_a_range,
    ways::{END, STEP, level_key, plain},
};

const LOW: &str = "target_temp_low";
const HIGH: &str = "target_temp_high";

/// The data as Home Assistant takes it. None if the thing does not report the level to start from.
pub fn for_thing(entity: &Entity, service: &str, data: &Value) -> Option<Value> {
    let mut data = data.as_object().cloned().unwrap_or_default();
    let Some(key) = service.split_once('.').and_then(|(_, verb)| level_key(verb)) else {
        return Some(data.into());
    };
    if let Some(step) = data.remove(STEP) {
        let end = data.remove(END);
        let keys = match end.as_ref().and_then(Value::as_str) {
            _ if key != "temperature" || !has_a_range(entity) => vec![key],
            Some(end @ (LOW | HIGH)) => vec![end],
            _ => vec![LOW, HIGH],
        };
        for key in keys {
            data.insert(key.into(), stepped(entity, key, step.as_f64()?)?);
        }
    }
    // Home Assistant takes both ends or neither, and the low one may not pass the high one.
    match [LOW, HIGH].map(|end| data.get(end).and_then(Value::as_f64)) {
        [Some(low), None] => data.insert(HIGH.into(), plain(entity.number(HIGH)?.max(low))),
        [None, Some(high)] => data.insert(LOW.into(), plain(entity.number(LOW)?.min(high))),
        _ => None,
    };
    Some(data.into())
}

fn stepped(entity: &Entity, key: &str, by: f64) -> Option<Value> {
    let within = |level: f64, [least, most]: [&str; 2]| {
        let level = entity.number(least).map_or(level, |least| level.max(least));
        entity.number(most).map_or(level, |most| level.min(most))
    };
    let percent = |now: f64| (now + by).clamp(0.0, 100.0).round();
    Some(match key {
        "volume_level" => json!(percent(entity.number(key)? * 100.0) / 100.0),
        "position" => plain(percent(entity.number("current_position")?)),
        "percentage" if entity.state == "off" => plain(percent(0.0)),
        "percentage" => plain(percent(entity.number(key)?)),
        "humidity" => plain(within(percent(entity.number(key)?), ["min_humidity", "max_humidity"])),
        _ => {
            let degrees = ((entity.number(key)? + by) * 100.0).round() / 100.0;
            plain(within(degrees, ["min_temp", "max_temp"]))
        }
    })
}

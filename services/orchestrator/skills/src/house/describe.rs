//! An entity's state in words.

use antiphon_language::{
    wording::{brief, capitalised, count, of_value},
    words::folded,
};
use antiphon_tools::Entity;

use super::entity::called;

const VALUE_CHARS: usize = 200;

/// A binary sensor's classes, and what on and off mean for them.
const MEANINGS: &[(&str, &str, &str)] = &[
    ("door garage_door opening window", "open", "closed"),
    ("lock", "unlocked", "locked"),
    ("moisture", "wet", "dry"),
    ("carbon_monoxide gas motion occupancy smoke sound vibration", "triggered", "clear"),
    ("battery", "low", "fine"),
    ("connectivity", "connected", "disconnected"),
    ("plug", "plugged in", "unplugged"),
    ("presence", "home", "away"),
    ("problem safety", "reporting a problem", "fine"),
];

/// A sentence.
pub fn state(entity: &Entity) -> String {
    let (called, now) = (called(entity), short(entity));
    if entity.domain() == "weather" && is_known(entity) {
        return format!("The weather for {called} is {now}.");
    }
    let is_plural = folded(&entity.name).last().is_some_and(|word| {
        ["blinds", "curtains", "doors", "lamps", "lights", "shades", "shutters"].contains(&&**word)
    });
    capitalised(&format!("{called} {} {now}.", if is_plural { "are" } else { "is" }))
}

/// What follows "is".
pub fn short(entity: &Entity) -> String {
    let state = match &*entity.state {
        "not_home" => "away".into(),
        "partlycloudy" => "partly cloudy".into(),
        "clear-night" => "clear".into(),
        state if entity.domain() == "weather" => state.replace('-', " and "),
        state => brief(&state.replace('_', " "), VALUE_CHARS),
    };
    let with = |words: &str, key: &str| {
        value(entity, key).map(|value| format!("{words} {value}")).unwrap_or_default()
    };
    match (entity.domain(), &*entity.state) {
        _ if !is_known(entity) => state,
        ("binary_sensor", now) => {
            let class = entity.text("device_class");
            let meaning = MEANINGS
                .iter()
                .find(|(classes, ..)| classes.split(' ').any(|known| Some(known) == class));
            meaning.map_or(state, |&(_, on, off)| if now == "on" { on } else { off }.into())
        }
        ("light", "on") => state + &with(", at", "brightness"),
        ("fan", "on") => state + &with(", at", "percentage"),
        ("climate", "off") => state + &with(", and reads", "current_temperature"),
        ("climate", _) => {
            let reads = with(", and reads", "current_temperature");
            format!("set to {state}{}{reads}", with(" at", "temperature"))
        }
        ("media_player", "playing") => state + &with("", "media_title"),
        ("todo", _) => format!("at {}", count(state, "item")),
        ("weather", _) => state + &with(" and", "temperature"),
        (_, now) => match now.parse::<f64>() {
            Ok(number) => amount(number, entity.text("unit_of_measurement").unwrap_or_default()),
            Err(_) => state,
        },
    }
}

/// A sentence about one attribute, if the entity has it.
pub fn attribute(entity: &Entity, wanted: &str) -> Option<String> {
    let key = folded(wanted).join("_");
    let plain = key.strip_prefix("current_").unwrap_or(&key);
    // A temperature sensor's temperature is its state.
    if plain == "state" || entity.text("device_class") == Some(plain) || !is_known(entity) {
        return Some(state(entity));
    }
    let keys = [key.clone(), format!("current_{plain}"), plain.into()];
    let keys = if entity.domain() == "climate" && key != plain { &keys[..1] } else { &keys };
    let (key, value) = keys.iter().find_map(|key| Some((key, value(entity, key)?)))?;
    let label = match (entity.domain(), &**key) {
        ("climate" | "humidifier", "temperature" | "humidity") => format!("target {key}"),
        (_, key) => key.strip_prefix("current_").unwrap_or(key).replace('_', " "),
    };
    Some(format!("The {label} of {} is {value}.", called(entity)))
}

fn is_known(entity: &Entity) -> bool {
    !["unavailable", "unknown"].contains(&&*entity.state)
}

fn value(entity: &Entity, key: &str) -> Option<String> {
    let Some(number) = entity.number(key) else {
        let value = entity.attributes.get(key).filter(|value| !value.is_null())?;
        return Some(brief(&of_value(value), VALUE_CHARS));
    };
    let plain = key.strip_prefix("current_").unwrap_or(key);
    Some(match plain {
        "brightness" => amount((number / 2.55).round(), "%"),
        "volume_level" => amount((number * 100.0).round(), "%"),
        "battery_level" | "humidity" | "percentage" | "position" => amount(number, "%"),
        "temperature" => amount(number, "°"),
        _ => amount(number, entity.text(&format!("{key}_unit")).unwrap_or_default()),
    })
}

fn amount(number: f64, unit: &str) -> String {
    let places = if number.abs() < 10.0 { 100.0 } else { 10.0 };
    // Adding zero turns a rounded -0 into 0.
    let number = if unit.is_empty() { number } else { (number * places).round() / places + 0.0 };
    match unit {
        "" => number.to_string(),
        "%" => format!("{number} percent"),
        "°" | "°C" | "°F" => count(number, "degree"),
        unit => format!("{number} {unit}"),
    }
}

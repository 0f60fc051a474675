//! Where a thing keeps a measure.

use antiphon_tools::Entity;
use serde_json::Value;

use crate::house::describe::conditions::{class, is_among, is_known, is_somebody};

/// Where somebody is.
pub const LOCATION: &str = "location";
/// When something is due, or last happened.
pub const TIME: &str = "time";
/// What a player is playing.
pub const MEDIA: &str = "media";

/// A measure, the domains that keep it in an attribute, and that attribute.
const ATTRIBUTES: &[(&str, &str, &str)] = &[
    ("temperature", "climate water_heater", "current_temperature"),
    ("target_temperature", "climate water_heater", "temperature"),
    ("humidity", "climate humidifier", "current_humidity"),
    ("target_humidity", "climate humidifier", "humidity"),
    ("temperature", "weather", "temperature"),
    ("humidity", "weather", "humidity"),
    ("pressure", "weather", "pressure"),
    ("wind_speed", "weather", "wind_speed"),
    ("brightness", "light", "brightness"),
    ("color", "light", "hs_color"),
    ("volume", "media_player", "volume_level"),
    ("speed", "fan", "percentage"),
];
/// The classes of sensors that also give a measure.
const CLASSES: &[(&str, &str)] = &[
    ("brightness", "illuminance"),
    ("time_left", "duration timestamp"),
    (TIME, "timestamp date"),
    ("pressure", "atmospheric_pressure"),
    ("humidity", "moisture"),
];

/// The attribute, or "" if the thing's state tells it. None if the thing has no such measure.
pub fn source(entity: &Entity, measure: &str) -> Option<&'static str> {
    let (domain, class) = (entity.domain(), class(entity));
    let is_state = match (domain, measure) {
        ("sensor", "temperature") if class.is_empty() => {
            entity.text("unit_of_measurement").is_some_and(|unit| is_among(unit, "°C °F"))
        }
        ("sensor", _) => {
            class == measure || CLASSES.iter().any(|it| it.0 == measure && is_among(class, it.1))
        }
        ("binary_sensor", "battery") => class == measure,
        ("cover" | "valve", "position") | ("timer", "time_left") | ("media_player", MEDIA) => true,
        ("vacuum" | "lawn_mower", LOCATION) => true,
        ("date" | "datetime" | "input_datetime" | "time", TIME) => true,
        (_, LOCATION) => is_somebody(entity),
        _ => false,
    };
    if is_state {
        return Some("");
    }
    if measure == "battery" {
        return ["battery_level", "battery"].into_iter().find(|key| entity.number(key).is_some());
    }
    let (.., attribute) = ATTRIBUTES.iter().find(|it| it.0 == measure && is_among(domain, it.1))?;
    // Not every thermostat measures, but one that is out of reach may.
    let lacks_it = match (*attribute, entity.attributes.get(*attribute)) {
        ("current_temperature", Some(Value::Null)) | ("current_humidity", None) => is_known(entity),
        _ => false,
    };
    (!lacks_it).then_some(*attribute)
}

/// What to ask of a thing that has been picked, whether or not it has the measure.
pub fn attribute<'a>(entity: &Entity, measure: &'a str) -> &'a str {
    source(entity, measure).unwrap_or(match measure {
        // Its attribute `temperature` is its target.
        "temperature" if entity.domain() == "climate" => "current_temperature",
        "humidity" if entity.domain() == "climate" => "current_humidity",
        _ if entity.attributes.contains_key(measure) => measure,
        // Nothing says what it measures, so its state may be just that.
        _ if entity.domain() == "sensor" && class(entity).is_empty() => "",
        "battery" => "battery_level",
        _ => measure,
    })
}

/// The measure that a domain keeps in an attribute: a thermostat's `temperature` is its target.
pub fn kept_in(attribute: &str, domain: &str) -> Option<&'static str> {
    ATTRIBUTES.iter().find(|it| it.2 == attribute && is_among(domain, it.1)).map(|it| it.0)
}

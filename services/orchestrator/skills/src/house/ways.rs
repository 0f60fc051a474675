//! The service call that does a deed to a thing of each domain.

use antiphon_tools::Entity;
use serde_json::{Value, json};

use super::{
    ability::{can, has_a_range},
    request::{Deed, Setting, Step},
};

/// In `data`: how far to move a level from where it is when the call runs.
pub const STEP: &str = "step";
/// With a step: which end of a thermostat's range it moves.
pub const END: &str = "of";
/// Home Assistant's own step, for lights.
pub const LIGHT_STEP: &str = "brightness_step_pct";
/// In `data`: what a player is to find and play.
pub const QUERY: &str = "search_query";
/// In `data`: the name of the area that a vacuum is to clean.
pub const CLEANING_AREA: &str = "cleaning_area";
const SWITCHED: [&str; 7] =
    ["light", "switch", "fan", "media_player", "input_boolean", "climate", "humidifier"];
/// The usual steps, in percent.
const BRIGHTNESS_STEP: f64 = 20.0;
const VOLUME_STEP: f64 = 10.0;
const SPEED_OR_POSITION_STEP: f64 = 25.0;
/// A thermostat that is set above this counts in Fahrenheit.
const MAX_CELSIUS: f64 = 45.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Way {
    pub service: String,
    /// Null for none.
    pub data: Value,
}

/// Whether the deed is one for things of this domain, whatever this one supports.
pub fn applies(deed: &Deed, entity: &Entity) -> bool {
    !verbs(deed, entity.domain()).is_empty()
}

/// The first that the thing supports, or else the first.
pub fn way(deed: &Deed, entity: &Entity) -> Option<Way> {
    let domain = entity.domain();
    let ways = verbs(deed, domain)
        .iter()
        .map(|verb| Way { service: format!("{domain}.{verb}"), data: data(deed, verb, entity) });
    ways.clone().find(|way| can(entity, &way.service, &way.data)).or_else(|| ways.clone().next())
}

pub fn is_able(deed: &Deed, entity: &Entity) -> bool {
    way(deed, entity).is_some_and(|way| can(entity, &way.service, &way.data))
}

/// The better is first.
fn verbs(deed: &Deed, domain: &str) -> &'static [&'static str] {
    use Deed::*;
    match (deed, domain) {
        (TurnOn | Open, "valve") => &["open_valve"],
        (TurnOff | Close, "valve") => &["close_valve"],
        (TurnOn | Start | Resume, "vacuum") => &["start"],
        (TurnOn | Start | Resume, "lawn_mower") => &["start_mowing"],
        (TurnOff | Stop, "vacuum") => &["stop", "return_to_base"],
        (TurnOff | Stop | Dock, "lawn_mower") => &["dock"],
        (Dock, "vacuum") => &["return_to_base"],
        (Clean, "vacuum") => &["clean_area"],
        (Pause, "vacuum" | "lawn_mower") => &["pause"],
        (TurnOn | Start, "scene" | "script") => &["turn_on"],
        (TurnOff | Stop, "script") => &["turn_off"],
        (Press, "button" | "input_button") => &["press"],
        (Open, "cover") => &["open_cover"],
        (Close, "cover") => &["close_cover"],
        (Stop, "cover") => &["stop_cover"],
        (Stop, "valve") => &["stop_valve"],
        (Lock, "lock") => &["lock"],
        (Unlock, "lock") => &["unlock"],
        (Stop, "media_player") => &["media_stop", "media_pause"],
        (Pause, "media_player") => &["media_pause", "media_stop"],
        (Start | Resume, "media_player") => &["media_play"],
        (Next, "media_player") => &["media_next_track"],
        (Previous, "media_player") => &["media_previous_track"],
        (Mute | Unmute, "media_player") => &["volume_mute"],
        (Play { .. }, "media_player") => &["play_media"],
        (TurnOn | Start, _) if SWITCHED.contains(&domain) => &["turn_on"],
        (TurnOff, _) if SWITCHED.contains(&domain) => &["turn_off"],
        (Stop, "fan" | "switch" | "humidifier" | "climate") => &["turn_off"],
        (Toggle, _) if domain == "cover" || SWITCHED.contains(&domain) => &["toggle"],
        (Color(_) | Kelvin(_), "light") => &["turn_on"],
        (FanMode(_), "climate") => &["set_fan_mode"],
        (ClimateMode(_), "climate") => &["set_hvac_mode"],
        (Between(..), "climate") => &["set_temperature"],
        (Set(setting, _) | Step(setting, _), _) => level_verbs(deed, *setting, domain),
        _ => &[],
    }
}

fn level_verbs(deed: &Deed, setting: Setting, domain: &str) -> &'static [&'static str] {
    use Setting::*;
    match (setting, domain) {
        (Any | Brightness, "light") => &["turn_on"],
        (Any | Position, "cover") => &["set_cover_position"],
        (Any | Position, "valve") => &["set_valve_position"],
        (Any | Speed, "fan") => &["set_percentage"],
        (Any, "humidifier") => &["set_humidity"],
        (Any | Temperature | HeatTo | CoolTo, "climate") => &["set_temperature"],
        (Any | Volume, "media_player") => match *deed {
            // The player knows its own step.
            Deed::Step(_, Step::Usual(0.0..=1.0)) => &["volume_up"],
            Deed::Step(_, Step::Usual(-1.0..=0.0)) => &["volume_down"],
            Deed::Step(_, Step::Usual(0.0..)) => &["volume_set", "volume_up"],
            Deed::Step(_, Step::Usual(_)) => &["volume_set", "volume_down"],
            _ => &["volume_set"],
        },
        _ => &[],
    }
}

fn data(deed: &Deed, verb: &str, entity: &Entity) -> Value {
    let end = |setting: &Setting| match setting {
        Setting::HeatTo if has_a_range(entity) => Some("target_temp_low"),
        Setting::CoolTo if has_a_range(entity) => Some("target_temp_high"),
        _ => None,
    };
    match (deed, verb) {
        (_, "volume_up" | "volume_down") => Value::Null,
        (Deed::Set(_, level), "volume_set") => json!({"volume_level": level.round() / 100.0}),
        (Deed::Set(setting, degrees), "set_temperature") => {
            json!({end(setting).unwrap_or("temperature"): plain(*degrees)})
        }
        (Deed::Set(_, level), _) => {
            json!({level_key(verb).unwrap_or("brightness_pct"): plain(level.round())})
        }
        (Deed::Step(setting, step), _) => {
            let by = plain(match *step {
                Step::By(by) => by,
                Step::Usual(share) => usual(share, entity),
            });
            match (verb, end(setting)) {
                ("turn_on", _) => json!({LIGHT_STEP: by}),
                (_, Some(end)) => json!({STEP: by, END: end}),
                (_, None) => json!({STEP: by}),
            }
        }
        (Deed::Mute | Deed::Unmute, _) => json!({"is_volume_muted": *deed == Deed::Mute}),
        (Deed::Color(name), _) => json!({"color_name": name.replace(' ', "")}),
        (Deed::Kelvin(kelvin), _) => json!({"color_temp_kelvin": kelvin}),
        (Deed::Between(low, high), _) => {
            json!({"target_temp_low": plain(*low), "target_temp_high": plain(*high)})
        }
        (Deed::FanMode(mode), _) => {
            // Some integrations write "Auto".
            let own = entity.attributes.get("fan_modes").and_then(Value::as_array);
            let mut own = own.into_iter().flatten().filter_map(Value::as_str);
            json!({"fan_mode": own.find(|it| it.eq_ignore_ascii_case(mode)).unwrap_or(mode)})
        }
        (Deed::ClimateMode(mode), _) => json!({"hvac_mode": mode}),
        (Deed::Play { query, class: None }, _) => json!({QUERY: query}),
        (Deed::Play { query, class }, _) => json!({QUERY: query, "media_class": class}),
        _ => Value::Null,
    }
}

/// Where a service that sets a level takes it.
pub fn level_key(verb: &str) -> Option<&'static str> {
    Some(match verb {
        "set_cover_position" | "set_valve_position" => "position",
        "set_percentage" => "percentage",
        "set_humidity" => "humidity",
        "set_temperature" => "temperature",
        "volume_set" => "volume_level",
        _ => return None,
    })
}

/// It is never less than the least that the thing can move.
fn usual(share: f64, entity: &Entity) -> f64 {
    let (step, least) = match entity.domain() {
        "light" => (BRIGHTNESS_STEP, 1.0),
        "media_player" | "humidifier" => (VOLUME_STEP, 1.0),
        "climate" => {
            let now = entity.number("temperature").or_else(|| entity.number("target_temp_low"));
            let (step, least) = if now > Some(MAX_CELSIUS) { (2.0, 1.0) } else { (1.0, 0.5) };
            (step, entity.number("target_temp_step").unwrap_or(least).max(least))
        }
        _ => (SPEED_OR_POSITION_STEP, entity.number("percentage_step").unwrap_or(1.0).max(1.0)),
    };
    let by = (share.abs() * step / least).round().max(1.0) * least;
    (by * 100.0).round().copysign(share) / 100.0
}

/// 21, not 21.0.
pub fn plain(number: f64) -> Value {
    if number.fract() == 0.0 { json!(number as i64) } else { json!(number) }
}

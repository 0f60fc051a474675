//! The calls that end what was asked for only for a while.

use antiphon_tools::Entity;
use serde_json::{Map, Value, json};

use crate::{house::ability::has_a_range, support::arguments::text};

/// Things whose levels differ need a call each.
const MAX_CALLS: usize = 32;
/// Each undoes the other.
const PAIRS: [(&str, &str); 5] = [
    ("turn_on", "turn_off"),
    ("open_cover", "close_cover"),
    ("open_valve", "close_valve"),
    ("lock", "unlock"),
    ("media_play", "media_pause"),
];

/// A switch goes the other way, even if it was on already. A level goes back to where it is now.
/// None if it cannot be undone.
pub fn undoing(request: &Value, things: &[&Entity]) -> Option<Vec<Value>> {
    let (domain, verb) = text(request, "service").split_once('.')?;
    let data = request["data"].as_object().filter(|data| !data.is_empty());
    let with = |verb: &str, data: Option<Value>| {
        let mut call = request.as_object()?.clone();
        call.insert("service".into(), format!("{domain}.{verb}").into());
        call.remove("data");
        call.extend(data.map(|data| ("data".into(), data)));
        Some(vec![call.into()])
    };
    if things.iter().any(|thing| thing.domain() == "scene") {
        return None;
    }
    let mut both_ways = PAIRS.iter().flat_map(|&(one, other)| [(one, other), (other, one)]);
    match (domain, verb, both_ways.find(|(known, _)| *known == verb)) {
        ("script", "turn_off", _) => None,
        (.., Some((_, opposite))) if data.is_none() => with(opposite, None),
        (_, "toggle", _) => with(verb, None),
        (_, "volume_mute", _) => {
            with(verb, Some(json!({"is_volume_muted": !data?.get("is_volume_muted")?.as_bool()?})))
        }
        (_, "play_media", _) => with("media_pause", None),
        (_, "media_stop", _) => with("media_play", None),
        ("vacuum", "start" | "clean_area", _) => with("return_to_base", None),
        ("vacuum", "pause", _) => with("start", None),
        ("lawn_mower", "start_mowing", _) => with("dock", None),
        ("lawn_mower", "pause", _) => with("start_mowing", None),
        _ => restoring(verb, data, things),
    }
}

fn restoring(
    verb: &str,
    data: Option<&Map<String, Value>>,
    things: &[&Entity],
) -> Option<Vec<Value>> {
    let mut groups: Vec<(Value, Vec<&str>)> = Vec::new();
    for thing in things.iter().filter(|thing| thing.state != "unavailable") {
        let call = as_it_is(thing, verb, data)?;
        match groups.iter_mut().find(|(known, _)| *known == call) {
            Some((_, ids)) => ids.push(&thing.id),
            None => groups.push((call, vec![&thing.id])),
        }
        if groups.len() > MAX_CALLS {
            return None;
        }
    }
    let aimed = |(mut call, ids): (Value, Vec<&str>)| {
        call["entity_ids"] = ids.into();
        call
    };
    Some(groups.into_iter().map(aimed).collect())
}

/// The service and the data that set what `verb` changes to its present value.
fn as_it_is(thing: &Entity, verb: &str, data: Option<&Map<String, Value>>) -> Option<Value> {
    let domain = thing.domain();
    let set = |verb: &str, keys: &[(&str, &str)]| {
        let known = |&(key, attribute): &(&str, &str)| {
            let value = thing.attributes.get(attribute).filter(|value| !value.is_null())?;
            Some((key.to_owned(), value.clone()))
        };
        let data: Map<_, _> = keys.iter().map(known).collect::<Option<_>>()?;
        Some(json!({"service": format!("{domain}.{verb}"), "data": data}))
    };
    let same = |key| (key, key);
    match (domain, verb) {
        ("light" | "fan", _) if thing.state == "off" => {
            Some(json!({"service": format!("{domain}.turn_off")}))
        }
        ("light", "turn_on") => {
            let is_colour = data?.keys().any(|key| key.contains("color"));
            let colour = match thing.text("color_mode") {
                Some("color_temp") => "color_temp_kelvin",
                _ => "hs_color",
            };
            set(verb, &[same("brightness"), same(colour)][..1 + usize::from(is_colour)])
        }
        ("fan", "turn_on" | "set_percentage") => set("set_percentage", &[same("percentage")]),
        ("climate", "set_temperature") if has_a_range(thing) => {
            set(verb, &[same("target_temp_low"), same("target_temp_high")])
        }
        ("climate", "set_hvac_mode") => {
            Some(json!({"service": "climate.set_hvac_mode", "data": {"hvac_mode": thing.state}}))
        }
        (_, "set_temperature" | "set_humidity" | "set_fan_mode" | "set_preset_mode") => {
            set(verb, &[same(verb.strip_prefix("set_")?)])
        }
        (_, "set_cover_position" | "set_valve_position") => {
            set(verb, &[("position", "current_position")])
        }
        (_, "volume_set" | "volume_up" | "volume_down") => {
            set("volume_set", &[same("volume_level")])
        }
        (_, "select_source") => set(verb, &[same("source")]),
        _ => None,
    }
}

//! A service call in words, from a pack's `house.yaml`.

use std::collections::HashMap;

use antiphon_language::{
    Language,
    published::Published,
    wording::{capitalised, of_value},
};
use antiphon_tools::Entity;
use serde_json::{Value, json};

use super::{
    targets::MAX_LISTED,
    ways::{CLEANING_AREA, END, LIGHT_STEP, QUERY, STEP, level_key},
};
use crate::support::foreign::named_values;

/// More than this many are counted, not named, once the deed is done.
const MAX_NAMED: usize = 3;
const PROPER: [&str; 6] = ["automation", "device_tracker", "person", "scene", "script", "weather"];

/// The deed of a service, or of its verb, where that is not the verb itself.
const DEEDS: [(&str, &str); 25] = [
    ("scene.turn_on", "activate"),
    ("script.turn_on", "run"),
    ("script.turn_off", "stop"),
    ("open_cover", "open"),
    ("close_cover", "close"),
    ("stop_cover", "stop"),
    ("open_valve", "open"),
    ("close_valve", "close"),
    ("stop_valve", "stop"),
    ("alarm_arm_away", "arm_away"),
    ("alarm_arm_home", "arm_home"),
    ("alarm_arm_night", "arm_night"),
    ("alarm_disarm", "disarm"),
    ("media_play", "resume"),
    ("media_pause", "pause"),
    ("media_play_pause", "play_pause"),
    ("media_stop", "stop"),
    ("media_next_track", "next"),
    ("media_previous_track", "previous"),
    ("volume_up", "up"),
    ("volume_down", "down"),
    ("return_to_base", "dock"),
    ("start_mowing", "start"),
    ("add_item", "add"),
    ("remove_item", "remove"),
];
const PLAIN_DEEDS: [&str; 11] = [
    "turn_on", "turn_off", "toggle", "lock", "unlock", "open", "start", "pause", "stop", "dock",
    "press",
];

/// Its pack words the house itself. Any other language has Home Assistant's replies.
pub fn has_words(language: Language) -> bool {
    language.can_say("house.called")
}

/// The pack's reply, or else Home Assistant's error `published`, or else the English reply.
pub fn refusal(language: Language, key: &str, published: &str, values: Value) -> String {
    let theirs = Published::of(language).filter(|_| !language.can_say(key));
    theirs
        .and_then(|it| it.error(published, values.clone()))
        .unwrap_or_else(|| language.say(key, values))
}

/// "the Bed Light", but "Ana's Lamp".
pub fn called(entity: &Entity, language: Language) -> String {
    let is_proper = PROPER.contains(&entity.domain());
    match has_words(language) {
        true => language.say("house.called", json!({"name": entity.name, "is_proper": is_proper})),
        false => entity.name.clone(),
    }
}

/// "the Bed Light and the TV", or "6 lights in the Kitchen".
pub fn things(entities: &[&Entity], language: Language) -> String {
    up_to(MAX_NAMED, entities, language)
}

/// For a language whose pack has no articles for them.
pub fn bare_names(entities: &[&Entity], language: Language) -> String {
    let names = entities.iter().take(MAX_LISTED).map(|entity| entity.name.clone());
    let names = Vec::from_iter(names);
    match entities.len() - names.len() {
        0 if language.can_say("common.list") => language.list(&names),
        0 => names.join(", "),
        more => format!("{} (+{more})", names.join(", ")),
    }
}

/// To follow "Shall I". It leaves out none of the data.
pub fn action(service: &str, entities: &[&Entity], data: &Value, language: Language) -> String {
    let (deed, values, rest) = parts(service, data, language);
    let action = match language.can_say("house.plain_action") {
        true => {
            let things = bare_names(entities, language);
            language.say("house.plain_action", json!({"deed": deed, "things": things}))
        }
        false => say(deed, values, &up_to(MAX_LISTED, entities, language), false, language),
    };
    let all = || named_values(data.as_object().into_iter().flatten());
    match if language.can_say("house.plain_action") { all() } else { rest } {
        rest if rest.is_empty() => action,
        rest if !has_words(language) => format!("{action} ({rest})"),
        rest => language.say("house.with", json!({"action": action, "values": rest})),
    }
}

pub fn done(service: &str, things: &str, data: &Value, language: Language) -> String {
    let (deed, values, _) = parts(service, data, language);
    capitalised(&say(deed, values, things, true, language)) + "."
}

fn say(deed: &str, mut values: Value, things: &str, done: bool, language: Language) -> String {
    (values["things"], values["done"]) = (things.into(), done.into());
    language.say(&format!("house.to_{deed}"), values)
}

fn up_to(most: usize, entities: &[&Entity], language: Language) -> String {
    let language = if has_words(language) { language } else { Language::ENGLISH };
    if entities.len() <= most {
        return language.list(&Vec::from_iter(entities.iter().map(|it| called(it, language))));
    }
    let first = entities[0];
    let are_lights = entities.iter().all(|entity| entity.domain() == "light");
    let area = first.area.as_ref().filter(|_| entities.iter().all(|it| it.area == first.area));
    let values = json!({"count": entities.len(), "are_lights": are_lights, "area": area});
    language.say("house.many", values)
}

/// The deed, the values of its reply, and the data that these leave unsaid.
fn parts(service: &str, data: &Value, language: Language) -> (&'static str, Value, String) {
    let verb = service.split_once('.').map_or(service, |(_, verb)| verb);
    let fields = || data.as_object().into_iter().flatten();
    let known = DEEDS.iter().find(|(name, _)| [service, verb].contains(name)).map(|it| it.1);
    let known = known.or(PLAIN_DEEDS.into_iter().find(|deed| *deed == verb));
    let sets = verb.starts_with("set_")
        || ["volume_set", "select_source"].contains(&verb)
        || ["light.turn_on", "fan.turn_on"].contains(&service);
    let levels = fields().filter_map(|(key, it)| Some((&**key, level(key, it, language)?)));
    let (keys, levels): (Vec<_>, Vec<_>) = levels.filter(|_| sets).unzip();
    let words = |key: &str| match &data[key] {
        Value::Array(items) => {
            json!({"words": language.list(&Vec::from_iter(items.iter().map(of_value)))})
        }
        value => json!({"words": of_value(value)}),
    };
    let step = |key: &str, [up, down]: [&'static str; 2]| {
        let by = data[key].as_f64().unwrap_or_default();
        let unit = if verb == "set_temperature" { "house.degrees" } else { "house.percent" };
        (if by < 0.0 { down } else { up }, json!({"by": amount(unit, by.abs(), language)}))
    };
    let has = |key: &str| !data[key].is_null();
    let ((deed, values), said) = match (verb, known) {
        ("volume_mute", _) if data["is_volume_muted"].is_boolean() => {
            let deed = if data["is_volume_muted"] == true { "mute" } else { "unmute" };
            ((deed, json!({})), vec!["is_volume_muted"])
        }
        ("add_item" | "remove_item", Some(deed)) => ((deed, words("item")), vec!["item"]),
        ("update_item", _) if data["status"] == "completed" => {
            (("complete", words("item")), vec!["item", "status"])
        }
        ("play_media", _) if has(QUERY) => (("play", words(QUERY)), vec![QUERY, "media_class"]),
        ("clean_area", _) if has(CLEANING_AREA) => {
            (("clean", words(CLEANING_AREA)), vec![CLEANING_AREA])
        }
        _ if has(STEP) && level_key(verb).is_some() => {
            (step(STEP, ["up", "down"]), vec![STEP, END])
        }
        _ if !levels.is_empty() => (("set", json!({"level": language.list(&levels)})), keys),
        ("turn_on", _) if has(LIGHT_STEP) => {
            (step(LIGHT_STEP, ["brighten", "dim"]), vec![LIGHT_STEP])
        }
        (_, Some(deed)) => ((deed, json!({})), Vec::new()),
        _ => (("use", json!({"words": verb.replace('_', " ")})), Vec::new()),
    };
    (deed, values, named_values(fields().filter(|(key, _)| !said.contains(&key.as_str()))))
}

/// What follows "set it to".
fn level(key: &str, value: &Value, language: Language) -> Option<String> {
    let of =
        |unit: &str, scale: f64| Some(amount(unit, (value.as_f64()? * scale).round(), language));
    let degrees = |unit: &str| Some(amount(unit, value.as_f64()?, language));
    match key {
        "brightness_pct" | "percentage" | "position" | "humidity" => of("house.percent", 1.0),
        "brightness" => of("house.percent", 100.0 / 255.0),
        "volume_level" => of("house.volume", 100.0),
        "color_temp_kelvin" => of("house.kelvin", 1.0),
        "temperature" => degrees("house.degrees"),
        "target_temp_low" => degrees("house.at_least"),
        "target_temp_high" => degrees("house.at_most"),
        "color_name" | "effect" | "fan_mode" | "hvac_mode" | "preset_mode" | "source" => {
            let (own, names) = (of_value(value), language.section("house", "values"));
            let name = names.and_then(|mut it: HashMap<String, String>| it.remove(&own));
            Some(name.unwrap_or_else(|| own.replace('_', " ")))
        }
        _ => None,
    }
}

fn amount(unit: &str, number: f64, language: Language) -> String {
    language.say(unit, json!({"number": number.to_string()}))
}

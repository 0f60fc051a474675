//! A service call in words.

use antiphon_language::{
    Language,
    published::Published,
    wording::{list, of_value},
};
use antiphon_tools::Entity;
use serde_json::Value;

use super::entity::called;
use crate::support::foreign::named_values;

/// More than this many are counted, not named, once the deed is done.
const MAX_NAMED: usize = 3;
const STEP: &str = "brightness_step_pct";

/// The service's verb, or its whole name; then the words to ask with, and to report with.
const VERBS: &[(&str, &str, &str)] = &[
    ("scene.turn_on", "activate {}", "activated {}"),
    ("script.turn_on", "run {}", "started {}"),
    ("script.turn_off", "stop {}", "stopped {}"),
    ("turn_on", "turn on {}", "turned on {}"),
    ("turn_off", "turn off {}", "turned off {}"),
    ("toggle", "toggle {}", "toggled {}"),
    ("lock", "lock {}", "locking {}"),
    ("unlock", "unlock {}", "unlocking {}"),
    ("open", "open {}", "opening {}"),
    ("open_cover", "open {}", "opening {}"),
    ("close_cover", "close {}", "closing {}"),
    ("open_valve", "open {}", "opening {}"),
    ("close_valve", "close {}", "closing {}"),
    ("stop_cover", "stop {}", "stopped {}"),
    ("alarm_arm_away", "arm {} for away", "arming {} for away"),
    ("alarm_arm_home", "arm {} for home", "arming {} for home"),
    ("alarm_arm_night", "arm {} for the night", "arming {} for the night"),
    ("alarm_disarm", "disarm {}", "disarming {}"),
    ("media_play", "resume {}", "resumed {}"),
    ("media_pause", "pause {}", "paused {}"),
    ("media_play_pause", "play or pause {}", "toggled playing on {}"),
    ("media_stop", "stop {}", "stopped {}"),
    ("media_next_track", "skip ahead on {}", "skipped ahead on {}"),
    ("media_previous_track", "go back on {}", "went back on {}"),
    ("volume_up", "turn up {}", "turned up {}"),
    ("volume_down", "turn down {}", "turned down {}"),
    ("start", "start {}", "started {}"),
    ("pause", "pause {}", "paused {}"),
    ("stop", "stop {}", "stopped {}"),
    ("return_to_base", "send {} home", "sent {} home"),
    ("press", "press {}", "pressed {}"),
];

/// The pack's reply, or else Home Assistant's error `published`, or else the English reply.
pub fn refusal(language: Language, key: &str, published: &str, values: Value) -> String {
    let theirs = Published::of(language).filter(|_| !language.can_say(key));
    theirs
        .and_then(|it| it.error(published, values.clone()))
        .unwrap_or_else(|| language.say(key, values))
}

/// To follow "Shall I". It leaves out none of the data.
pub fn action(service: &str, things: &str, data: &Value) -> String {
    phrases(service, things, data).0
}

pub fn done(service: &str, things: &str, data: &Value) -> String {
    phrases(service, things, data).1 + "."
}

/// "the Bed Light and the TV", or "6 lights in the Kitchen".
pub fn things(entities: &[&Entity]) -> String {
    if entities.len() <= MAX_NAMED {
        return list(&entities.iter().map(|entity| called(entity)).collect::<Vec<_>>());
    }
    let first = entities[0];
    let all_lights = entities.iter().all(|entity| entity.domain() == "light");
    let area =
        first.area.as_ref().filter(|_| entities.iter().all(|other| other.area == first.area));
    let place = area.map(|area| format!(" in the {area}")).unwrap_or_default();
    format!("{} {}{place}", entities.len(), if all_lights { "lights" } else { "things" })
}

fn phrases(service: &str, things: &str, data: &Value) -> (String, String) {
    let verb = service.split_once('.').map_or(service, |(_, verb)| verb);
    let fields = || data.as_object().into_iter().flatten();
    let sets = verb.starts_with("set_")
        || ["volume_set", "select_source"].contains(&verb)
        || ["light.turn_on", "fan.turn_on"].contains(&service);
    let levels: Vec<_> = fields().filter_map(|(key, value)| level(key, value)).collect();
    let known = VERBS.iter().find(|(name, ..)| [service, verb].contains(name));
    let same = |phrase: String| (phrase.clone(), phrase);
    let (mut said, sets) = (None, sets && !levels.is_empty());
    let (asking, reporting) = match (verb, &data["is_volume_muted"], &data["item"], known) {
        ("volume_mute", Value::Bool(mute), ..) => {
            said = Some("is_volume_muted");
            let verb = if *mute { "mute" } else { "unmute" };
            (format!("{verb} {things}"), format!("{verb}d {things}"))
        }
        ("add_item", _, Value::String(item), _) => {
            said = Some("item");
            (format!("add {item} to {things}"), format!("added {item} to {things}"))
        }
        ("turn_on", ..) if !sets && data[STEP].is_number() => {
            said = Some(STEP);
            let step = data[STEP].as_f64().unwrap_or_default();
            let (verb, past) =
                if step < 0.0 { ("dim", "dimmed") } else { ("brighten", "brightened") };
            (format!("{verb} {things} by {} percent", step.abs()), format!("{past} {things}"))
        }
        _ if sets => same(format!("set {things} to {}", list(&levels))),
        (.., Some((_, asking, done))) => (asking.replace("{}", things), done.replace("{}", things)),
        _ => {
            let verb = verb.replace('_', " ");
            (format!("use {verb} on {things}"), format!("used {verb} on {things}"))
        }
    };
    let is_unsaid = |(key, value): &(&String, &Value)| {
        Some(key.as_str()) != said && !(sets && level(key, value).is_some())
    };
    match named_values(fields().filter(is_unsaid)) {
        rest if rest.is_empty() => (asking, reporting),
        rest => (format!("{asking} with {rest}"), reporting),
    }
}

/// What follows "set it to".
fn level(key: &str, value: &Value) -> Option<String> {
    let percent = |full: f64| Some(format!("{} percent", (value.as_f64()? / full * 100.0).round()));
    match key {
        "brightness_pct" | "percentage" | "position" | "humidity" => percent(100.0),
        "brightness" => percent(255.0),
        "volume_level" => Some(percent(1.0)? + " volume"),
        "temperature" => Some(format!("{} degrees", value.as_f64()?)),
        "color_temp_kelvin" => Some(format!("{} kelvin", value.as_f64()?)),
        "color_name" | "effect" | "fan_mode" | "hvac_mode" | "preset_mode" | "source" => {
            Some(of_value(value).replace('_', " "))
        }
        _ => None,
    }
}

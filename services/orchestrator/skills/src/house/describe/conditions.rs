//! What a state means, and whether it is the one that was asked about. The words are keys of the
//! packs' `conditions`, or states that integrations report.

use antiphon_language::grammar::folded;
use antiphon_tools::Entity;

const OPENINGS: &str = "door garage_door opening window";
/// A binary sensor's classes, and what on and off mean for them.
const MEANINGS: &[(&str, &str, &str)] = &[
    (OPENINGS, "open", "closed"),
    ("lock", "unlocked", "locked"),
    ("moisture", "wet", "dry"),
    ("carbon_monoxide gas motion smoke sound tamper vibration", "triggered", "clear"),
    ("occupancy", "occupied", "unoccupied"),
    ("battery", "low", "fine"),
    ("battery_charging", "charging", "not_charging"),
    ("cold", "cold", "normal"),
    ("heat", "hot", "normal"),
    ("connectivity", "connected", "disconnected"),
    ("light", "bright", "dark"),
    ("moving", "moving", "still"),
    ("plug", "plugged_in", "unplugged"),
    ("power", "powered", "unpowered"),
    ("presence", "home", "away"),
    ("problem safety", "problem", "fine"),
    ("running", "running", "not_running"),
    ("update", "outdated", "up_to_date"),
];
/// A door that is still closing is open.
const OPEN: &str = "open opening closing ajar tilted";
const UNLOCKED: &str = "unlocked unlocking open opening";
const BUSY: &str = "running on active busy in_progress in_use wash washing rinse rinsing spin \
    spinning drying cleaning returning mowing playing buffering heating cooling printing";
const RESTING: &str = "off standby not_running stopped done docked paused idle ready inactive";
const MAX_LOW_PERCENT: f64 = 20.0;

pub fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

pub fn is_known(entity: &Entity) -> bool {
    !["unavailable", "unknown", ""].contains(&&*entity.state)
}

pub fn is_somebody(entity: &Entity) -> bool {
    ["person", "device_tracker"].contains(&entity.domain())
}

pub fn class(entity: &Entity) -> &str {
    entity.text("device_class").unwrap_or_default()
}

pub fn condition(entity: &Entity) -> &str {
    match (entity.domain(), &*entity.state) {
        (_, "") => "unknown",
        (_, "not_home") => "away",
        ("binary_sensor", now @ ("on" | "off")) => {
            meaning(entity).map_or(now, |(on, off)| if now == "on" { on } else { off })
        }
        ("update", "on") => "outdated",
        ("update", "off") => "up_to_date",
        ("alarm_control_panel", "armed_vacation" | "armed_custom_bypass") => "armed",
        ("sensor", "finished" | "complete" | "completed" | "end" | "ended") => "done",
        ("sensor", "run") => "running",
        ("sensor", "pause") => "paused",
        ("sensor", "stop") => "stopped",
        (_, state) => state,
    }
}

/// A lock cannot tell whether its door is open, nor a contact whether it is locked.
pub fn can_tell(entity: &Entity, wanted: &str) -> bool {
    let is_a_lock = entity.domain() == "lock" || class(entity) == "lock";
    match wanted {
        "locked" | "unlocked" => is_a_lock,
        "open" | "closed" | "opening" | "closing" => {
            let is_a_contact = entity.domain() == "binary_sensor"
                && (class(entity).is_empty() || is_among(class(entity), OPENINGS));
            is_a_contact
                || is_among(entity.domain(), "cover valve")
                || entity.domain() == "sensor" && holds(entity, "closed").is_some()
        }
        _ => true,
    }
}

pub fn is_insecure(entity: &Entity) -> bool {
    let now = condition(entity);
    is_among(now, OPEN) || is_among(now, UNLOCKED) || now == "jammed"
}

/// None if its state settles it neither way.
pub fn holds(entity: &Entity, wanted: &str) -> Option<bool> {
    if !is_known(entity) {
        return (wanted == "unavailable").then(|| entity.state == wanted);
    }
    let wanted = if wanted == "not_home" { "away" } else { wanted };
    let now = &*condition(entity).to_lowercase();
    if now == wanted || entity.state == wanted {
        return Some(true);
    }
    let between = |yes, no| match (is_among(now, yes), is_among(now, no)) {
        (false, false) => None,
        (is_yes, _) => Some(is_yes),
    };
    let opposite = |other| holds(entity, other).map(|it| !it);
    match (entity.domain(), wanted) {
        (_, "unavailable") => Some(false),
        ("person" | "device_tracker", "home") => Some(false),
        ("person" | "device_tracker", "away") => Some(now != "home"),
        ("person" | "device_tracker", zone) if folded(zone) == folded(now) => Some(true),
        // Her zone may be the same place by another name.
        ("person" | "device_tracker", _) => (now == "home").then_some(false),
        ("binary_sensor", _) => binary(entity, wanted),
        ("lock", "locked") => Some(false),
        ("lock", "unlocked") => between(UNLOCKED, "locked"),
        ("lock", _) => None,
        (_, "open") => between(OPEN, "closed"),
        (_, "closed") => opposite("open"),
        ("cover" | "valve", "opening" | "closing") => Some(false),
        ("alarm_control_panel", "armed" | "on") if now.starts_with("armed") => Some(true),
        ("alarm_control_panel", "armed" | "on") => (now == "disarmed").then_some(false),
        ("alarm_control_panel", "disarmed") => opposite("armed"),
        ("climate" | "water_heater", "on") => Some(now != "off"),
        // Many a speaker is never off, and a TV in its menu is idle too.
        ("media_player", "on") => between("playing paused buffering", "off standby"),
        ("media_player", "playing" | "paused") => Some(false),
        ("climate", "running") => match entity.text("hvac_action") {
            Some(action) => Some(!is_among(action, "idle off")),
            None => (now == "off").then_some(false),
        },
        (_, "on" | "running") => between(BUSY, RESTING),
        (_, "off") => opposite("on"),
        // An appliance that is idle may have finished, or not have started.
        (_, "done") => (is_among(now, BUSY) || now == "paused").then_some(false),
        ("vacuum" | "lawn_mower", "docked" | "cleaning" | "mowing" | "paused") => Some(false),
        (_, "low") => {
            let own = entity.state.parse().ok().filter(|_| class(entity) == "battery");
            own.or(entity.number("battery_level")).map(|level| level <= MAX_LOW_PERCENT)
        }
        _ => None,
    }
}

/// For a state other than the present one.
fn binary(sensor: &Entity, wanted: &str) -> Option<bool> {
    let is_on = sensor.state == "on";
    let senses_people = is_among(class(sensor), "motion occupancy presence");
    match (meaning(sensor), wanted) {
        (_, "on" | "off") => Some(false),
        (Some((on, off)), _) if wanted == on || wanted == off => Some(false),
        (_, "occupied" | "triggered") if senses_people => Some(is_on),
        (_, "unoccupied" | "clear") if senses_people => Some(!is_on),
        (Some(("running", _)), "done") => is_on.then_some(false),
        (None, "open" | "running") => Some(is_on),
        (None, "closed") => Some(!is_on),
        _ => None,
    }
}

fn meaning(sensor: &Entity) -> Option<(&'static str, &'static str)> {
    let meaning = MEANINGS.iter().find(|(classes, ..)| is_among(class(sensor), classes));
    meaning.map(|&(_, on, off)| (on, off))
}

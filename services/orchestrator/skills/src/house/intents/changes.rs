//! What each intent that changes the house means. Only the names of intents and slots are used,
//! so that it holds in every language.

use antiphon_intents::{Heard, Intent, Meaning, RuleSet};
use antiphon_language::grammar::folded;
use serde_json::Value;

use super::caution::{carry_out, direction, kinds_said};
use crate::house::{
    request::{Count, Deed, Kind, Place, Setting, Step, Target},
    targets::CONTROL,
};

pub const RULES: RuleSet = RuleSet {
    intents: INTENTS,
    acts: &[CONTROL],
    reversible: &["media_player.media_pause", "media_player.media_play"],
    hasty: HASTY,
    ..RuleSet::EMPTY
};

/// Not a scene, a script or a button, which have no opposite. Nor an unlocking or a valve, which
/// may have let something through by the time that they are undone.
const HASTY: &[&str] = &[
    "light.turn_on",
    "light.turn_off",
    "light.toggle",
    "switch.turn_on",
    "switch.turn_off",
    "switch.toggle",
    "input_boolean.turn_on",
    "input_boolean.turn_off",
    "fan.turn_on",
    "fan.turn_off",
    "fan.set_percentage",
    "humidifier.turn_on",
    "humidifier.turn_off",
    "humidifier.set_humidity",
    "climate.turn_on",
    "climate.turn_off",
    "climate.set_temperature",
    "cover.open_cover",
    "cover.close_cover",
    "cover.stop_cover",
    "cover.set_cover_position",
    "lock.lock",
    "media_player.turn_on",
    "media_player.turn_off",
    "media_player.volume_up",
    "media_player.volume_down",
    "media_player.volume_set",
    "media_player.volume_mute",
    "media_player.media_next_track",
    "media_player.media_previous_track",
    "vacuum.pause",
];

const INTENTS: &[(&str, Meaning)] = &[
    ("HassTurnOn", |heard| switch(heard, true)),
    ("HassTurnOff", |heard| switch(heard, false)),
    ("HassLightSet", light),
    ("HassSetPosition", |heard| level(heard, Setting::Position, "position")),
    ("HassFanSetSpeed", |heard| level(heard, Setting::Speed, "percentage")),
    ("HassClimateSetTemperature", |heard| level(heard, Setting::Temperature, "temperature")),
    ("HassClimateSetFanMode", |heard| order(heard, Deed::FanMode(heard.text("fan_mode")?.into()))),
    ("HassSetVolume", |heard| level(heard, Setting::Volume, "volume_level")),
    ("HassSetVolumeRelative", volume_step),
    ("HassMediaPause", pause),
    ("HassMediaUnpause", |heard| order(heard, Deed::Resume)),
    ("HassMediaNext", |heard| order(heard, Deed::Next)),
    ("HassMediaPrevious", |heard| order(heard, Deed::Previous)),
    ("HassMediaPlayerMute", |heard| order(heard, Deed::Mute)),
    ("HassMediaPlayerUnmute", |heard| order(heard, Deed::Unmute)),
    ("HassVacuumStart", |heard| robots(heard, Deed::Start, "vacuum")),
    ("HassVacuumReturnToBase", |heard| robots(heard, Deed::Dock, "vacuum")),
    ("HassVacuumCleanArea", clean),
    ("HassLawnMowerStartMowing", |heard| robots(heard, Deed::Start, "lawn_mower")),
    ("HassLawnMowerDock", |heard| robots(heard, Deed::Dock, "lawn_mower")),
    ("HouseChange", |heard| order(heard, own_deed(heard)?)),
];

fn order(heard: &Heard, deed: Deed) -> Option<Intent> {
    carry_out(heard, deed, target(heard))
}

pub fn target(heard: &Heard) -> Target {
    let (mut target, said) = (Target::of(heard), heard.utterance);
    // For Home Assistant, "the lamps" are all the lights.
    if let [light] = &target.kinds[..]
        && *light == Kind::new("light", None)
        && let [word] = &kinds_said(heard)[..]
        && word.kinds.iter().all(|kind| kind.domain == light.domain)
    {
        target.kinds.clone_from(&word.kinds);
    }
    if !heard.is_here() || target.place != Place::Unsaid {
        return target;
    }
    let has_a_room = !heard.scene.room.trim().is_empty();
    // Without the pack's words, any such sentence may have said "in here".
    let may_say_so = said.language.words("house.here").is_empty() && !target.kinds.is_empty();
    if said.says("house.here") || has_a_room && may_say_so {
        target.place = Place::Here;
    } else if !has_a_room && said.says("house.all") {
        target.count = Count::All;
    }
    target
}

/// For Home Assistant, to open, to lock and to press are all to turn on.
fn switch(heard: &Heard, on: bool) -> Option<Intent> {
    let deed_for = |kind: &Kind| match (&*kind.domain, on) {
        ("cover" | "valve", true) => Deed::Open,
        ("cover" | "valve", false) => Deed::Close,
        ("lock", true) => Deed::Lock,
        ("lock", false) => Deed::Unlock,
        ("button" | "input_button", true) => Deed::Press,
        (_, true) => Deed::TurnOn,
        (_, false) => Deed::TurnOff,
    };
    let mut target = target(heard);
    let is_so_called = |kind: &&Kind| {
        let mut alike = heard.scene.house.iter().filter(|entity| entity.domain() == kind.domain);
        let name = heard.text("name");
        name.is_some_and(|name| {
            alike.any(|it| it.name == name || it.aliases.iter().any(|alias| alias == name))
        })
    };
    let kind = target.kinds.iter().find(is_so_called).or(target.kinds.first());
    let deed = deed_for(kind.unwrap_or(&Kind::new("", None)));
    target.kinds.retain(|kind| deed_for(kind) == deed);
    carry_out(heard, deed, target)
}

fn light(heard: &Heard) -> Option<Intent> {
    match (heard.text("color"), heard.number("temperature")) {
        (Some(color), _) => order(heard, Deed::Color(color.into())),
        (_, Some(kelvin)) => order(heard, Deed::Kelvin(kelvin as u32)),
        _ => level(heard, Setting::Brightness, "brightness"),
    }
}

/// Some templates also fit "turn up the lamp 10 percent", which is a step.
fn level(heard: &Heard, setting: Setting, slot: &str) -> Option<Intent> {
    let number = heard.number(slot)?;
    let step = direction(heard, slot).map(|sign| Deed::Step(setting, Step::By(sign * number)));
    order(heard, step.unwrap_or(Deed::Set(setting, number)))
}

fn volume_step(heard: &Heard) -> Option<Intent> {
    let step = match heard.text("volume_step") {
        Some("up") => Step::Usual(1.0),
        Some("down") => Step::Usual(-1.0),
        _ => Step::By(heard.number("volume_step")?),
    };
    order(heard, Deed::Step(Setting::Volume, step))
}

/// A bare "stop" is mostly said to Antiphon itself, so it reaches no player in another room.
fn pause(heard: &Heard) -> Option<Intent> {
    let said = heard.utterance;
    let stops = said.language.words("house.stops");
    if !said.requests().any(|text| stops.iter().any(|stop| folded(stop) == folded(text))) {
        return order(heard, Deed::Pause);
    }
    let here = Target { place: Place::Here, ..Target::default() };
    let intent = carry_out(heard, Deed::Pause, here)?;
    (!heard.scene.room.trim().is_empty() && !intent.is_refusal()).then_some(intent)
}

/// They roam, so the speaker's room says nothing of which is meant.
fn robots(heard: &Heard, deed: Deed, domain: &str) -> Option<Intent> {
    let mut target = Target { kinds: vec![Kind::new(domain, None)], ..target(heard) };
    if target.name.is_none() {
        target.count = Count::All;
    }
    carry_out(heard, deed, target)
}

fn clean(heard: &Heard) -> Option<Intent> {
    let mut target = target(heard);
    if heard.is_here() {
        target.place = Place::Here;
    }
    carry_out(heard, Deed::Clean, target)
}

/// The slots of our own templates, which `packs/en/house.yaml` lists.
fn own_deed(heard: &Heard) -> Option<Deed> {
    if let Some(mode) = heard.text("mode") {
        return Some(Deed::ClimateMode(mode.into()));
    }
    if let Some((one, other)) = heard.number("low").zip(heard.number("high")) {
        return Some(Deed::Between(one.min(other), one.max(other)));
    }
    let setting = match heard.text("deed")? {
        "toggle" => return Some(Deed::Toggle),
        "stop" => return Some(Deed::Stop),
        "dock" => return Some(Deed::Dock),
        "level" => Setting::Any,
        "brightness" => Setting::Brightness,
        "temperature" => Setting::Temperature,
        "heat_to" => Setting::HeatTo,
        "cool_to" => Setting::CoolTo,
        _ => return None,
    };
    Some(match (heard.value("way").and_then(Value::as_f64), heard.number("amount")) {
        (Some(sign), Some(by)) => Deed::Step(setting, Step::By(sign * by)),
        (Some(sign), None) => Deed::Step(setting, Step::Usual(sign)),
        (None, level) => Deed::Set(setting, level?),
    })
}

//! Which services may be called, and how risky a call is.

use std::collections::HashSet;

use antiphon_config::HomeAssistant;
use antiphon_language::wording::brief;
use antiphon_tools::{Entity, Risk, Trouble};
use serde_json::Value;

use super::{
    doors::{self, Named},
    entity::{halves, is_slug, reach},
    error::HouseError,
    mirror::Things,
};
use crate::support::foreign;

const SWITCHING: &str = "turn_on turn_off toggle";
const USUAL: &[(&str, &[&str])] = &[
    ("alarm_control_panel", &["alarm_arm_away alarm_arm_home alarm_arm_night alarm_disarm"]),
    ("button", &["press"]),
    ("climate", &[SWITCHING, "set_temperature set_hvac_mode set_preset_mode set_fan_mode"]),
    ("cover", &["open_cover close_cover stop_cover toggle set_cover_position"]),
    ("fan", &[SWITCHING, "set_percentage"]),
    ("homeassistant", &[SWITCHING]),
    ("humidifier", &[SWITCHING, "set_humidity"]),
    ("input_boolean", &[SWITCHING]),
    ("input_button", &["press"]),
    ("lawn_mower", &["start_mowing pause dock"]),
    ("light", &[SWITCHING]),
    ("lock", &["lock unlock open"]),
    (
        "media_player",
        &[
            SWITCHING,
            "media_play media_pause media_play_pause media_stop",
            "media_next_track media_previous_track select_source play_media",
            "volume_set volume_up volume_down volume_mute",
        ],
    ),
    ("scene", &["turn_on"]),
    ("script", &["turn_on turn_off"]),
    ("switch", &[SWITCHING]),
    ("todo", &["add_item update_item remove_item"]),
    ("vacuum", &["start pause stop return_to_base clean_area"]),
    ("valve", &["open_valve close_valve stop_valve set_valve_position"]),
];

/// Allowed like the usual ones, but only through a skill's own tool.
const OF_SKILLS: &[&str] =
    &["calendar.create_event", "calendar.delete_event", "calendar.update_event"];
/// They change nothing, so a skill may use them whatever is allowed.
const READING: &[&str] = &[
    "calendar.get_events",
    "media_player.browse_media",
    "media_player.search_media",
    "todo.get_items",
    "weather.get_forecasts",
];

/// Home Assistant would act on what these name, unseen by the judging of `entity_ids`.
const TARGET_KEYS: [&str; 8] = [
    "area_id",
    "device_id",
    "entities",
    "entity_id",
    "entity_ids",
    "floor_id",
    "label_id",
    "target",
];
/// Whatever else their names say, these do not let anybody in.
const PLAIN_DOMAINS: [&str; 7] =
    ["climate", "fan", "humidifier", "light", "media_player", "todo", "vacuum"];
/// The device classes of covers that let nobody in.
const SHADES: [&str; 6] = ["awning", "blind", "curtain", "damper", "shade", "shutter"];

pub struct Policy {
    /// Each is `domain.service` or `domain.*`.
    allowed: Vec<String>,
    /// The owner has given no list.
    is_usual: bool,
    guarded: Vec<String>,
}

pub fn usual() -> impl Iterator<Item = String> {
    USUAL.iter().flat_map(|(domain, verbs)| {
        verbs.iter().flat_map(|verbs| verbs.split(' ')).map(move |verb| format!("{domain}.{verb}"))
    })
}

impl Policy {
    pub fn new(settings: &HomeAssistant) -> Self {
        doors::prepare();
        let tidy = |names: &[String]| names.iter().map(|name| name.trim().to_lowercase()).collect();
        let allowed = settings.services.as_deref().map_or_else(|| usual().collect(), tidy);
        Self { allowed, is_usual: settings.services.is_none(), guarded: tidy(&settings.guarded) }
    }

    /// A misspelt guard guards nothing, so it switches the house off.
    pub fn check(&self, house: &Things) -> Result<(), Trouble> {
        let wrong = |fix| Err(Trouble::at("tools.home_assistant", "tools.set_up_wrongly", fix));
        let is_service = |name: &str| {
            name.split_once('.')
                .is_some_and(|(domain, verb)| is_slug(domain) && (verb == "*" || is_slug(verb)))
        };
        if let Some(name) = self.allowed.iter().find(|name| !is_service(name)) {
            let forms = "write \"light.turn_on\" or \"light.*\"";
            return wrong(format!("`tools.home_assistant.services` has \"{name}\"; {forms}."));
        }
        match self.guarded.iter().find(|id| !house.contains_key(*id)) {
            Some(id) => {
                wrong(format!("`tools.home_assistant.guarded` has {id}; the house does not."))
            }
            None => Ok(()),
        }
    }

    /// Those that something in this house could take.
    pub fn services<'a>(&self, house: impl Iterator<Item = &'a Entity>) -> Vec<&str> {
        let domains: HashSet<_> = house.map(Entity::domain).chain(["homeassistant"]).collect();
        let is_useful = |name: &&str| domains.contains(name.split('.').next().unwrap_or_default());
        self.allowed.iter().map(String::as_str).filter(is_useful).collect()
    }

    pub fn permit(
        &self,
        house: &Things,
        service: &str,
        targets: &[&Entity],
        data: &Value,
    ) -> Result<(), HouseError> {
        let (domain, _) = service.split_once('.').unwrap_or_default();
        if !self.lists(service) {
            return Err(HouseError::ServiceNotAllowed { service: brief(service, 100) });
        }
        if let Some(other) =
            targets.iter().find(|target| ![target.domain(), "homeassistant"].contains(&domain))
        {
            return Err(HouseError::WrongDomain {
                service: service.into(),
                id: other.id.clone(),
                domain: other.domain().into(),
            });
        }
        match names_a_target(house, data) {
            true => Err(HouseError::TargetInData),
            false => Ok(()),
        }
    }

    fn lists(&self, service: &str) -> bool {
        let (domain, verb) = service.split_once('.').unwrap_or_default();
        let covers = |name: &String| name == service || name.strip_suffix(".*") == Some(domain);
        is_slug(verb) && self.allowed.iter().any(covers)
    }

    pub fn lets_a_skill(&self, service: &str) -> bool {
        self.lists(service)
            || READING.contains(&service)
            || self.is_usual && OF_SKILLS.contains(&service)
    }

    /// A skill writes the keys of `data` itself, and its values are the user's words.
    pub fn permit_a_skill(&self, service: &str, data: &Value) -> Result<(), HouseError> {
        if !self.lets_a_skill(service) {
            return Err(HouseError::ServiceNotAllowed { service: brief(service, 100) });
        }
        match TARGET_KEYS.iter().any(|key| data.get(key).is_some()) {
            true => Err(HouseError::TargetInData),
            false => Ok(()),
        }
    }

    pub fn guards(&self, id: &str) -> bool {
        self.guarded.iter().any(|guarded| guarded == id)
    }

    /// The worst of what the call can reach, through groups and scenes.
    pub fn risk(&self, house: &Things, service: &str, targets: &[&Entity]) -> Risk {
        let verb = service.split_once('.').map_or("", |(_, verb)| verb);
        let mut risk = match usual().any(|name| name == service) {
            true => Risk::Safe,
            false if foreign::is_grave(verb, false) => Risk::High,
            false if Named::of(verb).lets_somebody_in() => Risk::High,
            false => Risk::Confirm,
        };
        for id in reach(house, targets) {
            risk = risk.max(match house.get(id) {
                Some(thing) => self.risk_to(&thing.entity, verb),
                None => self.risk_to(&Entity { id: id.into(), ..Entity::default() }, verb),
            });
        }
        risk
    }

    /// Only a verb that is known to secure an entrance is anything but high risk for it.
    fn risk_to(&self, entity: &Entity, verb: &str) -> Risk {
        if self.guards(&entity.id) {
            return Risk::High;
        }
        let names = [&*entity.name, entity.id.split_once('.').map_or("", |(_, object)| object)];
        let opens = |name: &&str| Named::of(name).lets_somebody_in();
        match (entity.domain(), verb) {
            ("lock", "lock") | ("cover", "stop_cover") | ("lawn_mower", "pause" | "dock") => {
                Risk::Safe
            }
            ("alarm_control_panel", _) if verb.starts_with("alarm_arm_") => Risk::Confirm,
            ("lock" | "alarm_control_panel", _) => Risk::High,
            ("cover", _) => {
                // Many a garage door has no class, so a cover must show that it is harmless.
                let (is_shade, is_window) = match entity.text("device_class") {
                    Some(class) => (SHADES.contains(&class), class == "window"),
                    None if names.iter().any(opens) => (false, false),
                    None => {
                        let named = Named::of(&entity.name);
                        (named.is_a_shade(), named.is_a_window())
                    }
                };
                match verb {
                    _ if is_shade => Risk::Safe,
                    _ if is_window => Risk::Confirm,
                    "close_cover" => Risk::Confirm,
                    _ => Risk::High,
                }
            }
            (domain, _) if PLAIN_DOMAINS.contains(&domain) => Risk::Safe,
            _ if names.iter().any(opens) => Risk::High,
            ("group" | "input_boolean" | "scene" | "switch", _) => Risk::Safe,
            // What a script, an automation or a button does cannot be seen from here.
            _ if foreign::is_grave(&entity.name, true) => Risk::High,
            _ => Risk::Confirm,
        }
    }
}

/// An id is known by its form and its domain, so a refusal does not tell that the entity exists.
fn names_a_target(house: &Things, data: &Value) -> bool {
    let is_entity = |text: &str| {
        halves(&text.trim().to_lowercase()).is_some_and(|(domain, _)| {
            let mut from_there = house.range(format!("{domain}.")..);
            from_there.next().is_some_and(|(_, thing)| thing.entity.domain() == domain)
        })
    };
    match data {
        Value::String(text) => text.split(',').any(is_entity),
        Value::Array(items) => items.iter().any(|item| names_a_target(house, item)),
        Value::Object(fields) => fields.iter().any(|(key, value)| {
            TARGET_KEYS.contains(&&**key) || is_entity(key) || names_a_target(house, value)
        }),
        _ => false,
    }
}

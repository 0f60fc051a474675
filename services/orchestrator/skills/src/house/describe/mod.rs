//! A thing's state in words. Most of these are clauses, with no capital and no full stop.

pub mod conditions;
mod groups;
mod values;
mod vocabulary;

use std::sync::Arc;

use antiphon_language::{Language, wording, words::folded};
use antiphon_tools::Entity;
use jiff::{Timestamp, tz::TimeZone};
use serde_json::{Value, json};

use self::{
    conditions::{condition, is_known, is_somebody},
    vocabulary::{Form, Vocabulary},
};
pub use self::{
    groups::MAX_NAMED,
    values::{shown, to_places},
};

/// Words things for one listener, at one moment.
pub struct Teller {
    language: Language,
    words: Arc<Vocabulary>,
    zone: TimeZone,
    now: Timestamp,
}

impl Teller {
    /// It is all in English for a language that lacks these replies.
    pub fn new(language: Language, zone: TimeZone, now: Timestamp) -> Self {
        let language = if language.can_say("states.is") { language } else { Language::ENGLISH };
        Self { language, words: Vocabulary::of(language), zone, now }
    }

    /// The reply `states.NAME`.
    pub fn say(&self, name: &str, values: Value) -> String {
        self.language.say(&format!("states.{name}"), values)
    }

    /// What follows the name, with its verb.
    pub fn predicate(&self, entity: &Entity) -> String {
        let form = self.words.form(&entity.name);
        let say = |name, mut values: Value| {
            values["plural"] = form.is_plural.into();
            self.say(name, values)
        };
        let now = self.words.condition(condition(entity), form);
        let at = |key| {
            let level = self.attribute(entity, key)?;
            Some(say("level", json!({"now": now, "level": level})))
        };
        let detailed = match (entity.domain(), &*entity.state) {
            _ if !is_known(entity) => None,
            ("light", "on") => at("brightness"),
            ("fan", "on") => at("percentage"),
            ("cover" | "valve", _) => {
                let is_partly = |position| (1.0..100.0).contains(&position);
                at("current_position")
                    .filter(|_| entity.number("current_position").is_some_and(is_partly))
            }
            ("climate" | "water_heater", _) => Some(say("climate", self.climate(entity, &now))),
            ("media_player", "playing") => {
                let first = |keys: &[&str]| {
                    let mut texts = keys.iter().filter_map(|key| entity.text(key));
                    texts.find(|text| !text.trim().is_empty()).map(values::text)
                };
                let artist = first(&["media_artist"]);
                first(&["media_title", "media_channel", "app_name"])
                    .map(|title| say("playing", json!({"title": title, "artist": artist})))
            }
            ("todo", count) => {
                count.parse::<usize>().ok().map(|count| say("items", json!({"count": count})))
            }
            ("timer", "active") => {
                let end = entity.text("finishes_at").and_then(|it| it.parse::<Timestamp>().ok());
                let left = end.map(|end| end.duration_since(self.now).as_secs_f64().max(0.0));
                left.map(|left| say("left", json!({"value": self.length(left)})))
            }
            _ => None,
        };
        let plain = || self.is(condition(entity), is_somebody(entity), form);
        detailed.or_else(plain).unwrap_or_else(|| {
            if let Some(number) = shown(entity) {
                let is_a_level = entity.text("device_class") == Some("battery");
                let value =
                    self.exactly(number, entity.text("unit_of_measurement").unwrap_or_default());
                return say("amount", json!({"value": value, "is_a_level": is_a_level}));
            }
            match self.moment(&entity.state).or_else(|| self.time_of_day(entity)) {
                Some(moment) => say("time", json!({"value": moment})),
                None => {
                    say("text", json!({"value": values::text(&entity.state.replace('_', " "))}))
                }
            }
        })
    }

    /// None for a condition that has no words, unless it can be where somebody is.
    fn is(&self, condition: &str, is_somebody: bool, form: Form) -> Option<String> {
        match self.words.condition(condition, form) {
            Some(now) => Some(self.say("is", json!({"now": now, "plural": form.is_plural}))),
            None => is_somebody.then(|| self.say("zone", json!({"zone": values::text(condition)}))),
        }
    }

    fn state_as(&self, name: &str, entity: &Entity) -> String {
        if entity.domain() != "weather" || !is_known(entity) {
            return format!("{name} {}", self.predicate(entity));
        }
        let sky = self.language.say("weather.sky", json!({"sky": entity.state}));
        let degrees = self.attribute(entity, "temperature");
        self.say("weather", json!({"name": name, "sky": sky, "degrees": degrees}))
    }

    /// About one attribute. If the thing lacks it, its state is told.
    fn about_as(&self, name: &str, entity: &Entity, wanted: &str) -> Vec<String> {
        let (key, state) = (folded(wanted).join("_"), self.state_as(name, entity));
        let plain = key.strip_prefix("current_").unwrap_or(&key);
        // A temperature sensor's temperature is its state.
        let is_state = ["", "state", "media_title"].contains(&plain)
            || entity.text("device_class") == Some(plain);
        if is_state || !is_known(entity) {
            return vec![state];
        }
        let is_set = ["climate", "humidifier", "water_heater"].contains(&entity.domain());
        let keys = [key.clone(), format!("current_{plain}"), plain.into()];
        // On a thermostat the other one is a different thing.
        let keys = if is_set { &keys[..1] } else { &keys };
        let label = |key: &str| {
            let key = match key {
                "temperature" | "humidity" if is_set => &format!("target_{key}"),
                key => key.strip_prefix("current_").unwrap_or(key),
            };
            self.words.labels.get(key).cloned().unwrap_or_else(|| key.replace('_', " "))
        };
        match keys.iter().find_map(|key| Some((key, self.attribute(entity, key)?))) {
            Some((key, value)) => {
                let is_a_number = entity.number(key).is_some();
                let values = json!({"name": name, "label": label(key), "value": value, "is_a_number": is_a_number});
                vec![self.say("measure", values)]
            }
            None if entity.state == "off" || key == "temperature" && is_set => vec![state],
            None => vec![state, self.say("unreported", json!({"label": label(&key)}))],
        }
    }

    fn climate(&self, entity: &Entity, now: &Option<String>) -> Value {
        let mode = self.words.modes.get(&entity.state).cloned();
        let mode = mode.unwrap_or_else(|| values::text(&entity.state.replace('_', " ")));
        let (low, high) =
            (entity.number("target_temp_low"), self.attribute(entity, "target_temp_high"));
        let target = self.attribute(entity, "temperature");
        // A thermostat may keep both, and uses the range only when it can do both.
        let is_ranged = high.is_some() && (target.is_none() || entity.state == "heat_cool");
        let low = low.filter(|_| is_ranged).map(|low| self.digits(low));
        json!({
            "mode": Some(mode).filter(|_| entity.state != "off"),
            "now": now,
            "target": target.filter(|_| low.is_none()),
            "low": low,
            "high": high,
            "reads": self.attribute(entity, "current_temperature"),
        })
    }
}

pub fn sentences(clauses: &[String]) -> String {
    let each = clauses.iter().map(|clause| wording::sentence(&wording::capitalised(clause)));
    Vec::from_iter(each).join(" ")
}

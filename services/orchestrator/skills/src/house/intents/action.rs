//! What is to be done or read in the house, before it is known of which things.

use std::sync::Arc;

use antiphon_intents::{
    Choice, FollowUp, Intent, Scene,
    old_names::{Name, is_kind, singular},
};
use antiphon_language::{Word, any_is};
use antiphon_tools::{Entity, ToolCall};
use serde_json::{Value, json};

use super::finder::{EVERY, Finder, Found};
use crate::house::{
    control::MAX_TARGETS,
    targets::{ALL, IN_BULK, MAX_LISTED, whole_place},
};

/// More than this many are not read out as a choice.
const MAX_CHOICES: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// The service for each domain, such as `light.turn_on`, with its data.
    Change(Vec<(String, Value)>),
    /// The state of a thing in one of these domains.
    State(&'static str),
    /// Such as "temperature".
    Measure(&'static str),
}

impl Action {
    /// `services` is separated by spaces.
    pub fn services(services: &str, data: Value) -> Self {
        Self::Change(services.split(' ').map(|service| (service.into(), data.clone())).collect())
    }

    /// None if the words name nothing that the action applies to.
    pub fn resolve(&self, words: &[Word], scene: &Scene) -> Option<Intent> {
        let finder = self.finder(words, scene, |_| true);
        let is_plain = !matches!(self, Self::Change(services) if services.len() > 1);
        let names_things = matches!(self, Self::State(_));
        let found = finder.find(words, is_plain && !names_things)?;
        Some(match finder.nearby(found, words, scene.room) {
            Found::Around(_) if names_things => return None,
            Found::Around(those) => {
                let those = self.likeliest(those, scene.house);
                let is_light = scene.house[those[0]].domain() == "light";
                let is_meant = those.len() == 1 || (is_light && !words.is_empty());
                match self.call(&those, scene.house).filter(|_| is_meant) {
                    Some(call) if is_plain => Intent::Call(call),
                    Some(call) => Intent::Doubt(call),
                    None => self.which(&those, scene.house),
                }
            }
            found => self.intent(found, scene.house),
        })
    }

    /// The area that the words name beside a kind of thing ("" for none), and that kind's domain.
    pub fn listing<'a>(words: &[Word], scene: &Scene<'a>) -> Option<(&'a str, &'a str)> {
        let finder = Finder { house: scene.house, names: &scene.names.old, pool: Vec::new() };
        let said = Name::of(words);
        let mut readings = finder.places_in(&said);
        readings.push(("", said));
        readings.into_iter().find_map(|(place, rest)| {
            let [kind] = &rest.words[..] else { return None };
            scene.house.iter().zip(&scene.names.old.things).find_map(|(entity, name)| {
                let area = if place.is_empty() { "" } else { entity.area.as_deref()? };
                (area == place && name.is_a(entity, kind)).then(|| (area, entity.domain()))
            })
        })
    }

    fn finder<'a>(
        &self,
        words: &[Word],
        scene: &Scene<'a>,
        also: impl Fn(&Entity) -> bool,
    ) -> Finder<'a> {
        let said = Name::of(words);
        let is_a_group = any_is(words, EVERY) || matches!(&said.words[..], [kind] if is_kind(kind));
        let fits = |index: &usize| {
            let (entity, name) = (&scene.house[*index], &scene.names.old.things[*index]);
            let is_named = || !is_a_group && said.gap(name) == Some(0.0);
            self.fits(entity, name) && also(entity) && (!entity.by_name_only || is_named())
        };
        let pool = (0..scene.house.len()).filter(fits).collect();
        Finder { house: scene.house, names: &scene.names.old, pool }
    }

    fn fits(&self, entity: &Entity, name: &Name) -> bool {
        match self {
            Self::Change(_) => self.service(entity).is_some(),
            Self::State(domains) => domains.split(' ').any(|domain| domain == entity.domain()),
            Self::Measure(measure) if entity.domain() == "sensor" => {
                entity.attributes.get("device_class").is_some_and(|class| class == measure)
                    || name.has(singular(measure))
            }
            Self::Measure(measure) => attribute(measure, entity).is_some(),
        }
    }

    fn service(&self, entity: &Entity) -> Option<&(String, Value)> {
        let Self::Change(services) = self else { return None };
        services.iter().find(|(service, _)| service.split('.').next() == Some(entity.domain()))
    }

    /// When nothing is named: the player that is playing, or the thermostat before a sensor.
    fn likeliest(&self, those: Vec<usize>, house: &[Entity]) -> Vec<usize> {
        let is_likely =
            |index: &usize| match self.service(&house[*index]).map(|(service, _)| &**service) {
                Some("media_player.media_play") => house[*index].state == "paused",
                Some(_) => house[*index].state == "playing",
                None => house[*index].domain() == "climate",
            };
        let likely: Vec<_> = those.iter().copied().filter(is_likely).collect();
        if likely.is_empty() { those } else { likely }
    }

    fn intent(&self, found: Found, house: &[Entity]) -> Intent {
        let (those, call) = match found {
            Found::These(those) | Found::Around(those) => {
                let call = self.call(&those, house).map(Intent::Call);
                (those, call)
            }
            // An answer names the thing that it is about, so a question needs no check.
            Found::Perhaps(one) => {
                let is_change = matches!(self, Self::Change(_));
                let how = if is_change { Intent::Doubt } else { Intent::Call };
                (vec![one], self.call(&[one], house).map(how))
            }
            Found::OneOf(those) => (those, None),
        };
        call.unwrap_or_else(|| self.which(&those, house))
    }

    /// None if no one call covers them all.
    fn call(&self, those: &[usize], house: &[Entity]) -> Option<ToolCall> {
        let first = &house[those[0]];
        let Some((service, data)) = self.service(first) else {
            let read =
                if let Self::Measure(measure) = self { attribute(measure, first) } else { None };
            let arguments = json!({"entity_id": first.id, "attribute": read});
            return (those.len() == 1)
                .then(|| ToolCall::new("home_state", arguments).without_nulls());
        };
        let is_alike = those.iter().all(|index| house[*index].domain() == first.domain());
        if those.len() > 1 && !(is_alike && IN_BULK.contains(&first.domain())) {
            return None;
        }
        // A call is stored, shown and put in later prompts, so thousands of ids will not do.
        let those: Vec<_> = those.iter().map(|index| &house[*index]).collect();
        let place = (those.len() > MAX_LISTED).then(|| whole_place(&those, house)).flatten();
        let ids: Vec<_> = match place {
            Some(_) => vec![ALL],
            // One too many is enough for the tool to refuse, in words for the user.
            None => those.iter().take(MAX_TARGETS + 1).map(|entity| &*entity.id).collect(),
        };
        let area = place.filter(|place| !place.is_empty());
        let arguments = json!({"service": service, "entity_ids": ids, "area": area, "data": data});
        Some(ToolCall::new("home_control", arguments).without_nulls())
    }

    fn which(&self, those: &[usize], house: &[Entity]) -> Intent {
        let those: Vec<_> = those.iter().map(|index| &house[*index]).collect();
        let title = |entity: &&Entity| {
            let twin =
                those.iter().find(|other| other.id != entity.id && other.name == entity.name);
            match (twin, &entity.area) {
                (None, _) => entity.name.clone(),
                (Some(twin), Some(area)) if twin.area != entity.area => {
                    format!("{} in {area}", entity.name)
                }
                _ => format!(
                    "the {} {}",
                    entity.name,
                    entity.domain().rsplit('_').next().unwrap_or("")
                ),
            }
        };
        let question = match those.len() {
            ..=MAX_CHOICES => {
                format!("Which one: {}?", Vec::from_iter(those.iter().map(title)).join(", or "))
            }
            _ => "Which one, or in which room?".into(),
        };
        let among = those.iter().map(|entity| entity.id.clone()).collect();
        let follow_up = Some(FollowUp::Choice(Arc::new(WhichOne { action: self.clone(), among })));
        Intent::Ask { question, follow_up }
    }
}

/// The things that the user has been asked to choose among, by their ids.
#[derive(Debug)]
struct WhichOne {
    action: Action,
    among: Vec<String>,
}

impl Choice for WhichOne {
    /// "The desk one", "the kitchen", "both".
    fn chosen(&self, words: &[Word], scene: &Scene) -> Option<Intent> {
        let finder = self.action.finder(words, scene, |entity| self.among.contains(&entity.id));
        let plain: Vec<_> =
            words.iter().filter(|word| !word.is("1 ones them i mean")).cloned().collect();
        let is_all = plain.iter().any(|word| word.is("all both"));
        let is_said = |words: &&[Word]| is_all || !Name::of(words).words.is_empty();
        let found =
            [words, &plain].into_iter().filter(is_said).find_map(|words| finder.find(words, true));
        Some(self.action.intent(found?, scene.house))
    }
}

/// Where a thing that is no sensor keeps a measure.
fn attribute(measure: &str, entity: &Entity) -> Option<&'static str> {
    match (measure, entity.domain()) {
        ("temperature", "climate" | "water_heater") => Some("current_temperature"),
        ("humidity", "climate" | "humidifier") => Some("current_humidity"),
        ("brightness", "light") => Some("brightness"),
        ("volume", "media_player") => Some("volume_level"),
        _ => None,
    }
}

//! From a question in words to the answer that is spoken, in a house with a fixed clock.

mod english;
mod languages;

use antiphon_intents::{Intent, Names};
use antiphon_language::Language;
use antiphon_tools::Entity;
use jiff::tz::TimeZone;
use serde_json::{Value, json};

use super::{arguments, borrowed::Borrowed, things_asked_about, words};
use crate::{
    house::{describe::Teller, finder::Finder},
    tests::world::{World, in_short},
};

/// Early on March 5 in Los Angeles.
const NOW: &str = "2026-03-05T09:00:00Z";

/// Each line is an id, a name, an area, a floor, a state, a class and perhaps a unit.
fn house(lines: &str) -> World {
    let entity = |line: &str| {
        let fields = Vec::from_iter(line.trim().split(','));
        let given = |at: usize| fields.get(at).filter(|it| !it.is_empty()).map(|it| it.to_string());
        let attributes = [("device_class", 5), ("unit_of_measurement", 6)].into_iter();
        Entity {
            id: fields[0].into(),
            name: fields[1].into(),
            area: given(2),
            floor: given(3),
            state: fields[4].into(),
            attributes: attributes
                .filter_map(|(key, at)| Some((key.into(), given(at)?.into())))
                .collect(),
            ..Entity::default()
        }
    };
    let house = Vec::from_iter(lines.lines().map(entity));
    World { names: Names::of(&house, Language::ENGLISH), house, ..World::new() }
}

impl World {
    fn with_attributes(mut self, id: &str, attributes: Value) -> Self {
        let entity = self.house.iter_mut().find(|entity| entity.id == id).unwrap();
        entity.attributes.extend(attributes.as_object().unwrap().clone());
        self
    }

    fn with_state(mut self, id: &str, state: &str) -> Self {
        self.house.iter_mut().find(|entity| entity.id == id).unwrap().state = state.into();
        self
    }

    fn answer_to(&self, text: &str) -> String {
        self.in_scene(|matcher, scene| match matcher.recognize(text, None, scene) {
            Some(Intent::Call(call))
                if [arguments::STATE, arguments::LIST].contains(&&*call.name) =>
            {
                let (language, zone) =
                    (scene.language, TimeZone::get("America/Los_Angeles").unwrap());
                let (query, target) = arguments::question(&call.name, call.arguments(), language);
                let (query, things) =
                    things_asked_about(&query, &target, &Finder::of(scene)).unwrap();
                let borrowed = call.reply.as_deref().and_then(|reply| {
                    let (zone, translations) = (zone.clone(), &json!({}));
                    Borrowed { reply, language, zone, translations }.words(&query, &things)
                });
                borrowed.unwrap_or_else(|| {
                    words(&query, &things, &Teller::new(language, zone, NOW.parse().unwrap()))
                })
            }
            other => in_short(other),
        })
    }

    /// As [`World::check`], with the answer in place of the call.
    fn answers(&self, table: &str) {
        let mut faults = Vec::new();
        for (texts, wanted) in table.lines().map(|line| line.trim().split_once(" => ").unwrap()) {
            for (text, got) in texts.split(" | ").map(|text| (text, self.answer_to(text))) {
                if !wanted.strip_suffix('…').map_or(got == wanted, |start| got.starts_with(start))
                {
                    faults.push(format!("{text:?} gave `{got}`, not `{wanted}`"));
                }
            }
        }
        assert!(faults.is_empty(), "\n{}", faults.join("\n"));
    }
}

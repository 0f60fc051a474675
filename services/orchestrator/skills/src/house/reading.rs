//! `home_state` and `home_list`.

use std::{collections::BTreeSet, sync::Arc};

use antiphon_language::{
    wording::{capitalised, count, list},
    words::folded,
};
use antiphon_tools::{Caller, Entity, MAX_CONTENT_CHARS, Outcome, Risk, Spec, Tool, ToolError};
use async_trait::async_trait;
use serde_json::{Value, json};

use super::{
    describe,
    entity::{called, from_state},
    home::House,
};
use crate::support::arguments::text;

pub const STATE: &str = "home_state";
pub const LIST: &str = "home_list";
const MAX_SPOKEN: usize = 6;
/// A big house has thousands of these, and they come last in a list that may be cut.
const MINOR_DOMAINS: [&str; 8] =
    ["automation", "binary_sensor", "button", "event", "number", "select", "sensor", "update"];

pub struct State(pub Arc<House>);

#[async_trait]
impl Tool for State {
    fn spec(&self) -> Spec {
        let properties = json!({
            "entity_id": {"type": "string", "description": "Such as light.kitchen."},
            "attribute": {"type": "string", "description": "Such as current_temperature."},
        });
        let description = "The present state of one thing in the home. Get its id from home_list.";
        Spec::new(STATE, description, Spec::object(properties, &["entity_id"]))
    }

    fn vet(&self, arguments: &Value) -> Result<(), ToolError> {
        self.0.entity(text(arguments, "entity_id"))?;
        Ok(())
    }

    fn risk(&self, _: &Value) -> Risk {
        Risk::Safe
    }

    fn action(&self, arguments: &Value) -> String {
        let entity = self.0.entity(text(arguments, "entity_id"));
        format!("check {}", entity.map(called).unwrap_or_default())
    }

    async fn run(&self, arguments: Value, _: &Caller) -> Outcome {
        let (api, id) = (&self.0.api, text(&arguments, "entity_id"));
        let state = api.json(api.get(&format!("api/states/{id}"))).await;
        let entity = match state.and_then(|state| from_state(&state).ok_or_else(|| api.garbled())) {
            Ok(entity) => entity,
            Err(trouble) => return trouble.into(),
        };
        let spoken = match text(&arguments, "attribute") {
            "" => describe::state(&entity),
            wanted => describe::attribute(&entity, wanted).unwrap_or_else(|| {
                let (state, wanted) = (describe::state(&entity), folded(wanted).join(" "));
                format!("{state} It reports no {wanted}.")
            }),
        };
        let content = format!("{spoken} Attributes: {}", Value::Object(entity.attributes));
        Outcome { spoken: Some(spoken), ..Outcome::said(content) }
    }
}

pub struct List(pub Arc<House>);

#[async_trait]
impl Tool for List {
    fn spec(&self) -> Spec {
        let properties = json!({
            "area": {"type": "string", "description": "Only this room or floor."},
            "domain": {"type": "string", "description": "Only this kind, such as light or sensor."},
        });
        let description = "List the things in the home, with their ids, areas and states.";
        Spec::new(LIST, description, Spec::object(properties, &[]))
    }

    fn risk(&self, _: &Value) -> Risk {
        Risk::Safe
    }

    fn action(&self, _: &Value) -> String {
        "list what is in the house".into()
    }

    async fn run(&self, arguments: Value, _: &Caller) -> Outcome {
        let all = &self.0.entities;
        let (area, domain) = (key(text(&arguments, "area")), key(text(&arguments, "domain")));
        let areas: BTreeSet<_> = all.iter().filter_map(|entity| entity.area.clone()).collect();
        let is_there = |entity: &Entity| {
            let mut places = entity.area.iter().chain(&entity.floor);
            area.is_empty() || places.any(|place| key(place) == area)
        };
        if !area.is_empty() && !all.iter().any(is_there) {
            return Outcome::failure(match list(&Vec::from_iter(areas)) {
                areas if areas.is_empty() => "I don't know the areas of the house.".into(),
                areas => format!("I don't know that area. There are {areas}."),
            });
        }
        let is_wanted = |entity: &&Entity| {
            (domain.is_empty() || key(entity.domain()) == domain) && is_there(entity)
        };
        let mut found: Vec<_> = all.iter().filter(is_wanted).collect();
        found.sort_by_key(|entity| MINOR_DOMAINS.contains(&entity.domain()));
        if found.is_empty() {
            return Outcome::said("I found nothing like that in the house.");
        }
        Outcome { spoken: Some(summary(&found)), ..Outcome::said(table(&found)) }
    }
}

/// The same for "the Kitchen" and "kitchen", and for "lights" and "light".
fn key(name: &str) -> String {
    let words = folded(name).into_iter().filter(|word| word != "the").collect::<String>();
    words.trim_end_matches(['e', 's']).into()
}

fn summary(found: &[&Entity]) -> String {
    if found.len() <= MAX_SPOKEN {
        return found.iter().map(|entity| describe::state(entity)).collect::<Vec<_>>().join(" ");
    }
    let names: Vec<_> = found[..MAX_SPOKEN].iter().map(|entity| called(entity)).collect();
    capitalised(&format!("there are {}, among them {}.", count(found.len(), "thing"), list(&names)))
}

fn table(found: &[&Entity]) -> String {
    let mut table = String::new();
    for (listed, entity) in found.iter().enumerate() {
        let area = entity.area.as_ref().map(|area| format!(", {area}")).unwrap_or_default();
        let row = format!("{} ({}{area}): {}\n", entity.id, entity.name, describe::short(entity));
        if table.len() + row.len() > MAX_CONTENT_CHARS - 100 {
            return format!("{table}And {} more; give an area or a domain.", found.len() - listed);
        }
        table += &row;
    }
    table
}

//! `home_state` and `home_list`.

use antiphon_language::{
    Language,
    wording::{capitalised, count, list},
    words::folded,
};
use antiphon_tools::{
    Caller, Entity, MAX_CONTENT_CHARS, Outcome, Risk, Spec, Tool, ToolError, Trouble,
};
use async_trait::async_trait;
use serde_json::{Value, json};

use super::{
    describe,
    entity::called,
    error::{Fault, HouseError},
    home::{House, Sight},
    targets::key,
};
use crate::support::arguments::text;

pub const STATE: &str = "home_state";
pub const LIST: &str = "home_list";
const MAX_SPOKEN: usize = 6;
/// A big house has thousands of these, and they come last in a list that may be cut.
const MINOR_DOMAINS: [&str; 8] =
    ["automation", "binary_sensor", "button", "event", "number", "select", "sensor", "update"];

/// With every change that Home Assistant has made so far.
async fn afresh(house: &House) -> Result<Sight, Trouble> {
    let feed = house.feed.upgrade().ok_or(Fault::Closed)?;
    feed.ping().await?;
    Ok(house.now())
}

pub struct State(pub House);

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
        self.0.now().entity(text(arguments, "entity_id"))?;
        Ok(())
    }

    fn risk(&self, _: &Value) -> Risk {
        Risk::Safe
    }

    fn action(&self, arguments: &Value, _: Language) -> String {
        let name = self.0.now().entity(text(arguments, "entity_id")).map(called);
        format!("check {}", name.unwrap_or_default())
    }

    async fn run(&self, arguments: Value, _: &Caller) -> Outcome {
        let house = match afresh(&self.0).await {
            Ok(house) => house,
            Err(trouble) => return trouble.into(),
        };
        let entity = match house.entity(text(&arguments, "entity_id")) {
            Ok(entity) => house.discreet(entity),
            Err(error) => return error.into(),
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

pub struct List(pub House);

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

    fn action(&self, _: &Value, _: Language) -> String {
        "list what is in the house".into()
    }

    async fn run(&self, arguments: Value, _: &Caller) -> Outcome {
        let (house, domain) = (self.0.now(), key(text(&arguments, "domain")));
        let mut found = match house.group(text(&arguments, "area")) {
            Ok(there) => there,
            Err(error) => return error.into(),
        };
        found.retain(|entity| domain.is_empty() || key(entity.domain()) == domain);
        found.sort_by_key(|entity| MINOR_DOMAINS.contains(&entity.domain()));
        if found.is_empty() {
            return Outcome::said(HouseError::NothingThere.to_string());
        }
        Outcome { spoken: Some(summary(&found)), ..Outcome::said(table(&found)) }
    }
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

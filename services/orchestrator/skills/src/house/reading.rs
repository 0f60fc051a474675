//! `home_state` and `home_list`.

use std::collections::BTreeSet;

use antiphon_language::Language;
use antiphon_tools::{
    Caller, Entity, MAX_CONTENT_CHARS, Outcome, Risk, Spec, Tool, ToolError, Trouble,
};
use async_trait::async_trait;
use jiff::Timestamp;
use serde_json::{Value, json};

use super::{
    answer::{self, arguments, borrowed::Borrowed, fetch},
    describe::{Teller, conditions::holds},
    error::Fault,
    finder::Lack,
    home::{House, Sight},
    request::Query,
    targets::{MAX_LISTED, MAX_TARGETS},
    wording::called,
};
use crate::support::arguments::text;

pub use super::answer::arguments::{LIST, STATE};

/// A big house has thousands of these, and they come last in a list that may be cut.
const MINOR_DOMAINS: [&str; 8] =
    ["automation", "binary_sensor", "button", "event", "number", "select", "sensor", "update"];
const MAX_WORDS_CHARS: usize = 300;
const AREA: &str = "A room or a floor.";
const KIND: &str = "Such as light, door, window, person or sensor.";
const STATES: &str = "Such as on, off, open, closed, locked, playing or home.";

pub struct State(pub House);
pub struct List(pub House);

fn words(description: &str) -> Value {
    json!({"type": "string", "maxLength": MAX_WORDS_CHARS, "description": description})
}

#[async_trait]
impl Tool for State {
    fn spec(&self) -> Spec {
        let properties = json!({
            "name": words("As the user said it."),
            "area": words(AREA),
            "kind": words(KIND),
            "attribute": words("Only this, such as temperature, humidity, battery or brightness."),
            "state": words(&format!("To ask whether it is so. {STATES}")),
            "entity_id": {"type": "string", "description": "In place of a name, if you have it."},
        });
        let description = "The present state of a thing in the home, or a reading in a room.";
        Spec::new(STATE, description, Spec::object(properties, &[]))
    }

    fn vet(&self, arguments: &Value) -> Result<(), ToolError> {
        let said =
            ["name", "area", "kind", "attribute", "entity_id"].map(|key| text(arguments, key));
        if said.iter().all(|words| words.trim().is_empty()) {
            return Err(ToolError::Blank { argument: "name" });
        }
        vet_ids(&self.0, STATE, arguments)
    }

    fn risk(&self, _: &Value) -> Risk {
        Risk::Safe
    }

    fn action(&self, arguments: &Value, language: Language) -> String {
        let house = self.0.now();
        let name = house.entity(text(arguments, "entity_id")).map(|it| called(it, language));
        let name = name.unwrap_or_else(|_| text(arguments, "name").into());
        language.say("states.check", json!({"name": name}))
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        read(&self.0, STATE, &arguments, caller).await.unwrap_or_else(|failure| *failure)
    }
}

#[async_trait]
impl Tool for List {
    fn spec(&self) -> Spec {
        let properties = json!({
            "area": words(AREA),
            "kind": words(KIND),
            "name": words("Only things with these words in their names."),
            "state": words(&format!("To find those that are so. {STATES}")),
            "question": {"type": "string", "enum": arguments::QUESTIONS.map(|(name, _)| name), "description": "About `state`."},
            "measure": words("To read this of each, such as temperature or battery."),
            "domain": words("One of Home Assistant's, in place of a kind."),
            "entity_ids": {"type": "array", "items": {"type": "string"}, "maxItems": MAX_TARGETS, "description": "Only these."},
        });
        let description =
            "List things in the home with their states, or tell which are in a state.";
        Spec::new(LIST, description, Spec::object(properties, &[]))
    }

    fn vet(&self, arguments: &Value) -> Result<(), ToolError> {
        vet_ids(&self.0, LIST, arguments)
    }

    fn risk(&self, _: &Value) -> Risk {
        Risk::Safe
    }

    fn action(&self, _: &Value, language: Language) -> String {
        language.line("states.list")
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        read(&self.0, LIST, &arguments, caller).await.unwrap_or_else(|failure| *failure)
    }
}

fn vet_ids(house: &House, tool: &str, arguments: &Value) -> Result<(), ToolError> {
    let (sight, (_, target)) =
        (house.now(), arguments::question(tool, arguments, Language::ENGLISH));
    Ok(target.ids.iter().try_for_each(|id| sight.entity(id).map(drop))?)
}

/// With every change that Home Assistant has made so far.
async fn afresh(house: &House) -> Result<Sight, Trouble> {
    let feed = house.feed.upgrade().ok_or(Fault::Closed)?;
    feed.ping().await?;
    Ok(house.now())
}

async fn read(
    house: &House,
    tool: &str,
    arguments: &Value,
    caller: &Caller,
) -> Result<Outcome, Box<Outcome>> {
    let sight = afresh(house).await.map_err(|trouble| Box::new(trouble.into()))?;
    let (query, target) = arguments::question(tool, arguments, caller.language);
    let (query, things) = {
        let seen = house.seen(caller.language);
        let found = answer::things_asked_about(&query, &target, &seen.finder(&caller.room));
        let (query, things) =
            found.map_err(|lack| Box::new(not_found(&lack, &sight, caller.language)))?;
        (query, Vec::from_iter(things.into_iter().map(|thing| sight.discreet(thing))))
    };
    let things = Vec::from_iter(&things);
    let now = Timestamp::now();
    let teller = Teller::new(caller.language, caller.zone(), now);
    let spoken = borrowed(house, &query, &things, caller).await;
    let spoken = spoken.unwrap_or_else(|| answer::words(&query, &things, &teller));
    let english = Teller::new(Language::ENGLISH, caller.zone(), now);
    let content = match &things[..] {
        [one] if tool == STATE => {
            format!("{spoken} Attributes of {}: {}", one.id, json!(one.attributes))
        }
        _ if query == Query::State => table(things, &english),
        _ => {
            let is_told =
                |it: &&Entity| query.wanted().is_none_or(|wanted| holds(it, wanted) == Some(true));
            let told = things.iter().copied().filter(is_told).take(MAX_LISTED);
            format!("{spoken}\n{}", table(told.collect(), &english))
        }
    };
    Ok(Outcome { spoken: Some(spoken), ..Outcome::said(content) })
}

async fn borrowed(
    house: &House,
    query: &Query,
    things: &[&Entity],
    caller: &Caller,
) -> Option<String> {
    let (reply, language) = (caller.reply.as_deref()?, caller.language);
    let translations = &fetch::translations(house, things, language).await.unwrap_or_default();
    Borrowed { reply, language, zone: caller.zone(), translations }.words(query, things)
}

/// A model is also told which places there are.
fn not_found(lack: &Lack, sight: &Sight, language: Language) -> Outcome {
    let mut content = lack.said_in(Language::ENGLISH);
    if let Lack::Place(_) = lack {
        let open = sight.entities().filter(|entity| !entity.by_name_only);
        let areas = BTreeSet::from_iter(open.filter_map(|entity| entity.area.as_deref()));
        content += &format!(" The areas are: {}.", Vec::from_iter(areas).join(", "));
    }
    Outcome { spoken: Some(lack.said_in(language)), ..Outcome::failure(content) }
}

fn table(mut things: Vec<&Entity>, english: &Teller) -> String {
    things.sort_by_key(|entity| MINOR_DOMAINS.contains(&entity.domain()));
    let mut table = String::new();
    for (listed, entity) in things.iter().enumerate() {
        let area = entity.area.as_ref().map(|area| format!(", {area}")).unwrap_or_default();
        let now = english.predicate(entity);
        let now = now.strip_prefix("is ").or(now.strip_prefix("are ")).unwrap_or(&now);
        let row = format!("{} ({}{area}): {now}\n", entity.id, entity.name);
        if table.len() + row.len() > MAX_CONTENT_CHARS - 100 {
            return format!("{table}And {} more; give an area or a kind.", things.len() - listed);
        }
        table += &row;
    }
    table
}

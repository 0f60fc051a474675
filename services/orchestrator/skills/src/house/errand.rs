//! The service calls that one call of `home_control` comes to. Some need a look-up first.

use antiphon_intents::Name;
use antiphon_language::{Language, grammar::folded};
use antiphon_tools::Entity;
use serde_json::{Value, json};

use super::{
    error::Fault,
    home::House,
    levels,
    search::search,
    ways::{CLEANING_AREA, QUERY},
};
use crate::support::arguments::text;

pub struct Errand {
    /// The data of each call, with its entities.
    pub calls: Vec<Value>,
    /// The data to word the result by.
    pub told: Value,
}

pub enum Hitch {
    Fault(Fault),
    /// The key of a reply, and the words that were looked for.
    NotFound(&'static str, String),
}

impl From<Fault> for Hitch {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl Errand {
    /// Each of `those` is able to take the service, and there is at least one.
    pub async fn of(
        house: &House,
        service: &str,
        data: &Value,
        those: &[&Entity],
        language: Language,
    ) -> Result<Self, Hitch> {
        let ids = Value::from_iter(those.iter().map(|entity| &*entity.id));
        let (calls, told) = match service {
            "media_player.play_media" if data[QUERY].is_string() => {
                let found = search(house, data, those[0], language).await?;
                let nothing = || Hitch::NotFound("house.nothing_to_play", text(data, QUERY).into());
                let found = found.ok_or_else(nothing)?;
                let (id, kind) = (&found["media_content_id"], &found["media_content_type"]);
                let call =
                    json!({"entity_id": ids, "media_content_id": id, "media_content_type": kind});
                (vec![call], json!({QUERY: found["title"].as_str().unwrap_or(text(data, QUERY))}))
            }
            "vacuum.clean_area" if data[CLEANING_AREA].is_string() => {
                let said = text(data, CLEANING_AREA);
                let area = house.mirror.area_called(said);
                let area = area.ok_or_else(|| Hitch::NotFound("house.no_place", said.into()))?;
                (vec![json!({"entity_id": ids, "cleaning_area_id": [area]})], data.clone())
            }
            "todo.add_item" if data["item"].is_array() => {
                let items = data["item"].as_array().into_iter().flatten();
                let calls = items.map(|item| with(data, json!({"entity_id": ids, "item": item})));
                (calls.collect(), data.clone())
            }
            "todo.update_item" | "todo.remove_item" if data["item"].is_string() => {
                let mut calls = Vec::new();
                for list in those {
                    let item = item_called(house, list, text(data, "item"), language).await?;
                    calls.push(with(data, json!({"entity_id": [list.id], "item": item})));
                }
                (calls, data.clone())
            }
            _ => return Ok(Self::by_level(service, data, those)),
        };
        Ok(Self { calls, told })
    }

    /// One call for each level that the things come to.
    fn by_level(service: &str, data: &Value, those: &[&Entity]) -> Self {
        let mut groups: Vec<(Value, Vec<&str>)> = Vec::new();
        for entity in those {
            let Some(own) = levels::for_thing(entity, service, data) else { continue };
            match groups.iter_mut().find(|(known, _)| *known == own) {
                Some((_, ids)) => ids.push(&entity.id),
                None => groups.push((own, vec![&entity.id])),
            }
        }
        let told = if let [(only, _)] = &groups[..] { only } else { data };
        let calls = groups.iter().map(|(own, ids)| with(own, json!({"entity_id": ids})));
        Self { calls: calls.collect(), told: told.clone() }
    }
}

fn with(data: &Value, more: Value) -> Value {
    let fields = [data, &more].into_iter().filter_map(Value::as_object).flatten();
    fields.map(|(key, value)| (key.clone(), value.clone())).collect()
}

/// Its id: the services take a name only as it is written. One that is still to do comes first.
async fn item_called(
    house: &House,
    list: &Entity,
    said: &str,
    language: Language,
) -> Result<Value, Hitch> {
    let answer = house.ask("todo.get_items", json!({"entity_id": list.id})).await?;
    let items = Vec::from_iter(answer[&list.id]["items"].as_array().into_iter().flatten());
    // "The milk" is the item "Milk".
    let name = |text: &str| Name::of(text, language);
    let (whole, wanted) = (folded(said), name(said));
    let ways: [&dyn Fn(&str) -> bool; 2] =
        [&|own| folded(own) == whole, &|own| !wanted.is_empty() && name(own) == wanted];
    let found = ways.iter().find_map(|is_it| {
        let alike = items.iter().filter(|it| it["uid"] == said || is_it(text(it, "summary")));
        alike.min_by_key(|it| it["status"] == "completed")
    });
    let id = found.map(|it| if it["uid"].is_string() { &it["uid"] } else { &it["summary"] });
    id.cloned().ok_or_else(|| Hitch::NotFound("house.no_item", said.into()))
}

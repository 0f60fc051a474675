//! Reading Home Assistant's entities, and what to call them.

use antiphon_tools::Entity;
use serde_json::Value;

/// These hold tokens that open a camera to whoever has them.
const SECRET: [&str; 3] = ["access_token", "entity_picture", "entity_picture_local"];

pub fn from_state(state: &Value) -> Option<Entity> {
    let id = state["entity_id"].as_str()?;
    let (domain, object) = id.split_once('.')?;
    if !is_slug(domain) || !is_slug(object) {
        return None;
    }
    let mut attributes = state["attributes"].as_object().cloned().unwrap_or_default();
    attributes.retain(|key, _| !SECRET.contains(&&**key));
    let name = state["attributes"]["friendly_name"].as_str().map(str::trim);
    let name = name.filter(|name| !name.is_empty());
    Some(Entity {
        id: id.into(),
        name: name.map_or_else(|| object.replace('_', " "), Into::into),
        area: None,
        floor: None,
        state: state["state"].as_str()?.into(),
        attributes,
    })
}

/// The ids of what a group or a scene acts on.
pub fn members(entity: &Entity) -> impl Iterator<Item = &str> {
    let members = entity.attributes.get("entity_id").and_then(Value::as_array);
    members.into_iter().flatten().filter_map(Value::as_str)
}

/// "the Bed Light", but "Ana's Lamp".
pub fn called(entity: &Entity) -> String {
    let lower = entity.name.to_lowercase();
    let is_proper = ["automation", "device_tracker", "person", "scene", "script", "weather"]
        .contains(&entity.domain());
    let has_own = ["the ", "my "].iter().any(|word| lower.starts_with(word));
    match is_proper || has_own || lower.contains("'s ") || lower.contains("’s ") {
        true => entity.name.clone(),
        false => format!("the {}", entity.name),
    }
}

/// Whether it can be half of an entity's or a service's name, and so part of an address.
pub fn is_slug(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

/// `entities` are in order of id.
pub fn find<'a>(entities: &'a [Entity], id: &str) -> Option<&'a Entity> {
    entities.binary_search_by(|entity| entity.id.as_str().cmp(id)).ok().map(|at| &entities[at])
}

//! Reading Home Assistant's entities.

use std::collections::HashSet;

use antiphon_tools::Entity;
use serde_json::Value;

use super::mirror::Things;

/// These hold tokens that open a camera to whoever has them.
const SECRET: [&str; 3] = ["access_token", "entity_picture", "entity_picture_local"];
/// The attributes in which a group or a scene may list its members.
const MEMBERS: [&str; 2] = ["entity_id", "group_entities"];
/// No state has this attribute: it is added from a sensor's entry in the registry.
pub const PRECISION: &str = "display_precision";

pub fn from_state(mut state: Value) -> Option<Entity> {
    let mut attributes = state.get_mut("attributes")?.as_object_mut().map(std::mem::take)?;
    attributes.retain(|key, _| !SECRET.contains(&&**key));
    let id = state["entity_id"].as_str()?;
    let (_, object) = halves(id)?;
    let name = attributes.get("friendly_name").and_then(Value::as_str).map(str::trim);
    let name = name.filter(|name| !name.is_empty());
    Some(Entity {
        id: id.into(),
        name: name.map_or_else(|| object.replace('_', " "), Into::into),
        state: state["state"].as_str()?.into(),
        attributes,
        ..Entity::default()
    })
}

/// The domain and the rest, if it has the form of an entity's id.
pub fn halves(id: &str) -> Option<(&str, &str)> {
    id.split_once('.').filter(|(domain, object)| is_slug(domain) && is_slug(object))
}

/// The ids of these entities, and of all that they act on as groups or scenes.
pub fn reach<'a>(house: &'a Things, targets: &[&'a Entity]) -> HashSet<&'a str> {
    let mut reached: HashSet<_> = targets.iter().map(|entity| &*entity.id).collect();
    let mut unopened = targets.to_vec();
    while let Some(entity) = unopened.pop() {
        let lists = MEMBERS.iter().filter_map(|key| entity.attributes.get(*key)?.as_array());
        let members = lists.flatten().filter_map(Value::as_str).filter(|id| reached.insert(*id));
        unopened.extend(members.filter_map(|id| Some(&house.get(id)?.entity)));
    }
    reached
}

/// Whether it can be half of an entity's or a service's name.
pub fn is_slug(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

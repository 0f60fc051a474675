//! What Home Assistant's registries say of each entity: whether it is exposed, and where it is.
//!
//! Home Assistant works out an entity's default exposure when the entity first has a state, and
//! stores it. So only a stored yes counts here: the default depends on a setting that only an
//! administrator may read.

use std::{
    collections::{HashMap, HashSet},
    time::Duration,
};

use serde_json::{Value, json};

use super::{
    entity::PRECISION,
    error::Fault,
    mirror::{Stale, Thing, Things},
    socket::Socket,
};

pub const LISTING_WAIT: Duration = Duration::from_secs(15);
const ENTRIES_AT_ONCE: usize = 500;
/// Home Assistant's name for Assist.
const ASSIST: &str = "conversation";

#[derive(Default)]
pub struct Registries {
    /// None for an entity that has no unique id, and so no entry.
    entries: HashMap<String, Option<Entry>>,
    places: Places,
    /// The only word on entities that have no entry. Only an administrator is told.
    listed_as_exposed: HashSet<String>,
}

struct Entry {
    is_exposed: bool,
    /// Hidden, or for configuration or diagnosis.
    is_aside: bool,
    area_id: Option<String>,
    device_id: Option<String>,
    aliases: Vec<String>,
    /// The decimal places that a sensor is shown with.
    precision: Option<u64>,
}

/// Each is by id.
#[derive(Default, PartialEq)]
struct Places {
    /// Its area, and its parent.
    devices: HashMap<String, [Option<String>; 2]>,
    areas: HashMap<String, Place>,
    floors: HashMap<String, Place>,
}

/// An area or a floor.
#[derive(PartialEq)]
struct Place {
    name: Option<String>,
    aliases: Vec<String>,
    floor_id: Option<String>,
}

impl Registries {
    /// Whether anything may have changed.
    pub async fn read(&mut self, socket: &Socket, stale: Stale) -> Result<bool, Fault> {
        let ids = Vec::from_iter(stale.entries);
        for ids in ids.chunks(ENTRIES_AT_ONCE) {
            let question = json!({"type": "config/entity_registry/get_entries", "entity_ids": ids});
            let found = socket.ask(question, LISTING_WAIT).await?;
            for id in ids {
                let entry = Some(&found[id]).filter(|entry| entry.is_object());
                self.entries.insert(id.clone(), entry.map(Entry::of));
            }
        }
        if !stale.places {
            return Ok(!ids.is_empty());
        }
        let device = |row: &Value| ["area_id", "parent_device_id"].map(|key| text(&row[key]));
        let places = Places {
            devices: table(socket, "device", "id", device).await?,
            areas: table(socket, "area", "area_id", Place::of).await?,
            floors: unless_denied(table(socket, "floor", "floor_id", Place::of).await)?,
        };
        Ok(std::mem::replace(&mut self.places, places) != self.places || !ids.is_empty())
    }

    /// Whether it has changed. No event tells of that.
    pub async fn read_exposed_list(&mut self, socket: &Socket) -> Result<bool, Fault> {
        let found = socket.ask(json!({"type": "homeassistant/expose_entity/list"}), LISTING_WAIT);
        let found = unless_denied(found.await)?;
        let listed = found["exposed_entities"].as_object().into_iter().flatten();
        let listed = listed.filter(|(_, to)| to[ASSIST] == true).map(|(id, _)| id.clone());
        let before = std::mem::replace(&mut self.listed_as_exposed, listed.collect());
        Ok(before != self.listed_as_exposed)
    }

    pub fn forget_all_but(&mut self, things: &Things) {
        self.entries.retain(|id, _| things.contains_key(id));
    }

    pub fn judge(&self, Thing { entity, is_exposed }: &mut Thing) {
        let Some(entry) = self.entries.get(&entity.id).map(Option::as_ref) else { return };
        let is_listed = || self.listed_as_exposed.contains(&entity.id);
        *is_exposed = entry.map_or_else(is_listed, |entry| entry.is_exposed);
        entity.by_name_only = entry.is_some_and(|entry| entry.is_aside);
        entity.aliases = entry.map(|entry| entry.aliases.clone()).unwrap_or_default();
        match entry.and_then(|entry| entry.precision) {
            Some(places) => entity.attributes.insert(PRECISION.into(), places.into()),
            None => entity.attributes.remove(PRECISION),
        };
        let area = entry.and_then(|entry| self.places.area(entry));
        let floor = area.and_then(|area| self.places.floors.get(area.floor_id.as_ref()?));
        let names = |place: &Place| (place.name.clone(), place.aliases.clone());
        (entity.area, entity.area_aliases) = area.map(names).unwrap_or_default();
        (entity.floor, entity.floor_aliases) = floor.map(names).unwrap_or_default();
    }

    /// Each name and alias, with its area's id.
    pub fn area_names(&self) -> Vec<(String, String)> {
        let named = self.places.areas.iter().flat_map(|(id, area)| {
            area.name.iter().chain(&area.aliases).map(move |name| (name.clone(), id.clone()))
        });
        named.collect()
    }
}

impl Place {
    fn of(row: &Value) -> Self {
        Self { name: text(&row["name"]), aliases: aliases(row), floor_id: text(&row["floor_id"]) }
    }
}

impl Entry {
    fn of(entry: &Value) -> Self {
        Self {
            is_exposed: entry["options"][ASSIST]["should_expose"] == true,
            is_aside: !entry["hidden_by"].is_null() || !entry["entity_category"].is_null(),
            area_id: text(&entry["area_id"]),
            device_id: text(&entry["device_id"]),
            aliases: aliases(entry),
            precision: [PRECISION, "suggested_display_precision"]
                .iter()
                .find_map(|key| entry["options"]["sensor"][key].as_u64()),
        }
    }
}

impl Places {
    /// The entity's own, or else its device's, or else that device's parent's.
    fn area(&self, entry: &Entry) -> Option<&Place> {
        let of_device = || {
            let [area, parent] = self.devices.get(entry.device_id.as_ref()?)?;
            area.as_ref().or_else(|| self.devices.get(parent.as_ref()?)?[0].as_ref())
        };
        self.areas.get(entry.area_id.as_ref().or_else(of_device)?)
    }
}

async fn table<T>(
    socket: &Socket,
    registry: &str,
    key: &str,
    read: fn(&Value) -> T,
) -> Result<HashMap<String, T>, Fault> {
    let question = json!({"type": format!("config/{registry}_registry/list")});
    let rows = socket.ask(question, LISTING_WAIT).await?;
    let rows = rows.as_array().into_iter().flatten();
    Ok(rows.filter_map(|row| Some((text(&row[key])?, read(row)))).collect())
}

/// For what not every release has, or grants to every user, and can be done without.
pub fn unless_denied<T: Default>(answer: Result<T, Fault>) -> Result<T, Fault> {
    match answer {
        Err(Fault::Denied { .. }) => Ok(T::default()),
        answer => answer,
    }
}

/// A null among an entity's stands for its own name.
fn aliases(row: &Value) -> Vec<String> {
    row["aliases"].as_array().into_iter().flatten().filter_map(text).collect()
}

fn text(value: &Value) -> Option<String> {
    value.as_str().map(Into::into)
}

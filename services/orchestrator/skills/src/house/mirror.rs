//! Every entity in the house, exposed or not, kept as Home Assistant's events say.

use std::{
    collections::{BTreeMap, HashSet},
    mem,
    sync::Arc,
};

use antiphon_tools::Entity;
use jiff::tz::TimeZone;
use parking_lot::Mutex;
use serde_json::Value;
use tokio::sync::Notify;

use super::{
    entity::{PRECISION, from_state},
    targets::key,
};

/// By id.
pub type Things = BTreeMap<String, Arc<Thing>>;

#[derive(Clone, Debug)]
pub struct Thing {
    pub entity: Entity,
    /// To Assist.
    pub is_exposed: bool,
}

/// What must be read from the registries again.
#[derive(Default)]
pub struct Stale {
    /// By entity id.
    pub entries: HashSet<String>,
    /// Devices, areas and floors.
    pub places: bool,
}

#[derive(Default)]
pub struct Mirror {
    known: Mutex<(Arc<Things>, Stale)>,
    /// Each name and alias of an area, with its id. Nothing need be in it.
    pub areas: Mutex<Vec<(String, String)>>,
    pub zone: Mutex<Option<TimeZone>>,
    /// Something is stale or has gone, or a player has started or stopped.
    pub rearranged: Notify,
    /// Something that is exposed has a new state.
    pub changed: Notify,
}

impl Thing {
    /// It is kept from everybody until the registries have been asked.
    fn unjudged(entity: Entity) -> Arc<Self> {
        Arc::new(Self { entity: Entity { by_name_only: true, ..entity }, is_exposed: false })
    }
}

impl Mirror {
    pub fn things(&self) -> Arc<Things> {
        self.known.lock().0.clone()
    }

    /// Its id.
    pub fn area_called(&self, said: &str) -> Option<String> {
        let areas = self.areas.lock();
        let exact = areas.iter().find(|(name, _)| name == said);
        let alike =
            || areas.iter().find(|(name, _)| !key(name).is_empty() && key(name) == key(said));
        exact.or_else(alike).map(|(_, id)| id.clone())
    }

    pub fn take_stale(&self) -> Stale {
        mem::take(&mut self.known.lock().1)
    }

    /// Starts anew, from the answer to `get_states`.
    pub fn fill(&self, states: Value) {
        let states = if let Value::Array(states) = states { states } else { Vec::new() };
        let entities = states.into_iter().filter_map(from_state);
        let things: Things = entities.map(|it| (it.id.clone(), Thing::unjudged(it))).collect();
        let stale = Stale { entries: things.keys().cloned().collect(), places: true };
        *self.known.lock() = (Arc::new(things), stale);
    }

    pub fn revise(&self, revise: impl Fn(&mut Thing)) {
        for thing in Arc::make_mut(&mut self.known.lock().0).values_mut() {
            revise(Arc::make_mut(thing));
        }
    }

    pub fn hear(&self, mut event: Value) {
        let now = event.pointer_mut("/data/new_state").map(Value::take).and_then(from_state);
        let id = |key: &str| event["data"][key].as_str().unwrap_or_default();
        let (things, stale) = &mut *self.known.lock();
        match (event["event_type"].as_str(), now) {
            (Some("state_changed"), Some(now)) => {
                let things = Arc::make_mut(things);
                if let Some(Thing { entity, is_exposed }) =
                    things.get_mut(&now.id).map(Arc::make_mut)
                {
                    // The very next "louder" depends on it.
                    if *is_exposed && entity.domain() == "media_player" && entity.state != now.state
                    {
                        self.rearranged.notify_one();
                    }
                    (entity.name, entity.state) = (now.name, now.state);
                    let mut before = mem::replace(&mut entity.attributes, now.attributes);
                    entity.attributes.extend(before.remove_entry(PRECISION));
                    if *is_exposed {
                        self.changed.notify_one();
                    }
                    return;
                }
                stale.entries.insert(now.id.clone());
                things.insert(now.id.clone(), Thing::unjudged(now));
            }
            (Some("state_changed"), None) => drop(Arc::make_mut(things).remove(id("entity_id"))),
            (Some("entity_registry_updated"), _) => {
                let ids = [id("entity_id"), id("old_entity_id")].into_iter();
                stale.entries.extend(ids.filter(|id| things.contains_key(*id)).map(Into::into));
            }
            _ => stale.places = true,
        }
        self.rearranged.notify_one();
    }
}

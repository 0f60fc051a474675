//! What the tools work from, and how much of it each audience may know.

use std::{
    collections::{BTreeSet, HashSet},
    sync::{Arc, Weak},
    time::Duration,
};

use antiphon_intents::Names;
use antiphon_language::{
    Language, PerLanguage,
    wording::{brief, list},
    words::folded,
};
use antiphon_tools::Entity;
use parking_lot::Mutex;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::{
    entity::reach,
    error::{Fault, HouseError},
    finder::Finder,
    link::Link,
    mirror::{Mirror, Thing, Things},
    policy::Policy,
    socket::Socket,
    targets,
};
use crate::support::api::Api;

pub const SOURCE: &str = "home_assistant";
/// Home Assistant answers when the device has, which a lock may take its time over.
pub const SERVICE_WAIT: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    /// Voice and models, who get what is exposed to Assist.
    Assist,
    /// The deck, which gets everything.
    Admin,
}

/// Tools may be kept long after their link, so they do not hold its sockets open.
#[derive(Clone)]
pub struct House {
    pub api: Arc<Api>,
    pub feed: Weak<Socket>,
    pub orders: Weak<Socket>,
    pub mirror: Arc<Mirror>,
    pub policy: Arc<Policy>,
    pub audience: Audience,
}

/// The house at one moment, as one audience sees it.
pub struct Sight {
    /// Also what the audience may not know of, for judging risk.
    pub all: Arc<Things>,
    audience: Audience,
}

/// What one audience sees, with its names, for finding things by what they are called.
pub struct Seen {
    pub house: Vec<Entity>,
    pub names: Arc<Names>,
}

/// They are built once for each renaming, and shared by the planner and the tools.
pub fn names_of(house: &[Entity], language: Language) -> Arc<Names> {
    static KEPT: PerLanguage<Mutex<Arc<Names>>> = PerLanguage::new();
    let kept = KEPT.get(language, || Mutex::new(Arc::new(Names::of(house, language))));
    let mut names = kept.lock();
    if !names.are_of(house) {
        *names = Arc::new(Names::of(house, language));
    }
    names.clone()
}

impl Seen {
    pub fn finder<'a>(&'a self, room: &'a str) -> Finder<'a> {
        Finder { house: &self.house, names: &self.names, room }
    }
}

impl House {
    pub fn seen(&self, language: Language) -> Seen {
        let house = Vec::from_iter(self.now().entities().cloned());
        Seen { names: names_of(&house, language), house }
    }

    pub fn new(link: &Link, policy: Arc<Policy>) -> Self {
        let (feed, orders) = (Arc::downgrade(&link.feed), Arc::downgrade(&link.orders));
        let (api, mirror) = (link.api.clone(), link.mirror.clone());
        Self { api, feed, orders, mirror, policy, audience: Audience::Assist }
    }

    pub async fn order(&self, service: &str, data: Value) -> Result<(), Fault> {
        self.call::<Value>(service, data, false).await.map(drop)
    }

    /// The response of a service that gives one, by entity id.
    pub async fn ask(&self, service: &str, data: Value) -> Result<Value, Fault> {
        self.ask_as(service, data).await
    }

    pub async fn ask_as<R>(&self, service: &str, data: Value) -> Result<R, Fault>
    where
        R: DeserializeOwned + Default + Send + 'static,
    {
        #[derive(Default, Deserialize)]
        struct Called<R> {
            response: Option<R>,
        }
        Ok(self.call::<Called<R>>(service, data, true).await?.response.unwrap_or_default())
    }

    async fn call<R>(&self, service: &str, data: Value, responds: bool) -> Result<R, Fault>
    where
        R: DeserializeOwned + Default + Send + 'static,
    {
        let (domain, service) = service.split_once('.').unwrap_or_default();
        let call = json!({
            "type": "call_service",
            "domain": domain,
            "service": service,
            "service_data": data,
            "return_response": responds,
        });
        self.orders.upgrade().ok_or(Fault::Closed)?.ask_as(call, SERVICE_WAIT * 2).await
    }

    pub fn now(&self) -> Sight {
        Sight { all: self.mirror.things(), audience: self.audience }
    }
}

impl Sight {
    /// In order of id.
    pub fn entities(&self) -> impl Iterator<Item = &Entity> {
        self.all.values().filter(|thing| self.sees(thing)).map(|thing| &thing.entity)
    }

    /// An error is the same for one that is kept back as for one that does not exist.
    pub fn entity(&self, id: &str) -> Result<&Entity, HouseError> {
        if let Some(thing) = self.all.get(id).filter(|thing| self.sees(thing)) {
            return Ok(&thing.entity);
        }
        let id = brief(id, 100);
        let nearest = self.nearest(&id);
        Err(match self.audience {
            Audience::Assist => HouseError::NotExposed { id, nearest },
            Audience::Admin => HouseError::NoSuchEntity { id, nearest },
        })
    }

    /// What counts as everything in an area or on a floor; with neither named, in the house.
    pub fn group(&self, place: &str) -> Result<Vec<&Entity>, HouseError> {
        let there = targets::group(place, self.entities());
        if place.is_empty() || !there.is_empty() {
            return Ok(there);
        }
        let everything = targets::group("", self.entities());
        let areas: BTreeSet<_> = everything.iter().filter_map(|it| it.area.clone()).collect();
        Err(match areas.is_empty() {
            true => HouseError::NoAreas,
            false => HouseError::NoSuchArea { areas: list(&Vec::from_iter(areas)) },
        })
    }

    pub fn is_kept_back(&self, id: &str) -> bool {
        self.all.get(id).is_some_and(|thing| !self.sees(thing))
    }

    /// Without what is kept back: any id, such as a person's tracker's, and its members' names.
    pub fn discreet(&self, entity: &Entity) -> Entity {
        let members = reach(&self.all, &[entity]).into_iter().filter_map(|id| self.all.get(id));
        let unseen = members.filter(|member| !self.sees(member));
        let names: HashSet<_> = unseen.map(|member| &*member.entity.name).collect();
        let is_secret = |text: &str| self.is_kept_back(text) || names.contains(text);
        let mut entity = entity.clone();
        entity.attributes.retain(|_, value| censor(value, &is_secret));
        entity
    }

    fn sees(&self, thing: &Thing) -> bool {
        thing.is_exposed || self.audience == Audience::Admin
    }

    /// A sentence that names the likeliest entities, for a model to choose from.
    fn nearest(&self, id: &str) -> String {
        let wanted = folded(id.rsplit('.').next().unwrap_or_default()).join(" ");
        let distance = |entity: &&Entity| {
            let likeness = strsim::sorensen_dice(&wanted, &folded(&entity.name).join(" "));
            ((1.0 - likeness.max(strsim::sorensen_dice(id, &entity.id))) * 1000.0) as u32
        };
        let mut nearest: Vec<_> = self.entities().collect();
        nearest.sort_by_cached_key(distance);
        let nearest = nearest.iter().take(3).map(|it| format!("{} ({})", it.id, it.name));
        match nearest.collect::<Vec<_>>().join(", ") {
            nearest if nearest.is_empty() => nearest,
            nearest => format!(" The nearest are {nearest}; home_list gives all."),
        }
    }
}

/// False if none of it may stay.
fn censor(value: &mut Value, is_secret: &dyn Fn(&str) -> bool) -> bool {
    match value {
        Value::String(text) => return !is_secret(text),
        Value::Array(items) => items.retain_mut(|item| censor(item, is_secret)),
        Value::Object(fields) => fields.retain(|key, it| !is_secret(key) && censor(it, is_secret)),
        _ => {}
    }
    true
}

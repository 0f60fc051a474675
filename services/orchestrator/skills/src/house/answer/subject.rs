//! Which things a question is about. An answer names them, so it need not ask which is meant.

use antiphon_intents::Name;
use antiphon_tools::Entity;

use super::measures::{LOCATION, TIME, source};
use crate::house::{
    describe::conditions::{can_tell, class, holds, is_among, is_known},
    doors::Named,
    finder::{Finder, Found, Lack, Suits},
    request::{Count, Kind, Place, Query, Target},
};

const DOORS: &str = "cover.door cover.garage binary_sensor.door binary_sensor.garage_door lock";
const GARAGES: &str = "cover.garage binary_sensor.garage_door";
const LOCKS: &str = "lock binary_sensor.lock";
const WINDOWS: &str = "cover.window binary_sensor.window";
/// Its name tells whether it is on a door or a window.
const CONTACT: &str = "binary_sensor.opening";

type Things<'a> = Result<Vec<&'a Entity>, Lack>;

/// `domain` or `domain.class`.
pub fn kind(text: &str) -> Kind {
    match text.split_once('.') {
        Some((domain, class)) => Kind::new(domain, Some(class)),
        None => Kind::new(text, None),
    }
}

/// Whether it is about all of a kind, and so about the whole house if it names no place.
pub fn is_a_group(query: &Query, target: &Target) -> bool {
    let is_several = match query {
        Query::Measure(_) => false,
        Query::State | Query::Is(_) => target.count != Count::One,
        _ => true,
    };
    is_several && target.name.is_none() && target.ids.is_empty()
}

/// `target` has been made plain by the finder. No list is empty.
pub fn find<'a>(
    query: &Query,
    target: &Target,
    except: &[Target],
    finder: &Finder<'a>,
) -> Things<'a> {
    let is_vague = is_vague(target);
    let search = Search::new(query, target, except, finder);
    match (query, query.wanted()) {
        (Query::Measure(measure), _) => search.measuring(measure, is_vague),
        (_, Some(wanted)) if target.name.is_some() => search.named(wanted),
        (_, Some(wanted)) if is_vague && !is_about_locks(query) => {
            sure(search.look(&|it| bears_on(it, wanted)))
        }
        // "Is the door locked?" is about a lock, though a contact is nearer.
        (Query::Is(wanted), _) if target.count == Count::One => {
            sure(search.look(&|it| can_tell(it, wanted))).or_else(|_| search.any())
        }
        _ => search.any(),
    }
}

/// "Is anything on?", "How warm is it?"
pub fn is_vague(target: &Target) -> bool {
    target.name.is_none() && target.kinds.is_empty() && target.ids.is_empty()
}

struct Search<'a, 's> {
    /// With every kind that bears on the question.
    target: Target,
    except: &'s [Target],
    finder: &'s Finder<'a>,
    /// Which contacts of no particular class are meant, if not all.
    contacts: Option<fn(&Named) -> bool>,
}

impl<'a, 's> Search<'a, 's> {
    fn new(query: &Query, said: &Target, except: &'s [Target], finder: &'s Finder<'a>) -> Self {
        let mut target = said.clone();
        if query.wanted().is_some() && !matches!(query, Query::Is(_)) || is_a_group(query, said) {
            target.count = Count::All;
        }
        // "Is everything locked?" is not done with while a door stands open.
        let are_locks = is_about_locks(query)
            && is_a_group(query, said)
            && said.kinds.iter().all(|kind| kind.domain == "lock");
        let (are_doors, are_windows) = (are_locks || has(said, "door"), has(said, "window"));
        let more = match query.wanted() {
            Some(wanted) if is_vague(said) && !are_locks => kinds_that_can_be(wanted),
            _ => [
                (are_locks, LOCKS),
                (are_doors, DOORS),
                (are_windows, WINDOWS),
                (are_doors || are_windows, CONTACT),
                (has(said, "garage") || has(said, "garage_door"), GARAGES),
            ]
            .into_iter()
            .filter_map(|(is_meant, kinds)| is_meant.then_some(kinds))
            .collect(),
        };
        target.kinds.extend(more.iter().flat_map(|kinds| kinds.split(' ')).map(kind));
        let contacts: Option<fn(&Named) -> bool> = match (are_doors, are_windows, &said.name) {
            (true, false, None) => Some(Named::is_a_door),
            (false, true, None) => Some(Named::is_a_window),
            _ => None,
        };
        Self { target, except, finder, contacts }
    }

    fn look(&self, suits: Suits) -> Found<'a> {
        let is_meant = |entity: &Entity| match self.contacts {
            Some(is_one) if class(entity) == "opening" => is_one(&Named::of(&entity.name)),
            _ => true,
        };
        self.finder.find(&self.target, self.except, &|it| is_meant(it) && suits(it))
    }

    fn any(&self) -> Things<'a> {
        sure(self.look(&|_| true))
    }

    fn measuring(&self, measure: &str, is_vague: bool) -> Things<'a> {
        // The forecast does not tell how warm it is in the house.
        let has_it =
            |it: &Entity| source(it, measure).is_some() && !(is_vague && it.domain() == "weather");
        let those = sure(self.look(&has_it));
        if is_vague || [LOCATION, TIME].contains(&measure) {
            return those.map(|those| thermostats_first(those, &self.target.place));
        }
        those.or_else(|_| {
            let owners = self.any()?;
            match companions(&owners, self.finder.house, &has_it) {
                none if none.is_empty() => self.if_named_in_full(owners),
                those => Ok(those),
            }
        })
    }

    /// Of the things that the name may mean, those that tell whether they are `wanted`.
    fn named(&self, wanted: &str) -> Things<'a> {
        let bears = |entity: &Entity| bears_on(entity, wanted);
        let named = match self.look(&|_| true) {
            // "The timer" is not the script Party Time.
            Found::Perhaps(one) if bears(one) && one.domain() != "script" => return Ok(vec![one]),
            found => sure(found)?,
        };
        if named.iter().any(|it| bears(it)) {
            return Ok(named.into_iter().filter(|it| bears(it)).collect());
        }
        // A door with only a lock, or only a contact, has something to tell all the same.
        let is_a_door = is_among(wanted, "open closed locked unlocked")
            && named.iter().all(|it| can_tell(it, "open") || can_tell(it, "locked"));
        sure(self.look(&bears))
            .or_else(|_| if is_a_door { Ok(named) } else { self.if_named_in_full(named) })
    }

    /// A thing that cannot answer the question is not what a part of its name meant.
    fn if_named_in_full(&self, things: Vec<&'a Entity>) -> Things<'a> {
        let names = self.finder.names;
        match &self.target.name {
            Some(name) if names.things.exactly(&Name::of(name, names.language)).is_empty() => {
                Err(Lack::Name(name.clone()))
            }
            _ => Ok(things),
        }
    }
}

fn is_about_locks(query: &Query) -> bool {
    matches!(query, Query::All(it) | Query::Any(it) if is_among(it, "locked unlocked"))
}

fn has(target: &Target, class: &str) -> bool {
    target.kinds.iter().any(|kind| kind.class.as_deref() == Some(class))
}

fn sure(found: Found<'_>) -> Things<'_> {
    match found {
        Found::These(those) | Found::OneOf(those) => Ok(those),
        Found::Perhaps(_) => Err(Lack::Nothing),
        Found::None(lack) => Err(lack),
    }
}

/// For "Is anything on?" and "Who is home?".
fn kinds_that_can_be(wanted: &str) -> Vec<&'static str> {
    vec![match wanted {
        "on" | "off" => "light switch fan media_player",
        "open" | "closed" | "opening" | "closing" => {
            return vec![DOORS, WINDOWS, CONTACT, "cover.gate"];
        }
        "locked" | "unlocked" => LOCKS,
        "playing" | "paused" => "media_player",
        "running" | "done" => "vacuum lawn_mower binary_sensor.running",
        "docked" | "cleaning" | "mowing" => "vacuum lawn_mower",
        "wet" | "dry" => "binary_sensor.moisture",
        "low" => "sensor.battery binary_sensor.battery",
        "charging" => "binary_sensor.battery_charging",
        "occupied" | "unoccupied" => "binary_sensor.occupancy binary_sensor.motion",
        "armed" | "disarmed" => "alarm_control_panel",
        "unavailable" => "light switch fan media_player cover lock climate sensor binary_sensor",
        _ => "person",
    }]
}

/// A washing machine has a dozen entities, and few of them tell whether it is done.
fn bears_on(entity: &Entity, wanted: &str) -> bool {
    let settles = |wanted| holds(entity, wanted).is_some();
    match wanted {
        _ if !can_tell(entity, wanted) => false,
        _ if is_among(entity.domain(), "scene button") => false,
        "done" | "running" if entity.domain() == "light" => false,
        "done" => !is_known(entity) || settles("running"),
        "on" | "off" if entity.domain() == "media_player" => true,
        _ => !is_known(entity) || settles(wanted) || entity.domain() == "person",
    }
}

/// Unless a place was named, a thermostat stands for the room or the house.
fn thermostats_first<'a>(mut those: Vec<&'a Entity>, place: &Place) -> Vec<&'a Entity> {
    let is_one = |entity: &&Entity| entity.domain() == "climate";
    if matches!(place, Place::Unsaid | Place::Here) && those.iter().any(is_one) {
        those.retain(is_one);
    }
    those
}

/// Home Assistant gives a vacuum's battery a sensor of its own, named after the vacuum.
fn companions<'a>(owners: &[&Entity], house: &'a [Entity], has_it: Suits) -> Vec<&'a Entity> {
    let is_owned = |entity: &Entity| {
        let mut rests = owners.iter().filter_map(|owner| entity.name.strip_prefix(&owner.name));
        rests.any(|rest| rest.starts_with(' '))
    };
    house.iter().filter(|entity| has_it(entity) && is_owned(entity)).collect()
}

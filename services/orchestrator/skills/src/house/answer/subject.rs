//! Which things a question is about. An answer names them, so it need not ask which is meant.

use antiphon_intents::Name;
use antiphon_tools::Entity;

use super::measures::{LOCATION, source};
use crate::house::{
    describe::conditions::{can_tell, class, holds, is_among, is_known},
    doors::Named,
    finder::{Finder, Found, Lack, Suits},
    request::{Count, Kind, Place, Query, Target},
};

const DOORS: &str = "cover.door cover.garage binary_sensor.door binary_sensor.garage_door lock";
const GARAGES: &str = "cover.garage binary_sensor.garage_door";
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
    let mut target = target.clone();
    if query.wanted().is_some() && !matches!(query, Query::Is(_)) || is_a_group(query, &target) {
        target.count = Count::All;
    }
    let is_vague = target.name.is_none() && target.kinds.is_empty() && target.ids.is_empty();
    // "Are all the doors locked?" is not done with while one stands open.
    let is_about_locks =
        matches!(query, Query::All(_) | Query::Any(_)) && target.kinds == [kind("lock")];
    let (has_doors, has_windows) = (
        has(&target, "door") || is_about_locks && is_a_group(query, &target),
        has(&target, "window"),
    );
    let more = match query.wanted() {
        Some(wanted) if is_vague => kinds_that_can_be(wanted),
        _ => {
            let is_a_contact = (has_doors || has_windows, CONTACT);
            let is_a_garage = (has(&target, "garage") || has(&target, "garage_door"), GARAGES);
            let all = [(has_doors, DOORS), (has_windows, WINDOWS), is_a_garage, is_a_contact];
            all.into_iter().filter(|(is_meant, _)| *is_meant).map(|(_, kinds)| kinds).collect()
        }
    };
    target.kinds.extend(more.iter().flat_map(|kinds| kinds.split(' ')).map(kind));
    let is_meant = |entity: &Entity| {
        if class(entity) != "opening" || has_doors == has_windows || target.name.is_some() {
            return true;
        }
        let named = Named::of(&entity.name);
        if has_doors { named.is_a_door() } else { named.is_a_window() }
    };
    let look = |suits: Suits| finder.find(&target, except, &|it| is_meant(it) && suits(it));
    let is_whole_name = || {
        let said = target.name.as_ref().map(|name| Name::of(name, finder.names.language));
        said.is_none_or(|said| !finder.names.things.exactly(&said).is_empty())
    };
    let lack = || Lack::Name(target.name.clone().unwrap_or_default());
    match (query, query.wanted()) {
        (Query::Measure(measure), _) => {
            // The forecast does not tell how warm it is in the house.
            let has_it = |it: &Entity| {
                source(it, measure).is_some() && !(is_vague && it.domain() == "weather")
            };
            let those = sure(look(&has_it));
            if is_vague || measure == LOCATION {
                return those.map(|those| thermostats_first(those, &target.place));
            }
            those.or_else(|_| {
                let owners = sure(look(&|_| true))?;
                match companions(&owners, finder.house, &has_it) {
                    none if none.is_empty() => is_whole_name().then_some(owners).ok_or_else(lack),
                    those => Ok(those),
                }
            })
        }
        (_, Some(wanted)) if target.name.is_some() || is_vague => {
            let bears = |entity: &Entity| bears_on(entity, wanted);
            let named = match look(&|it| !is_vague || bears(it)) {
                Found::Perhaps(one) if bears(one) => return Ok(vec![one]),
                found => sure(found)?,
            };
            // The lock and the contact of one door often share a name.
            let is_a_door = is_among(wanted, "open closed locked unlocked");
            let is_a_way_in = |it: &&Entity| can_tell(it, "open") || can_tell(it, "locked");
            match Vec::from_iter(named.iter().copied().filter(|it| bears(it))) {
                those if !those.is_empty() => Ok(those),
                _ => sure(look(&bears)).or_else(|_| {
                    let is_near = is_whole_name() || is_a_door && named.iter().all(is_a_way_in);
                    is_near.then_some(named).ok_or_else(lack)
                }),
            }
        }
        _ => sure(look(&|_| true)),
    }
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
        "locked" | "unlocked" => "lock binary_sensor.lock",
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

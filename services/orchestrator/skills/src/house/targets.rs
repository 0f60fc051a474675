//! Meaning many things at once: a whole kind, in a place or in the house.

use std::collections::{BTreeSet, HashMap, HashSet};

use antiphon_language::words::folded;
use antiphon_tools::Entity;
use serde_json::{Value, json};

/// The tool whose arguments these are.
pub const CONTROL: &str = "home_control";
/// In place of ids: every thing of the service's domain.
pub const ALL: &str = "all";
/// Where `ALL` may be used.
pub const IN_BULK: [&str; 7] =
    ["light", "fan", "cover", "switch", "lock", "media_player", "climate"];
/// More than this many are not named one by one, if they can be meant as a whole.
pub const MAX_LISTED: usize = 32;
/// Of those that are given by id.
pub const MAX_TARGETS: usize = 500;

/// Those in an area or on a floor, or anywhere if `place` is empty, save any that goes only by name.
pub fn group<'a>(place: &str, entities: impl Iterator<Item = &'a Entity>) -> Vec<&'a Entity> {
    let (wanted, mut judged) = (key(place), HashMap::new());
    let mut is_meant = |name: &'a String| {
        let is_alike = || name == place || !wanted.is_empty() && key(name) == wanted;
        *judged.entry(name).or_insert_with(is_alike)
    };
    let is_there = |entity: &&'a Entity| {
        let aliases = entity.area_aliases.iter().chain(&entity.floor_aliases);
        place.is_empty()
            || entity.area.iter().chain(&entity.floor).chain(aliases).any(&mut is_meant)
    };
    entities.filter(|entity| !entity.by_name_only).filter(is_there).collect()
}

/// The arguments that stand for these things of one domain. A call is stored, shown and put in
/// later prompts, so thousands of ids will not do.
pub fn arguments(those: &[&Entity], house: &[Entity]) -> Value {
    let shortened =
        Some(those).filter(|it| it.len() > MAX_LISTED && IN_BULK.contains(&it[0].domain()));
    shortened.and_then(|those| as_a_whole(those, house)).unwrap_or_else(|| by_id(those))
}

/// One too many is enough for the tool to refuse, in words for the user.
pub fn by_id(those: &[&Entity]) -> Value {
    let ids = those.iter().take(MAX_TARGETS + 1).map(|entity| &entity.id);
    json!({"entity_ids": Vec::from_iter(ids)})
}

/// A place that holds them all, and the areas and the things in it that are not meant.
fn as_a_whole(those: &[&Entity], house: &[Entity]) -> Option<Value> {
    let first = those[0];
    let ids: HashSet<_> = those.iter().map(|entity| &entity.id).collect();
    let used: HashSet<_> = those.iter().flat_map(|it| it.area.iter().chain(&it.floor)).collect();
    let places = [first.area.as_deref(), first.floor.as_deref(), Some("")];
    places.into_iter().flatten().find_map(|place| {
        let there = group(place, house.iter().filter(|entity| entity.domain() == first.domain()));
        let (meant, spared): (Vec<&Entity>, Vec<_>) =
            there.iter().partition(|it| ids.contains(&it.id));
        let except = spared
            .iter()
            .map(|it| it.area.as_ref().filter(|area| !used.contains(area)).unwrap_or(&it.id));
        let except: BTreeSet<_> = except.collect();
        let is_shorter = meant.len() == those.len() && except.len() < those.len().min(MAX_TARGETS);
        is_shorter.then(|| {
            let (area, except) =
                (Some(place).filter(|it| !it.is_empty()), Some(except).filter(|it| !it.is_empty()));
            json!({"entity_ids": [ALL], "area": area, "except": except})
        })
    })
}

pub fn texts<'a>(arguments: &'a Value, key: &str) -> Vec<&'a str> {
    let listed = arguments[key].as_array().into_iter().flatten();
    listed.map(|text| text.as_str().unwrap_or_default().trim()).collect()
}

/// Whether `except`, which holds ids and areas, takes a thing out of a call.
pub fn is_spared(entity: &Entity, except: &[&str]) -> bool {
    except.iter().any(|it| *it == entity.id || Some(*it) == entity.area.as_deref())
}

/// The things that a call of `home_control` is for.
pub fn of_call<'a>(arguments: &Value, house: &'a [Entity]) -> Vec<&'a Entity> {
    let (ids, except) = (texts(arguments, "entity_ids"), texts(arguments, "except"));
    let domain = arguments["service"].as_str().and_then(|service| service.split('.').next());
    let mut those = match ids[..] {
        [ALL] => {
            let alike = house.iter().filter(|entity| Some(entity.domain()) == domain);
            group(arguments["area"].as_str().unwrap_or_default(), alike)
        }
        _ => {
            let ids: HashSet<_> = ids.into_iter().collect();
            house.iter().filter(|entity| ids.contains(&*entity.id)).collect()
        }
    };
    those.retain(|entity| !is_spared(entity, &except));
    those
}

/// The same for "the Kitchen" and "kitchen", and for "lights" and "light".
pub fn key(name: &str) -> String {
    let words = folded(name).into_iter().filter(|word| word != "the").collect::<String>();
    words.trim_end_matches(['e', 's']).into()
}

//! Meaning many things at once: a whole kind, in a place or in the house.

use std::collections::HashMap;

use antiphon_language::words::folded;
use antiphon_tools::Entity;

/// In place of ids: every thing of the service's domain.
pub const ALL: &str = "all";
/// Where one request may change many things.
pub const IN_BULK: [&str; 6] = ["light", "fan", "cover", "switch", "lock", "media_player"];
/// More than this many are not named one by one, if they can be meant as a whole.
pub const MAX_LISTED: usize = 32;

/// Those in an area or on a floor, or anywhere if `place` is empty, save any that goes only by name.
pub fn group<'a>(place: &str, entities: impl Iterator<Item = &'a Entity>) -> Vec<&'a Entity> {
    let (wanted, mut judged) = (key(place), HashMap::new());
    let mut is_meant = |name: &'a String| {
        let is_alike = || name == place || !wanted.is_empty() && key(name) == wanted;
        *judged.entry(name).or_insert_with(is_alike)
    };
    let is_there = |entity: &&'a Entity| {
        place.is_empty() || entity.area.iter().chain(&entity.floor).any(&mut is_meant)
    };
    entities.filter(|entity| !entity.by_name_only).filter(is_there).collect()
}

/// The place whose every thing of one domain these are, if there is one.
pub fn whole_place<'a>(those: &[&'a Entity], house: &[Entity]) -> Option<&'a str> {
    let first = *those.first()?;
    let alike = || house.iter().filter(|entity| entity.domain() == first.domain());
    let is_whole = |place: &&str| {
        let group = group(place, alike());
        group.iter().map(|entity| &entity.id).eq(those.iter().map(|entity| &entity.id))
    };
    [first.area.as_deref(), first.floor.as_deref(), Some("")].into_iter().flatten().find(is_whole)
}

/// The same for "the Kitchen" and "kitchen", and for "lights" and "light".
pub fn key(name: &str) -> String {
    let words = folded(name).into_iter().filter(|word| word != "the").collect::<String>();
    words.trim_end_matches(['e', 's']).into()
}

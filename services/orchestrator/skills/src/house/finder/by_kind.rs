//! "The lights", "all the blinds upstairs", "it".

use antiphon_tools::Entity;

use super::{Finder, Found, Suits, is_in};
use crate::house::{
    kinds,
    request::{Count, Kind, Place, Target},
};

/// Anything may be plugged into one of these, and only its name tells what.
const RELAYS: [&str; 2] = ["switch", "input_boolean"];
/// Few things of these domains have a class, so one that no thing shows is dropped: any light may
/// be "the lamp".
const SELDOM_CLASSED: [&str; 2] = ["light", "media_player"];

impl<'a> Finder<'a> {
    /// `suits` has the place in it, if one was said.
    pub(super) fn by_kind(&self, target: &Target, suits: Suits) -> Option<Found<'a>> {
        let Target { kinds, place, count, ids, .. } = target;
        let (bearers, namesakes) = self.called_a(kinds);
        let members = |suits: Suits| {
            let pool = (0..self.house.len()).filter(|at| {
                let entity = &self.house[*at];
                (!entity.by_name_only || !ids.is_empty()) && suits(entity)
            });
            self.members(&Vec::from_iter(pool), kinds, &bearers, &namesakes)
        };
        let is_narrow = *place == Place::Unsaid && *count != Count::All && ids.is_empty();
        let room = if is_narrow { self.places(self.room) } else { Vec::new() };
        let nearby = if room.is_empty() {
            <_>::default()
        } else {
            members(&|it| is_in(it, &room) && suits(it))
        };
        let is_near = !nearby.is_empty();
        let mut those = if is_near { nearby } else { members(suits) };
        let is_known_here = *place == Place::Here && !self.room.trim().is_empty();
        let is_placed =
            is_near || is_known_here || matches!(place, Place::Named(_) | Place::Everywhere);
        // "The light" is all the light that a room has.
        let is_mass = !kinds.is_empty() && kinds.iter().all(|it| *it == Kind::new("light", None));
        let is_whole = match count {
            _ if !ids.is_empty() && kinds.is_empty() && *place == Place::Unsaid => true,
            Count::All => *place != Place::Here || is_known_here,
            Count::Several => is_placed || !ids.is_empty(),
            Count::One => is_placed && is_mass || *place == Place::Everywhere,
        };
        // Among several, "the TV" is the one that is called just that.
        if !is_whole && *count == Count::One && those.iter().any(|at| namesakes.contains(at)) {
            those.retain(|at| namesakes.contains(at));
        }
        let those = Vec::from_iter(those.into_iter().map(|at| &self.house[at]));
        match those.len() {
            0 => None,
            1 => Some(Found::These(those)),
            _ => Some(if is_whole { Found::These(those) } else { Found::OneOf(those) }),
        }
    }

    /// Whether a thing that has been named may be of one of the kinds. Any is, if none is given.
    pub(super) fn is_of_kind(&self, kinds: &[Kind]) -> impl Fn(usize) -> bool {
        move |at| {
            let entity = &self.house[at];
            // "The kitchen TV" is not the Kitchen Speaker.
            let is_unlike = |kind: &Kind| {
                kind.class.as_deref() == Some("tv")
                    && entity.text("device_class") == Some("speaker")
            };
            let may_be = |kind: &Kind| {
                kind.fits(entity)
                    || is_unclassed(entity, kind)
                    || kind.domain == entity.domain()
                        && SELDOM_CLASSED.contains(&entity.domain())
                        && !is_unlike(kind)
            };
            kinds.is_empty() || kinds.iter().any(may_be) || self.is_named_as(at, kinds)
        }
    }

    fn members(
        &self,
        pool: &[usize],
        kinds: &[Kind],
        bearers: &[usize],
        namesakes: &[usize],
    ) -> Vec<usize> {
        let bears = |at: usize| bearers.binary_search(&at).is_ok();
        let is_one = |at: usize, entity: &Entity| {
            let is_a = |kind: &Kind| kind.fits(entity) || is_unclassed(entity, kind) && bears(at);
            kinds.is_empty() || kinds.iter().any(is_a) || namesakes.binary_search(&at).is_ok()
        };
        let is_a_relay = |at: usize, entity: &Entity| {
            RELAYS.contains(&entity.domain()) && bears(at) && self.is_named_as(at, kinds)
        };
        // A speaker of no class in this room does not stand in for the TV next door.
        let is_known = |(at, it): (usize, &Entity)| it.domain() == "media_player" && is_one(at, it);
        let has_such_a_player = kinds.iter().any(|kind| kind.domain == "media_player")
            && self.house.iter().enumerate().any(is_known);
        let may_be_one = |_, entity: &Entity| {
            SELDOM_CLASSED.contains(&entity.domain())
                && !(has_such_a_player && entity.domain() == "media_player")
                && kinds.iter().any(|it| is_unclassed(entity, it))
        };
        let ways = [&is_one as &dyn Fn(usize, &Entity) -> bool, &is_a_relay, &may_be_one];
        let those = ways.map(|is| pool.iter().copied().filter(move |at| is(*at, &self.house[*at])));
        those.into_iter().map(Vec::from_iter).find(|those| !those.is_empty()).unwrap_or_default()
    }

    /// The things with a word for one of the kinds in their names, and those with no other word.
    fn called_a(&self, kinds: &[Kind]) -> (Vec<usize>, Vec<usize>) {
        let (words, things) = (kinds::words_for(kinds, self.names.language), &self.names.things);
        let mut bearers = Vec::from_iter(words.iter().flat_map(|word| things.containing(word)));
        let mut namesakes = Vec::from_iter(words.iter().flat_map(|word| things.exactly(word)));
        bearers.sort_unstable();
        namesakes.sort_unstable();
        (bearers, namesakes)
    }

    /// A switch called "Porch Light" is a light.
    fn is_named_as(&self, at: usize, kinds: &[Kind]) -> bool {
        let is_wanted = |own: &Kind| kinds.iter().any(|kind| kind.domain == own.domain);
        let mut words =
            self.names.things.names_of(at).filter_map(|it| kinds::split(it, self.names.language));
        RELAYS.contains(&self.house[at].domain())
            && words.any(|(word, _)| word.kinds.iter().any(is_wanted))
    }
}

fn is_unclassed(entity: &Entity, kind: &Kind) -> bool {
    entity.domain() == kind.domain && entity.text("device_class").is_none()
}

//! Finding the things that a target means. Templates, the loose reading and models all come here,
//! so the room, hidden things and what counts as a name are decided once.

mod by_kind;
mod by_name;
mod lack;
mod phrase;

use std::collections::HashSet;

use antiphon_intents::{Name, Names, Scene};
use antiphon_tools::Entity;

pub use self::lack::Lack;
use super::request::{Count, Place, Target};

/// No list is empty, and each is in the house's order.
#[derive(Debug)]
pub enum Found<'a> {
    /// Each of them is meant.
    These(Vec<&'a Entity>),
    /// One of them is, or some are.
    OneOf(Vec<&'a Entity>),
    /// The nearest, but not near enough to act on without asking.
    Perhaps(&'a Entity),
    None(Lack),
}

/// Whether a request can apply to a thing.
pub type Suits<'s> = &'s dyn Fn(&Entity) -> bool;

#[derive(Clone, Copy)]
pub struct Finder<'a> {
    pub house: &'a [Entity],
    /// Those of `house`.
    pub names: &'a Names,
    /// The speaker's; empty if it is not known.
    pub room: &'a str,
}

impl<'a> Finder<'a> {
    pub fn of(scene: &Scene<'a>) -> Self {
        Self { house: scene.house, names: scene.names, room: scene.room }
    }

    pub fn find(&self, target: &Target, except: &[Target], suits: Suits) -> Found<'a> {
        let mut target = self.plain(target, suits);
        if except.is_empty() {
            return self.among(&target, suits);
        }
        let except = Vec::from_iter(except.iter().map(|it| self.plain(it, &|_| true)));
        // "The lights, except in the hall" are not those of one room.
        if target.place == Place::Unsaid && except.iter().any(|it| it.place != Place::Unsaid) {
            target.place = Place::Everywhere;
        }
        if target.count == Count::One {
            target.count = Count::Several;
        }
        let mut those = match self.among(&target, suits) {
            Found::These(those) | Found::OneOf(those) => those,
            Found::Perhaps(_) => return Found::None(Lack::Name(target.name.unwrap_or_default())),
            lack => return lack,
        };
        for exception in except {
            let Some(spared) = self.spared(&exception, &those) else {
                let place =
                    if let Place::Named(place) = exception.place { Some(place) } else { None };
                return Found::None(Lack::Exception(exception.name.or(place).unwrap_or_default()));
            };
            those.retain(|entity| !spared.contains(&*entity.id));
        }
        if those.is_empty() { Found::None(Lack::Nothing) } else { Found::These(those) }
    }

    /// The areas and floors that the words name, as an entity has them.
    pub fn places(&self, said: &str) -> Vec<&'a str> {
        self.places_called(&self.name(said))
    }

    /// In the speaker's room, or in none. If the speaker's is not known, anything may be.
    pub fn is_nearby(&self, entity: &Entity) -> bool {
        self.room.trim().is_empty()
            || entity.area.is_none()
            || is_in(entity, &self.places(self.room))
    }

    /// None if it is not sure what the exception is: going on would move what was to be spared.
    fn spared(&self, exception: &Target, those: &[&Entity]) -> Option<HashSet<&'a str>> {
        let ids: HashSet<_> = those.iter().map(|entity| &entity.id).collect();
        if exception.place == Place::Here && self.places(self.room).is_empty() {
            return None;
        }
        // A class that no thing has must not widen to its whole domain here.
        let is_vague =
            exception.name.is_none() && exception.kinds.iter().any(|it| it.class.is_some());
        let all = Target { count: Count::All, ..exception.clone() };
        let find = |suits: Suits| match self.among(&all, suits) {
            Found::These(spared) | Found::OneOf(spared) => Some(spared),
            Found::Perhaps(_) | Found::None(_) => None,
        };
        let spared = find(&|it| ids.contains(&it.id)).or_else(|| find(&|_| true))?;
        Some(spared.iter().map(|it| &*it.id).collect())
            .filter(|_| !is_vague || spared.len() != those.len())
    }

    /// `target` is plain.
    fn among(&self, target: &Target, suits: Suits) -> Found<'a> {
        let ids: HashSet<_> = target.ids.iter().collect();
        let suits =
            &|entity: &Entity| (ids.is_empty() || ids.contains(&entity.id)) && suits(entity);
        let places = match &target.place {
            Place::Named(place) => Some(self.places(place)),
            Place::Here if !self.room.trim().is_empty() => Some(self.places(self.room)),
            _ => None,
        };
        let is_there =
            |it: &Entity| places.as_ref().is_none_or(|places| is_in(it, places)) && suits(it);
        let found = match &target.name {
            Some(name) => self.by_name(&self.name(name), target, &is_there),
            None => self.by_kind(target, &is_there),
        };
        found.or_else(|| self.named_after_its_place(target, suits)).unwrap_or_else(|| {
            Found::None(match (&target.place, &target.name) {
                (Place::Named(place), _) if places.is_some_and(|it| it.is_empty()) => {
                    Lack::Place(place.clone())
                }
                (_, Some(name)) => Lack::Name(name.clone()),
                _ => Lack::Nothing,
            })
        })
    }

    /// "The light on the porch" is the Porch Light, though it is in no area of that name.
    fn named_after_its_place(&self, target: &Target, suits: Suits) -> Option<Found<'a>> {
        let Place::Named(place) = &target.place else { return None };
        if target.name.is_none() && target.kinds.is_empty() {
            return None;
        }
        let said = self.name(&format!("{place} {}", target.name.as_deref().unwrap_or_default()));
        let is_of_kind = self.is_of_kind(&target.kinds);
        let mut those = self.names.things.containing(&said);
        those.retain(|at| {
            !self.house[*at].by_name_only && suits(&self.house[*at]) && is_of_kind(*at)
        });
        self.chosen(those, target.count, &target.place, true)
    }

    /// Several things that fit equally: those in the speaker's room, all, or one of them.
    fn chosen(
        &self,
        those: Vec<usize>,
        count: Count,
        place: &Place,
        is_part: bool,
    ) -> Option<Found<'a>> {
        let mut those = Vec::from_iter(those.into_iter().map(|at| &self.house[at]));
        if those.len() > 1 && count != Count::All && *place == Place::Unsaid {
            let room = self.places(self.room);
            if those.iter().any(|entity| is_in(entity, &room)) {
                those.retain(|entity| is_in(entity, &room));
            }
        }
        let is_placed = matches!(place, Place::Named(_) | Place::Everywhere);
        let are_together = || those.iter().all(|entity| entity.area == those[0].area);
        Some(match (&those[..], count) {
            ([], _) => return None,
            // Part of a script's name is no reason to run it.
            ([one], _) if is_part && ["scene", "script"].contains(&one.domain()) => {
                Found::Perhaps(one)
            }
            ([_], _) | (_, Count::All) => Found::These(those),
            (_, Count::Several) if is_placed || are_together() => Found::These(those),
            _ if *place == Place::Everywhere => Found::These(those),
            _ => Found::OneOf(those),
        })
    }

    pub fn name(&self, text: &str) -> Name {
        Name::of(text, self.names.language)
    }
}

pub fn is_in(entity: &Entity, places: &[&str]) -> bool {
    entity.area.iter().chain(&entity.floor).any(|place| places.contains(&&**place))
}

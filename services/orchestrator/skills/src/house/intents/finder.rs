//! Finding the things that some words mean, among those that a request can apply to.

use antiphon_intents::old_names::{MAYBE, Name, Names, SAME_SOUND, SURE, is_kind, singular};
use antiphon_language::{Word, any_is, sound};
use antiphon_tools::Entity;

/// Names nearer to each other than this cannot be told apart by a misheard word.
const MARGIN: f32 = 0.15;
const MAX_PLACE_WORDS: usize = 4;
pub const EVERY: &str = "all every each both everywhere";

/// By their places in the house's list; never empty.
#[derive(Debug)]
pub enum Found {
    /// Each of them is meant.
    These(Vec<usize>),
    /// One of them is.
    OneOf(Vec<usize>),
    /// The nearest, but not near enough.
    Perhaps(usize),
    /// Only a place was named, or nothing was, and these are there.
    Around(Vec<usize>),
}

/// Looks for a name in a pool. The flag says that every match is wanted.
type Way<'a> = &'a dyn Fn(&Name, &[usize], bool) -> Option<Found>;

pub struct Finder<'a> {
    pub house: &'a [Entity],
    pub names: &'a Names,
    /// The things that could be meant.
    pub pool: Vec<usize>,
}

impl Finder<'_> {
    /// `place_first` says that a bare "kitchen" is the room, even if some name has that word.
    pub fn find(&self, words: &[Word], place_first: bool) -> Option<Found> {
        let (said, every) = (Name::of(words), any_is(words, EVERY));
        if said.words.is_empty() {
            return some(self.pool.clone()).map(if every { Found::These } else { Found::Around });
        }
        let mut readings = vec![(said.clone(), self.pool.clone(), every)];
        let mut around = None;
        for (place, rest) in self.places_in(&said) {
            let is_there = |entity: &Entity| {
                [&entity.area, &entity.floor].iter().any(|name| name.as_deref() == Some(place))
            };
            let pool = self.those(&self.pool, |entity, _| is_there(entity));
            match rest.words.is_empty() {
                true => around = some(pool).map(Found::Around),
                false => readings.push((rest, pool, true)),
            }
        }
        let by = |way: Way| readings.iter().find_map(|(said, pool, every)| way(said, pool, *every));
        by(&|said, pool, _| self.by_name(said, pool, 0.0))
            .or_else(|| around.take_if(|_| place_first))
            .or_else(|| by(&|said, pool, every| self.by_kind(said, pool, every)))
            .or_else(|| by(&|said, pool, _| self.by_name(said, pool, SAME_SOUND)))
            .or_else(|| by(&|said, pool, _| self.by_part(said, pool)))
            .or_else(|| by(&|said, pool, _| self.by_name(said, pool, MAYBE)))
            .or_else(|| {
                readings[1..].iter().find_map(|(said, pool, _)| self.lights_by_sound(said, pool))
            })
            .or_else(|| self.by_most_words(&said))
            .or(around)
    }

    /// Words that name no place, and fit several things, mean those in the speaker's room.
    pub fn nearby(&self, found: Found, words: &[Word], room: &str) -> Found {
        let (Found::OneOf(those) | Found::Around(those)) = &found else { return found };
        let (said, room) = (Name::of(words), room.trim().to_lowercase());
        let is_here =
            |entity: &Entity| entity.area.as_ref().is_some_and(|area| area.to_lowercase() == room);
        let here = self.those(those, |entity, _| is_here(entity));
        match (&found, &said.words[..]) {
            _ if here.is_empty() || !self.places_in(&said).is_empty() => found,
            (Found::Around(_), _) => Found::Around(here),
            (_, [kind]) if is_kind(kind) && is_plural(kind) => Found::These(here),
            _ => self.loosely(&said, here),
        }
    }

    /// The place named at either end of the words, and the words that are left.
    pub fn places_in(&self, said: &Name) -> Vec<(&str, Name)> {
        let (words, mut found) = (&said.words[..], Vec::new());
        for length in 1..=words.len().min(MAX_PLACE_WORDS) {
            let (before, last) = words.split_at(words.len() - length);
            for (place, rest) in [words.split_at(length), (last, before)] {
                let whole = Name::of(place);
                let short = Name::of(&place[..length - usize::from(place[length - 1].is("floor"))]);
                let near = self.names.places.iter().filter_map(|(title, name)| {
                    Some((whole.gap(name).or_else(|| short.gap(name))?, &**title))
                });
                if let Some((gap, nearest)) = nearest(near.collect())
                    && let ([place], true) = (&nearest[..], gap <= SURE)
                {
                    found.push((*place, Name::of(rest)));
                }
            }
        }
        found.reverse();
        found
    }

    fn those(&self, pool: &[usize], fits: impl Fn(&Entity, &Name) -> bool) -> Vec<usize> {
        pool.iter()
            .copied()
            .filter(|&index| fits(&self.house[index], &self.names.things[index]))
            .collect()
    }

    /// "Front Door" is also "the front door lock", and "Desk Light" is "the desk lamp".
    fn by_name(&self, said: &Name, pool: &[usize], within: f32) -> Option<Found> {
        let kind = said.words.split_last().filter(|(last, _)| within > 0.0 && is_kind(last));
        let kind = kind.map(|(kind, rest)| (kind, Name::of(rest)));
        let gap = |index: usize| {
            let (entity, name) = (&self.house[index], &self.names.things[index]);
            let whole = said.gap(name).filter(|gap| *gap <= within);
            whole.or_else(|| {
                let (kind, rest) = kind.as_ref()?;
                let is_lamp = |word: &Word| entity.domain() == "light" && word.is("light lamp");
                let gap = match name.words.split_last() {
                    Some((last, own)) if is_lamp(last) && is_lamp(kind) => rest.gap(&Name::of(own)),
                    _ => rest.gap(name).filter(|_| is_lamp(kind) || name.is_a(entity, kind)),
                };
                gap.filter(|gap| *gap <= within).map(|gap| gap + SAME_SOUND)
            })
        };
        let (gap, near) =
            nearest(pool.iter().filter_map(|&index| Some((gap(index)?, index))).collect())?;
        Some(match near[..] {
            [one] if gap > SURE => Found::Perhaps(one),
            _ => one_of(near),
        })
    }

    /// "The lights", "all the blinds".
    fn by_kind(&self, said: &Name, pool: &[usize], every: bool) -> Option<Found> {
        let [kind] = &said.words[..] else { return None };
        let those = some(self.those(pool, |entity, name| name.is_a(entity, kind)))?;
        Some(if every && is_plural(kind) { Found::These(those) } else { self.loosely(said, those) })
    }

    /// A room's lights, slightly misheard: the room vouches for them, and little is at stake.
    fn lights_by_sound(&self, said: &Name, pool: &[usize]) -> Option<Found> {
        let is_lights = match &said.words[..] {
            [word] => sound::gap(&word.sound, &sound::of("lights"), 0.25, 1.0).is_some(),
            // "In" and "and" are one sound when unstressed.
            [word, and] => word.is("lights") && and.is("and"),
            _ => false,
        };
        some(self.those(pool, |entity, _| is_lights && entity.domain() == "light"))
            .map(Found::These)
    }

    fn by_most_words(&self, said: &Name) -> Option<Found> {
        match self.those(&self.pool, |_, name| said.is_one_word_from(name))[..] {
            [one] => Some(Found::Perhaps(one)),
            _ => None,
        }
    }

    /// "The garage" for "Garage Door".
    fn by_part(&self, said: &Name, pool: &[usize]) -> Option<Found> {
        let those = some(self.those(pool, |_, name| has_all(name, said)))?;
        Some(self.loosely(said, those))
    }

    /// "Open the door" need not mean the only door that has a motor, and part of a script's name
    /// is no reason to run it.
    fn loosely(&self, said: &Name, those: Vec<usize>) -> Found {
        let [one] = those[..] else { return Found::OneOf(those) };
        let is_a_way_in = |entity: &Entity| ["cover", "lock"].contains(&entity.domain());
        let everything = Vec::from_iter((0..self.house.len()).filter(|index| *index != one));
        let rivals =
            self.those(&everything, |entity, name| is_a_way_in(entity) && has_all(name, said));
        let entity = &self.house[one];
        match ["scene", "script"].contains(&entity.domain()) {
            false if rivals.is_empty() || !is_a_way_in(entity) => Found::These(those),
            _ => Found::Perhaps(one),
        }
    }
}

fn is_plural(kind: &Word) -> bool {
    singular(&kind.letters) != kind.letters || kind.is("light lighting")
}

fn has_all(name: &Name, said: &Name) -> bool {
    said.words.iter().all(|word| name.has(singular(&word.letters)))
}

/// The least gap, and whatever cannot be told from the thing that has it.
fn nearest<T>(near: Vec<(f32, T)>) -> Option<(f32, Vec<T>)> {
    let least = near.iter().map(|(gap, _)| *gap).min_by(f32::total_cmp)?;
    let most = if least <= SAME_SOUND { least } else { least + MARGIN };
    Some((
        least,
        near.into_iter().filter(|(gap, _)| *gap <= most).map(|(_, thing)| thing).collect(),
    ))
}

fn one_of(those: Vec<usize>) -> Found {
    if those.len() == 1 { Found::These(those) } else { Found::OneOf(those) }
}

fn some(those: Vec<usize>) -> Option<Vec<usize>> {
    (!those.is_empty()).then_some(those)
}

//! A name or an alias: whole, inflected, in part or misheard, and perhaps with a place or a kind.

use antiphon_intents::{Index, Name, SURE};

use super::{Finder, Found, Suits, is_in};
use crate::house::{
    kinds,
    request::{Count, Kind, Place, Target},
};

/// One way to take the words.
struct Sense<'a> {
    name: Name,
    /// Empty for any.
    places: Vec<&'a str>,
    /// Said beside the name: "the front door lock".
    kinds: Vec<Kind>,
    count: Count,
}

impl<'a> Finder<'a> {
    pub(super) fn by_name(&self, said: &Name, target: &Target, suits: Suits) -> Option<Found<'a>> {
        let (senses, things) = (self.senses(said, target.count), &self.names.things);
        let may_be = |sense: &Sense, at: usize| {
            let entity = &self.house[at];
            (sense.places.is_empty() || is_in(entity, &sense.places))
                && suits(entity)
                && self.is_of_kind(&target.kinds)(at)
                && self.is_of_kind(&sense.kinds)(at)
        };
        let is_open = |sense: &Sense, at: usize| !self.house[at].by_name_only && may_be(sense, at);
        let chosen = |sense: &Sense, those, is_part| {
            let place = sense.places.first().map(|place| Place::Named((*place).into()));
            self.chosen(those, sense.count, place.as_ref().unwrap_or(&target.place), is_part)
        };
        let by = |way: fn(&Index, &Name) -> Vec<usize>, is_part: bool| {
            senses.iter().find_map(|sense| {
                let mut those = way(things, &sense.name);
                // "The porch lights" are not only the one that is called Porch.
                if sense.count != Count::One && !sense.kinds.is_empty() && !those.is_empty() {
                    those = things.containing(&sense.name);
                }
                those.retain(|at| is_open(sense, *at));
                chosen(sense, those, is_part)
            })
        };
        let exactly = || {
            let mut those = things.exactly(said);
            those.retain(|at| may_be(&senses[0], *at));
            self.chosen(those, target.count, &target.place, false)
        };
        let by_sound = || {
            let near = senses.iter().filter_map(|sense| {
                let (gap, near) = things.sounding(&sense.name, |at| is_open(sense, at))?;
                Some((gap, near, sense))
            });
            let (gap, near, sense) = near.min_by(|one, other| one.0.total_cmp(&other.0))?;
            match chosen(
                &Sense {
                    count: Count::One,
                    name: Name::default(),
                    kinds: Vec::new(),
                    places: sense.places.clone(),
                },
                near,
                false,
            )? {
                Found::These(those) if gap > SURE && those.len() == 1 => {
                    Some(Found::Perhaps(those[0]))
                }
                Found::These(those) if gap > SURE => Some(Found::OneOf(those)),
                found => Some(found),
            }
        };
        exactly()
            .or_else(|| by(Index::exactly, false))
            .or_else(|| by(Index::inflected, false))
            .or_else(|| by(Index::containing, true))
            .or_else(by_sound)
            .or_else(|| self.by_most_words(said, &|at| is_open(&senses[0], at)))
    }

    /// The words as they stand are first.
    fn senses(&self, said: &Name, count: Count) -> Vec<Sense<'a>> {
        let placed = self.places_in(said).into_iter().filter(|(_, rest)| !rest.is_empty());
        let placed = placed.map(|(place, rest)| (self.places_called(&place), rest));
        let (mut whole, mut kinded) = (Vec::new(), Vec::new());
        for (places, name) in [(Vec::new(), said.clone())].into_iter().chain(placed) {
            let split = kinds::split(&name, self.names.language);
            let count =
                split.as_ref().filter(|_| count == Count::One).map_or(count, |it| it.0.count);
            if let Some((word, name)) = split.filter(|(_, rest)| !rest.is_empty()) {
                kinded.push(Sense { name, places: places.clone(), kinds: word.kinds, count });
            }
            whole.push(Sense { name, places, kinds: Vec::new(), count });
        }
        whole.into_iter().chain(kinded).collect()
    }

    /// The one name that has all the words but one, which at least starts as it should.
    fn by_most_words(&self, said: &Name, may_be: &dyn Fn(usize) -> bool) -> Option<Found<'a>> {
        let (words, things) = (said.words(), &self.names.things);
        let mut near = Vec::new();
        for (wrong, word) in words.iter().enumerate() {
            let rest = Name::of_words([&words[..wrong], &words[wrong + 1..]].concat());
            let first = word.chars().next().filter(|letter| letter.is_alphabetic());
            let is_like = |name: &Name| {
                name.words().len() == words.len() && name.words()[wrong].chars().next() == first
            };
            // "The bathroom light" is not the Bed Light.
            if kinds::word(&rest, self.names.language).is_none() {
                let those = things.containing(&rest).into_iter();
                near.extend(those.filter(|at| things.names_of(*at).any(is_like) && may_be(*at)));
            }
        }
        let [one] = near[..] else { return None };
        Some(Found::Perhaps(&self.house[one]))
    }
}

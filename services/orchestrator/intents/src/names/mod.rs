//! What things and places are called, in any language. It is built once for each renaming.

mod index;
mod name;

use std::{
    collections::{BTreeMap, BTreeSet},
    iter,
    ops::Range,
};

use antiphon_language::{
    Language,
    grammar::{NameLists, Phrasebook, Utterance},
};
use antiphon_tools::Entity;

pub use self::{
    index::Index,
    name::{Morphology, Name, SURE},
};

pub struct Names {
    pub language: Language,
    /// For `{name}`, `{area}` and `{floor}`.
    pub lists: NameLists,
    /// An owner is a place in the list of entities.
    pub things: Index,
    /// An owner is a place in `titles`.
    places: Index,
    /// Of areas and floors, as an entity has them.
    titles: Vec<String>,
    mentions: Phrasebook<Mentioned>,
    /// The house without its states.
    listed: Vec<Entity>,
}

/// A whole name or alias in an utterance.
#[derive(Clone, Debug, PartialEq)]
pub struct Mention {
    pub span: Range<usize>,
    pub of: Mentioned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mentioned {
    Thing,
    Area,
    Floor,
}

impl Names {
    pub fn of(house: &[Entity], language: Language) -> Self {
        let mut places = BTreeMap::<_, BTreeSet<_>>::new();
        for entity in house {
            for (title, aliases, of) in [
                (&entity.area, &entity.area_aliases, Mentioned::Area),
                (&entity.floor, &entity.floor_aliases, Mentioned::Floor),
            ] {
                let Some(title) = title else { continue };
                let names = iter::once(title).chain(aliases).map(|name| (of, &**name));
                places.entry(title).or_default().extend(names);
            }
        }
        let things = Vec::from_iter(house.iter().enumerate().flat_map(|(at, entity)| {
            iter::once(&entity.name).chain(&entity.aliases).map(move |name| (at, &**name))
        }));
        let mut mentions = BTreeSet::new();
        let mut name = |text: &str, of: Mentioned| {
            let utterance = Utterance::new(text, language);
            let respelt = Vec::from_iter(utterance.tokens().iter().map(|token| &*token.letters));
            mentions.extend([(text.to_owned(), of), (respelt.join(" "), of)]);
            Name::of_tokens(utterance.tokens(), language)
        };
        let of_things = things.iter().map(|(at, it)| (*at, name(it, Mentioned::Thing))).collect();
        let of_places = places.values().enumerate();
        let of_places = of_places.flat_map(|(at, names)| names.iter().map(move |name| (at, name)));
        let of_places = of_places.map(|(at, (of, text))| (at, name(text, *of))).collect();
        let all =
            |wanted| places.values().flatten().filter(move |it| it.0 == wanted).map(|it| it.1);
        let things = things.iter().map(|(at, name)| (*name, house[*at].domain()));
        let stateless = |entity: &Entity| Entity { attributes: <_>::default(), ..entity.clone() };
        Self {
            language,
            lists: NameLists::new(language, things, all(Mentioned::Area), all(Mentioned::Floor)),
            things: Index::new(of_things, language),
            places: Index::new(of_places, language),
            titles: places.keys().map(|title| (*title).clone()).collect(),
            mentions: Phrasebook::new(mentions),
            listed: house.iter().map(stateless).collect(),
        }
    }

    /// They may overlap.
    pub fn mentions(&self, utterance: &Utterance) -> Vec<Mention> {
        let found = utterance.find(&self.mentions).into_iter();
        let mut all = Vec::new();
        for mention in found.map(|(span, of)| Mention { span, of: *of }) {
            if !all.contains(&mention) {
                all.push(mention);
            }
        }
        all
    }

    /// Whether a token's letters, with any ending, are in the name of some thing or place.
    pub fn has_word(&self, letters: &str) -> bool {
        self.things.has_word(letters) || self.places.has_word(letters)
    }

    /// The areas and floors that the words name, as an entity has them. Several may share an alias.
    pub fn places(&self, said: &Name) -> Vec<&str> {
        let by_sound = || match self.places.sounding(said, |_| true) {
            Some((gap, near)) if gap <= SURE && near.len() == 1 => near,
            _ => Vec::new(),
        };
        let ways: [&dyn Fn() -> Vec<usize>; 3] =
            [&|| self.places.exactly(said), &|| self.places.inflected(said), &by_sound];
        let found = ways.iter().map(|way| way()).find(|found| !found.is_empty());
        found.into_iter().flatten().map(|at| &*self.titles[at]).collect()
    }

    /// "Radio, pause" needs its first word.
    pub(crate) fn start(&self, utterance: &Utterance) -> bool {
        utterance.tokens().first().is_some_and(|token| self.has_word(&token.letters))
    }

    /// States change often and names seldom do.
    pub fn are_of(&self, house: &[Entity]) -> bool {
        fn names(it: &Entity) -> impl PartialEq {
            let places = (&it.area, &it.floor, &it.area_aliases, &it.floor_aliases);
            (&it.id, &it.name, &it.aliases, places)
        }
        self.listed.iter().map(names).eq(house.iter().map(names))
    }
}

impl Default for Names {
    fn default() -> Self {
        Self::of(&[], Language::ENGLISH)
    }
}

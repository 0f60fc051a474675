//! Taking a noun phrase apart: "all the lights in the hall" is a count, a kind and a place.

use antiphon_intents::Name;
use antiphon_language::{
    Language, PerLanguage,
    grammar::{Phrasebook, Utterance, folded},
};
use antiphon_tools::Entity;

use super::{Finder, Suits, is_in};
use crate::house::{
    kinds,
    request::{Count, Place, Target},
};

const MAX_PLACE_WORDS: usize = 4;
/// A longer phrase is no name, and is not worth taking apart.
const MAX_NAME_BYTES: usize = 200;

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    All,
    Here,
    Everywhere,
}

impl<'a> Finder<'a> {
    /// The same target, with a name only if it names more than a count, a kind and a place.
    pub fn plain(&self, target: &Target, suits: Suits) -> Target {
        let mut plain = target.clone();
        let Some(text) = target.name.as_ref().filter(|text| text.len() <= MAX_NAME_BYTES) else {
            return plain;
        };
        let language = self.names.language;
        // "Study Lights" is that thing, before the study's lights. "Lights" alone is only a kind.
        let whole = self.name(text);
        let is_a_name = self.names.things.exactly(&whole).iter().any(|at| suits(&self.house[*at]));
        // A scene called "Music" is no player.
        let is_allowed = |domain: &str| target.kinds.iter().any(|it| it.domain == domain);
        let is_a_kind = kinds::word(&whole, language).is_some_and(|word| {
            target.kinds.is_empty() || word.kinds.iter().any(|kind| is_allowed(&kind.domain))
        });
        if is_a_name && target.count != Count::All && !is_a_kind {
            return plain;
        }
        let (text, marks) = without_marks(text, language);
        if marks.contains(&Mark::All) {
            plain.count = Count::All;
        }
        // A place in the name may narrow the one that was said beside it, and never replaces it.
        let beside = match &target.place {
            Place::Named(place) => Some(self.places(place)),
            _ => None,
        };
        let is_beside = |it: &Entity| beside.as_ref().is_none_or(|places| is_in(it, places));
        if marks.contains(&Mark::Everywhere) && beside.is_none() {
            plain.place = Place::Everywhere;
        } else if marks.contains(&Mark::Here) && beside.is_none() {
            plain.place = Place::Here;
        }
        let said = self.name(&text);
        if said.is_empty() && !marks.is_empty() {
            return Target { name: None, ..plain };
        }
        let placed = self.places_in(&said).into_iter().map(|(place, rest)| (Some(place), rest));
        for (place, rest) in [(None, said.clone())].into_iter().chain(placed) {
            let mut group = Target { name: None, ..plain.clone() };
            if let Some(word) = kinds::word(&rest, language) {
                group.kinds.clone_from(&word.kinds);
                if word.kinds.iter().any(|kind| is_allowed(&kind.domain)) {
                    group.kinds.retain(|kind| is_allowed(&kind.domain));
                }
                group.count = if plain.count == Count::One { word.count } else { plain.count };
            } else if place.is_none() || !rest.is_empty() {
                continue;
            }
            let Some(place) = place else { return group };
            let places = self.places_called(&place);
            group.place = Place::Named(match places[..] {
                [title] => title.into(),
                _ => place.words().join(" "),
            });
            if self
                .by_kind(&group, &|it| is_in(it, &places) && is_beside(it) && suits(it))
                .is_some()
            {
                return group;
            }
        }
        Target { name: Some(text).filter(|_| !marks.is_empty()).or(plain.name.clone()), ..plain }
    }

    /// Each place that is named at either end of the words, and the rest. The longest is first.
    pub(super) fn places_in(&self, said: &Name) -> Vec<(Name, Name)> {
        let (words, mut found) = (said.words(), Vec::new());
        for length in (1..=words.len().min(MAX_PLACE_WORDS)).rev() {
            let (before, last) = words.split_at(words.len() - length);
            let cuts = [words.split_at(length), (last, before)];
            for (place, rest) in &cuts[usize::from(before.is_empty())..] {
                let place = Name::of_words(place.to_vec());
                if !self.places_called(&place).is_empty() {
                    found.push((place, Name::of_words(rest.to_vec())));
                }
            }
        }
        // "Küchenlicht" is one word.
        if let ([word], Some((_, place))) = (words, kinds::split(said, self.names.language))
            && !self.places_called(&place).is_empty()
        {
            let kind = Name::of_words(vec![word[place.letters().len()..].into()]);
            found.push((place, kind));
        }
        found
    }

    /// "The upstairs floor" is Upstairs.
    pub(super) fn places_called(&self, said: &Name) -> Vec<&'a str> {
        let found = self.names.places(said);
        if !found.is_empty() || said.words().len() < 2 {
            return found;
        }
        let general = self.names.language.words("house.places");
        let own = said.words().iter().filter(|word| general.iter().all(|it| folded(it) != **word));
        match Vec::from_iter(own.cloned()) {
            own if own.len() < said.words().len() => self.names.places(&Name::of_words(own)),
            _ => found,
        }
    }
}

fn without_marks(text: &str, language: Language) -> (String, Vec<Mark>) {
    static KEPT: PerLanguage<Phrasebook<Mark>> = PerLanguage::new();
    let book = KEPT.get(language, || {
        let lists = [("all", Mark::All), ("here", Mark::Here), ("everywhere", Mark::Everywhere)];
        let of = |language: Language| {
            lists.into_iter().flat_map(move |(list, mark)| {
                language.words(&format!("house.{list}")).iter().map(move |phrase| (phrase, mark))
            })
        };
        Phrasebook::new(of(language).chain(of(Language::ENGLISH)))
    });
    let found = Utterance::new(text, language).find(&book);
    let is_kept = |(at, _): &(usize, char)| !found.iter().any(|(span, _)| span.contains(at));
    let rest: String = text.char_indices().filter(is_kept).map(|(_, letter)| letter).collect();
    (rest.trim().into(), found.iter().map(|(_, mark)| **mark).collect())
}

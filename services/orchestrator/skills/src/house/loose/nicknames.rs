//! What a household calls a place or a thing in place of its name: "the lounge", "Mia's room".

use std::collections::BTreeSet;

use antiphon_intents::{Morphology, Name, Scene};

use antiphon_language::grammar::folded;

use super::{
    lexicon::Mark::{self, *},
    word::Word,
};
use crate::house::{finder::is_in, kinds};

/// Of the places that a plural such as "the bedrooms" stands for.
const MAX_PLACES: usize = 6;

/// "The lounge" is the Living Room, if the house has that and no lounge.
/// What is in one of `places` comes first: "the extractor" in the kitchen is its Cooker Hood.
pub fn translated(mut word: Word, places: &[&str], scene: &Scene) -> Word {
    let (meant, own): (Vec<_>, _) = word.marks.into_iter().partition(|it| matches!(it, Means(_)));
    word.marks = own;
    word.marks.retain(|mark| *mark != Overhead);
    if meant.is_empty() || word.has(Place) {
        return word;
    }
    let text = |mark: &Mark| if let Means(it) = mark { Some(it.replace('_', " ")) } else { None };
    let texts = [word.text.clone()].into_iter().chain(meant.iter().filter_map(text));
    let is_there = |text: &str| {
        let bearers = scene.names.things.containing(&Name::of(text, scene.names.language));
        bearers.iter().any(|at| is_in(&scene.house[*at], places))
    };
    let is_borne = scene.names.has_word(&folded(&word.text));
    // The Upstairs Thermostat does not keep "upstairs" from being the Upper Floor.
    let rank = |(mark, text): &(Mark, String)| match mark {
        Place => 0,
        Part if is_there(text) => 1,
        Part if is_borne && *text == word.text => 2,
        _ => 3,
    };
    match texts.filter_map(|text| Some((known(&text, scene)?, text))).min_by_key(rank) {
        Some((mark, text)) => Word { marks: vec![mark], text, ..word },
        None if word.is_unknown() && scene.names.has_word(&folded(&word.text)) => {
            Word { marks: vec![Part], ..word }
        }
        None => word,
    }
}

/// In a room with no light of such a name, "the ceiling light" is the one named after the room, and
/// not the Ceiling Light next door.
pub fn main_light(word: &Word, places: &[&str], scene: &Scene) -> Option<Word> {
    let (Scene { names, house, .. }, [place]) = (scene, places) else { return None };
    if !word.has(Overhead) {
        return None;
    }
    let is_a_light_there =
        |at: &usize| house[*at].domain() == "light" && is_in(&house[*at], places);
    let plain = Name::of(&translated(word.clone(), places, scene).text, names.language);
    if names.things.containing(&plain).iter().any(is_a_light_there) {
        return None;
    }
    let room = Name::of(place, names.language);
    let bearers = names.things.containing(&Name::of_words(vec![room.words().first()?.clone()]));
    let [one] = Vec::from_iter(bearers.into_iter().filter(is_a_light_there))[..] else {
        return None;
    };
    let (_, rest) = kinds::split(names.things.names_of(one).next()?, names.language)?;
    let is_plain = rest.words().iter().all(|it| room.words().contains(it));
    is_plain.then(|| Word { marks: vec![Part], text: rest.words().join(" "), ..word.clone() })
}

fn known(text: &str, scene: &Scene) -> Option<Mark> {
    let Scene { names, house, .. } = scene;
    let name = Name::of(text, names.language);
    if !names.places(&name).is_empty() {
        return Some(Place);
    }
    if let Some(word) = kinds::word(&name, names.language) {
        let is_there = house.iter().any(|it| word.kinds.iter().any(|kind| kind.fits(it)));
        return is_there.then_some(Kind(word));
    }
    // The Outside Temperature does not make "the outside lights" a name.
    let bearers = names.things.containing(&name);
    bearers.iter().any(|at| !house[*at].domain().ends_with("sensor")).then_some(Part)
}

/// With each part of an area's name made whole. None if there is no such part.
pub fn with_whole_places(words: &[Word], scene: &Scene) -> Option<Vec<Word>> {
    let is_a_part = |word: &Word| word.has(Part) && !word.has(Named);
    if !words.iter().any(is_a_part) {
        return None;
    }
    let language = scene.names.language;
    let titles = BTreeSet::from_iter(scene.house.iter().filter_map(|it| it.area.as_deref()));
    let areas = Vec::from_iter(titles.into_iter().map(|it| (it, Name::of(it, language))));
    let (mut all, mut at) = (Vec::new(), 0);
    while let Some(first) = words.get(at) {
        let is_inside = |it: &&Word| is_a_part(it) || it.has(Clitic);
        let most = words[at..].iter().take_while(is_inside).count() * usize::from(is_a_part(first));
        let place =
            |length: usize| Some((length, areas_of(&words[at..at + length], &areas, scene)?));
        let Some((length, titles)) = (1..=most).rev().find_map(place) else {
            all.push(first.clone());
            at += 1;
            continue;
        };
        for (index, title) in titles.into_iter().enumerate() {
            let word =
                |mark, text: &str| Word { marks: vec![mark], text: text.into(), ..first.clone() };
            all.extend((index > 0).then(|| word(Join, "")));
            all.push(word(Place, title));
        }
        at += length;
    }
    (all != words).then_some(all)
}

/// The one area that has the words in its name, or all for a plural. Among several it is
/// the speaker's, or else the main one.
fn areas_of<'a>(words: &[Word], areas: &[(&'a str, Name)], scene: &Scene) -> Option<Vec<&'a str>> {
    let language = scene.names.language;
    let said = Name::of(&Vec::from_iter(words.iter().map(|it| &*it.text)).join(" "), language);
    let general = language.words("house.places");
    let own = Vec::from_iter(said.words().iter().filter(|word| !general.contains(word)));
    let morphology = Morphology::of(language);
    let has =
        |name: &Name, word: &str| name.words().iter().any(|it| morphology.are_alike(word, it));
    let fits = |(_, name): &&(&str, Name)| own.iter().all(|word| has(name, word));
    let those = Vec::from_iter(areas.iter().filter(fits));
    let last = own.last()?;
    let is_plural = those.iter().all(|(_, name)| !name.words().contains(last));
    let mut titles = Vec::from_iter(those.iter().map(|(title, _)| *title));
    if titles.len() > 1 && !is_plural {
        let is_main = |name: &Name| language.words("loose.main").iter().any(|it| has(name, it));
        let own = those.iter().find(|(title, _)| title.eq_ignore_ascii_case(scene.room));
        titles = vec![own.or_else(|| those.iter().find(|(_, name)| is_main(name)))?.0];
    }
    (1..=MAX_PLACES).contains(&titles.len()).then_some(titles)
}

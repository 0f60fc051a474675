//! Asking about the weather.

use antiphon_intents::{Heard, Intent, Name, RuleSet, Scene, call};
use antiphon_language::{
    grammar::{Slot, Utterance, folded},
    times,
};
use antiphon_tools::Entity;
use serde_json::json;

use super::tools::NAME;
use crate::house::{
    answer::{answer, asks_what_a_word_means},
    request::{Query, Target},
};

const MAX_PLACE_WORDS: usize = 5;
/// Some of Home Assistant's replies are about one attribute of a weather entity.
const MEASURES: [(&str, &str); 4] = [
    ("outside_temp", "temperature"),
    ("wind", "wind_speed"),
    ("pressure", "pressure"),
    ("uv", "uv_index"),
];

pub const RULES: RuleSet = RuleSet {
    intents: &[("AskWeather", weather), ("HassGetWeather", weather)],
    reads: &[NAME],
    ..RuleSet::EMPTY
};

fn weather(heard: &Heard) -> Option<Intent> {
    let scene = heard.scene;
    // Our own templates take a name that the house lacks, and know what is no town.
    let is_unlisted = heard.slots.iter().any(|slot| slot.value.is_null());
    if is_unlisted && heard.utterance.language.is_complete()
        || asks_what_a_word_means(heard.utterance)
    {
        return None;
    }
    let published = MEASURES.iter().find(|(reply, _)| *reply == heard.block.response);
    let measure = heard.text("measure").or(published.map(|(_, measure)| *measure));
    let place = match heard.slot("place").or(heard.slot("name")) {
        Some(place) => town(place, measure, heard)?,
        None => None,
    };
    if heard.is("indoors_first") {
        let indoors = answer(&Query::Measure("temperature".into()), &Target::default(), &[], scene);
        if indoors.is_some() {
            return indoors;
        }
    }
    let day = match days_ahead(heard) {
        None => None,
        Some(0) => Some("today"),
        Some(1) => Some("tomorrow"),
        Some(_) => return Some(Intent::Unable(scene.language.line("weather.too_far"))),
    };
    let of_the_house =
        (day != Some("tomorrow")).then(|| from_the_house(place, measure, day, scene));
    of_the_house.flatten().or_else(|| call(NAME, json!({"place": place, "day": day})))
}

/// Some(None) is where the user is. None if the words are no place that has a forecast.
fn town<'a>(place: &Slot<'a>, measure: Option<&str>, heard: &Heard) -> Option<Option<&'a str>> {
    let (names, language) = (heard.scene.names, heard.utterance.language);
    let (words, name) = (Utterance::new(place.said, language), Name::of(place.said, language));
    if station(Some(place.said), heard.scene).is_some() {
        return Some(Some(place.said));
    }
    let is_warmth = measure == Some("temperature");
    // "Is it warm in here?"
    if is_warmth && words.says("house.here") {
        return None;
    }
    if language.words("weather.here").iter().any(|here| Name::of(here, language) == name) {
        return Some(None);
    }
    // "How warm is it in the kitchen?" is about the house, and "in the sun" about neither.
    let is_of_the_house =
        !names.places(&name).is_empty() || !names.things.exactly(&name).is_empty();
    let before = heard.utterance.tokens().iter().rfind(|it| it.span.end <= place.span.start);
    let has_an_article = words.tokens().first().into_iter().chain(before).any(|token| {
        language.words("weather.articles").iter().any(|it| folded(it) == token.letters)
    });
    if is_warmth && (is_of_the_house || has_an_article || words.says("house.places")) {
        return None;
    }
    let is_none = name.is_empty()
        || words.tokens().len() > MAX_PLACE_WORDS
        || words.says("weather.no_places")
        || words.says("common.negations")
        || !times::days(&words).is_empty();
    (!is_none).then_some(Some(place.said).filter(|_| !is_of_the_house))
}

/// None if no day is said. A date that does not exist is as good as a distant one.
fn days_ahead(heard: &Heard) -> Option<i32> {
    let said = || times::days(heard.utterance).first().map(|(_, day)| *day);
    let ahead = heard.number("ahead").map(|days| times::Day::Ahead(days as i64));
    let (day, today) = (ahead.or_else(|| heard.slot("day").and(said()))?, heard.scene.today);
    Some(day.date(today).map_or(i32::MAX, |date| (date - today).get_days()))
}

/// The house's own thermometer or weather entity, where that answers better than the forecast.
fn from_the_house(
    place: Option<&str>,
    measure: Option<&str>,
    day: Option<&str>,
    scene: &Scene,
) -> Option<Intent> {
    let is_warmth = measure == Some("temperature");
    let thermometer = (is_warmth && place.is_none() && day.is_none()).then(|| thermometer(scene));
    // The forecast has no wind, and no words in a language without a pack.
    let is_better = scene.tool(NAME).is_none()
        || measure.is_some() && !is_warmth
        || !scene.language.can_say("weather.now");
    let source = thermometer.flatten().or_else(|| station(place, scene).filter(|_| is_better))?;
    let query = measure.filter(|_| !is_warmth).map_or(Query::State, |it| Query::Measure(it.into()));
    answer(&query, &Target { ids: vec![source.id.clone()], ..Target::default() }, &[], scene)
}

fn station<'a>(place: Option<&str>, scene: &Scene<'a>) -> Option<&'a Entity> {
    let is_one = |entity: &&Entity| entity.domain() == "weather";
    let Some(place) = place else {
        let stations = scene.house.iter().filter(is_one).filter(|it| !it.by_name_only);
        // The one that Home Assistant sets up by itself has "home" in its id.
        return stations.min_by_key(|it| (it.state == "unavailable", !it.id.contains("home")));
    };
    let named = scene.names.things.inflected(&Name::of(place, scene.names.language));
    named.into_iter().map(|at| &scene.house[at]).find(is_one)
}

/// One that works, and is called "Outdoor" or the like.
fn thermometer<'a>(scene: &Scene<'a>) -> Option<&'a Entity> {
    let words = scene.languages().flat_map(|language| language.words("weather.outdoors"));
    let named =
        words.flat_map(|word| scene.names.things.containing(&Name::of(word, scene.names.language)));
    let is_one = |it: &&Entity| {
        it.text("device_class") == Some("temperature")
            && it.state.parse::<f64>().is_ok()
            && !it.by_name_only
    };
    // Of several, one may be on a heat pump's outdoor unit.
    let mut found = Vec::from_iter(named.map(|at| &scene.house[at]).filter(is_one));
    found.dedup_by_key(|entity| &entity.id);
    if let [one] = found[..] { Some(one) } else { None }
}

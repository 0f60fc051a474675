//! Asking about the weather.

use std::ops::Range;

use antiphon_intents::{Heard, Intent, Kind, Name, RuleSet, Scene, call};
use antiphon_language::{
    grammar::{Utterance, folded},
    times,
};
use antiphon_tools::Entity;
use serde_json::json;

use super::{
    answer::Topic,
    going_on, loose,
    station::of_the_home,
    tools::NAME,
    vocabulary::{Word, Words},
};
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
    readers: &[loose::word_for_word],
    revisers: &[going_on::revise],
    of_kind: &[
        (Kind::Weather, |said, scene| {
            loose::is_of_the_weather(said, scene).then(|| going_on::read(said, scene, true))?
        }),
        (Kind::Weather, loose::by_kind),
        (Kind::Clock, loose::of_the_sun),
        (Kind::Live, loose::of_the_sun),
    ],
    reads: &[NAME],
    ..RuleSet::EMPTY
};

/// The arguments of `get_weather`.
pub(super) struct Asked {
    pub place: Option<String>,
    pub day: Option<String>,
    pub topic: Option<Topic>,
}

fn weather(heard: &Heard) -> Option<Intent> {
    let (scene, utterance) = (heard.scene, heard.utterance);
    // Our own templates take a name that the house lacks, and know what is no town.
    let is_unlisted = heard.slots.iter().any(|slot| slot.value.is_null());
    if is_unlisted && utterance.language.is_complete() || asks_what_a_word_means(utterance) {
        return None;
    }
    let published = MEASURES.iter().find(|(reply, _)| *reply == heard.block.response);
    let measure = heard.text("measure").or(published.map(|(_, measure)| *measure));
    let named = heard.slot("place").or(heard.slot("name")).map(|slot| &slot.span);
    let place = match named {
        Some(span) => town(span, measure == Some("temperature"), utterance, scene)?,
        None => None,
    };
    if heard.is("indoors_first") {
        let indoors = answer(&Query::Measure("temperature".into()), &Target::default(), &[], scene);
        if indoors.is_some() {
            return indoors;
        }
    }
    let words = Words::of(utterance);
    let day = heard.text("ahead").map(Into::into).or(day_in(utterance, &words)?.0);
    let topic =
        words.topic(named).or((measure == Some("temperature")).then_some(Topic::Temperature));
    Asked { place, day, topic }.intent(measure, scene)
}

/// The words that say when, and where they are. None if they contradict each other, or repeat.
pub(super) fn day_in(
    utterance: &Utterance,
    words: &Words,
) -> Option<(Option<String>, Vec<Range<usize>>)> {
    let times::Scan { when, spans } =
        times::scan(utterance).filter(|it| it.when.repeat.is_none())?;
    let said = Vec::from_iter(spans.iter().map(|span| &utterance.text[span.clone()])).join(" ");
    // "When will it rain?"
    let is_open =
        words.has(Word::AskingWhen) && matches!(words.topic(None), Some(Topic::Rain | Topic::Snow));
    let day = match when.is_empty() {
        true => is_open.then(|| utterance.language.line("weather.coming_days")),
        false => Some(said),
    };
    Some((day, spans))
}

/// Some(None) is where the user is. None if the words are no place that has a forecast.
pub(super) fn town(
    span: &Range<usize>,
    is_warmth: bool,
    utterance: &Utterance,
    scene: &Scene,
) -> Option<Option<String>> {
    let (names, language, said) = (scene.names, utterance.language, utterance.quote(span.clone()));
    let (words, name) = (Utterance::new(said, language), Name::of(said, language));
    if let Some(station) = station(Some(said), scene) {
        return Some(Some(station.name.clone()));
    }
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
    let before = utterance.tokens().iter().rfind(|it| it.span.end <= span.start);
    let has_an_article = words.tokens().first().into_iter().chain(before).any(|token| {
        language.words("weather.articles").iter().any(|it| folded(it) == token.letters)
    });
    if is_warmth && (is_of_the_house || has_an_article || words.says("house.places")) {
        return None;
    }
    // "For the walk to school" names an occasion.
    let is_an_article = |word: &str| language.words("weather.articles").iter().any(|it| it == word);
    let is_led_in = before.is_some_and(|it| is_an_article(&it.letters));
    let has_both = is_led_in && words.tokens().first().is_some_and(|it| is_an_article(&it.letters));
    if has_both && language.is_english() && !said.contains(char::is_uppercase) {
        return Some(None);
    }
    let is_none = name.is_empty()
        || words.tokens().len() > MAX_PLACE_WORDS
        || words.says("weather.no_places")
        || words.says("common.negations")
        || !times::mentions(&words).is_empty();
    (!is_none).then(|| (!is_of_the_house).then(|| said.into()))
}

impl Asked {
    /// `measure` is the attribute that a weather entity is asked for.
    pub(super) fn intent(&self, measure: Option<&str>, scene: &Scene) -> Option<Intent> {
        let is_of_the_sun = matches!(self.topic, Some(Topic::Sunrise | Topic::Sunset));
        let is_now = self.day.is_none() && !is_of_the_sun;
        let of_the_house = is_now.then(|| self.of_the_house(measure, scene)).flatten();
        let arguments = || json!({"place": self.place, "day": self.day, "about": self.topic});
        of_the_house.or_else(|| call(NAME, arguments()))
    }

    /// The house's own thermometer or weather entity, where that answers better than the forecast.
    fn of_the_house(&self, measure: Option<&str>, scene: &Scene) -> Option<Intent> {
        let (place, is_warmth) = (self.place.as_deref(), self.topic == Some(Topic::Temperature));
        let thermometer = (is_warmth && place.is_none()).then(|| thermometer(scene));
        // The forecast has no pressure, and no words in a language without a pack.
        let is_better = scene.tool(NAME).is_none()
            || measure == Some("pressure")
            || !scene.language.can_say("weather.now");
        let source =
            thermometer.flatten().or_else(|| station(place, scene).filter(|_| is_better))?;
        let query =
            measure.filter(|_| !is_warmth).map_or(Query::State, |it| Query::Measure(it.into()));
        answer(&query, &Target { ids: vec![source.id.clone()], ..Target::default() }, &[], scene)
    }
}

fn station<'a>(place: Option<&str>, scene: &Scene<'a>) -> Option<&'a Entity> {
    let Some(place) = place else { return of_the_home(scene.house.iter()) };
    let named = scene.names.things.inflected(&Name::of(place, scene.names.language));
    named.into_iter().map(|at| &scene.house[at]).find(|it| it.domain() == "weather")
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

//! Asking about the weather.

use antiphon_intents::{Filling, Handler, Intent, Paraphrase, RuleMatch, RuleSet, call, unable};
use antiphon_language::{JOINERS, NEGATIONS, SMALL, any_is, letters, time, without_padding};
use serde_json::json;

use crate::house::intents::Action;

const MAX_PLACE_WORDS: usize = 5;

pub const RULES: RuleSet = RuleSet {
    rules: TEMPLATES,
    paraphrases: &[Paraphrase {
        cues: "weather rain raining umbrella coat jacket forecast outside",
        command: "weather {}",
        filling: Filling::PlaceAndDay,
        needs_house: false,
        examples: &[
            "what is the weather like today",
            "should I take an umbrella today",
            "do I need a jacket today",
            "any chance of rain tomorrow",
            "what is it like outside",
        ],
    }],
    reads: &["get_weather"],
    ..RuleSet::EMPTY
};

const TEMPLATES: &[(&str, Handler)] = &[(
    "[<what is>|how is] [{day}|todays|tomorrows] [current] (weather [forecast|report] \
         | forecast) [going to be] [looking] [like] [outside] [<on day>|{part}] [(in|for|at) \
         {place}] [<on day>|{part}] | (<what is>|how is) the {place} weather [like] [{day}] \
         | [<what is>] what (will the weather be \
         | the weather (is|will be)) [like] [{day}] [in {place}] [{day}] | (will it [be] \
         | is it [going to [be]]) (rain|raining|rainy|snow|snowing|sunny|windy) [outside] \
         [{day}|{part}] [in {place}] [{day}] | (is it | how) (hot|cold|warm) [is it] (outside \
         | out | {day} | in {place}) [{day}] | <what is> the temperature (outside | {day} \
         | in {place}) [{day}] | (do|will) i need (an umbrella|a raincoat) [{day}]",
    weather,
)];

fn weather(matched: &RuleMatch) -> Option<Intent> {
    let (scene, place) = (matched.scene, matched.words("place"));
    let is_concept = matched.says("what")
        && !matched.says("the todays tomorrows today tomorrow in like current");
    let not_places = [JOINERS, NEGATIONS, SMALL, time::MONTHS, "summer winter spring autumn fall"];
    let not_places = [&not_places[..], &["best worst usual average week weekend space"]].concat();
    if is_concept
        || place.len() > MAX_PLACE_WORDS
        || not_places.iter().any(|list| any_is(place, list))
    {
        return None;
    }
    // "How warm is it in the kitchen?" is about the house, and "in the sun" about neither.
    if !place.is_empty() && matched.says("temperature hot cold warm") {
        let indoors = Action::Measure("temperature").resolve(place, scene);
        if indoors.is_some() || place[0].is("the a my our") {
            return indoors;
        }
    }
    let day = time::day(matched.words("day"), scene.today);
    let day = day.or(matched.says("tomorrows").then(|| "tomorrow".into()));
    if day.as_ref().is_some_and(|day| !day.starts_with("to")) {
        return unable("I only have the weather for today and tomorrow.");
    }
    let is_here = ["", "here", "outside", "local", "home"]
        .contains(&&*letters(&without_padding(place)).concat());
    if scene.tool("get_weather").is_none() && day.as_deref() != Some("tomorrow") {
        let stations: Vec<_> =
            scene.house.iter().filter(|entity| entity.domain() == "weather").collect();
        match (&stations[..], is_here) {
            ([], _) => {}
            ([home, ..], true) => return call("home_state", json!({"entity_id": home.id})),
            _ => match Action::State("weather").resolve(place, scene) {
                None => {}
                known => return known,
            },
        }
    }
    call("get_weather", json!({"place": matched.text("place").filter(|_| !is_here), "day": day}))
}

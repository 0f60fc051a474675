//! Questions whose day was named before: "will it rain that day?", "how warm will it get?".

use antiphon_intents::{Draft, Intent, Scene, ask_back};
use antiphon_language::{
    grammar::{Phrasebook, Utterance},
    times,
};
use antiphon_tools::ToolCall;

use super::{
    answer::Topic,
    intents::{Asked, day_in},
    loose::{self, Reading},
    tools::NAME,
    vocabulary::{Word, Words},
};
use crate::spoken_of;

/// Where any tool's call may name a day.
const DATED: [&str; 5] = ["day", "to", "when", "date", "question"];

/// Templates, and the house's thermometer, know nothing of the turn before.
pub fn revise(draft: &Draft) -> Option<Intent> {
    let Draft { plain, utterance, scene, matcher } = *draft;
    if plain.is_some_and(|it| matcher.acts(it)) {
        return None;
    }
    read(utterance, scene, false)
}

/// With `is_sure`, the words are known to ask about the weather, and some may be passed over.
pub fn read(utterance: &Utterance, scene: &Scene, is_sure: bool) -> Option<Intent> {
    on_that_day(utterance, scene, is_sure).or_else(|| ahead(utterance, scene, is_sure))
}

fn on_that_day(utterance: &Utterance, scene: &Scene, is_sure: bool) -> Option<Intent> {
    let language = utterance.language;
    let find = |list| {
        let found = Phrasebook::of_list(language, list);
        utterance.find(&found).into_iter().map(|(span, _)| span).max_by_key(|span| span.len())
    };
    let (of_a_part, of_a_day) = (find("weather.that_part"), find("weather.that_day"));
    let is_plain = of_a_part.is_some() || of_a_day.is_some();
    let part = of_a_part.clone().and_then(|span| utterance.text[span].split(' ').next_back());
    let span = of_a_part.or(of_a_day).or_else(|| find("weather.then"))?;
    let rest = times::without(utterance.text, &[span]);
    let mut asked = question(&Utterance::new(&rest, language), scene, is_sure)?;
    let last = scene.last_calls.last();
    asked.place = asked.place.or_else(|| argument(last.filter(|it| it.name == NAME)?, "place"));
    let part = part.map(|part| format!(" {part}")).unwrap_or_default();
    let on = move |day: String, scene: &Scene| {
        Asked { day: Some(day + &part), place: asked.place.clone(), topic: asked.topic }
            .intent(None, scene)
    };
    let told = || Some(spoken_of::in_words(spoken_of::day(scene)?, scene.today));
    let is_of_a_forecast = last.is_some_and(|call| call.name == NAME);
    match last.and_then(|call| day_of(call, scene)).or_else(|| told().filter(|_| !is_of_a_forecast))
    {
        Some(day) => on(day, scene),
        None if is_plain || last.is_some_and(|it| it.name.starts_with("calendar_")) => {
            Some(ask_back(scene.language.line("weather.which_day"), move |answer, scene| {
                on(day_in(answer, &Words::of(answer))?.0?, scene)
            }))
        }
        None => None,
    }
}

/// The future is the forecast's, and after a forecast it is that one's day and place.
fn ahead(utterance: &Utterance, scene: &Scene, is_sure: bool) -> Option<Intent> {
    let last = scene.last_calls.last();
    let forecast = last.filter(|call| call.name == NAME);
    let is_ahead = utterance.says("weather.ahead");
    if !is_ahead && forecast.is_none() || utterance.says("weather.at_present") {
        return None;
    }
    let mut asked = question(utterance, scene, is_sure)?;
    let is_advice = matches!(asked.topic, Some(Topic::Coat | Topic::Umbrella));
    if let Some(forecast) = forecast.filter(|_| is_ahead || is_advice) {
        asked.day = argument(forecast, "day");
        asked.place = asked.place.or_else(|| argument(forecast, "place"));
    }
    // After the thermostat, "how warm will it get?" is about the room.
    let is_outdoors = is_sure || !last.is_some_and(|call| call.name.starts_with("home_"));
    if asked.day.is_none() && is_ahead && is_outdoors && asked.topic == Some(Topic::Temperature) {
        asked.day = Some(utterance.language.words("weather.today").first()?.clone());
    }
    let goes_on = forecast.is_some() && (is_ahead || is_advice);
    (asked.day.is_some() || goes_on).then(|| asked.intent(None, scene))?
}

/// One about the weather that names no day.
fn question(utterance: &Utterance, scene: &Scene, is_sure: bool) -> Option<Asked> {
    let words = Words::of(utterance);
    let has_subject =
        words.topic(None).is_some() || words.has(Word::Weather) || words.has(Word::Sky);
    (is_sure || has_subject && loose::is_a_question(utterance, &words)).then_some(())?;
    let Reading { asked, unknown } = loose::read(utterance, &words, scene)?;
    (asked.day.is_none() && (is_sure || unknown == 0)).then_some(asked)
}

fn argument(call: &ToolCall, name: &str) -> Option<String> {
    call.arguments().get(name)?.as_str().map(Into::into)
}

/// The words for it, without an event's hour.
fn day_of(call: &ToolCall, scene: &Scene) -> Option<String> {
    if call.name == NAME {
        return argument(call, "day");
    }
    DATED.iter().filter_map(|name| argument(call, name)).find_map(|text| {
        let said = Utterance::new(&text, scene.language);
        let scan = times::scan(&said)?;
        match &times::days(&said)[..] {
            _ if scan.when.period.is_some() => day_in(&said, &Words::of(&said))?.0,
            [(span, _)] => Some(text[span.clone()].into()),
            _ => None,
        }
    })
}

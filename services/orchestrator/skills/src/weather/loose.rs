//! Questions about the weather that fit no template, read by their words.

use std::ops::Range;

use antiphon_intents::{Intent, Scene};
use antiphon_language::{grammar::Utterance, times};
use serde_json::Value;

use super::{
    answer::Topic,
    intents::{Asked, day_in, town},
    tools::NAME,
    vocabulary::{Word, Words},
};
use crate::house::answer::asks_what_a_word_means;

/// In a question that has no word for the weather, and only follows a forecast.
const MAX_STRAYS: usize = 2;

/// A question in which every word is known, or is a time or a place. After one, "And on Friday?".
pub fn word_for_word(utterance: &Utterance, scene: &Scene) -> Option<Intent> {
    let words = Words::of(utterance);
    let last = scene.last_calls.last().filter(|call| call.name == NAME).map(|it| it.arguments());
    let has_topic = words.topic(None).is_some();
    let has_subject = has_topic || words.has(Word::Weather) || words.has(Word::Sky);
    if !has_subject && last.is_none() {
        return None;
    }
    let Reading { mut asked, unknown } = read(utterance, &words, scene)?;
    let has_circumstance = asked.day.is_some() || asked.place.is_some() || words.has(Word::Outside);
    let is_a_question = is_a_question(utterance, &words);
    if unknown > 0 {
        return None;
    }
    if let Some(last) = last.filter(|_| has_subject || has_circumstance)
        && (is_a_question && !has_subject || utterance.says("weather.going_on"))
        && !words.has(Word::Weather)
    {
        let before = |name: &str| last.get(name).and_then(Value::as_str).map(String::from);
        asked.day = asked.day.or_else(|| before("day"));
        asked.place = asked.place.or_else(|| before("place").filter(|_| !words.has(Word::Outside)));
        if !has_subject {
            asked.topic = serde_json::from_value(last["about"].clone()).ok();
        }
        return asked.intent(None, scene);
    }
    // Warmth, damp and clothes may as well be asked of a room, or of an occasion.
    let is_vague = matches!(asked.topic, Some(Topic::Temperature | Topic::Humidity));
    let is_asked = match words.has(Word::Weather) {
        true => is_a_question || words.starts_with(Word::Weather) && has_circumstance,
        false => is_a_question && has_subject && (has_circumstance || !is_vague),
    };
    is_asked.then(|| asked.intent(None, scene))?
}

pub(super) fn is_a_question(utterance: &Utterance, words: &Words) -> bool {
    utterance.asks() || words.starts_with(Word::Asking) || words.starts_with(Word::AskingWhen)
}

/// For words that the classifier takes for a question about the weather.
pub fn by_kind(utterance: &Utterance, scene: &Scene) -> Option<Intent> {
    is_of_the_weather(utterance, scene).then_some(())?;
    read(utterance, &Words::of(utterance), scene)?.asked.intent(None, scene)
}

/// The classifier alone is not enough: it takes many a "when will it" for the weather.
pub(super) fn is_of_the_weather(utterance: &Utterance, scene: &Scene) -> bool {
    let words = Words::of(utterance);
    let follows_a_forecast = scene.last_calls.last().is_some_and(|call| call.name == NAME);
    words.topic(None).is_some()
        || words.has(Word::Weather)
        || words.has(Word::Sky)
        || utterance.says("weather.hints")
        || follows_a_forecast
            && read(utterance, &words, scene).is_some_and(|it| it.unknown <= MAX_STRAYS)
            && !utterance.says("weather.of_other_things")
}

/// The classifier takes sunrise and sunset for a matter of the clock, or of the news.
pub fn of_the_sun(utterance: &Utterance, scene: &Scene) -> Option<Intent> {
    let words = Words::of(utterance);
    let is_asked = matches!(words.topic(None), Some(Topic::Sunrise | Topic::Sunset));
    (is_asked && words.has(Word::AskingWhen)).then(|| by_kind(utterance, scene))?
}

pub(super) struct Reading {
    pub asked: Asked,
    /// How many words were passed over.
    pub unknown: usize,
}

/// None if a forecast does not answer it.
pub(super) fn read(utterance: &Utterance, words: &Words, scene: &Scene) -> Option<Reading> {
    let (day, mut spans) = day_in(utterance, words)?;
    let is_timed = |at: usize| spans.iter().any(|span| span.contains(&at));
    let is_refused = words.0.iter().any(|it| it.1 == Word::NotAsked && !is_timed(it.0.start));
    if is_refused
        || day.is_none() && words.has(Word::OfThePast)
        || asks_what_a_word_means(utterance)
    {
        return None;
    }
    let named = place(utterance, words, &spans);
    let topic = words.topic(named.as_ref());
    let is_of_a_room = matches!(topic, Some(Topic::Temperature | Topic::Humidity));
    let place = match &named {
        Some(span) => town(span, is_of_a_room, utterance, scene)?,
        None if is_of_a_room && is_indoors(utterance, words) => return None,
        None => None,
    };
    spans.extend(named);
    let is_known = |at| words.at(at).next().is_some() || spans.iter().any(|it| it.contains(&at));
    let unknown = utterance.tokens().iter().filter(|token| !is_known(token.span.start)).count();
    Some(Reading { asked: Asked { place, day, topic }, unknown })
}

fn is_indoors(utterance: &Utterance, words: &Words) -> bool {
    let is_out = words.has(Word::Weather) || utterance.says("weather.outdoors");
    !is_out && (utterance.says("house.here") || utterance.says("weather.indoors"))
}

/// The unknown words after "in". A known one belongs to the name if it has a capital.
fn place(utterance: &Utterance, words: &Words, times: &[Range<usize>]) -> Option<Range<usize>> {
    let (tokens, text) = (utterance.tokens(), utterance.text);
    let has_capital = |span: &Range<usize>| {
        span.len() > 1
            && text[span.clone()].starts_with(char::is_uppercase)
            && text.contains(char::is_lowercase)
    };
    let is_a_name = |span: &Range<usize>| {
        times.iter().all(|it| !it.contains(&span.start))
            && (words.at(span.start).next().is_none() || has_capital(span))
    };
    let is_one_of = |span: &Range<usize>, list| {
        Utterance::new(&text[span.clone()], utterance.language).says(list)
    };
    tokens
        .iter()
        .enumerate()
        .find_map(|(at, token)| {
            words.at(token.span.start).find(|word| *word == Word::BeforePlace)?;
            // "For my trip" and "at the store" name no place, unlike "the forecast for Oslo".
            let follows_weather =
                at > 0 && words.at(tokens[at - 1].span.start).any(|it| it == Word::Weather);
            let mut rest = tokens[at + 1..].iter().map(|it| &it.span).peekable();
            let has_article =
                rest.next_if(|it| !has_capital(it) && is_one_of(it, "weather.articles"));
            let name = Vec::from_iter(rest.take_while(|span| is_a_name(span)));
            let is_weak = has_article.is_some()
                || is_one_of(&token.span, "weather.articles") && !follows_weather;
            let span = name.first()?.start..name.last()?.end;
            let is_in_the_house =
                has_article.is_some() && !is_one_of(&token.span, "weather.articles");
            (!is_weak || has_capital(name[0]) || is_in_the_house).then_some(span)
        })
        .filter(|span| {
            times::mentions(&Utterance::new(&text[span.clone()], utterance.language)).is_empty()
        })
}

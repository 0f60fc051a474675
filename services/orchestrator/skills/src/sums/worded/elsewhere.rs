//! The time in another place.

use antiphon_language::{
    grammar::{Utterance, folded},
    times::say,
    words,
};
use jiff::ZonedDateTime;
use serde_json::json;

use super::{
    pieces::Said,
    vocabulary::{Role, Vocabulary},
};
use crate::sums::{question::country, time::place};

/// The answer repeats the user's own "in Japan", which has the preposition that the place takes.
pub fn answer(
    said: &[&Said],
    utterance: &Utterance,
    vocabulary: &Vocabulary,
    now: &ZonedDateTime,
) -> Option<String> {
    said.iter().find(|it| it.role() == Some(Role::WhatTime))?;
    let is_place = |it: &&Said| !matches!(it.role(), Some(Role::Asking | Role::WhatTime));
    let (first, last) = (said.iter().position(is_place)?, said.iter().rposition(is_place)?);
    let [preposition, name @ ..] = &said[first..=last] else { return None };
    (preposition.role() == Some(Role::In)).then_some(())?;
    let end = name.last()?.span.end;
    let known = |start: usize| {
        let name = &utterance.text[start..end];
        let english = vocabulary.places.get(&folded(name)).map_or(name, String::as_str);
        let english = words::folded(english);
        place(&Vec::from_iter(english.iter().map(String::as_str)), &country(now))
    };
    // The preposition may have taken an article that is part of the name: "à La Haye", "in Den Haag".
    let article = utterance.text[preposition.span.clone()].rfind(' ');
    let with_article = article.and_then(|at| known(preposition.span.start + at + 1));
    let there = with_article.or_else(|| known(name[0].span.start))?;
    let then = now.with_time_zone(there.zone.clone());
    let language = utterance.language;
    Some(language.say(
        "sums.elsewhere",
        json!({
            "there": &utterance.text[preposition.span.start..end],
            "taken": (there.wider.is_some() || there.name.contains(',')).then_some(&there.name),
            "clock": say::clock(language, then.time()),
            "date": (then.date() != now.date()).then(|| say::date(language, then.date())),
        }),
    ))
}

//! Requests that lean on the events, or the day, that were just spoken of.

use antiphon_intents::{Draft, Intent, Scene, call};
use antiphon_language::{cues::Said, grammar::Utterance, times};
use antiphon_tools::ToolCall;
use serde_json::{Value, json};

use super::{deed::Deed, picking, read, request::Request, sentence::Sentence, slots};
use crate::{
    calendar::{CHANGE, READ, lexicon::*, when},
    spoken_of::{Correction, Talk},
    timers::intents::pointing::{Pointer, Pointing},
};

const OPENINGS: [&str; 3] = ["common.openings", "common.polite_openings", "timers.exclamations"];
const DAY_S: u64 = 86_400;
/// Of an event's name, beside the word for its kind.
const MAX_PLAIN_WORDS: usize = 2;

/// "Cancel the second one", "move the yoga one to six", "scrap it, she's ill".
pub fn pointed_at(draft: &Draft) -> Option<Intent> {
    let Draft { utterance, scene, .. } = *draft;
    let (last, language) = (picking::last_call(scene)?, utterance.language);
    let pointing = Pointing::of(draft)?;
    let (before, after) = pointing.sides();
    match pointing.pointer {
        Pointer::Picked => {
            let text = pointing.spelt_out(language.words("calendar.entry").first()?);
            let is_ours = |it: &Request| match it.order.deed {
                Deed::Read => it.sentence.has(SEEKING | DETAILS),
                Deed::Remove | Deed::Change => it.order.is_direct,
                Deed::Add | Deed::Unsaid => false,
            };
            let intent = read(&Utterance::new(&text, language), scene, ANY, is_ours)?;
            Some(among(intent, if last.name == READ { last.arguments() } else { &Value::Null }))
        }
        // "Make it five".
        Pointer::Same if Said::new(before, language).is_only(&["calendar.making"], &OPENINGS) => {
            let to = after.trim_matches([' ', '.', '!', '?']);
            let mut arguments = when::whole(to, language).and(picking::last_event(scene))?;
            arguments["to"] = to.into();
            call(CHANGE, arguments)
        }
        Pointer::Same if pointing.request != utterance.text => {
            let intent = read(&Utterance::new(pointing.request, language), scene, ANY, |_| false);
            intent.filter(|it| draft.matcher.acts(it))
        }
        _ => None,
    }
}

/// "Sorry, not Thursday, Wednesday", straight after an event was added or moved.
pub fn corrected(draft: &Draft) -> Option<Intent> {
    let Draft { plain, utterance, scene, .. } = *draft;
    let last = picking::last_call(scene).filter(|it| it.name != READ)?;
    (plain.is_none_or(Intent::is_refusal) && last.arguments()["remind_minutes"].is_null())
        .then_some(())?;
    let talk = Talk::of(utterance).filter(|_| scene.names.mentions(utterance).is_empty())?;
    let Correction { words, when, is_sure, .. } = Correction::of(&talk)?;
    let mut arguments = when.filter(|it| it.seconds.is_none()).and(picking::last_event(scene))?;
    arguments["to"] = words.into();
    let change = ToolCall::new(CHANGE, arguments).without_nulls();
    Some(if is_sure { Intent::Call(change) } else { Intent::Doubt(change) })
}

/// Keeps a call to the events that were just `listed`.
fn among(intent: Intent, listed: &Value) -> Intent {
    let Intent::Call(made) = intent else {
        let listed = listed.clone();
        return intent.once_answered(move |answer, _| among(answer, &listed));
    };
    let mut arguments = made.arguments().clone();
    let words = |of: &Value| of["when"].as_str().unwrap_or_default().to_owned();
    let when = when::joined(&words(listed), &words(&arguments));
    arguments["when"] = Some(when).filter(|it| !it.is_empty()).into();
    for name in ["about", "calendar"] {
        if arguments[name].is_null() {
            arguments[name] = listed[name].clone();
        }
    }
    Intent::Call(made.with_arguments(arguments).without_nulls())
}

/// For a new event with no day of its own, the words for the one that was just asked about.
pub fn day_asked_about(sentence: &Sentence, scene: &Scene) -> Option<String> {
    let last = picking::last_call(scene).filter(|call| call.name == READ)?;
    let (words, own) = (last.arguments()["when"].as_str()?, &sentence.when);
    let is_dated =
        own.day.is_some() || own.period.is_some() || own.repeat.is_some() || own.seconds.is_some();
    let asked = when::read(words, scene.language).filter(|it| it.day.is_some() && !is_dated)?;
    // After "Saturday morning", "at one" is not in the night.
    if sentence.has_a_time() && !asked.parts.is_empty() {
        let day = times::days(&Utterance::new(words, scene.language)).pop();
        return Some(day.map_or(words, |(span, _)| &words[span]).into());
    }
    Some(words.into())
}

/// "Remind me about that an hour before", "remind me the day before the wedding".
pub fn reminder(draft: &Draft) -> Option<Intent> {
    let Draft { utterance, scene, .. } = *draft;
    let Utterance { text, language, .. } = *utterance;
    let said = Said::new(text, language);
    if !said.has("calendar.reminding") || !said.has("calendar.ahead") {
        return None;
    }
    let (spans, seconds) = match &times::lengths(utterance)[..] {
        [(span, seconds)] => (vec![span.clone()], *seconds),
        [] if said.has("calendar.a_day_ahead") => (Vec::new(), DAY_S),
        _ => return None,
    };
    let rest = times::without(text, &spans);
    let request = Said::new(&rest, language).after(&OPENINGS);
    if !request.begins("calendar.reminding") {
        return None;
    }
    let known = ["reminding", "ahead", "a_day_ahead", "around_a_reminder"];
    let known = known.map(|list| format!("calendar.{list}"));
    let name = request.without(&known.each_ref().map(String::as_str));
    let mut arguments = match name.words().first().zip(name.words().last()) {
        None => picking::last_event(scene)?,
        Some((first, last)) => {
            named(&Utterance::new(&rest[first.span.start..last.span.end], language), scene)?
        }
    };
    arguments["remind_minutes"] = Some(seconds / 60).filter(|it| *it > 0)?.into();
    call(CHANGE, arguments)
}

/// With a time of day or an errand in them, the words are for a plain reminder.
fn named(words: &Utterance, scene: &Scene) -> Option<Value> {
    let sentence = Sentence::of(words)?;
    let is_an_event = sentence.has(EVENT | KIND)
        && sentence.plain_words() <= MAX_PLAIN_WORDS
        && sentence.when.clock.is_none()
        && !sentence.has(TO | AND | NEGATION | SERIES | ALL | ENTRIES)
        && scene.house.iter().any(|it| it.domain() == "calendar");
    let when = Some(sentence.time_words()).filter(|words| !words.is_empty());
    let (about, which) = (slots::about(&sentence), picking::order(&sentence));
    is_an_event.then(|| json!({"about": about, "when": when, "which": which}))
}

//! Requests about events that are there already.

use antiphon_intents::{Intent, Scene, call};
use antiphon_language::grammar::Utterance;
use antiphon_tools::ToolCall;
use serde_json::{Value, json};

use super::{deed::Deed, evidence::Evidence, request::Request, sentence::Sentence, slots};
use crate::calendar::{ADD, CHANGE, READ, REMOVE, lexicon::*, when};

const ORDERS: [(Roles, &str); 5] =
    [(FIRST, "first"), (SECOND, "second"), (THIRD, "third"), (LAST, "last"), (NEXT, "next")];

pub fn read(request: &Request) -> Option<Intent> {
    let sentence = &request.sentence;
    let mut arguments = events(request);
    let is_named = sentence.names_something();
    // With no word of ours, it may be about anything.
    let is_timeless = !sentence.has(TIME | SEEKING | AGENDA | DETAILS | ORDER);
    let is_unasked = (request.order.deed == Deed::Unsaid || is_timeless)
        && !sentence.has(EVENT | KIND | CALENDAR);
    if request.evidence == Evidence::Slight && is_named && (sentence.words.len() == 1 || is_unasked)
    {
        return None;
    }
    if sentence.has(COUNTING) {
        arguments["which"] = "count".into();
    } else if sentence.has(ENTRIES) && sentence.has(NEXT | LAST) {
        arguments["which"] = Value::Null;
        arguments["most"] = sentence.count().into();
    } else if sentence.has(SEEKING)
        && sentence.has(EVENT)
        && !sentence.has(ENTRIES)
        && !sentence.has_a_time()
        && arguments["which"].is_null()
        && arguments["when"].is_null()
    {
        arguments["which"] = "next".into();
    }
    if !is_named && sentence.has(MEETING) && arguments["which"].is_null() {
        arguments["about"] = Value::Null;
    }
    let is_past =
        sentence.has(PAST) && !sentence.has(NEXT) || sentence.has(ENTRIES) && sentence.has(LAST);
    let is_past =
        is_past && !Utterance::new(sentence.text, sentence.language).says("calendar.recalling");
    arguments["past"] = is_past.then_some(true).into();
    arguments["ends"] = sentence.has(ENDS | DETAILS).then_some(true).into();
    call(READ, arguments)
}

pub fn remove(request: &Request) -> Option<Intent> {
    let (sentence, mut arguments) = (&request.sentence, events(request));
    let is_named = !arguments["about"].is_null() || sentence.has(ENTRY | IT | ORDER);
    // "Cancel both" may be said of anything.
    let is_of_anything =
        !sentence.has(EVENT | KIND | CALENDAR | TIME) && !sentence.names_something();
    if is_of_anything && last_call(request.scene).is_none() {
        return None;
    }
    let is_all = sentence.has(ALL | ENTRIES) || !is_named && sentence.has(CLEARING | CALENDAR);
    if is_all && !sentence.has(FIRST | SECOND | THIRD | LAST) {
        arguments["which"] = "all".into();
    } else if sentence.has(PAST) && !sentence.has_a_time() && arguments["about"].is_null() {
        arguments["which"] = "last".into();
    }
    arguments["past"] =
        (is_all && sentence.has(PAST) && !sentence.has_a_time()).then_some(true).into();
    arguments["series"] = series(sentence).into();
    call(REMOVE, arguments)
}

/// Whether every time that it repeats is meant, if that is said.
pub fn series(sentence: &Sentence) -> Option<bool> {
    let is_series = sentence.has(SERIES) || sentence.when.repeat.is_some();
    if sentence.has(SINGLE) { Some(false) } else { is_series.then_some(true) }
}

pub fn order(sentence: &Sentence) -> Option<&'static str> {
    ORDERS.iter().find(|(role, _)| sentence.has(*role)).map(|(_, name)| *name)
}

/// If the words say nothing else.
pub fn only_an_order(answer: &Utterance) -> Option<&'static str> {
    let phrases = Lexicon::of(answer.language).find(answer);
    let is_idle = |at| {
        phrases
            .iter()
            .any(|(span, roles)| span.contains(at) && roles & (FILLER | EVENT | ORDER) != 0)
    };
    let is_said = |role: &Roles| phrases.iter().any(|(_, roles)| roles & role != 0);
    let order = ORDERS.iter().find(|(role, _)| is_said(role))?.1;
    answer.tokens().iter().all(|token| is_idle(&token.span.start)).then_some(order)
}

/// The arguments that pick events out.
pub fn events(request: &Request) -> Value {
    let Request { sentence, scene, .. } = request;
    let (about, which) = (slots::about(sentence), order(sentence));
    let is_named = sentence.names_something();
    let points =
        sentence.has(IT | DETAILS) && !is_named && which.is_none() && !sentence.has_a_time();
    if let Some(last) = last_event(scene).filter(|_| points && !sentence.has(ENTRIES | ALL)) {
        return last;
    }
    let when = Some(sentence.time_words()).filter(|words| !words.is_empty());
    json!({"about": about, "when": when, "which": which, "calendar": request.calendar.name})
}

pub fn last_call<'a>(scene: &'a Scene) -> Option<&'a ToolCall> {
    scene.last_calls.last().filter(|call| [READ, ADD, CHANGE].contains(&&*call.name))
}

/// The arguments that pick out what was just added, changed or told of.
pub fn last_event(scene: &Scene) -> Option<Value> {
    let last = last_call(scene)?;
    let it = last.arguments();
    let about = it.get("title").or(it.get("about"));
    let (when, which) = match &*last.name {
        CHANGE if it.get("to").is_some() || it.get("by_minutes").is_some() => (None, None),
        _ => (it.get("when"), it.get("which").filter(|which| *which != "count")),
    };
    // "In an hour" has moved on since.
    let is_fixed = |words: &&Value| {
        let when = when::read(words.as_str().unwrap_or_default(), scene.language);
        when.is_some_and(|when| when.seconds.is_none())
    };
    Some(
        json!({"about": about, "when": when.filter(is_fixed), "which": which, "calendar": it.get("calendar")}),
    )
}

/// "And on Friday?"
pub fn at_another_time(sentence: &Sentence, scene: &Scene) -> Option<Intent> {
    let mut arguments = last_call(scene).filter(|call| call.name == READ)?.arguments().clone();
    let is_only_a_time = sentence.words.iter().all(|word| word.is(TIME | LINK | WISHING | THE));
    if !is_only_a_time || !sentence.has_a_time() {
        return None;
    }
    let before = arguments["when"]
        .as_str()
        .filter(|_| sentence.when.day.is_none() && sentence.when.period.is_none());
    arguments["when"] = when::joined(before.unwrap_or_default(), &sentence.time_words()).into();
    call(READ, arguments)
}

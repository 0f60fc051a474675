//! Asking after what is set: "Is the rice nearly ready?", "Is it still going off tomorrow?"

use antiphon_intents::{Intent, Scene};
use antiphon_language::times;
use serde_json::{Value, json};

use super::{
    is_stray, made,
    meant::{self, Meant},
};
use crate::{
    spoken_of::Talk,
    support::tagged::has,
    timers::{arguments::day_argument, intents::picking::it},
};

/// With one of these, the words ask for a change, or for something new.
const DEEDS: &str = "cancel skip pause resume restart move more less timing wants length hedge";

pub fn read(talk: &Talk, scene: &Scene) -> Option<Intent> {
    let which = will_it_ring(talk, scene)
        .or_else(|| talk.clauses.iter().rev().find_map(|it| how_it_stands(talk, it, scene)))?;
    Some(made("timer_status", which, true))
}

fn will_it_ring(talk: &Talk, scene: &Scene) -> Option<Value> {
    let is_asked = talk.has("rings") && talk.utterance.asks() && !talk.has("timer hedge");
    let days = is_asked.then(|| times::days(talk.utterance))?;
    let [(span, day)] = &days[..] else { return None };
    let is_whole = talk.words.iter().all(|it| !is_stray(it) || span.contains(&it.span.start));
    let which = json!({"kind": "alarm", "day": day_argument(*day, false, scene.today)?});
    (is_whole && scene.pending.iter().any(|it| it.kind == "alarm")).then_some(which)
}

fn how_it_stands(talk: &Talk, clause: &std::ops::Range<usize>, scene: &Scene) -> Option<Value> {
    let words = talk.within(clause);
    if words.iter().any(is_stray)
        || talk.words.iter().any(|it| it.is(DEEDS) && !it.is("asking_when"))
        || words.iter().any(|it| it.number.is_some() && !it.is("one"))
    {
        return None;
    }
    let last = it(scene, None);
    let last_kind = last.as_ref().map(|it| it["kind"].as_str().unwrap_or("timer"));
    let is_only = |marks: &str| words.iter().all(|it| it.is(marks) || it.is("filler the"));
    // "Timers", "next alarm", "read those back".
    if let Some(kind) =
        meant::kind(words).filter(|_| talk.clauses.len() == 1 && !has(words, "ringing"))
    {
        let is_next = has(words, "first");
        if is_only("timer alarm reminder first") && (is_next || has(words, "many")) {
            return Some(json!({"kind": kind, "order": is_next.then_some("next")}));
        }
    }
    if has(words, "read_back") && has(words, "them it read_back") && is_only("read_back it idle") {
        return Some(json!({"kind": last_kind?}));
    }
    let first = words.iter().find(|it| !it.is("filler"))?;
    let is_a_question =
        first.is("asks") || talk.utterance.asks() && talk.clauses.last() == Some(clause);
    let is_plain = words.iter().any(|it| it.is("state") && !it.is("slight"));
    let meant = Meant::of(talk, clause, |one| one.kind == "timer", scene)?;
    if has(words, "label") {
        // "And the rice?"
        let goes_on = last_kind == Some("timer") && is_a_question;
        let is_asked = is_plain || is_a_question && has(words, "state") || goes_on;
        return is_asked.then(|| meant.which());
    }
    if is_a_question && has(words, "first") && has(words, "rings ringing state") {
        return Some(json!({"kind": "timer", "order": "next"}))
            .filter(|_| has(words, "rings ringing") || last.is_some());
    }
    // "What's left?" may be asked of a list.
    let is_of_time = has(words, "of_time all_running") && is_plain;
    match last {
        _ if !is_a_question && !is_of_time || !has(words, "state") => None,
        Some(last)
            if last_kind == Some("timer") && (has(words, "it") || !is_plain || is_of_time) =>
        {
            Some(if has(words, "all_running") { json!({"kind": "timer"}) } else { last })
        }
        _ => (is_of_time && !talk.words.iter().any(is_stray)).then(|| json!({"kind": "timer"})),
    }
}

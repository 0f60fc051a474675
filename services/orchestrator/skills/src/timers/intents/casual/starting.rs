//! A new timer, from a length and what it is for: "rice, twenty minutes", "two minutes for teeth".

use antiphon_intents::{Intent, Mentioned, Scene};
use antiphon_language::times;
use serde_json::json;

use super::{is_a_count, is_hedged, made};
use crate::{
    spoken_of::Talk,
    support::tagged::{Word, has},
    timers::intents::starting::ask_how_long,
};

const MAX_LABEL_WORDS: usize = 2;
const POMODORO_S: u64 = 25 * 60;
/// A longer one is a timer only if that is said.
const MAX_UNSAID_S: u64 = 4 * 3600;
/// What may stand around a label and a length.
const AROUND: &str = "filler the idle start for timer timing length one another it";
const OTHER_DEEDS: &str =
    "alarm reminder cancel skip pause resume restart later earlier less many not ringing";

pub fn read(talk: &Talk, scene: &Scene) -> Option<Intent> {
    let is_said = talk.has("timer timing");
    let is_another_deed = talk.words.iter().any(|it| it.is(OTHER_DEEDS) && !it.is("length timing"));
    if !is_said && !talk.has("length pomodoro")
        || is_another_deed
        || is_hedged(talk)
        || talk.utterance.asks()
    {
        return None;
    }
    // "In ten minutes" and "at six" say when.
    let is_a_time = |(_, when): &(_, times::When)| {
        times::When { lasting: None, ..when.clone() } != times::When::default()
    };
    let mut whens = times::mentions(talk.utterance);
    whens.retain(|(span, _)| !talk.within(span).iter().all(|it| it.is("for") || is_a_count(it)));
    let names_a_thing =
        scene.names.mentions(talk.utterance).iter().any(|it| it.of == Mentioned::Thing);
    if whens.iter().any(is_a_time) || names_a_thing && !is_said {
        return None;
    }
    let labels = labels(talk);
    let is_terse = talk.words.iter().all(|it| it.is(AROUND) || is_a_count(it) || is_a_name(it))
        && labels.iter().all(|it| it.len() <= MAX_LABEL_WORDS);
    let start = |seconds: u64, label: Option<&[Word]>, is_sure| {
        let label = label.map(|words| talk.quote(words).to_lowercase());
        made("set_timer", json!({"seconds": seconds, "label": label}), is_sure)
    };
    let is_timed = |label: &&[Word]| label.last().is_some_and(|it| it.is("timed pomodoro"));
    let is_before_the_noun = |label: &[Word]| {
        let mut rest = talk.within(&(label[0].span.start..usize::MAX)).iter().skip(label.len());
        rest.next().is_some_and(|it| it.is("timer"))
    };
    let is_named = |label: &&[Word]| {
        label.len() <= MAX_LABEL_WORDS && (is_for(talk, label) || is_before_the_noun(label))
    };
    let is_a_label = |label: &&[Word]| is_named(label) || is_timed(label);
    let first = talk.words.iter().find(|it| !it.is("filler"));
    let is_told = first.is_some_and(|it| it.is("no_order") && it.is("idle")) && !talk.has("start");
    let amounts = amounts(talk);
    // The unknown word of "pose timer" may be a verb that was misheard.
    let is_bare = !talk.has("the it") && labels.iter().all(|it| is_timed(it) || is_for(talk, it));
    if is_terse && !is_told && labels.iter().all(is_a_label) {
        match (&amounts[..], &labels[..]) {
            ([], [label]) if label[0].is("pomodoro") => {
                return Some(start(POMODORO_S, Some(label), true));
            }
            // "The tea timer" may answer a question.
            ([], [] | [_]) if talk.has("timer") && (talk.has("start") || is_bare) => {
                return Some(ask_how_long(
                    labels.first().map(|it| talk.quote(it).to_lowercase()),
                    scene,
                ));
            }
            // "Salmon twelve minutes, rice twenty".
            ([first, ..], _)
                if amounts.len() == labels.len() && (is_said || *first <= MAX_UNSAID_S) =>
            {
                let is_sure = !talk.lengths.is_empty()
                    && (is_said || labels.iter().all(is_timed) || talk.has("start"));
                let timers = amounts.iter().zip(&labels);
                return Some(Intent::several(
                    timers.map(|(seconds, label)| start(*seconds, Some(label), is_sure)),
                ));
            }
            _ => {}
        }
    }
    let [(span, seconds)] = &talk.lengths[..] else { return None };
    let clause = talk.within(talk.clauses.iter().find(|it| it.contains(&span.start))?);
    let is_ordered = talk.clauses.iter().any(|it| is_an_order(talk.within(it)));
    let opens_with_it =
        clause.iter().find(|it| !it.is("filler start")).is_some_and(|it| it.is("length"));
    let is_for_it = opens_with_it && labels.iter().any(|it| is_for(talk, it) && is_timed(it));
    let is_wanted = is_for_it || talk.has("timed") && (talk.has("gone_in") || has(clause, "wants"));
    let timed = talk.words.chunk_by(|a, b| a.is("timed") == b.is("timed"));
    let mut timed = timed.filter(|it| it[0].is("timed") && it.len() <= MAX_LABEL_WORDS);
    let label = labels.iter().copied().find(is_named).or_else(|| timed.next());
    (is_ordered || is_wanted && !is_said && *seconds <= MAX_UNSAID_S)
        .then(|| start(*seconds, label, is_ordered))
}

/// "Give me ten minutes" is a snooze only while something rings.
pub fn in_place_of_a_snooze(plain: &Intent, talk: &Talk, scene: &Scene) -> Option<Intent> {
    let now = scene.today.to_datetime(scene.time);
    let snooze = plain.calls().find(|call| call.name == "snooze_alarm")?;
    let seconds = snooze.arguments()["seconds"].as_u64()?;
    let is_bare = talk.words.iter().all(|it| it.is("filler start us length") && !it.is("more"));
    let rings = scene.pending.iter().any(|it| it.due <= now);
    (is_bare && !rings).then(|| made("set_timer", json!({"seconds": seconds}), true))
}

fn is_a_name(word: &Word) -> bool {
    (!word.is_known() || word.is("timed label pomodoro")) && !word.is("length")
}

/// Each run of words that may name what is timed, within one clause.
fn labels<'t>(talk: &'t Talk) -> Vec<&'t [Word]> {
    let runs = talk
        .clauses
        .iter()
        .flat_map(|it| talk.within(it).chunk_by(|a, b| is_a_name(a) == is_a_name(b)));
    runs.filter(|run| is_a_name(&run[0])).collect()
}

/// It follows "for" or "for the".
fn is_for(talk: &Talk, label: &[Word]) -> bool {
    let before = talk.within(&(0..label[0].span.start));
    before.iter().rfind(|it| !it.is("the")).is_some_and(|it| it.is("for"))
}

/// In seconds, as they were said. A bare number is in the unit of the first length, or in minutes.
fn amounts(talk: &Talk) -> Vec<u64> {
    let unit =
        talk.lengths.first().map_or(60, |(_, seconds)| if seconds % 60 == 0 { 60 } else { 1 });
    let counts = talk.words.iter().filter(|it| is_a_count(it));
    let counts = counts.filter_map(|it| Some((it.span.start, it.number? as u64 * unit)));
    let mut all =
        Vec::from_iter(talk.lengths.iter().map(|(span, it)| (span.start, *it)).chain(counts));
    all.sort_unstable();
    all.into_iter().map(|(_, seconds)| seconds).collect()
}

/// "Can you time it", "set a timer for that", "give us five minutes on the clock".
fn is_an_order(clause: &[Word]) -> bool {
    let Some(at) = clause.iter().position(|it| it.is("timer timing")) else { return false };
    // "The timer is for ten minutes" only tells.
    if clause[at].is("timer")
        && clause.get(at + 1).is_some_and(|it| it.is("asks idle") && !it.is("for on_top"))
    {
        return false;
    }
    // What comes before an "and" only leads up to it.
    let before = clause[..at].iter().rev().take_while(|it| !it.is("filler") || it.is("closing"));
    let before = Vec::from_iter(before);
    before.iter().all(|it| it.is(AROUND) || it.is("timed move"))
        && !before.last().is_some_and(|it| it.is("no_order") && it.is("idle"))
}

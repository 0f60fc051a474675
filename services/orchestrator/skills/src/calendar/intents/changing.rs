//! Asking to move an event, rename it or give it a place.

use antiphon_intents::{Intent, ask_back, call};
use antiphon_language::{grammar::Utterance, times, wording::capitalised};
use serde_json::Value;

use super::{
    picking,
    request::Request,
    sentence::{Sentence, Word},
};
use crate::calendar::{CHANGE, lexicon::*, when};

pub fn change(request: &Request) -> Option<Intent> {
    let sentence = &request.sentence;
    if sentence.has(PLACE | RENAMING | NAMING) {
        return reword(request);
    }
    let (end, name, value) =
        match new_time(sentence).or_else(|| shift(sentence)).or_else(|| last_time(sentence)) {
            Some(found) => found,
            None => return Some(ask_when(picking::events(request), request)),
        };
    let mut arguments = events_before(end, request)?;
    arguments[name] = value;
    call(CHANGE, arguments)
}

/// The word at which it starts, and the argument.
type Found = (usize, &'static str, Value);

/// "To four", "to Friday at ten".
fn new_time(sentence: &Sentence) -> Option<Found> {
    let words = &sentence.words;
    let is_of_the_time =
        |word: &Word| word.is(TIME) || !word.is(FILLER | VERB | CALENDAR | LATER | EARLIER);
    let end = words.iter().rposition(is_of_the_time)? + 1;
    (1..end).filter(|at| words[*at].is(TO)).find_map(|at| {
        let said = sentence.quote(&words[at + 1..end]);
        when::whole(&said, sentence.language).map(|_| (at, "to", said.into()))
    })
}

/// "Reschedule the dentist for Friday".
fn last_time(sentence: &Sentence) -> Option<Found> {
    let words = &sentence.words;
    let at = words.iter().rposition(|word| !word.is(TIME))? + 1;
    let is_the_only =
        at < words.len() && sentence.find(TIME) == Some(at) && sentence.names_something();
    is_the_only.then(|| (at, "to", sentence.time_words().into()))
}

/// "Back an hour", "by two days".
fn shift(sentence: &Sentence) -> Option<Found> {
    let words = &sentence.words;
    let runs = (1..words.len()).flat_map(|start| {
        (start + 1..=words.len().min(start + 6)).rev().map(move |end| start..end)
    });
    let (start, seconds) = runs.into_iter().find_map(|run| {
        let said = sentence.quote(&words[run.clone()]);
        Some((run.start, times::whole_length(&Utterance::new(&said, sentence.language))?))
    })?;
    let minutes = i64::try_from(seconds / 60).ok()?;
    Some((start, "by_minutes", if sentence.has(EARLIER) { -minutes } else { minutes }.into()))
}

/// "Rename the party to Sam's party", "set the location of the party to the park".
fn reword(request: &Request) -> Option<Intent> {
    let (sentence, language) = (&request.sentence, request.scene.language);
    let name = if sentence.has(PLACE) { "place" } else { "title" };
    let from = sentence.find(PLACE | RENAMING | NAMING)? + 1;
    let Some(to) = (from..sentence.words.len()).find(|at| sentence.is(*at, TO)) else {
        return Some(Intent::Unable(language.line("calendar.change_how")));
    };
    // "To the park for this event".
    let rest = &sentence.words[to + 1..];
    let end = rest.iter().rposition(|word| !word.is(FILLER | EVENT | CALENDAR | VERB))? + 1;
    let said = sentence.quote(&rest[..end]);
    let points = rest[end..].iter().any(|word| word.is(IT));
    let last = picking::last_event(request.scene).filter(|_| points);
    let mut arguments = last.or_else(|| events_before(to, request))?;
    arguments[name] = if name == "title" { capitalised(&said) } else { said }.into();
    call(CHANGE, arguments)
}

/// The words before the new value are read by themselves, so that the two times do not mix.
fn events_before(end: usize, request: &Request) -> Option<Value> {
    let Sentence { text, language, words, .. } = &request.sentence;
    let sentence = Sentence::of(&Utterance::new(&text[..words[end].span.start], *language))?;
    Some(picking::events(&Request::of(sentence, request.scene)?))
}

fn ask_when(arguments: Value, request: &Request) -> Intent {
    ask_back(request.scene.language.line("calendar.move_when"), move |answer, _| {
        let sentence = Sentence::of(answer)?;
        let said = sentence.quote(sentence.words.iter().skip_while(|word| word.is(TO)));
        when::whole(&said, answer.language)?;
        let mut arguments = arguments.clone();
        arguments["to"] = said.into();
        call(CHANGE, arguments)
    })
}

//! The calendar, the title and the place that a sentence names.

use antiphon_intents::Scene;
use antiphon_language::{grammar::Utterance, times, wording::capitalised};

use super::sentence::{Sentence, Word};
use crate::calendar::{calendars::is_called, lexicon::*};

const MAX_NAME_WORDS: usize = 2;

/// How the calendar itself is spoken of.
#[derive(Default)]
pub struct Mention {
    pub name: Option<String>,
    /// It is the household's, and not "a study schedule" or "the Mayan calendar".
    pub is_own: bool,
    /// "To my calendar".
    pub has_a_preposition: bool,
}

/// Gives the words around "calendar" its role, so that they are in no title.
pub fn calendar(sentence: &mut Sentence, scene: &Scene) -> Mention {
    let Some(at) = sentence.words.iter().rposition(|it| it.is(CALENDAR) && !it.continues) else {
        return Mention::default();
    };
    let is_known =
        |name: &str| scene.house.iter().any(|it| it.domain() == "calendar" && is_called(it, name));
    let (words, mut end) = (&sentence.words, sentence.phrase_at(at).end);
    let names = words[..at].iter().rev().take(MAX_NAME_WORDS);
    let mut start = at - names.take_while(|it| it.is_telling() && !it.after_pause).count();
    let is_any = |words: &[Word]| words.iter().all(|word| word.is(ANY_NAME));
    if !sentence.follows(start, DETERMINER | LINK) && !is_any(&words[start..at]) {
        start = at;
    }
    let mut name = words[at].stem.clone().unwrap_or_else(|| sentence.quote(&words[start..at]));
    // "L'agenda famille", "el calendario de trabajo".
    let after = (end..words.len().min(end + 3)).find(|at| !sentence.is(*at, PREPOSITION | THE));
    if let Some(after) = after.filter(|at| name.is_empty() && words[*at].is_telling())
        && is_known(&sentence.quote([&words[after]]))
    {
        (name, end) = (sentence.quote([&words[after]]), after + 1);
    }
    if start < at && is_any(&words[start..at]) && !is_known(&name) {
        name.clear();
    }
    // "My Saturday schedule".
    let mut first = start - words[..start].iter().rev().take_while(|it| it.is(TIME)).count();
    let determiner = if sentence.follows(first, DETERMINER) { words[first - 1].roles } else { 0 };
    first = if determiner == 0 { start } else { first - 1 };
    let has_a_preposition = sentence.follows(first, LINK & !AND) || determiner & LINK != 0;
    first -= usize::from(sentence.follows(first, LINK & !AND));
    for word in sentence.words[first..end].iter_mut().filter(|word| !word.is(TIME)) {
        word.roles = CALENDAR | word.roles & (AGENDA | MINE);
    }
    let is_alone = sentence.plain_words() == 0;
    let is_own = match determiner {
        _ if determiner & MINE != 0 || is_known(&name) => true,
        _ if determiner & (A | THE | LINK) == A => false,
        _ => name.is_empty() && (has_a_preposition || is_alone || at == 0),
    };
    Mention { name: Some(name).filter(|name| !name.is_empty()), is_own, has_a_preposition }
}

/// The words by which an event is looked for: "meeting with John".
pub fn about(sentence: &Sentence) -> Option<String> {
    let is_kept = |word: &Word| word.is_telling() || word.is(MEETING) && !word.is(ENTRIES);
    let (mut kept, mut between) = (Vec::new(), Vec::<&Word>::new());
    for word in &sentence.words {
        if !is_kept(word) {
            between.push(word);
            continue;
        }
        let is_a_link = between.iter().all(|word| word.is(LINK | DETERMINER));
        between.retain(|word| !kept.is_empty() && (is_a_link || word.is(WITH)));
        kept.append(&mut between);
        kept.push(word);
    }
    (!kept.is_empty()).then(|| sentence.quote(kept))
}

/// The length in "a two-hour meeting", which is then no part of the title.
pub fn minutes(sentence: &mut Sentence) -> Option<u64> {
    let lengths = times::lengths(&Utterance::new(sentence.text, sentence.language));
    let (span, seconds) = lengths.into_iter().find(|(span, _)| {
        let mut from_there = sentence.words.iter().skip_while(|word| word.span.end <= span.start);
        let is_free = from_there
            .clone()
            .next()
            .is_some_and(|word| !word.is(TIME) && !sentence.has(WHOLE_DAY));
        is_free
            && from_there
                .find(|word| word.span.start >= span.end)
                .is_some_and(|next| next.is(EVENT | KIND))
    })?;
    for word in sentence.words.iter_mut().filter(|word| span.contains(&word.span.start)) {
        word.roles = TIME;
    }
    Some(seconds / 60).filter(|minutes| *minutes > 0)
}

/// A new event's title and place: what is left without the verb, the times and the calendar.
pub fn title_and_place(sentence: &Sentence) -> (Option<String>, Option<String>) {
    let is_cut = |word: &Word| word.is(TIME | CALENDAR | VERB | ALL_DAY | SERIES);
    let mut left = Vec::<&Word>::new();
    for word in &sentence.words {
        if is_cut(word) {
            while left.pop_if(|last| last.is(FILLER | ALL) && !last.is(KIND)).is_some() {}
        } else {
            left.push(word);
        }
    }
    let is_an_event = |words: &[&Word]| words.iter().any(|word| word.is(EVENT | KIND));
    let at = (1..left.len()).find(|&at| {
        let is_named = left.get(at + 1).is_some_and(|next| !next.is(TIME) && next.number.is_none());
        left[at].is(PLACE) || left[at].is(AT) && is_named && is_an_event(&left[..at])
    });
    let mut place = at.map(|at| left.split_off(at)).unwrap_or_default();
    // "At the club with Sam", "at home called pizza night".
    if let Some(more) = place.iter().position(|word| word.is(WITH | NAMING)) {
        left.extend(place.split_off(more));
    }
    let named = left.iter().rposition(|word| word.is(NAMING)).filter(|at| at + 1 < left.len());
    let title = trimmed(
        &left[named.map_or(0, |at| at + 1)..],
        FILLER | ENTRY | ENTRIES | NEXT | NAMING | TELLING | SEEKING,
    );
    let place = trimmed(&place, FILLER & !DETERMINER | PLACE);
    let quote =
        |words: &[&Word]| (!words.is_empty()).then(|| sentence.quote(words.iter().copied()));
    (quote(title).map(|title| capitalised(&title)), quote(place))
}

fn trimmed<'a, 'w>(words: &'a [&'w Word], edge: Roles) -> &'a [&'w Word] {
    let is_kept = |word: &&Word| !word.is(edge) || word.is(KIND | MEETING);
    let (Some(first), Some(last)) =
        (words.iter().position(is_kept), words.iter().rposition(is_kept))
    else {
        return &[];
    };
    // "An event with Sam" is not called "Sam", and "a charity event" not "Charity".
    let with = words[..first].windows(2).rposition(|it| it[0].is(ENTRY) && it[1].is(WITH));
    let is_a_head =
        words.get(last + 1).is_some_and(|next| next.is(ENTRY & edge) && words[last].is_plain());
    &words[with.unwrap_or(first)..=last + usize::from(is_a_head)]
}

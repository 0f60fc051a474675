//! A new event that is told over several clauses: "The fair is on Sunday at ten, put it in the diary".

use antiphon_intents::{Draft, Intent};
use antiphon_language::grammar::Utterance;

use super::{adding, deed::Deed, picking, request::Request, sentence::Sentence, slots};
use crate::{
    calendar::{ADD, lexicon::*, when},
    spoken_of::Talk,
};

/// A longer clause is talk, and no title.
const MAX_TITLE_WORDS: usize = 5;

pub fn add(draft: &Draft) -> Option<Intent> {
    let Draft { utterance, scene, .. } = *draft;
    let goes_on = picking::last_call(scene).is_some();
    (goes_on || utterance.says("calendar.calendars")).then_some(())?;
    let talk = Talk::of(utterance).filter(|it| it.clauses.len() > 1 && !utterance.asks())?;
    let said = talk
        .clauses
        .iter()
        .map(|it| Utterance::new(&utterance.text[it.clone()], utterance.language));
    let said = Vec::from_iter(said);
    let (at, request) = said.iter().enumerate().find_map(|(at, clause)| {
        let request = Request::of(Sentence::of(clause)?, scene)?;
        let (sentence, is_own) = (&request.sentence, request.calendar.is_own);
        let is_bare = !sentence.names_something() && !sentence.has_a_time();
        let is_ours = match request.order.deed {
            Deed::Add => {
                is_own || goes_on && is_bare && sentence.has(IT) && clause.says("calendar.into")
            }
            // "Calendar, please", after the rest.
            Deed::Unsaid => is_own && is_bare && at > 0 && !sentence.has(MINE),
            _ => false,
        };
        is_ours.then_some((at, request))
    })?;
    let sentences: Vec<_> = said.iter().map(Sentence::of).collect::<Option<_>>()?;
    let time_of = |sentence: &Sentence| match sentence.time_words() {
        words if words.is_empty() && when::whole(sentence.text, sentence.language).is_some() => {
            sentence.text.into()
        }
        words => words,
    };
    let times = Vec::from_iter(sentences.iter().map(time_of));
    let first = (0..times.len()).find(|it| *it != at && !times[*it].is_empty())?;
    let dated = times.iter().filter_map(|words| when::read(words, utterance.language));
    let has_one_day = dated.filter(|it| it.day.is_some() || it.period.is_some()).count() <= 1;
    let is_another =
        |it: &Intent| it.calls().any(|call| call.name != ADD) && draft.matcher.acts(it);
    let is_negated = sentences.iter().any(|it| it.has(NEGATION | OTHERS));
    if !has_one_day || is_negated || talk.requests(draft).iter().any(is_another) {
        return None;
    }
    let is_titled = |it: &&Sentence| {
        let title = slots::title_and_place(it).0.filter(|_| it.names_something());
        title.is_some_and(|title| title.split(' ').count() <= MAX_TITLE_WORDS)
            && when::whole(it.text, it.language).is_none()
    };
    let is_its_own = request.sentence.names_something();
    let told = sentences[..=first].iter().rev().take(2).find(is_titled);
    let titled = if is_its_own { &request.sentence } else { told? };
    let when = times.iter().fold(String::new(), |all, words| when::joined(&all, words));
    Some(adding::of_pieces(titled, when, !is_its_own, &request))
}

//! How plainly a sentence is about the calendar.

use super::{
    deed::{Deed, Order},
    sentence::{Sentence, Word},
    slots::Mention,
};
use crate::calendar::lexicon::*;

/// More words than this before "meeting" make it something other than the verb's object.
const MAX_WORDS_BEFORE_THE_NOUN: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Evidence {
    /// It is ours only if the classifier says so.
    Slight,
    /// It is ours if nothing else has read it: a memory may know when the wedding is.
    Fair,
    Plain,
}

pub fn weigh(sentence: &Sentence, order: Order, calendar: &Mention) -> Evidence {
    let sentence = &without_vague_nouns(sentence, order);
    let (is_plain, is_fair) = match order.deed {
        Deed::Read => of_a_question(sentence, order, calendar),
        Deed::Unsaid => of_a_fragment(sentence, calendar),
        _ => of_an_order(sentence, order, calendar),
    };
    match () {
        () if is_plain && !sentence.has_two_times && !has_a_second_request(sentence, order) => {
            Evidence::Plain
        }
        () if is_plain || is_fair => Evidence::Fair,
        () => Evidence::Slight,
    }
}

/// "Anything" and "item" are events only beside the calendar, or in a question about a time.
fn without_vague_nouns<'a>(sentence: &Sentence<'a>, order: Order) -> Sentence<'a> {
    let is_dated = match order.deed {
        Deed::Read => sentence.has_a_time() && !sentence.has(AWAY),
        Deed::Remove => sentence.has_a_time() && order.verb & TAKING == 0,
        _ => false,
    };
    let mut sentence = sentence.clone();
    if !is_dated && !sentence.has(CALENDAR) {
        sentence
            .words
            .iter_mut()
            .filter(|word| word.is(VAGUE))
            .for_each(|word| word.roles &= !EVENT);
    }
    sentence
}

fn of_a_question(sentence: &Sentence, order: Order, calendar: &Mention) -> (bool, bool) {
    let is_bare = !sentence.names_something();
    let (has_a_time, is_mine) = (sentence.has_a_time(), sentence.has(MINE | HAVING));
    let is_framed = sentence.has(AGENDA);
    let of_events = sentence.has(EVENT)
        && (has_a_time || is_framed || sentence.has(ORDER) || is_mine && sentence.has(ENTRIES));
    // "What colour is my calendar?"
    let is_the_object = sentence.is(sentence.phrase_at(order.at).end, CALENDAR);
    let of_the_calendar =
        calendar.is_own && (is_bare || calendar.has_a_preposition || is_the_object);
    let of_plans = is_bare && is_framed && has_a_time;
    // "How many days do we have until Friday?" is a sum.
    let may_be_a_sum = sentence.has(SEEKING | COUNTING | TIME_WORD);
    let is_plain = of_the_calendar || is_bare && of_events || of_plans && !may_be_a_sum
// "Is the lunch meeting still on?" is not about a switch.
|| order.verb & INVERTED != 0 && sentence.has(MEETING) && sentence.has(THE | MINE) && sentence.plain_words() <= 1 && !sentence.has(A);
    let seeks = (sentence.has(SEEKING | DETAILS) || is_framed) && !sentence.has(TALK);
    let is_theirs = is_mine || sentence.plain_words() == 0 && !sentence.has(A | PAST);
    let is_fair = calendar.is_own
        || of_plans
        || sentence.dates_somebodys_day()
        || sentence.has(MEETING | ENTRIES)
            && (is_mine || has_a_time)
            && (seeks || sentence.plain_words() <= 1)
        || sentence.has(EVENT | KIND) && seeks && is_theirs;
    (is_plain, is_fair)
}

fn of_a_fragment(sentence: &Sentence, calendar: &Mention) -> (bool, bool) {
    let is_bare = !sentence
        .words
        .iter()
        .any(|word| word.is_telling() || word.is(SUBJECT | HAVING | CALLED_OFF));
    let is_narrowed = sentence.has_a_time() || sentence.has(NEXT | MINE);
    let is_a_heading = calendar.is_own
        || sentence.has(ENTRIES) && is_narrowed
        || sentence.has(EVENT) && sentence.has(NEXT);
    let is_wished =
        sentence.is(0, WISHING) && sentence.has(MEETING | ENTRY) && sentence.has_a_time();
    // A bare "the family calendar" may be the answer to a question.
    (
        is_bare && is_a_heading && (sentence.has_a_time() || calendar.name.is_none()),
        is_bare && is_a_heading
            || is_wished
            || sentence.has(CALLED_OFF) && (sentence.has(EVENT) || calendar.is_own),
    )
}

fn of_an_order(sentence: &Sentence, order: Order, calendar: &Mention) -> (bool, bool) {
    let has_a_time = sentence.has_a_time();
    let of_the_calendar = calendar.is_own
        && (calendar.has_a_preposition
            || order.deed != Deed::Add
            || has_a_time
            || sentence.has(EVENT));
    let of_an_event = is_the_object(sentence, order, EVENT);
    let of_a_kind = is_the_object(sentence, order, KIND);
    let is_bare = !sentence.names_something();
    let is_our_verb = match order.deed {
        Deed::Add => {
            of_a_kind && (order.verb & SCHEDULING != 0 || order.verb & ADDING != 0 && has_a_time)
        }
        Deed::Remove => {
            order.verb & CLEARING != 0 && is_bare && has_a_time
                || of_a_kind && has_a_time && sentence.has(MINE)
        }
        _ => false,
    };
    let is_plain = of_the_calendar || order.is_direct && (of_an_event || is_our_verb);
    let is_fair = sentence.has(EVENT) && (has_a_time || sentence.has(CALENDAR))
        || order.verb & SCHEDULING != 0 && has_a_time
        || order.verb & ADDING != 0 && sentence.when.clock.is_some()
        || of_a_kind && (has_a_time || order.deed != Deed::Add && sentence.has(MINE | THE));
    (is_plain, is_fair)
}

/// "Cancel the team meeting", and not "write a speech for the meeting" or "add an event listener".
fn is_the_object(sentence: &Sentence, order: Order, noun: Roles) -> bool {
    let Some(at) = sentence.find(noun) else { return false };
    let between = &sentence.words[(order.at + 1).min(at)..at];
    let is_another_noun = |words: &[Word]| {
        (words[0].is_telling() || words[0].is(TIME_WORD)) && words[1].is(LINK & !AND)
    };
    let next = sentence.words.get(sentence.phrase_at(at).end);
    let qualifies = next.is_some_and(|next| next.is_plain() && !next.after_pause);
    between.iter().filter(|word| word.is_plain()).count() <= MAX_WORDS_BEFORE_THE_NOUN
        && !between.windows(2).any(is_another_noun)
        && (!qualifies || sentence.has_a_time() || sentence.has(MINE))
}

/// It is left to be cut at its "and".
fn has_a_second_request(sentence: &Sentence, order: Order) -> bool {
    let opens_one = |at: usize| {
        let is_joined = sentence.follows(at, AND) || sentence.words[at].after_pause;
        // A question's own "and" stands between two names.
        let is_loose = order.deed == Deed::Read
            && sentence.words[at].is_plain()
            && !sentence.words[..at].iter().any(Word::is_telling);
        let is_a_verb = sentence.is(at, VERB | ASKING | SEEKING | INVERTED | OTHERS);
        is_joined && (is_loose || is_a_verb && !sentence.is(at, CALENDAR))
    };
    order.verb != 0 && (sentence.phrase_at(order.at).end + 1..sentence.words.len()).any(opens_one)
}

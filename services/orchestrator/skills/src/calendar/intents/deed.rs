//! What a sentence wants done, by its first verb or asking word.

use super::sentence::{Sentence, Word};
use crate::calendar::lexicon::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Read,
    Add,
    Remove,
    Change,
    /// It has no verb of ours: "I have a meeting at three", "Today's schedule".
    Unsaid,
}

#[derive(Clone, Copy, Debug)]
pub struct Order {
    pub deed: Deed,
    /// Its verb or asking word, or else the first word after the courtesies.
    pub at: usize,
    /// The roles of that word.
    pub verb: Roles,
    /// Nothing comes before it that could make it something other than a request.
    pub is_direct: bool,
}

/// Also settles what words with two roles are here, and drops a reason at the end. None for a
/// remark, or for what is forbidden.
pub fn order(sentence: &mut Sentence) -> Option<Order> {
    let start = opening(sentence)?;
    let order = match (start..sentence.words.len()).find_map(|at| order_at(sentence, start, at)) {
        Some(order) => wish_after_a_question(sentence, start, order).unwrap_or(order),
        None => {
            let deed = if sentence.has_a_question_mark { Deed::Read } else { Deed::Unsaid };
            Order { deed, at: start, verb: 0, is_direct: false }
        }
    };
    if let Some(reason) = sentence.find(BECAUSE).filter(|at| *at > order.at + 1) {
        sentence.words.truncate(reason);
    }
    // "Sam wants to visit, are we free on Friday?" asks nothing about Sam.
    let (before, question) = sentence.words.split_at_mut(order.at);
    let stands_apart =
        question.first().is_some_and(|it| it.after_pause) && !question.iter().any(|it| it.is(IT));
    if order.deed == Deed::Read && stands_apart && question.iter().any(|it| it.is(TIME | CALENDAR))
    {
        before.iter_mut().filter(|it| !it.is(TIME)).for_each(|it| it.roles = SMALL);
    }
    settle_roles(sentence, order);
    is_meant(sentence, order).then_some(order)
}

/// Past the courtesies, and a name that the agent is called by.
fn opening(sentence: &mut Sentence) -> Option<usize> {
    let start = sentence.words.iter().position(|word| !word.is(WISHING) || word.is(AGENDA))?;
    let is_a_name = sentence.words[start].is_plain()
        && sentence.words.get(start + 1).is_some_and(|next| {
            let is_a_verb = next.is(VERB) && !sentence.is(start + 2, IT);
            next.is(ASKING | SEEKING)
                || next.after_pause && (is_a_verb || next.is(WISHING | INVERTED))
        });
    if is_a_name {
        sentence.words[start].roles = WISHING;
        return opening(sentence);
    }
    Some(start)
}

fn order_at(sentence: &Sentence, start: usize, at: usize) -> Option<Order> {
    let (word, words) = (&sentence.words[at], &sentence.words);
    let opens = at == start || word.after_pause || words[start..at].iter().all(|it| it.is(TIME));
    let is_a_noun = sentence.follows(at, MINE | THE | A) && !sentence.follows(at, IT);
    let is_last = sentence.phrase_at(at).end == words.len();
    let deed = match () {
        () if word.continues || is_a_noun && !is_last => return None,
        () if word.is(CALENDAR) && !is_used_as_a_verb(sentence, at, opens) => return None,
        () if only_opens_the_calendar(sentence, at) => return None,
        () if word.is(ASKING | SEEKING | COUNTING) && !is_a_noun => Deed::Read,
        () if word.is(INVERTED) && opens => Deed::Read,
        () if word.is(TAKING) && words[at + 1..].iter().any(|it| it.is(AWAY)) => Deed::Remove,
        () if word.is(REMOVING | CLEARING) => Deed::Remove,
        () if word.is(MOVING | RENAMING) => Deed::Change,
        // "Mark the meeting as cancelled".
        () if word.is(PUTTING | ADDING) && !is_last && words.last()?.is(CALLED_OFF | CLEARING) => {
            Deed::Remove
        }
        () if word.is(PUTTING | ADDING)
            && words[at + 1..].iter().take(3).any(|it| it.is(PLACE)) =>
        {
            Deed::Change
        }
        () if word.is(PUTTING | ADDING | SCHEDULING) => Deed::Add,
        () => return None,
    };
    let before = &words[start..at];
    let lead_in = TIME | CALENDAR | DETERMINER | LINK | SMALL | WISHING | VERB | ASKING;
    let is_direct = before.iter().all(|it| it.is(lead_in))
        // German and Dutch end a request with its verb.
        || is_last && !before.iter().any(|it| it.is(SUBJECT | HAVING));
    Some(Order { deed, at, verb: word.roles, is_direct })
}

/// "Edit my calendar to include", "calendar remove".
fn only_opens_the_calendar(sentence: &Sentence, at: usize) -> bool {
    let end = sentence.phrase_at(at).end;
    let rest =
        sentence.words[end..].iter().take_while(|it| it.is(CALENDAR | DETERMINER | TO | AND));
    let next = end + rest.count();
    let is_joined = next == end || sentence.follows(next.min(sentence.words.len() - 1), TO | AND);
    sentence.words[at..next].iter().any(|word| word.is(CALENDAR))
        && is_joined
        && sentence.is(next, VERB)
        && !sentence.is(next, KIND | SMALL)
}

/// "Schedule lunch", and not "work schedule" or "schedule for today".
fn is_used_as_a_verb(sentence: &Sentence, at: usize, opens: bool) -> bool {
    let is_an_object = |word: &Word| word.is_telling() || word.is(EVENT | IT);
    (opens || sentence.follows(at, WISHING | AND))
        && sentence.words[at + 1..].iter().any(is_an_object)
}

/// "What is on tomorrow, I need to cancel it".
fn wish_after_a_question(sentence: &Sentence, start: usize, first: Order) -> Option<Order> {
    let wished = (first.at + 1..sentence.words.len()).filter(|at| sentence.follows(*at, WISHING));
    let mut orders = wished.filter_map(|at| order_at(sentence, start, at));
    orders.find(|order| first.deed == Deed::Read && order.deed == Deed::Remove)
}

/// Past the one verb, "book" and "show" are words of a title.
fn settle_roles(sentence: &mut Sentence, order: Order) {
    let verb = if order.verb == 0 { 0..0 } else { sentence.phrase_at(order.at) };
    for at in 0..sentence.words.len() {
        let is_a_noun =
            sentence.follows(at, DETERMINER) || order.deed == Deed::Add && at > order.at;
        let is_another_request = sentence.follows(at, AND | WISHING);
        let word = &mut sentence.words[at];
        if verb.contains(&at) {
            word.roles &= !(CALENDAR | KIND | EVENT);
        } else if is_a_noun && !is_another_request || word.is(KIND | CALENDAR | EVENT) {
            word.roles &= !(VERB | ASKING);
        }
    }
}

fn is_meant(sentence: &Sentence, order: Order) -> bool {
    let before = &sentence.words[..order.at];
    let after_the_verb = sentence.phrase_at(order.at).end;
    // "I can't go to choir, so remove it".
    let sums_up = sentence.is(after_the_verb, IT)
        && !sentence.follows(order.at, NEGATION | SUBJECT | TELLING | TO);
    let from = if sums_up { order.at } else { 0 };
    let is_negated = sentence.words[from..].iter().any(|word| word.is(NEGATION));
    match order.deed {
        _ if sentence.words[..after_the_verb].iter().any(|word| word.is(TALK)) => false,
        Deed::Read => !before.iter().any(|word| word.is(TELLING)),
        Deed::Unsaid if sentence.has(CALLED_OFF) => !sentence.has(TALK),
        Deed::Unsaid => !is_negated && !sentence.has(TELLING | TALK),
        _ if is_negated => false,
        _ => {
            sums_up
                || !sentence.follows(order.at, SUBJECT) && !before.iter().any(|it| it.is(TELLING))
        }
    }
}

//! Sorting a sentence's clauses into orders, questions and remarks.

use antiphon_language::grammar::Utterance;

use super::{
    clauses::{self, Clause, Link},
    frame::Frame,
    lexicon::{Lexicon, Mark::*},
    noun::Noun,
    orders::{Order, orders},
    remark::Topic,
    word::Word,
};
use crate::house::{finder::Finder, request};

const MAX_CLAUSES: usize = 12;

pub struct Sentence {
    pub orders: Vec<Order>,
    pub topic: Topic,
    /// It has a question mark and the form of an order: "Kill the lights?"
    pub is_unsure: bool,
}

impl Sentence {
    /// `asides` are talk that has been set apart from the words.
    pub fn of(
        words: &[Word],
        asides: Vec<Clause>,
        utterance: &Utterance,
        finder: &Finder,
    ) -> Option<Self> {
        let mut clauses = clauses::cut(words).filter(|it| it.len() <= MAX_CLAUSES)?;
        // A name or an exclamation: "Ugh, lights off".
        if let [first, _, ..] = &clauses[..]
            && matches!(&first.words[..], [word] if word.is_unknown())
            && clauses[1].link == Link::Pause
        {
            clauses.remove(0);
        }
        // It was cut short: "turn off the fan in".
        let last = words.iter().rfind(|word| !word.is_idle())?;
        if last.has_any(&[In, To, At, By, From])
            && !last.has_any(&[On, It])
            && !clauses.iter().any(Clause::is_a_question)
            && !last.after_pause
            && !clauses.last()?.is_a_remark()
        {
            return None;
        }
        let is_wished = clauses.iter().any(|it| it.says(&[Wish, Please]));
        let asks = utterance.asks() && !is_wished;
        let (mut remarks, mut rest) = (asides, Vec::<Clause>::new());
        let mut follows_a_remark = false;
        hand_on_corrections(&mut clauses);
        for clause in clauses {
            // In "I'll get up and open the blinds" it is the speaker who will.
            let goes_on =
                follows_a_remark && clause.link == Link::And && !clause.says(&[Wish, Please]);
            let is_asked = asks && rest.is_empty() && Frame::of(&clause, true, finder).is_some();
            follows_a_remark = clause.is_a_remark() && !is_asked || goes_on;
            // "And how tall is Everest" may be a request for another skill.
            if follows_a_remark && clause.link == Link::And && !rest.is_empty() {
                return None;
            }
            if follows_a_remark { remarks.push(clause) } else { rest.push(clause) }
        }
        // "Would you?" and "can you please" add only their manner.
        if follows_a_remark && asks {
            return None;
        }
        let is_manner = |it: &Clause| {
            it.words
                .iter()
                .all(|it| it.is_idle() || it.has(Filler) || it.has(Wish) && !it.has(Verb))
        };
        rest.retain(|it| !is_manner(it));
        if !is_wished && rest.first().is_some_and(|first| tells(first, utterance)) && !asks {
            return None;
        }
        let frames = frames(rest, asks, finder)?;
        let is_unsure = asks && frames.iter().any(|it| !it.asks() && it.action.has(Verb));
        let mut orders = orders(frames, finder)?;
        if is_wished {
            orders.iter_mut().for_each(|order| order.frame.action.marks.push(Wish));
        }
        Some(Self { orders, topic: Topic::of(&remarks)?, is_unsure })
    }
}

/// In "to 75, no, that's crazy, 72" the correction is what follows the remark.
fn hand_on_corrections(clauses: &mut [Clause]) {
    for at in 1..clauses.len() {
        let (remark, next) = (&clauses[at - 1], &clauses[at]);
        let is_new = at > 1 && next.says(&[Verb]) && next.words.iter().any(Word::is_a_noun);
        if remark.link == Link::Correction && remark.is_a_remark() && !is_new {
            clauses[at - 1].link = Link::Pause;
            clauses[at].link = Link::Correction;
        }
    }
}

/// "The door shut", "turning off the lights" and "front door unlocked" are no orders.
fn tells(clause: &Clause, utterance: &Utterance) -> bool {
    let words = &clause.words;
    let Some(verb) = words.iter().position(|word| word.has_any(&[Verb, Bound])) else {
        return false;
    };
    // "Emma put it on" is not about Emma's Lamp.
    let is_somebody = words[..verb].last().is_some_and(|it| it.has(Part) && !it.has(Named))
        && !words[verb].after_pause;
    let has_a_subject = words[..verb].iter().any(Word::is_a_noun)
        && words[..verb].iter().any(|word| word.has(The))
        && !clause.head().is_some_and(|head| head.has(In))
        && !words[verb..].iter().any(|word| word.has_any(&[It, Them]));
    // "They shut the garage".
    let is_a_pronoun = words[..verb].last().is_some_and(|it| it.has_any(&[It, Them]))
        && words[verb + 1..].iter().any(Word::is_a_noun);
    let has_a_subject = (has_a_subject || is_somebody || is_a_pronoun && !words[verb].after_pause)
        && !Lexicon::of(utterance.language).is_verb_last;
    // "Curtains closed" is as terse an order as "lights off", and shuts nobody out.
    let is_terse =
        words[verb].has(Do(request::Deed::Close)) && !words[verb].has(Verb) && !clause.says(&[The]);
    let is_bound = words[verb].has(Bound) && !is_terse;
    !clause.is_a_question() && !clause.says(&[Ensure]) && (is_bound || has_a_subject)
}

/// Clauses that a comma cuts in two are put together again: "the kitchen lights, off".
fn frames(clauses: Vec<Clause>, asks: bool, finder: &Finder) -> Option<Vec<Frame>> {
    let mut all = Vec::<(Clause, Frame)>::new();
    for clause in clauses {
        let last = all.last();
        let is_an_order = clause.head().is_some_and(|it| it.has(Verb)) || clause.says(&[Wish]);
        let goes_on_asking = last.map_or(asks, |(_, frame)| frame.asks()) && !is_an_order;
        let as_a_question = || Frame::of(&clause, true, finder);
        let as_an_order = || Frame::of(&clause, false, finder);
        let is_telling =
            |it: &Frame| it.question.iter().any(|it| matches!(it, Status | Measure(_)));
        let frame = match () {
            _ if clause.is_a_question() => as_a_question(),
            // "And the hall?" goes on from an order as well as from a question.
            _ if goes_on_asking && last.is_none() => {
                as_a_question().filter(|it| it.question.len() > 1).or_else(as_an_order)
            }
            _ if goes_on_asking => as_a_question(),
            // "Office temperature".
            _ => match as_an_order() {
                Some(order) if !order.action.is_empty() || is_an_order || last.is_some() => {
                    Some(order)
                }
                order => as_a_question().filter(is_telling).or(order),
            },
        }?;
        // In "except the hall and the office, turn off the lights" the office is not where.
        let is_excepted =
            all.first().is_some_and(|(_, it)| matches!(it.link, Link::Except | Link::Denial))
                && all.iter().all(|(_, it)| it.action.is_empty());
        let may_join = frame.link == Link::Pause && !is_excepted;
        let whole = last.filter(|(_, last)| may_join && complete_each_other(last, &frame));
        let whole = whole.and_then(|(last, _)| {
            let whole =
                Clause { link: last.link, words: [&last.words[..], &clause.words].concat() };
            Some((Frame::of(&whole, frame.asks(), finder)?, whole))
        });
        match whole {
            Some((frame, clause)) => *all.last_mut()? = (clause, frame),
            None => all.push((clause, frame)),
        }
    }
    Some(all.into_iter().map(|(_, frame)| frame).collect())
}

fn complete_each_other(first: &Frame, second: &Frame) -> bool {
    let (one, other) = (&first.action, &second.action);
    let is_unplaced = |it: &Noun| it.where_it_is() == request::Place::Unsaid;
    let is_a_place = |it: &Noun| !it.names_a_thing() && !is_unplaced(it);
    let is_one_noun = first.noun.is_empty()
        || second.noun.is_empty()
        || second.noun.is_only_all() && one.is_empty() && first.noun.names_a_thing()
        || is_a_place(&first.noun)
            && is_unplaced(&second.noun)
            && one.is_empty()
            && (!other.is_empty() || second.asks())
        || is_a_place(&second.noun) && is_unplaced(&first.noun) && second.noun.words.is_empty();
    let is_doubled =
        one.has_a_drift() && other.has_a_drift() || one.extent.is_some() && other.extent.is_some();
    let is_whole = !one.is_empty() && other.has(Verb) || one.has(Keep) || other.has(Keep);
    let is_spared = matches!(first.link, Link::Except | Link::But) && !second.noun.is_empty();
    is_one_noun && !is_spared && !is_doubled && !is_whole && (second.asks() || !first.asks())
}

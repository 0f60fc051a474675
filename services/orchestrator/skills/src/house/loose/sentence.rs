//! A whole sentence as orders and questions, with what each clause leaves out filled in.

use antiphon_language::grammar::Utterance;

use super::{
    clauses::{self, Clause, Link},
    frame::Frame,
    lexicon::{Lexicon, Mark::*},
    noun::Noun,
    remark::Topic,
    words::Word,
};
use crate::house::{finder::Finder, request};

const MAX_CLAUSES: usize = 12;

pub struct Sentence {
    pub orders: Vec<Order>,
    pub topic: Topic,
    /// It has a question mark and the form of an order: "Kill the lights?"
    pub is_unsure: bool,
}

/// Or a question.
pub struct Order {
    pub frame: Frame,
    /// What its noun may stand for. The likeliest is first.
    pub nouns: Vec<Noun>,
    pub except: Vec<Noun>,
    /// It shares the verb of the one before.
    pub goes_on: bool,
}

impl Sentence {
    pub fn of(words: &[Word], utterance: &Utterance, finder: &Finder) -> Option<Self> {
        let mut clauses = clauses::cut(words).filter(|it| it.len() <= MAX_CLAUSES)?;
        // A name or an exclamation: "Ugh, lights off".
        if let [first, _, ..] = &clauses[..]
            && matches!(&first.words[..], [word] if word.is_unknown())
            && clauses[1].link == Link::Pause
        {
            clauses.remove(0);
        }
        let is_wished = clauses.iter().any(|it| it.says(&[Wish, Please]));
        let asks = utterance.asks() && !is_wished;
        let (mut remarks, mut rest) = (Vec::new(), Vec::<Clause>::new());
        let mut follows_a_remark = false;
        for clause in clauses {
            // In "I'll get up and open the blinds" it is the speaker who will.
            let goes_on =
                follows_a_remark && clause.link == Link::And && !clause.says(&[Wish, Please]);
            let is_asked = asks && rest.is_empty() && Frame::of(&clause, true, finder).is_some();
            follows_a_remark = clause.is_a_remark() && !is_asked || goes_on;
            if follows_a_remark { remarks.push(clause) } else { rest.push(clause) }
        }
        // "Would you?" and "can you please" add only their manner.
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
        share_nouns(&mut orders, finder);
        Some(Self { orders, topic: Topic::of(&remarks)?, is_unsure })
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
    let has_a_subject =
        (has_a_subject || is_somebody) && !Lexicon::of(utterance.language).is_verb_last;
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
        let whole =
            last.filter(|(_, last)| frame.link == Link::Pause && complete_each_other(last, &frame));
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

fn orders(frames: Vec<Frame>, finder: &Finder) -> Option<Vec<Order>> {
    let (mut orders, mut waiting) = (Vec::<Order>::new(), Vec::new());
    let (mut is_excepting, is_alone) = (false, frames.len() == 1);
    for mut frame in frames {
        let has_a_verb = frame.action.has(Verb) || frame.asks();
        let is_open = |it: &Order| {
            it.frame.action.is_empty()
                || it.frame.action.way.is_some() && !frame.action.has_a_drift()
        };
        let ends_the_order = !has_a_verb && orders.last().is_some_and(is_open);
        let is_a_noun = !has_a_verb && frame.action.is_empty() || ends_the_order;
        is_excepting = match frame.link {
            // "Keep the heating at 20".
            _ if frame.action.has(Keep) => !(is_alone && frame.action.has_a_value()),
            Link::Except | Link::Denial if frame.action.has(Verb) => return None,
            Link::Except | Link::Denial => true,
            Link::But => {
                is_a_noun && !orders.is_empty() || frame.asks() && frame.question.len() == 1
            }
            Link::And | Link::Pause => is_excepting && !has_a_verb && is_a_noun,
            Link::Correction if is_excepting && !has_a_verb => return None,
            Link::Correction => false,
        };
        if is_excepting {
            except(frame, &mut orders, &mut waiting, ends_the_order)?;
            continue;
        }
        // "The lamp, the desk one" says it again, better.
        let is_closer = frame.link == Link::Pause && frame.noun.has(One) && frame.action.is_empty();
        let corrects = (frame.link == Link::Correction || is_closer) && !frame.action.has(Also);
        if let Some(wrong) = orders.pop_if(|_| corrects) {
            orders.push(corrected(wrong, frame, finder));
            continue;
        }
        let last = orders.last().filter(|last| match frame.asks() {
            true => {
                last.frame.asks()
                    && !frame.question.iter().any(|it| matches!(it, Is | Which | HowMany))
            }
            false => !last.frame.asks() && (!has_a_verb || frame.action.is_empty()),
        });
        let goes_on = last.is_some();
        if let Some(last) = last {
            let own = frame.clone();
            frame.action.inherit(&last.frame.action, !frame.noun.is_empty());
            frame.question.splice(..0, last.frame.question.clone());
            share_backwards(&own, &mut orders);
        }
        let except = std::mem::take(&mut waiting);
        orders.push(Order { nouns: vec![frame.noun.clone()], frame, except, goes_on });
    }
    waiting.is_empty().then_some(orders)
}

/// The orders that share the last one's verb, the newest first.
fn last_run(orders: &mut [Order]) -> impl Iterator<Item = &mut Order> {
    let first = orders.iter().rposition(|order| !order.goes_on).unwrap_or(0);
    orders[first..].iter_mut().rev()
}

/// In "turn the lamp and the fan off" the last clause has what the first lacks.
fn share_backwards(from: &Frame, orders: &mut [Order]) {
    for order in last_run(orders) {
        let Frame { action, question, noun, .. } = &mut order.frame;
        if from.asks() {
            if !question.iter().any(|it| matches!(it, State(_) | Measure(_))) {
                question.extend(from.question.clone());
            }
        } else if action.is_empty() {
            let setting = action.setting;
            action.setting = None;
            action.inherit(&from.action, true);
            action.setting = setting.or(action.setting);
        } else if !action.has_a_value() && !from.action.has_a_drift() && action.has(Verb) {
            // "Dim the lamp and the ceiling to 20".
            let is_graded = action.way.is_some()
                || matches!(action.deed, Some(request::Deed::Open | request::Deed::Close));
            action.extent = from.action.extent.filter(|_| is_graded && !from.noun.is_unlike(noun));
        } else {
            break;
        }
    }
}

fn except(
    frame: Frame,
    orders: &mut [Order],
    waiting: &mut Vec<Noun>,
    ends_the_order: bool,
) -> Option<()> {
    if frame.noun.is_empty() && !frame.noun.has(One) {
        return None;
    }
    if ends_the_order || frame.asks() {
        share_backwards(&frame, orders);
    }
    // "All the lights but this one".
    let noun = if frame.noun.is_empty() { frame.noun.at(request::Place::Here) } else { frame.noun };
    if orders.is_empty() {
        waiting.push(noun);
    } else {
        let groups = last_run(orders).filter(|order| order.frame.noun.is_a_group());
        groups.for_each(|order| order.except.push(noun.clone()));
    }
    Some(())
}

/// What the correction does not say again stays as it was.
fn corrected(wrong: Order, mut frame: Frame, finder: &Finder) -> Order {
    frame.action.inherit(&wrong.frame.action, !frame.noun.is_empty());
    frame.question.splice(..0, wrong.frame.question);
    frame.link = wrong.frame.link;
    let (old, new) = (&wrong.frame.noun, frame.noun.clone());
    let mut nouns = Vec::from_iter(new.with_kind_of(old, finder));
    if new.is_a_bare_kind() && old.where_it_is() != request::Place::Unsaid {
        nouns.push(new.at(old.where_it_is()));
    }
    nouns.push(if new.is_empty() { old.clone() } else { new });
    frame.noun = nouns[0].clone();
    Order { frame, nouns, ..wrong }
}

/// Neighbours share a kind, as in "the kitchen and hall lights", or a place, as in "the lights and
/// the fan in the office".
fn share_nouns(orders: &mut [Order], finder: &Finder) {
    let nouns = Vec::from_iter(orders.iter().map(|order| order.frame.noun.clone()));
    let joined = Vec::from_iter(orders.iter().map(|order| order.goes_on));
    for (at, order) in orders.iter_mut().enumerate() {
        let noun = &nouns[at];
        let later = || (at + 1..nouns.len()).take_while(|it| joined[*it]).map(|it| &nouns[it]);
        let earlier = || nouns[..at].iter().rev();
        let neighbours = || {
            earlier()
                .take(usize::from(joined[at]))
                .filter(|it| it.has_a_kind() && it.words.len() == 1)
                .chain(later())
                .chain(earlier())
        };
        if let Some(fuller) = neighbours().find_map(|other| noun.with_kind_of(other, finder)) {
            order.nouns.insert(0, fuller);
        } else if noun.place == request::Place::Unsaid
            && matches!(&noun.words[..], [word] if word.is_a_kind())
        {
            // "All the blinds and curtains".
            let is_all = joined[at] && noun.is_a_group() && nouns[at - 1].has(All);
            order.nouns[0].marks.extend(is_all.then_some(All));
            let noun = order.nouns[0].clone();
            let is_said = |place: &request::Place| *place != request::Place::Unsaid;
            let ahead = later().map(|it| it.place.clone()).find(is_said);
            let is_shared = ahead.is_some() || joined[at];
            let behind =
                || earlier().map(Noun::where_it_is).find(is_said).filter(|_| !nouns[at].has(All));
            if let Some(place) = ahead.or_else(behind) {
                let rank = if is_shared { 0 } else { order.nouns.len() };
                order.nouns.insert(rank, noun.at(place));
            }
        }
    }
}

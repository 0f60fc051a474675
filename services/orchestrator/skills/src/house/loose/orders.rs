//! Filling in what a clause leaves out, takes back or excepts, from the clauses around it.

use super::{
    action::{Extent, Tie},
    clauses::Link,
    frame::Frame,
    lexicon::Mark::*,
    noun::Noun,
};
use crate::house::{
    finder::Finder,
    request::{Deed, Place},
};

/// An order or a question.
pub struct Order {
    pub frame: Frame,
    /// What its noun may stand for. The likeliest is first.
    pub nouns: Vec<Noun>,
    pub except: Vec<Noun>,
    /// It shares the verb of the one before.
    pub goes_on: bool,
}

pub fn orders(frames: Vec<Frame>, finder: &Finder) -> Option<Vec<Order>> {
    let (mut orders, mut waiting) = (Vec::<Order>::new(), Vec::new());
    let (mut is_excepting, is_alone) = (false, frames.len() == 1);
    for mut frame in frames {
        // The "all" of "the hall lights on, all but the lamp" adds nothing.
        let Frame { action, noun, link, .. } = &frame;
        let is_only_all = noun.is_only_all();
        if is_only_all && action.is_empty() && *link == Link::Pause && !orders.is_empty() {
            continue;
        }
        // "I need the lamp and the fan turned off".
        let is_shared =
            action.has(Bound) && orders.last().is_some_and(|it| it.frame.action.is_empty());
        let has_a_verb = action.has(Verb) && !is_shared || frame.asks();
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
        let is_closer =
            is_closer || orders.last().is_some_and(|it| makes_exact(&mut frame, &it.frame));
        let corrects = (frame.link == Link::Correction || is_closer) && !frame.action.has(Also);
        if let Some(wrong) = orders.pop_if(|_| corrects) {
            orders.push(corrected(wrong, frame, finder));
            continue;
        }
        // "Turn off the ceiling and do the lamp instead" wants the lamp.
        let follows_an_off = orders.last().is_some_and(|it| it.frame.action.has(Off));
        if follows_an_off
            && frame.link == Link::And
            && frame.action.has(Instead)
            && frame.action.is_empty()
        {
            frame.action.marks.push(On);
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
            let has_a_state = own.question.iter().any(|it| matches!(it, State(_)));
            let shared =
                last.frame.question.iter().filter(|it| !(has_a_state && matches!(it, State(_))));
            frame.question.splice(..0, shared.cloned());
            share_backwards(&own, &mut orders);
        }
        let except = std::mem::take(&mut waiting);
        orders.push(Order { nouns: vec![frame.noun.clone()], frame, except, goes_on });
    }
    share_nouns(&mut orders, finder);
    waiting.is_empty().then_some(orders)
}

/// "A bit brighter, ten percent" is one step, and "way down, five percent" one level.
fn makes_exact(frame: &mut Frame, vague: &Frame) -> bool {
    let is_bare = frame.link == Link::Pause && frame.noun.is_empty() && !frame.action.has_a_drift();
    let (true, Some(Extent::Number(_, _, tie))) = (is_bare, &mut frame.action.extent) else {
        return false;
    };
    match vague.action.extent {
        Some(Extent::Share(..=1.0)) => {}
        Some(Extent::Share(_) | Extent::Fully | Extent::Level(_)) if *tie == Tie::None => {
            *tie = Tie::To
        }
        _ => return false,
    }
    true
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
        } else if action.is_empty() && action.has(Only) && from.link == Link::Pause {
            // "Just the lamp, ceiling off" wants the lamp.
            action.marks.push(Want);
            break;
        } else if action.is_empty() {
            let setting = action.setting;
            action.setting = None;
            action.inherit(&from.action, true);
            action.setting = setting.or(action.setting);
        } else if !action.has_a_value() && !from.action.has_a_drift() && action.has(Verb) {
            // "Dim the lamp and the ceiling to 20".
            let is_graded =
                action.way.is_some() || matches!(action.deed, Some(Deed::Open | Deed::Close));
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
    let noun = if frame.noun.is_empty() { frame.noun.at(Place::Here) } else { frame.noun };
    if orders.is_empty() {
        waiting.push(noun);
    } else {
        // "Every blind and curtain".
        let is_all = last_run(orders).any(|order| order.frame.noun.has(All));
        let is_a_group =
            |it: &Noun| it.is_a_group() || is_all && it.words.len() == 1 && it.has_a_kind();
        let groups = last_run(orders).filter(|order| is_a_group(&order.frame.noun));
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
    if new.is_a_bare_kind() && old.where_it_is() != Place::Unsaid {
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
        } else if noun.place == Place::Unsaid
            && matches!(&noun.words[..], [word] if word.is_a_kind())
        {
            // "All the blinds and curtains".
            let is_all = joined[at] && noun.is_a_group() && nouns[at - 1].has(All);
            order.nouns[0].marks.extend(is_all.then_some(All));
            let noun = order.nouns[0].clone();
            let is_said = |place: &Place| *place != Place::Unsaid;
            let ahead = later().map(|it| it.place.clone()).find(is_said);
            // "Make it dark in the hall, all lights out".
            let sums_up =
                at > 0 && order.frame.link == Link::Pause && !nouns[at - 1].names_a_thing();
            let is_shared = ahead.is_some() || joined[at] || sums_up;
            let behind = || {
                earlier()
                    .map(Noun::where_it_is)
                    .find(is_said)
                    .filter(|_| !nouns[at].has(All) || sums_up)
            };
            if let Some(place) = ahead.or_else(behind) {
                let rank = if is_shared { 0 } else { order.nouns.len() };
                order.nouns.insert(rank, noun.at(place));
            }
        }
    }
}

//! Free wording that cancels, skips, snoozes or moves. It acts only if every word has a place.

use std::ops::Range;

use antiphon_intents::{Intent, Scene, ask_back, call};
use antiphon_language::{
    grammar::{Token, Utterance, tokens},
    times::{self, Part, When},
};
use jiff::civil::Date;
use serde_json::{Value, json};

use super::{
    CHANGES,
    cues::{Cue, Cues},
    subject::{Subject, subject},
};
use crate::timers::{
    arguments::{add_time, day_argument, written},
    intents::picking::just_spoken_of,
    label::is_in,
};

/// Where a move is to, as `move_alarm`'s arguments, and the words that say so.
struct Target {
    arguments: Value,
    span: Range<usize>,
}

pub fn with_a_noun(mut cues: Cues, noun: Range<usize>, scene: &Scene) -> Option<Intent> {
    let text = cues.utterance.text;
    // In "the drop off reminder", the verb is a name.
    let follows_an_article = |verb: &Range<usize>| {
        let before = tokens(&text[..verb.start]).pop();
        before.is_some_and(|it| is_in(&it, "timers.articles", cues.utterance.language))
    };
    let names = cues.all(CHANGES).filter(|it| it.end <= noun.start && follows_an_article(it));
    let names = Vec::from_iter(names);
    cues.forget(&names);
    // A deed that follows the noun counts only where a sentence may end with its verb.
    let deed = [CHANGES, &[Cue::Make]].concat();
    // The first is the verb, and a later one may be a name's: "move the school drop alarm".
    let start = |deed: &&Cue| cues.first(&[**deed]).map_or(usize::MAX, |it| it.start);
    let leads = |deed: &&Cue| start(deed) <= noun.start;
    let leading = deed.iter().filter(leads).min_by_key(start);
    let is_last = |span: Range<usize>| cues.unknown(span.end..text.len(), &[]).is_empty();
    let closing = || deed.iter().find(|it| cues.all(&[**it]).any(is_last));
    let deed = leading.or_else(closing).copied().unwrap_or(Cue::Move);
    let deed = match deed {
        // "Switch the gym alarm off". Nothing turns one off until a day.
        Cue::Move | Cue::Make if cues.has(Cue::Off) && cues.utterance.says("timers.switching") => {
            (!cues.utterance.says("timers.until")).then_some(Cue::Off)?
        }
        deed => deed,
    };
    let (target, length) = match deed {
        Cue::Move | Cue::Make => (target(&cues, noun.end, scene.today), None),
        Cue::Snooze => (None, snooze_length(&cues, noun.end)),
        _ => (None, None),
    };
    let placed = target.as_ref().map(|it| &it.span).or(length.as_ref().map(|it| &it.0)).cloned();
    let end = placed.as_ref().filter(|it| it.start >= noun.end).map_or(text.len(), |it| it.start);
    let placed = Vec::from_iter(placed);
    let Subject { mut which, has_strays } = subject(&mut cues, &noun, end, &placed, scene)?;
    let has_strays = has_strays || !cues.unknown(end..text.len(), &placed).is_empty();
    if has_strays || is_no_order(&cues) {
        return None;
    }
    match deed {
        Cue::Snooze => which["seconds"] = length.map(|it| it.1).into(),
        Cue::Move | Cue::Make if target.is_none() && !cues.has(Cue::Move) => return None,
        Cue::Move | Cue::Make => {
            return moved(which, target.map(|it| it.arguments), direction(&cues), scene);
        }
        _ => {
            which["all"] = cues.has(Cue::Many).then_some(true).into();
            which["skip"] = (deed == Cue::Skip).then_some(true).into();
            which["only_off"] = (deed == Cue::Off).then_some(true).into();
        }
    }
    call(if deed == Cue::Snooze { "snooze_alarm" } else { "cancel_timer" }, which)
}

/// "Snooze", "five more minutes", and what goes on from the request before: "make it 7:30".
pub fn without_a_noun(mut cues: Cues, scene: &Scene) -> Option<Intent> {
    let whole = 0..cues.utterance.text.len();
    if let Some(timer) = cues.first(&[Cue::Timer]) {
        return cues.has(Cue::Snooze).then(|| with_a_noun(cues, timer, scene))?;
    }
    let (placed, intent) = if cues.has_any(&[Cue::Snooze, Cue::More]) && !cues.has(Cue::Move) {
        let length = snooze_length(&cues, 0);
        (cues.has(Cue::Snooze) || length.is_some()).then_some(())?;
        let (span, seconds) = length.unzip();
        (Vec::from_iter(span), call("snooze_alarm", json!({"seconds": seconds})))
    } else if cues.has(Cue::Skip) {
        let (mut which, scan) = (just_spoken_of(scene)?, times::scan(cues.utterance)?);
        add_time(&mut which, &scan.when, scene.today)?;
        which["skip"] = true.into();
        (scan.spans, call("cancel_timer", which))
    } else {
        let deeds = [Cue::Move, Cue::Make, Cue::Correct, Cue::Later, Cue::Earlier];
        let which = cues.has_any(&deeds).then(|| just_spoken_of(scene))??;
        let target = target(&cues, 0, scene.today);
        (target.is_some() || cues.has(Cue::Move)).then_some(())?;
        let (span, arguments) = target.map(|it| (it.span, it.arguments)).unzip();
        (Vec::from_iter(span), moved(which, arguments, direction(&cues), scene))
    };
    cues.forget(&placed);
    let is_another_deed = cues.has_any(&[Cue::Cancel, Cue::List]) && !cues.has(Cue::More);
    let is_switched_off = cues.has(Cue::Off) && cues.utterance.says("timers.switching");
    intent.filter(|_| {
        cues.unknown(whole, &placed).is_empty()
            && !is_no_order(&cues)
            && !is_another_deed
            && !is_switched_off
    })
}

fn is_no_order(cues: &Cues) -> bool {
    cues.utterance.asks() || cues.has_any(&[Cue::Unsure, Cue::Foreign, Cue::Ask])
}

/// In seconds. A bare number is minutes.
fn snooze_length(cues: &Cues, after: usize) -> Option<(Range<usize>, u64)> {
    let length = times::lengths(cues.utterance).into_iter().find(|(span, _)| span.start >= after);
    let number = || {
        let last = cues.utterance.tokens().last().filter(|it| it.span.start >= after)?;
        let minutes =
            last.number.filter(|it| (1.0..=120.0).contains(it) && cues.has(Cue::Snooze))?;
        let is_alone = cues.utterance.tokens().iter().filter(|it| it.number.is_some()).count() == 1;
        is_alone.then(|| (last.span.clone(), (minutes * 60.0) as u64))
    };
    length.or_else(number).filter(|(_, seconds)| *seconds > 0)
}

/// 1 for later, and -1 for earlier.
fn direction(cues: &Cues) -> Option<i64> {
    if cues.has(Cue::Earlier) { Some(-1) } else { cues.has(Cue::Later).then_some(1) }
}

fn moved(which: Value, target: Option<Value>, sign: Option<i64>, scene: &Scene) -> Option<Intent> {
    let Some(Value::Object(target)) = target else {
        return Some(ask_back(scene.language.line("timers.to_when"), move |answer, scene| {
            // After "push it back", "ten minutes" is not from now.
            let length = times::whole_length(answer).and_then(|it| i64::try_from(it).ok());
            let by = sign.zip(length).map(|(sign, length)| json!({"add_seconds": sign * length}));
            let to = || Some(self::target(&Cues::of(answer), 0, scene.today)?.arguments);
            moved(which.clone(), Some(by.or_else(to)?), sign, scene)
        }));
    };
    let mut arguments = which;
    arguments.as_object_mut()?.extend(target);
    call("move_alarm", arguments)
}

/// "Half an hour later", "to 7:30", or a time that is all the rest of the words.
fn target(cues: &Cues, after: usize, today: Date) -> Option<Target> {
    let (text, language) = (cues.utterance.text, cues.utterance.language);
    // Verbs and courtesies may follow it.
    let words = tokens(text);
    let is_trailing = |at: &usize| {
        let trailing = [CHANGES, &[Cue::Glue, Cue::Make]].concat();
        cues.all(&trailing).any(|span| span.contains(at))
    };
    let trailing = words.iter().rev().take_while(|word| is_trailing(&word.span.start)).count();
    let ends = Vec::from_iter(words.iter().rev().take(trailing + 1).map(|word| word.span.end));
    let rest = |span: Range<usize>| {
        let said =
            |end: &usize| times::answer(&Utterance::new(text.get(span.end..*end)?, language));
        let (end, when) = ends.iter().find_map(|end| Some((*end, said(end)?)))?;
        Some(Target { arguments: move_arguments(&when, today)?, span: span.start..end })
    };
    let shift = || {
        let sign = direction(cues)?;
        let (span, seconds) = times::lengths(cues.utterance).pop()?;
        Some(Target {
            arguments: json!({"add_seconds": sign * i64::try_from(seconds).ok()?}),
            span,
        })
    };
    // With no word that leads to it, a time is the new one only if nothing else could be meant.
    let bare = || {
        // The "instead" at the end leads to nothing.
        let closes = |it: &Range<usize>| {
            is_trailing(&it.start)
                && cues.all(&[Cue::Correct]).any(|span| span == *it)
                && ends.last().is_some_and(|end| it.start >= *end)
        };
        let leads = cues.all(&[Cue::Make, Cue::Correct, Cue::Move]).filter(|it| !closes(it));
        let leads = leads.last().map(|it| it.end);
        let start = if after == 0 { leads.unwrap_or(0) } else { after };
        let is_glue =
            |it: &&Token| cues.all(&[Cue::Glue]).any(|span| span.contains(&it.span.start));
        let glue = words.iter().filter(|word| word.span.start >= start).take_while(is_glue);
        let mut starts = [start].into_iter().chain(glue.map(|word| word.span.end));
        (after == 0 || cues.has(Cue::Make)).then(|| starts.find_map(|at| rest(at..at)))?
    };
    let to = || cues.all(&[Cue::To]).filter(|it| it.start >= after).find_map(rest);
    shift().or_else(|| if after == 0 { bare().or_else(to) } else { to().or_else(bare) })
}

/// Those of `move_alarm` that say where to.
pub fn move_arguments(when: &When, today: Date) -> Option<Value> {
    if when.period.is_some() || when.until.is_some() {
        return None;
    } else if let Some(seconds) = when.seconds.or(when.lasting) {
        return Some(json!({"seconds": seconds}));
    }
    let in_part = |part| When { parts: vec![part], ..when.clone() }.time().map(|it| written(it.0));
    let mut to = match (when.time(), when.clock, &when.parts[..]) {
        (Some((time, _)), ..) => json!({"to": written(time)}),
        (None, Some(_), []) => {
            json!({"to": in_part(Part::Morning)?, "or_to": in_part(Part::Afternoon)?})
        }
        (None, None, []) => json!({}),
        _ => return None,
    };
    if let Some(day) = when.day {
        to["to_day"] = day_argument(day, when.time().is_some_and(|it| it.1), today)?.into();
    }
    to["to_repeat"] = when.repeat.map(|repeat| repeat.to_string()).into();
    Some(to)
}

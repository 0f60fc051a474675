//! Cancelling, skipping, pausing, lengthening or moving one that is set.

use std::ops::Range;

use antiphon_intents::{Intent, Mentioned, Pending, Scene, ask_back};
use antiphon_language::{
    cues::Said,
    grammar::Utterance,
    times::{self, Day, When},
};
use serde_json::{Value, json};

use super::{
    is_a_count, is_hedged, is_stray, made,
    meant::{self, Meant},
};
use crate::{
    spoken_of::Talk,
    support::tagged::{Word, has},
    timers::{
        arguments::day_argument,
        intents::{loose::move_arguments, picking::it},
    },
};

/// After the verb. With more, the clause is about something else.
const MAX_STRAYS: usize = 1;
const NOUNS: &str = "timer alarm reminder ringing";

#[derive(Clone)]
enum Deed {
    Cancel,
    Skip,
    Pause,
    Resume,
    Restart,
    /// In seconds. None for "a bit longer".
    Add(Option<i64>),
    /// A new length, in seconds.
    Length(u64),
    Move(Value),
}

struct Order {
    deed: Deed,
    /// The words that say which.
    part: Range<usize>,
    /// Where its verb stands.
    verb: usize,
}

pub fn read(talk: &mut Talk, scene: &Scene) -> Option<Intent> {
    const VERBS: &str =
        "cancel skip pause resume restart over more less move later earlier alarm label";
    if scene.pending.is_empty() || !talk.has(VERBS) || is_hedged(talk) || talk.utterance.asks() {
        return None;
    }
    let mut days = times::days(talk.utterance);
    days.iter().for_each(|(span, _)| talk.mark(span, "when"));
    let Order { deed, part, verb } =
        talk.clauses.iter().rev().find_map(|it| order(talk, it, scene))?;
    let words = talk.within(&part);
    let strays = |words: &[Word]| words.iter().filter(|it| is_stray(it)).count();
    let (before, after) = words.split_at(words.partition_point(|it| it.span.start < verb));
    let things = scene.names.mentions(talk.utterance);
    let is_a_things = |word: &Word| {
        !word.is("label timer alarm reminder the")
            && things
                .iter()
                .any(|it| it.of == Mentioned::Thing && it.span.contains(&word.span.start))
    };
    let said =
        |it: &Range<usize>| Said::new(&talk.utterance.text[it.clone()], talk.utterance.language);
    let mut reasons = talk.clauses.iter().filter(|it| !it.contains(&verb));
    let is_forbidden = words.iter().any(|it| it.is("not") && !it.is("unwanted"))
        || reasons.clone().any(|it| said(it).is_only(&["turns.forbidding"], &[]));
    // "Keep the rice, ditch that one" names the one that is not meant.
    let spares = reasons.any(|it| {
        said(it).has("turns.sparing") || talk.within(it).first().is_some_and(|it| it.is("except"))
    });
    if is_forbidden
        || spares && !has(words, "label") && talk.has("label")
        || deed.leaves_words_over(words)
        || strays(after) > MAX_STRAYS
        || talk.words.iter().any(is_a_things)
    {
        return None;
    }
    let mut meant = Meant::of(talk, &part, |one| deed.applies_to(one), scene)?;
    // A reason's day counts only if the order has none.
    let has_its_day = days.iter().any(|(span, _)| part.contains(&span.start));
    days.retain(|(span, _)| deed.takes_a_day() && part.contains(&span.start) == has_its_day);
    let (day, is_led_up_to) = match &days[..] {
        [] => (None, false),
        [(span, day)] => (Some(*day), span.start < verb && matches!(deed, Deed::Skip)),
        _ => return None,
    };
    let is_on_the_day = |one: &&Pending| day.is_none_or(|day| rings_on(one, day, scene));
    if has_its_day || meant.found.iter().any(|it| it.kind == "alarm") {
        meant.found.retain(is_on_the_day);
    }
    let (own, others): (Vec<_>, Vec<_>) =
        talk.lengths.iter().partition(|(span, _)| part.contains(&span.start));
    if let (Deed::Cancel | Deed::Pause | Deed::Resume, [(_, seconds)]) = (&deed, &own[..]) {
        meant.found.retain(|one| one.seconds == *seconds);
        meant.is_picked = true;
    }
    let first = *meant.found.first()?;
    let last = it(scene, None).filter(|last| {
        meant.found.iter().any(|one| one.kind == last["kind"].as_str().unwrap_or("timer"))
    });
    // "Drop the dentist" may be for the calendar, and "stop it" for the music.
    let is_named = has(words, NOUNS)
        || meant.is_picked
            && (first.kind == "timer"
                || has(words, "one")
                || words.iter().filter(|it| it.is("label")).count() > 1);
    let is_a_timers = matches!(deed, Deed::Add(Some(_)))
        || matches!(deed, Deed::Resume) && scene.last_calls.is_empty();
    let is_by_its_time = !meant::clocks(talk, &part).is_empty() && first.kind == "alarm";
    (is_named || is_a_timers || is_by_its_time || last.is_some()).then_some(())?;

    // A thing that is named and has no timer is not to be taken for one that has.
    let names_another = !meant.is_picked && talk.words.iter().any(|it| it.is("timed"));
    let is_a_guess =
        !meant.is_picked && last.is_none() && !has(words, NOUNS) && strays(&talk.words) > 0;
    let is_pointed_at = last.is_some()
        && after.get(1).is_some_and(|it| it.is("it"))
        && after.get(2).is_some_and(|it| it.is("for"));
    let is_anothers = names_another && meant.found.iter().any(|it| !it.label.is_empty());
    if strays(after) > 0 && !meant.is_picked && !is_pointed_at || is_anothers {
        return None;
    }
    // A reminder that nothing names may have been set days ago.
    let is_a_guess = is_a_guess || !meant.is_picked && last.is_none() && first.kind == "reminder";
    let is_sure = strays(before) + strays(after) == 0 && !names_another && !is_a_guess;
    let rests_on_a_reason = spares
        || day.is_some() && !has_its_day && !is_led_up_to
        || !others.is_empty() && !meant.is_picked && meant.found.len() > 1;
    // "Drop the rice" may be said of the rice itself.
    let only_points = !talk.has("label") && has(words, "it");
    let is_outright = !matches!(deed, Deed::Cancel)
        || has(words, NOUNS)
        || has(words, "one many outright")
        || is_by_its_time
        || only_points;
    // "The early one" may be an alarm that was never set, and one that repeats is a great loss.
    let ends_a_habit = matches!(deed, Deed::Cancel)
        && first.repeat.is_some()
        && !first.label.is_empty()
        && day.is_none()
        && !(has(words, "label") || is_by_its_time);
    let is_sure = is_sure && is_outright && !rests_on_a_reason && !ends_a_habit;
    let all = match last {
        _ if has(words, "many") => several(&meant, words, scene)?,
        Some(last) if !meant.is_picked && day.is_none() => vec![last],
        _ => vec![meant.which()],
    };
    let is_one_day = day.filter(|_| first.kind != "timer" && first.repeat.is_some());
    let day = is_one_day.and_then(|day| day_argument(day, false, scene.today));
    let calls = all.into_iter().map(|which| deed.call(which, day.clone(), is_sure, scene));
    Some(Intent::several(calls))
}

/// "The timers" are all of them. "Both" are the only two, or else the two that were just spoken of.
fn several(meant: &Meant, words: &[Word], scene: &Scene) -> Option<Vec<Value>> {
    let is_of_timers = words.iter().any(|it| it.is("timer") && it.is("many"));
    if is_of_timers && !meant.is_picked && !has(words, "both") {
        return Some(vec![json!({"kind": "timer", "all": true})]);
    }
    let calls = scene.earlier.iter().flat_map(|turn| &turn.calls);
    let labels = Vec::from_iter(calls.filter_map(|call| call.arguments()["label"].as_str()));
    let mut found = meant.found.clone();
    if found.len() > 2 && !meant.is_picked {
        found.retain(|one| labels.contains(&&*one.label));
    }
    let is_plain = found.len() == 2 && found[0].kind == found[1].kind && !has(words, "one");
    is_plain.then(|| found.into_iter().map(meant::which).collect())
}

fn rings_on(one: &Pending, day: Day, scene: &Scene) -> bool {
    let weekdays = one.repeat.map(|repeat| repeat.weekdays());
    day.date(scene.today).is_some_and(|date| match weekdays {
        Some(days) => days.is_empty() || days.contains(&date.weekday()),
        None => one.due.date() == date,
    })
}

fn order(talk: &Talk, clause: &Range<usize>, scene: &Scene) -> Option<Order> {
    let words = talk.within(clause);
    let verb = |marks: &str| {
        let is_an_order =
            |at: usize| at == 0 || !words[at - 1].is("no_order") || words[at].is("unwanted");
        let at = (0..words.len())
            .find(|at| words[*at].is(marks) && !words[*at].is("length") && is_an_order(*at))?;
        Some(words[at].span.start)
    };
    let whole = |deed, verb| Some(Order { deed, part: clause.clone(), verb });
    let by_amount = lengthening(talk, clause).or_else(|| with_a_new_length(talk, clause, scene));
    if let Some(order) = by_amount.or_else(|| moving(talk, clause, verb("move"), scene)) {
        return Some(order);
    }
    let starts_over = verb("start").filter(|_| words.last().is_some_and(|it| it.is("over")));
    // "No gym alarm on Friday".
    let refused = words.iter().position(|it| it.is("no"));
    let refused = refused.filter(|at| {
        let mut rest = words[at + 1..].iter().skip_while(|it| it.is("label"));
        rest.next().is_some_and(|it| it.is("alarm")) && talk.has("when")
    });
    let verbs = [
        (Deed::Restart, verb("restart").or(starts_over)),
        (Deed::Resume, verb("resume")),
        (Deed::Skip, verb("skip").or(refused.map(|at| words[at].span.start))),
        (Deed::Pause, verb("pause")),
        (if talk.has("once") { Deed::Skip } else { Deed::Cancel }, verb("cancel")),
    ];
    verbs.into_iter().find_map(|(deed, verb)| whole(deed, verb?))
}

/// "Another five minutes", "an extra ten", "three minutes off", "a bit longer".
fn lengthening(talk: &Talk, clause: &Range<usize>) -> Option<Order> {
    let words = talk.within(clause);
    let at = words.iter().position(|it| it.is("more less"))?;
    let length = talk.lengths.iter().find(|(span, _)| clause.contains(&span.start));
    let beside = [words.get(at + 1), at.checked_sub(1).map(|at| &words[at])];
    let count = beside.into_iter().flatten().find(|it| is_a_count(it));
    let seconds = match (length, count) {
        (Some((_, seconds)), _) => Some(i64::try_from(*seconds).ok()?),
        (None, Some(count)) => Some((count.number? * 60.0) as i64),
        // "Another minute".
        (None, None) => match words.get(at + 1).filter(|it| it.is("unit")) {
            Some(unit) => {
                let one = format!("1 {}", &talk.utterance.text[unit.span.clone()]);
                Some(times::whole_length(&Utterance::new(&one, talk.utterance.language))? as i64)
            }
            None => words[at].is("vague").then_some(None)?,
        },
    };
    // "Another one for ten minutes" is a new timer, and "I need ten more minutes" is for the speaker.
    let is_new =
        words.get(at + 1).is_some_and(|it| it.is("one timer for")) && !words[at].is("less vague");
    let is_told = words[..at].iter().any(|it| it.is("no_order") && !it.is("the it idle"))
        || words.first().is_some_and(|it| it.is("no_order") && it.is("idle"));
    // "Two more eggs" counts eggs, and "off for five minutes" is how long the pan is off.
    let rest = words[at + 1..].iter().find(|it| !is_a_count(it));
    let counts_things = length.is_none()
        && count.is_some()
        && rest.is_some_and(|it| it.is("label") || is_stray(it));
    let is_a_while = words[at].is("less")
        && words.windows(2).any(|it| it[0].is("for") && it[1].is("length") && !it[0].is("length"));
    if is_new || is_told || counts_things || is_a_while || has(words, "alarm reminder") {
        return None;
    }
    let sign = if words[at].is("less") { -1 } else { 1 };
    let part = clause.clone();
    Some(Order { deed: Deed::Add(seconds.map(|it| sign * it)), part, verb: clause.start })
}

/// "Make the rice fifteen instead", "actually the rice only needs ten minutes".
fn with_a_new_length(talk: &Talk, clause: &Range<usize>, scene: &Scene) -> Option<Order> {
    let words = talk.within(clause);
    let first = words.iter().find(|it| !it.is("filler") || it.is("mending"))?;
    let is_mended = first.is("making mending") || has(words, "once") && has(words, "wants");
    (is_mended && has(words, "label") && !has(words, "timer later earlier")).then_some(())?;
    Meant::of(talk, clause, |one| one.kind == "timer", scene)?;
    let deed = Deed::Length(amount(talk, clause)?);
    Some(Order { deed, part: clause.clone(), verb: clause.start })
}

/// In seconds: the clause's length, or a number of minutes that it ends with.
fn amount(talk: &Talk, clause: &Range<usize>) -> Option<u64> {
    let length = talk.lengths.iter().find(|(span, _)| clause.contains(&span.start));
    let last = talk.within(clause).iter().rfind(|it| !it.is("filler mending"));
    let minutes = last.filter(|it| is_a_count(it)).and_then(|it| it.number);
    length.map(|(_, seconds)| *seconds).or(minutes.map(|it| (it * 60.0) as u64))
}

/// To the time that the clause ends with, or else by a length.
fn moving(talk: &Talk, clause: &Range<usize>, verb: Option<usize>, scene: &Scene) -> Option<Order> {
    let (words, language) = (talk.within(clause), talk.utterance.language);
    let verb = verb?;
    let way = words.iter().find(|it| it.is("earlier later") && !has(words, "to"));
    if let Some((way, seconds)) = way.zip(amount(talk, clause)) {
        let sign = if way.is("earlier") { -1 } else { 1 };
        let by = json!({"add_seconds": sign * i64::try_from(seconds).ok()?});
        // The "fifteen" of "back fifteen" is no time of day.
        return Some(Order { deed: Deed::Move(by), part: clause.start..way.span.end, verb });
    }
    let ending = |words: &[Word], from: usize| {
        (from..words.len()).filter(|at| words[*at].is("to")).find_map(|at| {
            let when: When =
                times::answer(&Utterance::new(talk.quote(&words[at + 1..]), language))?;
            Some((words[at].span.start, move_arguments(&when, scene.today)?))
        })
    };
    let from = words.partition_point(|it| it.span.start < verb);
    match ending(words, from) {
        Some((end, to)) => Some(Order { deed: Deed::Move(to), part: clause.start..end, verb }),
        // "Choir has moved to Fridays, so change that reminder".
        None => {
            let mut others = talk.clauses.iter().filter(|it| *it != clause);
            let (_, to) = others.find_map(|other| ending(talk.within(other), 0))?;
            has(words, NOUNS).then(|| Order { deed: Deed::Move(to), part: clause.clone(), verb })
        }
    }
}

impl Deed {
    fn applies_to(&self, one: &Pending) -> bool {
        match self {
            Self::Cancel => true,
            Self::Skip | Self::Move(_) => one.kind != "timer",
            Self::Resume => one.is_paused,
            Self::Pause | Self::Restart | Self::Add(_) | Self::Length(_) => one.kind == "timer",
        }
    }

    /// Whether the words say where, when or which in a way that the deed has no place for: "drop it
    /// in", "off in five minutes", "scrap it later", "the other".
    fn leaves_words_over(&self, words: &[Word]) -> bool {
        let is_left = |at: usize| {
            let mut rest = words[at + 1..].iter().filter(|it| !it.is("filler") || it.is("length"));
            words[at].is("inside") && rest.next().is_none_or(|it| it.is("length") || is_a_count(it))
                || words[at].is("later earlier") && !matches!(self, Self::Move(_))
                || words[at].is("ordinal")
        };
        (0..words.len()).any(|at| !words[at].is("when label") && is_left(at))
    }

    fn takes_a_day(&self) -> bool {
        matches!(self, Self::Cancel | Self::Skip)
    }

    fn call(&self, mut which: Value, day: Option<String>, is_sure: bool, scene: &Scene) -> Intent {
        if !matches!(self, Self::Cancel | Self::Skip | Self::Move(_)) {
            which["kind"] = Value::Null;
        }
        let (tool, more) = match self {
            Self::Cancel => {
                ("cancel_timer", json!({"skip": day.is_some().then_some(true), "day": day}))
            }
            Self::Skip => ("cancel_timer", json!({"skip": true, "day": day})),
            Self::Pause => ("pause_timer", json!({})),
            Self::Resume => ("resume_timer", json!({})),
            Self::Restart => ("change_timer", json!({"restart": true})),
            Self::Add(Some(seconds)) => ("change_timer", json!({"add_seconds": seconds})),
            Self::Length(seconds) => ("change_timer", json!({"seconds": seconds})),
            Self::Move(to) => ("move_alarm", to.clone()),
            Self::Add(None) => {
                return ask_back(scene.language.line("timers.how_long"), move |answer, scene| {
                    let seconds = i64::try_from(times::whole_length(answer)?).ok();
                    Some(Self::Add(Some(seconds?)).call(which.clone(), None, true, scene))
                });
            }
        };
        for (name, value) in more.as_object().into_iter().flatten().filter(|it| !it.1.is_null()) {
            which[name] = value.clone();
        }
        made(tool, which, is_sure)
    }
}

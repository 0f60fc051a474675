//! Straight after one was set: a new value for it, fewer days, or another like it.

use antiphon_intents::{Intent, Pending, Scene};
use antiphon_language::{
    grammar::Utterance,
    times::{self, Part, Repeat, When},
};
use jiff::{SignedDuration, civil::Weekday};
use serde_json::Value;

use super::made;
use crate::{
    spoken_of::{Correction, Talk},
    support::tagged::Word,
    timers::intents::{loose::move_arguments, picking::it, reminders::Draft, slots::last_call},
};

pub fn read(talk: &Talk, scene: &Scene) -> Option<Intent> {
    let setting = ["set_timer", "change_timer", "set_reminder", "move_alarm", "cancel_timer"];
    let last = last_call(scene, &setting).filter(|_| {
        scene
            .names
            .mentions(talk.utterance)
            .iter()
            .all(|it| talk.within(&it.span).iter().all(|it| it.is("alarm")))
    })?;
    let is_an_alarm = last.arguments()["alarm"] == true || last.arguments()["kind"] == "alarm";
    if is_an_alarm && let Some(another) = another_alarm(talk, last.name != "cancel_timer", scene) {
        return Some(another);
    }
    let which = it(scene, None)?;
    match last.name.ends_with("_timer") {
        true => new_length(talk, which, last.arguments()),
        false => (fewer_days(talk, &which, scene))
            .or_else(|| only_on(talk, &which))
            .or_else(|| new_time(talk, which, scene)),
    }
}

fn new_length(talk: &Talk, mut which: Value, last: &Value) -> Option<Intent> {
    let Correction { words, number, is_sure, .. } = Correction::of(talk)?;
    let before = last["seconds"].as_u64()?;
    let unit = match before {
        ..120 if before != 60 => 1,
        _ if before.is_multiple_of(3600) => 3600,
        _ => 60,
    };
    let length = times::whole_length(&Utterance::new(words, talk.utterance.language));
    which["seconds"] =
        length.or(number.map(|it| (it * unit as f64) as u64)).filter(|it| *it > 0)?.into();
    Some(made("change_timer", which, is_sure))
}

fn new_time(talk: &Talk, mut which: Value, scene: &Scene) -> Option<Intent> {
    let Correction { when, is_sure, .. } = Correction::of(talk)?;
    let Value::Object(to) = move_arguments(&when?, scene.today)? else { return None };
    which.as_object_mut()?.extend(to);
    Some(made("move_alarm", which, is_sure))
}

/// The one that was just set or moved, as far as that can be told.
fn just_set<'a>(kind: &Value, scene: &Scene<'a>) -> Option<&'a Pending> {
    let time = crate::spoken_of::time(scene);
    let all = scene.pending.iter().filter(|it| *kind == it.kind);
    let mut all = all.filter(|it| time.is_none_or(|time| time == it.due.time()));
    // The newest is first, but the one that was moved may be of any age.
    all.next().filter(|_| last_call(scene, &["set_reminder"]).is_some() || all.next().is_none())
}

/// "Just weekdays".
fn only_on(talk: &Talk, which: &Value) -> Option<Intent> {
    let words = talk.within(talk.clauses.last()?);
    let at = words.iter().position(|it| it.is("merely"))?;
    let when =
        times::answer(&Utterance::new(talk.quote(&words[at + 1..]), talk.utterance.language))?;
    let mut which = which.clone();
    which["to_repeat"] = when.repeat.filter(|_| when.clock.is_none())?.to_string().into();
    words[..at].iter().all(|it| it.is("filler mending")).then(|| made("move_alarm", which, true))
}

/// "Not Sundays, though".
fn fewer_days(talk: &Talk, which: &Value, scene: &Scene) -> Option<Intent> {
    let at = talk.words.iter().position(|it| it.is("except"))?;
    let end = talk.words.iter().rposition(|it| !it.is("filler idle"))?;
    let said = talk.quote(talk.words.get(at + 1..=end)?);
    let left_out =
        times::answer(&Utterance::new(said, talk.utterance.language))?.repeat?.weekdays();
    let days = match just_set(&which["kind"], scene)?.repeat? {
        Repeat::DAILY => Weekday::Monday.cycle_forward().take(7).collect(),
        repeat => Some(repeat.weekdays()).filter(|days| repeat == Repeat::on(days))?,
    };
    let kept = Vec::from_iter(days.iter().copied().filter(|day| !left_out.contains(day)));
    let is_plain = talk.words[..at].iter().all(|it| it.is("filler idle mending"));
    let mut which = which.clone();
    which["to_repeat"] = Repeat::on(&kept).to_string().into();
    (is_plain && (1..days.len()).contains(&kept.len())).then(|| made("move_alarm", which, true))
}

/// "Weekends can be half eight", "and a backup ten minutes after".
fn another_alarm(talk: &Talk, is_still_set: bool, scene: &Scene) -> Option<Intent> {
    let language = talk.utterance.language;
    // Clauses with no time in them are reasons.
    let has_a_time = |words: &&[Word]| {
        !times::mentions(&Utterance::new(talk.quote(words), language)).is_empty()
            || words.iter().any(|it| it.number.is_some() || it.is("length"))
    };
    let clauses = talk.clauses.iter().map(|it| talk.within(it)).filter(has_a_time);
    let is_the_time = |it: &&Word| {
        let numbers = talk.words.iter().filter(|it| it.number.is_some());
        let is_a_pronoun = it.is("one") && numbers.count() > 1;
        let is_idle = is_a_pronoun || it.is("another backup start alarm later earlier filler us");
        it.is("length") || !is_idle
    };
    let runs = clauses.flat_map(|words| words.split(|it| !is_the_time(&it)));
    let words = Vec::from_iter(runs.map(|run| talk.quote(run))).join(" ");
    let mut when = times::answer(&Utterance::new(&words, language))
        .filter(|_| !talk.has("hedge except cancel skip") && !talk.utterance.asks())?;
    let is_another = talk.words.iter().any(|it| it.is("another") && !it.is("start"))
        || talk.has("backup")
        || talk.words.iter().any(|it| it.is("one") && !is_the_time(&it));
    if talk.words.iter().any(|it| it.is("mending")) && !is_another {
        return None;
    }
    let first = just_set(&"alarm".into(), scene).filter(|_| is_still_set);
    if let Some(seconds) = when.seconds.take() {
        let sign = if talk.has("earlier") { -1 } else { talk.has("later").then_some(1)? };
        let then = first?
            .due
            .checked_add(SignedDuration::from_secs(sign * i64::try_from(seconds).ok()?))
            .ok()?;
        when.clock = Some(then.time().into());
        when.day = first?.repeat.is_none().then(|| then.date().into());
        is_another.then_some(())?;
    }
    let has_its_days = when.repeat.is_some() || when.day.is_some() || when.period.is_some();
    (when.clock.is_some() && (is_another || when.repeat.is_some() || when.period.is_some()))
        .then_some(())?;
    if let Some(first) = first.filter(|_| is_another) {
        if !has_its_days {
            when = When {
                repeat: first.repeat,
                day: first.repeat.is_none().then(|| first.due.date().into()),
                ..when
            };
        }
        if when.time().is_none() && when.parts.is_empty() {
            when.parts.push(if first.due.hour() < 12 { Part::Morning } else { Part::Afternoon });
        }
    }
    Draft::alarm(None, when, true, language).settle(scene)
}

//! Loading those that a call may mean, and picking one of them or asking which.

use antiphon_language::{Language, grammar::Utterance, times};
use antiphon_store::{Alarm, AlarmOrder, AlarmSearch};
use antiphon_tools::{Caller, Outcome};
use jiff::ZonedDateTime;
use serde_json::{Value, json};

use super::{
    alarm::{MOST_NAMED, is_due, particulars, title},
    alarms::Alarms,
    arguments::{add_time, text},
    label::Label,
    published,
    which::{SAME, Which, prefer},
};

/// More are loaded only if these leave the answer in doubt.
pub const MOST_WEIGHED: usize = 100;

pub struct Found {
    /// In the order that they were set.
    pub alarms: Vec<Alarm>,
    /// How many more may fit.
    pub unloaded: usize,
    /// Each of those does.
    pub is_counted: bool,
}

pub enum Picked {
    Nothing,
    /// "Which one?"
    Unclear(Box<Outcome>),
    Meant(Vec<Alarm>),
}

impl Alarms {
    /// A label may also hold a kind, a length or a time, unless something goes by those very words.
    pub(super) async fn which(
        &self,
        arguments: &Value,
        now: &ZonedDateTime,
        spoken: Language,
    ) -> anyhow::Result<Which> {
        let which = Which::read(arguments);
        let timed = || with_its_time(arguments, now, spoken).map(|it| Which::read(&it));
        let Some(plainer) = which.plainer(spoken).or_else(timed) else { return Ok(which) };
        let label = Label::new(which.label.as_deref().unwrap_or_default(), spoken);
        let search = AlarmSearch {
            stems: label.stems().collect(),
            with_shortest: true,
            most: Some(MOST_WEIGHED),
            ..AlarmSearch::default()
        };
        let is_its_own = |alarm: &Alarm| {
            label.is_all_of(&alarm.label)
                || label.is_several_words() && label.is_part_of(&alarm.label)
        };
        let alike = self.store.find_alarms(search).await?.alarms;
        Ok(if alike.iter().any(is_its_own) { which } else { plainer })
    }

    /// With a `most`, the likeliest to be meant are loaded.
    pub(super) async fn find(
        &self,
        which: &Which,
        most: Option<usize>,
        caller: &Caller,
        now: &ZonedDateTime,
    ) -> anyhow::Result<Found> {
        let order = match which.order.as_deref() {
            Some(SAME) => {
                let same = self.store.alarm(self.lately.meant(caller).unwrap_or_default()).await?;
                let mut any_kind = which.clone();
                any_kind.kind = None;
                let alarms = any_kind.among(Vec::from_iter(same), now, caller.language);
                return Ok(Found { alarms, unloaded: 0, is_counted: true });
            }
            None | Some("next") => AlarmOrder::Coming(now.timestamp().as_millisecond()),
            Some("last") => AlarmOrder::Newest,
            Some(_) => AlarmOrder::Oldest,
        };
        // One whose whole name was said wins, however late it is due.
        let with_shortest = which.label.is_some();
        let search =
            AlarmSearch { order, most, with_shortest, ..which.search(now, caller.language) };
        let found = self.store.find_alarms(search).await?;
        let loaded = found.alarms;
        let repeats = loaded.iter().filter(|alarm| alarm.next_ms.is_some()).count();
        Ok(Found {
            unloaded: found.total - loaded.len(),
            is_counted: which.is_all_searched(now)
                && (which.day.is_none() || repeats == found.repeats),
            alarms: which.among(loaded, now, caller.language),
        })
    }

    /// One, or all that fit if the call says so. Never one of several on a guess.
    pub(super) async fn pick(
        &self,
        which: &Which,
        applies: &(dyn Fn(&Alarm) -> bool + Sync),
        caller: &Caller,
        now: &ZonedDateTime,
    ) -> anyhow::Result<Picked> {
        let most = Some(MOST_WEIGHED).filter(|_| !which.is_all());
        let found = self.find(which, most, caller, now).await?;
        let is_whole = found.unloaded == 0;
        let (mut meant, mut found) = likeliest(which, found.alarms, applies, caller, now);
        if !is_whole && meant.len() < if which.order.is_some() { 1 } else { 2 } {
            let all = self.find(which, None, caller, now).await?.alarms;
            (meant, found) = likeliest(which, all, applies, caller, now);
        }
        if which.choice.is_some() {
            // Those that all share a title were offered by their order among all that were found.
            let title = |alarm: &Alarm| title(alarm, now, caller.language);
            let shared =
                meant.first().map(title).filter(|it| meant.iter().all(|one| title(one) == *it));
            let twins = |own| Vec::from_iter(found.iter().filter(|it| title(it) == own).cloned());
            let chosen = which.by_choice(&shared.map_or_else(|| meant.clone(), twins), now);
            meant.retain(|alarm| chosen.iter().any(|it| it.id == alarm.id));
        }
        Ok(match meant.len() {
            0 => Picked::Nothing,
            2.. if !which.is_all() => {
                Picked::Unclear(which_one(&meant, &found, caller, now).into())
            }
            _ => Picked::Meant(meant),
        })
    }
}

/// "Lunch on Friday" as "lunch", on that day. None if the label has no time.
fn with_its_time(arguments: &Value, now: &ZonedDateTime, spoken: Language) -> Option<Value> {
    let (label, mut arguments) = (text(arguments, "label"), arguments.clone());
    if label.is_empty() || arguments["kind"] == "timer" {
        return None;
    }
    let scan = times::scan(&Utterance::new(label, spoken)).filter(|it| !it.when.is_empty())?;
    add_time(&mut arguments, &scan.when, now.date())?;
    arguments["label"] = scan.rest(label).into();
    Some(arguments)
}

/// Those that are meant, and those that they were counted among.
fn likeliest(
    which: &Which,
    mut found: Vec<Alarm>,
    applies: &dyn Fn(&Alarm) -> bool,
    caller: &Caller,
    now: &ZonedDateTime,
) -> (Vec<Alarm>, Vec<Alarm>) {
    // Beside a timer that runs, "the timer" is not one that rang unheard.
    if !which.is_all() {
        prefer(&mut found, |alarm| !is_due(alarm, now.timestamp()) || alarm.next_ms.is_some());
    }
    let mut meant = which.by_order(&found, now);
    meant.retain(applies);
    let is_here = |it: &Alarm| !it.is_reminder && !it.room.is_empty() && it.room == caller.room;
    if !which.is_all() && meant.iter().filter(|alarm| is_here(alarm)).count() == 1 {
        meant.retain(is_here);
    }
    (meant, found)
}

/// Those that share a title are told apart by their order among all that were `found`, and a
/// reminder or an alarm also by its time.
fn which_one(meant: &[Alarm], found: &[Alarm], caller: &Caller, now: &ZonedDateTime) -> Outcome {
    let language = caller.language;
    let choice = |alarm: &Alarm| {
        let own = title(alarm, now, language);
        let is_twin = |it: &&Alarm| it.label == alarm.label && title(it, now, language) == own;
        let twins = Vec::from_iter(found.iter().filter(is_twin).take(MOST_NAMED));
        let place = twins.iter().position(|it| it.id == alarm.id).filter(|_| twins.len() > 1);
        let values =
            json!({"kind": alarm.kind(), "title": own, "place": place.map_or(0, |it| it + 1)});
        let (said, told) =
            (language.say("timers.choice", values), particulars(alarm, now, language));
        let when = told[if alarm.repeat().is_some() { "every" } else { "when" }].as_str();
        match when.filter(|_| place.is_some() && alarm.is_reminder) {
            Some(when) => format!("{said} {when}"),
            None => said,
        }
    };
    let choices = Vec::from_iter(meant.iter().take(MOST_NAMED).map(choice));
    let theirs = published::error(caller, "multiple_timers_matched");
    Outcome::failure(
        theirs.unwrap_or_else(|| language.say("timers.several", json!({"choices": choices}))),
    )
}

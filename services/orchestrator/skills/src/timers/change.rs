//! Cancelling, pausing, resuming, lengthening and shortening.

use antiphon_language::{Language, Line, times::say};
use antiphon_store::Alarm;
use antiphon_tools::{Caller, Outcome};
use jiff::{Timestamp, ZonedDateTime};
use serde_json::{Value, json};

use super::{
    alarm::{Kind, LONGEST_S, MOST_NAMED, card, is_due, left_ms, particulars, title},
    alarms::Alarms,
    published,
    timer::milliseconds,
    which::{Which, prefer},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Cancel,
    Pause,
    Resume,
    /// Milliseconds, which may be negative.
    Add(i64),
    /// From the beginning, with this length or else its own.
    Restart(Option<i64>),
}

impl Change {
    /// None if the call asks for no change.
    pub fn of(tool: &str, arguments: &Value) -> Option<Self> {
        let given = |name| milliseconds(arguments, name).filter(|ms| *ms != 0);
        match tool {
            "cancel_timer" => Some(Self::Cancel),
            "pause_timer" => Some(Self::Pause),
            "resume_timer" => Some(Self::Resume),
            "change_timer" => match (given("add_seconds"), given("seconds")) {
                (Some(ms), None) => Some(Self::Add(ms)),
                (None, Some(ms)) => Some(Self::Restart(Some(ms))),
                (None, None) if arguments["restart"] == true => Some(Self::Restart(None)),
                _ => None,
            },
            _ => None,
        }
    }

    /// Adds `change` and `length` to a reply's values.
    pub fn told(self, mut values: Value, language: Language) -> Value {
        let (change, ms) = match self {
            Self::Cancel => ("cancel", None),
            Self::Pause => ("pause", None),
            Self::Resume => ("resume", None),
            Self::Add(ms) => (if ms > 0 { "lengthen" } else { "shorten" }, Some(ms.abs())),
            Self::Restart(ms) => ("restart", ms),
        };
        values["change"] = change.into();
        values["length"] =
            ms.map(|ms| say::length(language, ms, usize::MAX)).unwrap_or_default().into();
        values
    }

    fn applies_to(self, alarm: &Alarm, now: Timestamp) -> bool {
        match self {
            Self::Cancel => true,
            _ if alarm.is_reminder => false,
            Self::Pause => !alarm.is_paused && !is_due(alarm, now),
            Self::Resume => alarm.is_paused,
            Self::Add(_) => true,
            Self::Restart(ms) => ms.unwrap_or(alarm.length_ms) > 0,
        }
    }

    fn applied(self, alarm: &Alarm, now: &ZonedDateTime, spoken: Language) -> Alarm {
        let (mut changed, mut left) = (alarm.clone(), left_ms(alarm, now.timestamp()).max(0));
        match self {
            Self::Cancel => return changed,
            Self::Pause | Self::Resume => changed.is_paused = self == Self::Pause,
            Self::Add(ms) => left += ms,
            Self::Restart(ms) => {
                left = ms.unwrap_or(alarm.length_ms);
                (changed.length_ms, changed.is_paused) = (left, false);
                changed.name = title(&changed, now, spoken);
            }
        }
        let from = if changed.is_paused { 0 } else { now.timestamp().as_millisecond() };
        changed.due_ms = from + left;
        changed
    }
}

impl Alarms {
    pub(super) async fn change(
        &self,
        change: Change,
        arguments: &Value,
        caller: &Caller,
        now: &ZonedDateTime,
    ) -> anyhow::Result<Outcome> {
        let (stored, language) = (self.store.alarms().await?, caller.language);
        let (mut which, instant) = (Which::read(arguments, &stored, language), now.timestamp());
        // Reminders and alarms are meant only when they are named.
        if change != Change::Cancel || !which.is_named() {
            which.kind.get_or_insert(Kind::Timer);
        }
        let mut found = which.among(stored, now, language);
        // Beside a timer that runs, "the timer" is not one that rang unheard.
        if !which.is_all() {
            prefer(&mut found, |alarm| !is_due(alarm, instant));
        }
        let mut meant = which.by_order(&found, now);
        meant.retain(|alarm| change.applies_to(alarm, instant));
        let is_here = |it: &Alarm| !it.is_reminder && !it.room.is_empty() && it.room == caller.room;
        if !which.is_all() && meant.iter().filter(|alarm| is_here(alarm)).count() == 1 {
            meant.retain(is_here);
        }
        // Those that all share a title were offered by their order among all that were found.
        let title = |alarm: &Alarm| title(alarm, now, language);
        let shared =
            meant.first().map(title).filter(|it| meant.iter().all(|one| title(one) == *it));
        let twins = |shared| Vec::from_iter(found.iter().filter(|it| title(it) == shared).cloned());
        let chosen = which.by_choice(&shared.map_or_else(|| meant.clone(), twins), now);
        meant.retain(|alarm| chosen.iter().any(|it| it.id == alarm.id));
        if meant.is_empty() {
            return Ok(none_found(change, &which, caller));
        }
        if meant.len() > 1 && !which.is_all() {
            return Ok(several_found(&meant, &found, caller, now));
        }

        let changed = Vec::from_iter(meant.iter().map(|it| change.applied(it, now, language)));
        if change == Change::Cancel {
            self.store.remove_alarms(&changed).await?;
        } else if let Some(refusal) = out_of_range(&meant, &changed, now, language) {
            return Ok(refusal);
        } else {
            self.store.put_alarms(changed.clone()).await?;
        }
        Ok(report(change, &changed, caller, now))
    }
}

fn out_of_range(
    before: &[Alarm],
    after: &[Alarm],
    now: &ZonedDateTime,
    language: Language,
) -> Option<Outcome> {
    before.iter().zip(after).find_map(|(before, after)| match left_ms(after, now.timestamp()) {
        ..=0 => {
            let reply =
                if is_due(before, now.timestamp()) { "timers.was_due" } else { "timers.too_short" };
            Some(Outcome::failure(language.say(reply, particulars(before, now, language))))
        }
        ms if ms > LONGEST_S * 1000 => {
            Some(Line::new("timers.too_long", json!({"days": LONGEST_S / 86_400})).into())
        }
        _ => None,
    })
}

fn none_found(change: Change, which: &Which, caller: &Caller) -> Outcome {
    let (values, language) = (which.particulars(caller.language), caller.language);
    let theirs = match change {
        Change::Cancel if which.is_all() => published::reply(caller, json!({"canceled": 0})),
        _ => published::error(caller, "timer_not_found"),
    };
    Outcome::failure(
        theirs.unwrap_or_else(|| language.say("timers.none", change.told(values, language))),
    )
}

/// Those that share a title are told apart by their order among all that were `found`.
fn several_found(
    meant: &[Alarm],
    found: &[Alarm],
    caller: &Caller,
    now: &ZonedDateTime,
) -> Outcome {
    let language = caller.language;
    let titles = Vec::from_iter(found.iter().map(|it| (it.id, title(it, now, language))));
    let choice = |alarm: &Alarm| {
        let title = title(alarm, now, language);
        let twins = Vec::from_iter(titles.iter().filter(|(_, other)| *other == title));
        let place = twins.iter().position(|(id, _)| *id == alarm.id).filter(|_| twins.len() > 1);
        let values =
            json!({"kind": Kind::of(alarm), "title": title, "place": place.map_or(0, |it| it + 1)});
        language.say("timers.choice", values)
    };
    let choices = Vec::from_iter(meant.iter().take(MOST_NAMED).map(choice));
    let theirs = published::error(caller, "multiple_timers_matched");
    Outcome::failure(
        theirs.unwrap_or_else(|| language.say("timers.several", json!({"choices": choices}))),
    )
}

fn report(change: Change, changed: &[Alarm], caller: &Caller, now: &ZonedDateTime) -> Outcome {
    let language = caller.language;
    let card = |alarm: &Alarm| {
        let state = match change {
            Change::Cancel => "cancelled",
            _ if alarm.is_paused => "paused",
            _ => "running",
        };
        card(alarm, state, now.timestamp())
    };
    let (reply, values, card) = match changed {
        [one] => ("timers.changed", particulars(one, now, language), card(one)),
        all => {
            let cards = json!({"type": "timers", "timers": Vec::from_iter(all.iter().map(card))});
            ("timers.changed_all", json!({"count": all.len()}), cards)
        }
    };
    let theirs = published::reply(caller, json!({"canceled": changed.len()}));
    let said = theirs.unwrap_or_else(|| language.say(reply, change.told(values, language)));
    Outcome { card: Some(card), ..Outcome::said(said) }
}

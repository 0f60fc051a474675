//! Pausing, resuming, lengthening and shortening a timer, and saying what became of one.

use antiphon_language::{Language, Line, times::say};
use antiphon_store::{Alarm, AlarmKind};
use antiphon_tools::{Caller, Outcome};
use jiff::{Timestamp, ZonedDateTime};
use serde_json::{Value, json};

use super::{
    alarm::{LONGEST_S, card, is_due, left_ms, particulars, title},
    alarms::Alarms,
    arguments::milliseconds,
    finding::Picked,
    published,
    which::Which,
};

/// A card for several holds this many.
const MOST_CARDS: usize = 200;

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
            _ if alarm.is_reminder => false,
            Self::Pause => !alarm.is_paused && !is_due(alarm, now),
            Self::Resume => alarm.is_paused,
            Self::Add(_) | Self::Cancel => true,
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
        let (language, instant) = (caller.language, now.timestamp());
        let mut which = self.which(arguments, now, language).await?;
        which.kind.get_or_insert(AlarmKind::Timer);
        let applies = |alarm: &Alarm| change.applies_to(alarm, instant);
        let meant = match self.pick(&which, &applies, caller, now).await? {
            Picked::Meant(meant) => meant,
            Picked::Unclear(question) => return Ok(*question),
            // "Add two minutes", just after it has rung.
            Picked::Nothing => match (change, self.lately_rung(&which, now, language).first()) {
                (Change::Add(1..), Some(rung)) if applies(rung) => vec![rung.clone()],
                _ => return Ok(none_found(change, &which, caller)),
            },
        };
        let changed = Vec::from_iter(meant.iter().map(|it| change.applied(it, now, language)));
        if let Some(refusal) = out_of_range(&meant, &changed, now, language) {
            return Ok(refusal);
        }
        self.keep(changed.clone()).await?;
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

pub fn none_found(change: Change, which: &Which, caller: &Caller) -> Outcome {
    let (values, language) = (which.particulars(caller.language), caller.language);
    let theirs = match change {
        Change::Cancel if which.is_all() => published::reply(caller, json!({"canceled": 0})),
        _ => published::error(caller, "timer_not_found"),
    };
    Outcome::failure(
        theirs.unwrap_or_else(|| language.say("timers.none", change.told(values, language))),
    )
}

pub fn report(change: Change, changed: &[Alarm], caller: &Caller, now: &ZonedDateTime) -> Outcome {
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
            let cards = Vec::from_iter(all.iter().take(MOST_CARDS).map(card));
            let cards = json!({"type": "timers", "timers": cards});
            ("timers.changed_all", json!({"count": all.len()}), cards)
        }
    };
    let theirs = published::reply(caller, json!({"canceled": changed.len()}));
    let said = theirs.unwrap_or_else(|| language.say(reply, change.told(values, language)));
    Outcome { card: Some(card), ..Outcome::said(said) }
}

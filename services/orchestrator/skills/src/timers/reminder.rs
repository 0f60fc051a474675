//! Setting a reminder or an alarm, for a while from now or for a time on the caller's clock.

use antiphon_language::{
    Language, Line,
    times::{Guess, Lack, When, say},
};
use antiphon_store::{Alarm, Schedule};
use antiphon_tools::{Caller, Outcome};
use jiff::ZonedDateTime;
use serde_json::Value;

use super::{
    alarm::{particulars, title},
    alarms::Alarms,
    arguments::{self, milliseconds},
    schedule::{ms_after, once},
};

pub const MAX_TEXT_CHARS: usize = 500;

impl Alarms {
    pub(super) async fn set_reminder(
        &self,
        arguments: &Value,
        caller: &Caller,
        now: &ZonedDateTime,
    ) -> anyhow::Result<Outcome> {
        let text = |name| arguments::text(arguments, name);
        let (label, language) = (text("text").trim_end_matches(['.', '!']), caller.language);
        let is_alarm = arguments["alarm"] == true;
        if label.is_empty() && !is_alarm {
            return Ok(Line::plain("timers.needs_words").into());
        }
        let alarm = Alarm { label: label.into(), is_reminder: true, is_alarm, ..Alarm::default() };
        let wait_ms = milliseconds(arguments, "seconds");
        let set =
            arguments::when(text("at"), text("day"), text("repeat")).and_then(|when| {
                match (wait_ms, when.repeat) {
                    (Some(ms), None) => Ok(after_a_wait(alarm, ms, now)),
                    (Some(ms), repeat) => {
                        let first = after_a_wait(alarm, ms, now);
                        let local = first.schedule.as_ref().map_or(now.datetime(), |it| it.local);
                        let (clock, day) = (Some(local.time().into()), Some(local.date().into()));
                        scheduled(first, &When { clock, day, repeat, ..When::default() }, now)
                    }
                    (None, _) => scheduled(alarm, &when, now),
                }
            });
        let mut alarm = match set {
            Ok(alarm) => alarm,
            Err(refusal) => return Ok(refusal.into()),
        };
        alarm.name = name(&alarm, now, language);
        let mut values = particulars(&alarm, now, language);
        let reply = if is_alarm { "timers.alarm_set" } else { "timers.reminder_set" };
        let said = if alarm.repeat().is_some() {
            let next = language.say("timers.next", values.clone());
            values["when"] = values["every"].clone();
            format!("{} {next}", language.say(reply, values))
        } else {
            if let Some(ms) = wait_ms {
                values["when"] = say::within(language, ms, usize::MAX).into();
                values["is_a_wait"] = true.into();
            }
            language.say(reply, values)
        };
        self.add(alarm, said, caller, now.timestamp()).await
    }
}

/// As a reminder or an alarm is shown.
pub fn name(alarm: &Alarm, now: &ZonedDateTime, language: Language) -> String {
    if alarm.is_alarm { title(alarm, now, language) } else { alarm.label.clone() }
}

/// It rings once, that long from now.
pub fn after_a_wait(alarm: Alarm, ms: i64, now: &ZonedDateTime) -> Alarm {
    let due = now.saturating_add(jiff::SignedDuration::from_millis(ms));
    let (due_ms, schedule) =
        (due.timestamp().as_millisecond(), Some(once(due.datetime(), now.time_zone())));
    Alarm { due_ms, schedule, next_ms: None, is_snoozed: false, ..alarm }
}

/// Set for the first such time that is still to come.
pub fn scheduled(alarm: Alarm, when: &When, now: &ZonedDateTime) -> Result<Alarm, Line> {
    let first = when.moment(now, Guess::Never).map_err(|lack| match lack {
        Lack::Past => Line::plain("timers.passed"),
        Lack::Time => Line::plain("timers.needs_a_time"),
        other => other.line(),
    })?;
    let schedule = Schedule { repeat: first.repeat, ..once(first.local, now.time_zone()) };
    let due = first.at.timestamp();
    let (due_ms, next_ms) = (due.as_millisecond(), ms_after(&schedule, due));
    Ok(Alarm { due_ms, next_ms, is_snoozed: false, schedule: Some(schedule), ..alarm })
}

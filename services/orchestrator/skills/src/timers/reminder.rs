//! Setting a reminder, for a while from now or for a time on the caller's clock.

use antiphon_language::lengths;
use antiphon_store::{Alarm, Refused};
use antiphon_tools::{Caller, Outcome};
use anyhow::ensure;
use jiff::{
    SignedDuration, Timestamp, ZonedDateTime,
    civil::{Date, Time},
};
use serde_json::Value;

use super::{
    alarm::{card, day_and_time},
    alarms::Alarms,
};
use crate::news::asker;

/// Today's own weekday may be a week away.
const DAYS_AHEAD: usize = 8;

impl Alarms {
    pub(super) async fn set_reminder(
        &self,
        arguments: &Value,
        caller: &Caller,
        now: Timestamp,
    ) -> anyhow::Result<Outcome> {
        let now = now.to_zoned_datetime(caller.zone());
        let text = |name: &str| arguments[name].as_str().unwrap_or_default().trim();
        let (due, when) = match arguments["seconds"].as_f64() {
            Some(seconds) => {
                let length = lengths::length((seconds * 1000.0) as i64, usize::MAX);
                (now.checked_add(SignedDuration::from_secs_f64(seconds))?, format!("in {length}"))
            }
            None => {
                let due = next_time(&now, text("at"), &text("day").to_lowercase())?;
                let when = day_and_time(&now, &due);
                (due, when)
            }
        };
        let reminder = Alarm {
            name: text("text").trim_end_matches(['.', '!']).into(),
            is_reminder: true,
            due_ms: due.timestamp().as_millisecond(),
            asker: asker(caller, now.timestamp()),
            ..Alarm::default()
        };
        let reminder = self.add(reminder, now.timestamp()).await?;
        let said = format!("I will remind you {when}: {}.", reminder.name);
        Ok(Outcome {
            card: Some(card(&reminder, "running", now.timestamp())),
            ..Outcome::said(said)
        })
    }
}

/// The first such time that is still to come.
fn next_time(now: &ZonedDateTime, at: &str, day: &str) -> anyhow::Result<ZonedDateTime> {
    let time =
        Time::strptime("%H:%M", at).map_err(|_| Refused("I need to be told the time".into()))?;
    let coming = now.date().series(jiff::Span::new().days(1)).take(DAYS_AHEAD);
    let dates: Vec<Date> = match day {
        "" => coming.collect(),
        "today" => vec![now.date()],
        "tomorrow" => vec![now.date().tomorrow()?],
        _ => match day.parse() {
            Ok(date) => vec![date],
            Err(_) => coming
                .filter(|date| date.strftime("%A").to_string().to_lowercase() == day)
                .collect(),
        },
    };
    ensure!(!dates.is_empty(), Refused(format!("I do not know which day {day} is")));
    let times = dates
        .into_iter()
        .map(|date| date.to_datetime(time).to_zoned_datetime(now.time_zone().clone()));
    times
        .flatten()
        .find(|due| due > now)
        .ok_or_else(|| Refused("that time has already passed".into()).into())
}

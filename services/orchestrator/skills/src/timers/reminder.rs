//! Setting a reminder or an alarm, for a while from now or for a time on the caller's clock.

use antiphon_language::{Line, times::say};
use antiphon_store::Alarm;
use antiphon_tools::{Caller, Outcome};
use jiff::{
    Span, ZonedDateTime,
    civil::{Date, Time},
};
use serde_json::{Value, json};

use super::{alarm::title, alarms::Alarms, timer::milliseconds};

/// Today's own weekday may be a week away.
const DAYS_AHEAD: usize = 8;

impl Alarms {
    pub(super) async fn set_reminder(
        &self,
        arguments: &Value,
        caller: &Caller,
        now: &ZonedDateTime,
    ) -> anyhow::Result<Outcome> {
        let text = |name: &str| arguments[name].as_str().unwrap_or_default().trim();
        let (label, language) = (text("text").trim_end_matches(['.', '!']), caller.language);
        let is_alarm = arguments["alarm"] == true;
        if label.is_empty() && !is_alarm {
            return Ok(Line::plain("timers.needs_words").into());
        }
        let wait_ms = milliseconds(arguments, "seconds");
        let (due_ms, when) = match wait_ms {
            Some(ms) => {
                (now.timestamp().as_millisecond() + ms, say::within(language, ms, usize::MAX))
            }
            None => match next_time(now, text("at"), text("day")) {
                Ok(due) => {
                    let when = say::day_and_time(language, now.date(), due.datetime());
                    (due.timestamp().as_millisecond(), when)
                }
                Err(refusal) => return Ok(refusal.into()),
            },
        };
        let mut alarm =
            Alarm { label: label.into(), is_reminder: true, is_alarm, due_ms, ..Alarm::default() };
        alarm.name = if is_alarm { title(&alarm, now, language) } else { label.into() };
        let reply = if is_alarm { "timers.alarm_set" } else { "timers.reminder_set" };
        let values = json!({"label": label, "when": when, "is_a_wait": wait_ms.is_some()});
        self.add(alarm, language.say(reply, values), caller, now.timestamp()).await
    }
}

/// The first such time that is still to come.
pub fn next_time(now: &ZonedDateTime, at: &str, day: &str) -> Result<ZonedDateTime, Line> {
    let time = time(at).ok_or(Line::plain("timers.needs_a_time"))?;
    let dates = dates(day, now.date());
    if dates.is_empty() {
        return Err(Line::new("timers.unknown_day", json!({"day": day})));
    }
    let on = |date: Date| date.to_datetime(time).to_zoned_datetime(now.time_zone().clone()).ok();
    dates.into_iter().filter_map(on).find(|due| due > now).ok_or(Line::plain("timers.passed"))
}

/// From the argument `at`.
pub fn time(at: &str) -> Option<Time> {
    Time::strptime("%H:%M", at.trim()).ok()
}

/// Those that the argument `day` may mean, the soonest first.
pub fn dates(day: &str, today: Date) -> Vec<Date> {
    let coming = today.series(Span::new().days(1)).take(DAYS_AHEAD);
    match &*day.trim().to_lowercase() {
        "" => coming.collect(),
        "today" => vec![today],
        "tomorrow" => Vec::from_iter(today.tomorrow()),
        day => match day.parse() {
            Ok(date) => vec![date],
            Err(_) => coming.filter(|date| weekday(*date) == day).collect(),
        },
    }
}

/// As the argument `day` has it.
pub fn weekday(date: Date) -> String {
    date.strftime("%A").to_string().to_lowercase()
}

//! `calendar_change` with `remind_minutes`: one of Antiphon's own reminders, ahead of an event.

use antiphon_tools::{Outcome, ToolError};
use jiff::SignedDuration;

use super::{
    Work,
    add::REMINDER_TIME,
    choosing::{candidates, only},
};
use crate::calendar::{Reminders, calendars::Missing, query::Query};

pub async fn remind(minutes: i64, work: &Work<'_>) -> Result<Outcome, ToolError> {
    let (words, calendars) = (work.words, work.calendars()?);
    let query = Query::of(work.arguments, work.now, words.language)?;
    let mut events = candidates(&query, &calendars, words).await?;
    // Of a series the next is meant, and an event may be in two calendars.
    events.dedup_by(|later, first| later.looks_like(first) || later.is_in_the_series_of(first));
    let (event, zone) = (only(&events, words)?, work.now.time_zone());
    let (start, ahead) = (zone.to_datetime(event.start), SignedDuration::from_mins(minutes));
    // Whole days go by the wall clock, which may change in between.
    let at = match () {
        () if event.is_all_day => start.date().to_datetime(REMINDER_TIME).saturating_sub(ahead),
        () if ahead.as_secs() % 86_400 == 0 => start.saturating_sub(ahead),
        () => zone.to_datetime(event.start.checked_sub(ahead).unwrap_or(event.start)),
    };
    let values = words.values(event);
    let arguments = Reminders::arguments(values["title"].as_str().unwrap_or_default(), at, None);
    work.tool.reminders.set(arguments, work.caller).await.ok_or(Missing::NotConnected.into())
}

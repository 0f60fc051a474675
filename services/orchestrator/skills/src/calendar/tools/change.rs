//! `calendar_change`. Of an event that repeats, it changes one occurrence.

use antiphon_language::times::{self, Day, Lack, When};
use antiphon_tools::{Outcome, ToolError};
use jiff::{SignedDuration, ToSpan, ZonedDateTime};
use serde_json::Value;

use super::{
    Work,
    add::scheduled,
    choosing::{Proposal, aimed_at, candidates, only},
    refusal,
};
use crate::{
    calendar::{
        calendars::Edit,
        event::Event,
        query::{Query, when_in},
    },
    support::arguments::text,
};

const DAY_MINUTES: i64 = 24 * 60;

pub async fn change(work: &Work<'_>) -> Result<Outcome, ToolError> {
    let (calendars, words) = (work.calendars()?, work.words);
    calendars.permit(Edit::Update)?;
    if let Some(proposal) = Proposal::agreed_to(work) {
        return proposal.carry_out(Edit::Update, &calendars, words).await;
    }
    let query = Query::of(work.arguments, work.now, words.language)?;
    let mut events = candidates(&query, &calendars, words).await?;
    if events.iter().all(|event| event.is_in_the_series_of(&events[0])) {
        events.truncate(1);
    }
    let old = only(&events, words)?;
    let (id, mut command) = aimed_at(old, Edit::Update, &calendars)?;
    let new = changed(old, work)?;
    if new == *old {
        return Err(refusal("calendar.unchanged", words.with_ends().values(old)));
    }
    command["event"] = new.fields(work.now.time_zone());
    let mut values = words.with_ends().values(&new);
    values["old"] = words.item(old).into();
    values["is_moved"] = ((&new.title, &new.place) == (&old.title, &old.place)).into();
    let proposal =
        Proposal { commands: vec![(id, command)], when_done: words.say("changed", values.clone()) };
    Ok(proposal.put(words.say("to_change", values)))
}

fn changed(old: &Event, work: &Work) -> Result<Event, ToolError> {
    let (arguments, to) = (work.arguments, when_in(work.arguments, "to", work.words.language)?);
    let mut new = match arguments["by_minutes"].as_i64() {
        _ if to.repeat.is_some() => return Err(refusal("calendar.change_how", Value::Null)),
        _ if !to.is_empty() => moved(old, to, work.now),
        Some(minutes) => shifted(old, minutes, work.now),
        None => Ok(old.clone()),
    }
    .map_err(|lack| ToolError::refused(lack.line()))?;
    let given = |name| Some(text(arguments, name).to_owned()).filter(|text| !text.is_empty());
    new.title = given("title").unwrap_or(new.title);
    new.place = given("place").or(new.place);
    Ok(new)
}

/// What is not said stays: the day, the time of day, and the length.
fn moved(old: &Event, mut to: When, now: &ZonedDateTime) -> Result<Event, Lack> {
    let span = old.span(now.time_zone());
    let (first, last) = span.days();
    if let (Some(times::Period::Week(weeks)), None) = (to.period, to.day) {
        (to.period, to.day) = (None, Some(Day::InWeek(weeks, first.weekday())));
    }
    if to.day.is_none() && to.period.is_none() && to.seconds.is_none() {
        to.day = Some(first.into());
    }
    let is_in_days = to.seconds.is_none_or(|seconds| seconds.is_multiple_of(86_400));
    if !old.is_all_day && to.clock.is_none() && is_in_days {
        let at_that_time = When { clock: Some(span.start.time().into()), ..When::default() };
        to = to.and(at_that_time).ok_or(Lack::Clash)?;
    }
    let has_parts = !to.parts.is_empty();
    let event = match to.event(now) {
        // "To the evening", for one in the morning.
        Err(Lack::Clash) if has_parts => Err(Lack::Time),
        event => event,
    };
    let event = match event? {
        times::Event::Timed { start, end: None } if !old.is_all_day => {
            let end = start.checked_add(old.end.duration_since(old.start)).ok();
            times::Event::Timed { start, end }
        }
        times::Event::AllDay { first: day, last: end } if day == end => {
            times::Event::AllDay { first: day, last: day.saturating_add(last - first) }
        }
        event => event,
    };
    scheduled(old.clone(), event, now)
}

/// Whole days keep the time of day, though the clocks change between.
fn shifted(old: &Event, minutes: i64, now: &ZonedDateTime) -> Result<Event, Lack> {
    let span = old.span(now.time_zone());
    let [start, end] = [span.start, span.end].map(|edge| match minutes % DAY_MINUTES {
        0 => edge.saturating_add((minutes / DAY_MINUTES).days()).timestamp(),
        _ => edge.saturating_add(SignedDuration::from_mins(minutes)).timestamp(),
    });
    match () {
        () if old.is_all_day && minutes % DAY_MINUTES != 0 => Err(Lack::Day),
        () if end <= now.timestamp() => Err(Lack::Past),
        () => Ok(Event { start, end, ..old.clone() }),
    }
}

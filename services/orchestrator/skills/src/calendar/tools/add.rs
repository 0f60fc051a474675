//! `calendar_add`.

use antiphon_language::times::{self, Guess, Lack, Repeat, When, say};
use antiphon_tools::{Entity, Outcome, Question, ToolError};
use jiff::{SignedDuration, ZonedDateTime, civil::Time, tz::TimeZone};
use serde_json::{Value, json};

use super::{Work, refusal};
use crate::{
    calendar::{
        Reminders,
        calendars::{Calendars, Edit, Missing, names},
        event::{Event, midnight},
        query::when_in,
    },
    support::arguments::text,
};

const USUAL_LENGTH: SignedDuration = SignedDuration::from_hours(1);
/// Of a reminder for an all-day event.
pub const REMINDER_TIME: Time = Time::constant(9, 0, 0, 0);

pub async fn add(work: &Work<'_>) -> Result<Outcome, ToolError> {
    let (words, zone) = (work.words.with_ends(), work.now.time_zone());
    let (event, repeat) = wanted(work)?;
    let calendars = match work.calendars() {
        Err(Missing::NotConnected) if work.tool.reminders.can_be_set() => {
            return remind(&event, repeat, work).await;
        }
        calendars => calendars?,
    };
    calendars.permit(Edit::Create)?;
    let calendar = writable(&calendars)?;
    let mut fields = event.fields(zone);
    if let Some(repeat) = repeat {
        fields["rrule"] = rule(repeat, &event, zone, calendars.hub.zone())?.into();
    }
    // One that cannot be read can still be added to.
    let others = calendars.events(&event.span(zone)).await.unwrap_or_default();
    let is_a_twin = |other: &&Event| {
        other.looks_like(&event) && (repeat.is_none() || other.recurrence_id.is_some())
    };
    if let Some(twin) = others.iter().find(is_a_twin) {
        return Err(refusal("calendar.is_there", words.values(twin)));
    }
    calendars.edit(Edit::Create, &calendar.id, json!({"event": fields})).await?;
    let mut values = words.values(&event);
    let clash = others.iter().find(|other| !other.is_all_day && !event.is_all_day);
    values["clash"] = clash.map(|other| words.within(&event.span(zone)).item(other)).into();
    values["repeat"] = repeat.map(|repeat| say::repeat(words.language, repeat)).into();
    values["is_all_day"] = event.is_all_day.into();
    values["name"] = json!(calendar.name);
    Ok(Outcome { card: words.card(&[event]), ..Outcome::said(words.say("added", values)) })
}

fn wanted(work: &Work) -> Result<(Event, Option<Repeat>), ToolError> {
    let (arguments, now) = (work.arguments, work.now);
    let mut when = when_in(arguments, "when", work.words.language)?;
    when.lasting = arguments["minutes"].as_u64().map(|minutes| minutes * 60).or(when.lasting);
    if when.repeat.and_then(Repeat::step).is_some() {
        return Err(refusal("calendar.too_often", Value::Null));
    }
    let place = Some(text(arguments, "place").to_owned()).filter(|place| !place.is_empty());
    let blank = Event { title: text(arguments, "title").into(), place, ..Event::default() };
    let event = when.event(now).and_then(|times| scheduled(blank, times, now));
    let event = event.map_err(|lack| ToolError::refused(lack.line()))?;
    let repeat = whole_rule(when, &event, now);
    Ok((event, repeat))
}

/// With nothing left open, and with its end.
fn whole_rule(mut when: When, event: &Event, now: &ZonedDateTime) -> Option<Repeat> {
    let mut from = now.clone();
    if event.is_all_day {
        when.repeat?;
        (when.clock, from) = (Some(Time::constant(12, 0, 0, 0).into()), now.start_of_day().ok()?);
    }
    when.moment(&from, Guess::Daytime).ok()?.repeat
}

/// The event at those times.
pub fn scheduled(event: Event, times: times::Event, now: &ZonedDateTime) -> Result<Event, Lack> {
    let zone = now.time_zone();
    let (start, end, is_all_day) = match times {
        times::Event::Timed { start, end } => {
            let end = end.unwrap_or_else(|| start.saturating_add(USUAL_LENGTH));
            (Some(start.timestamp()), Some(end.timestamp()), false)
        }
        times::Event::AllDay { first, last } => {
            (midnight(first, zone), last.tomorrow().ok().and_then(|day| midnight(day, zone)), true)
        }
    };
    let (start, end) = start.zip(end).ok_or(Lack::NoSuchDay)?;
    Ok(Event { start, end, is_all_day, ..event })
}

fn writable(calendars: &Calendars) -> Result<&Entity, ToolError> {
    let writable = Vec::from_iter(calendars.all.iter().filter(|it| Edit::Create.suits(it)));
    match writable[..] {
        [only] => Ok(only),
        [] => Err(refusal("calendar.cannot_add", json!({"names": names(&calendars.all)}))),
        _ => Err(refusal("calendar.which_calendar", json!({"names": names(writable)}))),
    }
}

/// Home Assistant counts a rule's days in its own zone, where the event may fall on another day.
fn rule(
    repeat: Repeat,
    event: &Event,
    ours: &TimeZone,
    theirs: Option<TimeZone>,
) -> Result<String, ToolError> {
    let date_in = |zone: &TimeZone| zone.to_datetime(event.start).date();
    let theirs = theirs.filter(|_| !event.is_all_day);
    let days_later = theirs.map_or(0, |theirs| (date_in(&theirs) - date_in(ours)).get_days());
    let weekdays = repeat.weekdays();
    let rule = match repeat.to_string() {
        rule if days_later == 0 || !rule.contains(";BY") => rule,
        _ if repeat == Repeat::on(&weekdays) => {
            Repeat::on(&Vec::from_iter(weekdays.iter().map(|day| day.wrapping_add(days_later))))
                .to_string()
        }
        _ => return Err(refusal("calendar.other_zone", Value::Null)),
    };
    // The end of a rule must be an instant if its start is.
    let Some((rule, last)) = rule.split_once(";UNTIL=").filter(|_| !event.is_all_day) else {
        return Ok(rule);
    };
    let last = last
        .parse::<jiff::civil::Date>()
        .and_then(|date| ours.to_timestamp(date.at(23, 59, 59, 0)));
    let last = last.map_err(|_| ToolError::refused(Lack::NoSuchDay.line()))?;
    Ok(format!("{rule};UNTIL={}", last.strftime("%Y%m%dT%H%M%SZ")))
}

/// With no calendar, a reminder is offered.
async fn remind(
    event: &Event,
    repeat: Option<Repeat>,
    work: &Work<'_>,
) -> Result<Outcome, ToolError> {
    if let Some(agreed) = work.caller.agreed.as_ref().and_then(|it| serde_json::from_str(it).ok()) {
        return work
            .tool
            .reminders
            .set(agreed, work.caller)
            .await
            .ok_or(Missing::NotConnected.into());
    }
    let (language, start) = (work.words.language, work.now.time_zone().to_datetime(event.start));
    let at = if event.is_all_day { start.date().to_datetime(REMINDER_TIME) } else { start };
    let action = work.words.say(
        "to_remind",
        json!({
            "title": work.words.values(event)["title"],
            "when": say::day_and_time(language, work.now.date(), at),
            "repeat": repeat.map(|repeat| say::repeat(language, repeat)),
        }),
    );
    let subject = Reminders::arguments(&event.title, at, repeat).to_string();
    Ok(Outcome { question: Some(Question { action, subject }), ..Outcome::default() })
}

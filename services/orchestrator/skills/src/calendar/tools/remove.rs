//! `calendar_remove`. Nothing goes without a question that names it.

use std::collections::HashSet;

use antiphon_language::times::Span;
use antiphon_tools::{Outcome, ToolError};
use jiff::ToSpan;
use serde_json::{Value, json};

use super::{
    Work,
    choosing::{Proposal, aimed_at, candidates, only},
    refusal,
};
use crate::calendar::{
    calendars::{Calendars, Edit},
    event::Event,
    query::{Query, Which},
    wording::MOST_SAID,
};

/// Each is a write of its own, which may take a calendar a second.
const MAX_AT_ONCE: usize = 50;
/// So far ahead, a series is searched for occurrences that were changed.
const DAYS_OF_A_SERIES: i64 = 370;

pub async fn remove(work: &Work<'_>) -> Result<Outcome, ToolError> {
    let (calendars, words) = (work.calendars()?, work.words);
    calendars.permit(Edit::Delete)?;
    if let Some(proposal) = Proposal::agreed_to(work) {
        return proposal.carry_out(Edit::Delete, &calendars, words).await;
    }
    let query = Query::of(work.arguments, work.now, words.language)?;
    let mut events = candidates(&query, &calendars, words).await?;
    let (series, is_all) = (work.arguments["series"].as_bool(), query.which == Some(Which::All));
    let is_one_series = events.iter().all(|event| event.is_in_the_series_of(&events[0]));
    let is_open = query.span.is_none() && !query.is_past;
    let goes_on = series.unwrap_or(is_all && is_open);
    if is_one_series && is_open && series.is_none() && query.which.is_none() {
        aimed_at(&events[0], Edit::Delete, &calendars)?;
        return Err(refusal("calendar.one_or_all", words.values(&events[0])));
    }
    if series == Some(true) && events.iter().any(|event| event.recurrence_id.is_some()) && !is_all {
        events.retain(|event| event.recurrence_id.is_some());
    }
    if goes_on || series == Some(false) && is_one_series {
        let mut seen = HashSet::new();
        events
            .retain(|it| it.recurrence_id.is_none() || seen.insert((it.calendar, it.uid.clone())));
    }
    // "Cancel yoga this week" is every time in the week.
    // One that is in two calendars goes from both.
    if !is_all && !is_one_series && !events.iter().all(|it| it.looks_like(&events[0])) {
        only(&events, words)?;
    }
    // Of many, those in a calendar that cannot be changed are left, and are not named.
    let can_go = |event: &_| aimed_at(event, Edit::Delete, &calendars).is_ok();
    if events.iter().any(can_go) {
        events.retain(can_go);
    }
    if events.len() > MAX_AT_ONCE {
        return Err(refusal(
            "calendar.too_many",
            json!({"count": events.len(), "most": MAX_AT_ONCE}),
        ));
    }
    let year = match events.iter().find(|event| goes_on && event.recurrence_id.is_some()) {
        Some(first) => {
            let start = first.start.to_zoned_datetime(work.now.time_zone().clone());
            calendars
                .events(&Span { end: start.saturating_add(DAYS_OF_A_SERIES.days()), start })
                .await?
        }
        None => Vec::new(),
    };
    let (mut commands, mut items) = (Vec::new(), Vec::new());
    for event in &events {
        let item = words.item(event);
        if goes_on && event.recurrence_id.is_some() {
            commands.extend(from_then_on(event, &year, &calendars)?);
            items.push(words.say("and_its_repeats", json!({"item": item})));
        } else {
            commands.push(aimed_at(event, Edit::Delete, &calendars)?);
            items.push(item);
        }
    }
    if items.len() > MOST_SAID {
        items.truncate(MOST_SAID);
        items.push(words.say("more", json!({"count": events.len() - MOST_SAID})));
    }
    let values = json!({"items": items, "count": events.len()});
    let proposal = Proposal { commands, when_done: words.say("removed", values.clone()) };
    Ok(proposal.put(words.say("to_remove", values)))
}

/// An occurrence that was moved is an event of its own: ending the series leaves it, and removing it
/// with those after it leaves the series.
fn from_then_on(
    first: &Event,
    year: &[Event],
    calendars: &Calendars,
) -> Result<Vec<(String, Value)>, ToolError> {
    let later = year.iter().filter(|it| it.is_in_the_series_of(first) && it.start > first.start);
    let (mut series, mut rules) =
        (Vec::from_iter([first].into_iter().chain(later)), HashSet::new());
    series.retain(|event| event.rule.is_none() || rules.insert(event.rule.clone()));
    series.sort_by_key(|event| event.rule.is_some());
    let command = |event: &Event| {
        let (id, mut command) = aimed_at(event, Edit::Delete, calendars)?;
        if event.rule.is_some() {
            command["recurrence_range"] = "THISANDFUTURE".into();
        }
        Ok((id, command))
    };
    series.into_iter().map(command).collect()
}

//! `calendar_remove`. Nothing goes without a question that names it.

use std::collections::HashSet;

use antiphon_tools::{Outcome, ToolError};
use serde_json::json;

use super::{
    Work,
    choosing::{Proposal, aimed_at, candidates, only},
    refusal,
};
use crate::calendar::{
    calendars::Edit,
    query::{Query, Which},
    wording::MOST_SAID,
};

/// Each is a write of its own, which may take a calendar a second.
const MAX_AT_ONCE: usize = 50;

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
    let (mut commands, mut items) = (Vec::new(), Vec::new());
    for event in &events {
        let (id, mut command) = aimed_at(event, Edit::Delete, &calendars)?;
        let mut item = words.item(event);
        if goes_on && event.recurrence_id.is_some() {
            command["recurrence_range"] = "THISANDFUTURE".into();
            item = words.say("and_its_repeats", json!({"item": item}));
        }
        commands.push((id, command));
        items.push(item);
    }
    if items.len() > MOST_SAID {
        items.truncate(MOST_SAID);
        items.push(words.say("more", json!({"count": events.len() - MOST_SAID})));
    }
    let values = json!({"items": items, "count": events.len()});
    let proposal = Proposal { commands, when_done: words.say("removed", values.clone()) };
    Ok(proposal.put(words.say("to_remove", values)))
}

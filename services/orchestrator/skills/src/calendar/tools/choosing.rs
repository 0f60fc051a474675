//! Which events a change is for, and the question that comes before it is made.

use antiphon_language::Line;
use antiphon_tools::{Outcome, Question, ToolError};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Work, refusal};
use crate::calendar::{
    calendars::{Calendars, Edit},
    event::Event,
    query::{Found, Query, Which},
    wording::Wording,
};

/// In "Which one?".
const MOST_OFFERED: usize = 3;

/// What the user is asked to agree to. After a yes exactly this is sent, and nothing is looked up.
#[derive(Deserialize, Serialize)]
pub struct Proposal {
    /// Each calendar's id, with the command for it.
    pub commands: Vec<(String, Value)>,
    pub when_done: String,
}

impl Proposal {
    pub fn agreed_to(work: &Work) -> Option<Self> {
        serde_json::from_str(work.caller.agreed.as_ref()?).ok()
    }

    pub fn put(&self, action: String) -> Outcome {
        let question = Some(Question { action, subject: json!(self).to_string() });
        Outcome { question, ..Outcome::default() }
    }

    /// It stops at the first failure, and says how far it got.
    pub async fn carry_out(
        self,
        edit: Edit,
        calendars: &Calendars,
        words: Wording<'_>,
    ) -> Result<Outcome, ToolError> {
        let total = self.commands.len();
        for (done, (id, command)) in self.commands.into_iter().enumerate() {
            match calendars.edit(edit, &id, command).await {
                Ok(()) => {}
                Err(error) if done == 0 => return Err(error),
                Err(error) => {
                    let cause = error.spoken(words.language);
                    return Err(refusal(
                        "calendar.in_part",
                        json!({"done": done, "total": total, "cause": cause}),
                    ));
                }
            }
        }
        Ok(Outcome::said(self.when_done))
    }
}

/// Those that fit, of which there is at least one.
pub async fn candidates(
    query: &Query,
    calendars: &Calendars,
    words: Wording<'_>,
) -> Result<Vec<Event>, ToolError> {
    let enough = match query.which {
        Some(Which::All) => usize::MAX,
        _ => query.place().map_or(1, |place| place + 1),
    };
    let Found { mut events, closest } = query.find(calendars, enough).await?;
    query.terms.prefer(&mut events);
    let is_ahead = |event: &Event| event.end > calendars.now.timestamp();
    if !query.is_past && events.iter().any(is_ahead) {
        events.retain(is_ahead);
    }
    // "My three o'clock" is not the birthday that lasts all that day.
    if let Some(span) = &query.span
        && !query.terms.name_something()
        && (query.which == Some(Which::All) || events.iter().any(|it| is_within(it, span)))
    {
        events.retain(|event| is_within(event, span));
    }
    if query.place().is_some() {
        events = Vec::from_iter(query.pick(&events).cloned());
    }
    if events.is_empty() {
        let said = not_found(query, closest.as_ref(), words).said_in(words.language);
        let text = [Some(said), calendars.caveat(words.language)].into_iter().flatten();
        return Err(refusal("tools.as_written", json!({"text": Vec::from_iter(text).join(" ")})));
    }
    Ok(events)
}

/// So that clearing a day does not take a week's holiday with it.
fn is_within(event: &Event, span: &antiphon_language::times::Span) -> bool {
    let is_long = event.is_all_day || event.end.duration_since(event.start).as_hours() >= 24;
    span.contains(event.start) && (!is_long || event.end <= span.end.timestamp())
}

/// The only one, or else a question.
pub fn only<'a>(events: &'a [Event], words: Wording) -> Result<&'a Event, ToolError> {
    match events {
        [only] => Ok(only),
        _ => {
            let items = Vec::from_iter(events.iter().take(MOST_OFFERED).map(|it| words.item(it)));
            Err(refusal(
                "calendar.which",
                json!({"items": items, "has_more": events.len() > MOST_OFFERED}),
            ))
        }
    }
}

/// The start of a command about this occurrence, and its calendar's id.
pub fn aimed_at(
    event: &Event,
    edit: Edit,
    calendars: &Calendars,
) -> Result<(String, Value), ToolError> {
    let calendar = &calendars.all[event.calendar];
    let Some(uid) = event.uid.as_ref().filter(|_| edit.suits(calendar)) else {
        let key = if matches!(edit, Edit::Delete) {
            "calendar.cannot_remove"
        } else {
            "calendar.cannot_change"
        };
        return Err(refusal(key, json!({"name": calendar.name})));
    };
    Ok((calendar.id.clone(), json!({"uid": uid, "recurrence_id": event.recurrence_id})))
}

pub fn not_found(query: &Query, closest: Option<&Event>, words: Wording) -> Line {
    Line::new(
        "calendar.not_found",
        json!({
            "about": query.terms.name_something().then_some(&query.about),
            "span": query.span.as_ref().map(|span| words.span(span)),
            "is_past": query.is_past,
            "is_picked": query.place().is_some(),
            "closest": closest.map(|event| words.item(event)),
        }),
    )
}

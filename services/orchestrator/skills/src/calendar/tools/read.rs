//! `calendar_read`.

use antiphon_language::times::Span;
use antiphon_tools::{Outcome, ToolError};
use serde_json::{Value, json};

use super::{Work, choosing::not_found};
use crate::{
    calendar::{
        calendars::{Calendars, Missing, names},
        event::Event,
        query::{Found, Query, Which},
        wording::{MOST_SAID, MOST_SHOWN, Wording},
    },
    support::{arguments::text, wording::could_not},
};

/// With no time named, so many are told.
const USUALLY_COMING: usize = 3;
/// In a shorter span, what matters is when each event ends.
const MIN_HOURS_OF_A_DAY: i64 = 23;

/// Sentences, each as it is spoken and as a model is given it.
#[derive(Default)]
struct Answer {
    spoken: Vec<String>,
    written: Vec<String>,
    shown: Vec<Event>,
}

impl Answer {
    fn say(&mut self, sentence: String) {
        self.written.push(sentence.clone());
        self.spoken.push(sentence);
    }

    fn list(
        &mut self,
        key: &str,
        mut values: Value,
        events: &[Event],
        total: usize,
        words: Wording,
    ) {
        values["count"] = total.into();
        for (most, sentences) in [(MOST_SAID, &mut self.spoken), (MOST_SHOWN, &mut self.written)] {
            values["items"] = words.items(events, total, most).into();
            sentences.push(words.say(key, values.clone()));
        }
        self.shown.extend(events.iter().take(MOST_SHOWN).cloned());
    }

    fn one(&mut self, event: &Event, words: Wording) {
        self.say(words.say("one", words.with_ends().values(event)));
        self.shown.push(event.clone());
    }
}

pub async fn read(work: &Work<'_>) -> Result<Outcome, ToolError> {
    let (words, mut answer) = (work.words, Answer::default());
    let query = Query::of(work.arguments, work.now, words.language)?;
    let stands_in = match work.calendars() {
        Ok(calendars) => {
            tell_events(&mut answer, &query, &calendars, work).await?;
            if answer.shown.is_empty() && !text(work.arguments, "calendar").is_empty() {
                answer.say(words.say("only_in", json!({"names": names(&calendars.all)})));
            }
            calendars.caveat(words.language).into_iter().for_each(|caveat| answer.say(caveat));
            false
        }
        Err(Missing::Other(error)) => return Err(error),
        Err(missing) => {
            answer.say(ToolError::from(missing).spoken(words.language));
            true
        }
    };
    let is_a_whole_span =
        query.span.is_some() && query.which.is_none() && !query.terms.name_something();
    if (stands_in || is_a_whole_span)
        && let Err(error) = tell_reminders(&mut answer, &query, stands_in, work).await
    {
        return Ok(could_not(error));
    }
    let (spoken, card) = (Some(answer.spoken.join(" ")), words.card(&answer.shown));
    Ok(Outcome { spoken, card, ..Outcome::said(answer.written.join(" ")) })
}

async fn tell_events(
    answer: &mut Answer,
    query: &Query,
    calendars: &Calendars,
    work: &Work<'_>,
) -> Result<(), ToolError> {
    let (words, is_named) = (work.words, query.terms.name_something());
    let most = work.arguments["most"].as_u64().map(|most| most.min(MOST_SHOWN as u64) as usize);
    let enough = match query.which {
        Some(Which::Count | Which::All) => usize::MAX,
        _ => query.place().map(|place| place + 1).or(most).unwrap_or(1),
    };
    let Found { mut events, closest } = query.find(calendars, enough).await?;
    events.dedup_by(|one, other| one.looks_like(other));
    let words = Wording { has_ends: work.arguments["ends"] == true, ..words };
    match (&query.span, query.place()) {
        _ if query.which == Some(Which::Count) => {
            let span = query.span.as_ref().map(|span| words.span(span));
            let is_past = query.span.as_ref().map_or(query.is_past, |span| span.end <= *work.now);
            answer.say(
                words
                    .say("count", json!({"count": events.len(), "span": span, "is_past": is_past})),
            );
        }
        _ if events.is_empty() && is_named => {
            answer.say(not_found(query, closest.as_ref(), words).said_in(words.language));
            // "Is the party on Friday?"
            let at_any_time = Query::of(&json!({"about": query.about}), work.now, words.language)?;
            let Some(span) = &query.span else { return Ok(()) };
            if let Some(event) = at_any_time.find(calendars, 1).await?.events.first() {
                answer.one(event, words);
                return Ok(());
            }
            // It may be there under another name.
            let others = calendars.events(span).await?;
            if closest.is_none() && !others.is_empty() {
                tell_a_span(answer, span, others, true, words);
            }
        }
        (_, Some(_)) => {
            // A birthday is nobody's first appointment.
            if !is_named && events.iter().any(|event| !event.is_all_day) && query.span.is_some() {
                events.retain(|event| !event.is_all_day);
            }
            query.terms.prefer(&mut events);
            match query.pick(&events) {
                Some(event) => answer.one(event, words),
                None => answer.say(not_found(query, None, words).said_in(words.language)),
            }
        }
        (Some(_), _) if is_named && events.len() == 1 => answer.one(&events[0], words),
        (Some(span), _) => tell_a_span(answer, span, events, query.is_past || is_named, words),
        (None, _) => {
            if query.is_past {
                events.reverse();
            }
            events.truncate(most.unwrap_or(USUALLY_COMING));
            match &events[..] {
                [] => answer.say(not_found(query, None, words).said_in(words.language)),
                [first, ..]
                    if is_named
                        && events.iter().skip(1).all(|it| it.is_in_the_series_of(first)) =>
                {
                    answer.one(first, words)
                }
                _ => answer.list(
                    "coming",
                    json!({"is_past": query.is_past}),
                    &events,
                    events.len(),
                    words,
                ),
            }
        }
    }
    Ok(())
}

/// Of a span that has begun, only what is left is told, unless the whole is wanted.
fn tell_a_span(
    answer: &mut Answer,
    span: &Span,
    mut events: Vec<Event>,
    is_whole: bool,
    words: Wording,
) {
    let (now, all) = (words.now.timestamp(), events.len());
    if span.contains(now) && !is_whole {
        events.retain(|event| event.end > now);
    }
    let is_short = span.end.duration_since(&span.start).as_hours() < MIN_HOURS_OF_A_DAY;
    let values = json!({"span": words.span(span), "is_past": span.end.timestamp() <= now, "is_rest": events.len() < all});
    match events.len() {
        0 => answer.say(words.say("nothing", values)),
        total => {
            let words = Wording { has_ends: words.has_ends || is_short, ..words.within(span) };
            answer.list("listing", values, &events, total, words);
        }
    }
}

/// When they stand in for a calendar, it also says that there are none.
async fn tell_reminders(
    answer: &mut Answer,
    query: &Query,
    stands_in: bool,
    work: &Work<'_>,
) -> anyhow::Result<()> {
    let span = query.span.clone().unwrap_or_else(|| query.furthest(work.now));
    // Those that have rung are gone.
    if span.end <= *work.now {
        return Ok(());
    }
    let (reminders, total) = work.tool.reminders.within(&span).await?;
    let mut reminders = query.sift(reminders).events;
    if query.span.is_none() || query.place().is_some() {
        reminders.truncate(query.place().map_or(USUALLY_COMING, |place| place + 1));
    }
    let is_all = query.span.is_some() && query.place().is_none() && !query.terms.name_something();
    let total = if is_all { total } else { reminders.len() };
    let values =
        json!({"span": query.span.as_ref().filter(|_| stands_in).map(|it| work.words.span(it))});
    match total {
        0 if stands_in && !query.terms.name_something() => {
            answer.say(work.words.say("no_reminders", values))
        }
        0 => {}
        _ => answer.list("reminders", values, &reminders, total, work.words.within(&span)),
    }
    Ok(())
}

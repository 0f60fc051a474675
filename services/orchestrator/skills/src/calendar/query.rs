//! Finding the events that a call's arguments pick out.

use antiphon_language::{
    Language, Line,
    times::{Day, Lack, Span, When},
    wording::brief,
};
use antiphon_tools::ToolError;
use jiff::{ToSpan, ZonedDateTime};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    calendars::Calendars,
    event::Event,
    terms::{Fit, Terms},
    when,
};
use crate::support::arguments::text;

/// With no time named, the search widens by these steps and stops at the first that has enough.
const DAYS_SEARCHED: [i64; 3] = [8, 62, 367];
const MAX_QUOTED_CHARS: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Which {
    Next,
    First,
    Second,
    Third,
    Last,
    Count,
    All,
}

pub struct Query {
    pub about: String,
    pub terms: Terms,
    pub span: Option<Span>,
    pub which: Option<Which>,
    pub is_past: bool,
}

#[derive(Default)]
pub struct Found {
    /// The earliest first.
    pub events: Vec<Event>,
    /// If none fits, one that has some of the words.
    pub closest: Option<Event>,
}

/// A time argument, which is empty if it was left out.
pub fn when_in(arguments: &Value, name: &str, language: Language) -> Result<When, ToolError> {
    let words = text(arguments, name);
    let unread = || Line::new("calendar.no_time", json!({"words": brief(words, MAX_QUOTED_CHARS)}));
    when::read(words, language).ok_or_else(|| ToolError::refused(unread()))
}

impl Query {
    pub fn of(
        arguments: &Value,
        now: &ZonedDateTime,
        language: Language,
    ) -> Result<Self, ToolError> {
        let (about, which) =
            (text(arguments, "about"), Which::deserialize(&arguments["which"]).ok());
        let (mut when, is_past) =
            (when_in(arguments, "when", language)?, arguments["past"] == true);
        if is_past {
            when.day = when.day.map(|day| latest(day, now).unwrap_or(day));
        }
        // "My five o'clock call every day" names a series, and no one day.
        let is_dated = !when.is_empty() && (when.repeat.is_none() || when.day.is_some());
        let span =
            is_dated.then(|| when.span(now).ok_or(ToolError::refused(Lack::NoSuchDay.line())));
        let span = span.transpose()?;
        Ok(Self {
            about: brief(about, MAX_QUOTED_CHARS),
            terms: Terms::of(about, language),
            is_past: is_past || which == Some(Which::Last) && span.is_none(),
            span,
            which,
        })
    }

    /// With no span, it looks until it has `enough`, or has seen a year.
    pub async fn find(&self, calendars: &Calendars, enough: usize) -> Result<Found, ToolError> {
        let now = &calendars.now;
        let spans = match &self.span {
            Some(span) => vec![span.clone()],
            None => {
                let steps = &DAYS_SEARCHED[if enough == usize::MAX { 2 } else { 0 }..];
                steps.iter().map(|days| self.reach(*days, now)).collect()
            }
        };
        let mut found = Found::default();
        for span in spans {
            let mut events = calendars.events(&span).await?;
            // What is under way is not the next, nor yet the last.
            if self.which == Some(Which::Next) {
                events.retain(|event| {
                    event.start > now.timestamp() || event.is_all_day && self.terms.name_something()
                });
            } else if self.is_past && self.span.is_none() {
                events.retain(|event| event.end <= now.timestamp());
            }
            found = self.sift(events);
            if found.events.len() >= enough {
                break;
            }
        }
        Ok(found)
    }

    /// As far as a search with no span goes.
    pub fn furthest(&self, now: &ZonedDateTime) -> Span {
        self.reach(DAYS_SEARCHED[2], now)
    }

    fn reach(&self, days: i64, now: &ZonedDateTime) -> Span {
        match self.is_past {
            true => Span { start: now.saturating_sub(days.days()), end: now.clone() },
            false => Span { start: now.clone(), end: now.saturating_add(days.days()) },
        }
    }

    pub fn sift(&self, events: Vec<Event>) -> Found {
        let fits = Vec::from_iter(events.iter().map(|event| self.terms.fit(event)));
        let best = fits.iter().copied().max().unwrap_or(Fit::None);
        let mut events =
            events.into_iter().zip(fits).filter(|(_, fit)| *fit == best).map(|it| it.0);
        match best {
            Fit::None => Found::default(),
            Fit::Partly(_) if self.is_past => {
                Found { closest: events.next_back(), ..Found::default() }
            }
            Fit::Partly(_) => Found { closest: events.next(), ..Found::default() },
            Fit::Covered | Fit::Whole => Found { events: events.collect(), closest: None },
        }
    }

    /// From the start, for an event that is picked by its order.
    pub fn place(&self) -> Option<usize> {
        match self.which? {
            Which::Next | Which::First | Which::Last => Some(0),
            Which::Second => Some(1),
            Which::Third => Some(2),
            Which::Count | Which::All => None,
        }
    }

    pub fn pick<'a>(&self, events: &'a [Event]) -> Option<&'a Event> {
        if self.which == Some(Which::Last) { events.last() } else { events.get(self.place()?) }
    }
}

/// "What did I have on Monday?" is about the last one.
fn latest(day: Day, now: &ZonedDateTime) -> Option<Day> {
    let back = match day {
        Day::Weekday(_) => 1.week(),
        Day::Date { year: None, month: None, .. } => 1.month(),
        Day::Date { year: None, .. } => 1.year(),
        _ => return None,
    };
    day.date(now.date().checked_sub(back).ok()?.tomorrow().ok()?).map(Day::from)
}

//! One occurrence of an event, on the speaker's clock.

use antiphon_language::times::Span;
use jiff::{Timestamp, civil::Date, tz::TimeZone};
use serde::Deserialize;
use serde_json::{Value, json};

/// As `GET /api/calendars/ID` gives it. The service `calendar.get_events` leaves out the ids.
#[derive(Deserialize)]
pub struct Listed {
    summary: Option<String>,
    start: Edge,
    end: Edge,
    location: Option<String>,
    description: Option<String>,
    uid: Option<String>,
    recurrence_id: Option<String>,
    rrule: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Edge {
    Date(String),
    DateTime(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Event {
    /// Its place among the calendars that were read.
    pub calendar: usize,
    pub title: String,
    pub start: Timestamp,
    /// The first instant after it.
    pub end: Timestamp,
    /// It has dates and no times, so it runs from midnight to midnight wherever the speaker is.
    pub is_all_day: bool,
    pub place: Option<String>,
    pub description: Option<String>,
    pub uid: Option<String>,
    /// Only one that repeats has it.
    pub recurrence_id: Option<String>,
    /// An occurrence that was changed by itself has none.
    pub rule: Option<String>,
}

impl Edge {
    fn instant(&self, zone: &TimeZone) -> Option<Timestamp> {
        match self {
            Self::Date(date) => midnight(date.parse().ok()?, zone),
            Self::DateTime(instant) => instant.parse().ok(),
        }
    }
}

pub fn midnight(date: Date, zone: &TimeZone) -> Option<Timestamp> {
    zone.to_timestamp(date.into()).ok()
}

impl Event {
    pub fn of(listed: Listed, calendar: usize, zone: &TimeZone) -> Option<Self> {
        let start = listed.start.instant(zone)?;
        Some(Self {
            calendar,
            title: listed.summary.unwrap_or_default(),
            start,
            end: listed.end.instant(zone)?.max(start),
            is_all_day: matches!(listed.start, Edge::Date(_)),
            place: listed.location.filter(|place| !place.trim().is_empty()),
            description: listed.description,
            uid: listed.uid,
            recurrence_id: listed.recurrence_id,
            rule: listed.rrule,
        })
    }

    pub fn span(&self, zone: &TimeZone) -> Span {
        let [start, end] = [self.start, self.end].map(|it| it.to_zoned_datetime(zone.clone()));
        Span { start, end }
    }

    pub fn overlaps(&self, span: &Span) -> bool {
        span.contains(self.start)
            || self.start < span.start.timestamp() && span.start.timestamp() < self.end
    }

    /// The same event may be in two calendars.
    pub fn looks_like(&self, other: &Self) -> bool {
        (self.start, self.end) == (other.start, other.end)
            && self.title.to_lowercase() == other.title.to_lowercase()
    }

    pub fn is_in_the_series_of(&self, other: &Self) -> bool {
        self.recurrence_id.is_some() && (self.calendar, &self.uid) == (other.calendar, &other.uid)
    }

    /// As Home Assistant takes one. It wants both ends in one zone, so they are in UTC.
    pub fn fields(&self, zone: &TimeZone) -> Value {
        let [start, end] = [self.start, self.end].map(|instant| match self.is_all_day {
            true => zone.to_datetime(instant).date().to_string(),
            false => instant.to_string(),
        });
        let mut fields = json!({"summary": self.title, "dtstart": start, "dtend": end});
        for (name, value) in [("location", &self.place), ("description", &self.description)] {
            if let Some(value) = value {
                fields[name] = json!(value);
            }
        }
        fields
    }
}

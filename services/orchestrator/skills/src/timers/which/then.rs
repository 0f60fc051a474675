//! The times, days and repeats by which a call picks.

use std::ops::Range;

use antiphon_language::times::{Day, Repeat, Span};
use antiphon_store::Alarm;
use jiff::{
    SignedDuration, ZonedDateTime,
    civil::{Date, DateTime, Time},
};

use super::{PARTS, Which};
use crate::timers::arguments;

impl Which {
    pub(super) fn times(&self) -> Vec<Time> {
        self.at.iter().chain(&self.or_at).filter_map(|at| arguments::time(at)).collect()
    }

    fn hours(&self) -> Option<(i8, i8)> {
        let part = PARTS.iter().find(|(name, ..)| self.part.as_deref() == Some(*name))?;
        Some((part.1, part.2))
    }

    /// The days that it names. Today's own weekday may also mean the one that is a week away.
    pub fn days(&self, now: &ZonedDateTime) -> Vec<Span> {
        let today = now.date();
        let Some(day) = self.day.as_deref().and_then(arguments::day) else { return Vec::new() };
        let Some(first) = day.date(today) else { return Vec::new() };
        let last = self.until.as_deref().and_then(|until| arguments::day(until)?.date(today));
        let is_twice = matches!(day, Day::Weekday(_)) && first == today && last.is_none();
        let again = Day::Ahead(7).date(today).filter(|_| is_twice);
        let both = [(first, last.unwrap_or(first))].into_iter().chain(again.zip(again));
        both.filter_map(|(first, last)| Span::of_days(first, last, now)).collect()
    }

    /// Those days in Unix milliseconds. A night's small hours belong to the day before.
    pub fn spans(&self, now: &ZonedDateTime) -> Vec<Range<i64>> {
        let (from, hours) = self.hours().unwrap_or((0, 24));
        let at = |date: Date, hour: i8| {
            let local = DateTime::from(date).checked_add(SignedDuration::from_hours(hour.into()));
            let at = local.ok()?.to_zoned_datetime(now.time_zone().clone()).ok()?;
            Some(at.timestamp().as_millisecond())
        };
        let days = self.days(now).into_iter().map(|span| span.days());
        days.filter_map(|(first, last)| Some(at(first, from)?..at(last, from + hours)?)).collect()
    }

    pub fn has_a_repeat(&self) -> bool {
        self.repeat.is_some()
    }

    /// Whether it repeats just as was said.
    pub fn is_its_repeat(&self, alarm: &Alarm) -> bool {
        self.rule().zip(alarm.repeat()).is_some_and(|(said, own)| match said.weekdays() {
            days if days.is_empty() => own.to_string().starts_with(&said.to_string()),
            days => days == own.weekdays(),
        })
    }

    pub(super) fn rule(&self) -> Option<Repeat> {
        self.repeat.as_ref()?.parse().ok()
    }

    pub(super) fn fits_time(&self, set_for: Time) -> bool {
        let is_then = |at: &Time| (at.hour(), at.minute()) == (set_for.hour(), set_for.minute());
        let is_in_part = |(from, hours): (i8, i8)| (set_for.hour() - from).rem_euclid(24) < hours;
        (self.at.is_none() || self.times().iter().any(is_then))
            && self.hours().is_none_or(is_in_part)
    }
}

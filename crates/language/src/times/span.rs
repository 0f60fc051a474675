//! Stretches of time: one to look something up in, and one that an event takes.

use jiff::{SignedDuration, Timestamp, ZonedDateTime, civil::Date};

use super::{
    clock::{DAY, NOON},
    day::Day,
    moment::{Guess, Lack, after, is_daytime, local},
    period::Period,
    when::{DAY_S, When},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    pub start: ZonedDateTime,
    /// The first instant after it.
    pub end: ZonedDateTime,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Timed { start: ZonedDateTime, end: Option<ZonedDateTime> },
    AllDay { first: Date, last: Date },
}

impl Span {
    /// From the start of the first to the end of the last, on the clock of `now`.
    pub fn of_days(first: Date, last: Date, now: &ZonedDateTime) -> Option<Self> {
        Some(Self { start: zoned(first, 0, now)?, end: zoned(last, DAY, now)? })
    }

    /// The first and the last that it touches.
    pub fn days(&self) -> (Date, Date) {
        let last = self.end.saturating_sub(SignedDuration::from_nanos(1)).date();
        (self.start.date(), last.max(self.start.date()))
    }

    pub fn contains(&self, instant: Timestamp) -> bool {
        (self.start.timestamp()..self.end.timestamp()).contains(&instant)
    }
}

impl When {
    /// None if it names no time, or one that does not exist. "This week" starts today.
    pub fn span(&self, now: &ZonedDateTime) -> Option<Span> {
        let (today, minute) = (now.date(), SignedDuration::from_mins(1));
        let has_hours = self.clock.is_some() || self.until.is_some() || !self.parts.is_empty();
        match (self.seconds, self.period.filter(|_| self.day.is_none()), self.lasting) {
            (Some(seconds), ..) if seconds.is_multiple_of(DAY_S) => {
                let date = Day::Ahead((seconds / DAY_S) as i64).date(today)?;
                return Span::of_days(date, date, now);
            }
            (Some(seconds), _, lasting) => {
                let start = after(now, seconds, true)?;
                return Some(Span { end: after(&start, lasting.unwrap_or(60), true)?, start });
            }
            (_, Some(period), _) => return period.span(now),
            (.., Some(seconds)) if !has_hours && self.day.is_none() => {
                return Period::Coming(seconds as i64).span(now);
            }
            _ if !has_hours && self.day.is_none() => return None,
            _ => {}
        }
        let date = self.start(today).ok()?;
        let on = |date: Date| {
            let (from, to) = self.parts.first().map_or((0, DAY), |part| part.hours());
            let from = match self.readings().ok()?[..] {
                [early, late] => Some(if is_daytime(early) { early } else { late }),
                ref other => other.first().copied(),
            }
            .unwrap_or(from);
            let start = zoned(date, from, now)?;
            let end = match self.end(&start) {
                Some(end) => end,
                None if self.clock.is_some() => start.checked_add(minute).ok()?,
                None => zoned(date, to, now)?,
            };
            Some(Span { start, end })
        };
        match on(date)? {
            // "In the morning", said in the evening.
            span if self.day.is_none() && span.end <= *now => on(date.tomorrow().ok()?),
            span => Some(span),
        }
    }

    /// Its first occurrence, if it repeats. A day with no time is taken whole.
    pub fn event(&self, now: &ZonedDateTime) -> Result<Event, Lack> {
        let today = now.date();
        let days_ahead = self.seconds.filter(|it| it.is_multiple_of(DAY_S)).map(|it| it / DAY_S);
        let is_timed = self.clock.or(self.until).is_some()
            || !self.parts.is_empty()
            || self.lasting.is_some_and(|seconds| seconds < DAY_S)
            || self.seconds.is_some() && days_ahead.is_none();
        if is_timed {
            let start = self.moment(now, Guess::Daytime)?.at;
            return Ok(Event::Timed { end: self.end(&start), start });
        }
        let (first, last) = match (self.day, days_ahead, self.period, self.repeat) {
            (None, Some(days), ..) => (Day::Ahead(days as i64).date(today), None),
            (.., Some(_)) => {
                // Any hour that is still to come today would do.
                let dawn = now.start_of_day().map_err(|_| Lack::NoSuchDay)?;
                let at_noon =
                    Self { clock: Some(jiff::civil::time(12, 0, 0, 0).into()), ..self.clone() };
                let first = at_noon.moment(&dawn, Guess::Never)?.at.date();
                return Ok(Event::AllDay { first, last: first });
            }
            (Some(_), ..) => (Some(self.start(today)?), None),
            (None, _, Some(period @ (Period::Days(..) | Period::Weekend(_))), _) => {
                period.days(today).unzip()
            }
            _ => return Err(Lack::Day),
        };
        let first = first.ok_or(Lack::NoSuchDay)?;
        let more_days = self.lasting.map_or(0, |seconds| seconds.div_ceil(DAY_S) as i64 - 1);
        match last.or_else(|| Day::Ahead(more_days).date(first)).ok_or(Lack::NoSuchDay)? {
            last if last < today => Err(Lack::Past),
            last => Ok(Event::AllDay { first, last }),
        }
    }

    /// The first time after the start that the clock shows `until`, or else the start and the length.
    fn end(&self, start: &ZonedDateTime) -> Option<ZonedDateTime> {
        let Some(until) = self.until else {
            let lasting = self.lasting.filter(|it| self.repeat.is_none() || *it < DAY_S);
            return after(start, lasting?, true);
        };
        let (first, step) = match until.minutes(&[]) {
            Some(minutes) => (minutes % DAY, DAY),
            // "Before 5" ends in the afternoon.
            None if self.clock.is_none() && !is_daytime(until.on_the_dial()) => {
                (until.on_the_dial() + NOON, DAY)
            }
            None => (until.on_the_dial(), NOON),
        };
        (0..3)
            .filter_map(|it| zoned(start.date(), first + it * step, start))
            .find(|end| end > start)
    }
}

impl Period {
    fn span(self, now: &ZonedDateTime) -> Option<Span> {
        let (today, (first, last)) = (now.date(), self.days(now.date())?);
        let whole = Span::of_days(if today <= last { first.max(today) } else { first }, last, now)?;
        Some(match self {
            Self::Coming(seconds) if seconds.unsigned_abs() <= DAY_S => {
                let other = now.checked_add(SignedDuration::from_secs(seconds)).ok()?;
                Span { start: now.min(&other).clone(), end: now.max(&other).clone() }
            }
            Self::Coming(..0) => Span { start: zoned(first, 0, now)?, end: now.clone() },
            Self::Coming(_) | Self::RestOfDay => Span { start: now.clone(), ..whole },
            Self::Days(..) => Span::of_days(first, last, now)?,
            _ => whole,
        })
    }
}

fn zoned(date: Date, minutes: i32, now: &ZonedDateTime) -> Option<ZonedDateTime> {
    local(date, minutes)?.to_zoned_datetime(now.time_zone().clone()).ok()
}

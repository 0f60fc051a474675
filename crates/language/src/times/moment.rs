//! From what was said to the instant that was meant, or to what must be asked first.

use jiff::{
    SignedDuration, Span, ZonedDateTime,
    civil::{Date, DateTime},
};

use super::{
    clock::{DAY, HOUR, NOON},
    day::Day,
    repeat::{On, Repeat, Unit},
    when::{DAY_S, When},
};
use crate::{Language, Line};

/// What to make of "at seven", which has no part of the day.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guess {
    /// Ask, unless only one of the two is still to come.
    Never,
    /// The next. On another day than today, as `Daytime`.
    Soonest,
    /// From 4 to 11 it is in the morning. Otherwise as `Soonest`.
    Waking,
    /// From 7 in the morning to 6 in the evening.
    Daytime,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub at: ZonedDateTime,
    /// As it was said. It differs from `at` if the clocks skip it.
    pub local: DateTime,
    /// With nothing left open. `local` is its first occurrence.
    pub repeat: Option<Repeat>,
}

/// Why what was said is not one instant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    Time,
    HalfOfDay,
    /// "Next week", "every month".
    Day,
    NoSuchDay,
    Past,
    /// "Tomorrow morning at 7 pm".
    Clash,
}

impl Lack {
    /// A question, or the reason.
    pub fn line(self) -> Line {
        Line::plain(self.key())
    }

    pub fn say(self, language: Language) -> String {
        language.line(self.key())
    }

    fn key(self) -> &'static str {
        match self {
            Self::Time => "times.which_time",
            Self::HalfOfDay => "times.which_half",
            Self::Day => "times.which_day",
            Self::NoSuchDay => "times.no_such_day",
            Self::Past => "times.past",
            Self::Clash => "times.clash",
        }
    }
}

impl When {
    /// The first such instant that is still to come.
    pub fn moment(&self, now: &ZonedDateTime, guess: Guess) -> Result<Moment, Lack> {
        let (today, repeat) = (now.date(), self.rule(now.date())?);
        let step = repeat.and_then(Repeat::step);
        // A rule ends with a day, and never within one.
        let has_hours = self.until.is_some() || self.lasting.is_some_and(|it| it % DAY_S != 0);
        if step.is_some() && has_hours {
            return Err(Lack::Clash);
        }
        let is_from_now = self.clock.is_none() && self.parts.is_empty();
        let wait = step.filter(|_| is_from_now && self.start(today) == Ok(today));
        if let Some(seconds) = self.seconds.or(wait.map(|step| step.as_secs() as u64)) {
            let at = after(now, seconds, step.is_none()).ok_or(Lack::NoSuchDay)?;
            let repeat = repeat.map(|rule| self.made_whole(rule, at.date()));
            return Ok(Moment { local: at.datetime(), at, repeat });
        }
        let needs_a_day = match repeat {
            Some(rule) => rule.unit >= Unit::Week && rule.on == On::Open,
            None => self.period.and_then(|it| it.days(today)).is_some_and(|(one, last)| one < last),
        };
        if needs_a_day && self.day.is_none() {
            return Err(Lack::Day);
        }
        let start = self.start(today)?;
        if start < today && repeat.is_none() {
            return Err(Lack::Past);
        }
        let at = |minutes| match repeat.map(|rule| self.made_whole(rule, start)) {
            Some(rule) if start < today => carried_on(rule, start, minutes, now),
            Some(rule) if step.is_none() => self.first_of(rule, start, minutes, now),
            _ => self.once(start, minutes, now).map(|moment| Moment { repeat, ..moment }),
        };
        let (early, late) = match self.readings()?[..] {
            [early, late] => (early, late),
            [only, ..] => return at(only),
            [] => return Err(Lack::Time),
        };
        let is_near = start == today && (repeat.is_none() || step.is_some());
        match (at(early), at(late), guess) {
            (Ok(only), Err(_), _) | (Err(_), Ok(only), _) => Ok(only),
            (Err(lack), ..) => Err(lack),
            (.., Guess::Never) => Err(Lack::HalfOfDay),
            (morning, _, Guess::Waking) if early >= 4 * HOUR => morning,
            (Ok(one), Ok(other), Guess::Soonest | Guess::Waking) if is_near => {
                Ok(if one.at < other.at { one } else { other })
            }
            (morning, afternoon, _) => match is_daytime(early) {
                true => morning,
                false => afternoon,
            },
        }
    }

    /// The minutes into the day that its clock may mean: two for "seven", and none with no clock.
    pub(super) fn readings(&self) -> Result<Vec<i32>, Lack> {
        let Some(clock) = self.clock else { return Ok(Vec::new()) };
        if clock.is_clear() || !self.parts.is_empty() {
            return Ok(vec![clock.minutes(&self.parts).ok_or(Lack::Clash)?]);
        }
        let early = clock.on_the_dial();
        // "From 2 to 4 pm" starts at the last 2 before its end.
        Ok(match self.until.and_then(|end| end.minutes(&[])).filter(|end| *end != DAY) {
            Some(end) => vec![(end - 1 - (end - 1 - early).rem_euclid(NOON)).rem_euclid(DAY)],
            None => vec![early, early + NOON],
        })
    }

    /// The day that is named, or else the first that it could be.
    pub(super) fn start(&self, today: Date) -> Result<Date, Lack> {
        let period = self.period.filter(|it| it.weekdays().is_none() || self.day.is_some());
        let days = period.map(|it| it.days(today).ok_or(Lack::NoSuchDay)).transpose()?;
        let (Some(day), Some((first, last))) = (self.day, days) else {
            let first = days.map(|(first, last)| today.clamp(first, last));
            return self
                .day
                .map_or(first.or(Some(today)), |it| it.date(today))
                .ok_or(Lack::NoSuchDay);
        };
        let within = |from| day.date(from).filter(|date| (first..=last).contains(date));
        within(today).or_else(|| within(first).filter(|_| day.recurs())).ok_or(Lack::Clash)
    }

    /// How it repeats, and until when. "Monday to Friday at 7" is meant of every week.
    fn rule(&self, today: Date) -> Result<Option<Repeat>, Lack> {
        if let Some(days) = self.period.and_then(|it| it.weekdays()).filter(|_| self.day.is_none())
        {
            let weekly = Repeat::on(&days);
            return self.repeat.unwrap_or(weekly).and(weekly).map(Some).ok_or(Lack::Clash);
        }
        let Some(rule) = self.repeat else { return Ok(None) };
        let last = self.period.and_then(|period| period.days(today)).map(|(_, last)| last);
        // "Every hour today".
        let is_of_today = rule.step().is_some() && self.day == Some(Day::Ahead(0));
        let last = last.or((is_of_today && self.clock.is_none()).then_some(today));
        Ok(Some(Repeat { until: last.or(rule.until), ..rule }))
    }

    fn once(&self, start: Date, minutes: i32, now: &ZonedDateTime) -> Result<Moment, Lack> {
        let (before, after) = (start.yesterday().ok(), start.tomorrow().ok());
        let dates = match self.day {
            // After midnight, "tonight at 1" is in the night that began yesterday.
            None if self.period.is_none() => [before, Some(start), after],
            Some(Day::Ahead(0)) => [before, Some(start), None],
            Some(day) if day.recurs() && self.period.is_none() => {
                [None, Some(start), after.and_then(|after| day.date(after))]
            }
            _ => [None, Some(start), None],
        };
        let coming = |date| {
            let local = local(date, minutes)?;
            let shown = now.time_zone().to_ambiguous_zoned_datetime(local);
            // While the clocks show an hour for the second time, its minutes are still to come.
            let both = [shown.clone().compatible().ok()?, shown.later().ok()?];
            Some(Moment { at: both.into_iter().find(|at| at > now)?, local, repeat: None })
        };
        dates.into_iter().flatten().find_map(coming).ok_or(Lack::Past)
    }

    fn first_of(
        &self,
        mut rule: Repeat,
        start: Date,
        minutes: i32,
        now: &ZonedDateTime,
    ) -> Result<Moment, Lack> {
        let mut from = start;
        if minutes >= DAY && rule.unit <= Unit::Week {
            rule = Repeat {
                until: rule.until.and_then(|it| it.tomorrow().ok()),
                ..rule.a_day_later()
            };
            from = if start > now.date() { start.tomorrow().unwrap_or(start) } else { start };
        }
        loop {
            let date = rule.first_date(from).ok_or(Lack::NoSuchDay)?;
            if rule.until.is_some_and(|last| last < date) {
                return Err(Lack::Past);
            }
            let local = local(date, minutes % DAY).ok_or(Lack::NoSuchDay)?;
            let at = local.to_zoned_datetime(now.time_zone().clone());
            if let Some(at) = at.ok().filter(|at| at > now) {
                // "Every day for a week".
                let days = self.lasting.map(|it| (it / DAY_S) as i64).filter(|days| *days > 0);
                let last = days.and_then(|days| Day::Ahead(days - 1).date(date));
                let repeat = Some(Repeat { until: rule.until.or(last), ..rule });
                return Ok(Moment { at, local, repeat });
            }
            from = date.tomorrow().map_err(|_| Lack::NoSuchDay)?;
        }
    }

    /// With what it leaves open taken from the day that was named.
    fn made_whole(&self, rule: Repeat, start: Date) -> Repeat {
        let on = match (rule.on, rule.unit, self.day) {
            (On::Open, Unit::Week, _) => Repeat::on(&[start.weekday()]).on,
            (On::Open, Unit::Month | Unit::Year, Some(Day::Nth { nth, weekday, .. })) => {
                weekday.map_or(On::Date(nth), |weekday| On::Nth(nth, weekday))
            }
            (On::Open, Unit::Month | Unit::Year, _) => On::Date(start.day()),
            (on, ..) => on,
        };
        let month = rule.month.or((rule.unit == Unit::Year).then_some(start.month()));
        // "Every 20 minutes for 2 days" ends with that day.
        let days = self.lasting.filter(|_| rule.step().is_some()).map(|it| (it / DAY_S) as i64);
        let until = rule.until.or_else(|| Day::Ahead(days?).date(start));
        Repeat { on, month, until, ..rule }
    }
}

/// The next of a repeat that began in the past, and is counted from there.
fn carried_on(
    rule: Repeat,
    start: Date,
    minutes: i32,
    now: &ZonedDateTime,
) -> Result<Moment, Lack> {
    let first = rule.first_date(start).and_then(|date| local(date, minutes % DAY));
    let first = first.ok_or(Lack::NoSuchDay)?;
    let at = rule.next(first, now).ok_or(Lack::Past)?;
    let time = if rule.step().is_some() { at.time() } else { first.time() };
    Ok(Moment { local: at.date().to_datetime(time), at, repeat: Some(rule) })
}

/// Whether a time on the twelve-hour dial is in the morning, for people who are awake.
pub(super) fn is_daytime(dial: i32) -> bool {
    dial >= 7 * HOUR
}

/// The minutes may reach into the next day.
pub(super) fn local(date: Date, minutes: i32) -> Option<DateTime> {
    DateTime::from(date).checked_add(SignedDuration::from_mins(minutes.into())).ok()
}

/// With `by_days`, "in two days" is at the same time of day, though the clocks change between.
pub(super) fn after(now: &ZonedDateTime, seconds: u64, by_days: bool) -> Option<ZonedDateTime> {
    match by_days && seconds > DAY_S && seconds.is_multiple_of(DAY_S) {
        true => now.checked_add(Span::new().try_days((seconds / DAY_S) as i64).ok()?).ok(),
        false => now.checked_add(SignedDuration::from_secs(seconds.try_into().ok()?)).ok(),
    }
}

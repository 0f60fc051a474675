//! A day as it is said, and the date that it means.

use jiff::{
    Span,
    civil::{Date, Weekday},
};

use super::{number, weekday};
use crate::grammar::Slot;

/// The 29th of February may be eight years away.
const MONTHS_AHEAD: usize = 8 * 12 + 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Day {
    /// So many days from today.
    Ahead(i64),
    /// Today's date, so many months on.
    MonthsAhead(i64),
    /// The first such day, which may be today.
    Weekday(Weekday),
    /// The first such day after today.
    Next(Weekday),
    /// The last such day before today.
    Last(Weekday),
    /// That day, so many weeks from this one. A week starts on Monday.
    InWeek(i64, Weekday),
    /// So many weeks after the first such day: "a week on Friday".
    WeeksAfter(i64, Weekday),
    /// The first date that has all that was said.
    Date { day: i8, month: Option<i8>, year: Option<i16>, weekday: Option<Weekday> },
    /// "The first Monday in May", "the last day of the month". The last is -1.
    Nth { nth: i8, weekday: Option<Weekday>, month: Option<i8> },
}

impl Day {
    pub(super) fn read(day: &Slot, slots: &[Slot]) -> Option<Self> {
        let number = |name| number(day, slots, name);
        let (weekday, month) =
            (number("weekday").and_then(weekday), number("month").map(|month| month as i8));
        let (count, sign) = (number("many").unwrap_or(1), number("sign").unwrap_or(1));
        Some(match day.value.as_str() {
            None => Self::Ahead(day.value.as_i64()?),
            Some("days") => Self::Ahead(sign * count),
            Some("weeks") => match weekday {
                Some(weekday) => Self::WeeksAfter(count, weekday),
                None => Self::Ahead(sign * count * 7 + number("from").unwrap_or(0)),
            },
            Some("months") => Self::MonthsAhead(sign * count),
            Some("years") => Self::MonthsAhead(sign * count * 12),
            Some("weekday") => Self::Weekday(weekday?),
            Some("next") => Self::Next(weekday?),
            Some("last") => Self::Last(weekday?),
            Some("next_week") => Self::InWeek(1, weekday?),
            Some("in_week") => Self::InWeek(number("ahead")?, weekday.unwrap_or(Weekday::Monday)),
            Some("nth") => Self::Nth { nth: number("nth")? as i8, weekday, month },
            Some(_) => {
                let year =
                    number("year").map(|it| (100 * number("century").unwrap_or(0) + it) as i16);
                match number("feast") {
                    Some(it) => {
                        let (day, month) = ((it % 100) as i8, Some((it / 100) as i8));
                        Self::Date { day, month, year, weekday }
                    }
                    None => Self::Date { day: number("date")? as i8, month, year, weekday },
                }
            }
        })
    }

    /// None if there is no such date, such as the 30th of February, or it is another weekday.
    pub fn date(self, today: Date) -> Option<Date> {
        let after = |days: i64| today.checked_add(Span::new().try_days(days).ok()?).ok();
        let until = |weekday| i64::from(today.weekday().until(weekday));
        let months = |month: Option<i8>| {
            let all = today.first_of_month().series(Span::new().months(1)).take(MONTHS_AHEAD);
            all.filter(move |first| month.is_none_or(|month| month == first.month()))
        };
        match self {
            Self::Ahead(days) => after(days),
            Self::MonthsAhead(count) => today.checked_add(Span::new().try_months(count).ok()?).ok(),
            Self::Weekday(weekday) => after(until(weekday)),
            Self::Next(weekday) => today.nth_weekday(1, weekday).ok(),
            Self::Last(weekday) => today.nth_weekday(-1, weekday).ok(),
            Self::InWeek(weeks, weekday) => after(
                7 * weeks + i64::from(weekday.to_monday_zero_offset())
                    - i64::from(today.weekday().to_monday_zero_offset()),
            ),
            Self::WeeksAfter(weeks, weekday) => after(7 * weeks + until(weekday)),
            Self::Date { day, month, year, weekday } => {
                let mut coming = months(month)
                    .filter_map(|first| Date::new(first.year(), first.month(), day).ok());
                let date = match year.zip(month) {
                    Some((year, month)) => Date::new(year, month, day).ok(),
                    None => coming.find(|date| *date >= today),
                };
                date.filter(|date| weekday.is_none_or(|weekday| weekday == date.weekday()))
            }
            Self::Nth { nth, weekday, month } => months(month)
                .filter_map(|first| in_month(first, nth, weekday))
                .find(|date| *date >= today),
        }
    }

    /// As [`Self::date`], for a question about the past: the last such day, which may be today.
    pub fn past_date(self, today: Date) -> Option<Date> {
        if !self.recurs() {
            return self.date(today);
        }
        let (step, count) = match self {
            Self::Weekday(_) => (Span::new().days(-1), 7),
            _ => (Span::new().months(-1), MONTHS_AHEAD),
        };
        let from = if step.get_days() < 0 { today } else { today.first_of_month() };
        from.series(step).take(count).filter_map(|it| self.date(it)).find(|date| *date <= today)
    }

    /// It comes round again, so that it can be looked for from any day on.
    pub(super) fn recurs(self) -> bool {
        matches!(self, Self::Weekday(_) | Self::Date { year: None, .. } | Self::Nth { .. })
    }

    /// The one day that both name: "Friday" and "the 8th", or "in two weeks" and "on Friday".
    pub(super) fn and(self, other: Self) -> Option<Self> {
        let narrowed = |one, other| match (one, other) {
            _ if one == other => Some(one),
            (Self::Weekday(it), Self::Date { day, month, year, weekday: None }) => {
                Some(Self::Date { day, month, year, weekday: Some(it) })
            }
            (Self::Weekday(it), Self::Ahead(days)) if days > 0 && days % 7 == 0 => {
                Some(Self::InWeek(days / 7, it))
            }
            _ => None,
        };
        narrowed(self, other).or_else(|| narrowed(other, self))
    }
}

impl From<Date> for Day {
    fn from(date: Date) -> Self {
        let (month, year) = (Some(date.month()), Some(date.year()));
        Self::Date { day: date.day(), month, year, weekday: None }
    }
}

/// The month's `nth` such weekday, or its `nth` day. The last is -1.
pub(super) fn in_month(month: Date, nth: i8, weekday: Option<Weekday>) -> Option<Date> {
    match weekday {
        Some(weekday) => month.nth_weekday_of_month(nth, weekday).ok(),
        None if nth < 0 => Some(month.last_of_month()),
        None => Date::new(month.year(), month.month(), nth).ok(),
    }
}

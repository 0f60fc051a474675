//! A day as it is said, and the date that it means.

use jiff::{
    Span,
    civil::{Date, Weekday},
};

use super::inside;
use crate::grammar::Slot;

/// The 29th of February may be eight years away.
const MONTHS_AHEAD: usize = 8 * 12 + 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Day {
    /// So many days from today.
    Ahead(i64),
    /// The first such day, which may be today.
    Weekday(Weekday),
    /// The first such day after today.
    Next(Weekday),
    /// That day in the week that starts next Monday.
    NextWeek(Weekday),
    /// The first date that has all that was said.
    Date { day: i8, month: Option<i8>, year: Option<i16>, weekday: Option<Weekday> },
}

impl Day {
    pub(super) fn read(day: &Slot, slots: &[Slot]) -> Option<Self> {
        let number = |name| inside(day, slots).find(|slot| slot.name == name)?.value.as_i64();
        let weekday =
            number("weekday").and_then(|it| Weekday::from_monday_one_offset(it as i8).ok());
        Some(match day.value.as_str() {
            None => Self::Ahead(day.value.as_i64()?),
            Some("weekday") => Self::Weekday(weekday?),
            Some("next") => Self::Next(weekday?),
            Some("next_week") => Self::NextWeek(weekday?),
            Some(_) => Self::Date {
                day: number("date")? as i8,
                month: number("month").map(|month| month as i8),
                year: number("year").map(|year| year as i16),
                weekday,
            },
        })
    }

    /// None if there is no such date, such as the 30th of February, or it is another weekday.
    pub fn date(self, today: Date) -> Option<Date> {
        let after = |days: i64| today.checked_add(Span::new().try_days(days).ok()?).ok();
        let until = |weekday| i64::from(today.weekday().until(weekday));
        match self {
            Self::Ahead(days) => after(days),
            Self::Weekday(weekday) => after(until(weekday)),
            Self::Next(weekday) => today.nth_weekday(1, weekday).ok(),
            Self::NextWeek(weekday) => after(
                7 + i64::from(weekday.to_monday_zero_offset())
                    - i64::from(today.weekday().to_monday_zero_offset()),
            ),
            Self::Date { day, month, year, weekday } => {
                let months = today.first_of_month().series(Span::new().months(1));
                let mut coming = (months.take(MONTHS_AHEAD))
                    .filter(|first| month.is_none_or(|month| month == first.month()))
                    .filter_map(|first| Date::new(first.year(), first.month(), day).ok());
                let date = match year.zip(month) {
                    Some((year, month)) => Date::new(year, month, day).ok(),
                    None => coming.find(|date| *date >= today),
                };
                date.filter(|date| weekday.is_none_or(|weekday| weekday == date.weekday()))
            }
        }
    }
}

//! A run of days as it is said, and the dates that it means.

use jiff::{
    Span,
    civil::{Date, Weekday},
};

use super::{day::Day, inside, length::seconds, number, repeat::through};
use crate::grammar::Slot;

/// A number counts from the present one: -1 is last week, and 1 is next week.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Period {
    /// From Monday to Sunday.
    Week(i64),
    /// The end of that week.
    Weekend(i64),
    Month(i64),
    Year(i64),
    /// The first month of that number, which may be this one.
    Named {
        month: i8,
        year: Option<i16>,
    },
    /// So many seconds from now, or up to now if negative: "the next three days".
    Coming(i64),
    /// What is left of today.
    RestOfDay,
    /// Both included.
    Days(Day, Day),
}

impl Period {
    pub(super) fn read(period: &Slot, slots: &[Slot]) -> Option<Self> {
        let number = |name| number(period, slots, name);
        let (ahead, sign) = (number("ahead").unwrap_or(0), number("sign").unwrap_or(1));
        let days = inside(period, slots).filter(|slot| slot.list == "day");
        let days: Vec<Day> = days.map(|day| Day::read(day, slots)).collect::<Option<_>>()?;
        Some(match period.value.as_str()? {
            "week" => Self::Week(ahead),
            "weekend" => Self::Weekend(ahead),
            "month" => Self::Month(ahead),
            "year" => Self::Year(ahead),
            "named" => Self::Named {
                month: number("month")? as i8,
                year: number("year").map(|it| it as _),
            },
            "coming" => match inside(period, slots).find(|slot| slot.list == "length") {
                Some(length) => Self::Coming(sign * seconds(length, slots)? as i64),
                // "Les trois prochains jours".
                None => {
                    let counted = || Some(number("many")? * number("unit")?);
                    Self::Coming(sign * number("some").or_else(counted)?)
                }
            },
            "months" => Self::Days(Day::Ahead(0), Day::MonthsAhead(number("many")?)),
            "rest_of_day" => Self::RestOfDay,
            _ => match (number("first"), &days[..]) {
                // "From the 3rd to the 5th of May".
                (Some(day), &[last @ Day::Date { month, year, .. }]) => {
                    Self::Days(Day::Date { day: day as i8, month, year, weekday: None }, last)
                }
                (
                    None,
                    &[
                        Day::Date { day, month: None, weekday, .. },
                        last @ Day::Date { day: end, month, year, .. },
                    ],
                ) if day <= end => Self::Days(Day::Date { day, month, year, weekday }, last),
                (None, &[last]) => Self::Days(Day::Ahead(0), last),
                (None, &[first, last]) => Self::Days(first, last),
                _ => return None,
            },
        })
    }

    /// The first and the last, whether or not they have passed.
    pub fn days(self, today: Date) -> Option<(Date, Date)> {
        let in_week = |weeks, weekday| Day::InWeek(weeks, weekday).date(today);
        let whole_month = |date: Date| (date.first_of_month(), date.last_of_month());
        let days = match self {
            Self::Week(it) => (in_week(it, Weekday::Monday)?, in_week(it, Weekday::Sunday)?),
            Self::Weekend(it) => (in_week(it, Weekday::Saturday)?, in_week(it, Weekday::Sunday)?),
            Self::Month(it) => whole_month(Day::MonthsAhead(it).date(today)?),
            Self::Year(it) => {
                let date = Day::MonthsAhead(12 * it).date(today)?;
                (date.first_of_year(), date.last_of_year())
            }
            Self::Named { month, year } => {
                let first = Day::Date { day: 1, month: Some(month), year, weekday: None };
                whole_month(first.date(today.first_of_month())?)
            }
            Self::Coming(seconds) => {
                let other = today.checked_add(Span::new().try_days(seconds / 86_400).ok()?).ok()?;
                (today.min(other), today.max(other))
            }
            Self::RestOfDay => (today, today),
            Self::Days(first, last) => {
                let first = first.date(today)?;
                // "From next Monday to next Friday", said on a Wednesday.
                let last = if let Day::Next(weekday) = last { Day::Weekday(weekday) } else { last };
                (first, last.date(if last.recurs() { first } else { today })?)
            }
        };
        Some(days).filter(|(first, last)| first <= last)
    }

    /// Those of "Monday to Friday", which may be meant of every week.
    pub(super) fn weekdays(self) -> Option<Vec<Weekday>> {
        let Self::Days(Day::Weekday(first), Day::Weekday(last)) = self else { return None };
        Some(through(first, last))
    }
}

//! How something repeats, and when it next falls due.

use jiff::{
    SignedDuration, Span, ZonedDateTime,
    civil::{Date, DateTime, Weekday},
};

use super::{day::in_month, inside, length::seconds, number, weekday};
use crate::grammar::Slot;

pub(super) const MAX_INTERVAL: i64 = 1000;
const WORKING_WEEK: u8 = 0b001_1111;
const WHOLE_WEEK: u8 = 0b111_1111;

/// What it leaves open, such as the weekday of "every week", is as on the first occurrence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Repeat {
    pub(super) unit: Unit,
    pub(super) interval: i64,
    pub(super) on: On,
    pub(super) month: Option<i8>,
    /// The last day on which it may fall.
    pub(super) until: Option<Date>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, serde::Deserialize, serde::Serialize,
)]
#[serde(rename_all = "snake_case")]
pub(super) enum Unit {
    Minute,
    Hour,
    Day,
    Week,
    Month,
    Year,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum On {
    Open,
    /// A bit for each, from Monday.
    Weekdays(u8),
    /// Of the month. Its last day is -1, and stands in for a date that it lacks.
    Date(i8),
    /// Of the month. The last is -1.
    Nth(i8, Weekday),
}

impl Repeat {
    pub const DAILY: Self = Self::each(Unit::Day);
    pub const WEEKDAYS: Self = Self { on: On::Weekdays(WORKING_WEEK), ..Self::each(Unit::Week) };
    pub const WEEKENDS: Self =
        Self { on: On::Weekdays(WHOLE_WEEK - WORKING_WEEK), ..Self::each(Unit::Week) };

    pub(super) const fn each(unit: Unit) -> Self {
        Self { unit, interval: 1, on: On::Open, month: None, until: None }
    }

    /// Each week, on these days.
    pub fn on(weekdays: &[Weekday]) -> Self {
        match weekdays.iter().fold(0, |all, day| all | bit(*day)) {
            0 => Self::each(Unit::Week),
            WHOLE_WEEK => Self::DAILY,
            days => Self { on: On::Weekdays(days), ..Self::each(Unit::Week) },
        }
    }

    /// From Monday. All seven for "every day", and none for a rule that does not go by weekdays.
    pub fn weekdays(self) -> Vec<Weekday> {
        let days = match self.on {
            On::Weekdays(days) => days,
            _ if (self.unit, self.interval) == (Unit::Day, 1) => WHOLE_WEEK,
            _ => 0,
        };
        Weekday::Monday.cycle_forward().take(7).filter(|day| days & bit(*day) != 0).collect()
    }

    /// The wait between two occurrences, if it goes by minutes or hours and not by the calendar.
    pub fn step(self) -> Option<SignedDuration> {
        match self.unit {
            Unit::Minute => Some(SignedDuration::from_mins(self.interval)),
            Unit::Hour => Some(SignedDuration::from_hours(self.interval)),
            _ => None,
        }
    }

    /// The first occurrence that is later than `after`, on its clock. None once the rule has ended.
    ///
    /// A time that the clocks skip falls as much later as they jumped, and one that they show twice
    /// counts the first time.
    pub fn next(self, first: DateTime, after: &ZonedDateTime) -> Option<ZonedDateTime> {
        let zoned = |local: DateTime| local.to_zoned_datetime(after.time_zone().clone()).ok();
        let is_in_force = |date: Date| self.until.is_none_or(|last| date <= last);
        if let Some(step) = self.step() {
            let first = zoned(first)?;
            let steps = after.duration_since(&first).as_nanos().div_euclid(step.as_nanos()) + 1;
            let wait_s = i64::try_from(steps.max(0)).ok()?.checked_mul(step.as_secs())?;
            let next = first.checked_add(SignedDuration::from_secs(wait_s)).ok();
            return next.filter(|next| is_in_force(next.date()));
        }
        // A time that was skipped yesterday may fall today.
        let from = after.date().yesterday().ok()?.max(first.date());
        let rounds = (self.units_between(first.date(), from) / self.interval..)
            .map_while(|round| self.dates(first.date(), round * self.interval));
        (rounds.flatten().filter(|date| *date >= from).take_while(|date| is_in_force(*date)))
            .map_while(|date| zoned(date.to_datetime(first.time())))
            .find(|due| due > after)
    }

    /// The first day from `from` on that fits, as if no week or month were left out.
    pub(super) fn first_date(self, from: Date) -> Option<Date> {
        (0..).map_while(|units| self.dates(from, units)).flatten().find(|date| *date >= from)
    }

    fn units_between(self, first: Date, later: Date) -> i64 {
        let (days, years) = (i64::from((later - first).get_days()), later.year() - first.year());
        match self.unit {
            Unit::Week => (days + i64::from(first.weekday().to_monday_zero_offset())) / 7,
            Unit::Month => i64::from(years) * 12 + i64::from(later.month() - first.month()),
            Unit::Year => years.into(),
            _ => days,
        }
    }

    /// Those in the day, week, month or year that is so many after the first's.
    fn dates(self, first: Date, units: i64) -> Option<Vec<Date>> {
        let after = |date: Date, days| date.checked_add(Span::new().try_days(days).ok()?).ok();
        let months = match (self.unit, self.on) {
            (Unit::Week, On::Weekdays(_)) => {
                let offset = |day: Weekday| i64::from(day.to_monday_zero_offset());
                let date = |day| after(first, units * 7 + offset(day) - offset(first.weekday()));
                return self.weekdays().into_iter().map(date).collect();
            }
            (Unit::Week, _) => return Some(vec![after(first, units * 7)?]),
            (Unit::Month, _) => units,
            (Unit::Year, _) => units * 12 + self.month.map_or(0, |it| it - first.month()) as i64,
            _ => return Some(vec![after(first, units)?]),
        };
        let month =
            first.first_of_month().checked_add(Span::new().try_months(months).ok()?).ok()?;
        let dated =
            |day: i8| Date::new(month.year(), month.month(), day.min(month.days_in_month()));
        Some(Vec::from_iter(match self.on {
            On::Nth(nth, weekday) => in_month(month, nth, Some(weekday)),
            On::Date(-1) => Some(month.last_of_month()),
            On::Date(day) => dated(day).ok(),
            _ => dated(first.day()).ok(),
        }))
    }

    pub(super) fn read(repeat: &Slot, slots: &[Slot]) -> Option<Self> {
        let number = |name| number(repeat, slots, name);
        // The grammar runs letters together, so that "Tuesday's alarm" has "Tuesdays".
        if repeat.said.trim_end_matches('s').ends_with(['\'', '’']) {
            return None;
        }
        let mut days = Vec::new();
        for slot in inside(repeat, slots) {
            match slot.name {
                "weekday" => days.push(weekday(slot.value.as_i64()?)?),
                "through" => days.extend(through(*days.last()?, weekday(slot.value.as_i64()?)?)),
                "days" if slot.value == "weekdays" => days.extend(Self::WEEKDAYS.weekdays()),
                "days" => days.extend(Self::WEEKENDS.weekdays()),
                "except" if days.is_empty() => days = Self::DAILY.weekdays(),
                _ => {}
            }
            if slot.name == "except" {
                let left_out = weekday(slot.value.as_i64()?)?;
                days.retain(|day| *day != left_out);
            }
        }
        let mut rule = match inside(repeat, slots).find(|slot| slot.list == "length") {
            Some(length) => Self::of_length(seconds(length, slots)?)?,
            None => Self::each(serde::Deserialize::deserialize(&repeat.value).ok()?),
        };
        rule.interval *= number("interval").unwrap_or(1);
        rule.month = number("month").map(|month| month as i8);
        match (number("nth"), number("date"), &days[..]) {
            (Some(nth), _, [day]) => rule.on = On::Nth(nth as i8, *day),
            (Some(date), _, _) | (_, Some(date), _) => rule.on = On::Date(date as i8),
            (_, _, []) => {}
            _ => rule = rule.and(Self::on(&days))?,
        }
        Some(rule).filter(|rule| rule.is_possible())
    }

    fn of_length(seconds: u64) -> Option<Self> {
        let units =
            [(604_800, Unit::Week), (86_400, Unit::Day), (3600, Unit::Hour), (60, Unit::Minute)];
        let (size, unit) = units.into_iter().find(|(size, _)| seconds.is_multiple_of(*size))?;
        Some(Self { interval: (seconds / size) as i64, ..Self::each(unit) })
    }

    /// "Every other week" and "on Mondays".
    pub(super) fn and(self, other: Self) -> Option<Self> {
        let narrowed = |wide: Self, narrow: Self| match wide {
            _ if wide == narrow => Some(wide),
            Self::DAILY if !narrow.weekdays().is_empty() => Some(narrow),
            Self { on: On::Open, .. } if wide.unit == narrow.unit && narrow.interval == 1 => {
                Some(Self { interval: wide.interval, ..narrow })
            }
            _ if narrow == Self::DAILY && wide == Self::each(Unit::Week) => Some(narrow),
            _ => None,
        };
        narrowed(self, other).or_else(|| narrowed(other, self))
    }

    /// For the small hours of the nights that it names.
    pub(super) fn a_day_later(self) -> Self {
        let On::Weekdays(days) = self.on else { return self };
        Self { on: On::Weekdays((days << 1 | days >> 6) & WHOLE_WEEK), ..self }
    }

    pub(super) fn is_possible(self) -> bool {
        let longest = |month| Date::new(2000, month, 1).map_or(0, Date::days_in_month);
        let days = self.month.map_or(31, longest);
        let fits = match self.on {
            On::Open => true,
            On::Weekdays(days) => self.unit == Unit::Week && days != 0,
            On::Date(day) => self.unit >= Unit::Month && (day == -1 || (1..=days).contains(&day)),
            On::Nth(nth, _) => self.unit >= Unit::Month && matches!(nth, -1 | 1..=4),
        };
        fits && (1..=MAX_INTERVAL).contains(&self.interval)
            && (self.month.is_none() || self.unit == Unit::Year && days > 0)
    }
}

/// Both included.
pub(super) fn through(first: Weekday, last: Weekday) -> Vec<Weekday> {
    first.cycle_forward().take(first.until(last) as usize + 1).collect()
}

pub(super) fn bit(day: Weekday) -> u8 {
    1 << day.to_monday_zero_offset()
}

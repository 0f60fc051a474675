//! All that a sentence says about when something is to happen.

use jiff::civil::Time;
use serde::Deserialize;

use super::{
    clock::{Clock, DAY, Part},
    day::Day,
    inside,
    length::seconds,
    period::Period,
    repeat::Repeat,
};
use crate::{Language, grammar::Slot};

pub(super) const DAY_S: u64 = 86_400;
/// The lists whose values hold days, lengths or clock times that are their own.
const WHOLES: [&str; 5] = ["day", "period", "repeat", "times_until", "times_lasting"];

/// It starts after some `seconds`, or else by the clock and the calendar.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct When {
    /// From now.
    pub seconds: Option<u64>,
    pub clock: Option<Clock>,
    /// "Tonight at 9 pm" has two.
    pub parts: Vec<Part>,
    pub day: Option<Day>,
    pub period: Option<Period>,
    pub repeat: Option<Repeat>,
    /// The end of "from 2 to 4 pm".
    pub until: Option<Clock>,
    /// The seconds of "for an hour".
    pub lasting: Option<u64>,
}

impl When {
    /// From a reading's slots. None if they do not add up, as two days do not.
    pub fn read(slots: &[Slot], language: Language) -> Option<Self> {
        let is_in = |slot: &Slot, lists: &[&str]| {
            let mut wholes = slots.iter().filter(|it| lists.contains(&it.list));
            wholes.any(|whole| {
                whole.list != slot.list && inside(whole, slots).any(|it| std::ptr::eq(it, slot))
            })
        };
        let part = |slot: &Slot| Part::deserialize(&slot.value).ok();
        let mut when = Self::default();
        for slot in slots {
            let mut one = Self::default();
            let own = |list| inside(slot, slots).find(|it| it.list == list);
            match (slot.list, slot.name) {
                ("times_until", _) => {
                    let parts = inside(slot, slots).filter(|it| it.name == "part");
                    let parts: Vec<Part> = parts.map(part).collect::<Option<_>>()?;
                    let clock = Clock::read(own("clock")?, slots, language)?;
                    one.until = Some(clock.in_parts(&parts)?);
                }
                ("times_onward", _) => one.until = Some(Clock::END_OF_DAY),
                ("times_lasting", _) => one.lasting = Some(seconds(own("length")?, slots)?),
                ("period", _) => one.period = Some(Period::read(slot, slots)?),
                ("repeat", _) => one.repeat = Some(Repeat::read(slot, slots)?),
                (_, "part") if !is_in(slot, &["times_until", "period"]) => {
                    one.parts.push(part(slot)?);
                }
                ("length" | "clock" | "day", _) if is_in(slot, &WHOLES) => continue,
                ("length", "length") => one.seconds = Some(seconds(slot, slots)?),
                ("clock", _) => one.clock = Some(Clock::read(slot, slots, language)?),
                (list, name) if list == "day" || name == "day" && list.starts_with("times_") => {
                    one.day = Some(Day::read(slot, slots)?);
                }
                _ => continue,
            }
            when = when.and(one)?;
        }
        Some(when)
    }

    /// Both at once, such as a request and the answer to "At what time?".
    pub fn and(mut self, other: Self) -> Option<Self> {
        fn joined<T>(
            first: Option<T>,
            second: Option<T>,
            and: impl Fn(T, T) -> Option<T>,
        ) -> Option<Option<T>> {
            match (first, second) {
                (Some(first), Some(second)) => and(first, second).map(Some),
                (first, second) => Some(first.or(second)),
            }
        }
        fn one<T>(first: Option<T>, second: Option<T>) -> Option<Option<T>> {
            joined(first, second, |_, _| None)
        }
        self.parts.extend(other.parts);
        let mut both = Self {
            seconds: one(self.seconds, other.seconds)?,
            clock: one(self.clock, other.clock)?,
            day: joined(self.day, other.day, Day::and)?,
            period: one(self.period, other.period)?,
            repeat: joined(self.repeat, other.repeat, Repeat::and)?,
            until: one(self.until, other.until)?,
            lasting: one(self.lasting, other.lasting)?,
            parts: self.parts,
        };
        // "In three days at noon".
        let is_dated = both.day.is_some() || both.period.is_some();
        if let Some(seconds) = both.seconds
            && (both.clock.is_some() || is_dated || !both.parts.is_empty())
        {
            let days = (seconds % DAY_S == 0).then_some(Day::Ahead((seconds / DAY_S) as i64))?;
            (both.seconds, both.day) = (None, joined(both.day, Some(days), Day::and)?);
        }
        Some(both)
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The time, and whether it is in the night after the day that is named. None if there is no
    /// clock time, or it is not clear.
    pub fn time(&self) -> Option<(Time, bool)> {
        let minutes = self.clock?.minutes(&self.parts)?;
        let time = Time::new((minutes % DAY / 60) as i8, (minutes % 60) as i8, 0, 0).ok()?;
        Some((time, minutes >= DAY))
    }
}

//! All that a sentence says about when something is to happen.

use jiff::civil::Time;
use serde::Deserialize;

use super::{
    clock::{Clock, DAY, Part},
    day::Day,
    length::seconds,
};
use crate::{Language, grammar::Slot};

const DAY_S: u64 = 86_400;

/// It has a length, or else any of the rest.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct When {
    /// From now.
    pub seconds: Option<u64>,
    pub clock: Option<Clock>,
    /// "Tonight at 9 pm" has two.
    pub parts: Vec<Part>,
    pub day: Option<Day>,
}

impl When {
    /// From a reading's slots. None if they do not add up, as two days do not.
    pub fn read(slots: &[Slot], language: Language) -> Option<Self> {
        let mut when = Self::default();
        for slot in slots {
            let mut one = Self::default();
            match (slot.list, slot.name) {
                ("length", "length") => one.seconds = Some(seconds(slot, slots)?),
                ("clock", _) => one.clock = Some(Clock::read(slot, slots, language)?),
                ("day", _) => one.day = Some(Day::read(slot, slots)?),
                (_, "part") => one.parts.push(Part::deserialize(&slot.value).ok()?),
                _ => continue,
            }
            when = when.and(one)?;
        }
        Some(when)
    }

    /// Both at once, such as a request and the answer to "At what time?".
    pub fn and(mut self, other: Self) -> Option<Self> {
        fn one<T>(first: Option<T>, second: Option<T>) -> Option<Option<T>> {
            (first.is_none() || second.is_none()).then(|| first.or(second))
        }
        self.parts.extend(other.parts);
        let mut both = Self {
            seconds: one(self.seconds, other.seconds)?,
            clock: one(self.clock, other.clock)?,
            day: one(self.day, other.day)?,
            parts: self.parts,
        };
        // "In three days at noon".
        if let Some(seconds) = both.seconds
            && (both.clock.is_some() || both.day.is_some() || !both.parts.is_empty())
        {
            let days = (seconds % DAY_S == 0).then_some(Day::Ahead((seconds / DAY_S) as i64))?;
            (both.seconds, both.day) = (None, one(both.day, Some(days))?);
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

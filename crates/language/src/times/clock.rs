//! A time as it is said, which may need a part of the day to be one time.

use jiff::civil::Time;
use serde::{Deserialize, Serialize};

use super::inside;
use crate::{Language, grammar::Slot};

pub(super) const HOUR: i32 = 60;
pub(super) const NOON: i32 = 12 * HOUR;
pub(super) const DAY: i32 = 24 * HOUR;
/// "At four in the night" is before dawn, and "tonight at five" is before dusk.
const SMALL_HOURS_END: i32 = 5 * HOUR;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    /// From the start of the day. Midnight is its end.
    minutes: i32,
    reading: Dial,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Dial {
    /// "Seven" may be in the morning or in the evening.
    Twelve,
    /// "07:30" is in the morning, unless "pm" follows.
    Likely,
    /// "Noon", "19:30".
    Certain,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    Morning,
    Midday,
    Afternoon,
    Evening,
    /// It starts on the day that is named, so its small hours are on the next.
    Night,
    /// The hours of darkness at either end of the day that is named.
    Dark,
}

impl Clock {
    pub(super) const END_OF_DAY: Self = Self { minutes: DAY, reading: Dial::Certain };

    pub(super) fn read(clock: &Slot, slots: &[Slot], language: Language) -> Option<Self> {
        let (mut hour, mut past, mut is_padded) = (None, 0, false);
        let is_an_article = |slot: &Slot| {
            language.words("times.articles").iter().any(|it| it.eq_ignore_ascii_case(slot.said))
        };
        for slot in inside(clock, slots) {
            let number = || slot.value.as_i64().map(|number| number as i32);
            match slot.name {
                "hour" => hour = number(),
                // "Seven five" is no time, unlike "7:05" and "seven oh five".
                "minute" if !slot.said.starts_with('0') && number()? < 10 => return None,
                // In "om 3 uur een vergadering", the "een" is no minute.
                "past" if slot.span.end == clock.span.end && is_an_article(slot) => return None,
                "minute" | "past" => past += number()?,
                "digits" => {
                    let (whole, minutes) = digits(slot.said)?;
                    (hour, past) = (Some(whole), minutes);
                }
                _ => {}
            }
            is_padded |= ["hour", "digits"].contains(&slot.name) && slot.said.starts_with('0');
        }
        let hour = hour?;
        let minutes = hour * HOUR + past;
        let likely_from = language.section("times", "as_written_from").unwrap_or(13);
        let reading = match () {
            () if hour == 0 || hour > 12 || clock.value == "named" => Dial::Certain,
            () if is_padded || minutes >= likely_from * HOUR => Dial::Likely,
            () => Dial::Twelve,
        };
        Some(Self { minutes: if minutes < 0 { minutes + DAY } else { minutes }, reading })
    }

    /// Whether it is one time with no part of the day.
    pub fn is_clear(self) -> bool {
        self.reading != Dial::Twelve
    }

    /// Minutes after twelve.
    pub(super) fn on_the_dial(self) -> i32 {
        self.minutes % NOON
    }

    /// With the parts of the day that were said of it alone. None if it contradicts them.
    pub(super) fn in_parts(self, parts: &[Part]) -> Option<Self> {
        match parts {
            [] => Some(self),
            _ => Some(Self { minutes: self.minutes(parts)?, reading: Dial::Certain }),
        }
    }

    /// Minutes from the start of the day that is named, which a night's small hours go past. None
    /// if it needs a part of the day, or contradicts one.
    pub(super) fn minutes(self, parts: &[Part]) -> Option<i32> {
        let own = Some(self.minutes).filter(|_| match self.reading {
            Dial::Twelve => false,
            Dial::Likely => parts.is_empty(),
            Dial::Certain => true,
        });
        let by_parts = parts.iter().map(|part| part.place(self.minutes % NOON));
        let all = Vec::from_iter(by_parts.chain(own));
        all.iter().copied().max().filter(|latest| all.iter().all(|it| it % DAY == latest % DAY))
    }
}

impl From<Time> for Clock {
    fn from(time: Time) -> Self {
        let minutes = i32::from(time.hour()) * HOUR + i32::from(time.minute());
        Self { minutes, reading: Dial::Certain }
    }
}

impl Part {
    /// The minutes of the day at which it starts and ends, for looking something up.
    pub(super) fn hours(self) -> (i32, i32) {
        match self {
            Self::Morning => (SMALL_HOURS_END, NOON),
            Self::Midday => (11 * HOUR, 14 * HOUR),
            Self::Afternoon => (NOON, 18 * HOUR),
            Self::Evening => (17 * HOUR, DAY),
            Self::Night | Self::Dark => (17 * HOUR, DAY + SMALL_HOURS_END),
        }
    }

    /// Where in the day a time on the twelve-hour dial falls.
    fn place(self, dial: i32) -> i32 {
        match self {
            Self::Morning => dial,
            Self::Midday if dial >= 10 * HOUR => dial,
            Self::Evening if dial < HOUR => dial + DAY,
            Self::Night if dial < SMALL_HOURS_END => dial + DAY,
            Self::Dark if dial == 0 => DAY,
            Self::Dark if dial < SMALL_HOURS_END + HOUR => dial,
            _ => dial + NOON,
        }
    }
}

/// "17.30" and "730", each of which is written as one number.
fn digits(said: &str) -> Option<(i32, i32)> {
    let (hour, minutes) =
        said.split_once('.').or_else(|| said.split_at_checked(said.len().checked_sub(2)?))?;
    let within = |digits: &str, end| digits.parse().ok().filter(|it| (0..end).contains(it));
    Some((within(hour, 24)?, within(minutes, 60).filter(|_| minutes.len() == 2)?))
}

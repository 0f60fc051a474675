//! Finding the timers, reminders or alarms that a call means.

use antiphon_language::{Language, grammar::Utterance, times::whole_length};
use antiphon_store::Alarm;
use jiff::{ZonedDateTime, civil::Time};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    alarm::{Kind, due_at, left_ms},
    label::{Label, without_noun},
    reminder::{dates, time},
};

/// The order in which they were set.
pub const ORDINALS: [&str; 5] = ["first", "second", "third", "fourth", "fifth"];
/// Each is from an hour, and so many hours long.
pub const PARTS: [(&str, i8, i8); 4] =
    [("morning", 0, 12), ("afternoon", 12, 6), ("evening", 17, 7), ("night", 17, 12)];

/// A tool's arguments. Each one that is given must hold.
#[derive(Default, Deserialize)]
pub struct Which {
    pub kind: Option<Kind>,
    label: Option<String>,
    /// The seconds that a timer was set for.
    length: Option<f64>,
    order: Option<String>,
    /// An order among those that "Which one?" offered.
    choice: Option<String>,
    room: Option<String>,
    at: Option<String>,
    /// "The six o'clock alarm" may be in either half of the day.
    or_at: Option<String>,
    part: Option<String>,
    day: Option<String>,
    all: Option<bool>,
}

impl Which {
    /// A label may also hold a kind or a length, unless one of `stored` goes by those very words.
    pub fn read(arguments: &Value, stored: &[Alarm], language: Language) -> Self {
        let mut which = Self::deserialize(arguments).unwrap_or_default();
        for text in [&mut which.label, &mut which.room, &mut which.at, &mut which.day] {
            text.take_if(|text| text.trim().is_empty());
        }
        let Some(written) = which.label.clone() else { return which };
        let label = Label::new(&written, language);
        let is_its_own = |alarm: &Alarm| {
            label.is_all_of(&alarm.label)
                || label.is_several_words() && label.is_part_of(&alarm.label)
        };
        if stored.iter().any(is_its_own) {
            return which;
        }
        let noun = without_noun(&written, language);
        let noun = noun.filter(|(kind, _)| which.kind.is_none_or(|given| given == *kind));
        let rest = noun.map_or(written.trim(), |(_, rest)| rest);
        which.kind = which.kind.or(noun.map(|(kind, _)| kind));
        let length = [language, Language::ENGLISH]
            .into_iter()
            .find_map(|language| whole_length(&Utterance::new(rest, language)))
            .filter(|_| which.kind.is_none_or(|kind| kind == Kind::Timer));
        which.label = (length.is_none() && !rest.is_empty()).then(|| rest.into());
        which.length = which.length.or(length.map(|seconds| seconds as f64));
        which
    }

    pub fn is_all(&self) -> bool {
        self.all == Some(true)
    }

    /// Whether it says more than a kind.
    pub fn is_narrow(&self) -> bool {
        self.is_named() || self.length.is_some() || self.order.is_some() || self.room.is_some()
    }

    /// Whether its words or its time could be those of a reminder or an alarm.
    pub fn is_named(&self) -> bool {
        [&self.label, &self.at, &self.part, &self.day].iter().any(|it| it.is_some())
    }

    /// In the order that they were set. [`Self::by_order`] comes after it.
    pub fn among(
        &self,
        mut found: Vec<Alarm>,
        now: &ZonedDateTime,
        spoken: Language,
    ) -> Vec<Alarm> {
        found.sort_by_key(|alarm| alarm.id);
        found.retain(|alarm| {
            self.kind.is_none_or(|kind| kind == Kind::of(alarm))
                && self.length_ms().is_none_or(|ms| ms == alarm.length_ms)
                && self.fits_time(&due_at(alarm, now), now)
        });
        if let Some(room) = &self.room {
            // "The kitchen timer" may have been called that, wherever it was set.
            let room = Label::new(room, spoken);
            found.retain(|alarm| room.is_all_of(&alarm.room) || room.is_all_of(&alarm.label));
        }
        match self.label.as_deref().map(|label| Label::new(label, spoken)) {
            Some(label) => {
                if !prefer(&mut found, |alarm| label.is_part_of(&alarm.label)) {
                    found.retain(|alarm| !alarm.is_reminder && label.is_all_of(&alarm.room));
                }
                if !self.is_all() {
                    prefer(&mut found, |alarm| label.is_all_of(&alarm.label));
                }
            }
            // One with no label has only its length or its time to go by.
            None if !self.is_all() && (self.length.is_some() || self.at.is_some()) => {
                prefer(&mut found, |alarm| alarm.label.is_empty());
            }
            None => {}
        }
        found
    }

    pub fn by_order(&self, found: &[Alarm], now: &ZonedDateTime) -> Vec<Alarm> {
        at_place(self.order.as_deref(), found, now)
    }

    pub fn by_choice(&self, offered: &[Alarm], now: &ZonedDateTime) -> Vec<Alarm> {
        at_place(self.choice.as_deref(), offered, now)
    }

    /// What a reply about the request may use.
    pub fn particulars(&self, language: Language) -> Value {
        let (label, kind) = (self.label.as_deref().unwrap_or_default(), self.kind);
        let at = self.at.as_deref().and_then(time).filter(|_| self.or_at.is_none());
        let is_untold =
            [&self.order, &self.choice, &self.or_at, &self.part, &self.day].map(Option::is_some);
        json!({
            "kind": kind.unwrap_or(Kind::Timer), "label": label, "all": self.is_all(),
            "title": kind.unwrap_or(Kind::Timer).title(label, self.length_ms(), at, language),
            "room": self.room.as_deref().unwrap_or_default(), "of_any_kind": kind.is_none(),
            "says_more": is_untold.contains(&true),
        })
    }

    fn length_ms(&self) -> Option<i64> {
        self.length.map(|seconds| (seconds * 1000.0) as i64)
    }

    fn fits_time(&self, due: &ZonedDateTime, now: &ZonedDateTime) -> bool {
        let minute = |time: Time| (time.hour(), time.minute());
        let is_then = |at: &String| time(at).is_some_and(|at| minute(at) == minute(due.time()));
        let part = PARTS.iter().find(|(name, ..)| self.part.as_deref() == Some(*name));
        // A night's small hours belong to the day before.
        let date = match part {
            Some((_, from, _)) if due.hour() < *from => due.date().yesterday().ok(),
            _ => Some(due.date()),
        };
        let is_that_day =
            |day: &String| date.is_some_and(|it| dates(day, now.date()).contains(&it));
        (self.at.is_none() || self.at.iter().chain(&self.or_at).any(is_then))
            && part.is_none_or(|(_, from, hours)| (due.hour() - from).rem_euclid(24) < *hours)
            && self.day.as_ref().is_none_or(is_that_day)
    }
}

/// All of them, if there is no `order`.
fn at_place(order: Option<&str>, found: &[Alarm], now: &ZonedDateTime) -> Vec<Alarm> {
    let wait = |alarm: &&Alarm| {
        let left_ms = left_ms(alarm, now.timestamp());
        (left_ms <= 0, alarm.is_paused, left_ms)
    };
    let one = match order {
        None => return found.to_vec(),
        Some("last") => found.last(),
        Some("next") => found.iter().min_by_key(wait),
        Some(order) => ORDINALS.iter().zip(found).find(|it| *it.0 == order).map(|it| it.1),
    };
    Vec::from_iter(one.cloned())
}

/// Keeps those that fit, if any does.
pub fn prefer(alarms: &mut Vec<Alarm>, fits: impl Fn(&Alarm) -> bool) -> bool {
    let any = alarms.iter().any(&fits);
    alarms.retain(|alarm| !any || fits(alarm));
    any
}

//! Finding the timers, reminders or alarms that a call means.

mod then;

use antiphon_language::{
    Language,
    grammar::Utterance,
    times::{Repeat, whole_length},
};
use antiphon_store::{Alarm, AlarmKind, AlarmSearch};
use jiff::ZonedDateTime;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    alarm::title_of,
    arguments,
    label::{Label, as_a_repeat, without_noun},
    schedule::{coming_ms, first_within, set_for, zone_name},
};

/// The order of the one that the conversation has just set or changed.
pub const SAME: &str = "same";
/// The order in which they were set.
pub const ORDINALS: [&str; 5] = ["first", "second", "third", "fourth", "fifth"];
/// Each is from an hour, and so many hours long.
pub const PARTS: [(&str, i8, i8); 4] =
    [("morning", 0, 12), ("afternoon", 12, 6), ("evening", 17, 7), ("night", 17, 12)];

/// A tool's arguments. Each one that is given must hold.
#[derive(Clone, Default, Deserialize)]
pub struct Which {
    pub kind: Option<AlarmKind>,
    pub label: Option<String>,
    /// The seconds that a timer was set for.
    length: Option<f64>,
    pub order: Option<String>,
    /// An order among those that "Which one?" offered.
    pub choice: Option<String>,
    room: Option<String>,
    pub at: Option<String>,
    /// "The six o'clock alarm" may be in either half of the day.
    or_at: Option<String>,
    part: Option<String>,
    pub day: Option<String>,
    /// The last day, if `day` is the first of several.
    until: Option<String>,
    repeat: Option<String>,
    all: Option<bool>,
}

impl Which {
    pub fn read(arguments: &Value) -> Self {
        let mut which = Self::deserialize(arguments).unwrap_or_default();
        let Self { label, room, at, day, until, repeat, .. } = &mut which;
        for text in [label, room, at, day, until, repeat] {
            text.take_if(|text| text.trim().is_empty());
        }
        which
    }

    /// With any kind, length or repeat taken out of its label. None if that has none.
    pub fn plainer(&self, language: Language) -> Option<Self> {
        let written = self.label.as_deref()?;
        let noun = without_noun(written, language);
        let noun = noun.filter(|(kind, _)| self.kind.is_none_or(|given| given == *kind));
        let rest = noun.map_or(written.trim(), |(_, rest)| rest);
        let kind = self.kind.or(noun.map(|(kind, _)| kind));
        let length = [language, Language::ENGLISH]
            .into_iter()
            .find_map(|language| whole_length(&Utterance::new(rest, language)))
            .filter(|_| kind.is_none_or(|kind| kind == AlarmKind::Timer));
        let repeat = as_a_repeat(rest, language).filter(|_| kind != Some(AlarmKind::Timer));
        let is_a_label = length.is_none() && repeat.is_none();
        (noun.is_some() || !is_a_label).then(|| Self {
            kind,
            label: (is_a_label && !rest.is_empty()).then(|| rest.into()),
            repeat: self.repeat.clone().or(repeat.map(|repeat| repeat.to_string())),
            length: self.length.or(length.map(|seconds| seconds as f64)),
            ..self.clone()
        })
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
        [&self.label, &self.at, &self.part, &self.day, &self.repeat].iter().any(|it| it.is_some())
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
            self.kind.is_none_or(|kind| kind == alarm.kind())
                && self.length_ms().is_none_or(|ms| ms == alarm.length_ms)
                && self.fits_time(set_for(alarm, now))
        });
        if self.day.is_some() {
            let rings = |alarm: &Alarm, span| first_within(alarm, span, now.timestamp()).is_some();
            let spans = self.spans(now);
            found.retain(|alarm| spans.iter().any(|span| rings(alarm, span)));
        }
        if self.repeat.is_some() && !prefer(&mut found, |alarm| self.is_its_repeat(alarm)) {
            let said = self.rule().map(Repeat::weekdays).unwrap_or_default();
            let shares_a_day = |own: Repeat| own.weekdays().iter().any(|day| said.contains(day));
            found.retain(|alarm| alarm.repeat().is_some_and(shares_a_day));
        }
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
        let at = self.at.as_deref().and_then(arguments::time).filter(|_| self.or_at.is_none());
        let is_untold =
            [&self.order, &self.choice, &self.or_at, &self.part, &self.day, &self.repeat]
                .map(Option::is_some);
        json!({
            "kind": kind.unwrap_or(AlarmKind::Timer), "label": label, "all": self.is_all(),
            "title": title_of(kind.unwrap_or(AlarmKind::Timer), label, self.length_ms(), at, language),
            "room": self.room.as_deref().unwrap_or_default(), "of_any_kind": kind.is_none(),
            "says_more": is_untold.contains(&true),
        })
    }

    fn length_ms(&self) -> Option<i64> {
        self.length.map(|seconds| (seconds * 1000.0) as i64)
    }

    /// What the database can check of it. [`Self::among`] has the last word.
    pub fn search(&self, now: &ZonedDateTime, spoken: Language) -> AlarmSearch {
        let names = self.label.iter().chain(&self.room).map(|name| Label::new(name, spoken));
        let spans = self.spans(now);
        AlarmSearch {
            kinds: Vec::from_iter(self.kind),
            stems: names.flat_map(|name| Vec::from_iter(name.stems())).collect(),
            length_ms: self.length_ms(),
            times: self.times(),
            zone: zone_name(now.time_zone()).into(),
            during: spans.first().zip(spans.last()).map(|(first, last)| first.start..last.end),
            only_repeats: self.repeat.is_some(),
            ..AlarmSearch::default()
        }
    }

    /// Whether [`Self::search`] finds only what is meant, apart from repeats on other days.
    pub fn is_all_searched(&self, now: &ZonedDateTime) -> bool {
        [&self.label, &self.room, &self.at, &self.part, &self.repeat].iter().all(|it| it.is_none())
            && self.days(now).len() == usize::from(self.day.is_some())
    }
}

/// All of them, if there is no `order`.
fn at_place(order: Option<&str>, found: &[Alarm], now: &ZonedDateTime) -> Vec<Alarm> {
    let wait = |alarm: &&Alarm| {
        let ms = coming_ms(alarm, now.timestamp());
        (!alarm.is_paused && ms <= now.timestamp().as_millisecond(), alarm.is_paused, ms)
    };
    let one = match order {
        None | Some(SAME) => return found.to_vec(),
        Some("last") => found.last(),
        Some("next") => found.iter().min_by_key(wait),
        Some(order) => ORDINALS.iter().zip(found).find(|it| *it.0 == order).map(|it| it.1),
    };
    Vec::from_iter(one.cloned())
}

/// Keeps those that fit, if any does.
pub fn prefer<T>(alarms: &mut Vec<T>, fits: impl Fn(&T) -> bool) -> bool {
    let any = alarms.iter().any(&fits);
    alarms.retain(|alarm| !any || fits(alarm));
    any
}

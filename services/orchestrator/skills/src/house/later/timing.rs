//! The arguments of `home_control` that say when, and for how long.

use antiphon_language::{
    Language, Line,
    times::{Day, Guess, Lack, When, say},
};
use jiff::{
    SignedDuration, ZonedDateTime,
    civil::{Date, Time},
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::house::ways::plain;

const MAX_DAYS: u64 = 7;
const DAY_S: u64 = 86_400;
const NAMES: [&str; 5] = ["in_seconds", "at", "day", "either_half", "for_seconds"];

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Timing {
    pub in_seconds: Option<f64>,
    /// HH:MM.
    pub at: Option<String>,
    /// YYYY-MM-DD.
    pub day: Option<String>,
    /// `at` may as well be twelve hours later.
    pub either_half: Option<bool>,
    pub for_seconds: Option<f64>,
}

impl Timing {
    pub fn schema() -> Value {
        let seconds = |text| json!({"type": "number", "minimum": 0, "description": text});
        json!({
            "in_seconds": seconds("Only if it is to be done later."),
            "at": {"type": "string", "description": "The same, as HH:MM."},
            "day": {"type": "string", "description": "With `at`: YYYY-MM-DD."},
            "either_half": {"type": "boolean", "description": "With `at`: am or pm was not said."},
            "for_seconds": seconds("Only if it is to be undone after this long."),
        })
    }

    /// The timing, and the rest. A model may fill in a zero or a blank for "none".
    pub fn split(arguments: &Value) -> (Self, Value) {
        let mut rest = arguments.as_object().cloned().unwrap_or_default();
        let mut own: Map<_, _> = NAMES.iter().filter_map(|name| rest.remove_entry(*name)).collect();
        own.retain(|_, value| value.as_f64() != Some(0.0) && value.as_str() != Some(""));
        (Self::deserialize(Value::from(own)).unwrap_or_default(), rest.into())
    }

    pub fn added_to(&self, arguments: &Value) -> Value {
        let (mut all, own) = (arguments.clone(), json!(self));
        for name in NAMES.into_iter().filter(|name| !own[name].is_null()) {
            all[name] = own[name].as_f64().map_or_else(|| own[name].clone(), plain);
        }
        all
    }

    pub fn waits(&self) -> bool {
        self.in_seconds.is_some() || self.at.is_some() || self.day.is_some()
    }

    pub fn is_empty(&self) -> bool {
        !self.waits() && self.for_seconds.is_none()
    }

    /// What is wrong with it, whatever the time is now.
    pub fn check(&self) -> Result<(), Line> {
        let is_too_long = |seconds: &f64| *seconds > (MAX_DAYS * DAY_S) as f64;
        if self.in_seconds.iter().chain(&self.for_seconds).any(is_too_long) {
            return Err(too_far());
        }
        let is_by_clock = self.at.is_some() || self.day.is_some();
        match is_by_clock && (self.in_seconds.is_some() || self.clock().is_none()) {
            true => Err(Line::plain("later.no_time")),
            false => Ok(()),
        }
    }

    /// The first such moment that is still to come.
    pub fn moment(&self, now: &ZonedDateTime) -> Result<ZonedDateTime, Line> {
        if let Some(seconds) = self.in_seconds {
            return now.checked_add(SignedDuration::from_secs_f64(seconds)).map_err(|_| too_far());
        }
        let (time, date) = self.clock().ok_or(Line::plain("later.no_time"))?;
        let next = |time: Time| {
            let when =
                When { clock: Some(time.into()), day: date.map(Day::from), ..When::default() };
            when.moment(now, Guess::Never).map(|moment| moment.at).map_err(|lack| match lack {
                Lack::Past => Line::plain("later.passed"),
                _ => Line::plain("later.no_time"),
            })
        };
        let other =
            (self.either_half == Some(true)).then(|| next(time + SignedDuration::from_hours(12)));
        let first = match (next(time), other) {
            (Ok(one), Some(Ok(other))) => one.min(other),
            (Err(_), Some(other)) => other?,
            (one, _) => one?,
        };
        let ahead_s = first.timestamp().as_second() - now.timestamp().as_second();
        if ahead_s.unsigned_abs() > MAX_DAYS * DAY_S { Err(too_far()) } else { Ok(first) }
    }

    /// "in 10 minutes", "at 9:00 PM". Empty for now.
    pub fn start_in_words(&self, language: Language) -> String {
        match (self.in_seconds, self.clock()) {
            (Some(seconds), _) => say::within(language, ms(seconds), usize::MAX),
            (None, Some((time, day))) => {
                let date = day.map(|day| say::date(language, day));
                language.say("later.at", json!({"clock": say::clock(language, time), "date": date}))
            }
            (None, None) => String::new(),
        }
    }

    /// With its length, if it has one: "turn on the fan for 10 minutes".
    pub fn lasting(&self, action: String, language: Language) -> String {
        let Some(seconds) = self.for_seconds else { return action };
        let length = say::length(language, ms(seconds), usize::MAX);
        language.say("later.lasting", json!({"action": action, "length": length}))
    }

    fn clock(&self) -> Option<(Time, Option<Date>)> {
        let time = Time::strptime("%H:%M", self.at.as_ref()?.trim()).ok()?;
        Some((time, self.day.as_ref().map(|day| day.trim().parse()).transpose().ok()?))
    }
}

pub fn ms(seconds: f64) -> i64 {
    (seconds * 1000.0) as i64
}

fn too_far() -> Line {
    Line::new("later.too_far", json!({"days": MAX_DAYS}))
}

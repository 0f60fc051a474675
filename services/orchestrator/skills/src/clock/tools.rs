//! `get_time` and `get_date`.

use antiphon_language::{
    Language,
    times::{self, Lack, say},
};
use antiphon_tools::{Caller, Outcome, Risk, Spec, Tool};
use async_trait::async_trait;
use jiff::Timestamp;
use serde_json::{Value, json};

use crate::support::arguments::text;

const DAY_MS: i64 = 86_400_000;

pub enum Clock {
    Time,
    Date,
}

impl Clock {
    pub(super) fn read(&self, now: Timestamp, caller: &Caller) -> Outcome {
        let now = now.to_zoned_datetime(caller.zone());
        let reply = match self {
            Self::Time => "clock.time",
            Self::Date => "clock.date",
        };
        let ours = caller.language.say(reply, say::fields(now.datetime()));
        // Home Assistant's replies read one of Python's dates.
        let python = json!({
            "year": now.year(), "month": now.month(), "day": now.day(), "hour": now.hour(),
            "minute": now.minute(), "weekday()": now.weekday().to_monday_zero_offset(),
        });
        let slots = json!({"slots": {"time": python, "date": python}});
        let spoken = caller.reply.as_ref().and_then(|reply| reply.render(slots)).unwrap_or(ours);
        let content = format!("{spoken} ({})", now.strftime("%A %Y-%m-%d %H:%M, %Q"));
        Outcome { spoken: Some(spoken), ..Outcome::said(content) }
    }
}

/// Its weekday and its date, and how far off it is.
pub(super) fn other_date(day: &str, now: Timestamp, caller: &Caller) -> Outcome {
    let (now, language) = (now.to_zoned_datetime(caller.zone()), caller.language);
    let Some(span) = times::written(day, language).and_then(|when| when.span(&now)) else {
        return Lack::NoSuchDay.line().into();
    };
    let days = i64::from((span.start.date() - now.date()).get_days());
    let mut values = say::fields(span.start.datetime());
    (values["days"], values["units"]) =
        (days.into(), say::units(days.abs() * DAY_MS, 1)["units"].take());
    Outcome::said(language.say("clock.other_date", values))
}

#[async_trait]
impl Tool for Clock {
    fn spec(&self) -> Spec {
        let day = json!({"type": "string", "maxLength": 200, "description": "Only if not today."});
        let (name, description, properties) = match self {
            Self::Time => ("get_time", "The time now, where the user is.", json!({})),
            Self::Date => ("get_date", "Today's date and day of the week.", json!({"day": day})),
        };
        Spec::new(name, description, Spec::object(properties, &[]))
    }

    fn risk(&self, _: &Value) -> Risk {
        Risk::Safe
    }

    fn action(&self, _: &Value, language: Language) -> String {
        language.line(match self {
            Self::Time => "clock.check_the_time",
            Self::Date => "clock.check_the_date",
        })
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        match text(&arguments, "day") {
            "" | "today" => self.read(Timestamp::now(), caller),
            day => other_date(day, Timestamp::now(), caller),
        }
    }
}

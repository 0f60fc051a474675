//! `get_time` and `get_date`.

use antiphon_language::{Language, times::say};
use antiphon_tools::{Caller, Outcome, Risk, Spec, Tool};
use async_trait::async_trait;
use jiff::Timestamp;
use serde_json::{Value, json};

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

#[async_trait]
impl Tool for Clock {
    fn spec(&self) -> Spec {
        let (name, description) = match self {
            Self::Time => ("get_time", "The time now, where the user is."),
            Self::Date => ("get_date", "Today's date and day of the week."),
        };
        Spec::new(name, description, Spec::object(json!({}), &[]))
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

    async fn run(&self, _: Value, caller: &Caller) -> Outcome {
        self.read(Timestamp::now(), caller)
    }
}

//! `get_time` and `get_date`.

use antiphon_language::{Language, wording::clock};
use antiphon_tools::{Caller, Outcome, Risk, Spec, Tool};
use async_trait::async_trait;
use jiff::{Timestamp, ZonedDateTime};
use serde_json::{Value, json};

pub enum Clock {
    Time,
    Date,
}

impl Clock {
    fn read(&self, now: &ZonedDateTime) -> Outcome {
        let spoken = match self {
            Self::Time => format!("It's {}.", clock(now)),
            Self::Date => now.strftime("It's %A, %B %-d, %Y.").to_string(),
        };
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

    fn action(&self, _: &Value, _: Language) -> String {
        match self {
            Self::Time => "check the time".into(),
            Self::Date => "check the date".into(),
        }
    }

    async fn run(&self, _: Value, caller: &Caller) -> Outcome {
        self.read(&Timestamp::now().to_zoned_datetime(caller.zone()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_callers_zone_decides_the_hour_and_the_day() {
        let caller = Caller { time_zone: Some("pacific/auckland ".into()), ..Caller::default() };
        let now =
            "2025-12-31T11:05:00Z".parse::<Timestamp>().unwrap().to_zoned_datetime(caller.zone());
        assert_eq!(Clock::Time.read(&now).spoken.unwrap(), "It's 12:05 AM.");
        assert_eq!(Clock::Date.read(&now).spoken.unwrap(), "It's Thursday, January 1, 2026.");
    }
}

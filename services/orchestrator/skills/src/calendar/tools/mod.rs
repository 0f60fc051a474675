//! The four tools. Each looks at the calendars as they are, so nothing is kept here.

mod add;
mod change;
mod choosing;
mod read;
mod remind;
mod remove;

use std::{sync::Arc, time::Duration};

use antiphon_language::{Language, Line};
use antiphon_tools::{Caller, Outcome, Risk, Spec, Tool, ToolError};
use async_trait::async_trait;
use jiff::{Timestamp, ZonedDateTime};
use serde_json::{Value, json};

use super::{
    ADD, CHANGE, READ, REMOVE, Reminders,
    calendars::{Calendars, Missing, is_called},
    wording::Wording,
};
use crate::{
    house::Live,
    support::arguments::{not_blank, text},
};

/// A calendar in the cloud may be asked three times in one search, and written to many times.
const TIMEOUT: Duration = Duration::from_secs(60);
const MAX_TEXT_CHARS: usize = 200;
/// Ten years.
const MAX_SHIFT_MINUTES: i64 = 5_260_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Job {
    Read,
    Add,
    Remove,
    Change,
}

pub struct Calendar {
    pub job: Job,
    pub live: Arc<Live>,
    pub reminders: Reminders,
}

/// One call.
struct Work<'a> {
    arguments: &'a Value,
    caller: &'a Caller,
    now: &'a ZonedDateTime,
    words: Wording<'a>,
    tool: &'a Calendar,
}

impl Work<'_> {
    fn calendars(&self) -> Result<Calendars, Missing> {
        Calendars::open(&self.tool.live, text(self.arguments, "calendar"), self.now.clone())
    }
}

fn refusal(key: &'static str, values: Value) -> ToolError {
    ToolError::refused(Line::new(key, values))
}

impl Calendar {
    pub async fn run_at(&self, now: Timestamp, arguments: &Value, caller: &Caller) -> Outcome {
        let now = &now.to_zoned_datetime(caller.zone());
        let work =
            Work { arguments, caller, now, words: Wording::new(caller.language, now), tool: self };
        let outcome = match self.job {
            Job::Read => read::read(&work).await,
            Job::Add => add::add(&work).await,
            Job::Remove => remove::remove(&work).await,
            Job::Change => match arguments["remind_minutes"].as_i64() {
                Some(minutes) => remind::remind(minutes, &work).await,
                None => change::change(&work).await,
            },
        };
        outcome.unwrap_or_else(|error| Outcome::refused(&error, caller.language))
    }
}

#[async_trait]
impl Tool for Calendar {
    fn spec(&self) -> Spec {
        let words = |about: &str| json!({"type": "string", "maxLength": MAX_TEXT_CHARS, "description": about});
        let flag = |about: &str| json!({"type": "boolean", "description": about});
        let which = |more: &[&str]| {
            let choices = [&["next", "first", "second", "third", "last"], more].concat();
            json!({"type": "string", "enum": choices})
        };
        let (name, description, mut properties, required): (_, _, _, &[&str]) = match self.job {
            Job::Read => (
                READ,
                "Say what is in the user's calendar, with their reminders.",
                json!({
                    "which": which(&["count"]),
                    "most": {"type": "integer", "minimum": 1},
                    "past": flag("Look back"),
                    "ends": flag("Tell when each ends"),
                }),
                &[],
            ),
            Job::Add => (
                ADD,
                "Add an event to the user's calendar.",
                json!({
                    "title": words("Such as Dentist"),
                    "when": words("Such as \"tomorrow from 2 to 4 pm\" or \"every Monday at 9 am\". A day alone is all day"),
                    "minutes": {"type": "integer", "minimum": 1, "maximum": MAX_SHIFT_MINUTES},
                "place": words("Where"),
                }),
                &["title", "when"],
            ),
            Job::Remove => (
                REMOVE,
                "Remove events from the calendar. It asks the user first.",
                json!({
                    "which": which(&["all"]),
                    "past": flag("Look back"),
                    "series": flag("Its later repeats too"),
                }),
                &[],
            ),
            Job::Change => (
                CHANGE,
                "Move or rename a calendar event. It asks the user first.",
                json!({
                    "which": which(&[]),
                    "to": words("Its new day or time"),
                    "by_minutes": {"type": "integer", "minimum": -MAX_SHIFT_MINUTES, "maximum": MAX_SHIFT_MINUTES},
                    "title": words("Its new title"),
                    "place": words("Its new place"),
                    "remind_minutes": {"type": "integer", "minimum": 1, "maximum": MAX_SHIFT_MINUTES, "description": "Only set a reminder this long before it"},
                }),
                &[],
            ),
        };
        if self.job != Job::Add {
            properties["about"] = words("Words of its title");
            properties["when"] = words("Such as \"tomorrow\", \"Friday at 3 pm\" or \"next week\"");
        }
        properties["calendar"] = words("Only if the user names one");
        let spec = Spec::new(name, description, Spec::object(properties, required));
        Spec { timeout: TIMEOUT, only_reads: self.job == Job::Read, ..spec }
    }

    fn vet(&self, arguments: &Value) -> Result<(), ToolError> {
        match self.job {
            Job::Add => not_blank(arguments, "title").and(not_blank(arguments, "when")),
            _ => Ok(()),
        }
    }

    /// Removing and changing ask for themselves, once they know which event is meant.
    fn risk(&self, arguments: &Value) -> Risk {
        if self.is_guarded(arguments) { Risk::High } else { Risk::Safe }
    }

    fn is_guarded(&self, arguments: &Value) -> bool {
        let name = text(arguments, "calendar");
        self.job != Job::Read
            && self.live.hub().is_ok_and(|hub| {
                let mut calendars = hub.entities("calendar").into_iter();
                calendars
                    .any(|it| hub.is_guarded(&it.id) && (name.is_empty() || is_called(&it, name)))
            })
    }

    fn action(&self, arguments: &Value, language: Language) -> String {
        let key = match self.job {
            Job::Read => "calendar.to_read",
            Job::Add => "calendar.to_add",
            Job::Remove => "calendar.to_look_and_remove",
            Job::Change => "calendar.to_look_and_change",
        };
        let [title, about, when] =
            ["title", "about", "when"].map(|name| text(arguments, name).replace(';', ""));
        language.say(key, json!({"title": title, "about": about, "when": when}))
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        self.run_at(Timestamp::now(), &arguments, caller).await
    }
}

//! The exposed calendars that one call works on.

use std::collections::BTreeSet;

use antiphon_language::{
    Language, Line, grammar::folded, telling::stem, times::Span, wording::brief,
};
use antiphon_tools::{Entity, ToolError};
use futures::future::join_all;
use jiff::{SignedDuration, ZonedDateTime};
use parking_lot::Mutex;
use serde_json::{Value, json};

use super::event::{Event, Listed};
use crate::house::{Absent, Hub, HubError, Live};

pub const HOW_TO_CONNECT: &str = "Set up [tools.home_assistant], add a calendar there, and expose \
    it to Assist in its Settings, under Voice assistants.";
/// No two zones are further apart.
const ZONES_APART: SignedDuration = SignedDuration::from_hours(26);
const MAX_NAME_CHARS: usize = 60;

/// Its value is its bit of a calendar's `supported_features`.
#[derive(Clone, Copy)]
pub enum Edit {
    Create = 1,
    Delete = 2,
    Update = 4,
}

pub struct Calendars {
    pub hub: Hub,
    pub all: Vec<Entity>,
    pub now: ZonedDateTime,
    /// The names of those that failed, while others did not.
    unread: Mutex<BTreeSet<String>>,
}

/// Why there are none to work on.
pub enum Missing {
    NotConnected,
    NotExposed,
    Other(ToolError),
}

impl Edit {
    /// Its name in `tools.home_assistant.services`.
    pub fn service(self) -> &'static str {
        match self {
            Self::Create => "calendar.create_event",
            Self::Delete => "calendar.delete_event",
            Self::Update => "calendar.update_event",
        }
    }

    fn command(self) -> &'static str {
        match self {
            Self::Create => "calendar/event/create",
            Self::Delete => "calendar/event/delete",
            Self::Update => "calendar/event/update",
        }
    }

    pub fn suits(self, calendar: &Entity) -> bool {
        calendar.number("supported_features").is_some_and(|bits| bits as u64 & self as u64 != 0)
    }
}

/// By its name, an alias, its id, or one word of those: "work" for "Work Calendar".
pub fn is_called(calendar: &Entity, said: &str) -> bool {
    // "Sam's calendar", and the "Familien" of "Familienkalender".
    let key = |name: &str| stem(&folded(name), &["s", "n", "en", "e"].map(String::from)).to_owned();
    let wanted = key(said);
    let mut names = [&calendar.name, &calendar.id].into_iter().chain(&calendar.aliases);
    !wanted.is_empty()
        && names.any(|name| key(name) == wanted || name.split(' ').any(|it| key(it) == wanted))
}

impl Calendars {
    /// Those of that name, or all if it is empty.
    pub fn open(live: &Live, name: &str, now: ZonedDateTime) -> Result<Self, Missing> {
        let hub = live.hub().map_err(|absent| match absent {
            Absent::NotSetUp => Missing::NotConnected,
            down => Missing::Other(down.into()),
        })?;
        let mut all = hub.entities("calendar");
        if all.is_empty() {
            return Err(if hub.keeps_back("calendar") {
                Missing::NotExposed
            } else {
                Missing::NotConnected
            });
        }
        if !name.is_empty() {
            let values = json!({"name": brief(name, MAX_NAME_CHARS), "names": names(&all)});
            let is_exact = |calendar: &Entity| folded(&calendar.name) == folded(name);
            let has_exact = all.iter().any(is_exact);
            all.retain(|it| if has_exact { is_exact(it) } else { is_called(it, name) });
            if all.is_empty() {
                return Err(Missing::Other(ToolError::refused(Line::new(
                    "calendar.no_such_calendar",
                    values,
                ))));
            }
        }
        Ok(Self { hub, all, now, unread: Mutex::default() })
    }

    /// All that overlap the span, the earliest first. It fails only if every calendar does.
    pub async fn events(&self, span: &Span) -> Result<Vec<Event>, ToolError> {
        let zone = self.now.time_zone();
        // Home Assistant starts an all-day event at its own midnight.
        let margin =
            if self.hub.zone().as_ref() == Some(zone) { SignedDuration::ZERO } else { ZONES_APART };
        let (start, end) = (span.start.saturating_sub(margin), span.end.saturating_add(margin));
        let query =
            [("start", start.timestamp().to_string()), ("end", end.timestamp().to_string())];
        let read = |id| self.hub.get::<Vec<Listed>>("api/calendars", id, &query);
        let answers = join_all(self.all.iter().map(|calendar| read(&calendar.id))).await;
        let (mut events, mut failures) = (Vec::new(), Vec::new());
        for (at, answer) in answers.into_iter().enumerate() {
            match answer {
                Ok(listed) => {
                    events.extend(listed.into_iter().filter_map(|it| Event::of(it, at, zone)))
                }
                Err(error) => {
                    self.unread.lock().insert(self.all[at].name.clone());
                    failures.push(error);
                }
            }
        }
        if failures.len() == self.all.len()
            && let Some(error) = failures.pop()
        {
            return Err(error.into());
        }
        events.retain(|event| event.overlaps(span));
        events.sort_by_key(|event| (event.start, !event.is_all_day));
        Ok(events)
    }

    /// A sentence that owns up to those that could not be read.
    pub fn caveat(&self, language: Language) -> Option<String> {
        let names = self.unread.lock();
        (!names.is_empty()).then(|| language.say("calendar.unread", json!({"names": *names})))
    }

    /// So that nobody is asked about what must fail.
    pub fn permit(&self, edit: Edit) -> Result<(), ToolError> {
        match self.hub.allows(edit.service()) {
            true => Ok(()),
            false => Err(ToolError::refused(Line::new(
                "house.not_allowed",
                json!({"service": edit.service()}),
            ))),
        }
    }

    pub async fn edit(&self, edit: Edit, id: &str, mut message: Value) -> Result<(), ToolError> {
        message["type"] = edit.command().into();
        let Err(error) = self.hub.command(edit.service(), id, message).await else { return Ok(()) };
        let spoken = match (error.code(), &error) {
            (Some("unauthorized"), _) => Line::plain("calendar.unauthorized"),
            (None, HubError::Failed(_)) => Line::plain("calendar.unconfirmed"),
            _ => return Err(error.into()),
        };
        Err(ToolError::refused(spoken))
    }
}

pub fn names<'a>(calendars: impl IntoIterator<Item = &'a Entity>) -> Vec<&'a str> {
    calendars.into_iter().map(|calendar| &*calendar.name).collect()
}

impl From<Missing> for ToolError {
    fn from(missing: Missing) -> Self {
        let spoken = match missing {
            Missing::NotConnected => Line::plain("calendar.not_connected"),
            Missing::NotExposed => Line::plain("calendar.not_exposed"),
            Missing::Other(error) => return error,
        };
        Self::Refused { detail: format!("{spoken} {HOW_TO_CONNECT}"), spoken }
    }
}

//! Antiphon's own reminders, which are told with a day's events, and stand in for a calendar.

use std::sync::Arc;

use antiphon_language::times::{Repeat, Span};
use antiphon_store::Store;
use antiphon_tools::{Caller, Outcome, Tool};
use jiff::civil::DateTime;
use serde_json::{Value, json};

use super::event::Event;
use crate::timers;

/// Only so many are searched for a name.
const MOST_READ: usize = 200;

#[derive(Clone)]
pub struct Reminders {
    store: Arc<Store>,
    setter: Option<Arc<dyn Tool>>,
}

impl Reminders {
    /// `set_reminder` is looked for among the `tools`.
    pub fn new(store: &Arc<Store>, tools: &[Arc<dyn Tool>]) -> Self {
        let setter = tools.iter().find(|tool| tool.spec().name == "set_reminder").cloned();
        Self { store: store.clone(), setter }
    }

    /// The earliest, and how many there are.
    pub async fn within(&self, span: &Span) -> anyhow::Result<(Vec<Event>, usize)> {
        let (found, total) = timers::within(&self.store, span, MOST_READ).await?;
        let events = found.into_iter().map(|(due, reminder)| {
            let due = due.timestamp();
            Event { title: reminder.label, start: due, end: due, ..Event::default() }
        });
        Ok((events.collect(), total))
    }

    pub fn can_be_set(&self) -> bool {
        self.setter.is_some()
    }

    pub fn arguments(text: &str, at: DateTime, repeat: Option<Repeat>) -> Value {
        let (day, at) = (at.date().to_string(), at.strftime("%H:%M").to_string());
        json!({"text": text, "at": at, "day": day, "repeat": repeat})
    }

    pub async fn set(&self, arguments: Value, caller: &Caller) -> Option<Outcome> {
        Some(self.setter.as_ref()?.run(arguments, &Caller { agreed: None, ..caller.clone() }).await)
    }
}

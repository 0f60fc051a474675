//! What there is to talk about.

use antiphon_language::{Language, times::Repeat};
use antiphon_tools::{Entity, Spec, ToolCall};
use jiff::civil::{Date, DateTime, Time};

use crate::names::Names;

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    /// The armed tools, and the client's.
    pub tools: &'a [&'a Spec],
    pub house: &'a [Entity],
    /// Those of `house`.
    pub names: &'a Names,
    /// Where the user is; empty if that is not known.
    pub room: &'a str,
    /// By the user's clock.
    pub today: Date,
    pub time: Time,
    /// What replies are in.
    pub language: Language,
    /// What "it" and "the hall too" go on from: the calls of the request just before, in order.
    pub last_calls: &'a [ToolCall],
    /// The last few turns, the newest first, where "that day" and "that much" are looked for.
    pub earlier: &'a [Exchange],
    /// The timers, alarms and reminders that were set last, the newest first.
    pub pending: &'a [Pending],
}

#[derive(Clone, Debug, Default)]
pub struct Exchange {
    /// Empty before an announcement.
    pub asked: String,
    pub replied: String,
    /// Those that worked.
    pub calls: Vec<ToolCall>,
}

#[derive(Clone, Debug)]
pub struct Pending {
    /// `timer`, `alarm` or `reminder`, as the tools take it.
    pub kind: &'static str,
    /// Empty for one that goes by its length or its time.
    pub label: String,
    /// When it next rings, on the user's clock.
    pub due: DateTime,
    /// What a timer was set for.
    pub seconds: u64,
    pub is_paused: bool,
    pub repeat: Option<Repeat>,
}

impl Scene<'_> {
    /// Those that a request is tried in. English is understood in any language.
    pub fn languages(&self) -> impl Iterator<Item = Language> + use<> {
        let english = Some(Language::ENGLISH).filter(|_| !self.language.is_english());
        [self.language].into_iter().chain(english)
    }

    pub fn tool(&self, name: &str) -> Option<&Spec> {
        self.tools.iter().copied().find(|tool| tool.name == name)
    }
}

//! What each of a reply's prompts is made from, besides the history.

use antiphon_language::Language;
use antiphon_messages::{Image, SessionSettings};
use jiff::ZonedDateTime;

use crate::{plan::Plan, profile::Profile};

#[derive(Default)]
pub struct Brief {
    /// That of its device.
    pub language: Language,
    pub instructions: Option<String>,
    /// In place of the device's.
    pub settings: Option<Box<SessionSettings>>,
    /// The user's words, while they are not yet in the history.
    pub request: Option<String>,
    pub plan: Plan,
    pub images: Vec<Image>,
    /// Every round is told this time, so that each prompt goes on from the last.
    pub began: Option<ZonedDateTime>,
    /// Its words may rest on earlier turns. An announcement's and a first command's do not.
    pub draws_on_history: bool,
    /// The planner is shown the last few turns, and may take words from them.
    pub plans_with_recent_turns: bool,
    /// It answers "stop", and an alarm or a timer ends when it is committed.
    pub stops_ringing: bool,
}

impl Brief {
    /// The device's settings, or those that it has given for this reply.
    pub fn settings<'a>(&'a self, profile: Profile<'a>) -> &'a SessionSettings {
        self.settings.as_deref().unwrap_or(profile.settings())
    }

    pub fn client_instructions<'a>(&'a self, profile: Profile<'a>) -> Option<&'a str> {
        self.instructions.as_deref().or(profile.settings().instructions.as_deref())
    }

    /// A client that clears them, or sends the owner's back, has brought none of its own.
    pub fn is_instructed(&self, profile: Profile) -> bool {
        let usual = ["", profile.setup().config.conversation.instructions.trim()];
        self.client_instructions(profile).is_some_and(|own| !usual.contains(&own.trim()))
    }

    /// Someone is building an agent of their own, and its model's words are not ours to judge.
    pub fn is_unguarded(&self, profile: Profile) -> bool {
        self.is_instructed(profile) || !profile.setup().config.routing.commands
    }
}

//! What each of a reply's prompts is made from, besides the history.

use antiphon_messages::{Image, SessionSettings};

use crate::{plan::Plan, profile::Profile};

#[derive(Default)]
pub struct Brief {
    pub instructions: Option<String>,
    /// In place of the device's.
    pub settings: Option<Box<SessionSettings>>,
    /// The user's words, while they are not yet in the history.
    pub request: Option<String>,
    pub plan: Plan,
    pub images: Vec<Image>,
}

impl Brief {
    /// The device's settings, or those that it has given for this reply.
    pub fn settings<'a>(&'a self, profile: Profile<'a>) -> &'a SessionSettings {
        self.settings.as_deref().unwrap_or(profile.settings())
    }
}

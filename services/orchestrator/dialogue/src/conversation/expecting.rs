//! What a device's speech may be expected to hold, so that its grammar can be made.

use antiphon_language::Language;
use antiphon_messages::Tool;

use super::Conversation;
use crate::brief::Brief;

#[derive(Debug, Default)]
pub struct Expected {
    pub language: Language,
    pub wake_phrase: Option<String>,
    /// Empty if it is not known.
    pub room: String,
    pub client_tools: Vec<Tool>,
}

impl Conversation {
    /// None if its words are only written down or repeated, or are for a client's own agent.
    pub fn expected_of(&self, device_id: &str) -> Option<Expected> {
        let profile = self.devices.profile(device_id, &self.setup);
        let is_free = profile.settings().transcribes_only
            || profile.is_parrot()
            || Brief::default().is_instructed(profile);
        (!is_free).then(|| Expected {
            language: profile.heard_pack(),
            wake_phrase: profile.wake_phrase(),
            room: profile.room().unwrap_or_default(),
            client_tools: profile.settings().tools.clone(),
        })
    }

    pub fn expected_in(&mut self, utterance_id: &str) -> Option<Expected> {
        let device_id = self.floor.get_mut(utterance_id)?.origin().device_id.clone();
        self.expected_of(&device_id)
    }
}

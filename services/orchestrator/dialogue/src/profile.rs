//! What holds for one device: its connection's own settings, then its profile, then the general ones.

use antiphon_config::Profile;
use antiphon_messages::conversation_event;

use super::Conversation;

impl Conversation {
    pub(super) fn profile(&self, device_id: &str) -> Profile {
        self.config.profile(&self.settings(device_id).device_name)
    }

    pub(super) fn language(&self, device_id: &str) -> String {
        let usual = || self.config.conversation.language.clone();
        self.profile(device_id).language.unwrap_or_else(usual)
    }

    pub(super) fn heard_language(&self, device_id: &str) -> String {
        let own = &self.settings(device_id).heard_language;
        if own.is_empty() { self.language(device_id) } else { own.clone() }
    }

    /// Its name; empty for none.
    pub(super) fn persona(&self, device_id: &str) -> String {
        let usual = || self.config.conversation.persona.clone();
        self.profile(device_id).persona.unwrap_or_else(usual).trim().to_lowercase()
    }

    pub(super) fn wake_phrase(&self, device_id: &str) -> Option<String> {
        let own = self.settings(device_id).wake_phrase.clone();
        let phrase = own.unwrap_or_else(|| self.configured_wake_phrase(device_id));
        Some(phrase.trim().to_owned()).filter(|phrase| !phrase.is_empty())
    }

    fn configured_wake_phrase(&self, device_id: &str) -> String {
        let phrase = self.profile(device_id).wake_phrase;
        phrase.or_else(|| self.config.wake.phrase.clone()).unwrap_or_default().trim().into()
    }

    pub(super) fn is_parrot(&self, device_id: &str) -> bool {
        self.settings(device_id).parrot.unwrap_or(self.config.conversation.parrot)
    }

    /// All but where a location goes, which the tools know.
    pub fn describe_profile(&self, device_id: &str) -> conversation_event::Profile {
        let Profile { room, voice, gain, .. } = self.profile(device_id);
        conversation_event::Profile {
            device_name: self.settings(device_id).device_name.clone(),
            room: room.unwrap_or_default(),
            language: self.language(device_id),
            persona: self.persona(device_id),
            voice: voice.unwrap_or_default(),
            wake_phrase: self.wake_phrase(device_id).unwrap_or_default(),
            configured_wake_phrase: self.configured_wake_phrase(device_id),
            wake_model: self.config.wake.model.clone().unwrap_or_default(),
            parrot: self.is_parrot(device_id),
            gain: gain.unwrap_or(1.0),
            location_goes_to: Vec::new(),
        }
    }
}

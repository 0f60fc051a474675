//! What holds for one device: its connection's own settings, then its profile, then the general ones.

use antiphon_config::Config;
use antiphon_language::Language;
use antiphon_messages::{AttachmentState, SessionSettings, conversation_event};
use antiphon_tools::{Caller, Location};

use crate::setup::Setup;

#[derive(Clone, Copy)]
pub struct Profile<'a> {
    device_id: &'a str,
    settings: &'a SessionSettings,
    attachment: Option<&'a AttachmentState>,
    setup: &'a Setup,
}

/// The code of the language that a device is spoken to in.
pub fn language_of(settings: &SessionSettings, config: &Config) -> String {
    let own = Some(settings.language.clone()).filter(|own| !own.is_empty());
    let usual = || config.conversation.language.clone();
    own.or_else(|| config.profile(&settings.device_name).language).unwrap_or_else(usual)
}

impl<'a> Profile<'a> {
    pub fn new(
        device_id: &'a str,
        settings: &'a SessionSettings,
        attachment: Option<&'a AttachmentState>,
        setup: &'a Setup,
    ) -> Self {
        Self { device_id, settings, attachment, setup }
    }

    pub fn device_id(self) -> &'a str {
        self.device_id
    }

    pub fn settings(self) -> &'a SessionSettings {
        self.settings
    }

    pub fn attachment(self) -> Option<&'a AttachmentState> {
        self.attachment
    }

    pub fn setup(self) -> &'a Setup {
        self.setup
    }

    pub fn language(self) -> String {
        language_of(self.settings, &self.setup.config)
    }

    pub fn pack(self) -> Language {
        Language::of(&self.language())
    }

    pub fn heard_language(self) -> String {
        let own = &self.settings.heard_language;
        if own.is_empty() { self.language() } else { own.clone() }
    }

    /// The pack with the user's yes, no and stop.
    pub fn heard_pack(self) -> Language {
        let heard = Language::of(&self.heard_language());
        if heard.words("dialogue.no").is_empty() { self.pack() } else { heard }
    }

    /// Its name; empty for none.
    pub fn persona(self) -> String {
        let usual = || self.setup.config.conversation.persona.clone();
        self.configured().persona.unwrap_or_else(usual).trim().to_lowercase()
    }

    pub fn room(self) -> Option<String> {
        self.configured().room
    }

    /// The configured one; empty for none.
    pub fn voice(self) -> String {
        self.configured().voice.unwrap_or_default()
    }

    pub fn wake_phrase(self) -> Option<String> {
        let own = self.settings.wake_phrase.clone();
        let phrase = own.unwrap_or_else(|| self.configured_wake_phrase());
        Some(phrase.trim().to_owned()).filter(|phrase| !phrase.is_empty())
    }

    pub fn is_parrot(self) -> bool {
        self.settings.parrot.unwrap_or(self.setup.config.conversation.parrot)
    }

    pub fn caller(self) -> Caller {
        let location = self.settings.location;
        Caller {
            conversation_id: self.setup.conversation_id.clone(),
            device_id: self.device_id.into(),
            device_name: self.settings.device_name.clone(),
            is_text_only: self.settings.text_only,
            time_zone: self.settings.time_zone.clone(),
            room: self.room().unwrap_or_default(),
            location: location
                .map(|at| Location { latitude: at.latitude, longitude: at.longitude }),
            language: self.pack(),
            horizon_ms: self.setup.horizon_ms,
            ..Caller::default()
        }
    }

    /// All but where a location goes, which the tools know.
    pub fn describe(self) -> conversation_event::Profile {
        conversation_event::Profile {
            device_name: self.settings.device_name.clone(),
            room: self.room().unwrap_or_default(),
            language: self.language(),
            persona: self.persona(),
            voice: self.voice(),
            wake_phrase: self.wake_phrase().unwrap_or_default(),
            configured_wake_phrase: self.configured_wake_phrase(),
            wake_model: self.setup.config.wake.model.clone().unwrap_or_default(),
            parrot: self.is_parrot(),
            gain: self.configured().gain.unwrap_or(1.0),
            location_goes_to: Vec::new(),
        }
    }

    fn configured(self) -> antiphon_config::Profile {
        self.setup.config.profile(&self.settings.device_name)
    }

    fn configured_wake_phrase(self) -> String {
        let usual = || self.setup.config.wake.phrase.clone();
        self.configured().wake_phrase.or_else(usual).unwrap_or_default().trim().into()
    }
}

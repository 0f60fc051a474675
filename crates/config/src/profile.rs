//! `[devices.NAME]`: how one device differs from the rest.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::Config;

pub const PROFILE_FIELDS: [&str; 7] =
    ["announcements", "gain", "language", "persona", "room", "voice", "wake_phrase"];

/// What is unset or empty follows the general setting, except that an empty `wake_phrase` is none.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Profile {
    pub room: Option<String>,
    #[serde(deserialize_with = "crate::language::optional_tag")]
    pub language: Option<String>,
    pub persona: Option<String>,
    /// One of the chosen TTS provider's.
    pub voice: Option<String>,
    pub wake_phrase: Option<String>,
    /// Multiplies the samples sent to a device that has no volume of its own.
    pub gain: Option<f32>,
    /// False for a guest's device, which is told only of what its own conversation asked for.
    pub announcements: Option<bool>,
}

impl Profile {
    fn over(&self, kept: Self) -> Self {
        let own = self.clone();
        Self {
            room: own.room.or(kept.room),
            language: own.language.or(kept.language),
            persona: own.persona.or(kept.persona),
            voice: own.voice.or(kept.voice),
            wake_phrase: own.wake_phrase.or(kept.wake_phrase),
            gain: own.gain.or(kept.gain),
            announcements: own.announcements.or(kept.announcements),
        }
    }
}

/// A device's name as live keys spell it.
pub fn profile_name(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

impl Config {
    /// Those of the devices that have a profile, as live keys spell them.
    pub fn profile_names(&self) -> BTreeSet<String> {
        self.devices.keys().map(|name| profile_name(name)).collect()
    }

    /// The file may spell a name with capitals. Live keys do not, and they win.
    pub fn profile(&self, device: &str) -> Profile {
        let name = profile_name(device);
        let alike = self.devices.iter().filter(|(known, _)| profile_name(known) == name);
        let alike = alike.map(|(_, profile)| profile).chain(self.devices.get(&name));
        let merged = alike.fold(Profile::default(), |kept, profile| profile.over(kept));
        let given = |text: Option<String>| text.filter(|text| !text.trim().is_empty());
        Profile {
            room: given(merged.room),
            language: given(merged.language),
            persona: given(merged.persona),
            voice: given(merged.voice),
            ..merged
        }
    }

    /// The same, with a device's profile in place of the general settings.
    pub fn for_device(&self, device: &str) -> Self {
        let (profile, mut config) = (self.profile(device), self.clone());
        let said = &mut config.conversation;
        said.language = profile.language.unwrap_or(said.language.clone());
        said.persona = profile.persona.unwrap_or(said.persona.clone());
        config.wake.phrase = profile.wake_phrase.or(config.wake.phrase);
        if let Some(voice) = profile.voice
            && let Some(chosen) = config.tts.providers.get_mut(&config.tts.provider)
        {
            chosen.voice = voice;
        }
        config
    }
}

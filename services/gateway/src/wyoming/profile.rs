//! Which profile and language hold for Home Assistant and its satellites.

use antiphon_config::{Config, language_tag, profile_name};
use antiphon_proto::{Overrides, SessionSettings};
use serde_json::Value;
use tokio::sync::watch;

/// Its profile is `[devices."Home Assistant"]`.
const DEVICE_NAME: &str = "Home Assistant";
/// Nothing proves who a peer is, so it can name no other device's profile.
const SATELLITE: &str = "assist_satellite.";

pub struct Profiles {
    configured: Config,
    overrides: watch::Receiver<Overrides>,
}

impl Profiles {
    pub fn new(configured: Config, overrides: watch::Receiver<Overrides>) -> Self {
        Self { configured, overrides }
    }

    /// For a request that names none; empty if none is set.
    pub fn usual_language(&self) -> String {
        self.live().for_device(DEVICE_NAME).conversation.language
    }

    pub fn languages(&self) -> impl Iterator<Item = String> + use<> {
        self.live().languages().into_iter()
    }

    /// For the turn that a `transcript` with this data asks for.
    pub fn session(&self, data: &Value) -> SessionSettings {
        let has_profile = |id: &&str| {
            id.starts_with(SATELLITE) && self.live().profile_names().contains(&profile_name(id))
        };
        let satellite = data["context"]["satellite_id"].as_str().filter(has_profile);
        SessionSettings {
            text_only: true,
            safe_tools_only: true,
            device_name: satellite.unwrap_or(DEVICE_NAME).into(),
            language: data["language"].as_str().and_then(language_tag).unwrap_or_default(),
            ..SessionSettings::default()
        }
    }

    fn live(&self) -> Config {
        self.configured.overridden(&self.overrides.borrow().values)
    }
}

#[test]
fn a_turn_has_home_assistants_language_and_its_satellites_own_profile() {
    let values = ["devices.assist_satellite.hall.room", "devices.tablet.room"];
    let values = values.map(|key| (key.into(), "Hall".into())).into();
    let overrides = watch::channel(Overrides { values, ..Overrides::default() }).1;
    let profiles = Profiles::new(Config::default(), overrides);
    for (satellite, language, right) in [
        ("assist_satellite.hall", "de_CH", ("assist_satellite.hall", "de-CH")),
        ("assist_satellite.shed", "*", (DEVICE_NAME, "")),
        ("tablet", "fr", (DEVICE_NAME, "fr")),
    ] {
        let data =
            serde_json::json!({"context": {"satellite_id": satellite}, "language": language});
        let session = profiles.session(&data);
        assert_eq!((&*session.device_name, &*session.language), right);
    }
}

//! `session.antiphon`: a connection's settings that OpenAI's protocol lacks.

use antiphon_config::Location;
use serde::{Deserialize, Serialize};

use super::session::{limited, present, within};
use crate::error::ApiError;

#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Extension {
    pub cancels_echo: Option<bool>,
    pub controls_playback: Option<bool>,
    pub half_duplex: Option<bool>,
    pub wake_phrase: Option<String>,
    pub parrot: Option<bool>,
    pub face: Option<bool>,
    pub tools_after_speech: Option<Vec<String>>,
    #[serde(default, deserialize_with = "present")]
    pub time_zone: Option<Option<String>>,
    #[serde(default, deserialize_with = "present")]
    pub location: Option<Option<Location>>,
}

impl Extension {
    pub fn checked(self) -> Result<Self, ApiError> {
        let phrase = self.wake_phrase.as_ref();
        within("the length of wake_phrase", phrase.map_or(0, String::len), 0..=100)?;
        limited(
            "tools_after_speech",
            self.tools_after_speech.clone().unwrap_or_default().join(" "),
        )?;
        if let Some(Some(zone)) = &self.time_zone {
            jiff::tz::TimeZone::get(zone).map_err(|_| {
                ApiError::invalid("time_zone must be an IANA name such as \"Europe/Oslo\", or null")
            })?;
        }
        if let Some(Some(location)) = self.location {
            within("latitude", location.latitude, -90.0..=90.0)?;
            within("longitude", location.longitude, -180.0..=180.0)?;
        }
        Ok(self)
    }

    pub fn over(self, kept: Self) -> Self {
        Self {
            cancels_echo: self.cancels_echo.or(kept.cancels_echo),
            controls_playback: self.controls_playback.or(kept.controls_playback),
            half_duplex: self.half_duplex.or(kept.half_duplex),
            wake_phrase: self.wake_phrase.or(kept.wake_phrase),
            parrot: self.parrot.or(kept.parrot),
            face: self.face.or(kept.face),
            tools_after_speech: self.tools_after_speech.or(kept.tools_after_speech),
            time_zone: self.time_zone.or(kept.time_zone),
            location: self.location.or(kept.location),
        }
    }
}

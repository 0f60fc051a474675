//! `session.antiphon`: a connection's settings that OpenAI's protocol lacks.

use antiphon_wire::settings::Extension;

use crate::{
    error::ApiError,
    limits::{limited, within},
};

pub fn apply(given: Extension, kept: Extension) -> Result<Extension, ApiError> {
    check(&given)?;
    Ok(Extension {
        cancels_echo: given.cancels_echo.or(kept.cancels_echo),
        controls_playback: given.controls_playback.or(kept.controls_playback),
        half_duplex: given.half_duplex.or(kept.half_duplex),
        wake_phrase: given.wake_phrase.or(kept.wake_phrase),
        parrot: given.parrot.or(kept.parrot),
        face: given.face.or(kept.face),
        announcements: given.announcements.or(kept.announcements),
        tools_after_speech: given.tools_after_speech.or(kept.tools_after_speech),
        time_zone: given.time_zone.or(kept.time_zone),
        location: given.location.or(kept.location),
    })
}

/// With every key, and null for those that are not set.
pub fn describe(kept: &Extension) -> Extension {
    Extension {
        time_zone: Some(kept.time_zone.clone().flatten()),
        location: Some(kept.location.flatten()),
        ..kept.clone()
    }
}

fn check(given: &Extension) -> Result<(), ApiError> {
    if let Some(phrase) = &given.wake_phrase {
        within("the length of wake_phrase", phrase.len(), 0..=100)?;
    }
    if let Some(names) = &given.tools_after_speech {
        limited("tools_after_speech", names.join(" "))?;
    }
    if let Some(Some(zone)) = &given.time_zone {
        jiff::tz::TimeZone::get(zone).map_err(|_| {
            ApiError::invalid("time_zone must be an IANA name such as \"Europe/Oslo\", or null")
        })?;
    }
    if let Some(Some(location)) = given.location {
        within("latitude", location.latitude, -90.0..=90.0)?;
        within("longitude", location.longitude, -180.0..=180.0)?;
    }
    Ok(())
}

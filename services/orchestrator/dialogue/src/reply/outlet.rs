//! Where a reply plays, and in which voice.

use antiphon_messages::join_request::Respond;

use crate::profile::Profile;

pub struct Outlet {
    pub capture: String,
    pub attachment_id: String,
    pub subject: String,
    pub speed: f32,
    pub language: String,
    pub voice: String,
}

impl Outlet {
    /// None if the device has no loudspeaker, or wants this reply in text.
    pub fn of(profile: Profile, respond: &Respond) -> Option<Self> {
        let settings = profile.settings();
        let spoken = !respond.text_only.unwrap_or(settings.text_only);
        let attachment = profile.attachment().filter(|_| spoken)?;
        let own_voice = &respond.settings.as_ref().unwrap_or(settings).voice;
        Some(Self {
            capture: attachment.capture_address.clone(),
            attachment_id: attachment.attachment_id.clone(),
            subject: attachment.reply_subject.clone(),
            speed: settings.speed,
            language: profile.language(),
            voice: if own_voice.is_empty() { profile.voice() } else { own_voice.clone() },
        })
    }
}

//! The devices that have joined: their settings, their microphones and loudspeakers, and the
//! apologies that they are owed.

use std::{collections::BTreeMap, sync::LazyLock};

use antiphon_messages::{
    AttachmentState, SessionSettings,
    conversation_event::{Activity, Kind},
};

use crate::{
    failure::Failure,
    outbox::{Origin, Outbox},
    profile::Profile,
    setup::Setup,
};

#[derive(Default)]
pub struct Devices(BTreeMap<String, Device>);

#[derive(Default)]
struct Device {
    settings: SessionSettings,
    attachment: Option<AttachmentState>,
    apology: Option<Apology>,
    /// What it was last told that it is doing.
    activity: Option<Activity>,
}

/// A failure that left no loudspeaker to say so. It is heard when there is one again.
struct Apology {
    failure: Failure,
    /// A call to the device's capture has failed, and nothing has been heard from there since.
    awaits_capture: bool,
}

impl Devices {
    pub fn join(&mut self, device_id: &str, settings: SessionSettings) {
        self.0.insert(device_id.into(), Device { settings, ..Device::default() });
    }

    pub fn configure(&mut self, device_id: &str, settings: SessionSettings) {
        self.0.entry(device_id.into()).or_default().settings = settings;
    }

    pub fn remove(&mut self, device_id: &str) {
        self.0.remove(device_id);
    }

    pub fn contains(&self, device_id: &str) -> bool {
        self.0.contains_key(device_id)
    }

    /// A device that has left has the default ones.
    pub fn settings(&self, device_id: &str) -> &SessionSettings {
        static NONE: LazyLock<SessionSettings> = LazyLock::new(Default::default);
        self.0.get(device_id).map_or(&NONE, |device| &device.settings)
    }

    pub fn attachment(&self, device_id: &str) -> Option<&AttachmentState> {
        self.0.get(device_id)?.attachment.as_ref()
    }

    pub fn profile<'a>(&'a self, device_id: &'a str, setup: &'a Setup) -> Profile<'a> {
        Profile::new(device_id, self.settings(device_id), self.attachment(device_id), setup)
    }

    /// The IANA name that a device shares.
    pub fn time_zone(&self) -> Option<&String> {
        self.0.values().find_map(|device| device.settings.time_zone.as_ref())
    }

    /// Returns whether the attachment is a new one.
    pub fn attach(&mut self, device_id: &str, attachment_id: &str) -> bool {
        let Some(device) = self.0.get_mut(device_id) else { return false };
        let is_new =
            device.attachment.as_ref().is_none_or(|known| known.attachment_id != attachment_id);
        if is_new {
            let attachment_id = attachment_id.into();
            device.attachment = Some(AttachmentState { attachment_id, ..Default::default() });
        }
        is_new
    }

    /// A capture that thaws reports speech that the client has been told was lost, so from here on
    /// each state of this attachment is stale.
    pub fn detach(&mut self, device_id: &str) {
        if let Some(known) = self.0.get_mut(device_id).and_then(|it| it.attachment.as_mut()) {
            known.sequence = u64::MAX;
        }
    }

    /// Returns the state that this one replaces; None if it is stale, or of no device here.
    pub fn observe(&mut self, state: &AttachmentState) -> Option<AttachmentState> {
        let device = self.0.get_mut(&state.device_id)?;
        let known = device.attachment.as_mut()?;
        if known.attachment_id != state.attachment_id || known.sequence >= state.sequence {
            return None;
        }
        if let Some(apology) = &mut device.apology {
            apology.awaits_capture = false;
        }
        Some(std::mem::replace(known, state.clone()))
    }

    /// `is_lost` says whether an attachment is the one that failed.
    pub fn owe_apology(
        &mut self,
        device_id: &str,
        failure: Failure,
        is_lost: impl Fn(&str) -> bool,
    ) {
        if let Some(device) = self.0.get_mut(device_id) {
            let awaits_capture =
                device.attachment.as_ref().is_some_and(|known| is_lost(&known.attachment_id));
            device.apology = Some(Apology { failure, awaits_capture });
        }
    }

    /// A device that can now hear the apology that it is owed, and the failure.
    pub fn take_apology(&mut self) -> Option<(String, Failure)> {
        let mut attached = self.0.iter_mut().filter(|(_, device)| device.attachment.is_some());
        attached.find_map(|(id, device)| {
            let apology = device.apology.take_if(|apology| !apology.awaits_capture)?;
            Some((id.clone(), apology.failure))
        })
    }

    pub fn is_any_button_held(&self) -> bool {
        self.0.values().flat_map(|device| &device.attachment).any(|it| it.push_to_talk_held)
    }

    /// Whether it is here, and may be told things unasked.
    pub fn listens(&self, device_id: &str) -> bool {
        self.0.get(device_id).is_some_and(|device| takes_announcements(&device.settings))
    }

    /// Tells each device what it is doing, if that has changed.
    pub fn report_activity(
        &mut self,
        setup: &Setup,
        activity_of: impl Fn(Profile) -> Activity,
        out: &mut Outbox,
    ) {
        for (id, device) in &mut self.0 {
            let attachment = device.attachment.as_ref();
            let activity = activity_of(Profile::new(id, &device.settings, attachment, setup));
            if device.activity.replace(activity) != Some(activity) {
                out.emit(&Origin::device(id), Kind::Activity(activity.into()));
            }
        }
    }
}

/// A device that proves nothing is told nothing unasked.
pub fn takes_announcements(settings: &SessionSettings) -> bool {
    !settings.safe_tools_only && settings.announcements != Some(false)
}

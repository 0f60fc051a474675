//! Telling each device what holds for it.

use antiphon_dialogue::Event;
use antiphon_proto::{
    ConversationEvent,
    conversation_event::{Kind, Profile},
    join_request::Kind::{Open, Settings},
};

use super::Driver;

/// The device whose own settings the event changes.
pub(super) fn resettled_by(event: &Event) -> Option<String> {
    match event {
        Event::Request { device_id, request: Open(_) | Settings(_) } => Some(device_id.clone()),
        _ => None,
    }
}

impl Driver {
    pub(super) fn tell_profiles(&self, is_owed: impl Fn(&str) -> bool) {
        for (device_id, listener) in self.listeners.iter().filter(|(id, _)| is_owed(id)) {
            let location_goes_to = self.shared.toolbox.location_goes_to();
            let profile = Profile { location_goes_to, ..self.machine.describe_profile(device_id) };
            let event = ConversationEvent {
                conversation_id: self.id.clone(),
                device_id: device_id.clone(),
                kind: Some(Kind::Profile(profile)),
                ..ConversationEvent::default()
            };
            // A device whose queue is full loses its stream at the next event, and joins again.
            let _ = listener.try_send(Ok(event));
        }
    }
}

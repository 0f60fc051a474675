//! Failures that leave no loudspeaker to say so. They are heard when there is one again.

use std::time::Instant;

use super::{Conversation, conversation::Unanswered, ledger::Timeline};

impl Conversation {
    /// `is_lost` says whether an attachment is the one that failed.
    pub(super) fn owe_apology(
        &mut self,
        device_id: &str,
        failure: &str,
        is_lost: impl Fn(&str) -> bool,
    ) {
        if let Some(device) = self.devices.get_mut(device_id) {
            device.owed_apology = Some(failure.into());
            device.unreachable =
                device.attachment.as_ref().is_some_and(|known| is_lost(&known.attachment_id));
        }
    }

    /// Someone who has moved on is not interrupted with it.
    pub(super) fn apologise_if_owed(&mut self, now: Instant) {
        let owed = (self.devices.iter_mut())
            .filter(|(_, device)| device.attachment.is_some() && !device.unreachable)
            .find_map(|(id, device)| Some((id.clone(), device.owed_apology.take()?)));
        if let Some((device_id, failure)) = owed.filter(|_| self.is_idle()) {
            let origin = self.begin_turn(device_id);
            let (timeline, failure) = (Timeline::default(), Some(failure));
            self.unanswered =
                Some(Unanswered { origin, timeline, committed_at: now, automatic: true, failure });
        }
    }
}

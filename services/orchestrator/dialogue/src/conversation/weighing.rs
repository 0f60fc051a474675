//! A transcript that comes with a second reading, held to the grammar. The planner weighs the two
//! before anything else sees them, so the floor, the history and the clients all get the same words.

use std::time::Instant;

use antiphon_messages::Transcript;

use super::Conversation;
use crate::{brief::Brief, plan::PlanRequest, readings::Readings};

impl Conversation {
    /// What the planner needs to weigh a transcript's readings. None if it has no second that counts.
    pub fn to_weigh(
        &mut self,
        utterance_id: &str,
        transcript: &Transcript,
        now: Instant,
    ) -> Option<PlanRequest> {
        let (device_id, Readings { free, held }) = self.readings_of(utterance_id, transcript)?;
        let (steering, _) = self.steering(now);
        let profile = steering.devices.profile(&device_id, steering.setup);
        let brief = Brief { request: Some(free.clone()), ..Brief::default() };
        Some(PlanRequest { held: Some(held), ..steering.plan_request(&free, profile, &brief) })
    }

    /// A second reading that has been left with its transcript goes into the turn's plan.
    pub(super) fn keep_readings(&mut self, utterance_id: &str, transcript: &Transcript) {
        let readings = self.readings_of(utterance_id, transcript).map(|(_, readings)| readings);
        let Some(hearing) = self.floor.get_mut(utterance_id) else { return };
        let [old, new] =
            [&hearing.readings, &readings].map(|it| it.as_ref().map(|it| &it.held.text));
        if old != new {
            self.replies.check_guess(utterance_id, None, &mut self.out);
        }
        hearing.readings = readings;
    }

    /// With the device that heard them.
    fn readings_of(&mut self, id: &str, transcript: &Transcript) -> Option<(String, Readings)> {
        let hearing = self.floor.get_mut(id)?;
        let device_id = hearing.origin().device_id.clone();
        let profile = self.devices.profile(&device_id, &self.setup);
        Readings::of(transcript, hearing, profile).map(|readings| (device_id, readings))
    }
}

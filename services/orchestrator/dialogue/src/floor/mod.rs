//! The utterances that are not yet committed. The first device to speak has the floor.

mod endings;
mod hearing;
mod patience;
mod verdict;

use std::{collections::VecDeque, time::Instant};

use antiphon_messages::Utterance;

pub use self::{
    hearing::{Hearing, Withdrawal},
    patience::Evidence,
    verdict::{Circumstances, Reason, Verdict},
};
use crate::{
    command::Action,
    outbox::{Origin, Outbox},
    rivals::Claim,
};

const RESOLVED_KEPT: usize = 64;

#[derive(Default)]
pub struct Floor {
    hearings: Vec<Hearing>,
    /// Utterances dealt with, which a state still on its way may list.
    resolved: VecDeque<String>,
}

impl Floor {
    /// Takes capture's newest word on an utterance. `circumstances` is asked about a new one.
    pub fn observe(
        &mut self,
        device_id: &str,
        utterance: Utterance,
        circumstances: impl FnOnce(&Utterance) -> Circumstances,
        now: Instant,
        out: &mut Outbox,
    ) {
        if let Some(hearing) = self.get_mut(utterance.id()) {
            return hearing.update(utterance, now);
        }
        if self.resolved.iter().any(|id| id == utterance.id()) {
            return;
        }
        let origin = Origin { turn: utterance.id().into(), device_id: device_id.into() };
        let has_floor = self.holder().is_none_or(|holder| holder.is_from(device_id));
        let circumstances = circumstances(&utterance);
        out.push(&origin, Action::BeginTrace { traceparent: utterance.traceparent.clone() });
        out.push(&origin, Action::Warm);
        self.hearings.push(Hearing::new(origin, utterance, circumstances, has_floor, now));
    }

    /// Takes out the first such hearing for good.
    pub fn resolve(
        &mut self,
        chosen: impl Fn(&Hearing) -> bool,
        out: &mut Outbox,
    ) -> Option<Hearing> {
        let hearing = self.hearings.remove(self.hearings.iter().position(chosen)?);
        self.resolved.truncate(RESOLVED_KEPT - 1);
        self.resolved.push_front(hearing.id().into());
        hearing.stop(out);
        Some(hearing)
    }

    pub fn get_mut(&mut self, utterance_id: &str) -> Option<&mut Hearing> {
        self.hearings.iter_mut().find(|hearing| hearing.id() == utterance_id)
    }

    pub fn ids(&self) -> Vec<String> {
        self.hearings.iter().map(|hearing| hearing.id().into()).collect()
    }

    /// The oldest utterance of the device that has the floor.
    pub fn holder(&self) -> Option<&Hearing> {
        self.hearings.iter().find(|hearing| hearing.has_floor())
    }

    pub fn is_empty(&self) -> bool {
        self.hearings.is_empty()
    }

    /// The devices at which someone is certainly speaking to us.
    pub fn speakers(&self) -> impl Iterator<Item = &str> {
        let announced = self.hearings.iter().filter(|hearing| hearing.is_announced());
        announced.map(|hearing| &*hearing.origin().device_id)
    }

    pub fn is_speaking(&self, device_id: &str) -> bool {
        self.speakers().any(|speaker| speaker == device_id)
    }

    /// A client has ended an utterance that is not yet committed.
    pub fn has_closed(&self) -> bool {
        self.hearings.iter().any(Hearing::is_closed)
    }

    pub fn claims(&self) -> Vec<Claim> {
        self.hearings.iter().filter_map(Hearing::claim).collect()
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        self.hearings.iter().filter_map(|hearing| hearing.deadline(now)).min()
    }
}

//! What waits for a reply to begin: a committed turn, a client's request, or both.

use std::time::{Duration, Instant};

use antiphon_messages::join_request::Respond;

use crate::{
    command::Action,
    failure::Failure,
    ledger::{Timeline, millis_between},
    outbox::{Origin, Outbox},
    readings::Readings,
};

/// A turn that no reply has been asked for by now keeps its words but not its trace.
const UNANSWERED_FOR: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Backlog {
    turn: Option<Turn>,
    request: Option<Request>,
}

/// A committed turn that has no reply yet.
pub struct Turn {
    pub origin: Origin,
    pub timeline: Timeline,
    pub committed_at: Instant,
    /// Whether it is answered without being asked.
    pub automatic: bool,
    /// Its reply is an apology for this.
    pub failure: Option<Failure>,
    pub readings: Option<Readings>,
}

/// A client's request for a reply.
#[derive(Default)]
pub struct Request {
    pub device_id: String,
    pub respond: Respond,
}

impl Backlog {
    /// An earlier turn shares this one's reply.
    pub fn add_turn(&mut self, turn: Turn, out: &mut Outbox) {
        self.drop_turn_if(|_| true, out);
        self.turn = Some(turn);
    }

    pub fn drop_turn_if(&mut self, doomed: impl FnOnce(&Turn) -> bool, out: &mut Outbox) {
        if let Some(turn) = self.turn.take_if(|turn| doomed(turn)) {
            out.push(&turn.origin, Action::EndTrace);
        }
    }

    pub fn add_request(&mut self, device_id: &str, respond: Respond) {
        self.request = Some(Request { device_id: device_id.into(), respond });
    }

    pub fn take_request(&mut self) -> Option<Request> {
        self.request.take()
    }

    pub fn drop_device(&mut self, device_id: &str, out: &mut Outbox) {
        self.drop_turn_if(|turn| turn.origin.device_id == device_id, out);
        self.request.take_if(|request| request.device_id == device_id);
    }

    pub fn expire(&mut self, now: Instant, out: &mut Outbox) {
        self.drop_turn_if(|turn| turn.expires_at().is_some_and(|at| now >= at), out);
    }

    /// What the next reply is to answer, if one is due. Someone who `is_speaking` already gets one
    /// answer to it all, and a request would miss words that the client has ended and that
    /// `await_commit`.
    pub fn take_due(
        &mut self,
        is_speaking: bool,
        await_commit: bool,
    ) -> Option<(Request, Option<Turn>)> {
        let is_due = match self.request {
            Some(_) => !await_commit,
            None => !is_speaking && self.turn.as_ref().is_some_and(|turn| turn.automatic),
        };
        if !is_due {
            return None;
        }
        let request = self.request.take().unwrap_or_default();
        let turn = self.turn.take_if(|_| request.respond.announcement.is_none());
        Some((request, turn))
    }

    pub fn has_turn(&self) -> bool {
        self.turn.is_some()
    }

    pub fn has_request(&self) -> bool {
        self.request.is_some()
    }

    /// A turn that only a client's request would answer may wait for a minute.
    pub fn is_due_soon(&self) -> bool {
        self.has_request() || self.turn.as_ref().is_some_and(|turn| turn.automatic)
    }

    pub fn is_empty(&self) -> bool {
        !self.has_turn() && !self.has_request()
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        self.turn.as_ref()?.expires_at().filter(|&at| at > now)
    }
}

impl Turn {
    /// Waiting for the client to ask, or for an earlier reply, is part of ending the turn.
    pub fn timeline_until(&self, now: Instant) -> Timeline {
        let mut timeline = self.timeline;
        if let Some(endpointing) = &mut timeline.endpointing {
            endpointing.ms += millis_between(self.committed_at, now);
        }
        timeline
    }

    fn expires_at(&self) -> Option<Instant> {
        (!self.automatic).then(|| self.committed_at + UNANSWERED_FOR)
    }
}

//! The order in which requests go to capture and the orchestrator, and what is sent again when a
//! stream has been opened again.
//!
//! A change to an item can be made twice with no harm, so it is sent until it is settled. A request
//! for a response may run a tool, so it is sent once, and fails if its stream does.

use std::collections::VecDeque;

use antiphon_proto::{
    AttachRequest, AttachmentState, JoinRequest, attach_event, attach_request, join_request,
};
use antiphon_telemetry::meter;

use super::state::{Protocol, Upstream};

/// A state that finds this many requests waiting is left for the next, a second later.
const MAX_AHEAD_OF_A_DETOUR: usize = 16;
const MAX_UNSETTLED: usize = 1024;
const MAX_UNSETTLED_BYTES: usize = 32 << 20;

/// Whether a service can be sent anything.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Reach {
    Up,
    /// Requests wait for it.
    #[default]
    Down,
    /// It has been down so long that requests fail.
    Out,
}

#[derive(Default)]
pub struct Relay {
    pub capture: Reach,
    pub orchestrator: Reach,
    /// The gateway's own requests to capture, which wait behind none of the client's.
    pub urgent: VecDeque<attach_request::Kind>,
    /// For an orchestrator that has restarted.
    attachment: Option<AttachmentState>,
    /// Capture owes an answer that must reach the orchestrator before the client's next event.
    awaits_state: bool,
    /// Oldest first.
    unsettled: VecDeque<join_request::Kind>,
}

impl Relay {
    pub fn settle(&mut self, item_id: &str) {
        if self.unsettled.front().is_some_and(|change| change.changed_item() == Some(item_id)) {
            self.unsettled.pop_front();
        }
    }

    /// Returns false if an older one has been forgotten to make room.
    fn keep(&mut self, change: join_request::Kind) -> bool {
        self.unsettled.push_back(change);
        let count = self.unsettled.len();
        while self.unsettled.len() > MAX_UNSETTLED
            || self.unsettled.iter().map(|it| it.encoded_len()).sum::<usize>() > MAX_UNSETTLED_BYTES
        {
            self.unsettled.pop_front();
        }
        self.unsettled.len() == count
    }

    /// The orchestrator must know of an attachment before it is asked to speak there.
    fn is_waiting(&self) -> bool {
        self.awaits_state || self.capture == Reach::Down
    }
}

impl Protocol {
    /// The first request on a stream to the orchestrator.
    pub fn joining(&self) -> JoinRequest {
        let open = join_request::Open {
            conversation_id: self.conversation_id.clone(),
            device_id: self.device_id.clone(),
            settings: Some(self.session.for_orchestrator()),
            replay_items: self.sharing.items,
            replay_since: self.sharing.since.clone(),
            ..join_request::Open::default()
        };
        JoinRequest { kind: Some(join_request::Kind::Open(open)) }
    }

    /// The first request on a stream to capture.
    pub fn attaching(&self) -> AttachRequest {
        let open = attach_request::Open {
            conversation_id: self.conversation_id.clone(),
            device_id: self.device_id.clone(),
            settings: Some(self.session.for_capture()),
            elapsed_ms: self.input_ms as u64,
        };
        AttachRequest { kind: Some(attach_request::Kind::Open(open)) }
    }

    /// Whether the client's next event may be read.
    pub fn is_caught_up(&self) -> bool {
        self.upstream.is_empty() && !self.relay.is_waiting()
    }

    /// The request to send now, given which streams have room for one.
    pub fn next_request(&mut self, to_capture: bool, to_orchestrator: bool) -> Option<Upstream> {
        loop {
            if to_capture && let Some(urgent) = self.relay.urgent.pop_front() {
                return Some(Upstream::Capture(urgent));
            }
            let (has_room, reach) = match self.upstream.front()? {
                Upstream::Capture(_) => (to_capture, self.relay.capture),
                Upstream::Orchestrator(_) => (to_orchestrator, self.relay.orchestrator),
            };
            if self.relay.is_waiting() || !(has_room || reach == Reach::Out) {
                return None;
            }
            let request = match self.upstream.pop_front()? {
                Upstream::Capture(request) => self.for_capture(request).map(Upstream::Capture),
                Upstream::Orchestrator(request) => {
                    self.for_orchestrator(request).map(Upstream::Orchestrator)
                }
            };
            if request.is_some() {
                return request;
            }
        }
    }

    /// All but audio, which must be [merged](super::Merge) with the orchestrator's events.
    pub fn on_capture(&mut self, event: attach_event::Kind) {
        match event {
            attach_event::Kind::State(state) => {
                self.relay.awaits_state = false;
                self.relay.attachment =
                    Some(AttachmentState { utterances: Vec::new(), ..state.clone() });
                // Arriving after this one, it would take the orchestrator back to a closed stream.
                self.upstream.retain(|request| {
                    !matches!(request, Upstream::Orchestrator(join_request::Kind::Attachment(old))
                        if old.attachment_id != state.attachment_id)
                });
                self.send_first(join_request::Kind::Attachment(state.clone()));
                self.commit_answered(&state);
            }
            attach_event::Kind::Detour(state) => {
                if self.relay.orchestrator == Reach::Up
                    && self.upstream.len() < MAX_AHEAD_OF_A_DETOUR
                {
                    self.send_first(join_request::Kind::Attachment(state));
                }
            }
            attach_event::Kind::Hold(hold) => self.on_hold(hold),
            attach_event::Kind::Unanswered(utterance) => self.unanswered(&utterance),
            attach_event::Kind::Apologised(progress) => self.apologised(&progress),
            attach_event::Kind::Playback(_) => {}
        }
    }

    pub fn capture_is(&mut self, reach: Reach) {
        let before = std::mem::replace(&mut self.relay.capture, reach);
        self.relay.awaits_state = reach == Reach::Up;
        self.relay.attachment.take_if(|_| reach != Reach::Up);
        self.relay.urgent.clear();
        match reach {
            Reach::Up if before == Reach::Out => {
                let settings = attach_request::Kind::Settings(self.session.for_capture());
                self.relay.urgent.push_back(settings);
            }
            Reach::Up => {}
            Reach::Down => self.capture_broke(),
            Reach::Out => {
                self.send_first(join_request::Kind::Detached(true));
                self.capture_is_out();
            }
        }
        if self.relay.orchestrator == Reach::Out {
            self.relay.urgent.push_back(attach_request::Kind::Unattended(true));
        }
    }

    pub fn orchestrator_is(&mut self, reach: Reach) {
        let was_out = std::mem::replace(&mut self.relay.orchestrator, reach) == Reach::Out;
        if was_out || reach == Reach::Out {
            self.relay.urgent.push_back(attach_request::Kind::Unattended(!was_out));
        }
        match reach {
            Reach::Up => self.catch_up_orchestrator(was_out),
            Reach::Down => self.orchestrator_broke(),
            Reach::Out => self.orchestrator_is_out(),
        }
    }

    fn catch_up_orchestrator(&mut self, missed_settings: bool) {
        use join_request::Kind::{Attachment, Settings};
        // One that is waiting has the utterances too, and would be taken for stale after this.
        let is_waiting =
            |request: &Upstream| matches!(request, Upstream::Orchestrator(Attachment(_)));
        let attachment = self.relay.attachment.clone();
        let attachment = attachment.filter(|_| !self.upstream.iter().any(is_waiting));
        let settings = missed_settings.then(|| Settings(self.session.for_orchestrator()));
        let changes = std::mem::take(&mut self.relay.unsettled);
        for request in settings.into_iter().chain(attachment.map(Attachment)).chain(changes).rev() {
            self.send_first(request);
        }
    }

    /// None if it cannot be sent, and has been dealt with here.
    fn for_capture(&mut self, request: attach_request::Kind) -> Option<attach_request::Kind> {
        if self.relay.capture == Reach::Out {
            meter::count("client_events_dropped");
            self.not_heard(&request);
            return None;
        }
        self.owed.is_committing = matches!(request, attach_request::Kind::EndTurn(_));
        self.relay.awaits_state =
            self.owed.is_committing || request == attach_request::Kind::PushToTalk(false);
        Some(request)
    }

    /// The same.
    fn for_orchestrator(&mut self, request: join_request::Kind) -> Option<join_request::Kind> {
        let is_out = self.relay.orchestrator == Reach::Out;
        if let join_request::Kind::Respond(respond) = &request
            && self.fail_if_hopeless(respond)
        {
            return None;
        }
        if request.changed_item().is_some() && !self.relay.keep(request.clone()) && is_out {
            meter::count("client_events_dropped");
            self.report_lost_items();
        }
        (!is_out).then_some(request)
    }

    fn send_first(&mut self, request: join_request::Kind) {
        self.upstream.push_front(Upstream::Orchestrator(request));
    }
}

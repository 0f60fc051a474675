//! What one connection knows, shared by its two directions.

use std::collections::VecDeque;

use antiphon_bus::new_id;
use antiphon_config::Config;
use antiphon_proto::{
    attach_request,
    join_request::{self, Respond},
};
use antiphon_wire::{
    controls::Control,
    server::{ServerEvent, SessionEvent},
};

use super::{
    failure::Owed,
    items::Items,
    livekit::LiveKit,
    outbox::Outbox,
    receipt::Receipts,
    relay::Relay,
    replay::Sharing,
    request::Request,
    resent::Resent,
    response::{OpenResponse, PendingResponse},
    session::Session,
};

#[expect(clippy::large_enum_variant, reason = "only a few wait at a time")]
pub enum Upstream {
    Capture(attach_request::Kind),
    Orchestrator(join_request::Kind),
}

/// What is settled before the first event.
#[derive(Default)]
pub struct Opening {
    pub conversation_id: String,
    /// The client has chosen that id.
    pub is_named: bool,
    pub device_name: String,
    pub extended: bool,
    pub admin: bool,
    pub transcribes_only: bool,
    pub is_livekit: bool,
    pub is_small: bool,
    pub lead_ms: Option<u32>,
    pub sharing: Sharing,
}

pub struct Protocol {
    pub conversation_id: String,
    pub device_id: String,
    pub session: Session,
    pub sharing: Sharing,
    pub receipts: Receipts,
    pub outbox: Outbox,
    pub upstream: VecDeque<Upstream>,
    pub resent: Resent,
    /// A request that [needs](super::needs) a lookup.
    pub unprepared: Option<Request>,
    /// With the ids of the events that asked for them.
    pub controls: VecDeque<(Control, Option<String>)>,
    /// How much audio the client has sent.
    pub input_ms: f64,
    /// Some of it is uncommitted.
    pub(super) has_input: bool,
    pub(super) admin: bool,
    /// A typed turn and its request for a reply are one event to the client.
    pub(super) asks_in_one: bool,
    pub(super) relay: Relay,
    pub(super) owed: Owed,
    /// If that is the client.
    pub(super) livekit: Option<LiveKit>,
    pub(super) items: Items,
    pub(super) response: Option<OpenResponse>,
    /// Newest first.
    pub(super) pending: VecDeque<PendingResponse>,
    /// How many milliseconds of audio each of the newest replies had.
    pub(super) lengths: VecDeque<(String, u32)>,
}

impl Protocol {
    pub fn new(opening: Opening, config: &Config) -> Self {
        let device_id = new_id("sess");
        let mut session = Session::new(device_id.clone(), config);
        session.device_name = opening.device_name;
        session.transcribes_only = opening.transcribes_only;
        session.lead_ms = opening.lead_ms;
        let mut outbox = Outbox::new(&device_id, opening.extended);
        let created = SessionEvent { session: Some(session.describe(opening.extended)) };
        outbox.send(ServerEvent::SessionCreated(created));
        let name = if opening.is_named { opening.conversation_id.clone() } else { String::new() };
        Self {
            conversation_id: opening.conversation_id,
            device_id,
            session,
            sharing: opening.sharing,
            receipts: Receipts::new(opening.is_small),
            outbox,
            upstream: VecDeque::new(),
            resent: if opening.is_livekit { Resent::expected(name) } else { Resent::default() },
            unprepared: None,
            controls: VecDeque::new(),
            input_ms: 0.0,
            has_input: false,
            admin: opening.admin,
            asks_in_one: opening.is_small,
            relay: Relay::default(),
            owed: Owed::default(),
            livekit: opening.is_livekit.then(LiveKit::default),
            items: Items::default(),
            response: None,
            pending: VecDeque::new(),
            lengths: VecDeque::new(),
        }
    }

    pub fn open_response(&self) -> Option<&OpenResponse> {
        self.response.as_ref()
    }

    pub(super) fn is_spoken(&self, respond: &Respond) -> bool {
        !respond.text_only.unwrap_or_else(|| self.session.generation().text_only)
    }

    /// For a response that follows a turn by itself.
    pub(super) fn unasked(&self) -> PendingResponse {
        let settings = self.session.generation();
        let (is_spoken, has_limit) = (!settings.text_only, settings.max_tokens > 0);
        PendingResponse { is_spoken, has_limit, ..PendingResponse::default() }
    }
}

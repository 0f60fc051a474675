//! The events that wait to be sent to the client.

use antiphon_wire::server::{ErrorDetail, ServerEvent, ServerMessage};

use crate::error::ApiError;

pub struct Outbox {
    /// The client has asked for `antiphon.*` events.
    pub extended: bool,
    id_prefix: String,
    count: u64,
    waiting: Vec<ServerMessage>,
}

impl Outbox {
    pub fn new(session_id: &str, extended: bool) -> Self {
        let id_prefix = format!("event_{}_", &session_id[5..13]);
        Self { extended, id_prefix, count: 0, waiting: Vec::new() }
    }

    pub fn send(&mut self, event: ServerEvent) {
        self.send_with_warnings(event, Vec::new());
    }

    pub fn send_with_warnings(&mut self, event: ServerEvent, warnings: Vec<String>) {
        self.count += 1;
        let event_id = format!("{}{}", self.id_prefix, self.count);
        self.waiting.push(ServerMessage { event_id, warnings, event });
    }

    /// For an `antiphon.*` event. Some clients fail on an event that they do not know.
    pub fn send_extension(&mut self, event: ServerEvent) {
        if self.extended {
            self.send(event);
        }
    }

    pub fn send_error(&mut self, error: &ApiError, event_id: Option<String>) {
        let error = ErrorDetail {
            kind: error.kind().into(),
            code: error.code().into(),
            message: error.message().into(),
            param: None,
            event_id,
        };
        self.send(ServerEvent::Error { error });
    }

    pub fn take(&mut self) -> Vec<ServerMessage> {
        std::mem::take(&mut self.waiting)
    }
}

//! What one connection knows, shared by its two directions.

use std::collections::VecDeque;

use antiphon_bus::new_id;
use antiphon_config::Config;
use antiphon_proto::{attach_request, join_request};
use serde_json::{Value, json};

use super::{
    items::no_item, livekit::LiveKit, replay::Sharing, response::Response, session::Session,
};
use crate::{controls::Control, error::ApiError};

/// Items that a client can still retrieve, truncate or delete.
pub const ITEMS_KEPT: usize = 512;
const WARNINGS_LOGGED: usize = 16;

#[expect(clippy::large_enum_variant, reason = "only a few wait at a time")]
pub enum Upstream {
    Capture(attach_request::Kind),
    Orchestrator(join_request::Kind),
}

/// A `response.create` that has not been answered yet.
#[derive(Default)]
pub struct PendingResponse {
    pub request_id: String,
    pub event_id: Option<String>,
    pub metadata: Value,
    pub must_call: bool,
    pub warnings: Vec<String>,
}

/// To a control: its event's type, its fields, and the id of the event that asked.
pub type Answer = (&'static str, Result<Value, ApiError>, Option<String>);

pub struct Protocol {
    pub conversation_id: String,
    pub device_id: String,
    pub session: Session,
    pub sharing: Sharing,
    /// If that is the client.
    pub livekit: Option<LiveKit>,
    pub to_client: Vec<Value>,
    pub upstream: VecDeque<Upstream>,
    /// An event that awaits a [lookup](crate::realtime::lookup).
    pub unprepared: Option<Value>,
    /// With the ids of the events that asked for them.
    pub controls: VecDeque<(Control, Option<String>)>,
    /// How much audio the client has sent, and whether any is uncommitted.
    pub input_ms: f64,
    pub(super) has_input: bool,
    pub(super) response: Option<Response>,
    pub(super) asked: VecDeque<PendingResponse>,
    pub(super) extended: bool,
    pub(super) admin: bool,
    pub(super) items: VecDeque<Value>,
    /// How many milliseconds of audio each of the newest replies had.
    pub(super) lengths: VecDeque<(String, u32)>,
    events: u64,
    logged: Vec<String>,
}

impl Protocol {
    pub fn new(conversation_id: String, extended: bool, admin: bool, config: &Config) -> Self {
        let device_id = new_id("sess");
        let mut protocol = Self {
            conversation_id,
            session: Session::new(device_id.clone(), config),
            device_id,
            sharing: Sharing::default(),
            livekit: None,
            to_client: Vec::new(),
            upstream: VecDeque::new(),
            unprepared: None,
            controls: VecDeque::new(),
            input_ms: 0.0,
            has_input: false,
            response: None,
            asked: VecDeque::new(),
            extended,
            admin,
            items: VecDeque::new(),
            lengths: VecDeque::new(),
            events: 0,
            logged: Vec::new(),
        };
        protocol.send("session.created", json!({"session": protocol.session.describe(extended)}));
        protocol
    }

    /// Before anything has been sent.
    pub fn begin_as_transcription(&mut self) {
        self.session.transcribes_only = true;
        self.to_client[0]["session"] = self.session.describe(self.extended);
    }

    pub fn send_error(&mut self, error: &ApiError, event_id: Option<&str>) {
        let mut error = error.body();
        error["event_id"] = event_id.into();
        self.send("error", json!({"error": error}));
    }

    /// A client that sends one of our events has asked for its answer.
    pub fn answer(&mut self, (kind, outcome, event_id): Answer) {
        match outcome {
            Ok(mut answer) => {
                answer["client_event_id"] = event_id.into();
                self.push(kind, answer);
            }
            Err(error) => self.send_error(&error, event_id.as_deref()),
        }
    }

    pub(super) fn send(&mut self, kind: &str, event: Value) {
        // Some clients fail on an event that they do not know.
        if self.extended || !kind.starts_with("antiphon.") {
            self.push(kind, event);
        }
    }

    /// Warnings ride on an answer, since some clients hang up on an error or an unknown event.
    pub(super) fn send_with_warnings(&mut self, kind: &str, mut event: Value, all: Vec<String>) {
        for warning in &all {
            if self.logged.len() < WARNINGS_LOGGED && !self.logged.contains(warning) {
                tracing::warn!("for a Realtime client, {}", warning.replace(char::is_control, " "));
                self.logged.push(warning.clone());
            }
        }
        if !all.is_empty() {
            event["antiphon_warnings"] = all.into();
        }
        self.send(kind, event);
    }

    fn push(&mut self, kind: &str, mut event: Value) {
        self.events += 1;
        event["type"] = kind.into();
        event["event_id"] = format!("event_{}_{}", &self.device_id[5..13], self.events).into();
        self.to_client.push(event);
    }

    pub(super) fn add_item(&mut self, item: Value) {
        self.insert_item(self.items.len(), item);
    }

    /// An item that is complete is also announced as done.
    pub(super) fn insert_item(&mut self, index: usize, item: Value) {
        let previous = index.checked_sub(1).map(|index| self.items[index]["id"].clone());
        self.send("conversation.item.added", json!({"item": item, "previous_item_id": previous}));
        self.items.insert(index, item.clone());
        if item["status"] != "in_progress" {
            self.finish_item(item);
        }
        if self.items.len() > ITEMS_KEPT {
            self.items.pop_front();
        }
    }

    pub(super) fn finish_item(&mut self, item: Value) {
        let Some(index) = self.items.iter().position(|known| known["id"] == item["id"]) else {
            return;
        };
        let previous = index.checked_sub(1).map(|index| self.items[index]["id"].clone());
        self.send("conversation.item.done", json!({"item": item, "previous_item_id": previous}));
        self.items[index] = item;
    }

    pub(super) fn index_of(&self, id: &str) -> Result<usize, ApiError> {
        let index = self.items.iter().position(|item| item["id"] == id);
        index.ok_or_else(|| ApiError::refusal("item_not_found", no_item(id)))
    }

    pub(super) fn item(&self, id: &str) -> Result<&Value, ApiError> {
        Ok(&self.items[self.index_of(id)?])
    }

    pub(super) fn replace_items(&mut self, items: VecDeque<Value>) -> VecDeque<Value> {
        std::mem::replace(&mut self.items, items)
    }

    pub(super) fn last_item_id(&self) -> Value {
        self.items.back().map_or(Value::Null, |item| item["id"].clone())
    }
}

pub fn message_item(id: &str, role: &str, status: &str, content: Value) -> Value {
    json!({
        "id": id, "object": "realtime.item", "type": "message", "role": role, "status": status,
        "content": content,
    })
}

//! Collects the commands that one event causes, and makes the ids that they need.

use antiphon_messages::{
    ConversationEvent,
    conversation_event::{Kind, Notice, Refusal},
};

use crate::command::{Action, Command};

/// Whose turn a command belongs to.
#[derive(Clone, Debug, Default)]
pub struct Origin {
    pub turn: String,
    pub device_id: String,
}

impl Origin {
    pub fn device(device_id: &str) -> Self {
        Self { turn: String::new(), device_id: device_id.into() }
    }
}

pub struct Outbox {
    commands: Vec<Command>,
    id_prefix: String,
    ids: u64,
}

impl Outbox {
    pub fn new(id_prefix: String) -> Self {
        Self { commands: Vec::new(), id_prefix, ids: 0 }
    }

    pub fn take(&mut self) -> Vec<Command> {
        std::mem::take(&mut self.commands)
    }

    pub fn new_id(&mut self) -> String {
        self.ids += 1;
        format!("{}{}", self.id_prefix, self.ids)
    }

    /// A turn that no utterance began.
    pub fn begin_turn(&mut self, device_id: String) -> Origin {
        let origin = Origin { turn: self.new_id(), device_id };
        self.push(&origin, Action::BeginTrace { traceparent: String::new() });
        origin
    }

    pub fn push(&mut self, origin: &Origin, action: Action) {
        self.commands.push(Command { turn: origin.turn.clone(), action });
    }

    pub fn emit(&mut self, origin: &Origin, kind: Kind) {
        let device_id = origin.device_id.clone();
        let event = ConversationEvent { device_id, kind: Some(kind), ..Default::default() };
        self.push(origin, Action::Emit(event));
    }

    pub fn notify(&mut self, origin: &Origin, code: &str, message: &str) {
        self.emit(origin, Kind::Notice(Notice { code: code.into(), message: message.into() }));
    }

    pub fn refuse(&mut self, origin: &Origin, request_id: &str, code: &str, message: &str) {
        let refusal =
            Refusal { request_id: request_id.into(), code: code.into(), message: message.into() };
        self.emit(origin, Kind::Refusal(refusal));
    }
}

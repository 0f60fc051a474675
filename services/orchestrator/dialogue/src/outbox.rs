use antiphon_messages::{ConversationEvent, conversation_event::Kind};

use super::{Action, Command};

/// Collects the commands that one event causes.
#[derive(Default)]
pub struct Outbox(pub Vec<Command>);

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

impl Outbox {
    pub fn push(&mut self, origin: &Origin, action: Action) {
        self.0.push(Command { turn: origin.turn.clone(), action });
    }

    pub fn emit(&mut self, origin: &Origin, kind: Kind) {
        let device_id = origin.device_id.clone();
        let event = ConversationEvent { device_id, kind: Some(kind), ..Default::default() };
        self.push(origin, Action::Emit(event));
    }
}

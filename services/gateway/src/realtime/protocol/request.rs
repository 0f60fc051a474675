//! What a client asks, whichever protocol it was written in.

use antiphon_wire::{client::ClientEvent, controls::Control};

use crate::error::ApiError;

pub struct Request {
    /// The client's own, which an error or a control's answer repeats.
    pub event_id: Option<String>,
    pub command: Command,
    /// A warning for each setting in it that has no effect, which starts with the setting's path.
    pub ignored: Vec<String>,
}

pub enum Command {
    Event(ClientEvent),
    Control(Control),
    /// The answer to a ping that carried this.
    Pong(String),
    /// It is answered in its turn, with this.
    Refused(ApiError),
}

/// A request that [needs](super::needs) nothing more from other services.
pub struct Prepared {
    pub request: Request,
    /// Of settings that were taken out of it.
    pub warnings: Vec<String>,
    /// The length of its recordings, if it had any to transcribe.
    pub recorded_seconds: Option<f64>,
}

impl Command {
    pub fn pong(payload: &[u8]) -> Self {
        Self::Pong(String::from_utf8_lossy(payload).into())
    }
}

impl From<Command> for Request {
    fn from(command: Command) -> Self {
        Self { event_id: None, command, ignored: Vec::new() }
    }
}

impl From<Request> for Prepared {
    fn from(request: Request) -> Self {
        Self { request, warnings: Vec::new(), recorded_seconds: None }
    }
}

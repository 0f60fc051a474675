//! The protocol as its client sees it, in JSON, on a clock that the test moves.

mod events;
mod faults;
mod fuzz;
mod receipts;
mod resent;
mod sharing;
mod timing;

use std::time::Instant;

use antiphon_config::Config;
use antiphon_proto::{
    Audio, ConversationEvent,
    attach_event::Playback,
    conversation_event::{Kind, ReplyStarted},
};
use antiphon_wire::server::ServerMessage;
use serde_json::Value;

use super::{Opening, Protocol};
use crate::realtime::parse;

struct Client {
    protocol: Protocol,
    now: Instant,
}

impl Client {
    #[expect(clippy::disallowed_methods, reason = "any instant will do as a start")]
    fn new(opening: Opening) -> Self {
        Self { protocol: Protocol::new(opening, &Config::default()), now: Instant::now() }
    }

    /// One that has read `session.created`.
    fn joined(extended: bool) -> Self {
        let mut client = Self::new(Opening { extended, ..Opening::default() });
        client.received();
        client
    }

    fn send(&mut self, event: Value) {
        self.protocol.on_client(parse::request(&event.to_string()), self.now);
    }

    /// The orchestrator reports something that is for every device.
    fn report(&mut self, kind: Kind) {
        self.protocol.on_conversation(event(kind), self.now);
    }

    /// Since the last call, without their ids. Each must also read back as it was.
    fn received(&mut self) -> Vec<Value> {
        let written = |message: ServerMessage| {
            let text = message.to_json();
            assert_eq!(ServerMessage::from_json(&text).unwrap(), message);
            let mut event: Value = serde_json::from_str(&text).unwrap();
            assert!(event.as_object_mut().unwrap().remove("event_id").unwrap().is_string());
            event
        };
        self.protocol.outbox.take().into_iter().map(written).collect()
    }

    fn received_types(&mut self) -> Vec<String> {
        self.received().iter().map(|event| event["type"].as_str().unwrap().into()).collect()
    }
}

fn event(kind: Kind) -> ConversationEvent {
    ConversationEvent { kind: Some(kind), ..ConversationEvent::default() }
}

fn reply_started(reply_id: &str) -> Kind {
    Kind::ReplyStarted(ReplyStarted { reply_id: reply_id.into(), ..ReplyStarted::default() })
}

fn playback(reply_id: &str, samples: usize) -> Playback {
    let audio = Some(Audio { pcm: vec![9; samples * 2].into(), sample_rate: 24_000 });
    Playback { reply_id: reply_id.into(), audio, ..Playback::default() }
}

//! LiveKit cancels without naming a response, two or three times, when it hears of an interruption.
//! After a short one the answer has begun by the time that those arrive, and they would end it.

use std::time::Duration;

use axum::http::{HeaderMap, header::USER_AGENT};
use tokio::time::Instant;

const CANCELS_ARRIVE_WITHIN: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct LiveKit {
    interrupted: Option<(String, Instant)>,
}

impl LiveKit {
    pub fn named_by(headers: &HeaderMap) -> Option<Self> {
        headers.get(USER_AGENT)?.as_bytes().starts_with(b"LiveKit").then(Self::default)
    }

    pub fn interrupted(&mut self, response_id: String) {
        self.interrupted = Some((response_id, Instant::now()));
    }

    /// It has asked for another response.
    pub fn moved_on(&mut self) {
        self.interrupted = None;
    }

    /// The id of the response that has just been interrupted, if one has.
    pub fn meant_by_cancel(&self) -> Option<String> {
        let (id, at) = self.interrupted.as_ref()?;
        (at.elapsed() < CANCELS_ARRIVE_WITHIN).then(|| id.clone())
    }
}

#[cfg(test)]
mod tests {
    use antiphon_config::Config;
    use antiphon_proto::{
        ConversationEvent,
        conversation_event::{Kind, ReplyStarted, Speech},
        join_request,
    };

    use super::*;
    use crate::realtime::protocol::{Protocol, Upstream};

    fn cancelled(protocol: &mut Protocol) -> String {
        protocol.on_client(r#"{"type": "response.cancel"}"#);
        match protocol.upstream.pop_back() {
            Some(Upstream::Orchestrator(join_request::Kind::Cancel(cancel))) => cancel.reply_id,
            _ => panic!("nothing was cancelled"),
        }
    }

    #[test]
    fn a_late_cancel_spares_the_answer_to_the_interruption() {
        let mut protocol = Protocol::new("talk".into(), false, false, &Config::default());
        protocol.livekit = Some(LiveKit::default());
        let reply = |id: &str| ReplyStarted { reply_id: id.into(), ..Default::default() };
        for kind in [
            Kind::ReplyStarted(reply("item_story")),
            Kind::SpeechStarted(Speech::default()),
            Kind::ReplyStarted(reply("item_answer")),
        ] {
            protocol.on_conversation(ConversationEvent { kind: Some(kind), ..Default::default() });
        }
        assert_eq!([(); 2].map(|()| cancelled(&mut protocol)), ["item_story"; 2]);
        protocol.on_client(r#"{"type": "response.create"}"#);
        assert_eq!(cancelled(&mut protocol), "");
    }
}

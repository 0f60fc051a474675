use std::time::Duration;

use antiphon_proto::{
    conversation_event::{Kind, Profile, ReplyEnded, ReplyStarted, reply_ended::Status},
    join_request,
};
use serde_json::{Value, json};

use super::{Client, playback};
use crate::realtime::protocol::{Command, Opening, Upstream};

impl Client {
    fn with(session: Value) -> Self {
        let mut client = Self::joined(true);
        client.send(json!({"type": "session.update", "session": session}));
        client
    }

    fn with_microphone(mut self) -> Self {
        self.send(json!({"type": "input_audio_buffer.append", "audio": "AAAAAA=="}));
        self
    }

    /// It is sent an announcement of two seconds.
    fn told(mut self, status: Status) -> Self {
        let started = ReplyStarted { reply_id: "a".into(), wants_receipt: true, ..<_>::default() };
        self.report(Kind::ReplyStarted(started));
        self.protocol.on_playback(playback("a", 48_000));
        let ended = ReplyEnded { reply_id: "a".into(), status: status.into(), ..<_>::default() };
        self.report(Kind::ReplyEnded(ended));
        self
    }

    fn played(mut self, ms: u32) -> Self {
        self.send(json!({"type": "antiphon.playback", "item_id": "a", "played_ms": ms}));
        self
    }

    /// It answers any ping that is due after so long.
    fn pongs(mut self, ms: u64) -> Self {
        if let Some(ping) = self.protocol.receipts.take_ping(self.now + Duration::from_millis(ms)) {
            self.protocol.on_client(Command::Pong(ping).into(), self.now);
        }
        self
    }

    fn vouches(&self) -> bool {
        let is_receipt =
            |it: &Upstream| matches!(it, Upstream::Orchestrator(join_request::Kind::Receipt(_)));
        self.protocol.upstream.iter().any(is_receipt)
    }
}

#[test]
fn a_client_that_reports_its_playback_is_held_to_its_reports() {
    let told = |status| {
        Client::with(json!({"antiphon": {"controls_playback": true}}))
            .with_microphone()
            .told(status)
    };
    assert!(told(Status::Completed).played(1990).vouches());
    assert!(told(Status::Interrupted).played(300).vouches());
    assert!(!told(Status::Completed).played(1000).pongs(9000).vouches());
    assert!(!told(Status::Cancelled).pongs(9000).vouches());
    assert!(!told(Status::Failed).played(2000).vouches());
}

#[test]
fn any_other_must_be_a_voice_device_that_is_still_there_when_the_audio_ends() {
    let plain = || Client::with(json!({}));
    assert!(plain().with_microphone().told(Status::Completed).pongs(0).vouches());
    assert!(!plain().with_microphone().told(Status::Completed).vouches());
    assert!(!plain().told(Status::Completed).pongs(9000).vouches());

    let manual = json!({"audio": {"input": {"turn_detection": null}}});
    let unpaced = || Client::with(manual.clone()).with_microphone().told(Status::Completed);
    assert!(!unpaced().pongs(1900).vouches() && unpaced().pongs(2000).vouches());
    let mut dropper = unpaced();
    let truncate = json!({"type": "conversation.item.truncate", "item_id": "a", "content_index": 0, "audio_end_ms": 0});
    dropper.send(truncate);
    assert!(!dropper.pongs(9000).vouches());

    for gain in [0.0, 1.0] {
        let mut small = Client::new(Opening { is_small: true, ..Opening::default() });
        small.report(Kind::Profile(Profile { gain, ..Profile::default() }));
        assert_eq!(small.told(Status::Completed).pongs(0).vouches(), gain > 0.0);
    }
}

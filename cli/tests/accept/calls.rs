//! Talking to a system as a person would, through a microphone and a loudspeaker.

use antiphon_client::caller::{Caller, Clip, Options};
use serde_json::json;

use crate::harness::{System, protocol};

impl System {
    /// A caller that asks for `antiphon.*` events.
    pub async fn dial(&self, options: Options) -> Caller {
        Caller::dial(self.gateway.realtime_url(None), options).await.unwrap()
    }

    /// The text, spoken by the system's own voice.
    pub async fn clip(&self, text: &str) -> Clip {
        Clip::new(self.gateway.speak(text).await.unwrap())
    }
}

/// The text at `pointer` in each event of a type.
pub fn texts(call: &Caller, kind: &str, pointer: &str) -> Vec<String> {
    let events = call.of_type(kind).into_iter();
    events.map(|event| event.body.pointer(pointer).unwrap().as_str().unwrap().into()).collect()
}

/// Everything but the audio, to explain a failure.
pub fn timeline(call: &Caller) -> String {
    let events = call.events().into_iter();
    let events = events.filter(|event| event.body["type"] != "response.output_audio.delta");
    events.map(|event| format!("\n{:.2} {:.300}", event.at, event.body.to_string())).collect()
}

/// What the user was heard to say, turn by turn, in lower case.
pub fn turns(call: &Caller) -> Vec<String> {
    let turns = texts(call, protocol::TRANSCRIBED, "/transcript");
    turns.iter().map(|turn| turn.to_lowercase()).collect()
}

#[track_caller]
pub fn assert_turns(call: &Caller, said: &[&str]) {
    protocol::assert_heard(&turns(call), said);
}

/// Waits for the `count`th reply to end, and returns its status and what was heard of it.
pub async fn reply(call: &Caller, count: usize) -> (String, String) {
    protocol::status_and_words(&call.wait_for("response.done", count).await.unwrap().body)
}

pub async fn type_in(call: &Caller, text: &str) {
    for event in protocol::typed_turn(text) {
        call.send(event).await.unwrap();
    }
}

/// Has the system say `text`, and returns when that becomes audible.
pub async fn announce(call: &Caller, text: &str) -> f64 {
    let asked = call.now();
    call.send(json!({"type": "antiphon.announce", "text": text})).await.unwrap();
    call.first_sound(asked).await.unwrap()
}

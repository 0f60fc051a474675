//! Realtime events, as the little that a small device needs of them. It does no I/O.

use std::time::Duration;

use antiphon_audio::{limiter::Limiter, pcm};
use axum::extract::ws::Message;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use tokio::time::Instant;

use super::{
    RATE,
    pacer::{BYTES_PER_MS, Pacer},
};

pub const MAX_EVENT_BYTES: usize = 256;
/// Of a name or an id, as JSON writes it. Two of them leave room for text.
const MAX_NAME_BYTES: usize = 64;

pub struct Downlink {
    pub pacer: Pacer,
    gain: f32,
    limiter: Limiter,
    /// The newest turn that was spoken here. Those of other devices are not passed on.
    turn: Value,
    /// Bytes of this reply's audio so far.
    position: usize,
    /// Events for places in the audio that comes next.
    cues: Vec<(usize, Value)>,
}

impl Downlink {
    pub fn new(buffer: Duration, now: Instant) -> Self {
        let (pacer, limiter) = (Pacer::new(buffer, now), Limiter::new(1.0, RATE));
        Self { pacer, gain: 1.0, limiter, turn: Value::Null, position: 0, cues: Vec::new() }
    }

    pub fn hear(&mut self, message: Message) {
        let Message::Text(text) = message else { return self.pacer.push(message) };
        let event: Value = serde_json::from_str(&text).unwrap_or_default();
        let (kind, response) = (event["type"].as_str().unwrap_or_default(), &event["response"]);
        match kind {
            "session.updated" => self.tell(json!({"type": "ready"})),
            "antiphon.profile" => self.gain = event["gain"].as_f64().unwrap_or(1.0) as f32,
            "antiphon.state" => self.tell(json!({"type": "state", "state": event["state"]})),
            "input_audio_buffer.committed" => self.turn = event["item_id"].clone(),
            "conversation.item.input_audio_transcription.completed"
                if event["item_id"] == self.turn =>
            {
                self.tell(json!({"type": "heard", "text": event["transcript"]}));
            }
            "response.created" => {
                (self.limiter, self.position) = (Limiter::new(self.gain, RATE), 0);
                self.cues.clear();
            }
            "response.output_audio.delta" => self.play(event["delta"].as_str().unwrap_or_default()),
            "response.output_audio_transcript.delta" => {
                self.tell(json!({"type": "said", "text": event["delta"]}));
            }
            "response.done" if response["output_modalities"][0] == "audio" => self.end(response),
            "antiphon.mouth" => {
                for shape in event["shapes"].as_array().into_iter().flatten() {
                    let open = (shape["open"].as_f64().unwrap_or_default() * 100.0).round() as u8;
                    let mouth = json!({"type": "mouth", "open": open, "viseme": shape["viseme"]});
                    self.cue(&shape["at_ms"], mouth);
                }
            }
            "antiphon.mood" => {
                self.cue(&event["at_ms"], json!({"type": "mood", "mood": event["mood"]}));
            }
            "antiphon.reaction" => {
                let (name, params) = (short(&event["callback"]), event["params"].to_string());
                self.tell(json!({"type": "reaction", "name": name, "text": params}));
            }
            "antiphon.notice" => {
                let code = short(&event["code"]);
                self.tell(json!({"type": "notice", "code": code, "text": event["message"]}));
            }
            // A button may be pressed at any time.
            "error" if event["error"]["code"] == "response_cancel_not_active" => {}
            "error" => self.report(&event["error"]),
            "response.function_call_arguments.done" => {
                let (id, name) = (short(&event["call_id"]), short(&event["name"]));
                self.tell(
                    json!({"type": "call", "id": id, "name": name, "text": event["arguments"]}),
                );
            }
            _ => {}
        }
    }

    pub fn report(&mut self, error: &Value) {
        // The Realtime socket's advice for these names events that a device does not have.
        let (code, text) = match short(&error["code"]) {
            "conversation_already_has_active_response" => {
                ("busy", "a reply is under way; wait for `end`, or send `stop` first")
            }
            "unknown_call" => ("unknown_call", "no call has that id; send the `id` of a `call`"),
            code => (code, error["message"].as_str().unwrap_or_default()),
        };
        self.tell(json!({"type": "error", "code": code, "text": text}));
    }

    fn end(&mut self, response: &Value) {
        match response["status"].as_str() {
            Some("cancelled") => self.pacer.drop_audio(),
            Some("failed") => self.report(&response["status_details"]["error"]),
            _ => {}
        }
        self.tell(json!({"type": "end", "status": response["status"]}));
    }

    fn cue(&mut self, at_ms: &Value, event: Value) {
        match at_ms.as_u64() {
            Some(ms) => self.cues.push((ms as usize * BYTES_PER_MS, event)),
            None => self.tell(event),
        }
    }

    fn play(&mut self, base64: &str) {
        let mut samples = pcm::decode(&BASE64_STANDARD.decode(base64).unwrap_or_default());
        self.limiter.process(&mut samples);
        let (mut audio, mut cues) = (pcm::encode(&samples), std::mem::take(&mut self.cues));
        cues.sort_by_key(|(place, _)| *place);
        for (place, event) in cues {
            let before = audio.split_to(place.saturating_sub(self.position).min(audio.len()));
            self.push_audio(&before);
            self.tell(event);
        }
        self.push_audio(&audio);
    }

    fn push_audio(&mut self, pcm: &[u8]) {
        self.position += pcm.len();
        self.pacer.push_audio(pcm);
    }

    /// A `text` that is too long is spread over several events, all but the last with `more`.
    fn tell(&mut self, mut event: Value) {
        if let Some(text) = event["text"].as_str().map(String::from) {
            let (mut part, mut rest) = (event.clone(), &*text);
            (part["text"], part["more"]) = ("".into(), true.into());
            let room = MAX_EVENT_BYTES - part.to_string().len();
            while let Some(end) = overflow(rest, room) {
                (part["text"], rest) = (rest[..end].into(), &rest[end..]);
                self.pacer.push(Message::text(part.to_string()));
            }
            event["text"] = rest.into();
        }
        self.pacer.push(Message::text(event.to_string()));
    }
}

fn short(name: &Value) -> &str {
    let name = name.as_str().unwrap_or_default();
    &name[..overflow(name, MAX_NAME_BYTES).unwrap_or(name.len())]
}

/// Where `text`, as JSON writes it, would pass `room` bytes.
fn overflow(text: &str, room: usize) -> Option<usize> {
    let mut written = 0;
    text.find(|letter: char| {
        written += match letter {
            '"' | '\\' => 2,
            '\0'..' ' => 6,
            _ => letter.len_utf8(),
        };
        written > room
    })
}

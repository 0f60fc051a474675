//! Realtime events, as the little that a small device needs of them. It does no I/O.

use std::time::Duration;

use antiphon_audio::{limiter::Limiter, pcm};
use antiphon_wire::{
    response::{Response, ResponseStatus},
    server::ServerEvent,
    settings::Modality,
};
use axum::extract::ws::Message;
use serde_json::json;
use tokio::time::Instant;

use super::{
    events::{RATE, ToDevice},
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
    turn: Option<String>,
    /// Bytes of this reply's audio so far.
    position: usize,
    /// Events for places in the audio that comes next.
    cues: Vec<(usize, ToDevice)>,
}

impl Downlink {
    pub fn new(buffer: Duration, now: Instant) -> Self {
        Self {
            pacer: Pacer::new(buffer, now),
            gain: 1.0,
            limiter: Limiter::new(1.0, RATE),
            turn: None,
            position: 0,
            cues: Vec::new(),
        }
    }

    pub fn translate(&mut self, event: ServerEvent) {
        match event {
            ServerEvent::SessionUpdated(_) => self.send(ToDevice::Ready),
            ServerEvent::Profile(profile) => self.gain = profile.gain as f32,
            ServerEvent::State { state } => self.send(ToDevice::State { state }),
            ServerEvent::Committed { item_id, .. } => self.turn = Some(item_id),
            ServerEvent::TranscriptionCompleted(turn)
                if self.turn.as_ref() == Some(&turn.item_id) =>
            {
                self.send(ToDevice::Heard { text: turn.transcript });
            }
            ServerEvent::ResponseCreated { .. } => {
                self.limiter = Limiter::new(self.gain, RATE);
                self.position = 0;
                self.cues.clear();
            }
            ServerEvent::AudioDelta(audio) => self.play(&audio.delta.0),
            ServerEvent::AudioTranscriptDelta(words) => {
                self.send(ToDevice::Said { text: words.delta });
            }
            ServerEvent::ResponseDone { response }
                if response.output_modalities.contains(&Modality::Audio) =>
            {
                self.end(*response);
            }
            ServerEvent::LipSync(lip_sync) => {
                for shape in lip_sync.shapes {
                    let open = (shape.open * 100.0).round() as u8;
                    self.cue(Some(shape.at_ms), ToDevice::Mouth { open, viseme: shape.viseme });
                }
            }
            ServerEvent::Mood(shown) => self.cue(shown.at_ms, ToDevice::Mood { mood: shown.mood }),
            ServerEvent::Reaction(reaction) => {
                let text = reaction.params.to_string();
                self.send(ToDevice::Reaction { name: short(reaction.callback), text });
            }
            ServerEvent::Notice { code, message } => {
                self.send(ToDevice::Notice { code: short(code), text: message });
            }
            // A button may be pressed at any time.
            ServerEvent::Error { error } if error.code == "response_cancel_not_active" => {}
            ServerEvent::Error { error } => self.send_error(error.code, &error.message),
            ServerEvent::ArgumentsDone { call, arguments: text } => {
                self.send(ToDevice::Call { id: short(call.call_id), name: short(call.name), text });
            }
            _ => {}
        }
    }

    fn send_error(&mut self, code: String, message: &str) {
        // The Realtime socket's advice for these names events that a device does not have.
        let (code, text) = match &*code {
            "conversation_already_has_active_response" => {
                ("busy".into(), "a reply is under way; wait for `end`, or send `stop` first")
            }
            "unknown_call" => (code, "no call has that id; send the `id` of a `call`"),
            _ => (short(code), message),
        };
        self.send(ToDevice::Error { code, text: text.into() });
    }

    fn end(&mut self, Response { status, status_details, .. }: Response) {
        if status == ResponseStatus::Cancelled {
            self.pacer.drop_audio();
        }
        if let Some(failure) = status_details.and_then(|details| details.error) {
            self.send_error(failure.code, &failure.message);
        }
        self.send(ToDevice::End { status });
    }

    fn cue(&mut self, at_ms: Option<u32>, event: ToDevice) {
        match at_ms {
            Some(ms) => self.cues.push((ms as usize * BYTES_PER_MS, event)),
            None => self.send(event),
        }
    }

    fn play(&mut self, audio: &[u8]) {
        let mut samples = pcm::decode(audio);
        self.limiter.process(&mut samples);
        let mut audio = pcm::encode(&samples);
        let mut cues = std::mem::take(&mut self.cues);
        cues.sort_by_key(|(place, _)| *place);
        for (place, event) in cues {
            let before = audio.split_to(place.saturating_sub(self.position).min(audio.len()));
            self.push_audio(&before);
            self.send(event);
        }
        self.push_audio(&audio);
    }

    fn push_audio(&mut self, pcm: &[u8]) {
        self.position += pcm.len();
        self.pacer.push_audio(pcm);
    }

    /// A `text` that is too long is spread over several events, all but the last with `more`.
    fn send(&mut self, event: ToDevice) {
        let mut event = json!(event);
        if let Some(text) = event["text"].as_str().map(String::from) {
            let mut part = event.clone();
            part["text"] = "".into();
            part["more"] = true.into();
            let room = MAX_EVENT_BYTES - part.to_string().len();
            let mut rest = &*text;
            while let Some(end) = overflow(rest, room) {
                part["text"] = rest[..end].into();
                rest = &rest[end..];
                self.pacer.push(Message::text(part.to_string()));
            }
            event["text"] = rest.into();
        }
        self.pacer.push(Message::text(event.to_string()));
    }
}

fn short(mut name: String) -> String {
    name.truncate(overflow(&name, MAX_NAME_BYTES).unwrap_or(name.len()));
    name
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

//! The client's events, checked and turned into requests for capture and the orchestrator.

use antiphon_bus::new_id;
use antiphon_proto::{
    Audio, ChatMessage, Item, Role,
    attach_request::{self, Clear, EndTurn, Played},
    join_request::{self, Cancel, Respond, Truncate},
};
use base64::{Engine, prelude::BASE64_STANDARD};
use bytes::Bytes;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    protocol::{Asked, Protocol, Upstream, message_item},
    response,
    session::{Modality, Update, limited},
    tools,
};
use crate::{
    api::content::{self, Message},
    controls::Control,
    door::not_an_admin,
    error::ApiError,
};

/// Long input goes to capture in pieces of a tenth of a second, so that playout has its turn.
const PIECES_PER_SECOND: usize = 10;
const MAX_ID_BYTES: usize = 128;
const MAX_UNANSWERED_REQUESTS: usize = 16;

#[derive(Deserialize)]
#[serde(tag = "type")]
enum ClientEvent {
    #[serde(rename = "session.update")]
    UpdateSession { session: Box<Update> },
    #[serde(rename = "input_audio_buffer.append")]
    Append { audio: String },
    #[serde(rename = "input_audio_buffer.commit")]
    Commit,
    #[serde(rename = "input_audio_buffer.clear")]
    Clear,
    #[serde(rename = "conversation.item.create")]
    CreateItem { item: Value, previous_item_id: Option<String> },
    #[serde(rename = "conversation.item.retrieve")]
    Retrieve { item_id: String },
    #[serde(rename = "conversation.item.delete")]
    Delete { item_id: String },
    #[serde(rename = "conversation.item.truncate")]
    Truncate { item_id: String, audio_end_ms: u32 },
    #[serde(rename = "response.create")]
    Respond { response: Option<ResponseOptions> },
    #[serde(rename = "response.cancel")]
    Cancel { response_id: Option<String> },
    #[serde(rename = "antiphon.push_to_talk")]
    PushToTalk { held: bool },
    #[serde(rename = "antiphon.playback")]
    Playback { item_id: String, played_ms: f64 },
    #[serde(rename = "antiphon.announce")]
    Announce { text: String },
    #[serde(rename = "antiphon.frame")]
    Frame { image_url: String },
    #[serde(other)]
    Unknown,
}

#[derive(Default, Deserialize)]
struct ResponseOptions {
    instructions: Option<String>,
    output_modalities: Option<Vec<Modality>>,
    #[serde(default)]
    metadata: Value,
    conversation: Option<String>,
    input: Option<Value>,
    tools: Option<Vec<Value>>,
}

impl Protocol {
    pub fn on_client(&mut self, text: &str) {
        let event: Value = match serde_json::from_str(text) {
            Ok(event) => event,
            Err(error) => {
                let message = format!("an event must be one JSON object: {error}");
                return self.send_error(&ApiError::refusal("invalid_json", message), None);
            }
        };
        let event_id = event["event_id"].as_str().filter(|id| id.len() <= MAX_ID_BYTES);
        if let Err(error) = self.obey(&event, event_id) {
            self.send_error(&error, event_id);
        }
    }

    fn obey(&mut self, event: &Value, event_id: Option<&str>) -> Result<(), ApiError> {
        let kind = event["type"].as_str().unwrap_or_default();
        let malformed = |problem: &str| {
            let message = format!("bad event {kind:.64}: {problem:.300}; see docs/realtime.md");
            ApiError::refusal("invalid_event", message)
        };
        match ClientEvent::deserialize(event).map_err(|error| malformed(&error.to_string()))? {
            ClientEvent::Unknown if Control::is_named_by(kind) => {
                let control = Control::deserialize(event);
                self.control(control.map_err(|error| malformed(&error.to_string()))?, event_id)?;
            }
            ClientEvent::Unknown => return Err(malformed("there is no such type")),
            ClientEvent::UpdateSession { session } => {
                self.session = self.session.updated(*session)?;
                self.capture(attach_request::Kind::Settings(self.session.for_capture()));
                self.orchestrator(join_request::Kind::Settings(self.session.for_orchestrator()));
                self.send(
                    "session.updated",
                    json!({"session": self.session.describe(self.extended)}),
                );
            }
            ClientEvent::Append { audio } => self.append(&audio)?,
            ClientEvent::Commit if !self.has_input => {
                let message = "the buffer is empty; append audio before you commit";
                return Err(ApiError::refusal("input_audio_buffer_commit_empty", message));
            }
            ClientEvent::Commit => {
                self.has_input = false;
                self.capture(attach_request::Kind::EndTurn(EndTurn {}));
            }
            ClientEvent::Clear => {
                self.has_input = false;
                self.capture(attach_request::Kind::Clear(Clear {}));
                self.send("input_audio_buffer.cleared", json!({}));
            }
            ClientEvent::CreateItem { item, previous_item_id } => {
                self.create_item(&item, previous_item_id)?;
            }
            ClientEvent::Retrieve { item_id } => {
                self.send("conversation.item.retrieved", json!({"item": self.item(&item_id)?}));
            }
            ClientEvent::Delete { item_id } => {
                self.item(&item_id)?;
                self.remove_item(&item_id);
                self.send("conversation.item.deleted", json!({"item_id": item_id}));
                self.orchestrator(join_request::Kind::DeleteItem(item_id));
            }
            ClientEvent::Truncate { item_id, audio_end_ms } => {
                self.item(&item_id)?;
                self.mute(&item_id);
                self.forget_transcript(&item_id);
                let done =
                    json!({"item_id": item_id, "content_index": 0, "audio_end_ms": audio_end_ms});
                self.send("conversation.item.truncated", done);
                let truncate = Truncate { item_id, played_ms: audio_end_ms };
                self.orchestrator(join_request::Kind::Truncate(truncate));
            }
            ClientEvent::Respond { response } => {
                self.respond(response.unwrap_or_default(), None, event_id)?;
            }
            ClientEvent::Announce { text } => {
                let text = limited("text", text)?;
                self.respond(ResponseOptions::default(), Some(text), event_id)?;
            }
            ClientEvent::Cancel { response_id } => {
                let reply_id = response_id.as_deref().map(response::reply_id).unwrap_or_default();
                self.orchestrator(join_request::Kind::Cancel(Cancel { reply_id }));
            }
            ClientEvent::Frame { image_url } => {
                self.orchestrator(join_request::Kind::Frame(content::image(&image_url)?));
            }
            ClientEvent::PushToTalk { held } => {
                self.capture(attach_request::Kind::PushToTalk(held))
            }
            ClientEvent::Playback { item_id, played_ms } => {
                let played = Played { reply_id: item_id, played_ms: played_ms as u32 };
                self.capture(attach_request::Kind::Played(played));
            }
        }
        Ok(())
    }

    fn control(&mut self, control: Control, event_id: Option<&str>) -> Result<(), ApiError> {
        if !self.admin {
            return Err(not_an_admin());
        }
        if self.controls.len() == MAX_UNANSWERED_REQUESTS {
            let message = format!("{MAX_UNANSWERED_REQUESTS} requests are waiting; wait for one");
            return Err(ApiError::refusal("busy", message));
        }
        self.controls.push_back((control, event_id.map(String::from)));
        Ok(())
    }

    fn append(&mut self, audio: &str) -> Result<(), ApiError> {
        let pcm = BASE64_STANDARD.decode(audio).ok().filter(|pcm| pcm.len() % 2 == 0);
        let pcm =
            pcm.ok_or_else(|| ApiError::invalid("audio must be base64 of whole 16-bit samples"))?;
        let (mut pcm, sample_rate) = (Bytes::from(pcm), self.session.input_rate);
        self.input_ms += pcm.len() as f64 * 500.0 / f64::from(sample_rate);
        self.has_input |= !pcm.is_empty();
        while !pcm.is_empty() {
            let piece = pcm.split_to(pcm.len().min(sample_rate as usize / PIECES_PER_SECOND * 2));
            self.capture(attach_request::Kind::Audio(Audio { pcm: piece, sample_rate }));
        }
        Ok(())
    }

    fn create_item(&mut self, item: &Value, previous: Option<String>) -> Result<(), ApiError> {
        let (kind, last) = (item["type"].as_str().unwrap_or("message"), self.last_item_id());
        // A tool's output goes with its call, wherever that is.
        let misplaced = previous.is_some_and(|it| it != last.as_str().unwrap_or("root"));
        if misplaced && kind == "message" {
            return Err(ApiError::unsupported("items go at the end; leave out previous_item_id"));
        }
        let id = item["id"].as_str().map_or_else(|| new_id("item"), String::from);
        if !(1..=MAX_ID_BYTES).contains(&id.len()) || self.item(&id).is_ok() {
            return Err(ApiError::invalid(format!(
                "an item needs a new id of 1 to {MAX_ID_BYTES} bytes"
            )));
        }
        let (shown, message) = match kind {
            "message" => message(&id, item)?,
            "function_call_output" => tools::output(&id, item)?,
            _ => return Err(ApiError::unsupported("add a message or a function_call_output")),
        };
        self.add_item(shown);
        self.orchestrator(join_request::Kind::AddItem(Item { id, message: Some(message) }));
        Ok(())
    }

    fn respond(
        &mut self,
        options: ResponseOptions,
        announcement: Option<String>,
        event_id: Option<&str>,
    ) -> Result<(), ApiError> {
        let out_of_band = options.conversation.is_some_and(|which| which != "auto");
        if out_of_band || options.input.is_some() || options.tools.is_some_and(|t| !t.is_empty()) {
            let message =
                "leave out response.conversation, .input and .tools, which are not supported";
            return Err(ApiError::unsupported(message));
        }
        limited("metadata", options.metadata.to_string())?;
        let request_id = new_id("request");
        self.orchestrator(join_request::Kind::Respond(Respond {
            request_id: request_id.clone(),
            instructions: options
                .instructions
                .map(|text| limited("instructions", text))
                .transpose()?,
            text_only: options.output_modalities.map(|wanted| !wanted.contains(&Modality::Audio)),
            announcement,
        }));
        let event_id = event_id.map(String::from);
        self.asked.truncate(MAX_UNANSWERED_REQUESTS - 1);
        self.asked.push_front(Asked { request_id, event_id, metadata: options.metadata });
        Ok(())
    }

    fn capture(&mut self, request: attach_request::Kind) {
        self.upstream.push_back(Upstream::Capture(request));
    }

    fn orchestrator(&mut self, request: join_request::Kind) {
        self.upstream.push_back(Upstream::Orchestrator(request));
    }
}

/// A message item, as the client is shown it and as the orchestrator takes it.
fn message(id: &str, item: &Value) -> Result<(Value, ChatMessage), ApiError> {
    let message = Message::deserialize(item);
    let mut message: ChatMessage =
        message.map_err(|error| ApiError::invalid(format!("bad item: {error}")))?.try_into()?;
    message.text = limited("an item's text", message.text)?;
    let (role, part) = match message.role() {
        Role::Assistant => ("assistant", "output_text"),
        Role::System => ("system", "input_text"),
        _ => ("user", "input_text"),
    };
    let images = message.images.iter().map(|_| json!({"type": "input_image"}));
    let content = [json!({"type": part, "text": message.text})].into_iter().chain(images);
    Ok((message_item(id, role, "completed", content.collect()), message))
}

//! The client's events, checked and turned into requests for capture and the orchestrator.

use antiphon_bus::new_id;
use antiphon_proto::{
    Audio,
    attach_request::{self, Clear, EndTurn, Played},
    join_request::{self, Cancel, Respond},
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    generation::{Choices, must_call},
    items::MAX_ID_BYTES,
    livekit::LiveKit,
    response,
    session::{Modality, OutputUpdate, Update, limited},
    state::{PendingResponse, Protocol, Upstream},
};
use crate::{
    api::content,
    controls::Control,
    door::not_an_admin,
    error::ApiError,
    realtime::{
        ignored,
        lookup::{self, Prepared},
    },
};

/// Long input goes to capture in pieces of a tenth of a second, so that playout has its turn.
const PIECES_PER_SECOND: usize = 10;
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
    Truncate { item_id: String, audio_end_ms: f64 },
    #[serde(rename = "output_audio_buffer.clear")]
    ClearOutput,
    #[serde(rename = "response.create")]
    Respond { response: Option<Box<ResponseOptions>> },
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
    audio: Option<ResponseAudio>,
    #[serde(flatten)]
    choices: Choices,
}

#[derive(Deserialize)]
struct ResponseAudio {
    output: Option<OutputUpdate>,
}

impl Protocol {
    pub fn on_client(&mut self, text: &str) {
        if let Err(refusal) = crate::json::check_size(text.as_bytes()) {
            return self.send_error(&refusal, None);
        }
        let mut event: Value = match serde_json::from_str(text) {
            Ok(event) => event,
            Err(error) => {
                let message = format!("an event must be one JSON object: {error}");
                return self.send_error(&ApiError::refusal("invalid_json", message), None);
            }
        };
        match lookup::is_needed(&mut event, &self.session) {
            true => self.unprepared = Some(event),
            false => self.on_prepared(Prepared { event, ..Prepared::default() }),
        }
    }

    pub fn on_prepared(&mut self, Prepared { event, mut warnings, failure }: Prepared) {
        let event_id = event["event_id"].as_str().filter(|id| id.len() <= MAX_ID_BYTES);
        warnings.extend(ignored::left_out(&event));
        if let Err(refusal) = failure.map_or_else(|| self.obey(&event, event_id, warnings), Err) {
            self.send_error(&refusal, event_id);
        }
    }

    fn obey(
        &mut self,
        event: &Value,
        event_id: Option<&str>,
        warnings: Vec<String>,
    ) -> Result<(), ApiError> {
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
                let updated = json!({"session": self.session.describe(self.extended)});
                self.send_with_warnings("session.updated", updated, warnings);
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
                self.create_item(item, previous_item_id.as_deref())?;
            }
            ClientEvent::Retrieve { item_id } => self.retrieve_item(&item_id)?,
            ClientEvent::Delete { item_id } => self.delete_item(item_id)?,
            ClientEvent::Truncate { item_id, audio_end_ms } => {
                self.truncate_item(item_id, audio_end_ms as u32)?;
            }
            ClientEvent::ClearOutput => {
                let fix = "the client holds the output buffer; send response.cancel, then truncate";
                return Err(ApiError::unsupported(fix));
            }
            ClientEvent::Respond { response } => {
                self.respond(*response.unwrap_or_default(), None, event_id, warnings)?;
            }
            ClientEvent::Announce { text } => {
                let text = limited("text", text)?;
                self.respond(ResponseOptions::default(), Some(text), event_id, warnings)?;
            }
            ClientEvent::Cancel { response_id } => {
                let named = response_id.or_else(|| self.livekit.as_ref()?.meant_by_cancel());
                let reply_id = response::reply_id(&limited("id", named.unwrap_or_default())?);
                self.orchestrator(join_request::Kind::Cancel(Cancel { reply_id }));
            }
            ClientEvent::Frame { image_url } => {
                self.orchestrator(join_request::Kind::Frame(content::image(&image_url)?));
            }
            ClientEvent::PushToTalk { held } => {
                self.capture(attach_request::Kind::PushToTalk(held))
            }
            ClientEvent::Playback { item_id, played_ms } => {
                let reply_id = limited("item_id", item_id)?;
                let played = Played { reply_id, played_ms: played_ms as u32 };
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
        let Audio { mut pcm, sample_rate } = self.session.input.decode(audio)?;
        self.input_ms += pcm.len() as f64 * 500.0 / f64::from(sample_rate);
        self.has_input |= !pcm.is_empty();
        while !pcm.is_empty() {
            let piece = pcm.split_to(pcm.len().min(sample_rate as usize / PIECES_PER_SECOND * 2));
            self.capture(attach_request::Kind::Audio(Audio { pcm: piece, sample_rate }));
        }
        Ok(())
    }

    fn respond(
        &mut self,
        options: ResponseOptions,
        announcement: Option<String>,
        event_id: Option<&str>,
        warnings: Vec<String>,
    ) -> Result<(), ApiError> {
        if self.session.transcribes_only {
            let fix = r#"a transcription session has no responses; set session.type to "realtime""#;
            return Err(ApiError::unsupported(fix));
        }
        if options.conversation.is_some_and(|which| which != "auto") || options.input.is_some() {
            return Err(ApiError::unsupported(
                "every response reads and joins the conversation, so leave out \
                 response.conversation and .input; ask on the side with /v1/chat/completions",
            ));
        }
        let OutputUpdate { format, voice, .. } =
            options.audio.and_then(|audio| audio.output).unwrap_or_default();
        if format.map(|it| it.checked()).transpose()?.is_some_and(|it| it != self.session.output) {
            let fix = "a response has its session's format; set session.audio.output.format";
            return Err(ApiError::unsupported(fix));
        }
        let usual = self.session.for_orchestrator();
        let settings = options.choices.over(voice, usual.clone())?;
        let must_call = announcement.is_none() && must_call(&settings);
        let settings = Some(settings).filter(|it| *it != usual);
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
            settings,
        }));
        let (event_id, metadata) = (event_id.map(String::from), options.metadata);
        self.livekit.iter_mut().for_each(LiveKit::moved_on);
        self.asked.truncate(MAX_UNANSWERED_REQUESTS - 1);
        self.asked.push_front(PendingResponse {
            request_id,
            event_id,
            metadata,
            must_call,
            warnings,
        });
        Ok(())
    }

    fn capture(&mut self, request: attach_request::Kind) {
        self.upstream.push_back(Upstream::Capture(request));
    }

    pub(super) fn orchestrator(&mut self, request: join_request::Kind) {
        self.upstream.push_back(Upstream::Orchestrator(request));
    }
}

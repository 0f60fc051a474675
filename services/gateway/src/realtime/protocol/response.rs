//! One reply's events, in the order that strict clients need.

use std::time::Instant;

use antiphon_bus::new_id;
use antiphon_proto::{
    self as proto,
    attach_event::Playback,
    conversation_event::{ReplyEnded, ReplyStarted, ToolUse, reply_ended::Status},
};
use antiphon_wire::{
    item::{Item, ItemBody, ItemStatus, Part, Role},
    response::{
        AudioDelta, CallPosition, ContentPart, Failure, InputTokens, OutputItem, OutputTokens,
        Position, Response, ResponseStatus, StatusDetails, TextDelta, Usage,
    },
    server::ServerEvent,
    settings::Modality,
};
use serde_json::Value;

use super::{face::Face, format::Format, items::Items, outbox::Outbox};
use crate::convert::{cost, response_id};

const NO_CALL: &str = "tool_choice requires a call, and none was made; declare the tool, and use a \
    model that can be made to call it (docs/realtime.md)";

/// A `response.create` that has not been answered yet.
#[derive(Default)]
pub struct PendingResponse {
    pub request_id: String,
    pub event_id: Option<String>,
    pub metadata: Value,
    pub must_call: bool,
    pub is_spoken: bool,
    /// The client has set `max_output_tokens`.
    pub has_limit: bool,
    /// The typed turn that came with it, which goes if it is refused.
    pub question_id: Option<String>,
    pub warnings: Vec<String>,
}

pub struct OpenResponse {
    pub reply_id: String,
    pub traceparent: String,
    pub spoken: bool,
    /// The client has dropped this reply, so audio still on its way must not follow.
    pub muted: bool,
    /// The orchestrator will not end it, and only the apology is left to play.
    pub failure: Option<Failed>,
    asked: PendingResponse,
    text: String,
    samples: u64,
    /// As it was when the reply began.
    format: Format,
    /// Of the client's tools. They follow the message in the output.
    calls: Vec<Item>,
    face: Face,
}

pub struct Failed {
    cause: String,
    /// How much audio there had been.
    pub after_ms: u32,
    /// When it ends even if capture has not reported the end of the apology.
    pub ends_by: Option<Instant>,
}

/// The open response, if it is of this reply.
pub fn matching<'a>(
    response: &'a mut Option<OpenResponse>,
    reply_id: &str,
) -> Option<&'a mut OpenResponse> {
    response.as_mut().filter(|open| open.reply_id == reply_id)
}

impl OpenResponse {
    pub fn new(started: ReplyStarted, ours: bool, asked: PendingResponse, format: Format) -> Self {
        Self {
            reply_id: started.reply_id,
            traceparent: started.traceparent,
            spoken: ours && !started.text_only,
            muted: false,
            failure: None,
            asked,
            text: String::new(),
            samples: 0,
            format,
            calls: Vec::new(),
            face: Face::default(),
        }
    }

    pub fn announce(&self, items: &mut Items, outbox: &mut Outbox) {
        let item = self.message(ItemStatus::InProgress, Vec::new());
        outbox.send(ServerEvent::ResponseCreated { response: Box::new(self.in_progress()) });
        outbox.send(ServerEvent::OutputItemAdded(self.output(0, &item)));
        items.add(item, outbox);
        let part = self.content_part(String::new());
        outbox.send(ServerEvent::ContentPartAdded { at: self.position(), part });
    }

    pub fn add_text(&mut self, text: &str, outbox: &mut Outbox) {
        let text = if self.text.is_empty() { text.trim_start() } else { text };
        self.text.push_str(text);
        let delta = TextDelta { at: self.position(), delta: text.into() };
        outbox.send(if self.spoken {
            ServerEvent::AudioTranscriptDelta(delta)
        } else {
            ServerEvent::TextDelta(delta)
        });
    }

    pub fn add_audio(&mut self, playback: Playback, has_face: bool, outbox: &mut Outbox) {
        if !self.muted {
            self.face.follow(&playback, has_face, outbox);
        }
        let audio = playback.audio.unwrap_or_default();
        self.samples += audio.sample_count();
        if !self.muted {
            let delta = self.format.encode(&audio.pcm);
            outbox.send(ServerEvent::AudioDelta(AudioDelta { at: self.position(), delta }));
        }
    }

    pub fn add_call(&mut self, call: ToolUse, items: &mut Items, outbox: &mut Outbox) {
        let ToolUse { id, name, arguments_json: arguments, .. } = call;
        let item = |status, arguments| {
            let call_id = Some(id.clone());
            let body = ItemBody::FunctionCall { call_id, name: name.clone(), arguments };
            Item { id: id.clone(), status, body }
        };
        let begun = item(ItemStatus::InProgress, String::new());
        let whole = item(ItemStatus::Completed, arguments.clone());
        self.calls.push(whole.clone());
        let output_index = self.calls.len();
        let call = CallPosition {
            response_id: response_id(&self.reply_id),
            item_id: id.clone(),
            output_index,
            call_id: id,
            name,
        };
        outbox.send(ServerEvent::OutputItemAdded(self.output(output_index, &begun)));
        items.add(begun, outbox);
        outbox.send(ServerEvent::ArgumentsDelta { call: call.clone(), delta: arguments.clone() });
        outbox.send(ServerEvent::ArgumentsDone { call, arguments });
        outbox.send(ServerEvent::OutputItemDone(self.output(output_index, &whole)));
        items.finish(whole, outbox);
    }

    pub fn end(self, ended: ReplyEnded, items: &mut Items, outbox: &mut Outbox) {
        let status_details = status_details(&ended, self.asked.has_limit);
        let status = status_details.as_ref().map_or(ResponseStatus::Completed, |why| why.kind);
        let completed = status == ResponseStatus::Completed;
        let content = vec![self.end_content(ended.text, outbox)];
        let item_status = if completed { ItemStatus::Completed } else { ItemStatus::Incomplete };
        let item = self.message(item_status, content);
        outbox.send(ServerEvent::OutputItemDone(self.output(0, &item)));
        items.finish(item.clone(), outbox);
        if !ended.costs.is_empty() {
            let item_id = self.reply_id.clone();
            outbox.send_extension(ServerEvent::Cost { item_id, cost: cost(&ended.costs) });
        }
        let response = Box::new(Response {
            status,
            status_details,
            output: [item].into_iter().chain(self.calls.clone()).collect(),
            usage: Some(usage(ended.usage.unwrap_or_default())),
            ..self.in_progress()
        });
        let mut warnings = self.asked.warnings;
        if self.asked.must_call && completed && self.calls.is_empty() {
            warnings.push(NO_CALL.into());
        }
        outbox.send_with_warnings(ServerEvent::ResponseDone { response }, warnings);
    }

    pub fn fail(&mut self, cause: &str) {
        self.failure =
            Some(Failed { cause: cause.into(), after_ms: self.length_ms(), ends_by: None });
    }

    /// An end with the words so far, if it has failed.
    pub fn failed_end(&self) -> Option<ReplyEnded> {
        Some(ReplyEnded {
            error: self.failure.as_ref()?.cause.clone(),
            reply_id: self.reply_id.clone(),
            text: self.text.clone(),
            status: Status::Failed.into(),
            ..ReplyEnded::default()
        })
    }

    /// Whether audio that was sent before this end is still on its way.
    pub fn awaits_audio(&self, ended: &ReplyEnded) -> bool {
        let whole = matches!(ended.status(), Status::Completed | Status::Failed);
        whole && self.spoken && self.samples < ended.sent_samples
    }

    pub fn length_ms(&self) -> u32 {
        (self.samples * 1000).div_ceil(self.format.rate().into()) as u32
    }

    fn end_content(&self, text: String, outbox: &mut Outbox) -> Part {
        let at = self.position();
        let whole = if self.spoken {
            outbox.send(ServerEvent::AudioDone(at.clone()));
            outbox.send(ServerEvent::AudioTranscriptDone { at, transcript: text.clone() });
            Part::OutputAudio { transcript: Some(text.clone()) }
        } else {
            outbox.send(ServerEvent::TextDone { at, text: text.clone() });
            Part::OutputText { text: text.clone() }
        };
        let part = self.content_part(text);
        outbox.send(ServerEvent::ContentPartDone { at: self.position(), part });
        whole
    }

    fn position(&self) -> Position {
        Position {
            response_id: response_id(&self.reply_id),
            item_id: self.reply_id.clone(),
            output_index: 0,
            content_index: 0,
        }
    }

    fn content_part(&self, text: String) -> ContentPart {
        if self.spoken {
            ContentPart::Audio { transcript: text }
        } else {
            ContentPart::Text { text }
        }
    }

    fn message(&self, status: ItemStatus, content: Vec<Part>) -> Item {
        Item::message(&self.reply_id, Role::Assistant, status, content)
    }

    fn output(&self, output_index: usize, item: &Item) -> OutputItem {
        OutputItem { response_id: response_id(&self.reply_id), output_index, item: item.clone() }
    }

    fn in_progress(&self) -> Response {
        Response {
            id: response_id(&self.reply_id),
            status: ResponseStatus::InProgress,
            metadata: self.asked.metadata.clone(),
            output_modalities: vec![if self.spoken { Modality::Audio } else { Modality::Text }],
            ..Response::default()
        }
    }
}

/// Answers a request that was cancelled before its reply began. Clients wait for this.
pub fn cancel_unbegun(PendingResponse { metadata, .. }: PendingResponse, outbox: &mut Outbox) {
    let mut response = Box::new(Response {
        id: new_id("resp"),
        status: ResponseStatus::InProgress,
        metadata,
        ..Response::default()
    });
    outbox.send(ServerEvent::ResponseCreated { response: response.clone() });
    response.status = ResponseStatus::Cancelled;
    response.status_details = Some(cancelled("client_cancelled"));
    response.usage = Some(Usage::default());
    outbox.send(ServerEvent::ResponseDone { response });
}

/// None for a reply that is complete.
fn status_details(ended: &ReplyEnded, has_limit: bool) -> Option<StatusDetails> {
    match ended.status() {
        Status::Completed if ended.cut_short && has_limit => Some(StatusDetails {
            kind: ResponseStatus::Incomplete,
            reason: Some("max_output_tokens".into()),
            error: None,
        }),
        Status::Completed | Status::Unspecified => None,
        Status::Interrupted => Some(cancelled("turn_detected")),
        Status::Cancelled => Some(cancelled("client_cancelled")),
        Status::Failed => {
            let error = stage_failure(ended.error.clone());
            Some(StatusDetails { kind: ResponseStatus::Failed, reason: None, error: Some(error) })
        }
    }
}

pub fn stage_failure(message: String) -> Failure {
    Failure { kind: "server_error".into(), code: "stage_failed".into(), message }
}

fn cancelled(reason: &str) -> StatusDetails {
    StatusDetails { kind: ResponseStatus::Cancelled, reason: Some(reason.into()), error: None }
}

fn usage(proto::Usage { input_tokens, output_tokens, cached_tokens }: proto::Usage) -> Usage {
    Usage {
        total_tokens: input_tokens.saturating_add(output_tokens),
        input_tokens,
        output_tokens,
        input_token_details: InputTokens {
            text_tokens: input_tokens,
            audio_tokens: 0,
            cached_tokens,
        },
        output_token_details: OutputTokens { text_tokens: output_tokens, audio_tokens: 0 },
    }
}

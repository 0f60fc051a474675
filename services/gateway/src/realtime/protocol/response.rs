//! One reply's events, in the order that strict clients need.

use antiphon_bus::new_id;
use antiphon_proto::{
    Usage,
    attach_event::Playback,
    conversation_event::{ReplyEnded, ReplyStarted, ReplyText, ToolUse, reply_ended::Status},
};
use antiphon_telemetry::Span;
use serde_json::{Value, json};

use super::{
    format::Format,
    state::{ITEMS_KEPT, PendingResponse, Protocol, message_item},
};
use crate::controls;

const NO_CALL: &str = "tool_choice requires a call, and none was made; declare the tool, and use a \
    model that can be made to call it (docs/realtime.md)";

pub struct Response {
    reply_id: String,
    spoken: bool,
    asked: PendingResponse,
    text: String,
    samples: u64,
    /// As it was when the reply began.
    format: Format,
    /// Of the client's tools. They follow the message in the output.
    calls: Vec<Value>,
    /// The client has dropped this reply, so audio still on its way must not follow.
    pub muted: bool,
    pub face: super::face::Face,
    _span: Span,
}

pub fn id(reply_id: &str) -> String {
    reply_id.replacen("item_", "resp_", 1)
}

pub fn reply_id(response_id: &str) -> String {
    response_id.replacen("resp_", "item_", 1)
}

impl Response {
    /// `fields`, and where in the response they belong.
    fn at(&self, mut fields: Value) -> Value {
        fields["response_id"] = id(&self.reply_id).into();
        fields["item_id"] = self.reply_id.clone().into();
        (fields["output_index"], fields["content_index"]) = (0.into(), 0.into());
        fields
    }

    fn content(&self, prefix: &str, text: &str) -> Value {
        match self.spoken {
            true => json!({"type": format!("{prefix}audio"), "transcript": text}),
            false => json!({"type": format!("{prefix}text"), "text": text}),
        }
    }

    fn length_ms(&self) -> u32 {
        (self.samples * 1000).div_ceil(self.format.rate().into()) as u32
    }

    fn output(&self, item: &Value) -> Value {
        json!({"response_id": id(&self.reply_id), "output_index": 0, "item": item})
    }

    fn describe(&self, status: &str, details: Value, output: Value, usage: Value) -> Value {
        json!({"response": {
            "id": id(&self.reply_id), "object": "realtime.response", "status": status,
            "status_details": details, "output": output, "usage": usage, "metadata": self.asked.metadata,
            "output_modalities": [if self.spoken { "audio" } else { "text" }],
        }})
    }
}

impl Protocol {
    pub(super) fn begin_response(
        &mut self,
        started: ReplyStarted,
        ours: bool,
        asked: PendingResponse,
    ) {
        let open = Response {
            reply_id: started.reply_id,
            spoken: ours && !started.text_only,
            asked,
            text: String::new(),
            samples: 0,
            format: self.session.output,
            calls: Vec::new(),
            muted: false,
            face: Default::default(),
            _span: Span::start("gateway.response", &started.traceparent),
        };
        let item = message_item(&open.reply_id, "assistant", "in_progress", json!([]));
        self.send(
            "response.created",
            open.describe("in_progress", Value::Null, json!([]), Value::Null),
        );
        self.send("response.output_item.added", open.output(&item));
        self.add_item(item);
        self.send("response.content_part.added", open.at(json!({"part": open.content("", "")})));
        self.response = Some(open);
    }

    pub(super) fn response_text(&mut self, ReplyText { reply_id, text }: ReplyText) {
        let Some(open) = self.open_response(&reply_id) else { return };
        let delta = if open.text.is_empty() { text.trim_start() } else { &text };
        open.text.push_str(delta);
        let kind = if open.spoken { "output_audio_transcript" } else { "output_text" };
        let event = open.at(json!({"delta": delta}));
        self.send(&format!("response.{kind}.delta"), event);
    }

    pub(super) fn function_call(&mut self, call: ToolUse) {
        let Some(open) = self.open_response(&call.reply_id) else { return };
        let item = |status: &str, arguments: &str| {
            json!({
                "id": call.id, "object": "realtime.item", "type": "function_call", "status": status,
                "call_id": call.id, "name": call.name, "arguments": arguments,
            })
        };
        let (begun, whole) = (item("in_progress", ""), item("completed", &call.arguments_json));
        open.calls.push(whole.clone());
        let (response_id, index) = (id(&call.reply_id), open.calls.len());
        let output =
            |item| json!({"response_id": response_id, "output_index": index, "item": item});
        let arguments = |field: &str| {
            json!({
                "response_id": response_id, "item_id": call.id, "output_index": index,
                "call_id": call.id, "name": call.name, field: call.arguments_json,
            })
        };
        self.send("response.output_item.added", output(&begun));
        self.add_item(begun.clone());
        self.send("response.function_call_arguments.delta", arguments("delta"));
        self.send("response.function_call_arguments.done", arguments("arguments"));
        self.send("response.output_item.done", output(&whole));
        self.finish_item(whole.clone());
    }

    pub fn on_playback(&mut self, playback: Playback) {
        self.move_face(&playback);
        let Playback { reply_id, audio, .. } = playback;
        let Some(open) = self.open_response(&reply_id) else { return };
        let audio = audio.unwrap_or_default();
        open.samples += audio.sample_count();
        if !open.muted {
            let event = open.at(json!({"delta": open.format.encode(&audio.pcm)}));
            self.send("response.output_audio.delta", event);
        }
    }

    /// Audio and events come on separate streams, so either may be ahead of the other.
    pub fn knows_reply(&self, reply_id: &str) -> bool {
        self.response.as_ref().is_some_and(|open| open.reply_id == reply_id)
            || self.item(reply_id).is_ok()
    }

    pub fn awaits_audio(&self, ended: &ReplyEnded) -> bool {
        let whole = matches!(ended.status(), Status::Completed | Status::Failed);
        let behind = |open: &Response| open.spoken && open.samples < ended.sent_samples;
        whole && self.response.as_ref().is_some_and(behind)
    }

    /// Whether this client is waiting for, or hearing, a spoken reply.
    pub fn is_speaking(&self) -> bool {
        self.response.as_ref().is_some_and(|open| open.spoken && !open.muted)
    }

    /// Ends the open response, when the orchestrator no longer can.
    pub fn abandon_response(&mut self, error: &str) {
        if let Some(Response { reply_id, text, .. }) = &self.response {
            let (reply_id, text, status) = (reply_id.clone(), text.clone(), Status::Failed.into());
            let ended =
                ReplyEnded { reply_id, text, status, error: error.into(), ..Default::default() };
            self.end_response(&ended);
        }
    }

    /// Answers a request that was cancelled before its reply began. Clients wait for this.
    pub(super) fn cancel_unbegun(&mut self, metadata: Value) {
        let mut response = json!({
            "id": new_id("resp"), "object": "realtime.response", "status": "in_progress",
            "status_details": null, "output": [], "usage": null, "metadata": metadata,
        });
        self.send("response.created", json!({"response": response}));
        response["status"] = "cancelled".into();
        response["status_details"] = json!({"type": "cancelled", "reason": "client_cancelled"});
        response["usage"] = usage(Usage::default());
        self.send("response.done", json!({"response": response}));
    }

    /// Of the audio that a reply has had so far.
    pub(super) fn length_ms(&self, reply_id: &str) -> Option<u32> {
        let open = self.response.as_ref().filter(|open| open.reply_id == reply_id);
        let ended = || self.lengths.iter().find(|(id, _)| id == reply_id).map(|(_, ms)| *ms);
        open.map(Response::length_ms).or_else(ended)
    }

    /// Speech has begun over the open response, if there is one.
    pub(super) fn speech_over_response(&mut self) {
        let Some(open) = &mut self.response else { return };
        open.muted |= !self.session.is_uninterruptible();
        if let Some(livekit) = &mut self.livekit {
            livekit.interrupted(id(&open.reply_id));
        }
    }

    pub(super) fn mute(&mut self, reply_id: &str) {
        self.open_response(reply_id).into_iter().for_each(|open| open.muted = true);
    }

    pub(super) fn end_response(&mut self, ended: &ReplyEnded) {
        let Some(open) = self.response.take_if(|open| open.reply_id == ended.reply_id) else {
            return;
        };
        let text = &ended.text;
        if open.spoken {
            self.lengths.truncate(ITEMS_KEPT - 1);
            self.lengths.push_front((open.reply_id.clone(), open.length_ms()));
            self.send("response.output_audio.done", open.at(json!({})));
            self.send(
                "response.output_audio_transcript.done",
                open.at(json!({"transcript": text})),
            );
        } else {
            self.send("response.output_text.done", open.at(json!({"text": text})));
        }
        self.send("response.content_part.done", open.at(json!({"part": open.content("", text)})));
        let cancelled = |reason| ("cancelled", json!({"type": "cancelled", "reason": reason}));
        let (status, details) = match ended.status() {
            Status::Completed | Status::Unspecified => ("completed", Value::Null),
            Status::Interrupted => cancelled("turn_detected"),
            Status::Cancelled => cancelled("client_cancelled"),
            Status::Failed => {
                let error =
                    json!({"type": "server_error", "code": "stage_failed", "message": ended.error});
                ("failed", json!({"type": "failed", "error": error}))
            }
        };
        let whole = if status == "completed" { status } else { "incomplete" };
        let item = message_item(
            &open.reply_id,
            "assistant",
            whole,
            json!([open.content("output_", text)]),
        );
        self.send("response.output_item.done", open.output(&item));
        self.finish_item(item.clone());
        let usage = usage(ended.usage.unwrap_or_default());
        if !ended.costs.is_empty() {
            let cost = json!({"cost": controls::cost(&ended.costs), "item_id": open.reply_id});
            self.send("antiphon.cost", cost);
        }
        let output = [item].into_iter().chain(open.calls.clone()).collect();
        let done = open.describe(status, details, output, usage);
        let PendingResponse { must_call, mut warnings, .. } = open.asked;
        if must_call && status == "completed" && open.calls.is_empty() {
            warnings.push(NO_CALL.into());
        }
        self.send_with_warnings("response.done", done, warnings);
    }

    pub(super) fn open_response(&mut self, reply_id: &str) -> Option<&mut Response> {
        self.response.as_mut().filter(|open| open.reply_id == reply_id)
    }
}

fn usage(Usage { input_tokens, output_tokens, cached_tokens }: Usage) -> Value {
    json!({
        "total_tokens": input_tokens.saturating_add(output_tokens),
        "input_tokens": input_tokens,
        "output_tokens": output_tokens,
        "input_token_details":
            {"text_tokens": input_tokens, "audio_tokens": 0, "cached_tokens": cached_tokens},
        "output_token_details": {"text_tokens": output_tokens, "audio_tokens": 0},
    })
}

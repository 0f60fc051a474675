//! What capture and the orchestrator report, as the client's events.

use antiphon_proto::{
    ConversationEvent, Ledger,
    attach_event::Hold,
    conversation_event::{Activity, Heard, Kind},
};
use serde_json::{Map, Value, json};

use super::{
    response,
    state::{PendingResponse, Protocol, message_item},
};
use crate::{controls::parsed, error::ApiError};

impl Protocol {
    pub fn on_conversation(&mut self, event: ConversationEvent) {
        // Other devices' turns are shown, but they neither play nor interrupt here.
        let ours = event.device_id.is_empty() || event.device_id == self.device_id;
        let detected = ours && self.session.detects_turns();
        self.show_mood(event.kind.as_ref());
        if !ours {
            self.introduce(&event);
        }
        match event.kind {
            Some(Kind::Replay(replay)) => self.replay(replay),
            Some(Kind::SpeechStarted(speech)) if detected => {
                self.speech_over_response();
                let started = json!({"item_id": speech.item_id, "audio_start_ms": speech.at_ms});
                self.send("input_audio_buffer.speech_started", started);
            }
            Some(Kind::SpeechStopped(speech)) if detected => {
                let stopped = json!({"item_id": speech.item_id, "audio_end_ms": speech.at_ms});
                self.send("input_audio_buffer.speech_stopped", stopped);
            }
            Some(Kind::PartialTranscript(heard)) => {
                let partial = json!({"item_id": heard.item_id, "transcript": heard.text});
                self.send("antiphon.transcript.partial", partial);
            }
            Some(Kind::UserTurn(heard)) if heard.spoken => self.spoken_turn(heard, ours),
            Some(Kind::UserTurn(typed)) if !ours || self.was_overtaken(&typed.item_id) => {
                let content = json!([{"type": "input_text", "text": typed.text}]);
                self.add_item(message_item(&typed.item_id, "user", "completed", content));
            }
            Some(Kind::Discarded(it)) => {
                let discarded =
                    json!({"item_id": it.item_id, "transcript": it.text, "reason": it.reason});
                self.send("antiphon.utterance.discarded", discarded);
            }
            Some(Kind::ReplyStarted(started)) => {
                let answers = ours && self.items.back().is_some_and(|it| it["role"] == "user");
                let must_call = answers && self.session.must_call();
                let asked = self.take_request(&started.request_id);
                let asked =
                    asked.unwrap_or(PendingResponse { must_call, ..PendingResponse::default() });
                self.begin_response(started, ours, asked);
            }
            Some(Kind::ReplyText(text)) => self.response_text(text),
            Some(Kind::ReplyEnded(ended)) => self.end_response(&ended),
            Some(Kind::ToolCall(call)) if ours => self.function_call(call),
            Some(Kind::ToolStarted(call)) => self.tool_use("antiphon.tool.started", call),
            Some(Kind::ApprovalNeeded(call)) => self.tool_use("antiphon.approval.needed", call),
            Some(Kind::ApprovalSettled(it)) => {
                let settled = json!({"call_id": it.tool_call_id, "approved": it.approved});
                self.send("antiphon.approval.settled", settled);
            }
            Some(Kind::ToolResult(result)) => self.tool_result(result),
            Some(Kind::Reaction(reaction)) => self.reaction(reaction),
            Some(Kind::Profile(it)) => self.send("antiphon.profile", crate::controls::profile(&it)),
            Some(Kind::Card(card)) => {
                let card = json!({"item_id": card.reply_id, "card": parsed(&card.card_json)});
                self.send("antiphon.card", card);
            }
            Some(Kind::Ledger(ledger)) => self.send("antiphon.ledger", describe(&ledger)),
            Some(Kind::Activity(activity)) if ours => {
                let name = Activity::try_from(activity).unwrap_or_default().as_str_name();
                let state = name.trim_start_matches("ACTIVITY_").to_lowercase();
                self.send("antiphon.state", json!({"state": state}));
            }
            Some(Kind::Refusal(refusal)) if ours => {
                let asked = self.take_request(&refusal.request_id);
                match asked {
                    Some(asked) if refusal.code == "cancelled" => {
                        self.cancel_unbegun(asked.metadata)
                    }
                    _ => self.send_error(
                        &ApiError::refusal(&refusal.code, refusal.message),
                        asked.and_then(|asked| asked.event_id).as_deref(),
                    ),
                }
            }
            Some(Kind::Notice(notice)) if ours => {
                self.send(
                    "antiphon.notice",
                    json!({"code": notice.code, "message": notice.message}),
                );
            }
            _ => {}
        }
    }

    pub fn on_hold(&mut self, Hold { reply_id, held }: Hold) {
        let kind = if held { "antiphon.playback.paused" } else { "antiphon.playback.resumed" };
        self.send(kind, json!({"item_id": reply_id}));
    }

    fn take_request(&mut self, request_id: &str) -> Option<PendingResponse> {
        self.asked.remove(self.asked.iter().position(|asked| asked.request_id == request_id)?)
    }

    fn spoken_turn(&mut self, Heard { item_id, text, duration_ms, .. }: Heard, ours: bool) {
        if ours {
            let committed = json!({"item_id": item_id, "previous_item_id": self.last_item_id()});
            self.send("input_audio_buffer.committed", committed);
        }
        let content = |words: Option<&str>| json!([{"type": "input_audio", "transcript": words}]);
        // LiveKit appends the transcription event's words to those that the item came with.
        let announced = content(self.livekit.is_none().then_some(text.as_str()));
        self.add_item(message_item(&item_id, "user", "completed", announced));
        if let Some(item) = self.items.back_mut() {
            item["content"] = content(Some(text.as_str()));
        }
        self.transcribed(&item_id, &text, f64::from(duration_ms) / 1000.0);
    }

    /// A delta cannot be taken back, and a partial transcript may change, so there is one delta.
    pub(super) fn transcribed(&mut self, item_id: &str, text: &str, seconds: f64) {
        let delta = json!({"item_id": item_id, "content_index": 0, "delta": text});
        self.send("conversation.item.input_audio_transcription.delta", delta);
        let usage = json!({"type": "duration", "seconds": seconds});
        self.send(
            "conversation.item.input_audio_transcription.completed",
            json!({"item_id": item_id, "content_index": 0, "transcript": text, "usage": usage}),
        );
    }
}

pub fn describe(ledger: &Ledger) -> Value {
    let tenths = |ms: f32| json!((f64::from(ms) * 10.0).round() / 10.0);
    let stages: Map<_, _> = ledger.stages.iter().map(|s| (s.name.clone(), tenths(s.ms))).collect();
    let hidden = ledger.stages.iter().filter(|stage| stage.hidden_ms > 0.0);
    let hidden: Map<_, _> = hidden.map(|s| (s.name.clone(), tenths(s.hidden_ms))).collect();
    let hosts = ledger.stages.iter().filter(|stage| !stage.host.is_empty());
    let hosts: Map<_, _> = hosts.map(|s| (s.name.clone(), json!(s.host))).collect();
    json!({
        "item_id": ledger.reply_id,
        "response_id": response::id(&ledger.reply_id),
        "trace_id": ledger.trace_id,
        "ledger": {
            "total_ms": tenths(ledger.total_ms), "stages": stages, "hidden": hidden, "hosts": hosts,
        },
    })
}

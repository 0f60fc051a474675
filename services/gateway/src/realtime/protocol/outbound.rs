//! What capture and the orchestrator report, as the client's events.

use std::time::Instant;

use antiphon_proto::{
    ConversationEvent,
    attach_event::{Hold, Playback},
    conversation_event::{Heard, Kind, Refusal, ReplyEnded, ReplyStarted},
};
use antiphon_wire::{
    item::{Item, ItemStatus, Part, Role},
    server::ServerEvent,
};

use super::{
    face,
    items::ITEMS_KEPT,
    report,
    response::{self, OpenResponse, PendingResponse, matching},
    state::Protocol,
};
use crate::{convert, error::ApiError};

impl Protocol {
    pub fn on_conversation(&mut self, event: ConversationEvent, now: Instant) {
        let Some(kind) = event.kind else { return };
        // Other devices' turns are shown, but they neither play nor interrupt here.
        let ours = event.device_id.is_empty() || event.device_id == self.device_id;
        let detected = ours && self.session.detects_turns();
        if self.session.has_face()
            && let Some(mood) = face::mood_shown_by(&kind)
        {
            self.outbox.send_extension(ServerEvent::Mood(mood));
        }
        if ours {
            self.follow_turns(&kind);
            self.follow_for_receipt(&kind, now);
        } else {
            self.sharing.introduce(&kind, &event.device_name, &mut self.outbox);
        }
        match kind {
            Kind::Replay(replay) => {
                let device = self.session.device_name.clone();
                self.sharing.replay(replay, device, &mut self.items, &mut self.outbox);
            }
            Kind::SpeechStarted(speech) if detected => {
                self.speech_over_response(now);
                let (item_id, audio_start_ms) = (speech.item_id, speech.at_ms);
                self.outbox.send(ServerEvent::SpeechStarted { item_id, audio_start_ms });
            }
            Kind::SpeechStopped(speech) if detected => {
                let (item_id, audio_end_ms) = (speech.item_id, speech.at_ms);
                self.outbox.send(ServerEvent::SpeechStopped { item_id, audio_end_ms });
            }
            Kind::UserTurn(turn) if turn.spoken => self.spoken_turn(turn, ours),
            Kind::UserTurn(turn) if !ours || self.sharing.was_overtaken(&turn.item_id) => {
                let content = vec![Part::InputText { text: turn.text }];
                let item = Item::message(turn.item_id, Role::User, ItemStatus::Completed, content);
                self.items.add(item, &mut self.outbox);
            }
            Kind::ReplyStarted(started) => self.begin_response(started, ours),
            Kind::ReplyText(piece) => {
                if let Some(open) = matching(&mut self.response, &piece.reply_id) {
                    open.add_text(&piece.text, &mut self.outbox);
                }
            }
            Kind::ToolCall(call) if ours => {
                if let Some(open) = matching(&mut self.response, &call.reply_id) {
                    open.add_call(call, &mut self.items, &mut self.outbox);
                }
            }
            // An orchestrator that is joined again ends the reply that has already failed here.
            Kind::ReplyEnded(_)
                if self.response.as_ref().is_some_and(|it| it.failure.is_some()) => {}
            Kind::ReplyEnded(ended) => self.end_response(ended),
            Kind::Refusal(refusal) if ours => self.refused(refusal),
            other => {
                if let Some(event) = report::extension(other, ours) {
                    self.outbox.send_extension(event);
                }
            }
        }
    }

    pub fn on_playback(&mut self, playback: Playback) {
        if let Some(open) = matching(&mut self.response, &playback.reply_id) {
            open.add_audio(playback, self.session.has_face(), &mut self.outbox);
        }
    }

    pub(super) fn on_hold(&mut self, Hold { reply_id: item_id, held }: Hold) {
        self.outbox.send_extension(if held {
            ServerEvent::PlaybackPaused { item_id }
        } else {
            ServerEvent::PlaybackResumed { item_id }
        });
    }

    pub(super) fn spoken_turn(
        &mut self,
        Heard { item_id, text, duration_ms, .. }: Heard,
        ours: bool,
    ) {
        if ours {
            self.owed.lost_turn = None;
            let previous_item_id = self.items.last().map(|item| item.id.clone());
            self.outbox.send(ServerEvent::Committed { item_id: item_id.clone(), previous_item_id });
        }
        let item = |transcript| {
            let content = vec![Part::InputAudio { audio: None, transcript }];
            Item::message(&item_id, Role::User, ItemStatus::Completed, content)
        };
        // LiveKit appends the transcription event's words to those that the item came with.
        self.items.add(item(self.livekit.is_none().then(|| text.clone())), &mut self.outbox);
        self.items.replace_last(item(Some(text.clone())));
        if let Some(cause) = self.owed.unheard.take_if(|_| ours) {
            let error = response::stage_failure(cause);
            self.outbox.send(ServerEvent::TranscriptionFailed { item_id, content_index: 0, error });
        } else {
            report::transcribed(&item_id, &text, f64::from(duration_ms) / 1000.0, &mut self.outbox);
        }
    }

    /// Speech has begun over the open response, if there is one.
    fn speech_over_response(&mut self, now: Instant) {
        let Some(open) = &mut self.response else { return };
        open.muted |= !self.session.is_uninterruptible();
        if let Some(livekit) = &mut self.livekit {
            livekit.interrupted(convert::response_id(&open.reply_id), now);
        }
    }

    fn begin_response(&mut self, started: ReplyStarted, ours: bool) {
        let answers = ours && self.items.last().and_then(Item::role) == Some(Role::User);
        let must_call = answers && self.session.must_call();
        let unasked = PendingResponse { must_call, ..self.unasked() };
        let asked = self.take_pending(&started.request_id).unwrap_or(unasked);
        self.cut_apology();
        self.open(started, ours, asked);
    }

    pub(super) fn open(&mut self, started: ReplyStarted, ours: bool, asked: PendingResponse) {
        let open = OpenResponse::new(started, ours, asked, self.session.output);
        open.announce(&mut self.items, &mut self.outbox);
        self.response = Some(open);
    }

    pub(super) fn end_response(&mut self, ended: ReplyEnded) {
        let Some(open) = self.response.take_if(|open| open.reply_id == ended.reply_id) else {
            return;
        };
        if open.spoken {
            self.lengths.truncate(ITEMS_KEPT - 1);
            self.lengths.push_front((open.reply_id.clone(), open.length_ms()));
        }
        open.end(ended, &mut self.items, &mut self.outbox);
    }

    fn refused(&mut self, refusal: Refusal) {
        match self.take_pending(&refusal.request_id) {
            Some(pending) if refusal.code == "cancelled" => {
                response::cancel_unbegun(pending, &mut self.outbox);
            }
            pending => {
                let error = ApiError::refusal(&refusal.code, refusal.message);
                let PendingResponse { event_id, question_id, .. } = pending.unwrap_or_default();
                self.outbox.send_error(&error, event_id);
                // Left in the history, it would be taken as part of the next turn.
                if let Some(id) = question_id {
                    let _ = self.delete_item(id);
                }
            }
        }
    }

    pub(super) fn take_pending(&mut self, request_id: &str) -> Option<PendingResponse> {
        let index = self.pending.iter().position(|pending| pending.request_id == request_id)?;
        self.pending.remove(index)
    }
}

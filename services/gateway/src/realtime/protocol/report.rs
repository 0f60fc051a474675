//! Events that only inform the client, and change nothing here.

use antiphon_proto::conversation_event::{self as proto, Activity, Kind, ToolUse, tool_result};
use antiphon_wire::{
    extension::{Entity, Profile, Reaction, State, ToolCall, ToolResult, ToolStatus},
    server::{ServerEvent, TranscriptionCompleted, TranscriptionDelta, TranscriptionUsage},
};

use super::outbox::Outbox;
use crate::convert::{parsed, timing};

/// The `antiphon.*` event for one of the orchestrator's, if it has one.
pub fn extension(kind: Kind, ours: bool) -> Option<ServerEvent> {
    Some(match kind {
        Kind::PartialTranscript(partial) => {
            ServerEvent::PartialTranscript { item_id: partial.item_id, transcript: partial.text }
        }
        Kind::Discarded(proto::Discarded { item_id, text, reason }) => {
            ServerEvent::Discarded { item_id, transcript: text, reason }
        }
        Kind::ToolStarted(call) => ServerEvent::ToolStarted(tool_call(call)),
        Kind::ApprovalNeeded(call) => ServerEvent::ApprovalNeeded(tool_call(call)),
        Kind::ApprovalSettled(settled) => ServerEvent::ApprovalSettled {
            call_id: settled.tool_call_id,
            approved: settled.approved,
        },
        Kind::ToolResult(result) => ServerEvent::ToolResult(tool_result(result)),
        Kind::Reaction(fired) => ServerEvent::Reaction(reaction(fired)),
        Kind::Profile(own) => ServerEvent::Profile(Box::new(profile(own))),
        Kind::Card(card) => {
            ServerEvent::Card { item_id: card.reply_id, card: parsed(&card.card_json) }
        }
        Kind::Ledger(ledger) => ServerEvent::Ledger(timing(&ledger)),
        Kind::Activity(activity) if ours => ServerEvent::State { state: state(activity) },
        Kind::Notice(proto::Notice { code, message }) if ours => {
            ServerEvent::Notice { code, message }
        }
        _ => return None,
    })
}

/// A delta cannot be taken back, and a partial transcript may change, so there is one delta.
pub fn transcribed(item_id: &str, text: &str, seconds: f64, outbox: &mut Outbox) {
    outbox.send(ServerEvent::TranscriptionDelta(TranscriptionDelta {
        item_id: item_id.into(),
        content_index: 0,
        delta: text.into(),
    }));
    outbox.send(ServerEvent::TranscriptionCompleted(TranscriptionCompleted {
        item_id: item_id.into(),
        content_index: 0,
        transcript: text.into(),
        usage: TranscriptionUsage { seconds },
    }));
}

pub fn tool_call(call: ToolUse) -> ToolCall {
    ToolCall {
        call_id: call.id,
        item_id: call.reply_id,
        name: call.name,
        arguments: parsed(&call.arguments_json),
        action: call.action,
    }
}

fn tool_result(result: proto::ToolResult) -> ToolResult {
    let status = match result.status() {
        tool_result::Status::Unspecified => ToolStatus::Unspecified,
        tool_result::Status::Completed => ToolStatus::Completed,
        tool_result::Status::Failed => ToolStatus::Failed,
        tool_result::Status::Refused => ToolStatus::Refused,
        tool_result::Status::Cancelled => ToolStatus::Cancelled,
        tool_result::Status::TimedOut => ToolStatus::TimedOut,
    };
    ToolResult {
        call_id: result.call_id,
        name: result.name,
        status,
        content: result.content,
        card: parsed(&result.card_json),
    }
}

fn reaction(fired: proto::Reaction) -> Reaction {
    let entities = fired.entities.into_iter().map(|entity| Entity {
        text: entity.text,
        label: entity.label,
        confidence: entity.confidence.into(),
    });
    Reaction {
        item_id: fired.item_id,
        name: fired.name,
        callback: fired.callback,
        params: parsed(&fired.params_json),
        words: fired.words,
        entities: entities.collect(),
    }
}

fn profile(own: proto::Profile) -> Profile {
    Profile {
        device: own.device_name,
        room: own.room,
        language: own.language,
        persona: own.persona,
        voice: own.voice,
        wake_phrase: own.wake_phrase,
        wake_model: own.wake_model,
        parrot: own.parrot,
        // By way of its digits, so that 0.6 stays 0.6.
        gain: own.gain.to_string().parse().unwrap_or(1.0),
        location_goes_to: own.location_goes_to,
        configured_wake_phrase: own.configured_wake_phrase,
    }
}

fn state(activity: i32) -> State {
    match Activity::try_from(activity).unwrap_or_default() {
        Activity::Unspecified => State::Unspecified,
        Activity::Asleep => State::Asleep,
        Activity::Listening => State::Listening,
        Activity::Thinking => State::Thinking,
        Activity::Speaking => State::Speaking,
    }
}

//! What a conversation tells its driver to do.

use antiphon_messages::{
    CommitRequest, ControlReplyRequest, ConversationEvent, GenerateRequest, Item, PendingApproval,
    RecognizeRequest, SpeakRequest,
};
use antiphon_tools::{Assessed, Caller};

use crate::{
    announcements::{Announcement, Delivery},
    call_record::CallRecord,
    item_status::ItemStatus,
    plan::PlanRequest,
    provenance::Provenance,
};

/// Work in progress, by the id of its utterance, reply or call. Starting one replaces its namesake.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Job {
    Recognize(String),
    Plan(String),
    Generate(String),
    Speak(String),
    /// Running a tool, or waiting for its approval.
    Tool(String),
    Prefill,
}

#[derive(Debug)]
pub struct Command {
    /// The turn whose trace it belongs to; empty for none.
    pub turn: String,
    pub action: Action,
}

#[derive(Debug)]
pub enum Action {
    BeginTrace {
        traceparent: String,
    },
    EndTrace,
    Recognize(String, RecognizeRequest),
    Plan(String, PlanRequest),
    Generate(String, GenerateRequest),
    Prefill(GenerateRequest),
    Speak(String, SpeakRequest),
    Run {
        call_id: String,
        assessed: Assessed,
        caller: Caller,
    },
    AskApproval(PendingApproval),
    Stop(Job),
    /// Providers will soon be called.
    Warm,
    Commit {
        capture: String,
        request: CommitRequest,
    },
    Playback {
        capture: String,
        request: ControlReplyRequest,
    },
    Store {
        item: Item,
        status: ItemStatus,
    },
    /// Stores where a stored reply's words came from.
    Trace {
        item_id: String,
        provenance: Provenance,
    },
    /// Moves a stored item in front of the first of `before` that is stored.
    Place {
        item_id: String,
        before: [String; 2],
    },
    /// Stores a call, or what has become of it.
    Log(CallRecord),
    /// Stores news, which comes back as an announcement here or elsewhere.
    Owe(Announcement),
    Announced {
        id: String,
        delivery: Delivery,
    },
    /// This announcement's first round has begun. A room is empty if it is not known.
    Ringing {
        id: String,
        room: String,
    },
    /// Someone in this room has told a ring in another conversation to stop.
    StopRinging {
        room: String,
    },
    Forget {
        item_id: String,
    },
    Emit(ConversationEvent),
}

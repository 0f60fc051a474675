//! The turn logic: `handle(event, now) -> commands`, with no socket, task, lock or clock read.
//!
//! [`Conversation`] composes two smaller machines: a `Hearing` for each uncommitted utterance and
//! a `Reply` for the answer. It keeps tool calls itself, since they outlive replies. An event only
//! records a fact; `advance` then applies the rules.
#![deny(clippy::disallowed_methods)]

mod acting;
mod announcements;
mod answering;
mod apology;
mod call;
mod consent;
mod conversation;
mod hearing;
mod history;
mod item_status;
mod items;
mod ledger;
mod outbox;
mod plan;
mod profile;
mod prompt;
mod reply;
mod requests;
mod rivals;
mod rounds;
mod script;
mod sight;
#[cfg(test)]
mod tests;
mod tool_choice;
mod turns;
mod verdict;

pub use announcements::Announcement;
use antiphon_messages::{
    AttachmentState, CommitRequest, ControlReplyRequest, ConversationEvent, GenerateEvent,
    GenerateRequest, Item, PendingApproval, RecognizeRequest, ReplyProgress, SpeakEvent,
    SpeakRequest, Transcript, join_request,
};
use antiphon_tools::{Assessed, Caller, Outcome};
pub use call::{CallRecord, CallResult};
pub use conversation::{Brain, Conversation};
pub use item_status::ItemStatus;
pub use plan::{Plan, PlanRequest, Step};
pub use rivals::{Rivals, Standing};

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

#[derive(Clone, Debug)]
pub enum Event {
    Request {
        device_id: String,
        request: join_request::Kind,
    },
    Left {
        device_id: String,
    },
    Attachment(AttachmentState),
    Transcript {
        utterance_id: String,
        transcript: Transcript,
    },
    Planned {
        reply_id: String,
        plan: Plan,
    },
    Generated {
        reply_id: String,
        event: GenerateEvent,
    },
    Spoke {
        reply_id: String,
        event: SpeakEvent,
    },
    Ran {
        call_id: String,
        outcome: Outcome,
    },
    Approved {
        call_id: String,
        approved: bool,
    },
    Announce(Announcement),
    /// Nothing more will be handled.
    Closing,
    Failed {
        job: Job,
        message: String,
        retryable: bool,
    },
    /// The answers to [`Action::Commit`] and [`Action::Playback`]. They come before other events.
    Committed {
        utterance_id: String,
        committed: bool,
    },
    Playback {
        reply_id: String,
        progress: Result<ReplyProgress, String>,
    },
    /// In place of [`Event::Committed`]: a device in another conversation answers this utterance.
    Outbid {
        utterance_id: String,
    },
    /// The deadline has come.
    Tick,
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
    /// Stores a call, or what has become of it.
    Log(CallRecord),
    Announced {
        id: String,
        heard: bool,
    },
    Forget {
        item_id: String,
    },
    Emit(ConversationEvent),
}

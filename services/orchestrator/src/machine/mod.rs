//! The turn logic: `handle(event, now) -> commands`, with no socket, task, lock or clock read.
//!
//! [`Conversation`] composes two smaller machines: a `Hearing` for each uncommitted utterance and
//! a `Reply` for the answer. An event only records a fact; `advance` then applies the rules.

mod apology;
mod conversation;
mod hearing;
mod history;
mod ledger;
mod outbox;
mod reply;
mod requests;
mod script;
#[cfg(test)]
mod tests;
mod turns;
mod verdict;

use antiphon_proto::{
    AttachmentState, CommitRequest, ControlReplyRequest, ConversationEvent, GenerateEvent,
    GenerateRequest, Item, RecognizeRequest, ReplyProgress, SpeakEvent, SpeakRequest, Transcript,
    join_request,
};
pub use conversation::{Brain, Conversation};

/// A call in progress, by the id of its utterance or reply. Starting one replaces its namesake.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Job {
    Recognize(String),
    Generate(String),
    Speak(String),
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
    Generated {
        reply_id: String,
        event: GenerateEvent,
    },
    Spoke {
        reply_id: String,
        event: SpeakEvent,
    },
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
    BeginTrace { traceparent: String },
    EndTrace,
    Recognize(String, RecognizeRequest),
    Generate(String, GenerateRequest),
    Prefill(GenerateRequest),
    Speak(String, SpeakRequest),
    Stop(Job),
    Commit { capture: String, request: CommitRequest },
    Playback { capture: String, request: ControlReplyRequest },
    Store { item: Item, status: ItemStatus },
    Forget { item_id: String },
    Emit(ConversationEvent),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ItemStatus {
    Open,
    Completed,
    Interrupted,
    Failed,
}

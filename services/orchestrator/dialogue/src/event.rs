//! What a conversation is told.

use antiphon_messages::{
    AttachmentState, GenerateEvent, ReplyProgress, SpeakEvent, Transcript, join_request,
};
use antiphon_tools::Outcome;

use crate::{announcements::Announcement, command::Job, plan::Plan};

#[derive(Clone, Debug)]
pub enum Event {
    Request {
        device_id: String,
        request: join_request::Kind,
    },
    /// A talk device is about to join. It was paired at this Unix time, in milliseconds.
    Watching {
        device_id: String,
        since_ms: i64,
    },
    /// A memory has been deleted. These are all the items that may repeat a deleted one.
    Forgotten {
        item_ids: Vec<String>,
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
    /// That announcement is no longer wanted here.
    Withdraw {
        id: String,
    },
    /// Nothing more will be handled.
    Closing,
    Failed {
        job: Job,
        message: String,
        retryable: bool,
    },
    /// The answers to `Action::Commit` and `Action::Playback`. They come before other events.
    Committed {
        utterance_id: String,
        committed: bool,
    },
    Playback {
        reply_id: String,
        progress: Result<ReplyProgress, CaptureError>,
    },
    /// In place of [`Event::Committed`]: a device in another conversation answers this utterance.
    Outbid {
        utterance_id: String,
    },
    /// The deadline has come.
    Tick,
}

/// A call to capture has failed, for this reason.
#[derive(Clone, Debug, thiserror::Error)]
#[error("capture failed: {0}")]
pub struct CaptureError(pub String);

//! What the server sends on the Realtime socket.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    controls::{self, Answer},
    cost::Cost,
    extension::{LipSync, Mood, Profile, Reaction, Replay, State, Timing, ToolCall, ToolResult},
    field::or_default,
    item::Item,
    response::{
        AudioDelta, CallPosition, ContentPart, Failure, OutputItem, Position, Response, TextDelta,
    },
    session::Session,
};

/// An event, with the fields that any event may have.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct ServerMessage {
    #[serde(default, deserialize_with = "or_default")]
    pub event_id: String,
    /// They ride on an answer, since some clients hang up on an error or an unknown event.
    #[serde(default, rename = "antiphon_warnings", skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
    #[serde(flatten)]
    pub event: ServerEvent,
}

// Not generic, so that serde's code for all of this is compiled once, in this crate.
impl ServerMessage {
    pub fn from_json(text: &str) -> serde_json::Result<Self> {
        serde_json::from_str(text)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("every key is text")
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(tag = "type")]
pub enum ServerEvent {
    #[serde(rename = "error")]
    Error {
        #[serde(default, deserialize_with = "or_default")]
        error: ErrorDetail,
    },
    #[serde(rename = "session.created")]
    SessionCreated(SessionEvent),
    #[serde(rename = "session.updated")]
    SessionUpdated(SessionEvent),

    #[serde(rename = "input_audio_buffer.speech_started")]
    SpeechStarted {
        #[serde(default, deserialize_with = "or_default")]
        item_id: String,
        #[serde(default, deserialize_with = "or_default")]
        audio_start_ms: u64,
    },
    #[serde(rename = "input_audio_buffer.speech_stopped")]
    SpeechStopped {
        #[serde(default, deserialize_with = "or_default")]
        item_id: String,
        #[serde(default, deserialize_with = "or_default")]
        audio_end_ms: u64,
    },
    #[serde(rename = "input_audio_buffer.committed")]
    Committed {
        #[serde(default)]
        item_id: String,
        previous_item_id: Option<String>,
    },
    #[serde(rename = "input_audio_buffer.cleared")]
    Cleared,

    #[serde(rename = "conversation.item.added")]
    ItemAdded(ItemEvent),
    #[serde(rename = "conversation.item.done")]
    ItemDone(ItemEvent),
    #[serde(rename = "conversation.item.retrieved")]
    ItemRetrieved { item: Item },
    #[serde(rename = "conversation.item.deleted")]
    ItemDeleted { item_id: String },
    #[serde(rename = "conversation.item.truncated")]
    ItemTruncated { item_id: String, content_index: usize, audio_end_ms: u32 },
    #[serde(rename = "conversation.item.input_audio_transcription.delta")]
    TranscriptionDelta(TranscriptionDelta),
    #[serde(rename = "conversation.item.input_audio_transcription.completed")]
    TranscriptionCompleted(TranscriptionCompleted),
    #[serde(rename = "conversation.item.input_audio_transcription.failed")]
    TranscriptionFailed {
        #[serde(default, deserialize_with = "or_default")]
        item_id: String,
        #[serde(default)]
        content_index: usize,
        #[serde(default, deserialize_with = "or_default")]
        error: Failure,
    },

    #[serde(rename = "response.created")]
    ResponseCreated {
        #[serde(default)]
        response: Box<Response>,
    },
    #[serde(rename = "response.done")]
    ResponseDone {
        #[serde(default)]
        response: Box<Response>,
    },
    #[serde(rename = "response.output_item.added")]
    OutputItemAdded(OutputItem),
    #[serde(rename = "response.output_item.done")]
    OutputItemDone(OutputItem),
    #[serde(rename = "response.content_part.added")]
    ContentPartAdded {
        #[serde(flatten)]
        at: Position,
        part: ContentPart,
    },
    #[serde(rename = "response.content_part.done")]
    ContentPartDone {
        #[serde(flatten)]
        at: Position,
        part: ContentPart,
    },
    #[serde(rename = "response.output_audio.delta")]
    AudioDelta(AudioDelta),
    #[serde(rename = "response.output_audio.done")]
    AudioDone(Position),
    #[serde(rename = "response.output_audio_transcript.delta")]
    AudioTranscriptDelta(TextDelta),
    #[serde(rename = "response.output_audio_transcript.done")]
    AudioTranscriptDone {
        #[serde(flatten)]
        at: Position,
        #[serde(default)]
        transcript: String,
    },
    #[serde(rename = "response.output_text.delta")]
    TextDelta(TextDelta),
    #[serde(rename = "response.output_text.done")]
    TextDone {
        #[serde(flatten)]
        at: Position,
        #[serde(default)]
        text: String,
    },
    #[serde(rename = "response.function_call_arguments.delta")]
    ArgumentsDelta {
        #[serde(flatten)]
        call: CallPosition,
        delta: String,
    },
    #[serde(rename = "response.function_call_arguments.done")]
    ArgumentsDone {
        #[serde(flatten)]
        call: CallPosition,
        arguments: String,
    },

    #[serde(rename = "antiphon.profile")]
    Profile(Box<Profile>),
    #[serde(rename = "antiphon.state")]
    State { state: State },
    #[serde(rename = "antiphon.replay")]
    Replay(Replay),
    /// Says whose an item is, ahead of the first event about it from another device.
    #[serde(rename = "antiphon.elsewhere")]
    Elsewhere { item_id: String, device: Option<String> },
    #[serde(rename = "antiphon.transcript.partial")]
    PartialTranscript { item_id: String, transcript: String },
    #[serde(rename = "antiphon.utterance.discarded")]
    Discarded { item_id: String, transcript: String, reason: String },
    #[serde(rename = "antiphon.playback.paused")]
    PlaybackPaused { item_id: String },
    #[serde(rename = "antiphon.playback.resumed")]
    PlaybackResumed { item_id: String },
    #[serde(rename = "antiphon.ledger")]
    Ledger(Timing),
    #[serde(rename = "antiphon.cost")]
    Cost { item_id: String, cost: Cost },
    #[serde(rename = "antiphon.tool.started")]
    ToolStarted(ToolCall),
    #[serde(rename = "antiphon.tool.result")]
    ToolResult(ToolResult),
    #[serde(rename = "antiphon.approval.needed")]
    ApprovalNeeded(ToolCall),
    #[serde(rename = "antiphon.approval.settled")]
    ApprovalSettled { call_id: String, approved: bool },
    #[serde(rename = "antiphon.card")]
    Card { item_id: String, card: Value },
    #[serde(rename = "antiphon.mouth")]
    LipSync(LipSync),
    #[serde(rename = "antiphon.mood")]
    Mood(Mood),
    #[serde(rename = "antiphon.reaction")]
    Reaction(Reaction),
    #[serde(rename = "antiphon.notice")]
    Notice { code: String, message: String },

    #[serde(rename = "antiphon.settings")]
    Settings(Answered<controls::Settings>),
    #[serde(rename = "antiphon.providers")]
    Providers(Answered<Box<controls::Providers>>),
    #[serde(rename = "antiphon.offers")]
    Offers(Answered<controls::Offers>),
    #[serde(rename = "antiphon.servers")]
    Servers(Answered<controls::Servers>),
    #[serde(rename = "antiphon.spending")]
    Spending(Answered<controls::Spending>),
    #[serde(rename = "antiphon.tools")]
    Tools(Answered<controls::Tools>),
    #[serde(rename = "antiphon.actions")]
    Actions(Answered<controls::Actions>),
    #[serde(rename = "antiphon.approvals")]
    Approvals(Answered<controls::Approvals>),
    #[serde(rename = "antiphon.approval.answered")]
    ApprovalAnswered(Answered<controls::ApprovalAnswered>),

    #[serde(other)]
    Unknown,
}

impl ServerEvent {
    /// The event that answers the control whose `event_id` was `client_event_id`.
    pub fn answer(answer: Answer, client_event_id: Option<String>) -> Self {
        match answer {
            Answer::Settings(answer) => Self::Settings(Answered { client_event_id, answer }),
            Answer::Providers(answer) => Self::Providers(Answered { client_event_id, answer }),
            Answer::Offers(answer) => Self::Offers(Answered { client_event_id, answer }),
            Answer::Servers(answer) => Self::Servers(Answered { client_event_id, answer }),
            Answer::Spending(answer) => Self::Spending(Answered { client_event_id, answer }),
            Answer::Tools(answer) => Self::Tools(Answered { client_event_id, answer }),
            Answer::Actions(answer) => Self::Actions(Answered { client_event_id, answer }),
            Answer::Approvals(answer) => Self::Approvals(Answered { client_event_id, answer }),
            Answer::ApprovalAnswered(answer) => {
                Self::ApprovalAnswered(Answered { client_event_id, answer })
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Answered<T> {
    pub client_event_id: Option<String>,
    #[serde(flatten)]
    pub answer: T,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct ErrorDetail {
    #[serde(rename = "type", deserialize_with = "or_default")]
    pub kind: String,
    #[serde(deserialize_with = "or_default")]
    pub code: String,
    #[serde(deserialize_with = "or_default")]
    pub message: String,
    pub param: Option<String>,
    /// Of the client's event that was refused.
    pub event_id: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct SessionEvent {
    /// None only if another server's has another shape.
    #[serde(deserialize_with = "or_default")]
    pub session: Option<Session>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct ItemEvent {
    #[serde(deserialize_with = "or_default")]
    pub item: Item,
    pub previous_item_id: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct TranscriptionDelta {
    pub item_id: String,
    pub content_index: usize,
    pub delta: String,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct TranscriptionCompleted {
    pub item_id: String,
    pub content_index: usize,
    pub transcript: String,
    #[serde(deserialize_with = "or_default")]
    pub usage: TranscriptionUsage,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(tag = "type", rename = "duration")]
pub struct TranscriptionUsage {
    pub seconds: f64,
}

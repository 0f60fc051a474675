//! What a small device says and is told.

use antiphon_wire::{extension::State, response::ResponseStatus};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Of the 16-bit samples in binary frames, both ways.
pub const RATE: u32 = 16_000;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum FromDevice {
    /// `tools` are written, and refused, as on the Realtime socket.
    Setup {
        instructions: Option<String>,
        tools: Option<Vec<Value>>,
        wake_phrase: Option<String>,
    },
    Talk {
        held: bool,
    },
    Stop {},
    Ask {
        text: String,
    },
    Say {
        text: String,
    },
    Result {
        id: String,
        text: String,
    },
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToDevice {
    Ready,
    State {
        state: State,
    },
    Heard {
        text: String,
    },
    Said {
        text: String,
    },
    End {
        status: ResponseStatus,
    },
    /// `open` is from 0 to 100.
    Mouth {
        open: u8,
        viseme: String,
    },
    Mood {
        mood: String,
    },
    Reaction {
        name: String,
        text: String,
    },
    Notice {
        code: String,
        text: String,
    },
    Error {
        code: String,
        text: String,
    },
    Call {
        id: String,
        name: String,
        text: String,
    },
}

//! What an attachment asks to have done.

use antiphon_proto::{AttachmentState, UtteranceAudio, attach_event};

#[derive(Debug)]
pub enum Output {
    /// Send this to the device.
    Device(attach_event::Kind),
    /// Publish this piece of an utterance, for the recogniser.
    Audio { piece: UtteranceAudio, traceparent: String },
    /// Publish this, for the orchestrator.
    State(AttachmentState),
    /// Ask the end-of-turn model, and give its answer to `Attachment::judged`.
    Judge { pause: u64, samples: Vec<f32> },
}

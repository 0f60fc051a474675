//! The messages of the `antiphon.v1` protocol, generated from `proto/`. They are apart from its gRPC
//! stubs, in `antiphon-proto`, so that a crate can use them and have no way to do I/O.
#![allow(clippy::large_enum_variant)]

include!(concat!(env!("OUT_DIR"), "/antiphon.v1.rs"));

/// The value of [`Replica::protocol`].
pub const PROTOCOL_VERSION: u32 = 1;

/// The largest gRPC message: thirty minutes of 16 kHz audio fit.
pub const MAX_MESSAGE_BYTES: usize = 64 << 20;

/// The longest text of one [`SpeakRequest`], in characters.
pub const MAX_SPEAK_CHARS: usize = 4096;

/// The `conversation_id` of a prefill that every conversation begins with. A provider keeps it.
pub const PREAMBLE: &str = "preamble";

impl Audio {
    pub fn sample_count(&self) -> u64 {
        self.pcm.len() as u64 / 2
    }
}

impl ChatMessage {
    pub fn new(role: Role, text: impl Into<String>) -> Self {
        Self { role: role.into(), text: text.into(), ..Self::default() }
    }
}

impl Utterance {
    pub fn id(&self) -> &str {
        self.source.as_ref().map_or("", |source| &source.utterance_id)
    }
}

impl join_request::Kind {
    /// The id of the item that it adds, cuts or deletes, for `ConversationEvent.item_settled`.
    pub fn changed_item(&self) -> Option<&str> {
        match self {
            Self::AddItem(item) => Some(&item.id),
            Self::Insert(insert) => Some(&insert.item.as_ref()?.id),
            Self::DeleteItem(id) => Some(id),
            Self::Truncate(truncate) => Some(&truncate.item_id),
            _ => None,
        }
    }
}

//! What a conversation is told and cannot find out for itself. Its parts only read it.

use std::sync::Arc;

use antiphon_config::Config;
use antiphon_tools::Armed;
use jiff::ZonedDateTime;

pub struct Setup {
    pub conversation_id: String,
    pub config: Arc<Config>,
    pub model: ModelCapabilities,
    pub tools: Arc<Armed>,
    /// In the zone that a device here shares, or else at home.
    pub now: Option<ZonedDateTime>,
    /// When the newest talk device here was paired, in Unix milliseconds. Zero for none.
    pub horizon_ms: i64,
    /// An alarm or a timer is ringing, here or in another conversation.
    pub house_rings: bool,
}

/// What the model and the voice in use say about themselves.
#[derive(Clone, Copy, Debug)]
pub struct ModelCapabilities {
    pub free_to_guess: bool,
    pub history_tokens: usize,
    /// Zero when unknown.
    pub context_tokens: usize,
    pub tools: bool,
    pub images: bool,
    pub styles: bool,
    /// It may answer questions where a wrong answer hurts.
    pub large: bool,
    /// An embedded one with no tools. It copies what it reads, and makes up the rest.
    pub small: bool,
}

impl Default for ModelCapabilities {
    fn default() -> Self {
        Self {
            free_to_guess: false,
            history_tokens: 2048,
            context_tokens: 0,
            tools: false,
            images: false,
            styles: false,
            large: false,
            small: false,
        }
    }
}

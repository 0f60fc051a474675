//! Estimates of the room that things take in a prompt.

use antiphon_messages::{ChatMessage, Tool};
use antiphon_tools::Offered;

const BYTES_PER_TOKEN: usize = 4;
/// What a chat template adds to each message.
const TOKENS_PER_MESSAGE: usize = 5;
const TOKENS_PER_IMAGE: usize = 800;

pub trait Size {
    fn tokens(&self) -> usize;
}

impl Size for [ChatMessage] {
    fn tokens(&self) -> usize {
        let size = |message: &ChatMessage| {
            let calls: usize =
                message.tool_calls.iter().map(|call| tokens(&call.arguments_json)).sum();
            tokens(&message.text) + calls + message.images.len() * TOKENS_PER_IMAGE
        };
        self.iter().map(size).sum()
    }
}

impl Size for [Tool] {
    fn tokens(&self) -> usize {
        let parts = self.iter().flat_map(|it| [&*it.name, &it.description, &it.parameters_json]);
        parts.map(tokens).sum()
    }
}

impl Size for [Offered<'_>] {
    fn tokens(&self) -> usize {
        self.iter().flat_map(|it| [it.name, it.description, it.parameters_json]).map(tokens).sum()
    }
}

pub fn tokens(text: &str) -> usize {
    text.len() / BYTES_PER_TOKEN + TOKENS_PER_MESSAGE
}

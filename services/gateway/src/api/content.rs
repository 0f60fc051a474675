//! Messages as both the chat route and the Realtime socket write them.

use antiphon_proto::{ChatMessage, Role};
use serde::Deserialize;

use crate::error::ApiError;

#[derive(Deserialize)]
pub struct Message {
    role: String,
    content: Content,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "content must be text or a list of parts")]
enum Content {
    Text(String),
    Parts(Vec<Part>),
}

#[derive(Deserialize)]
struct Part {
    #[serde(alias = "transcript")]
    text: Option<String>,
}

impl TryFrom<Message> for ChatMessage {
    type Error = ApiError;

    fn try_from(message: Message) -> Result<Self, ApiError> {
        let role = match &*message.role {
            "system" | "developer" => Role::System,
            "user" => Role::User,
            "assistant" => Role::Assistant,
            _ => return Err(ApiError::unsupported("a role must be system, user or assistant")),
        };
        let text = match message.content {
            Content::Text(text) => text,
            Content::Parts(parts) => {
                let texts: Option<Vec<_>> = parts.into_iter().map(|part| part.text).collect();
                texts
                    .ok_or_else(|| ApiError::unsupported("messages may hold only text"))?
                    .join("\n")
            }
        };
        Ok(Self::new(role, text))
    }
}

//! A conversation's items, as the server shows them and as a client adds them.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::audio::{Audio, BadAudio};

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(tag = "object", rename = "realtime.item")]
pub struct Item {
    #[serde(default)]
    pub id: String,
    #[serde(default)]
    pub status: ItemStatus,
    #[serde(flatten)]
    pub body: ItemBody,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ItemStatus {
    InProgress,
    #[default]
    Completed,
    Incomplete,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ItemBody {
    Message {
        role: Role,
        content: Vec<Part>,
    },
    FunctionCall {
        /// A client may leave it out, and it is then the item's id.
        #[serde(skip_serializing_if = "Option::is_none")]
        call_id: Option<String>,
        name: String,
        arguments: String,
    },
    FunctionCallOutput {
        call_id: String,
        output: String,
    },
    #[default]
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    System,
    User,
    Assistant,
}

/// The server sends back neither audio nor images.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Part {
    InputText {
        text: String,
    },
    OutputText {
        text: String,
    },
    InputAudio {
        #[serde(skip_serializing_if = "Option::is_none")]
        audio: Option<Audio>,
        transcript: Option<String>,
    },
    OutputAudio {
        transcript: Option<String>,
    },
    InputImage {
        #[serde(skip_serializing_if = "Option::is_none")]
        image_url: Option<String>,
    },
}

impl Item {
    pub fn message(
        id: impl Into<String>,
        role: Role,
        status: ItemStatus,
        parts: Vec<Part>,
    ) -> Self {
        Self { id: id.into(), status, body: ItemBody::Message { role, content: parts } }
    }

    /// None unless it is a message.
    pub fn role(&self) -> Option<Role> {
        match self.body {
            ItemBody::Message { role, .. } => Some(role),
            _ => None,
        }
    }

    /// Empty unless it is a message.
    pub fn content(&self) -> &[Part] {
        match &self.body {
            ItemBody::Message { content, .. } => content,
            _ => &[],
        }
    }
}

impl Part {
    /// Its text, or its transcript.
    pub fn words(&self) -> Option<&str> {
        match self {
            Self::InputText { text } | Self::OutputText { text } => Some(text),
            Self::InputAudio { transcript, .. } | Self::OutputAudio { transcript } => {
                transcript.as_deref()
            }
            Self::InputImage { .. } => None,
        }
    }
}

/// What `conversation.item.create` adds. Clients write it loosely, so it is read by its fields
/// more than by its types.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(try_from = "Value")]
pub struct NewItem {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(flatten)]
    pub body: ItemBody,
}

#[derive(Debug, thiserror::Error)]
pub enum BadItem {
    #[error("bad item: {:.300}", .0.to_string())]
    Message(serde_json::Error),
    #[error("a role must be system, user or assistant")]
    Role,
    #[error("messages may hold only text, and the user's may hold images")]
    Part,
    #[error(transparent)]
    Audio(#[from] BadAudio),
    #[error("a function_call needs `name` and `arguments` as text")]
    FunctionCall,
    #[error("a function_call_output needs `call_id` and `output` as text")]
    FunctionCallOutput,
}

impl NewItem {
    pub fn from_user(content: Vec<Part>) -> Self {
        Self { id: None, body: ItemBody::Message { role: Role::User, content } }
    }
}

impl TryFrom<Value> for NewItem {
    type Error = BadItem;

    fn try_from(item: Value) -> Result<Self, BadItem> {
        let text = |key: &str| item[key].as_str().map(String::from);
        let id = text("id");
        let body = match item["type"].as_str().unwrap_or("message") {
            "message" => Message::deserialize(&item).map_err(BadItem::Message)?.into_body()?,
            "function_call" => ItemBody::FunctionCall {
                call_id: text("call_id"),
                name: text("name").ok_or(BadItem::FunctionCall)?,
                arguments: text("arguments").ok_or(BadItem::FunctionCall)?,
            },
            "function_call_output" => ItemBody::FunctionCallOutput {
                call_id: text("call_id").ok_or(BadItem::FunctionCallOutput)?,
                output: text("output").ok_or(BadItem::FunctionCallOutput)?,
            },
            _ => ItemBody::Unknown,
        };
        Ok(Self { id, body })
    }
}

#[derive(Deserialize)]
struct Message {
    role: String,
    content: Content,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "content must be text or a list of parts")]
enum Content {
    Text(String),
    Parts(Vec<LoosePart>),
}

#[derive(Deserialize)]
struct LoosePart {
    #[serde(default, rename = "type")]
    kind: Value,
    text: Option<String>,
    transcript: Option<String>,
    #[serde(default)]
    audio: Value,
    image_url: Option<ImageUrl>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum ImageUrl {
    Realtime(String),
    Chat { url: String },
}

impl Message {
    fn into_body(self) -> Result<ItemBody, BadItem> {
        let role = match &*self.role {
            "system" | "developer" => Role::System,
            "user" => Role::User,
            "assistant" => Role::Assistant,
            _ => return Err(BadItem::Role),
        };
        let content = match self.content {
            Content::Text(text) => vec![text_part(role, text)],
            Content::Parts(parts) => {
                parts.into_iter().map(|part| part.into_part(role)).collect::<Result<_, _>>()?
            }
        };
        Ok(ItemBody::Message { role, content })
    }
}

impl LoosePart {
    /// Audio is kept only if it has no words, and so has yet to be transcribed.
    fn into_part(self, role: Role) -> Result<Part, BadItem> {
        let wordless = self.text.is_none() && self.transcript.as_deref().is_none_or(str::is_empty);
        if wordless && let Some(base64) = self.audio.as_str() {
            let audio = Some(Audio::from_base64(base64)?);
            return Ok(Part::InputAudio { audio, transcript: None });
        }
        if let Some(ImageUrl::Realtime(url) | ImageUrl::Chat { url }) = self.image_url {
            return Ok(Part::InputImage { image_url: Some(url) });
        }
        // A reply that was truncated, and is sent back, has null for its transcript.
        let words = self.transcript.or(self.text);
        match self.kind.as_str() {
            Some("input_audio") => Ok(Part::InputAudio { audio: None, transcript: words }),
            Some("output_audio") => Ok(Part::OutputAudio { transcript: words }),
            _ => Ok(text_part(role, words.ok_or(BadItem::Part)?)),
        }
    }
}

/// Text, under the type that it has in a message of this role.
pub fn text_part(role: Role, text: String) -> Part {
    if role == Role::Assistant { Part::OutputText { text } } else { Part::InputText { text } }
}

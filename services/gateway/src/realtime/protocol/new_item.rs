//! An item that the client adds, checked.

use antiphon_proto::{self as proto, ChatMessage, ToolCall};
use antiphon_wire::item::{BadItem, ItemBody, Part, Role, text_part};

use super::tools::checked_name;
use crate::{
    api::content,
    error::ApiError,
    limits::{MAX_ID_BYTES, limited, within},
};

const MAX_IMAGES: usize = 4;
const MAX_IMAGE_BYTES: usize = 8 << 20;

/// As the client is shown it, and as the orchestrator takes it.
pub fn checked(id: &str, body: ItemBody) -> Result<(ItemBody, ChatMessage), ApiError> {
    match body {
        ItemBody::Message { role, content } => message(role, content),
        // It tells the model of a call that was made elsewhere.
        ItemBody::FunctionCall { call_id, name, arguments } => {
            let call_id = call_id.unwrap_or_else(|| id.into());
            within("the length of call_id", call_id.len(), 1..=MAX_ID_BYTES)?;
            let tool_calls = vec![ToolCall {
                id: call_id.clone(),
                name: checked_name(name.clone())?,
                arguments_json: limited("a call's arguments", arguments.clone())?,
            }];
            let message =
                ChatMessage { tool_calls, ..ChatMessage::new(proto::Role::Assistant, "") };
            Ok((ItemBody::FunctionCall { call_id: Some(call_id), name, arguments }, message))
        }
        ItemBody::FunctionCallOutput { call_id, output } => {
            let message = ChatMessage {
                tool_call_id: limited("call_id", call_id.clone())?,
                ..ChatMessage::new(proto::Role::Tool, limited("a tool's output", output.clone())?)
            };
            Ok((ItemBody::FunctionCallOutput { call_id, output }, message))
        }
        ItemBody::Unknown => Err(ApiError::unsupported(
            "an item's type must be message, function_call or function_call_output",
        )),
    }
}

/// Its words become one part, and its images follow that.
fn message(role: Role, parts: Vec<Part>) -> Result<(ItemBody, ChatMessage), ApiError> {
    let mut texts = Vec::new();
    let mut images = Vec::new();
    for part in &parts {
        match part {
            Part::InputImage { image_url: Some(url) } if role == Role::User => {
                images.push(content::image(url)?);
            }
            Part::InputImage { .. } => return Err(ApiError::unsupported(BadItem::Part)),
            _ => texts.push(part.words().unwrap_or_default()),
        }
    }
    let text = limited("an item's text", texts.join("\n"))?;
    within("the number of images", images.len(), 0..=MAX_IMAGES)?;
    for image in &images {
        within("the size of an image, in bytes,", image.data.len(), 1..=MAX_IMAGE_BYTES)?;
    }

    let is_audio = |part: &Part| matches!(part, Part::InputAudio { .. } | Part::OutputAudio { .. });
    let words = if role == Role::User && parts.iter().any(is_audio) {
        Part::InputAudio { audio: None, transcript: Some(text.clone()) }
    } else {
        text_part(role, text.clone())
    };
    let mut content = vec![words];
    content.extend(images.iter().map(|_| Part::InputImage { image_url: None }));
    let speaker = match role {
        Role::System => proto::Role::System,
        Role::User => proto::Role::User,
        Role::Assistant => proto::Role::Assistant,
    };
    let message = ChatMessage { images, ..ChatMessage::new(speaker, text) };
    Ok((ItemBody::Message { role, content }, message))
}

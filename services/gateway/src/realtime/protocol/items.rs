//! The client's changes to the conversation's items.

use antiphon_bus::new_id;
use antiphon_proto::{
    ChatMessage, Item, Role,
    join_request::{Insert, Kind, Truncate},
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    session::{limited, within},
    state::{Protocol, message_item},
    tools,
};
use crate::{api::content::Message, error::ApiError};

pub const MAX_ID_BYTES: usize = 128;
const MAX_IMAGES: usize = 4;
const MAX_IMAGE_BYTES: usize = 8 << 20;

impl Protocol {
    pub(super) fn create_item(
        &mut self,
        item: Value,
        previous: Option<&str>,
    ) -> Result<(), ApiError> {
        let id = item["id"].as_str().map_or_else(|| new_id("item"), String::from);
        within("the length of an item's id", id.len(), 1..=MAX_ID_BYTES)?;
        if self.item(&id).is_ok() {
            let message = format!("there is already an item {id:?}; give each its own id");
            return Err(ApiError::refusal("item_create_duplicate_item_id", message));
        }
        let kind = item["type"].as_str().unwrap_or("message");
        let index = match previous {
            None => self.items.len(),
            Some("root") => 0,
            Some(previous) => match self.index_of(previous) {
                Ok(index) => index + 1,
                // A tool's output goes with its call, wherever that is.
                Err(_) if kind == "function_call_output" => self.items.len(),
                Err(error) => return Err(error),
            },
        };
        let seconds = item["content"].as_array().into_iter().flatten();
        let seconds = seconds.filter_map(|part| part["seconds"].as_f64()).reduce(|a, b| a + b);
        let (shown, message) = match kind {
            "message" => message(&id, item)?,
            "function_call" => tools::call(&id, &item)?,
            "function_call_output" => tools::output(&id, &item)?,
            _ => {
                let fix = "an item's type must be message, function_call or function_call_output";
                return Err(ApiError::unsupported(fix));
            }
        };
        let next = self.items.range(index..).find(|item| is_in_history(item));
        let next = next.and_then(|item| item["id"].as_str()).map(String::from);
        self.insert_item(index, shown);
        if let Some(seconds) = seconds {
            self.transcribed(&id, &message.text, seconds);
        }
        let next = next.filter(|_| message.role() != Role::Tool);
        let item = Item { id, message: Some(message) };
        self.orchestrator(match next {
            Some(before_item_id) => Kind::Insert(Insert { item: Some(item), before_item_id }),
            None => Kind::AddItem(item),
        });
        Ok(())
    }

    pub(super) fn retrieve_item(&mut self, id: &str) -> Result<(), ApiError> {
        // Pipecat hangs up on any other code.
        let unknown = |_| ApiError::refusal("item_retrieve_invalid_item_id", no_item(id));
        self.send("conversation.item.retrieved", json!({"item": self.item(id).map_err(unknown)?}));
        Ok(())
    }

    pub(super) fn delete_item(&mut self, id: String) -> Result<(), ApiError> {
        let item = self.items.remove(self.index_of(&id)?).unwrap_or_default();
        self.mute(&id);
        self.send("conversation.item.deleted", json!({"item_id": id}));
        // No model takes a call without its result, so they leave the prompt together.
        let call_id = item["call_id"].as_str().map(String::from);
        self.orchestrator(Kind::DeleteItem(call_id.unwrap_or(id)));
        Ok(())
    }

    /// Clients' clocks run past the end of the audio, and some hang up if that is refused.
    pub(super) fn truncate_item(&mut self, id: String, end_ms: u32) -> Result<(), ApiError> {
        let index = self.index_of(&id)?;
        if self.items[index]["role"] != "assistant" {
            return Err(ApiError::invalid("only a reply can be truncated; delete any other item"));
        }
        self.mute(&id);
        // It would hold words that were not heard.
        self.items[index].pointer_mut("/content/0/transcript").map(Value::take);
        let played_ms = end_ms.min(self.length_ms(&id).unwrap_or(end_ms));
        let done = json!({"item_id": id, "content_index": 0, "audio_end_ms": played_ms});
        self.send("conversation.item.truncated", done);
        self.orchestrator(Kind::Truncate(Truncate { item_id: id, played_ms }));
        Ok(())
    }
}

pub fn no_item(id: &str) -> String {
    format!("this connection has no item \"{id:.MAX_ID_BYTES$}\"")
}

/// The orchestrator keeps neither a user's message without words, nor a result apart from its call.
fn is_in_history(item: &Value) -> bool {
    let has = |field| item["content"][0][field].as_str().is_some_and(|it| !it.trim().is_empty());
    item["type"] != "function_call_output"
        && (item["role"] != "user" || has("text") || has("transcript"))
}

/// A message item, as the client is shown it and as the orchestrator takes it.
fn message(id: &str, mut item: Value) -> Result<(Value, ChatMessage), ApiError> {
    let mut spoken = false;
    let parts = item.get_mut("content").and_then(Value::as_array_mut).into_iter().flatten();
    for part in parts.filter_map(Value::as_object_mut) {
        // A reply that was truncated, and is sent back, has null for its transcript.
        let audio = part.get("type").is_some_and(|it| it == "input_audio" || it == "output_audio");
        let words = [part.remove("transcript"), part.remove("text"), audio.then(|| "".into())];
        part.insert("text".into(), words.into_iter().flatten().find(|it| !it.is_null()).into());
        spoken |= audio;
    }
    let message = Message::deserialize(item);
    let malformed = |error: serde_json::Error| format!("bad item: {:.300}", error.to_string());
    let mut message: ChatMessage =
        message.map_err(malformed).map_err(ApiError::invalid)?.try_into()?;
    message.text = limited("an item's text", message.text)?;
    within("the number of images", message.images.len(), 0..=MAX_IMAGES)?;
    for image in &message.images {
        within("the size of an image, in bytes,", image.data.len(), 1..=MAX_IMAGE_BYTES)?;
    }
    let (role, part, field) = match message.role() {
        Role::Assistant => ("assistant", "output_text", "text"),
        Role::System => ("system", "input_text", "text"),
        _ if spoken => ("user", "input_audio", "transcript"),
        _ => ("user", "input_text", "text"),
    };
    let images = message.images.iter().map(|_| json!({"type": "input_image"}));
    let content = [json!({"type": part, field: message.text})].into_iter().chain(images);
    Ok((message_item(id, role, "completed", content.collect()), message))
}

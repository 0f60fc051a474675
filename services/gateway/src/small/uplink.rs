//! What a small device says, as Realtime events.

use axum::extract::ws::Message;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::{Value, json};

use super::RATE;
use crate::error::ApiError;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
enum Request {
    Setup { instructions: Option<String>, tools: Option<Vec<Value>>, wake_phrase: Option<String> },
    Talk { held: bool },
    Stop {},
    Ask { text: String },
    Say { text: String },
    Result { id: String, text: String },
}

pub fn opening(face: bool) -> Message {
    let audio = json!({"format": {"type": "audio/pcm", "rate": RATE}});
    let session = json!({
        "audio": {"input": audio, "output": audio},
        "antiphon": {"half_duplex": true, "face": face},
    });
    written(json!({"type": "session.update", "session": session}))
}

pub fn lengthen(message: Message) -> Result<Vec<Message>, ApiError> {
    let request = match message {
        Message::Text(text) => serde_json::from_str(&text).map_err(|error| {
            let message = format!("{:.200}; see docs/small-devices.md", error.to_string());
            ApiError::refusal("invalid_event", message)
        })?,
        Message::Binary(pcm) if pcm.len() % 2 == 1 => {
            return Err(ApiError::invalid("send whole 16-bit samples in each frame"));
        }
        Message::Binary(pcm) => {
            let audio = BASE64_STANDARD.encode(pcm);
            return Ok(vec![written(json!({"type": "input_audio_buffer.append", "audio": audio}))]);
        }
        control => return Ok(vec![control]),
    };
    let answered = |item| {
        let added = json!({"type": "conversation.item.create", "item": item});
        vec![added, json!({"type": "response.create"})]
    };
    let events = match request {
        Request::Setup { instructions, tools, wake_phrase } => {
            let antiphon = json!({"wake_phrase": wake_phrase});
            let session =
                json!({"instructions": instructions, "tools": tools, "antiphon": antiphon});
            vec![json!({"type": "session.update", "session": session})]
        }
        Request::Talk { held } => vec![json!({"type": "antiphon.push_to_talk", "held": held})],
        Request::Stop {} => vec![json!({"type": "response.cancel"})],
        Request::Ask { text } => {
            let content = json!([{"type": "input_text", "text": text}]);
            answered(json!({"type": "message", "role": "user", "content": content}))
        }
        Request::Say { text } => vec![json!({"type": "antiphon.announce", "text": text})],
        Request::Result { id, text } => {
            answered(json!({"type": "function_call_output", "call_id": id, "output": text}))
        }
    };
    Ok(events.into_iter().map(written).collect())
}

fn written(event: Value) -> Message {
    Message::text(event.to_string())
}

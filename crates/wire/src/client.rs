//! What a client sends on the Realtime socket, apart from [controls](crate::controls).

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    audio::Audio,
    item::NewItem,
    settings::{ResponseOptions, Update},
};

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(tag = "type")]
pub enum ClientEvent {
    #[serde(rename = "session.update")]
    UpdateSession { session: Box<Update> },
    #[serde(rename = "input_audio_buffer.append")]
    Append { audio: Audio },
    #[serde(rename = "input_audio_buffer.commit")]
    Commit,
    #[serde(rename = "input_audio_buffer.clear")]
    Clear,
    #[serde(rename = "conversation.item.create")]
    CreateItem {
        item: NewItem,
        #[serde(skip_serializing_if = "Option::is_none")]
        previous_item_id: Option<String>,
    },
    #[serde(rename = "conversation.item.retrieve")]
    Retrieve { item_id: String },
    #[serde(rename = "conversation.item.delete")]
    Delete { item_id: String },
    #[serde(rename = "conversation.item.truncate")]
    Truncate { item_id: String, audio_end_ms: f64 },
    #[serde(rename = "output_audio_buffer.clear")]
    ClearOutput,
    #[serde(rename = "response.create")]
    Respond {
        #[serde(skip_serializing_if = "Option::is_none")]
        response: Option<Box<ResponseOptions>>,
    },
    #[serde(rename = "response.cancel")]
    Cancel {
        #[serde(skip_serializing_if = "Option::is_none")]
        response_id: Option<String>,
    },
    #[serde(rename = "antiphon.push_to_talk")]
    PushToTalk { held: bool },
    #[serde(rename = "antiphon.playback")]
    Playback { item_id: String, played_ms: f64 },
    #[serde(rename = "antiphon.announce")]
    Announce { text: String },
    #[serde(rename = "antiphon.frame")]
    Frame { image_url: String },
    #[serde(other)]
    Unknown,
}

// Not generic, so that serde's code for all of this is compiled once, in this crate.
impl ClientEvent {
    pub fn from_value(event: &Value) -> serde_json::Result<Self> {
        Self::deserialize(event)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("every key is text")
    }
}

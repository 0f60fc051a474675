//! What a small device says, as Realtime events.

use antiphon_wire::{
    audio::{Audio, AudioFormat},
    client::ClientEvent,
    item::{ItemBody, NewItem, Part},
    settings::{AudioUpdate, Extension, Generation, InputUpdate, OutputUpdate, Update},
};
use axum::extract::ws::Message;

use super::events::{FromDevice, RATE};
use crate::{
    error::ApiError,
    realtime::{Command, Incoming, malformed},
};

pub fn opening(face: bool) -> Incoming {
    let format = Some(AudioFormat::pcm(RATE));
    let audio = AudioUpdate {
        input: Some(InputUpdate { format: format.clone(), ..InputUpdate::default() }),
        output: Some(OutputUpdate { format, ..OutputUpdate::default() }),
    };
    let antiphon = Extension {
        half_duplex: Some(true),
        face: Some(face),
        announcements: Some(true),
        ..Extension::default()
    };
    let update = Update { audio: Some(audio), antiphon: Some(antiphon), ..Update::default() };
    let event = ClientEvent::UpdateSession { session: Box::new(update) };
    Incoming { bytes: 0, request: Some(Command::Event(event).into()) }
}

pub fn translate(message: Message) -> Vec<Incoming> {
    let events = match &message {
        Message::Text(text) => parse(text).and_then(expand),
        Message::Binary(pcm) if pcm.len() % 2 == 1 => {
            Err(ApiError::invalid("send whole 16-bit samples in each frame"))
        }
        Message::Binary(pcm) => Ok(vec![ClientEvent::Append { audio: Audio(pcm.to_vec()) }]),
        Message::Pong(payload) => {
            let request = Some(Command::pong(payload).into());
            return vec![Incoming { bytes: payload.len(), request }];
        }
        _ => return vec![Incoming { bytes: message.into_data().len(), request: None }],
    };
    let commands = match events {
        Ok(events) => events.into_iter().map(Command::Event).collect(),
        Err(refusal) => vec![Command::Refused(refusal)],
    };
    let bytes = message.into_data().len() / commands.len();
    commands.into_iter().map(|command| Incoming { bytes, request: Some(command.into()) }).collect()
}

fn parse(text: &str) -> Result<FromDevice, ApiError> {
    serde_json::from_str(text).map_err(|error| {
        let message = format!("{:.200}; see docs/small-devices.md", error.to_string());
        ApiError::refusal("invalid_event", message)
    })
}

fn expand(event: FromDevice) -> Result<Vec<ClientEvent>, ApiError> {
    let answered = |item| {
        let added = ClientEvent::CreateItem { item, previous_item_id: None };
        vec![added, ClientEvent::Respond { response: None }]
    };
    Ok(match event {
        FromDevice::Setup { instructions, tools, wake_phrase } => {
            let tools = tools.map(|tools| serde_json::from_value(tools.into())).transpose();
            let tools = tools.map_err(|error| malformed("session.update", error))?;
            let update = Update {
                instructions,
                generation: Generation { tools, ..Generation::default() },
                antiphon: Some(Extension { wake_phrase, ..Extension::default() }),
                ..Update::default()
            };
            vec![ClientEvent::UpdateSession { session: Box::new(update) }]
        }
        FromDevice::Talk { held } => vec![ClientEvent::PushToTalk { held }],
        FromDevice::Stop {} => vec![ClientEvent::Cancel { response_id: None }],
        FromDevice::Ask { text } => answered(NewItem::from_user(vec![Part::InputText { text }])),
        FromDevice::Say { text } => vec![ClientEvent::Announce { text }],
        FromDevice::Result { id, text } => {
            let body = ItemBody::FunctionCallOutput { call_id: id, output: text };
            answered(NewItem { id: None, body })
        }
    })
}

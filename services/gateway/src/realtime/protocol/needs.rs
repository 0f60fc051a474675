//! The parts of a client's event that another service must see before it can be obeyed: a voice's
//! name, a language, and audio without words.

use antiphon_wire::{
    client::ClientEvent,
    item::{ItemBody, NewItem, Part},
    settings::{Transcription, Voice},
};

use super::session::{Session, language};

pub fn needs_lookup(event: &mut ClientEvent, session: &Session) -> bool {
    let new_voice =
        matches!(voice_mut(event), Some(Some(Voice::Named(name))) if name != session.voice());
    let code = transcription_mut(event).map(|asked| language(asked)).unwrap_or_default();
    let new_language = !code.is_empty() && code != session.heard_language();
    new_voice || new_language || !recordings_mut(event).is_empty()
}

pub fn voice_mut(event: &mut ClientEvent) -> Option<&mut Option<Voice>> {
    let output = match event {
        ClientEvent::UpdateSession { session } => &mut session.audio.as_mut()?.output,
        ClientEvent::Respond { response } => &mut response.as_mut()?.audio.as_mut()?.output,
        _ => return None,
    };
    Some(&mut output.as_mut()?.voice)
}

pub fn transcription_mut(event: &mut ClientEvent) -> Option<&mut Transcription> {
    let ClientEvent::UpdateSession { session } = event else { return None };
    session.audio.as_mut()?.input.as_mut()?.transcription.as_mut()
}

/// The parts of a new item that have audio and no words.
pub fn recordings_mut(event: &mut ClientEvent) -> Vec<&mut Part> {
    let ClientEvent::CreateItem {
        item: NewItem { body: ItemBody::Message { content, .. }, .. },
        ..
    } = event
    else {
        return Vec::new();
    };
    let is_recording =
        |part: &&mut Part| matches!(part, Part::InputAudio { audio: Some(_), transcript: None });
    content.iter_mut().filter(is_recording).collect()
}

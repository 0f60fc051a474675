//! The tool only finds the picture. The conversation shows it to the model, and then lets it go.

use std::{sync::Arc, time::Duration};

use antiphon_language::{Language, Line, words::folded};
use antiphon_tools::{
    Caller, Entity, MAX_IMAGE_BYTES, Outcome, Picture, Risk, Spec, Tool, ToolError,
};
use async_trait::async_trait;
use serde_json::{Value, json};

use super::LOOK;
use crate::{
    house::{Absent, Live},
    support::arguments::text,
};

/// Home Assistant gives a camera 10 s.
const TIMEOUT: Duration = Duration::from_secs(15);
const MAX_NAMED: usize = 20;
/// Home Assistant scales a JPEG down to about this, where it can.
const SIZE: [(&str, u32); 2] = [("width", 1280), ("height", 720)];
/// How each kind of picture that models take begins.
const SIGNATURES: [(&[u8], &str); 4] = [
    (b"\xff\xd8\xff", "image/jpeg"),
    (b"\x89PNG", "image/png"),
    (b"GIF8", "image/gif"),
    (b"RIFF", "image/webp"),
];

pub struct Look(pub Arc<Live>);

#[async_trait]
impl Tool for Look {
    fn spec(&self) -> Spec {
        let about = "A camera of the house, by name or room. Leave out for the user's own device.";
        let parameters =
            json!({"camera": {"type": "string", "maxLength": 200, "description": about}});
        let description =
            "See through the user's shared camera or screen, or a camera of the house.";
        let spec = Spec::new(LOOK, description, Spec::object(parameters, &[]));
        Spec { timeout: TIMEOUT, only_reads: true, needs_sight: true, ..spec }
    }

    fn risk(&self, _: &Value) -> Risk {
        Risk::Safe
    }

    fn action(&self, arguments: &Value, language: Language) -> String {
        language.say("camera.to_look", json!({"name": text(arguments, "camera")}))
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        let (hub, wanted) = (self.0.hub(), text(&arguments, "camera"));
        let cameras = hub.as_ref().map(|hub| hub.entities("camera")).unwrap_or_default();
        let failure = |line: Line| {
            let names = Vec::from_iter(cameras.iter().take(MAX_NAMED).map(|it| &*it.name));
            let content = match names.join(", ") {
                names if names.is_empty() => line.to_string(),
                names => format!("{line} The house's cameras are: {names}."),
            };
            Outcome { content, ..line.into() }
        };
        if wanted.is_empty()
            || telling(wanted).is_empty() && !cameras.iter().any(|it| it.name == wanted)
        {
            // It stands unless the conversation has a frame.
            let unshared = failure(Line::plain("camera.not_shared"));
            let spoken = Some(caller.language.line("camera.not_shared"));
            return Outcome { picture: Some(Picture::Shared), spoken, ..unshared };
        }
        let (hub, camera) = match (&hub, &named(wanted, &cameras)[..]) {
            (Ok(hub), [camera]) => (hub, *camera),
            (Err(Absent::Down(trouble)), _) => return trouble.clone().into(),
            (Err(_), _) | (_, []) => {
                let unknown = failure(Line::plain("camera.unknown"));
                let content = format!("{} Leave `camera` out for the user's own.", unknown.content);
                return Outcome { content, ..unknown };
            }
            (_, several) => {
                let names = Vec::from_iter(several.iter().take(MAX_NAMED).map(|it| &it.name));
                return Line::new("camera.which", json!({"names": names})).into();
            }
        };
        let no_picture = Line::new("camera.no_picture", json!({"name": camera.name}));
        let size = SIZE.map(|(side, pixels)| (side, pixels.to_string()));
        let data = match hub.bytes("api/camera_proxy", &camera.id, &size, MAX_IMAGE_BYTES + 1).await
        {
            Ok(data) => data,
            Err(error) => {
                let content = format!("{no_picture} It may be off. {}", ToolError::from(error));
                return Outcome { content, ..no_picture.into() };
            }
        };
        match SIGNATURES.iter().find(|(start, _)| data.starts_with(start)) {
            Some((_, media_type)) if data.len() <= MAX_IMAGE_BYTES => {
                let picture = Picture::Taken { camera: camera.name.clone(), media_type, data };
                Outcome { picture: Some(picture), ..Outcome::default() }
            }
            _ => {
                let content =
                    format!("{no_picture} It must send a JPEG, PNG, GIF or WebP of at most 8 MiB.");
                Outcome { content, ..no_picture.into() }
            }
        }
    }
}

/// Those with that id or name, or else all that have its words among their names and their room's.
fn named<'a>(wanted: &str, cameras: &'a [Entity]) -> Vec<&'a Entity> {
    let words = telling(wanted);
    let names = |it: &'a Entity| [&it.name, &it.id].into_iter().chain(&it.aliases);
    let is_called = |it: &&'a Entity| names(it).any(|name| telling(name) == words);
    let has_the_words = |it: &&'a Entity| {
        let all = names(it).chain(&it.area).chain(&it.area_aliases).flat_map(|name| folded(name));
        let all = Vec::from_iter(all);
        words.iter().all(|word| all.contains(word))
    };
    match Vec::from_iter(cameras.iter().filter(is_called)) {
        exact if exact.is_empty() => cameras.iter().filter(has_the_words).collect(),
        exact => exact,
    }
}

/// "The camera" has none, and is the user's own.
fn telling(text: &str) -> Vec<String> {
    let mut words = folded(text);
    words.retain(|word| !matches!(word.as_str(), "the" | "camera" | "cam"));
    words
}

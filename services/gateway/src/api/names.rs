//! OpenAI's names for models and voices, and what they mean here.

use antiphon_bus::Service;
use antiphon_proto::{ListOffersRequest, offers::Voice, providers_client::ProvidersClient};
use tonic::Status;

use crate::{
    App,
    error::{ApiError, is_disconnection},
};

/// Ours for the configured voice, whichever that is.
pub const DEFAULT_VOICE: &str = "default";
const OPENAI_VOICES: [&str; 13] = [
    "alloy", "ash", "ballad", "cedar", "coral", "echo", "fable", "marin", "nova", "onyx", "sage",
    "shimmer", "verse",
];
const NAMES_SHOWN: usize = 12;

/// The stage that does the work of one of OpenAI's models.
pub fn stage_of(model: &str) -> Option<Service> {
    let openais = |part| model.starts_with("gpt-") && model.contains(part);
    match model {
        _ if model == "whisper-1" || openais("transcribe") => Some(Service::Asr),
        _ if model.starts_with("tts-1") || openais("tts") => Some(Service::Tts),
        _ => model.starts_with("gpt-").then_some(Service::Llm),
    }
}

/// Whether the configured voice stands in for it.
pub fn is_stock_voice(name: &str) -> bool {
    let mut stock = OPENAI_VOICES.iter().chain(&["", DEFAULT_VOICE]);
    stock.any(|stock| stock.eq_ignore_ascii_case(name.trim()))
}

/// What the provider in use can speak in. Some services and servers do not say.
pub async fn offered_voices(app: &App) -> Result<Vec<Voice>, Status> {
    let mut tts = ProvidersClient::new(app.directory.channel(Service::Tts)?);
    match tts.list_offers(ListOffersRequest::default()).await {
        Err(status) if is_disconnection(&status) => Err(status),
        offers => Ok(offers.map(|offers| offers.into_inner().voices).unwrap_or_default()),
    }
}

/// For `SpeakRequest.voice`. Only an offered voice passes: any other name could be a path on the
/// tts host, or something to download.
pub async fn voice(app: &App, asked: &str) -> Result<String, ApiError> {
    let can = app.directory.prefer(Service::Tts, None).and_then(|tts| tts.capabilities);
    let can = can.unwrap_or_default();
    let in_use = can.models.first().is_some_and(|own| own == asked);
    // Only a server can have OpenAI's own voices.
    let stood_in = is_stock_voice(asked) && can.device != "remote";
    if in_use || stood_in || matches!(asked, "" | DEFAULT_VOICE) {
        return Ok(String::new());
    }
    choose(&offered_voices(app).await?, asked.trim())
}

fn choose(offered: &[Voice], asked: &str) -> Result<String, ApiError> {
    let by_name = || offered.iter().find(|it| it.name.to_lowercase() == asked.to_lowercase());
    match offered.iter().find(|it| it.id == asked).or_else(by_name) {
        Some(voice) => Ok(voice.id.clone()),
        None if is_stock_voice(asked) => Ok(String::new()),
        None => {
            let names = offered.iter().map(|it| &*it.name).take(NAMES_SHOWN);
            let names = Vec::from_iter([DEFAULT_VOICE].into_iter().chain(names)).join(", ");
            let fix = format!("use one that `antiphon voices list` shows, such as {names}");
            Err(ApiError::invalid(format!("there is no voice \"{asked:.64}\"; {fix}")))
        }
    }
}

#[test]
fn an_offered_voice_comes_first_then_the_configured_one_for_openais_names() {
    let voice = |id: &str, name: &str| Voice { id: id.into(), name: name.into(), custom: false };
    let offered = [voice("nova", "nova"), voice("x7", "Zoë")];
    for (asked, id) in [("nova", "nova"), ("x7", "x7"), ("ZOË", "x7"), ("Alloy", "")] {
        assert_eq!(choose(&offered, asked).unwrap(), id);
    }
    assert!(choose(&offered, "voice.onnx").unwrap_err().message().contains("Zoë"));
}

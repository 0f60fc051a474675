//! What the service needs from a speech provider.

use std::ops::RangeInclusive;

use antiphon_config::{Config, TtsProvider};
use antiphon_language::Language;
use antiphon_proto::{Cue, WordTiming, offers};
use antiphon_providers::{Provider, ProviderPool};
use futures::stream::BoxStream;
use tonic::Status;

use crate::voice_manager::VoiceManager;

/// What a request may ask for.
pub const SPEEDS: RangeInclusive<f32> = 0.25..=4.0;
const NAMES_SHOWN: usize = 12;

pub type VoicePool = ProviderPool<TtsProvider, dyn Voice>;

/// They end after the last, or an error. Dropping them stops the work.
pub type Pieces = BoxStream<'static, Result<Piece, Status>>;

/// One voice of one provider. It is the first of its capabilities' `models`.
pub trait Voice: Provider {
    /// Whether its pieces come so quickly that a caller may take a gap for a fault.
    fn is_steady(&self) -> bool {
        false
    }

    fn speak(&self, request: SynthesisRequest) -> Pieces;

    /// For a server that may be able to make voices.
    fn voice_manager(&self) -> Option<&dyn VoiceManager> {
        None
    }
}

#[derive(Clone, Default)]
pub struct SynthesisRequest {
    /// Written out as it should be read.
    pub text: String,
    /// 1 is the voice's own pace.
    pub speed: f32,
    pub style: String,
    pub language: String,
    pub urgent: bool,
    /// Another provider could take over, so that waiting long is no use.
    pub has_spare: bool,
    /// The voice was asked for by name, so it speaks whatever the language.
    pub is_named: bool,
}

impl SynthesisRequest {
    /// For a voice with this `locale`.
    pub fn language_or(&self, locale: &str) -> Language {
        Language::of(if self.language.is_empty() { locale } else { &self.language })
    }
}

#[derive(Debug, Default)]
pub struct Piece {
    /// Timings from the start of the speech, of words that end in this piece or after it.
    pub words: Vec<WordTiming>,
    /// What starts in this piece, timed like the words. A provider gives phonemes, if it can.
    pub cues: Vec<Cue>,
    /// May be empty.
    pub samples: Vec<f32>,
    pub sample_rate: u32,
    pub last: bool,
}

/// `VOICE#SPEAKER`, or a voice alone. A folder's name may have a `#` in it.
pub fn split_speaker(voice: &str) -> (&str, &str) {
    let voice = voice.trim();
    voice.rsplit_once('#').filter(|(_, speaker)| !speaker.contains('/')).unwrap_or((voice, ""))
}

/// The live setting that holds the chosen provider's voice.
pub fn voice_key(config: &Config) -> String {
    format!("tts.providers.{}.voice", config.tts.provider)
}

/// By its id, or else by its name in any case.
pub fn find_voice<'a>(voices: &'a [offers::Voice], wanted: &str) -> Option<&'a offers::Voice> {
    let (by_id, name) = (voices.iter().find(|voice| voice.id == wanted), wanted.to_lowercase());
    by_id.or_else(|| voices.iter().find(|voice| voice.name.to_lowercase() == name))
}

pub fn offered(id: &str) -> offers::Voice {
    offers::Voice { id: id.into(), name: id.into(), custom: false }
}

/// The first few, for a message.
pub fn some_of<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let names = Vec::from_iter(names);
    let shown = names.iter().take(NAMES_SHOWN).map(|name| format!("{name:.64}"));
    let more = names.len().checked_sub(NAMES_SHOWN).filter(|&more| more > 0);
    Vec::from_iter(shown).join(", ") + &more.map_or("".into(), |more| format!(" and {more} more"))
}

/// Refuses a new style that a provider cannot follow, and warns of what else it will ignore.
pub fn validate_delivery(
    config: &Config,
    changed: &[String],
    styles: bool,
    speeds: RangeInclusive<f32>,
) -> Result<Option<String>, Status> {
    let has_changed = |key| changed.iter().any(|changed_key| changed_key == key);
    let (who, rate) = (format!("the tts provider \"{}\"", config.tts.provider), config.speech.rate);
    let mut warnings = Vec::new();
    if !styles && !config.speech.style.is_empty() {
        if has_changed("speech.style") {
            let fix = "choose one whose server takes instructions";
            return Err(Status::failed_precondition(format!("{who} cannot follow a style; {fix}")));
        }
        if has_changed("tts.provider") {
            warnings.push(format!("{who} cannot follow `speech.style`"));
        }
    }
    if !speeds.contains(&rate) && (has_changed("speech.rate") || has_changed("tts.provider")) {
        let nearest = rate.clamp(*speeds.start(), *speeds.end());
        warnings.push(format!("{who} cannot speak at a rate of {rate}, and will use {nearest}"));
    }
    Ok((!warnings.is_empty()).then(|| warnings.join("; ")))
}

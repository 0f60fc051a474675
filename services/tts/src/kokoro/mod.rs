//! Kokoro, run on ONNX Runtime. It is slower than Piper, and cannot start before a passage is done.

mod model;
mod pack;
mod speech;

use std::{
    ops::RangeInclusive,
    path::{Path, PathBuf},
    sync::Arc,
};

use antiphon_config::{Config, Device, TtsProvider};
use antiphon_models::Store;
use antiphon_onnx::Runtime;
use antiphon_proto::{Capabilities, Offers};
use antiphon_providers::Provider;
use anyhow::{Context, ensure};
use futures::{StreamExt, TryStreamExt, stream};
use ort::session::RunOptions;
use tonic::Status;

use self::{
    model::Model,
    pack::Pack,
    speech::{KokoroSpeech, Speaker},
};
use crate::{
    local,
    phonemes::{Formants, Script},
    polish::Loudness,
    provider::{
        Pieces, SynthesisRequest, Voice, offered, some_of, split_speaker, validate_delivery,
    },
    scheduler::Scheduler,
};

const MODEL: &str = "kokoro-82m";
const REPOSITORY: &str = "onnx-community/Kokoro-82M-v1.0-ONNX";
/// Its Japanese and Chinese voices are left out, since eSpeak NG cannot give them their phonemes.
const VOICES: &str = "af_heart af_alloy af_aoede af_bella af_jessica af_kore af_nicole af_nova \
    af_river af_sarah af_sky am_adam am_echo am_eric am_fenrir am_liam am_michael am_onyx am_puck \
    am_santa bf_alice bf_emma bf_isabella bf_lily bm_daniel bm_fable bm_george bm_lewis ef_dora \
    em_alex em_santa ff_siwis hf_alpha hf_beta hm_omega hm_psi if_sara im_nicola pf_dora pm_alex \
    pm_santa";
const SPEEDS: RangeInclusive<f32> = 0.5..=2.0;

pub struct Kokoro {
    /// As the configuration has it, without a name after `#`.
    voice: String,
    /// eSpeak NG's name for it.
    language: &'static str,
    can: Capabilities,
    speaker: Arc<Speaker>,
    scheduler: Scheduler,
}

/// Stops a run of the model when it is dropped.
struct Stop(Arc<RunOptions>);

impl Drop for Stop {
    fn drop(&mut self) {
        let _ = self.0.terminate();
    }
}

impl Kokoro {
    /// The files of the model and of the voice.
    pub async fn fetch(
        store: &Store,
        entry: &TtsProvider,
        device: Device,
    ) -> anyhow::Result<(PathBuf, PathBuf)> {
        let voice = voice_file(store, split_speaker(&entry.voice).0).await?;
        let model = match entry.model.trim() {
            "" | MODEL => store.fetch(MODEL).await?.join("model.onnx"),
            file => file.into(),
        };
        let fix = format!("leave `model` out for {MODEL}, or give an .onnx file");
        ensure!(model.is_file(), "there is no model or file {}; {fix}", model.display());
        Runtime::fetch_for(store, device).await?;
        Ok((model, voice))
    }

    pub async fn load(
        store: &Store,
        entry: &TtsProvider,
        device: Device,
        threads: usize,
    ) -> anyhow::Result<Self> {
        let (model, file) = Self::fetch(store, entry, device).await?;
        let (voice, name) = split_speaker(&entry.voice);
        let (pack, runtime) = (Pack::read(&file, name)?, Runtime::load_for(store, device).await?);
        let model = local::load(move || Model::shared(&runtime, &model, threads)).await?;
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let language = language_of(if name.is_empty() { &stem } else { name });
        let kokoro = Self {
            voice: voice.into(),
            language,
            can: local::capabilities(&entry.voice, language, device, threads),
            speaker: Arc::new(Speaker { model, pack, loudness: Loudness::default() }),
            scheduler: Scheduler::start(1)?,
        };
        let greeting =
            SynthesisRequest { text: "Hello.".into(), speed: 1.0, ..SynthesisRequest::default() };
        let said: Result<Vec<_>, _> = kokoro.speak(greeting).try_collect().await;
        let problem = match &said {
            Ok(pieces) if pieces.iter().any(|piece| !piece.samples.is_empty()) => {
                return Ok(kokoro);
            }
            Ok(_) => "it makes no sound",
            Err(status) => status.message(),
        };
        anyhow::bail!("Kokoro cannot speak ({problem}); check `model` and `voice`")
    }
}

#[tonic::async_trait]
impl Provider for Kokoro {
    fn capabilities(&self) -> Capabilities {
        self.can.clone()
    }

    async fn validate(
        &self,
        config: &Config,
        changed: &[String],
    ) -> Result<Option<String>, Status> {
        validate_delivery(config, changed, false, SPEEDS)
    }

    async fn offers(&self) -> Result<Offers, Status> {
        let siblings = self.speaker.pack.siblings.iter();
        let siblings = siblings.map(|name| offered(&format!("{}#{name}", self.voice)));
        let voices = siblings.chain(VOICES.split(' ').map(offered)).collect();
        Ok(Offers { models: vec![MODEL.into()], voices, ..Offers::default() })
    }
}

impl Voice for Kokoro {
    fn speak(&self, request: SynthesisRequest) -> Pieces {
        if let Some(speech) = Formants::in_place_of(self.language, &request) {
            return self.scheduler.speak(Box::new(speech), request.urgent);
        }
        let rules = request.language_or(self.language).cutting_rules();
        let stop = match RunOptions::new() {
            Ok(options) => Stop(Arc::new(options)),
            Err(error) => return stream::iter([Err(Status::internal(error.to_string()))]).boxed(),
        };
        let speech = KokoroSpeech {
            speaker: self.speaker.clone(),
            script: Script::new(self.language, &request.text, &rules),
            speed: request.speed.clamp(*SPEEDS.start(), *SPEEDS.end()),
            options: stop.0.clone(),
            sent_ms: 0.0,
        };
        let pieces = self.scheduler.speak(Box::new(speech), request.urgent);
        pieces.inspect(move |_| _ = &stop).boxed()
    }
}

/// A voice's name starts with letters for its language and its sex.
fn language_of(voice: &str) -> &'static str {
    match voice.as_bytes() {
        [b'b', b'f' | b'm', b'_', ..] => "en",
        [b'e', b'f' | b'm', b'_', ..] => "es",
        [b'f', b'f' | b'm', b'_', ..] => "fr",
        [b'h', b'f' | b'm', b'_', ..] => "hi",
        [b'i', b'f' | b'm', b'_', ..] => "it",
        [b'p', b'f' | b'm', b'_', ..] => "pt-br",
        _ => "en-us",
    }
}

async fn voice_file(store: &Store, voice: &str) -> anyhow::Result<PathBuf> {
    if VOICES.split(' ').any(|name| name == voice) {
        let file = format!("{voice}.bin");
        let folder = store.fetch_hub_folder(REPOSITORY, "voices", vec![&file]).await;
        return Ok(folder.with_context(|| format!("cannot get the voice {voice}"))?.join(file));
    }
    ensure!(
        Path::new(voice).is_file(),
        "there is no voice or file \"{voice:.200}\"; set the voice to a Kokoro voice's file, or to \
         one of {}",
        some_of(VOICES.split(' '))
    );
    Ok(voice.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::phonemes::espeak;

    #[test]
    fn every_voice_has_a_language_that_can_be_pronounced() {
        for voice in VOICES.split(' ') {
            assert_eq!(language_of(voice) == "en-us", voice.starts_with('a'), "{voice}");
            assert!(!espeak::phonemes(language_of(voice), "no").unwrap().is_empty());
        }
    }
}

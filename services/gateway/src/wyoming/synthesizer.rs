//! Text to speech: each sentence is spoken as soon as it is whole, in one stream of audio.

use antiphon_audio::pcm;
use antiphon_bus::Service;
use antiphon_language::Language;
use antiphon_proto::SpeakRequest;
use antiphon_speakable::{Break, Segmenter};
use antiphon_wyoming::Format;
use futures::TryStreamExt;
use serde_json::Value;

use super::{info, profile::Profiles, writer::Writer};
use crate::{
    App,
    api::{names, speech},
    error::ApiError,
};

/// Of a request, or of all the text of one synthesis.
pub const MAX_TEXT_BYTES: usize = 64 << 10;
const FORMAT: Format = Format::mono(speech::RATE);
const CHUNK_SAMPLES: usize = 1024;

pub struct Synthesizer {
    /// All but the text.
    request: SpeakRequest,
    sentences: Segmenter,
    bytes: usize,
    started: bool,
}

impl Synthesizer {
    /// From the data of a `synthesize` or a `synthesize-start`.
    pub async fn begin(app: &App, profiles: &Profiles, data: &Value) -> Result<Self, ApiError> {
        if data["text_format"].as_str().is_some_and(|format| format != "text") {
            return Err(ApiError::unsupported("send plain text, and leave out text_format"));
        }
        let part = |key| data["voice"][key].as_str().unwrap_or_default();
        let voice = match part("speaker") {
            _ if info::default_for(part("name")).is_some() => String::new(),
            "" => names::voice(app, part("name")).await?,
            speaker => names::voice(app, &format!("{}#{speaker}", part("name"))).await?,
        };
        // Home Assistant names only a voice.
        let of_the_voice = info::default_for(part("name")).or(info::language_in(part("name")));
        let asked = Some(part("language")).filter(|it| !it.is_empty()).or(of_the_voice);
        let language = asked.map_or_else(|| profiles.usual_language(), String::from);
        let sentences = Segmenter::new(Language::of(&language).cutting_rules());
        let request = SpeakRequest { voice, language, ..SpeakRequest::default() };
        Ok(Self { request, sentences, bytes: 0, started: false })
    }

    pub fn has_no_text(&self) -> bool {
        self.bytes == 0
    }

    pub async fn push(&mut self, app: &App, text: &str, out: &mut Writer) -> Result<(), ApiError> {
        self.bytes += text.len();
        if self.bytes > MAX_TEXT_BYTES {
            return Err(ApiError::invalid("the text is over 64 KiB; send it in parts"));
        }
        self.sentences.push(text);
        self.speak(app, out).await
    }

    pub async fn finish(mut self, app: &App, out: &mut Writer) -> Result<(), ApiError> {
        self.sentences.end();
        self.speak(app, out).await?;
        if !self.started {
            // Home Assistant cannot make a file from no chunks at all.
            self.play(&[0.0; CHUNK_SAMPLES], out).await?;
        }
        out.write(&Format::stop()).await
    }

    async fn speak(&mut self, app: &App, out: &mut Writer) -> Result<(), ApiError> {
        while let Some(text) = self.sentences.take(Break::Sentence) {
            let request = SpeakRequest { text, urgent: !self.started, ..self.request.clone() };
            let tts = app.directory.pick_for(Service::Tts, None, &request.language)?.channel;
            let mut pieces = speech::samples(tts, request).await?;
            while let Some(samples) = pieces.try_next().await? {
                self.play(&samples, out).await?;
            }
        }
        Ok(())
    }

    async fn play(&mut self, samples: &[f32], out: &mut Writer) -> Result<(), ApiError> {
        if !std::mem::replace(&mut self.started, true) {
            out.write(&FORMAT.start()).await?;
        }
        for chunk in samples.chunks(CHUNK_SAMPLES) {
            out.write(&FORMAT.chunk(&pcm::encode(chunk))).await?;
        }
        Ok(())
    }
}

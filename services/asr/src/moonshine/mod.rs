//! Moonshine, which encodes only the sound that it is given.

mod decoder;
mod graph;
mod search;
mod vocabulary;

use std::{
    fs,
    path::{Path, PathBuf},
};

use antiphon_audio::HEARING_RATE;
use antiphon_models::{Store, catalogue};
use antiphon_onnx::Runtime;
use anyhow::{Context, anyhow, bail};
use ort::{session::Session, value::Tensor};
use serde::de::DeserializeOwned;

use self::{
    decoder::{Decoder, Layout},
    search::Search,
    vocabulary::Vocabulary,
};
use crate::provider::{Heard, Interrupt, Provider, Task};

pub const LANGUAGE: &str = "en";
const ENCODER: &str = "encoder_model_quantized.onnx";
const DECODER: &str = "decoder_model_merged_quantized.onnx";
const TOKENIZER: &str = "tokenizer.json";
const CONFIG: &str = "config.json";
const SECOND: usize = HEARING_RATE as usize;
/// The model mishears a last word that no silence follows.
const PADDING: usize = SECOND / 2;
const PEAK: f32 = 1.0;
const MOST_GAIN: f32 = 400.0;
/// More than anyone speaks; it ends a loop.
const TOKENS_PER_SECOND: usize = 8;
const SPARE_TOKENS: usize = 8;

/// Finds or fetches a model, given as a catalogue name or a folder.
pub async fn folder(store: &Store, model: &str) -> anyhow::Result<PathBuf> {
    let is_moonshine = |entry: &catalogue::Model| entry.files.iter().any(|f| f.name == DECODER);
    if catalogue::find(model).is_some_and(is_moonshine) {
        return Ok(store.fetch(model).await?);
    }
    let files = [ENCODER, DECODER, TOKENIZER, CONFIG];
    if files.iter().all(|file| Path::new(model).join(file).is_file()) {
        return Ok(model.into());
    }
    let known = catalogue::all().iter().filter(|entry| is_moonshine(entry));
    bail!(
        "\"{model}\" is not a Moonshine model; set the asr provider's model to {}, or a folder \
         that holds {}",
        known.map(|entry| &*entry.name).collect::<Vec<_>>().join(", "),
        files.join(", ")
    )
}

pub struct Moonshine {
    encoder: Session,
    decoder: Decoder,
    vocabulary: Vocabulary,
    layout: Layout,
}

impl Moonshine {
    pub fn load(runtime: &Runtime, folder: &Path, threads: usize) -> anyhow::Result<Self> {
        let load = || {
            let layout: Layout = read_json(folder, CONFIG)?;
            let mut model = Self {
                vocabulary: Vocabulary::new(read_json(folder, TOKENIZER)?),
                decoder: Decoder::load(runtime, &folder.join(DECODER), threads, layout)?,
                encoder: runtime.session(folder.join(ENCODER), threads)?,
                layout,
            };
            let warm_up = Task { samples: vec![0.0; 3 * SECOND], insist: true, ..Task::default() };
            model.transcribe(&warm_up, &Interrupt::new()?)?;
            anyhow::Ok(model)
        };
        load().map_err(|error| {
            let folder = folder.display();
            anyhow!("cannot load Moonshine from {folder} ({error:#}); download the model again")
        })
    }
}

fn read_json<T: DeserializeOwned>(folder: &Path, file: &'static str) -> anyhow::Result<T> {
    let text = fs::read_to_string(folder.join(file)).context(file)?;
    serde_json::from_str(text.trim_start_matches('\u{feff}')).context(file)
}

impl Provider for Moonshine {
    fn transcribe(&mut self, task: &Task, interrupt: &Interrupt) -> anyhow::Result<Heard> {
        let options = interrupt.run_options();
        let input = levelled_and_padded(&task.samples);
        let input = ort::inputs![Tensor::from_array(([1, input.len()], input))?];
        let encoded = self.encoder.run_with_options(input, options)?;
        let mut decoding = self.decoder.begin(&encoded[0], options)?;
        let Layout { decoder_start_token_id: start, eos_token_id: end, .. } = self.layout;
        let most_tokens = task.samples.len() * TOKENS_PER_SECOND / SECOND + SPARE_TOKENS;
        let search = Search { start, end, most_tokens, insist: task.insist, draft: &task.draft };
        let (tokens, confidence) = search.run(&mut decoding)?;
        let text = self.vocabulary.text(&tokens);
        let has_words = text.chars().any(char::is_alphanumeric);
        Ok(if has_words { Heard { text, confidence, tokens } } else { Heard::default() })
    }
}

fn levelled_and_padded(samples: &[f32]) -> Vec<f32> {
    let peak = samples.iter().fold(PEAK / MOST_GAIN, |peak, sample| peak.max(sample.abs()));
    let mut input = vec![0.0; samples.len() + PADDING];
    input.iter_mut().zip(samples).for_each(|(slot, sample)| *slot = sample * (PEAK / peak));
    input
}

//! Kokoro's network, which all of its voices share.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::{Arc, Weak},
};

use antiphon_config::{Device, read_text};
use antiphon_onnx::Runtime;
use anyhow::{anyhow, ensure};
use ort::{
    session::{RunOptions, Session},
    value::Tensor,
};
use parking_lot::Mutex;
use serde_json::Value;

use super::pack::{Pack, STYLE_VALUES};
use crate::local::FreedOnDrop;

pub const RATE: u32 = 24_000;
/// With a pad at each end, they fill the text encoder.
const MOST_PHONEMES: usize = 510;
/// Sounds that eSpeak NG writes and the model lacks, and the nearest that it has.
const NEAREST: [(char, char); 3] = [('ɬ', 'l'), ('ʏ', 'y'), ('g', 'ɡ')];

/// So that trying a voice does not load a second copy.
static NEWEST: Mutex<Weak<Model>> = Mutex::new(Weak::new());

pub struct Model {
    source: (PathBuf, Device),
    session: Mutex<Session>,
    vocabulary: HashMap<char, i64>,
    _memory: FreedOnDrop,
}

impl Model {
    pub fn shared(runtime: &Runtime, file: &Path, threads: usize) -> anyhow::Result<Arc<Self>> {
        let source = (file.to_owned(), runtime.device());
        let mut newest = NEWEST.lock();
        if let Some(model) = newest.upgrade().filter(|model| model.source == source) {
            return Ok(model);
        }
        let beside = file.with_file_name("tokenizer.json");
        let vocabulary = vocabulary(&beside).map_err(|error| {
            anyhow!("cannot use {} ({error}); Kokoro needs its own there", beside.display())
        })?;
        let session = Mutex::new(runtime.session(file, threads)?);
        let model = Arc::new(Self { source, session, vocabulary, _memory: FreedOnDrop });
        *newest = Arc::downgrade(&model);
        Ok(model)
    }

    pub fn say(
        &self,
        phonemes: &[char],
        pack: &Pack,
        speed: f32,
        options: &RunOptions,
    ) -> anyhow::Result<Vec<f32>> {
        let id = |phoneme: &char| {
            let nearest = NEAREST.iter().find(|(lacking, _)| lacking == phoneme);
            self.vocabulary.get(nearest.map_or(phoneme, |(_, nearest)| nearest)).copied()
        };
        let ids = Vec::from_iter(phonemes.iter().filter_map(id).take(MOST_PHONEMES));
        let inputs = [
            Tensor::from_array(([1, ids.len() + 2], [&[0], &ids[..], &[0]].concat()))?.into_dyn(),
            Tensor::from_array(([1, STYLE_VALUES], pack.style(ids.len()).to_vec()))?.into_dyn(),
            Tensor::from_array(([1], vec![speed]))?.into_dyn(),
        ];
        let mut session = self.session.lock();
        let names: Vec<_> = session.inputs().iter().map(|input| input.name().to_owned()).collect();
        ensure!(names.len() == inputs.len(), "the model's inputs are {}", names.join(", "));
        let inputs = Vec::from_iter(names.into_iter().zip(inputs));
        let outputs = session.run_with_options(inputs, options)?;
        Ok(outputs[0].try_extract_tensor::<f32>()?.1.to_vec())
    }
}

fn vocabulary(tokenizer: &Path) -> anyhow::Result<HashMap<char, i64>> {
    let tokenizer: Value = serde_json::from_str(&read_text(tokenizer)?)?;
    Ok(serde_json::from_value(tokenizer["model"]["vocab"].clone())?)
}

//! Sentence embeddings from all-MiniLM-L6-v2, in eight bits.

use std::path::Path;

use antiphon_onnx::Runtime;
use anyhow::Error;
use ort::{session::Session, value::Tensor};
use tokenizers::Tokenizer;

use crate::{tokenizer::load_tokenizer, worker::Model};

/// The longest that its makers run it on.
const MAX_TOKENS: usize = 256;

pub struct Embedder {
    tokenizer: Tokenizer,
    session: Session,
}

impl Model for Embedder {
    const NAME: &'static str = "all-minilm-l6-v2";
    /// A turn waits for it, as it does for generation.
    const NICENESS: i32 = 5;

    fn load(runtime: &Runtime, folder: &Path) -> anyhow::Result<Self> {
        let session = runtime.session(folder.join("model_quantized.onnx"), 1)?;
        Ok(Self { tokenizer: load_tokenizer(folder, MAX_TOKENS)?, session })
    }
}

impl Embedder {
    /// Never in a batch, whose texts would share a scale and so move each other's embeddings.
    pub fn embed(&mut self, text: &str) -> anyhow::Result<Vec<f32>> {
        let encoding = self.tokenizer.encode(text, true).map_err(Error::from_boxed)?;
        let ids: Vec<_> = encoding.get_ids().iter().map(|&id| i64::from(id)).collect();
        let tokens = ids.len();
        let row = |values: Vec<i64>| Tensor::from_array(([1, tokens], values));
        let outputs = self.session.run(ort::inputs![
            "input_ids" => row(ids)?,
            "attention_mask" => row(vec![1; tokens])?,
            "token_type_ids" => row(vec![0; tokens])?,
        ])?;
        let (_, states) = outputs[0].try_extract_tensor::<f32>()?;
        let mut pooled = mean(states.chunks(states.len() / tokens));
        let length = dot(&pooled, &pooled).sqrt();
        pooled.iter_mut().for_each(|value| *value /= length);
        Ok(pooled)
    }
}

pub fn mean<'a>(vectors: impl ExactSizeIterator<Item = &'a [f32]>) -> Vec<f32> {
    let (count, mut mean) = (vectors.len() as f32, Vec::new());
    for vector in vectors {
        mean.resize(vector.len(), 0.0);
        mean.iter_mut().zip(vector).for_each(|(mean, value)| *mean += value / count);
    }
    mean
}

pub fn dot(one: &[f32], other: &[f32]) -> f32 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

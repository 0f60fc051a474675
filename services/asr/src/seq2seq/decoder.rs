//! The decoder's session and its caches of keys and values.

use std::fs;

use antiphon_onnx::Runtime;
use anyhow::Context;
use ort::{
    session::{RunOptions, Session, SessionInputValue},
    value::{DynValue, Tensor},
};
use serde::Deserialize;

use super::{graph, search::Model};
use crate::source::Files;

/// The parts of `config.json` that decoding needs. The aliases are Whisper's names.
#[derive(Clone, Copy, Deserialize)]
pub struct Layout {
    pub decoder_start_token_id: u32,
    pub eos_token_id: u32,
    #[serde(alias = "decoder_layers")]
    decoder_num_hidden_layers: usize,
    #[serde(alias = "decoder_attention_heads")]
    decoder_num_key_value_heads: usize,
    #[serde(alias = "d_model")]
    hidden_size: usize,
}

/// One cached tensor, shaped `[1, heads, tokens, head size]`.
struct Slot {
    input: String,
    output: String,
    /// It covers the tokens so far; the others cover the sound, and come from the first pass.
    grows: bool,
}

pub struct Decoder {
    session: Session,
    slots: Vec<Slot>,
    heads: usize,
    head_size: usize,
}

/// The decoding of one stretch of sound.
pub struct Decoding<'a> {
    decoder: &'a mut Decoder,
    encoded: &'a DynValue,
    options: &'a RunOptions,
    cache: Vec<DynValue>,
    cached_tokens: usize,
}

impl Decoder {
    pub fn load(
        runtime: &Runtime,
        files: &Files,
        threads: usize,
        layout: Layout,
    ) -> anyhow::Result<Self> {
        let session = if files.can_be_edited() {
            let model = graph::keep_output_layer_quantised(&fs::read(&files.decoder)?)?;
            // Without this, the output layer's weights are transposed again in every pass.
            let builder = runtime.builder(threads)?.with_quant_qdq(false);
            builder.map_err(ort::Error::<()>::from)?.commit_from_memory(&model)?
        } else {
            runtime.session(&files.decoder, threads)?
        };
        let parts = ["decoder.key", "decoder.value", "encoder.key", "encoder.value"];
        let slots = (0..layout.decoder_num_hidden_layers).flat_map(|layer| {
            parts.map(|part| Slot {
                input: format!("past_key_values.{layer}.{part}"),
                output: format!("present.{layer}.{part}"),
                grows: part.starts_with("decoder"),
            })
        });
        let heads = layout.decoder_num_key_value_heads;
        let head_size = layout.hidden_size.checked_div(heads).context("it has no heads")?;
        Ok(Self { session, slots: slots.collect(), heads, head_size })
    }

    pub fn begin<'a>(
        &'a mut self,
        encoded: &'a DynValue,
        options: &'a RunOptions,
    ) -> ort::Result<Decoding<'a>> {
        // The first pass needs these inputs, and does not read them.
        let unread = |_| self.cache_tensor(vec![0.0; self.heads * self.head_size]);
        let cache = self.slots.iter().map(unread).collect::<ort::Result<_>>()?;
        Ok(Decoding { decoder: self, encoded, options, cache, cached_tokens: 0 })
    }

    fn cache_tensor(&self, values: Vec<f32>) -> ort::Result<DynValue> {
        let shape = [1, self.heads, values.len() / self.heads / self.head_size, self.head_size];
        Ok(Tensor::from_array((shape, values))?.into_dyn())
    }
}

impl Decoding<'_> {
    fn forget_after(&mut self, keep: usize) -> ort::Result<()> {
        let head_size = self.decoder.head_size;
        let slots = self.decoder.slots.iter().zip(&mut self.cache);
        for (_, tensor) in slots.filter(|(slot, _)| slot.grows) {
            let heads =
                tensor.try_extract_tensor::<f32>()?.1.chunks(self.cached_tokens * head_size);
            let kept: Vec<_> = heads.map(|head| &head[..keep * head_size]).collect();
            *tensor = self.decoder.cache_tensor(kept.concat())?;
        }
        Ok(())
    }
}

impl Model for Decoding<'_> {
    fn advance<T>(
        &mut self,
        keep: usize,
        tokens: &[u32],
        choose: impl FnOnce(&[f32]) -> T,
    ) -> anyhow::Result<T> {
        if keep < self.cached_tokens {
            self.forget_after(keep)?;
        }
        let Decoder { session, slots, .. } = &mut *self.decoder;
        let ids: Vec<i64> = tokens.iter().map(|&token| token.into()).collect();
        let mut inputs: Vec<(&str, SessionInputValue)> = vec![
            ("input_ids", Tensor::from_array(([1, ids.len()], ids))?.into()),
            ("use_cache_branch", Tensor::from_array(([1_usize], vec![keep > 0]))?.into()),
            ("encoder_hidden_states", self.encoded.into()),
        ];
        inputs
            .extend(slots.iter().zip(&self.cache).map(|(slot, past)| (&*slot.input, past.into())));
        let mut outputs = session.run_with_options(inputs, self.options)?;
        for (slot, past) in slots.iter().zip(&mut self.cache) {
            if slot.grows || keep == 0 {
                *past = outputs.remove(&slot.output).context("the decoder returns no cache")?;
            }
        }
        self.cached_tokens = keep + tokens.len();
        let logits = outputs.get("logits").context("the decoder returns no logits")?;
        Ok(choose(logits.try_extract_tensor()?.1))
    }
}

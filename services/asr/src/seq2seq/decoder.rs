//! The decoder's session and its caches of keys and values.

use std::rc::Rc;

use antiphon_onnx::Runtime;
use anyhow::Context;
use ort::{
    session::{RunOptions, Session, SessionInputValue, SessionOutputs},
    value::{DynValue, Tensor},
};
use serde::Deserialize;

use super::{beam::Branching, graph, search::Model};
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

/// How a pass takes several readings of one sound.
#[derive(Clone, Copy)]
pub enum Batching {
    /// They share the sound's cache, which the graph broadcasts.
    Together,
    /// The graph wants a copy of the sound's cache for each, which may be 100 MB.
    Singly,
}

/// One cached tensor, shaped `[readings, heads, tokens, head size]`.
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
    batching: Batching,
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
        batching: Batching,
    ) -> anyhow::Result<Self> {
        let session = if files.can_be_edited() {
            let model = graph::keep_output_layer_quantised(&files.decoder_graph()?)?;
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
        Ok(Self { session, slots: slots.collect(), heads, head_size, batching })
    }

    pub fn begin<'a>(
        &'a mut self,
        encoded: &'a DynValue,
        options: &'a RunOptions,
    ) -> ort::Result<Decoding<'a>> {
        // The first pass needs these inputs, and does not read them.
        let unread = |_| self.cache_tensor(1, vec![0.0; self.heads * self.head_size]);
        let cache = self.slots.iter().map(unread).collect::<ort::Result<_>>()?;
        Ok(Decoding { decoder: self, encoded, options, cache, cached_tokens: 0 })
    }

    fn cache_tensor(&self, readings: usize, values: Vec<f32>) -> ort::Result<DynValue> {
        let tokens = values.len() / readings / self.heads / self.head_size;
        Ok(Tensor::from_array(([readings, self.heads, tokens, self.head_size], values))?.into_dyn())
    }
}

impl Decoding<'_> {
    /// The caches that grow, cut to their first `keep` tokens.
    fn kept(&self, keep: usize) -> ort::Result<Vec<Vec<f32>>> {
        let head_size = self.decoder.head_size;
        let slots = self.decoder.slots.iter().zip(&self.cache).filter(|(slot, _)| slot.grows);
        let cut = slots.map(|(_, tensor)| {
            let heads =
                tensor.try_extract_tensor::<f32>()?.1.chunks(self.cached_tokens * head_size);
            Ok(Vec::from_iter(heads.map(|head| &head[..keep * head_size])).concat())
        });
        cut.collect()
    }

    fn forget_after(&mut self, keep: usize) -> ort::Result<()> {
        let kept = self.kept(keep)?;
        let slots = self.decoder.slots.iter().zip(&mut self.cache).filter(|(slot, _)| slot.grows);
        for ((_, tensor), values) in slots.zip(kept) {
            *tensor = self.decoder.cache_tensor(1, values)?;
        }
        Ok(())
    }

    /// One more token for each reading, in one pass.
    fn batch(&mut self, readings: &[(&Past, u32)]) -> anyhow::Result<Vec<(Past, Vec<f32>)>> {
        let count = readings.len();
        let (mut caches, mut grown) = (Vec::new(), 0);
        for (slot, shared) in self.decoder.slots.iter().zip(&self.cache) {
            caches.push(if slot.grows {
                let own = Vec::from_iter(readings.iter().map(|(past, _)| &past[grown][..]));
                grown += 1;
                self.decoder.cache_tensor(count, own.concat())?.into()
            } else {
                shared.into()
            });
        }
        let tokens = Vec::from_iter(readings.iter().map(|(_, token)| *token));
        let Decoder { session, slots, .. } = &mut *self.decoder;
        let inputs = inputs(&tokens, count, true, self.encoded, slots.iter().zip(caches))?;
        let outputs = session.run_with_options(inputs, self.options)?;
        let share = |name: &str, at: usize| {
            let all = floats(&outputs, name)?;
            anyhow::Ok(all[at * all.len() / count..][..all.len() / count].to_vec())
        };
        let results = (0..count).map(|at| {
            let past = slots.iter().filter(|slot| slot.grows).map(|slot| share(&slot.output, at));
            Ok((past.collect::<anyhow::Result<_>>()?, share("logits", at)?))
        });
        results.collect()
    }
}

fn inputs<'a>(
    tokens: &[u32],
    readings: usize,
    has_cache: bool,
    encoded: &'a DynValue,
    caches: impl Iterator<Item = (&'a Slot, SessionInputValue<'a>)>,
) -> ort::Result<Vec<(&'a str, SessionInputValue<'a>)>> {
    let ids: Vec<i64> = tokens.iter().map(|&token| token.into()).collect();
    let mut inputs = vec![
        ("input_ids", Tensor::from_array(([readings, ids.len() / readings], ids))?.into()),
        ("use_cache_branch", Tensor::from_array(([1_usize], vec![has_cache]))?.into()),
        ("encoder_hidden_states", encoded.into()),
    ];
    inputs.extend(caches.map(|(slot, cache)| (&*slot.input, cache)));
    Ok(inputs)
}

fn floats<'a>(outputs: &'a SessionOutputs, name: &str) -> anyhow::Result<&'a [f32]> {
    let output = outputs.get(name).with_context(|| format!("the decoder returns no {name}"))?;
    Ok(output.try_extract_tensor()?.1)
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
        let caches = slots.iter().zip(self.cache.iter().map(Into::into));
        let inputs = inputs(tokens, 1, keep > 0, self.encoded, caches)?;
        let mut outputs = session.run_with_options(inputs, self.options)?;
        for (slot, past) in slots.iter().zip(&mut self.cache) {
            if slot.grows || keep == 0 {
                *past = outputs.remove(&slot.output).context("the decoder returns no cache")?;
            }
        }
        self.cached_tokens = keep + tokens.len();
        Ok(choose(floats(&outputs, "logits")?))
    }
}

/// One reading's caches that grow.
type Past = Rc<[Vec<f32>]>;

impl Branching for Decoding<'_> {
    type Past = Past;

    fn past(&self, keep: usize) -> anyhow::Result<Past> {
        Ok(self.kept(keep)?.into())
    }

    fn branch(&mut self, readings: &[(&Past, u32)]) -> anyhow::Result<Vec<(Past, Vec<f32>)>> {
        let at_once = match self.decoder.batching {
            Batching::Together => readings.len(),
            Batching::Singly => 1,
        };
        let mut results = Vec::new();
        for some in readings.chunks(at_once) {
            results.extend(self.batch(some)?);
        }
        Ok(results)
    }
}

//! Whisper's encoder, which was trained on windows of 30 seconds.
//!
//! Its time goes with the window's length, and the small models hear nearly as well in a short
//! one. For those the graph is edited as it loads, to take only as many positions as it is given.

use std::fs;

use antiphon_audio::mel::{HOP, LogMel};
use antiphon_onnx::{
    Runtime,
    proto::{INT64, Model, Node, ValueInfo},
};
use anyhow::{Context, ensure};
use ort::{
    session::{RunOptions, Session},
    value::{DynValue, Tensor},
};
use prost::Message;
use serde::Deserialize;

use crate::{
    checkpoint::POSITIONS,
    model::SECOND,
    source::{CONFIG, Files},
};

/// Samples for each position of the output.
const STRIDE: usize = 2 * HOP;
const WHOLE_WINDOW: usize = 30 * SECOND;
/// With less window, or less silence at its end, the model says things twice.
const SHORTEST_WINDOW: usize = 10 * SECOND;
const SILENCE: usize = 2 * SECOND;
/// Of `base`. No wider export has been run in a short window.
const WIDEST_SHORTENED: usize = 512;
const EMBEDDINGS: &str = "embed_positions.weight";

/// The parts of `config.json` that encoding needs.
#[derive(Deserialize)]
struct Settings {
    num_mel_bins: u8,
    d_model: usize,
}

pub struct Encoder {
    session: Session,
    mel: LogMel,
    shortened: bool,
}

impl Encoder {
    pub fn load(runtime: &Runtime, files: &Files, threads: usize) -> anyhow::Result<Self> {
        let Settings { num_mel_bins, d_model } = files.json(CONFIG)?;
        ensure!(num_mel_bins > 0, "it has no mel bins");
        let edited = match files.checkpoint()? {
            Some(checkpoint) => Some(checkpoint.encoder()?),
            None if files.can_be_edited() && d_model <= WIDEST_SHORTENED => {
                of_any_length(&fs::read(&files.encoder)?)
            }
            None => None,
        };
        let session = match &edited {
            Some(model) => runtime.builder(threads)?.commit_from_memory(model)?,
            None => runtime.session(&files.encoder, threads)?,
        };
        Ok(Self { session, mel: LogMel::new(num_mel_bins.into()), shortened: edited.is_some() })
    }

    pub fn encode(&mut self, samples: &[f32], options: &RunOptions) -> anyhow::Result<DynValue> {
        ensure!(samples.len() <= WHOLE_WINDOW, "the sound is longer than Whisper's window");
        let window = match self.shortened {
            // Whole seconds, so that ONNX Runtime plans memory for only a few lengths.
            true => (samples.len() + SILENCE).next_multiple_of(SECOND),
            false => WHOLE_WINDOW,
        };
        let window = window.clamp(SHORTEST_WINDOW, WHOLE_WINDOW);
        let (frames, count) = (window / HOP, window / STRIDE);
        let features = self.mel.of_beginning(samples, frames);
        let features = Tensor::from_array(([1, features.len() / frames, frames], features))?;
        let mut inputs = ort::inputs!["input_features" => features];
        if self.shortened {
            let positions = Tensor::from_array(([count], Vec::from_iter(0..count as i64)))?;
            inputs.push((POSITIONS.into(), positions.into()));
        }
        let mut outputs = self.session.run_with_options(inputs, options)?;
        outputs.remove("last_hidden_state").context("the encoder returns no hidden state")
    }
}

/// `None` for a graph that is laid out in another way.
fn of_any_length(file: &[u8]) -> Option<Vec<u8>> {
    const CHOSEN: &str = "antiphon.embeddings";
    // This also drops the notes of inner shapes, which name the whole window.
    let mut model = Model::decode(file).ok()?;
    let graph = &mut model.graph;
    let mut inputs = graph.node.iter_mut().flat_map(|node| &mut node.input);
    *inputs.find(|name| *name == EMBEDDINGS)? = CHOSEN.into();
    graph.node.insert(0, Node::new("Gather", &[EMBEDDINGS, POSITIONS], CHOSEN));
    graph.input.push(ValueInfo::typed(POSITIONS, INT64, Some(&[None])));
    graph.output.iter_mut().for_each(|output| *output = ValueInfo::floats(&output.name));
    Some(model.encode_to_vec())
}

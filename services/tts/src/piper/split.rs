//! Cuts a voice's graph in three, so that sound can start before a sentence is finished.
//!
//! The text encoder needs a whole passage, and gives a noisy prior for every frame. The flow turns
//! priors into latents and the vocoder latents into samples; both look only at nearby frames.

use std::collections::HashSet;

use antiphon_onnx::proto::{Attribute, FLOAT, Graph, Model, Node, ValueInfo};
use bytes::Bytes;
use prost::Message;

use super::planar;

/// Samples in a frame.
pub const HOP: usize = 256;
/// The input that chooses among a voice's speakers.
pub const SPEAKER: &str = "sid";
/// Piper's graphs have a few thousand nodes. Rewriting one takes time with the square of its size.
const MOST_NODES: usize = 30_000;
const MOST_CHANNELS: i64 = 4096;

pub struct Parts {
    /// Takes the voice's own inputs; gives priors, and frames per phoneme id.
    pub encoder: Model,
    /// Takes priors and a mask of ones.
    pub flow: Model,
    pub vocoder: Model,
    pub channels: usize,
    /// Frames on each side that shape a frame of the vocoder's output.
    pub vocoder_reach: usize,
}

/// `None` for a graph that is not laid out as Piper's are. Exporters name values differently, so
/// the cuts are found by shape.
pub fn split(file: Bytes) -> Option<Parts> {
    let model = Model::decode(file).ok()?;
    let Graph { node: nodes, initializer, output, .. } = &model.graph;
    let entry = initializer.iter().find(|tensor| tensor.name == "dec.conv_pre.weight")?;
    let &[_, channels @ 1..=MOST_CHANNELS, _] = &entry.dims[..] else { return None };
    if nodes.len().max(initializer.len()) > MOST_NODES {
        return None;
    }
    if entry.data_type != FLOAT || initializer.iter().any(|tensor| tensor.raw_data.is_none()) {
        return None;
    }
    let reader = |value: &String| nodes.iter().find(|node| node.input.contains(value));
    let last = |op: &str| nodes.iter().rfind(|node| node.op_type == op);

    let latents = reader(&entry.name)?.input.first()?;
    let masking = nodes.iter().find(|node| node.output.contains(latents))?;
    let mask = masking.input.get(1).filter(|_| masking.op_type == "Mul")?;
    // Priors are means plus scaled noise.
    let after_noise =
        std::iter::successors(last("RandomNormalLike"), |node| reader(node.output.first()?));
    let priors = after_noise.take(4).find(|node| node.op_type == "Add")?.output.first()?;
    let durations = last("Ceil")?.output.first()?;

    let mut encoder = extract(&model, vec![], &[priors, durations]);
    let inputs = vec![ValueInfo::series(priors, &[1, channels]), ValueInfo::series(mask, &[1, 1])];
    let mut flow = extract(&model, inputs, &[latents]);
    let inputs = vec![ValueInfo::series(latents, &[1, channels])];
    let mut vocoder = extract(&model, inputs, &[&output.first()?.name]);

    let mut others = flow.graph.input[2..].iter().chain(&vocoder.graph.input[1..]);
    let upsamplers = vocoder.graph.node.iter().filter(|node| node.op_type == "ConvTranspose");
    let strides: Vec<i64> = upsamplers.map(stride).collect::<Option<_>>()?;
    let hop = strides.iter().try_fold(1usize, |hop, &by| hop.checked_mul(by.try_into().ok()?));
    if others.any(|input| input.name != SPEAKER) || hop != Some(HOP) {
        return None;
    }
    if vocoder.graph.input.len() == 1 {
        vocoder.graph.input[0] = ValueInfo::series(latents, &[1, channels, 1]);
        planar::throughout(&mut vocoder.graph);
    }
    planar::one_by_one(&mut encoder.graph);
    planar::one_by_one(&mut flow.graph);
    // High-quality voices have a fourth, deeper stage.
    let vocoder_reach = if strides.len() <= 3 { 10 } else { 14 };
    Some(Parts { encoder, flow, vocoder, channels: channels as usize, vocoder_reach })
}

/// What computes `outputs` from `inputs`, and from any of the model's own inputs that it needs.
fn extract(model: &Model, mut input: Vec<ValueInfo>, outputs: &[&String]) -> Model {
    let whole = &model.graph;
    let mut needed: HashSet<&String> = outputs.iter().copied().collect();
    let mut node = Vec::new();
    // ONNX lists a node after all that feed it.
    for candidate in whole.node.iter().rev() {
        let wanted = |value| needed.contains(value) && input.iter().all(|cut| cut.name != *value);
        if candidate.output.iter().any(wanted) {
            // An optional input or output that is left out has an empty name.
            needed.extend(candidate.input.iter().filter(|name| !name.is_empty()));
            node.push(candidate.clone());
        }
    }
    node.reverse();
    input.extend(whole.input.iter().filter(|own| needed.contains(&own.name)).cloned());
    let weights = whole.initializer.iter().filter(|tensor| needed.contains(&tensor.name));
    Model {
        ir_version: model.ir_version,
        opset_import: model.opset_import.clone(),
        functions: model.functions.clone(),
        graph: Graph {
            node,
            name: whole.name.clone(),
            initializer: weights.cloned().collect(),
            input,
            output: outputs.iter().map(|name| ValueInfo::floats(name)).collect(),
        },
    }
}

fn stride(node: &Node) -> Option<i64> {
    let mut attributes = node.attribute.iter().flat_map(|raw| Attribute::decode(raw.clone()));
    attributes.find(|attribute| attribute.name == "strides")?.ints.first().copied()
}

#[cfg(test)]
mod tests;

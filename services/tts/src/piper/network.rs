//! Runs a voice's network: a passage of phoneme ids in, samples out a few frames at a time.

use std::{fs, ops::Range, path::Path};

use antiphon_onnx::{Runtime, proto::Model};
use anyhow::{Context, ensure};
use ort::{
    session::{Session, SessionOutputs},
    value::{DynValue, Tensor},
};
use prost::Message;

use super::split::{HOP, Parts, SPEAKER, split};

/// Frames on each side that shape a latent. The flow sees 32, but the outer 8 change the sound by
/// about a thousandth of full scale at most.
const FLOW_REACH: usize = 24;
/// Running the flow again pays for its reach again, so a rest this short is done at once.
const SHORT_REST: usize = 8;

pub struct Network {
    /// For a voice that cannot be split, all of it.
    encoder: Session,
    decoder: Option<Decoder>,
    speaker: i64,
}

struct Decoder {
    flow: Session,
    vocoder: Session,
    channels: usize,
    vocoder_reach: usize,
}

/// A passage on its way to being sound.
pub struct Draft {
    pub frames: usize,
    /// Frames for each phoneme id.
    pub durations: Vec<f32>,
    /// Priors, channel after channel; or the samples themselves from a voice that is not split.
    encoded: Vec<f32>,
    /// Laid out like the priors, and filled as far as `flowed`.
    latents: Vec<f32>,
    flowed: usize,
}

impl Network {
    pub fn load(runtime: &Runtime, file: &Path, threads: usize) -> anyhow::Result<Self> {
        let Some(Parts { encoder, flow, vocoder, channels, vocoder_reach }) =
            split(fs::read(file)?.into())
        else {
            return Self::whole(runtime, file, threads);
        };
        let open = |part: Model| -> anyhow::Result<Session> {
            // A memory pattern is planned for one input shape, and ours seldom repeat.
            let builder = runtime.builder(threads)?.with_memory_pattern(false);
            Ok(builder.map_err(<ort::Error>::from)?.commit_from_memory(&part.encode_to_vec())?)
        };
        let encoder = open(encoder)?;
        let decoder =
            Decoder { flow: open(flow)?, vocoder: open(vocoder)?, channels, vocoder_reach };
        Ok(Self { encoder, decoder: Some(decoder), speaker: 0 })
    }

    pub fn whole(runtime: &Runtime, file: &Path, threads: usize) -> anyhow::Result<Self> {
        Ok(Self { encoder: runtime.session(file, threads)?, decoder: None, speaker: 0 })
    }

    /// For a voice that has several.
    pub fn with_speaker(self, speaker: i64) -> Self {
        Self { speaker, ..self }
    }

    /// `scales` are those of the noise, the length and the noise in lengths.
    pub fn draft(&mut self, ids: &[i64], scales: [f32; 3]) -> anyhow::Result<Draft> {
        let inputs = vec![
            Tensor::from_array(([1, ids.len()], ids.to_vec()))?.into_dyn(),
            Tensor::from_array(([1], vec![ids.len() as i64]))?.into_dyn(),
            Tensor::from_array(([3], scales.to_vec()))?.into_dyn(),
        ];
        let outputs = run(&mut self.encoder, inputs, self.speaker)?;
        let mut encoded = floats(&outputs[0])?.to_vec();
        let Some(decoder) = &self.decoder else {
            let frames = encoded.len().div_ceil(HOP);
            encoded.resize(frames * HOP, 0.0);
            let durations = vec![frames as f32 / ids.len() as f32; ids.len()];
            return Ok(Draft { frames, durations, encoded, latents: vec![], flowed: 0 });
        };
        let (frames, latents) = (encoded.len() / decoder.channels, vec![0.0; encoded.len()]);
        let durations = floats(&outputs[1])?.to_vec();
        ensure!(durations.len() == ids.len(), "the voice did not time every phoneme");
        Ok(Draft { frames, durations, encoded, latents, flowed: 0 })
    }

    /// The samples of `frames`, as they would be in the whole passage. If the flow must run, it
    /// also prepares `ahead` more frames.
    pub fn render(
        &mut self,
        draft: &mut Draft,
        frames: Range<usize>,
        ahead: usize,
    ) -> anyhow::Result<Vec<f32>> {
        let Some(decoder) = &mut self.decoder else {
            return Ok(draft.encoded[frames.start * HOP..frames.end * HOP].to_vec());
        };
        let window = draft.around(&frames, decoder.vocoder_reach);
        if draft.flowed < window.end {
            decoder.flow_until(draft, window.end + ahead, self.speaker)?;
        }
        let rank = decoder.vocoder.inputs()[0].dtype().tensor_shape().map_or(3, |dims| dims.len());
        let mut shape = vec![1; rank];
        shape[1] = decoder.channels;
        shape[rank - 1] = window.len();
        let latents = Tensor::from_array((shape, columns(&draft.latents, draft.frames, &window)))?;
        let outputs = run(&mut decoder.vocoder, vec![latents.into_dyn()], self.speaker)?;
        let wanted = (frames.start - window.start) * HOP..(frames.end - window.start) * HOP;
        Ok(floats(&outputs[0])?.get(wanted).context("the voice gave too few samples")?.to_vec())
    }
}

impl Decoder {
    fn flow_until(&mut self, draft: &mut Draft, end: usize, speaker: i64) -> anyhow::Result<()> {
        let end = if end + FLOW_REACH + SHORT_REST >= draft.frames { draft.frames } else { end };
        let fresh = draft.flowed..end;
        let window = draft.around(&fresh, FLOW_REACH);
        let priors = columns(&draft.encoded, draft.frames, &window);
        let inputs = vec![
            Tensor::from_array(([1, self.channels, window.len()], priors))?.into_dyn(),
            Tensor::from_array(([1, 1, window.len()], vec![1.0_f32; window.len()]))?.into_dyn(),
        ];
        let outputs = run(&mut self.flow, inputs, speaker)?;
        let rows = floats(&outputs[0])?.chunks_exact(window.len());
        for (row, channel) in rows.zip(draft.latents.chunks_exact_mut(draft.frames)) {
            channel[fresh.clone()]
                .copy_from_slice(&row[fresh.start - window.start..][..fresh.len()]);
        }
        draft.flowed = end;
        Ok(())
    }
}

impl Draft {
    /// A voice that is not split shares its frames out evenly.
    pub fn is_timed(&self) -> bool {
        !self.latents.is_empty()
    }

    fn around(&self, frames: &Range<usize>, reach: usize) -> Range<usize> {
        frames.start.saturating_sub(reach)..self.frames.min(frames.end + reach)
    }
}

/// Feeds `inputs` in order, and the speaker to a voice that has several.
fn run(
    session: &mut Session,
    mut inputs: Vec<DynValue>,
    speaker: i64,
) -> anyhow::Result<SessionOutputs<'_>> {
    let names: Vec<_> = session.inputs().iter().map(|input| input.name().to_owned()).collect();
    if names.last().is_some_and(|name| name == SPEAKER) {
        inputs.push(Tensor::from_array(([1], vec![speaker]))?.into_dyn());
    }
    ensure!(names.len() == inputs.len(), "the model's inputs are {}", names.join(", "));
    Ok(session.run(names.into_iter().zip(inputs).collect::<Vec<_>>())?)
}

fn floats(value: &DynValue) -> anyhow::Result<&[f32]> {
    Ok(value.try_extract_tensor()?.1)
}

fn columns(matrix: &[f32], width: usize, wanted: &Range<usize>) -> Vec<f32> {
    matrix.chunks_exact(width).map(|row| &row[wanted.clone()]).collect::<Vec<_>>().concat()
}

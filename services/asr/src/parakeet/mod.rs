//! Parakeet, a transducer that predicts each token together with how long it lasts.

#[cfg(test)]
mod tests;

use antiphon_audio::mel::NemoMel;
use antiphon_onnx::Runtime;
use anyhow::{Context, ensure};
use ort::{
    session::{RunOptions, Session},
    value::{DynValue, Tensor},
};

use crate::{
    model::{Hypothesis, Interrupt, SpeechModel, Task},
    pieces::Pieces,
    seq2seq::likeliest,
    source::{Files, VOCABULARY},
};

/// A frame is 80 ms, so a model that stays on one for longer is going round in circles.
const MOST_TOKENS_A_FRAME: usize = 10;
const STATES: [(&str, &str); 2] =
    [("input_states_1", "output_states_1"), ("input_states_2", "output_states_2")];

pub struct Parakeet {
    mel: NemoMel,
    bands: usize,
    encoder: Session,
    /// The network that reads the tokens so far, and the one that joins it with a frame.
    joint: Session,
    pieces: Pieces,
    blank: u32,
}

impl SpeechModel for Parakeet {
    fn load(runtime: &Runtime, files: &Files, threads: usize) -> anyhow::Result<Self> {
        let (pieces, blank) = Pieces::from_list(&files.text(VOCABULARY)?).context(VOCABULARY)?;
        let encoder = runtime.session(&files.encoder, threads)?;
        let bands = size(&encoder, "audio_signal", 1)?;
        // Its passes are too small to share between threads.
        let joint = runtime.session(&files.decoder, 1)?;
        Ok(Self { mel: NemoMel::new(bands), bands, encoder, joint, pieces, blank })
    }

    fn transcribe(&mut self, task: &Task, interrupt: &Interrupt) -> anyhow::Result<Hypothesis> {
        let frames = self.encode(&task.levelled(), interrupt.run_options())?;
        let (tokens, confidence) = self.decode(&frames, interrupt.run_options())?;
        let text = self.pieces.text(&tokens);
        Ok(Hypothesis { text, confidence, ..Hypothesis::default() }.if_words())
    }
}

impl Parakeet {
    fn encode(&mut self, samples: &[f32], options: &RunOptions) -> anyhow::Result<Vec<Vec<f32>>> {
        let features = self.mel.of(samples);
        let length = features.len() / self.bands;
        let inputs = ort::inputs![
            "audio_signal" => Tensor::from_array(([1, self.bands, length], features))?,
            "length" => Tensor::from_array(([1], vec![length as i64]))?,
        ];
        let outputs = self.encoder.run_with_options(inputs, options)?;
        let output = |name| outputs.get(name).with_context(|| format!("no `{name}` comes out"));
        let (shape, channels) = output("outputs")?.try_extract_tensor::<f32>()?;
        let width = *shape.get(2).context("the encoder's output has no time")? as usize;
        let valid = output("encoded_lengths")?.try_extract_tensor::<i64>()?.1.first();
        let frame = |time| channels.iter().skip(time).step_by(width).copied().collect();
        Ok((0..width.min(*valid.unwrap_or(&0) as usize)).map(frame).collect())
    }

    /// Greedily: the tokens, and the geometric mean of their probabilities.
    fn decode(
        &mut self,
        frames: &[Vec<f32>],
        options: &RunOptions,
    ) -> anyhow::Result<(Vec<u32>, Option<f32>)> {
        let mut states = [self.fresh_state(STATES[0].0)?, self.fresh_state(STATES[1].0)?];
        let (mut tokens, mut evidence) = (Vec::new(), 0.0);
        let (mut time, mut on_this_frame) = (0, 0);
        while let Some(frame) = frames.get(time) {
            let last = *tokens.last().unwrap_or(&self.blank) as i32;
            let inputs = ort::inputs![
                "encoder_outputs" => Tensor::from_array(([1, frame.len(), 1], frame.clone()))?,
                "targets" => Tensor::from_array(([1, 1], vec![last]))?,
                "target_length" => Tensor::from_array(([1], vec![1_i32]))?,
                STATES[0].0 => &states[0],
                STATES[1].0 => &states[1],
            ];
            let outputs = self.joint.run_with_options(inputs, options);
            let mut outputs =
                outputs.with_context(|| format!("is {VOCABULARY} another model's?"))?;
            let logits = outputs.get("outputs").context("no `outputs` comes out")?;
            let logits = logits.try_extract_tensor::<f32>()?.1;
            ensure!(logits.len() > self.blank as usize, "{VOCABULARY} is another model's");
            // The durations follow the tokens, and count frames from zero.
            let (choices, durations) = logits.split_at(self.blank as usize + 1);
            let (token, log_probability) = likeliest(choices, None);
            let mut duration = likeliest(durations, None).0 as usize;
            if token != self.blank {
                tokens.push(token);
                evidence += log_probability;
                on_this_frame += 1;
                for (state, (_, name)) in states.iter_mut().zip(STATES) {
                    *state = outputs.remove(name).context("no state comes out")?;
                }
            }
            if token == self.blank || on_this_frame == MOST_TOKENS_A_FRAME {
                duration = duration.max(1);
            }
            if duration > 0 {
                time += duration;
                on_this_frame = 0;
            }
        }
        let confidence = (!tokens.is_empty()).then(|| (evidence / tokens.len() as f32).exp());
        Ok((tokens, confidence))
    }

    fn fresh_state(&self, input: &str) -> anyhow::Result<DynValue> {
        let (layers, width) = (size(&self.joint, input, 0)?, size(&self.joint, input, 2)?);
        Ok(Tensor::from_array(([layers, 1, width], vec![0.0_f32; layers * width]))?.into_dyn())
    }
}

fn size(session: &Session, input: &str, axis: usize) -> anyhow::Result<usize> {
    let found = session.inputs().iter().find(|known| known.name() == input);
    let size = found.and_then(|input| input.dtype().tensor_shape()?.get(axis).copied());
    let size = size.filter(|&size| size > 0).map(|size| size as usize);
    size.with_context(|| format!("the graph has no input `{input}` of a fixed size"))
}

//! Turns a microphone's samples into frames that say whether someone is speaking.

use std::ops::Range;

use antiphon_onnx::{VAD_FRAME, Vad, VadModel};

#[derive(Debug, Clone)]
pub struct Frame {
    pub samples: [f32; VAD_FRAME],
    pub level_db: [f32; 4],
    pub speech: f32,
}

#[derive(Debug, Clone, Copy)]
pub struct EarOptions {
    pub cancel_echo: bool,
    pub suppress_noise: bool,
    pub control_gain: bool,
}

pub struct Ear {
    vad: Vad,
    waiting: Vec<f32>,
}

impl Ear {
    pub fn new(vad: &VadModel, _options: EarOptions) -> anyhow::Result<Self> {
        Ok(Self { vad: vad.stream(), waiting: Vec::new() })
    }

    pub fn hear(&mut self, microphone: &[f32], _played: &[f32]) -> anyhow::Result<Vec<Frame>> {
        self.waiting.extend(microphone);
        let mut frames = Vec::new();
        for samples in self.waiting.as_chunks::<VAD_FRAME>().0 {
            frames.push(Frame {
                samples: *samples,
                level_db: std::array::from_fn(|i| {
                    antiphon_audio::level_db(&samples[i * 128..][..128])
                }),
                speech: self.vad.speech_probability(samples)?,
            });
        }
        self.waiting.drain(..frames.len() * VAD_FRAME);
        Ok(frames)
    }

    pub fn was_echo(&self, _frames: Range<u64>) -> bool {
        false
    }

    pub fn echo_delay_ms(&self) -> Option<u32> {
        None
    }
}

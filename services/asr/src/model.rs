//! What a model that runs in the service must do.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use antiphon_audio::HEARING_RATE;
use antiphon_language::grammar::Sayable;
use antiphon_onnx::Runtime;
use antiphon_proto::HeldTranscript;
use ort::session::RunOptions;

use crate::source::Files;

/// In samples.
pub const SECOND: usize = HEARING_RATE as usize;
const MOST_GAIN: f32 = 400.0;

pub fn length(samples: usize) -> Duration {
    Duration::from_secs(samples as u64) / HEARING_RATE
}

/// Runs on a thread of its own, one task at a time.
pub trait SpeechModel: Sized {
    fn load(runtime: &Runtime, files: &Files, threads: usize) -> anyhow::Result<Self>;

    /// Once `interrupt` is raised it should return at once, with anything.
    fn transcribe(&mut self, task: &Task, interrupt: &Interrupt) -> anyhow::Result<Hypothesis>;

    /// Loads it, and makes the slow first run.
    fn warmed(runtime: &Runtime, files: &Files, threads: usize) -> anyhow::Result<Self> {
        let load = || {
            let mut model = Self::load(runtime, files, threads)?;
            let warm_up = Task { samples: vec![0.0; 3 * SECOND], insist: true, ..Task::default() };
            model.transcribe(&warm_up, &Interrupt::new()?)?;
            anyhow::Ok(model)
        };
        load().map_err(|error| files.unusable(&error, runtime.device()))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Task {
    /// At 16 kHz.
    pub samples: Vec<f32>,
    /// Someone surely spoke, so "no words" is not an answer.
    pub insist: bool,
    pub draft: Draft,
    /// Empty if it is not known.
    pub language: String,
    /// The commands that may be said, if the samples may be a whole one.
    pub grammar: Option<Arc<Sayable>>,
}

impl Task {
    /// The samples, with their peak at full scale.
    pub fn levelled(&self) -> Vec<f32> {
        let peak = self.samples.iter().fold(1.0 / MOST_GAIN, |peak, sample| sample.abs().max(peak));
        self.samples.iter().map(|sample| sample * (1.0 / peak)).collect()
    }
}

/// An earlier answer about some of the same sound. Checking it is quicker than writing it again.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    pub tokens: Vec<u32>,
    /// That sound began where this does.
    pub same_start: bool,
}

/// What the model makes of one task's samples.
#[derive(Clone, Debug, Default)]
pub struct Hypothesis {
    pub text: String,
    pub confidence: Option<f32>,
    /// For a later [`Draft`]; only the model can read them.
    pub tokens: Vec<u32>,
    /// Empty if the model does not say.
    pub language: String,
    /// A command of the task's grammar that the sound might have been instead.
    pub held: Option<HeldTranscript>,
}

impl Hypothesis {
    /// Punctuation alone is nothing.
    pub fn if_words(self) -> Self {
        if self.text.chars().any(char::is_alphanumeric) { self } else { Self::default() }
    }
}

/// Stops a task, even in the middle of a model's run.
#[derive(Clone)]
pub struct Interrupt(Arc<(AtomicBool, RunOptions)>);

impl Interrupt {
    pub fn new() -> ort::Result<Self> {
        Ok(Self(Arc::new((AtomicBool::new(false), RunOptions::new()?))))
    }

    pub fn raise(&self) {
        self.0.0.store(true, Ordering::SeqCst);
        if let Err(error) = self.run_options().terminate() {
            tracing::warn!("cannot stop a model's run: {error}");
        }
    }

    pub fn is_raised(&self) -> bool {
        self.0.0.load(Ordering::SeqCst)
    }

    pub fn run_options(&self) -> &RunOptions {
        &self.0.1
    }
}

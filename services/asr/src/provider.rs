//! What a recogniser must do.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use ort::session::RunOptions;

/// Runs on a thread of its own, one task at a time.
pub trait Provider {
    /// Once `interrupt` is raised it should return at once, with anything.
    fn transcribe(&mut self, task: &Task, interrupt: &Interrupt) -> anyhow::Result<Heard>;
}

#[derive(Clone, Debug, Default)]
pub struct Task {
    /// At 16 kHz.
    pub samples: Vec<f32>,
    /// Someone surely spoke, so "no words" is not an answer.
    pub insist: bool,
    pub draft: Draft,
}

/// An earlier answer about some of the same sound. Checking it is quicker than writing it again.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    pub tokens: Vec<u32>,
    /// That sound began where this does.
    pub same_start: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Heard {
    pub text: String,
    pub confidence: Option<f32>,
    /// For a later [`Draft`]; only the provider can read them.
    pub tokens: Vec<u32>,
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

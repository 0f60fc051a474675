//! The threads that run models, fed from one queue.

use std::{
    collections::HashMap,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
    thread,
};

use antiphon_onnx::Runtime;
use antiphon_service::cores;
use antiphon_telemetry::meter;
use anyhow::anyhow;
use parking_lot::{Condvar, Mutex};
use tokio::sync::{mpsc, oneshot};
use tonic::Status;

use super::queue::{Queue, Urgency};
use crate::{
    model::{Hypothesis, Interrupt, SpeechModel, Task},
    source::Files,
};

/// Just behind audio, and ahead of the stages that wait for this one.
const NICENESS: i32 = 1;

#[derive(Clone)]
struct Job {
    task: Arc<Task>,
    answer: mpsc::Sender<anyhow::Result<Hypothesis>>,
}

struct State {
    queue: Queue<Job>,
    interrupts: HashMap<u64, Interrupt>,
    closed: bool,
}

struct Shared {
    state: Mutex<State>,
    work_came: Condvar,
}

/// Its threads end when it is dropped.
pub struct Engine(Arc<Shared>);

/// Dropping it stops the work.
pub struct Ticket {
    id: u64,
    shared: Arc<Shared>,
    answer: mpsc::Receiver<anyhow::Result<Hypothesis>>,
}

impl Engine {
    /// Returns when every worker has loaded its model.
    pub async fn start<M: SpeechModel>(
        workers: usize,
        threads_each: usize,
        runtime: &Runtime,
        files: &Files,
    ) -> anyhow::Result<Self> {
        let state = State { queue: Queue::new(workers), interrupts: HashMap::new(), closed: false };
        let engine = Self(Arc::new(Shared { state: Mutex::new(state), work_came: Condvar::new() }));
        for _ in 0..workers {
            let (shared, runtime, files) = (engine.0.clone(), runtime.clone(), files.clone());
            let (report, loaded) = oneshot::channel();
            thread::Builder::new().name("asr".into()).spawn(move || {
                cores::yield_to_audio(NICENESS);
                match M::warmed(&runtime, &files, threads_each) {
                    Ok(model) => {
                        let _ = report.send(Ok(()));
                        shared.work(model);
                    }
                    Err(error) => drop(report.send(Err(error))),
                }
            })?;
            loaded.await??;
        }
        Ok(engine)
    }

    pub fn submit(&self, urgency: Urgency, task: Task) -> Ticket {
        let (sender, answer) = mpsc::channel(1);
        let mut state = self.0.state.lock();
        let (id, victim) = state.queue.add(urgency, Job { task: Arc::new(task), answer: sender });
        if let Some(victim) = victim {
            meter::count("asr_interrupted");
            state.interrupt(victim);
        }
        state.measure();
        self.0.work_came.notify_one();
        Ticket { id, shared: self.0.clone(), answer }
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.0.state.lock().closed = true;
        self.0.work_came.notify_all();
    }
}

impl Ticket {
    /// `None` when the work was a partial and was shed. Safe to cancel.
    pub async fn hypothesis(&mut self) -> Result<Option<Hypothesis>, Status> {
        let answer = self.answer.recv().await;
        if answer.is_none() {
            meter::count("asr_partials_shed");
        }
        answer.transpose().map_err(failed)
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut state = self.shared.state.lock();
        state.queue.abandon(self.id);
        state.interrupt(self.id);
        state.measure();
    }
}

pub fn failed(error: anyhow::Error) -> Status {
    meter::count("asr_failed");
    Status::internal(format!("speech recognition failed ({error:#}); try again"))
}

impl State {
    fn measure(&self) {
        let (waiting, running) = self.queue.depths();
        meter::level("asr_waiting", waiting);
        meter::level("asr_running", running);
    }

    fn interrupt(&self, id: u64) {
        if let Some(interrupt) = self.interrupts.get(&id) {
            interrupt.raise();
        }
    }
}

impl Shared {
    fn work(&self, mut model: impl SpeechModel) {
        let mut state = self.state.lock();
        while !state.closed {
            let next = state.queue.start_next();
            state.measure();
            let Some((id, job)) = next else {
                self.work_came.wait(&mut state);
                continue;
            };
            let interrupt = Interrupt::new().expect("run options take only a little memory");
            state.interrupts.insert(id, interrupt.clone());
            drop(state);
            let hypothesis =
                catch_unwind(AssertUnwindSafe(|| model.transcribe(&job.task, &interrupt)))
                    .unwrap_or_else(|_| Err(anyhow!("the recogniser crashed")));
            state = self.state.lock();
            state.interrupts.remove(&id);
            let finished = !interrupt.is_raised();
            state.queue.stopped(id, finished);
            if finished {
                let _ = job.answer.try_send(hypothesis);
            }
        }
    }
}

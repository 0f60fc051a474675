//! A model on a thread of its own, loaded when it is first wanted.

use std::{
    path::Path,
    thread,
    time::{Duration, Instant},
};

use antiphon_models::Store;
use antiphon_onnx::Runtime;
use antiphon_service::cores;
use anyhow::{Context, anyhow};
use futures::{
    FutureExt,
    future::{BoxFuture, Shared},
};
use parking_lot::Mutex;
use tokio::sync::{mpsc, oneshot};

const RETRY_AFTER: Duration = Duration::from_secs(30);

pub trait Model: Sized + 'static {
    /// In the catalogue.
    const NAME: &'static str;
    const NICENESS: i32;

    fn load(runtime: &Runtime, folder: &Path) -> anyhow::Result<Self>;
}

type Jobs<M> = mpsc::Sender<Box<dyn FnOnce(&mut M) + Send>>;
type Loading<M> = Shared<BoxFuture<'static, Result<Jobs<M>, LoadFailure>>>;

#[derive(Clone)]
pub struct LoadFailure {
    at: Instant,
    problem: String,
}

pub struct Worker<M> {
    store: Store,
    loading: Mutex<Option<Loading<M>>>,
}

impl<M: Model> Worker<M> {
    pub fn new(store: Store) -> Self {
        Self { store, loading: Mutex::new(None) }
    }

    /// Callers take turns, a job at a time. One that has gone by its turn costs nothing.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut M) -> anyhow::Result<T> + Send + 'static,
    ) -> anyhow::Result<T> {
        let jobs = self.load().await.map_err(|failure| anyhow!(failure.problem))?;
        let (done, outcome) = oneshot::channel();
        let job = move |model: &mut M| {
            if !done.is_closed() {
                _ = done.send(job(model));
            }
        };
        _ = jobs.send(Box::new(job)).await;
        outcome
            .await
            .with_context(|| format!("{} has stopped; restart the llm service", M::NAME))?
    }

    /// Goes on whether or not anyone waits for it.
    pub fn load(&self) -> Loading<M> {
        let mut loading = self.loading.lock();
        loading.take_if(|earlier| {
matches!(earlier.peek(), Some(Err(failure)) if failure.at.elapsed() > RETRY_AFTER)
});
        let start = || {
            let failed = |error| {
                let problem = format!("{} is not available: {error:#}", M::NAME);
                tracing::warn!("{problem}");
                LoadFailure { at: Instant::now(), problem }
            };
            let started = start(self.store.clone()).map(move |jobs| jobs.map_err(failed));
            let started = started.boxed().shared();
            tokio::spawn(started.clone());
            started
        };
        loading.get_or_insert_with(start).clone()
    }
}

async fn start<M: Model>(store: Store) -> anyhow::Result<Jobs<M>> {
    let (runtime, folder) = (Runtime::load(&store).await?, store.fetch(M::NAME).await?);
    let (loaded, outcome) = oneshot::channel();
    thread::Builder::new().name(M::NAME.into()).spawn(move || {
        cores::yield_to_audio(M::NICENESS);
        match M::load(&runtime, &folder) {
            Ok(mut model) => {
                let (jobs, mut queue): (Jobs<M>, _) = mpsc::channel(1);
                _ = loaded.send(Ok(jobs));
                while let Some(job) = queue.blocking_recv() {
                    job(&mut model);
                }
            }
            Err(error) => _ = loaded.send(Err(error)),
        }
    })?;
    let repair = |error| anyhow!("{error:#}; `antiphon models pull {}` repairs it", M::NAME);
    outcome.await?.map_err(repair)
}

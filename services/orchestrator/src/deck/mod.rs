//! What the owner's dashboard shows and controls.

mod control;
mod everyday;
mod service;
mod watch;

use std::sync::Arc;

use antiphon_config::Config;
use antiphon_proto::HouseCall;
use antiphon_skills::{Alarms, Toolbox};
use antiphon_store::Store;
use futures::{Stream, StreamExt, stream::BoxStream};
use tokio::sync::{Semaphore, broadcast, watch::Receiver};
use tokio_util::sync::CancellationToken;
use tonic::{Response, Status};

use crate::{approvals::Approvals, service::OrchestratorService};

const MAX_UNREAD_CALLS: usize = 64;
const MAX_WATCHERS: usize = 64;

type Answer<T> = Result<Response<T>, Status>;

#[derive(Clone)]
pub struct Deck {
    toolbox: Arc<Toolbox>,
    alarms: Arc<Alarms>,
    approvals: Approvals,
    store: Arc<Store>,
    live: OrchestratorService,
    config: Receiver<Arc<Config>>,
    stopping: CancellationToken,
    watchers: Arc<Semaphore>,
    /// Calls that have ended after waiting for approval. Each watcher has a receiver.
    ended: broadcast::Sender<HouseCall>,
}

impl Deck {
    pub fn new(
        toolbox: Arc<Toolbox>,
        alarms: Arc<Alarms>,
        approvals: Approvals,
        store: Arc<Store>,
        live: OrchestratorService,
        config: Receiver<Arc<Config>>,
        stopping: CancellationToken,
    ) -> Self {
        let ended = broadcast::Sender::new(MAX_UNREAD_CALLS);
        let watchers = Arc::new(Semaphore::new(MAX_WATCHERS));
        Self { toolbox, alarms, approvals, store, live, config, stopping, watchers, ended }
    }

    /// One dashboard's stream, which ends when the orchestrator stops.
    fn watched<T>(
        &self,
        updates: impl Stream<Item = T> + Send + 'static,
    ) -> Answer<BoxStream<'static, T>> {
        let seat = self.watchers.clone().try_acquire_owned().map_err(|_| {
            Status::resource_exhausted(format!("{MAX_WATCHERS} dashboards are open; close one"))
        })?;
        let stopping = self.stopping.clone();
        let end = async move {
            let _seat = seat;
            stopping.cancelled().await;
        };
        Ok(Response::new(updates.take_until(end).boxed()))
    }
}

fn internal(error: anyhow::Error) -> Status {
    Status::internal(format!("{error:#}"))
}

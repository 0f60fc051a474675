//! What the owner's dashboard shows and controls.

mod control;
mod service;
mod watch;

use std::sync::Arc;

use antiphon_proto::HouseCall;
use antiphon_skills::{Alarms, Toolbox};
use antiphon_store::Store;
use tokio::sync::broadcast;
use tokio_util::sync::CancellationToken;
use tonic::Status;

use crate::{approvals::Approvals, service::OrchestratorService};

const MAX_UNREAD_CALLS: usize = 64;

#[derive(Clone)]
pub struct Deck {
    toolbox: Arc<Toolbox>,
    alarms: Arc<Alarms>,
    approvals: Approvals,
    store: Arc<Store>,
    live: OrchestratorService,
    stopping: CancellationToken,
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
        stopping: CancellationToken,
    ) -> Self {
        let ended = broadcast::Sender::new(MAX_UNREAD_CALLS);
        Self { toolbox, alarms, approvals, store, live, stopping, ended }
    }
}

fn internal(error: anyhow::Error) -> Status {
    Status::internal(format!("{error:#}"))
}

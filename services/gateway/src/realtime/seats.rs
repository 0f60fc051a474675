//! Which conversations have a socket in them, so that a client that sends its history again goes on
//! with its own, and never joins one that somebody else is still having.

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::Arc,
    time::Duration,
};

use antiphon_bus::Service;
use antiphon_proto::{
    FindResumedRequest, find_resumed_response::Found, orchestrator_client::OrchestratorClient,
};
use parking_lot::Mutex;
use tokio::{sync::Notify, time::timeout};

use crate::App;

const LOOKUP_WAIT: Duration = Duration::from_secs(4);
/// For a client to show that it is still there. A broken network closes no socket.
pub const PONG_WAIT: Duration = Duration::from_millis(1500);
/// A client's new socket can overtake the closing of its old one.
const CLOSING_WAIT: Duration = Duration::from_millis(2500);

#[derive(Default)]
pub struct Seats {
    taken: Mutex<HashMap<String, Arc<Notify>>>,
    freed: Notify,
}

/// Held until it is dropped.
pub struct Seat {
    seats: Arc<Seats>,
    conversation_id: String,
    wanted: Arc<Notify>,
}

impl Seat {
    /// Returns when another socket has sent this conversation's history.
    pub async fn wanted(&self) {
        self.wanted.notified().await;
    }
}

impl Seats {
    /// None if another socket has it.
    pub fn take(self: &Arc<Self>, conversation_id: &str) -> Option<Seat> {
        let mut taken = self.taken.lock();
        let Entry::Vacant(free) = taken.entry(conversation_id.into()) else { return None };
        let wanted = free.insert(Arc::default()).clone();
        Some(Seat { seats: self.clone(), conversation_id: conversation_id.into(), wanted })
    }

    async fn take_one(self: &Arc<Self>, candidates: &[Found]) -> (Found, Seat) {
        for found in candidates {
            self.taken.lock().get(&found.conversation_id).inspect(|wanted| wanted.notify_one());
        }
        loop {
            let freed = self.freed.notified();
            for found in candidates {
                if let Some(seat) = self.take(&found.conversation_id) {
                    return (found.clone(), seat);
                }
            }
            freed.await;
        }
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        self.seats.taken.lock().remove(&self.conversation_id);
        self.seats.freed.notify_waiters();
    }
}

/// The conversation that a history goes on with, and its seat unless the client has named it.
pub async fn resume(app: &App, history: FindResumedRequest) -> Option<(Found, Option<Seat>)> {
    let is_named = !history.conversation_id.is_empty();
    if !is_named && history.proof_ids.is_empty() {
        return None;
    }
    let mut orchestrator =
        OrchestratorClient::new(app.directory.channel(Service::Orchestrator).ok()?);
    let answer = timeout(LOOKUP_WAIT, orchestrator.find_resumed(history)).await.ok()?.ok()?;
    let mut candidates = answer.into_inner().found;
    if is_named || candidates.is_empty() {
        return Some((candidates.pop()?, None));
    }
    let (found, seat) = timeout(CLOSING_WAIT, app.seats.take_one(&candidates)).await.ok()?;
    Some((found, Some(seat)))
}

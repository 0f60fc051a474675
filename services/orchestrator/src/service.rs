//! The gRPC face of the orchestrator: gives each joined conversation one driver.

use std::{collections::HashMap, sync::Arc, time::Duration};

use antiphon_bus::subject;
use antiphon_dialogue::{Announcement, Delivery, Event};
use antiphon_proto::{
    AttachmentState, ConversationEvent, FindResumedRequest, FindResumedResponse, JoinRequest,
    join_request::Kind, orchestrator_server::Orchestrator,
};
use antiphon_store::Store;
use anyhow::Context;
use futures::{StreamExt, future::join_all};
use parking_lot::Mutex;
use tokio::{
    sync::{RwLock, RwLockWriteGuard, mpsc, oneshot},
    time::{Instant, timeout},
};
use tokio_stream::wrappers::ReceiverStream;
use tokio_util::sync::CancellationToken;
use tonic::{Request, Response, Status, Streaming};

use crate::driver::{Driver, Input, Shared, Wanted};

const INPUT_QUEUE: usize = 256;
const EVENT_QUEUE: usize = 1024;
const PAUSE_WAIT: Duration = Duration::from_secs(10);
/// A gateway gives up on an orchestrator that answers no ping for this long.
const GIVEN_UP_AFTER: Duration = Duration::from_secs(3);
const LOOK_AT_CLOCK_EVERY: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub struct OrchestratorService {
    shared: Arc<Shared>,
    drivers: Arc<Mutex<HashMap<String, Running>>>,
    /// Held while stored history changes, so that no driver loads it too early.
    gate: Arc<RwLock<()>>,
}

struct Running {
    /// Only joined devices and open calls hold a driver's sender, so it ends with the last of them.
    inputs: mpsc::WeakSender<Input>,
    /// Makes every device leave.
    dismiss: CancellationToken,
    /// It has stored its last word.
    ended: CancellationToken,
}

impl OrchestratorService {
    pub async fn start(shared: Shared) -> anyhow::Result<Self> {
        let mut states = shared.bus.subscribe::<AttachmentState>(&subject::attachment("*")).await?;
        let service =
            Self { shared: Arc::new(shared), drivers: Arc::default(), gate: Arc::default() };
        let router = service.clone();
        tokio::spawn(async move {
            while let Some(state) = states.next().await.map(|received| received.message) {
                let driver = router
                    .drivers
                    .lock()
                    .get(&state.conversation_id)
                    .and_then(|running| running.inputs.upgrade());
                // A state that does not fit is repeated within a second.
                if let Some(driver) = driver {
                    let _ = driver.try_send(Event::Attachment(state).into());
                }
            }
        });
        Ok(service)
    }

    pub fn voices(&self) -> &antiphon_skills::Voices {
        &self.shared.voices
    }

    pub fn store(&self) -> &Store {
        &self.shared.store
    }

    /// It waits until nobody is speaking in that conversation.
    pub async fn announce(&self, conversation_id: &str, announcement: Announcement) -> Delivery {
        let (delivery, answer) = oneshot::channel();
        self.tell(conversation_id, Input::Announce { announcement, delivery }).await;
        answer.await.unwrap_or(Delivery::Missed)
    }

    /// Silences a ring, or takes back an announcement that has not begun.
    pub async fn withdraw(&self, conversation_id: &str, id: &str) {
        self.tell(conversation_id, Event::Withdraw { id: id.into() }.into()).await;
    }

    /// Does nothing unless the conversation is under way.
    async fn tell(&self, conversation_id: &str, input: Input) {
        let driver =
            self.drivers.lock().get(conversation_id).and_then(|running| running.inputs.upgrade());
        if let Some(driver) = driver {
            let _ = driver.send(input).await;
        }
    }

    /// Corrects the cards of a timer or a task that was cancelled or changed outside any conversation.
    pub async fn mark_cards(
        &self,
        id: serde_json::Value,
        state: &'static str,
    ) -> anyhow::Result<()> {
        for (conversation_id, card) in self.store().mark_cards(id, state).await? {
            self.tell(&conversation_id, Input::Revise(card)).await;
        }
        Ok(())
    }

    /// Ends the chosen conversations' drivers, and starts none until the guard is dropped. The
    /// gateway joins again by itself, and the new driver loads what is stored by then.
    pub async fn pause(
        &self,
        chosen: impl Fn(&str) -> bool,
    ) -> anyhow::Result<RwLockWriteGuard<'_, ()>> {
        let gate = self.gate.write().await;
        let mut endings = Vec::new();
        for (_, running) in self.drivers.lock().iter().filter(|(id, _)| chosen(id)) {
            running.dismiss.cancel();
            endings.push(running.ended.clone().cancelled_owned());
        }
        let ended = timeout(PAUSE_WAIT, join_all(endings)).await;
        ended.map(|_| gate).context("a conversation would not stop, so nothing was changed")
    }

    async fn driver(&self, conversation_id: &str) -> (mpsc::Sender<Input>, CancellationToken) {
        let _gate = self.gate.read().await;
        let mut drivers = self.drivers.lock();
        drivers.retain(|_, running| !running.ended.is_cancelled());
        let known = drivers.get(conversation_id);
        if let Some(running) = known.filter(|running| !running.dismiss.is_cancelled())
            && let Some(driver) = running.inputs.upgrade()
        {
            return (driver, running.dismiss.clone());
        }
        let earlier = known.map(|running| running.ended.clone());
        let (driver, inputs) = mpsc::channel(INPUT_QUEUE);
        let (dismiss, ended) = (self.shared.stopping.child_token(), CancellationToken::new());
        let inputs = (driver.downgrade(), inputs);
        let run = Driver::run(conversation_id.into(), self.shared.clone(), inputs, dismiss.clone());
        let end = ended.clone().drop_guard();
        tokio::spawn(async move {
            let _end = end;
            if let Some(earlier) = earlier {
                earlier.cancelled().await;
            }
            run.await;
        });
        let running = Running { inputs: driver.downgrade(), dismiss: dismiss.clone(), ended };
        drivers.insert(conversation_id.into(), running);
        (driver, dismiss)
    }
}

#[tonic::async_trait]
impl Orchestrator for OrchestratorService {
    type JoinStream = ReceiverStream<Result<ConversationEvent, Status>>;

    async fn join(
        &self,
        request: Request<Streaming<JoinRequest>>,
    ) -> Result<Response<Self::JoinStream>, Status> {
        let mut requests = request.into_inner();
        let Some(Kind::Open(open)) = requests.message().await?.and_then(|first| first.kind) else {
            return Err(Status::invalid_argument("the first request must be `open`"));
        };
        subject::check_name(&open.conversation_id)
            .map_err(|error| Status::invalid_argument(error.to_string()))?;
        let (driver, dismiss) = self.driver(&open.conversation_id).await;
        let device_id = open.device_id.clone();
        let replay = Wanted { items: open.replay_items, since: open.replay_since.clone() };
        let (listener, events) = mpsc::channel(EVENT_QUEUE);
        let stream = listener.downgrade();
        tokio::spawn(async move {
            let tell = async |input| driver.send(input).await.is_ok();
            let from_device = |request| Event::Request { device_id: device_id.clone(), request };
            tell(Input::Listen { device_id: device_id.clone(), listener, replay }).await;
            tell(from_device(Kind::Open(open)).into()).await;
            while let Some(Some(request)) = dismiss.run_until_cancelled(next(&mut requests)).await {
                if let Some(request) = request.kind {
                    tell(from_device(request).into()).await;
                }
            }
            tell(Input::Leave { device_id, listener: stream }).await;
        });
        Ok(Response::new(ReceiverStream::new(events)))
    }

    async fn find_resumed(
        &self,
        request: Request<FindResumedRequest>,
    ) -> Result<Response<FindResumedResponse>, Status> {
        let found = self.store().find_resumed(request.into_inner()).await;
        let found = found.map_err(|error| Status::internal(format!("{error:#}")))?;
        Ok(Response::new(FindResumedResponse { found }))
    }
}

/// None when the stream has ended, or this process has been frozen. What came meanwhile has been
/// reported to its client as failed, and must not be done after all.
async fn next(requests: &mut Streaming<JoinRequest>) -> Option<JoinRequest> {
    loop {
        let began = Instant::now();
        match timeout(LOOK_AT_CLOCK_EVERY, requests.message()).await {
            _ if began.elapsed() >= GIVEN_UP_AFTER => return None,
            Ok(request) => return request.ok().flatten(),
            Err(_) => {}
        }
    }
}

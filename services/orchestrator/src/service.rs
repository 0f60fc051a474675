//! The gRPC face of the orchestrator: gives each joined conversation one driver.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use antiphon_bus::subject;
use antiphon_proto::{
    AttachmentState, ConversationEvent, JoinRequest, join_request::Kind,
    orchestrator_server::Orchestrator,
};
use futures::StreamExt;
use tokio::sync::mpsc;
use tokio_stream::wrappers::ReceiverStream;
use tonic::{Request, Response, Status, Streaming};

use crate::{
    driver::{Driver, Input, Shared},
    machine::Event,
};

const INPUT_QUEUE: usize = 256;
const EVENT_QUEUE: usize = 1024;

#[derive(Clone)]
pub struct OrchestratorService {
    shared: Arc<Shared>,
    /// Only joined devices hold a driver's sender, so it ends when the last one leaves.
    drivers: Arc<Mutex<HashMap<String, mpsc::WeakSender<Input>>>>,
}

impl OrchestratorService {
    pub async fn start(shared: Shared) -> anyhow::Result<Self> {
        let mut states = shared.bus.subscribe::<AttachmentState>(&subject::attachment("*")).await?;
        let service = Self { shared: Arc::new(shared), drivers: Arc::default() };
        let router = service.clone();
        tokio::spawn(async move {
            while let Some(state) = states.next().await.map(|received| received.message) {
                let driver = router.drivers().get(&state.conversation_id).and_then(|d| d.upgrade());
                // A state that does not fit is repeated within a second.
                let _ = driver.map(|driver| driver.try_send(Event::Attachment(state).into()));
            }
        });
        Ok(service)
    }

    fn driver(&self, conversation_id: &str) -> mpsc::Sender<Input> {
        let mut drivers = self.drivers();
        drivers.retain(|_, driver| driver.strong_count() > 0);
        drivers.get(conversation_id).and_then(|driver| driver.upgrade()).unwrap_or_else(|| {
            let (driver, inputs) = mpsc::channel(INPUT_QUEUE);
            tokio::spawn(Driver::run(conversation_id.into(), self.shared.clone(), inputs));
            drivers.insert(conversation_id.into(), driver.downgrade());
            driver
        })
    }

    fn drivers(&self) -> MutexGuard<'_, HashMap<String, mpsc::WeakSender<Input>>> {
        self.drivers.lock().unwrap_or_else(PoisonError::into_inner)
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
        subject::check_name(&open.conversation_id).map_err(Status::invalid_argument)?;
        let (driver, device_id) = (self.driver(&open.conversation_id), open.device_id.clone());
        let (listener, events) = mpsc::channel(EVENT_QUEUE);
        let stopping = self.shared.stopping.clone();
        tokio::spawn(async move {
            let tell = async |input| driver.send(input).await.is_ok();
            let from_device = |request| Event::Request { device_id: device_id.clone(), request };
            tell(Input::Listen { device_id: device_id.clone(), listener }).await;
            tell(from_device(Kind::Open(open)).into()).await;
            while let Some(Ok(Some(request))) =
                stopping.run_until_cancelled(requests.message()).await
            {
                if let Some(request) = request.kind {
                    tell(from_device(request).into()).await;
                }
            }
            tell(Event::Left { device_id }.into()).await;
        });
        Ok(Response::new(ReceiverStream::new(events)))
    }
}

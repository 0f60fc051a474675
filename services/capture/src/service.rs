//! The gRPC face of capture: finds the attachment that a call or a piece of audio is for.

use std::{collections::HashMap, sync::Arc};

use antiphon_proto::{
    AttachEvent, AttachRequest, CommitRequest, CommitResponse, ControlReplyRequest, ReplyAudio,
    ReplyProgress, attach_request, capture_server::Capture, control_reply_request::Action,
};
use futures::StreamExt;
use parking_lot::Mutex;
use tokio::sync::{mpsc, oneshot};
use tokio_stream::wrappers::ReceiverStream;
use tonic::{Request, Response, Status, Streaming};

use crate::{
    attachment::ReplyError,
    driver::{Control, Driver, Shared},
};

const EVENT_QUEUE: usize = 64;
const CONTROL_QUEUE: usize = 512;

struct Handle {
    controls: mpsc::Sender<Control>,
    reply_id: String,
}

#[derive(Clone)]
pub struct CaptureService {
    shared: Arc<Shared>,
    attachments: Arc<Mutex<HashMap<String, Handle>>>,
}

impl CaptureService {
    pub async fn start(shared: Arc<Shared>) -> anyhow::Result<Self> {
        let mut pieces = shared.bus.subscribe::<ReplyAudio>(&shared.reply_subject).await?;
        let service = Self { shared, attachments: Arc::default() };
        let router = service.clone();
        tokio::spawn(async move {
            while let Some(piece) = pieces.next().await {
                router.route(piece.message);
            }
        });
        Ok(service)
    }

    fn route(&self, piece: ReplyAudio) {
        let Some(take) = &piece.take else { return };
        if let Some(handle) = self.attachments.lock().values().find(|h| h.reply_id == take.reply_id)
        {
            // A piece that does not fit is a gap, and its segment is spoken again.
            if handle.controls.try_send(Control::Audio(piece)).is_err() {
                antiphon_telemetry::meter::count("reply_pieces_dropped");
            }
        }
    }

    async fn ask<T>(
        &self,
        attachment_id: &str,
        control: impl FnOnce(oneshot::Sender<T>) -> Control,
    ) -> Result<Response<T>, Status> {
        let gone = || Status::not_found("that device is no longer attached");
        let controls =
            self.attachments.lock().get(attachment_id).ok_or_else(gone)?.controls.clone();
        let (answer, answered) = oneshot::channel();
        controls.send(control(answer)).await.map_err(|_| gone())?;
        answered.await.map(Response::new).map_err(|_| gone())
    }
}

#[tonic::async_trait]
impl Capture for CaptureService {
    type AttachStream = ReceiverStream<Result<AttachEvent, Status>>;

    async fn attach(
        &self,
        request: Request<Streaming<AttachRequest>>,
    ) -> Result<Response<Self::AttachStream>, Status> {
        let mut requests = request.into_inner();
        let first = requests.message().await?.and_then(|first| first.kind);
        let Some(attach_request::Kind::Open(open)) = first else {
            return Err(Status::invalid_argument("the first request must be `open`"));
        };
        let (events, stream) = mpsc::channel(EVENT_QUEUE);
        let driver = Driver::new(self.shared.clone(), open, events.clone())
            .map_err(|error| Status::internal(format!("{error:#}")))?;
        let (id, service) = (driver.id().to_owned(), self.clone());
        let (controls, inbox) = mpsc::channel(CONTROL_QUEUE);
        self.attachments.lock().insert(id.clone(), Handle { controls, reply_id: String::new() });
        tokio::spawn(async move {
            if let Err(error) = driver.run(requests, inbox).await {
                tracing::debug!("{id} ended: {error:#}");
                let _ = events.try_send(Err(Status::aborted(format!("{error:#}"))));
            }
            service.attachments.lock().remove(&id);
        });
        Ok(Response::new(ReceiverStream::new(stream)))
    }

    async fn commit(
        &self,
        request: Request<CommitRequest>,
    ) -> Result<Response<CommitResponse>, Status> {
        let request = request.into_inner();
        let id = request.attachment_id.clone();
        let committed = self.ask(&id, |answer| Control::Commit(request, answer)).await?;
        Ok(committed.map(|committed| CommitResponse { committed }))
    }

    async fn control_reply(
        &self,
        request: Request<ControlReplyRequest>,
    ) -> Result<Response<ReplyProgress>, Status> {
        let request = request.into_inner();
        let id = request.attachment_id.clone();
        if let Some(Action::Open(open)) = &request.action
            && let Some(handle) = self.attachments.lock().get_mut(&id)
        {
            handle.reply_id.clone_from(&request.reply_id);
            self.shared.languages.add(&open.language);
        }
        let progress = self.ask(&id, |answer| Control::Reply(request, answer)).await?;
        progress.into_inner().map(Response::new).map_err(|error| match error {
            ReplyError::Rate(_) => Status::invalid_argument(error.to_string()),
            ReplyError::NotOpen => Status::not_found(error.to_string()),
        })
    }
}

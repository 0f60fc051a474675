//! The gRPC face of the store: devices, deleting, backing up and restoring.

use std::{io::Seek, sync::Arc};

use antiphon_proto::{
    BackupPiece, BackupRequest, DeleteConversationsRequest, DeleteConversationsResponse,
    ListConversationsRequest, ListDevicesRequest, PairedDevice, PairedDevices, RestoreRequest,
    RestoreResponse, RevokeDeviceRequest, StoredConversations, delete_conversations_request,
    records_server::Records, restore_request::Kind,
};
use futures::{StreamExt, stream::BoxStream};
use tokio::{
    fs::File,
    io::AsyncWriteExt,
    sync::{Mutex, OwnedMutexGuard},
    time::{Duration, timeout},
};
use tokio_util::io::ReaderStream;
use tonic::{Request, Response, Status, Streaming};

use crate::{
    service::OrchestratorService,
    store::{Refused, Store, Which},
};

const MAX_LISTED: u32 = 10_000;
const PIECE_BYTES: usize = 256 << 10;
const MAX_BACKUP_GIB: u64 = 16;
const PIECE_WAIT: Duration = Duration::from_secs(60);
const TURN_WAIT: Duration = Duration::from_secs(30);

type Answer<T> = Result<Response<T>, Status>;

#[derive(Clone)]
pub struct RecordsService {
    live: OrchestratorService,
    /// Deleting, backing up and restoring take turns.
    upkeep: Arc<Mutex<()>>,
}

impl RecordsService {
    pub fn new(live: OrchestratorService) -> Self {
        Self { live, upkeep: Arc::default() }
    }

    pub fn store(&self) -> &Store {
        self.live.store()
    }

    pub async fn erase(&self, which: Which) -> Result<usize, Status> {
        let (turn, live) = (self.turn().await?, self.live.clone());
        to_the_end(async move {
            let (_turn, touched) = (turn, live.store().touched_by(which.clone()).await?);
            let changes = |id: &str| match &which {
                Which::One(one) => id == one,
                Which::All => true,
                Which::Before(_) => touched.contains(id),
            };
            let _paused = live.pause(changes).await?;
            live.store().erase(which).await
        })
        .await
    }

    async fn turn(&self) -> Result<OwnedMutexGuard<()>, Status> {
        timeout(TURN_WAIT, self.upkeep.clone().lock_owned()).await.map_err(|_| {
            Status::resource_exhausted("a backup, restore or deletion is under way; try again soon")
        })
    }
}

#[tonic::async_trait]
impl Records for RecordsService {
    type BackupStream = BoxStream<'static, Result<BackupPiece, Status>>;

    async fn list_devices(&self, _: Request<ListDevicesRequest>) -> Answer<PairedDevices> {
        paired(self.store().devices().await)
    }

    async fn add_device(&self, request: Request<PairedDevice>) -> Answer<PairedDevices> {
        paired(self.store().add_device(request.into_inner()).await)
    }

    async fn revoke_device(&self, request: Request<RevokeDeviceRequest>) -> Answer<PairedDevices> {
        paired(self.store().revoke_device(request.into_inner().name).await)
    }

    async fn list_conversations(
        &self,
        request: Request<ListConversationsRequest>,
    ) -> Answer<StoredConversations> {
        let listed = self.store().conversations(request.get_ref().limit.min(MAX_LISTED)).await;
        listed.map(Response::new).map_err(failure)
    }

    async fn delete_conversations(
        &self,
        request: Request<DeleteConversationsRequest>,
    ) -> Answer<DeleteConversationsResponse> {
        let which = match request.into_inner().which {
            Some(delete_conversations_request::Which::Id(id)) => Which::One(id),
            Some(delete_conversations_request::Which::All(true)) => Which::All,
            _ => return Err(Status::invalid_argument("give either `id` or `all`")),
        };
        let deleted = self.erase(which).await? as u32;
        Ok(Response::new(DeleteConversationsResponse { deleted }))
    }

    async fn backup(&self, request: Request<BackupRequest>) -> Answer<Self::BackupStream> {
        let (turn, live) = (self.turn().await?, self.live.clone());
        let (file, size) = to_the_end(async move {
            let (_turn, mut file) = (turn, live.store().back_up(request.into_inner().files).await?);
            let size = file.metadata()?.len();
            Ok(file.rewind().map(|()| (File::from_std(file), size))?)
        })
        .await?;
        let pieces = ReaderStream::with_capacity(file, PIECE_BYTES);
        Ok(Response::new(pieces.map(move |data| Ok(BackupPiece { size, data: data? })).boxed()))
    }

    async fn restore(
        &self,
        request: Request<Streaming<RestoreRequest>>,
    ) -> Answer<RestoreResponse> {
        let (turn, live) = (self.turn().await?, self.live.clone());
        let scratch = self.store().scratch().map_err(failure)?;
        let copy = File::from_std(scratch.reopen().map_err(failure)?);
        let replaced = receive(request.into_inner(), copy).await?;
        to_the_end(async move {
            let (_turn, store) = (turn, live.store());
            let backup = store.check(scratch).await?;
            let (files, _paused) = (backup.files.clone(), live.pause(|_| true).await?);
            let snapshot = store.restore(backup, replaced.files).await?.display().to_string();
            let (conversations, devices) = (store.conversations(0).await?.total, store.devices());
            Ok(RestoreResponse { files, conversations, devices: devices.await?, snapshot })
        })
        .await
        .map(Response::new)
    }
}

async fn receive(
    mut requests: Streaming<RestoreRequest>,
    mut file: File,
) -> Result<BackupRequest, Status> {
    let mut size = 0;
    while let Ok(Ok(Some(request))) = timeout(PIECE_WAIT, requests.message()).await {
        match request.kind {
            Some(Kind::Data(data)) => {
                size += data.len() as u64;
                if size > MAX_BACKUP_GIB << 30 {
                    let message =
                        format!("a backup is at most {MAX_BACKUP_GIB} GiB; check the file");
                    return Err(Status::invalid_argument(message));
                }
                file.write_all(&data).await.map_err(failure)?;
            }
            Some(Kind::Finish(finish)) => {
                return file.flush().await.map(|()| finish).map_err(failure);
            }
            None => {}
        }
    }
    Err(Status::invalid_argument("the backup did not arrive whole, so nothing changed; try again"))
}

/// A caller that hangs up must not lift a pause while the database is still changing.
async fn to_the_end<T: Send + 'static>(
    work: impl Future<Output = anyhow::Result<T>> + Send + 'static,
) -> Result<T, Status> {
    tokio::spawn(work).await.map_err(failure)?.map_err(failure)
}

fn paired(devices: anyhow::Result<Vec<PairedDevice>>) -> Answer<PairedDevices> {
    Ok(Response::new(PairedDevices { devices: devices.map_err(failure)? }))
}

fn failure(error: impl Into<anyhow::Error>) -> Status {
    match error.into().downcast::<Refused>() {
        Ok(Refused(message)) => Status::invalid_argument(message),
        Err(error) => Status::internal(format!("{error:#}; check the orchestrator's disk and log")),
    }
}

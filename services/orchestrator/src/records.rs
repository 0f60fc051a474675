//! The gRPC face of the store: devices, conversations, memories and backups.

use std::sync::Arc;

use antiphon_proto::{
    AddMemoryRequest, AddMemoryResponse, BackupPiece, BackupRequest, CheckStorageRequest,
    ConversationPage, DeleteConversationsRequest, DeleteConversationsResponse,
    DeleteMemoriesRequest, DeleteMemoriesResponse, ListConversationsRequest, ListDevicesRequest,
    ListMemoriesRequest, PairedDevice, PairedDevices, ReadConversationRequest,
    RenameConversationRequest, RenameConversationResponse, RestoreRequest, RestoreResponse,
    RevokeDeviceRequest, StorageChecks, StoredConversations, StoredMemories,
    delete_conversations_request, delete_memories_request, records_server::Records,
    restore_request::Kind,
};
use antiphon_skills::{Alarms, Memory};
use antiphon_store::{Store, Which};
use futures::{StreamExt, stream::BoxStream};
use tokio::{
    fs::File,
    io::AsyncWriteExt,
    sync::{Mutex, OwnedMutexGuard},
    time::{Duration, timeout},
};
use tokio_util::io::ReaderStream;
use tonic::{Request, Response, Status, Streaming};

use crate::{failure::failure, service::OrchestratorService};

const MAX_LISTED: u32 = 10_000;
const MAX_MEMORIES_LISTED: u32 = 100_000;
const PIECE_BYTES: usize = 256 << 10;
const MAX_BACKUP_GIB: u64 = 16;
const PIECE_WAIT: Duration = Duration::from_secs(60);
const TURN_WAIT: Duration = Duration::from_secs(30);

type Answer<T> = Result<Response<T>, Status>;

#[derive(Clone)]
pub struct RecordsService {
    live: OrchestratorService,
    memory: Memory,
    alarms: Arc<Alarms>,
    /// Deleting, backing up and restoring take turns.
    upkeep: Arc<Mutex<()>>,
}

impl RecordsService {
    pub fn new(live: OrchestratorService, memory: Memory, alarms: Arc<Alarms>) -> Self {
        Self { live, memory, alarms, upkeep: Arc::default() }
    }

    pub fn store(&self) -> &Store {
        self.live.store()
    }

    pub async fn erase(&self, which: Which) -> Result<usize, Status> {
        let (turn, live) = (self.turn().await?, self.live.clone());
        to_the_end(async move {
            let (_turn, planned) = (turn, live.store().plan_erasure(which).await?);
            let paused = live.pause(|id| planned.changes(id)).await?;
            let begun = planned.begin().await?;
            drop(paused);
            begun.finish().await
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
        let ListConversationsRequest { limit, search } = request.into_inner();
        answer(self.store().conversations(limit.min(MAX_LISTED), &search).await)
    }

    async fn read_conversation(
        &self,
        request: Request<ReadConversationRequest>,
    ) -> Answer<ConversationPage> {
        let ReadConversationRequest { id, after } = request.into_inner();
        answer(self.store().read(id, after).await)
    }

    async fn rename_conversation(
        &self,
        request: Request<RenameConversationRequest>,
    ) -> Answer<RenameConversationResponse> {
        let RenameConversationRequest { id, title } = request.into_inner();
        let renamed = self.store().rename(id, &title).await;
        answer(renamed.map(|title| RenameConversationResponse { title }))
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

    async fn list_memories(&self, request: Request<ListMemoriesRequest>) -> Answer<StoredMemories> {
        let ListMemoriesRequest { limit, search } = request.into_inner();
        answer(self.memory.list(limit.min(MAX_MEMORIES_LISTED), &search).await)
    }

    async fn add_memory(&self, request: Request<AddMemoryRequest>) -> Answer<AddMemoryResponse> {
        let AddMemoryRequest { text, replaces } = request.into_inner();
        let Some(id) = replaces else { return answer(self.memory.add(text).await) };
        let _turn = self.turn().await?;
        answer(self.memory.correct(id, text).await)
    }

    async fn delete_memories(
        &self,
        request: Request<DeleteMemoriesRequest>,
    ) -> Answer<DeleteMemoriesResponse> {
        let id = match request.into_inner().which {
            Some(delete_memories_request::Which::Id(id)) => Some(id),
            Some(delete_memories_request::Which::All(true)) => None,
            _ => return Err(Status::invalid_argument("give either `id` or `all`")),
        };
        let (_turn, deleted) = (self.turn().await?, self.memory.delete(id).await);
        answer(deleted.map(|deleted| DeleteMemoriesResponse { deleted: deleted as u32 }))
    }

    async fn backup(&self, request: Request<BackupRequest>) -> Answer<Self::BackupStream> {
        let (turn, live) = (self.turn().await?, self.live.clone());
        let (file, size) = to_the_end(async move {
            let _turn = turn;
            live.store().back_up(request.into_inner().files).await
        })
        .await?;
        let pieces = ReaderStream::with_capacity(File::from_std(file), PIECE_BYTES);
        Ok(Response::new(pieces.map(move |data| Ok(BackupPiece { size, data: data? })).boxed()))
    }

    async fn restore(
        &self,
        request: Request<Streaming<RestoreRequest>>,
    ) -> Answer<RestoreResponse> {
        let (turn, live) = (self.turn().await?, self.live.clone());
        let scratch = self.store().scratch().map_err(failure)?;
        let copy = File::from_std(scratch.reopen().map_err(failure)?);
        let (replaced, keep_admins) = receive(request.into_inner(), copy).await?;
        let (memory, alarms) = (self.memory.clone(), self.alarms.clone());
        to_the_end(async move {
            let (_turn, store) = (turn, live.store());
            let backup = store.check(scratch).await?;
            let _paused = live.pause(|_| true).await?;
            let restored = store.restore(backup, replaced.files, keep_admins).await?;
            alarms.restored();
            store.tell_of_list_change();
            live.voices().refresh().await?;
            memory.refresh().await.map(|()| restored)
        })
        .await
        .map(Response::new)
    }

    async fn check_storage(&self, _: Request<CheckStorageRequest>) -> Answer<StorageChecks> {
        Ok(Response::new(StorageChecks { checks: self.store().check_up().await }))
    }
}

/// Returns the gateway's files, and whether to keep the backup's admins.
async fn receive(
    mut requests: Streaming<RestoreRequest>,
    mut file: File,
) -> Result<(BackupRequest, bool), Status> {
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
                return file.flush().await.map(|()| (finish, request.keep_admins)).map_err(failure);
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
    answer(devices.map(|devices| PairedDevices { devices }))
}

fn answer<T>(outcome: anyhow::Result<T>) -> Answer<T> {
    outcome.map(Response::new).map_err(failure)
}

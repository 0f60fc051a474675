//! The orchestrator's list of paired devices, kept here so that it outlasts a restart there.

use std::{collections::HashMap, num::NonZeroU32, sync::Arc, time::Duration};

use antiphon_bus::{Directory, Service};
use antiphon_config::Gateway;
use antiphon_proto::{
    ListDevicesRequest, PairedDevice, PairedDevices, RevokeDeviceRequest,
    records_client::RecordsClient,
};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use parking_lot::Mutex;
use tokio::{sync::Semaphore, time::timeout};
use tokio_util::sync::CancellationToken;
use tonic::{Response, Status};

use super::token::{self, Hash};
use crate::error::ApiError;

/// A deletion may hold the database for a while.
const ANSWER_WAIT: Duration = Duration::from_secs(8);
const BURST_SECONDS: NonZeroU32 = NonZeroU32::new(10).unwrap();
const MAX_NAME_CHARS: usize = 64;
/// Transcriptions, speech and chat of one device. Its others wait, so it cannot fill a service.
pub const JOBS_AT_ONCE: usize = 2;

pub struct Device {
    pub name: String,
    pub admin: bool,
    pub paired_at: String,
    pub revoked: CancellationToken,
    pub rate: DefaultDirectRateLimiter,
    pub connections: Arc<Semaphore>,
    pub jobs: Arc<Semaphore>,
}

pub struct Devices {
    directory: Directory,
    config: Gateway,
    /// None until the orchestrator has first answered.
    known: Mutex<Option<HashMap<Vec<u8>, Arc<Device>>>>,
    /// Calls take turns, so that an older list never replaces a newer one.
    turn: tokio::sync::Mutex<()>,
}

type Listed = Result<Vec<PairedDevice>, Status>;

impl Devices {
    pub fn new(directory: Directory, config: Gateway) -> Self {
        Self { directory, config, known: Mutex::default(), turn: Default::default() }
    }

    pub fn are_known(&self) -> bool {
        self.known.lock().is_some()
    }

    pub fn find(&self, hash: &[u8]) -> Option<Arc<Device>> {
        self.known.lock().as_ref()?.get(hash).cloned()
    }

    pub async fn list(&self) -> Listed {
        self.ask(async { self.records()?.list_devices(ListDevicesRequest {}).await }).await
    }

    /// Returns its token.
    pub async fn add(&self, name: String, admin: bool) -> Result<String, Status> {
        let token = token::generate();
        let hash: Hash = token::hash(&token);
        let device =
            PairedDevice { name, admin, token_hash: hash.to_vec().into(), ..Default::default() };
        self.ask(async { self.records()?.add_device(device).await }).await.map(|_| token)
    }

    pub async fn revoke(&self, name: String) -> Listed {
        self.ask(async { self.records()?.revoke_device(RevokeDeviceRequest { name }).await }).await
    }

    pub fn records(&self) -> Result<RecordsClient<antiphon_bus::Channel>, Status> {
        let client = RecordsClient::new(self.directory.channel(Service::Orchestrator)?);
        Ok(client.max_decoding_message_size(antiphon_proto::MAX_MESSAGE_BYTES))
    }

    async fn ask(
        &self,
        call: impl Future<Output = Result<Response<PairedDevices>, Status>>,
    ) -> Listed {
        let ask = async {
            let _turn = self.turn.lock().await;
            let devices = call.await?.into_inner().devices;
            self.adopt(&devices);
            Ok(devices)
        };
        let late = |_| Status::deadline_exceeded("the orchestrator did not answer; try again");
        timeout(ANSWER_WAIT, ask).await.map_err(late)?
    }

    fn adopt(&self, devices: &[PairedDevice]) {
        let mut known = self.known.lock();
        let mut gone = known.take().unwrap_or_default();
        let adopt = |device: &PairedDevice| {
            let hash = device.token_hash.to_vec();
            // A restore can change a device's scope, which its open sockets would not follow.
            let is_same = gone.get(&hash).is_some_and(|known| known.admin == device.admin);
            let same = is_same.then(|| gone.remove(&hash)).flatten();
            let device = same.unwrap_or_else(|| self.welcome(device));
            (hash, device)
        };
        *known = Some(devices.iter().map(adopt).collect());
        gone.values().for_each(|device| device.revoked.cancel());
    }

    fn welcome(&self, device: &PairedDevice) -> Arc<Device> {
        let each_second = NonZeroU32::from(self.config.requests_per_second);
        let burst = each_second.saturating_mul(BURST_SECONDS);
        Arc::new(Device {
            name: device.name.clone(),
            admin: device.admin,
            paired_at: device.paired_at.clone(),
            revoked: CancellationToken::new(),
            rate: RateLimiter::direct(Quota::per_second(each_second).allow_burst(burst)),
            connections: Semaphore::new(self.config.max_device_connections.get().into()).into(),
            jobs: Semaphore::new(JOBS_AT_ONCE).into(),
        })
    }
}

pub fn device_name(typed: &str) -> Result<String, ApiError> {
    let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    if name.contains(char::is_control) || !(1..=MAX_NAME_CHARS).contains(&name.chars().count()) {
        return Err(ApiError::invalid(format!(
            "give the device a name of 1 to {MAX_NAME_CHARS} printable characters"
        )));
    }
    Ok(name)
}

//! What every route shares.

use std::{net::SocketAddr, sync::Arc};

use antiphon_bus::Directory;
use antiphon_config::Config;
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;

use crate::{door::Door, metrics::Metrics, realtime::Seats, tls::Certificates};

pub struct Shared {
    pub config: Config,
    pub listening: SocketAddr,
    pub directory: Directory,
    pub door: Door,
    pub certificates: Arc<Certificates>,
    pub metrics: Metrics,
    pub connections: Arc<Semaphore>,
    pub seats: Arc<Seats>,
    pub uploads: Arc<Semaphore>,
    pub stopping: CancellationToken,
}

pub type App = Arc<Shared>;

//! Whether each process that `up` has started gives signs of life.

use std::{net::SocketAddr, sync::OnceLock};

use antiphon_bus::Directory;
use antiphon_service::frozen::{Activity, LOOK_EVERY, Silence, Verdict};
use tokio::{
    io::AsyncReadExt,
    net::TcpStream,
    time::{sleep, timeout},
};

use crate::config::log;

pub const NATS: &str = "nats";

pub struct Pulse {
    nats: SocketAddr,
    /// Once NATS has started.
    directory: OnceLock<Directory>,
}

impl Pulse {
    pub fn new(nats: SocketAddr) -> Self {
        Self { nats, directory: OnceLock::new() }
    }

    pub fn listen_to(&self, directory: &Directory) {
        self.directory.get_or_init(|| directory.clone());
    }

    /// Completes, with the reason, once the process is frozen.
    pub async fn lost(&self, name: &str, pid: u32) -> String {
        let mut silence = Silence::default();
        loop {
            let ((), is_heard) = tokio::join!(sleep(LOOK_EVERY), self.is_heard(name, pid));
            let activity = Activity::of(pid);
            if is_heard && activity != Activity::Stopped {
                silence.end();
                continue;
            }
            match silence.go_on(activity) {
                Some(Verdict::Doubtful(why)) => log(&format!("{name} {why}")),
                Some(Verdict::Frozen(why)) => return why,
                None => {}
            }
        }
    }

    /// A service announces itself from its first moment, while it downloads, loads or migrates.
    async fn is_heard(&self, name: &str, pid: u32) -> bool {
        let Some(directory) = self.directory.get() else { return true };
        match (name, directory.bus_is_up()) {
            (NATS, true) => true,
            (NATS, false) => self.nats_greets().await,
            // With no bus, its silence is not its own.
            (_, false) => true,
            _ => directory.replicas().iter().any(|it| it.pid == pid && it.service == name),
        }
    }

    /// NATS speaks first, before any token or TLS.
    async fn nats_greets(&self) -> bool {
        let greeting = async { TcpStream::connect(self.nats).await?.read_u8().await };
        matches!(timeout(LOOK_EVERY, greeting).await, Ok(Ok(_)))
    }
}

//! The conversation: turns, history and the ledger. `machine` decides, `driver` does.

mod driver;
mod jobs;
mod machine;
mod records;
mod retention;
mod service;
mod store;
mod text;

use antiphon_bus::Directory;
use antiphon_proto::{
    Capabilities, orchestrator_server::OrchestratorServer, records_server::RecordsServer,
};
use antiphon_service::{Host, Limits};

use crate::{driver::Shared, records::RecordsService, service::OrchestratorService, store::Store};

const LIMITS: Limits = Limits { calls: 4096, first_item: None, stall: None };

pub async fn run(host: Host) -> anyhow::Result<()> {
    let shared = Shared {
        store: Store::open(&antiphon_config::home())?,
        directory: Directory::watch(&host.bus).await?,
        config: host.config.clone(),
        bus: host.bus.clone(),
        stopping: host.stopping.clone(),
    };
    let parrot = host.config.conversation.parrot.then(|| "parrot mode in place of a model".into());
    let capabilities = Capabilities { fakes: Vec::from_iter(parrot), ..Capabilities::default() };
    let service = OrchestratorService::start(shared).await?;
    let records = RecordsService::new(service.clone());
    if let Some(days) = host.config.storage.retention_days {
        retention::enforce(records.clone(), days).await;
    }
    let host = host.also(RecordsServer::new(records));
    host.serve(OrchestratorServer::new(service), LIMITS, capabilities).await
}

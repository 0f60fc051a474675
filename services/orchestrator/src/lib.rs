//! The conversation: turns, history, tools, settings and the ledger. `machine` decides, `driver` does.

mod alarms;
mod approvals;
mod driver;
mod encoders;
mod jobs;
mod machine;
mod memory;
mod news;
mod oversight;
mod own_tools;
mod planner;
mod records;
mod retention;
mod service;
mod settings;
mod store;
mod text;

use std::sync::Arc;

use antiphon_bus::Directory;
use antiphon_proto::{
    Capabilities, MAX_MESSAGE_BYTES, orchestrator_server::OrchestratorServer,
    records_server::RecordsServer, settings_server::SettingsServer, tools_server::ToolsServer,
};
use antiphon_service::{Host, Limits};
use antiphon_tools::Toolbox;

pub use crate::store::stored_settings;
use crate::{
    alarms::Alarms, approvals::Approvals, driver::Shared, memory::Memory, oversight::Oversight,
    planner::Planner, records::RecordsService, service::OrchestratorService, settings::Settings,
    store::Store,
};

const LIMITS: Limits = Limits { calls: 4096, first_item: None, stall: None };

pub async fn run(host: Host) -> anyhow::Result<()> {
    let (config, bus) = (&host.config, &host.bus);
    let store = Arc::new(Store::open(&antiphon_config::home())?);
    let directory = Directory::watch(bus).await?;
    let settings = Settings::start(config.clone(), store.clone(), bus.clone(), directory.clone());
    let settings = settings.await?;
    let memory = Memory::open(store.clone(), directory.clone(), &config.memory).await?;
    let (alarms, approvals) = (Alarms::new(store.clone()), Approvals::default());
    let reports = own_tools::reports(directory.clone(), store.clone());
    let toolbox =
        Toolbox::start(config, [alarms.tools(), memory.tools(), reports].concat()).await?;
    let planner = Planner::new(config, directory.clone(), toolbox.clone(), memory.clone())?;
    let service = OrchestratorService::start(Shared {
        config: settings.live(),
        bus: bus.clone(),
        directory,
        store: store.clone(),
        toolbox: toolbox.clone(),
        planner: planner.clone(),
        approvals: approvals.clone(),
        stopping: host.stopping.clone(),
    });
    let service = service.await?;
    news::spread(&service, alarms, &toolbox);
    let records = RecordsService::new(service.clone(), memory);
    if let Some(days) = config.storage.retention_days {
        retention::enforce(records.clone(), days).await;
    }
    let parrot = config.conversation.parrot.then(|| "parrot mode in place of a model".into());
    let capabilities = Capabilities { fakes: Vec::from_iter(parrot), ..Capabilities::default() };
    let config_file = host.config_file.clone();
    let oversight = Oversight { config_file, toolbox, planner, approvals, store };
    let host = (host.also(RecordsServer::new(records)))
        .also(SettingsServer::from_arc(settings))
        .also(ToolsServer::new(oversight));
    let server = OrchestratorServer::new(service).max_decoding_message_size(MAX_MESSAGE_BYTES);
    host.serve(server, LIMITS, capabilities).await
}

//! The conversation: turns, history, tools, settings and the ledger. `antiphon_dialogue` decides,
//! and `driver` does.

mod approvals;
mod custody;
mod deck;
mod driver;
mod due;
mod encoders;
mod failure;
mod jobs;
mod languages;
mod logbook;
mod lull;
mod news;
mod oversight;
mod places;
mod planner;
mod preamble;
mod records;
mod retention;
mod ringing;
mod service;
mod settings;
mod spending;

use std::sync::Arc;

use antiphon_bus::Directory;
use antiphon_config::Config;
use antiphon_proto::{
    MAX_MESSAGE_BYTES, deck_server::DeckServer, everyday_server::EverydayServer,
    orchestrator_server::OrchestratorServer, records_server::RecordsServer,
    settings_server::SettingsServer, tools_server::ToolsServer,
};
use antiphon_service::{Host, Limits};
pub use antiphon_skills::fetch_sentences;
use antiphon_skills::{Alarms, Delays, Memory, Tasks, Toolbox, Unheard, Voices, stateful_tools};
use antiphon_store::Store;
pub use antiphon_store::stored_settings;

use crate::{
    approvals::Approvals, deck::Deck, driver::Shared, news::Courier, oversight::Oversight,
    places::Places, planner::Planner, records::RecordsService, service::OrchestratorService,
    settings::Settings,
};

pub use crate::planner::check_phrases_and_reactions;

const LIMITS: Limits = Limits { calls: 4096, first_item: None, stall: None };

pub async fn run(host: Host) -> anyhow::Result<()> {
    let (config, bus) = (&host.config, &host.bus);
    let store = Arc::new(Store::open(&antiphon_config::home())?);
    spending::keep(bus, store.clone()).await?;
    let directory = Directory::watch(bus).await?;
    let settings = Settings::start(config.clone(), store.clone(), bus.clone(), directory.clone());
    let settings = settings.await?;
    let memory = open_memory(config, store.clone(), directory.clone()).await?;
    let (alarms, approvals) = (Alarms::new(store.clone()), Approvals::default());
    let live = settings.live().borrow().clone();
    let voices = Voices::open(store.clone(), directory.clone()).await?;
    let tools = stateful_tools(&alarms, &memory, &voices, directory.clone(), store.clone());
    let (unheard, places) = (Unheard::new(store.clone()), Places::default());
    let (tasks, delays) = (Tasks::new(store.clone(), unheard.clone()), Delays::new(store.clone()));
    let toolbox = Toolbox::start(&live, tools, tasks, delays.clone(), store.clone()).await?;
    settings.govern(toolbox.clone(), &live).await;
    let runner = due::Runner {
        delays,
        store: store.clone(),
        toolbox: toolbox.clone(),
        unheard: unheard.clone(),
    };
    tokio::spawn(runner.run());
    settings.languages.prepare().await;
    let planner =
        Planner::new(config, directory.clone(), toolbox.clone(), memory.clone(), alarms.clone())?;
    tokio::spawn(planner.clone().keep_embedded());
    planner.serve_grammars(bus, &live).await?;
    tokio::spawn(preamble::keep_prefilled(directory.clone(), settings.live(), toolbox.clone()));
    let (listeners, ringing) = (places.watch(), Arc::<ringing::Ringing>::default());
    let service = OrchestratorService::start(Shared {
        config: settings.live(),
        bus: bus.clone(),
        directory,
        store: store.clone(),
        toolbox: toolbox.clone(),
        planner: planner.clone(),
        approvals: approvals.clone(),
        memory_deletions: memory.deletions(),
        places,
        unheard: unheard.clone(),
        ringing: ringing.clone(),
        voices,
        rivals: Default::default(),
        stopping: host.stopping.clone(),
    });
    let service = service.await?;
    let courier = Courier {
        service: service.clone(),
        alarms: alarms.clone(),
        unheard,
        ringing,
        toolbox: toolbox.clone(),
        places: listeners,
        config: settings.live(),
    };
    tokio::spawn(courier.run());
    let stopping = host.stopping.clone();
    let (shown, live) = (toolbox.clone(), service.clone());
    let deck = Deck::new(
        shown,
        alarms.clone(),
        approvals.clone(),
        store.clone(),
        live,
        settings.live(),
        stopping,
    );
    let records = RecordsService::new(service.clone(), memory, alarms);
    if let Some(days) = config.storage.retention_days {
        retention::enforce(records.clone(), days).await;
    }
    let announced =
        custody::start(store.clone(), settings.capabilities(), settings.languages.clone());
    let capabilities = announced.borrow().clone();
    let config_file = host.config_file.clone();
    let oversight =
        Oversight { config_file, settings: settings.clone(), toolbox, planner, approvals, store };
    let host = (host.also(RecordsServer::new(records)))
        .announcing(announced)
        .also(SettingsServer::from_arc(settings))
        .also(DeckServer::new(deck.clone()))
        .also(EverydayServer::new(deck))
        .also(ToolsServer::new(oversight));
    let server = OrchestratorServer::new(service).max_decoding_message_size(MAX_MESSAGE_BYTES);
    host.serve(server, LIMITS, capabilities).await
}

async fn open_memory(
    config: &Config,
    store: Arc<Store>,
    directory: Directory,
) -> anyhow::Result<Memory> {
    let embed = move |texts| {
        let directory = directory.clone();
        async move { Ok(encoders::embed(&directory, texts, "").await?) }
    };
    Memory::open(store, embed, &config.memory).await
}

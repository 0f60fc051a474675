//! Keeps the tools armed, and gives each call exactly one outcome.

mod catalog;
#[cfg(test)]
mod tests;

use std::{panic::AssertUnwindSafe, sync::Arc, time::Duration};

use antiphon_config::{Config, Tools};
use antiphon_language::{
    Language, Line,
    wording::{brief, cut},
};
use antiphon_store::Store;
use antiphon_tools::{
    Armed, Assessed, BUILT_IN, Caller, Listed, MAX_CONTENT_CHARS, Outcome, Risk, Tool, Trouble,
};
use anyhow::ensure;
use futures::FutureExt;
use jiff::tz::TimeZone;
use parking_lot::RwLock;
use serde_json::json;
use tokio::sync::{Mutex, watch};

use self::catalog::Catalog;
use crate::{
    agent::{AgentRequest, Inbox, Tasks},
    house::{self, HouseView, later::Delays},
    lists::Lists,
    programs, registry,
    support::source::Supply,
    weather,
};

/// How long a slow source may hold up a start, and a reload. It is armed when it answers.
const START_PATIENCE: Duration = Duration::from_secs(2);
const RELOAD_PATIENCE: Duration = Duration::from_secs(4);
const MAX_SPOKEN_CHARS: usize = 1500;
const MAX_CARD_BYTES: usize = 64 << 10;

pub struct Toolbox {
    own: Vec<Arc<dyn Tool>>,
    /// They outlive a reload.
    tasks: Arc<Tasks>,
    delays: Arc<Delays>,
    store: Arc<Store>,
    current: RwLock<Loaded>,
    reloading: Mutex<()>,
    /// Home Assistant's as it was last known, so that clocks do not jump while it is away.
    house_zone: RwLock<Option<String>>,
}

struct Loaded {
    catalog: Catalog,
    inbox: Option<Arc<Inbox>>,
    house: Arc<house::Live>,
}

impl Toolbox {
    /// `own` are the tools that keep state, and so outlive a reload.
    pub async fn start(
        config: &Config,
        own: Vec<Arc<dyn Tool>>,
        tasks: Arc<Tasks>,
        delays: Arc<Delays>,
        store: Arc<Store>,
    ) -> anyhow::Result<Arc<Self>> {
        tasks.set_languages(config);
        let current =
            load(&config.tools, &own, &tasks, &delays, &store, Arc::default(), START_PATIENCE)
                .await?
                .into();
        if let Err(error) = tasks.all().await {
            tracing::error!("the agent's tasks cannot be read: {error:#}");
        }
        Ok(Arc::new(Self {
            own,
            tasks,
            delays,
            store,
            current,
            reloading: Mutex::new(()),
            house_zone: RwLock::default(),
        }))
    }

    /// The old tools serve until the new are ready, and stay if the configuration is wrong.
    pub async fn reload(&self, config: &Config) -> anyhow::Result<()> {
        let _alone = self.reloading.lock().await;
        let house = self.current.read().house.successor();
        let loaded = load(
            &config.tools,
            &self.own,
            &self.tasks,
            &self.delays,
            &self.store,
            house,
            RELOAD_PATIENCE,
        )
        .await?;
        self.tasks.set_languages(config);
        *self.current.write() = loaded;
        Ok(())
    }

    pub fn armed(&self) -> Arc<Armed> {
        self.current.read().catalog.armed()
    }

    /// It changes with the armed tools, and closes at a reload.
    pub fn watch_armed(&self) -> watch::Receiver<Arc<Armed>> {
        self.current.read().catalog.watch()
    }

    pub fn listing(&self) -> Vec<Listed> {
        self.armed().listing()
    }

    /// Who is given a caller's location, each in words.
    pub fn location_goes_to(&self) -> Vec<String> {
        let catalog = &self.current.read().catalog;
        let (armed, forecast) = (catalog.armed(), &catalog.settings().weather.forecast_url);
        let weather = armed.names_from(BUILT_IN).find(|name| *name == weather::NAME);
        let weather =
            weather.and(forecast.host_str()).filter(|_| catalog.settings().weather.enabled);
        let weather = weather
            .map(|host| format!("{host}, to the nearest kilometre, when you ask for the weather"));
        let programs = armed.names_from(programs::SOURCE);
        let programs = programs.map(|name| format!("your program {name}, when it runs"));
        weather.into_iter().chain(programs).collect()
    }

    /// Whoever calls this has had the call's risk agreed to. Dropping the future abandons it.
    pub async fn run(&self, assessed: Assessed, caller: Caller) -> Outcome {
        self.run_among(&self.armed(), assessed, caller).await
    }

    /// What judges an admin's tap on the deck. It reaches what voice and models may not.
    pub fn deck_tools(&self) -> Arc<Armed> {
        let current = self.current.read();
        match current.house.deck_offer() {
            Some(offer) => Arc::new(Armed::from_offers(&[offer], current.catalog.settings())),
            None => current.catalog.armed(),
        }
    }

    /// As [`Self::run`], for a call that [`Self::deck_tools`] has judged.
    pub async fn run_tap(&self, assessed: Assessed, caller: Caller) -> Outcome {
        self.run_among(&self.deck_tools(), assessed, caller).await
    }

    async fn run_among(&self, armed: &Armed, assessed: Assessed, caller: Caller) -> Outcome {
        let caller = Caller { reply: assessed.call.reply.clone(), ..self.placed(caller) };
        let work = async {
            match armed.tool_for(&assessed) {
                Ok(tool) => tool.run(assessed.call.arguments().clone(), &caller).await,
                Err(refusal) => Outcome::refused(&refusal, caller.language),
            }
        };
        let (acts, timeout) = (assessed.risk > Risk::Safe, assessed.spec.timeout);
        let outcome =
            match tokio::time::timeout(timeout, AssertUnwindSafe(work).catch_unwind()).await {
                Ok(Ok(outcome)) => outcome,
                Ok(Err(_)) => Line::new("tools.crashed", json!({"acts": acts})).into(),
                Err(_) => {
                    let seconds = timeout.as_secs_f32().to_string();
                    Line::new("tools.too_slow", json!({"seconds": seconds, "acts": acts})).into()
                }
            };
        bounded(outcome, caller.language)
    }

    /// For an admin's deck, and never for voice or a model.
    pub fn house(&self) -> HouseView {
        let current = self.current.read();
        house::as_allowed(current.house.look(), current.catalog.settings())
    }

    pub fn lists(&self) -> Lists {
        Lists::new(self.store.clone(), self.current.read().house.clone())
    }

    pub fn tasks(&self) -> &Arc<Tasks> {
        &self.tasks
    }

    /// What the background agent is waiting to be allowed to do.
    pub async fn agent_requests(&self) -> Result<Vec<AgentRequest>, Trouble> {
        match self.inbox() {
            Some(inbox) => inbox.requests().await,
            None => Ok(Vec::new()),
        }
    }

    /// The same as of the last few seconds, without asking.
    pub fn known_agent_requests(&self) -> Vec<AgentRequest> {
        self.inbox().map(|inbox| inbox.known()).unwrap_or_default()
    }

    /// Only an admin's deliberate act may lead here; no tool does.
    pub async fn answer_agent_request(&self, id: &str, approved: bool) -> Result<(), Trouble> {
        let unset = || Trouble::plain("agent.makes_no_requests", "Set `tools.agent.mcp_url`.");
        let inbox = self.inbox().ok_or_else(unset)?;
        inbox.answer(id, approved).await
    }

    fn inbox(&self) -> Option<Arc<Inbox>> {
        self.current.read().inbox.clone()
    }

    /// A caller that shares nothing is at home.
    fn placed(&self, caller: Caller) -> Caller {
        let time_zone = self.zone_name(caller.time_zone.as_deref());
        let home = self.current.read().catalog.settings().location;
        Caller { time_zone, location: caller.location.or(home), ..caller }
    }

    /// The one that a client shares, or else `tools.time_zone`, Home Assistant's or this host's.
    pub fn zone(&self, shared: Option<&str>) -> TimeZone {
        Caller { time_zone: self.zone_name(shared), ..Caller::default() }.zone()
    }

    /// The same, but none in place of this host's.
    pub fn zone_name(&self, shared: Option<&str>) -> Option<String> {
        let (current, mut of_the_house) = (self.current.read(), self.house_zone.write());
        match current.house.hub().map(|hub| hub.zone()) {
            Ok(Some(zone)) => *of_the_house = zone.iana_name().map(Into::into),
            Err(house::Absent::NotSetUp) => *of_the_house = None,
            _ => {}
        }
        let shared = shared.filter(|name| TimeZone::get(name.trim()).is_ok());
        let chosen = shared.or(current.catalog.settings().time_zone.as_deref());
        chosen.or(of_the_house.as_deref()).map(Into::into)
    }
}

async fn load(
    settings: &Tools,
    own: &[Arc<dyn Tool>],
    tasks: &Arc<Tasks>,
    delays: &Arc<Delays>,
    store: &Arc<Store>,
    house: Arc<house::Live>,
    patience: Duration,
) -> anyhow::Result<Loaded> {
    if let Some(name) = &settings.time_zone {
        let fix = "use an IANA name such as \"Europe/Paris\"";
        ensure!(TimeZone::get(name.trim()).is_ok(), "`tools.time_zone` is \"{name:.64}\"; {fix}");
    }
    let inbox = settings.agent.as_ref().and_then(Inbox::new);
    let Supply { fixed, sources } =
        registry::supply(settings, own, &house, delays, tasks, store, inbox.clone());
    Ok(Loaded { catalog: Catalog::fill(settings, fixed, sources, patience).await, inbox, house })
}

fn bounded(outcome: Outcome, language: Language) -> Outcome {
    let content = match (outcome.content.trim(), outcome.failed) {
        ("", false) => language.line("tools.done"),
        ("", true) => language.line("tools.no_reason"),
        (content, _) => cut(content, MAX_CONTENT_CHARS),
    };
    let too_long_to_say = content.chars().nth(MAX_SPOKEN_CHARS).map(|_| &content);
    let cause = outcome.cause.as_ref().map(|cause| cause.said_in(language));
    let spoken = outcome.spoken.as_ref().or(cause.as_ref()).or(too_long_to_say);
    let spoken = spoken.map(|spoken| brief(spoken, MAX_SPOKEN_CHARS));
    let card = outcome
        .card
        .filter(|card| card["type"].is_string() && card.to_string().len() <= MAX_CARD_BYTES);
    Outcome { content, spoken, card, ..outcome }
}

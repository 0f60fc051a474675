//! Settings that change at run time: checked with the services that they concern, stored, and
//! published for every replica to follow.

mod keys;
mod replicas;
mod service;
mod tools;

use std::{
    collections::BTreeMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    sync::Arc,
    time::Duration,
};

use antiphon_bus::{Bus, Directory, subject};
use antiphon_config::{Config, ConfigError, PROVIDER_KEYS, live_path};
use antiphon_proto::{Capabilities, ChangeSettingsRequest, Overrides};
use antiphon_skills::Toolbox;
use antiphon_store::Store;
use futures::StreamExt;
use tokio::{
    sync::{Mutex, watch},
    time::timeout,
};
use tonic::Status;

use self::tools::Arming;
use crate::{failure::failure, languages::Languages};

const PUBLISH_EVERY: Duration = Duration::from_secs(5);
const TURN_WAIT: Duration = Duration::from_secs(30);
/// They travel in one message on the bus.
const MAX_STORED_BYTES: usize = 512 << 10;
const MAX_CHANGES: usize = 64;

pub struct Settings {
    pub languages: Languages,
    configured: Config,
    store: Arc<Store>,
    bus: Bus,
    directory: Directory,
    live: watch::Sender<Arc<Config>>,
    /// What was last published. Its lock keeps an older reading from following a newer one.
    published: Mutex<Overrides>,
    /// Changes take turns.
    changing: Mutex<()>,
    arming: Mutex<Option<Arming>>,
}

impl Settings {
    /// Publishes them before it returns, so that no turn goes to a provider that the user has left.
    pub async fn start(
        configured: Config,
        store: Arc<Store>,
        bus: Bus,
        directory: Directory,
    ) -> anyhow::Result<Arc<Self>> {
        let mut questions = bus.subscribe::<()>(subject::ASK_SETTINGS).await?;
        let live = watch::Sender::new(Arc::new(configured.clone()));
        let languages = Languages::start(live.subscribe(), directory.clone());
        let (published, changing, arming) = Default::default();
        let settings = Arc::new(Self {
            languages,
            configured,
            store,
            bus,
            directory,
            live,
            published,
            changing,
            arming,
        });
        settings.publish(subject::SETTINGS).await?;
        let publisher = settings.clone();
        tokio::spawn(async move {
            let mut ticks = tokio::time::interval(PUBLISH_EVERY);
            loop {
                let asker = tokio::select! {
                    Some(question) = questions.next() => question.reply_to,
                    _ = ticks.tick() => None,
                };
                let subject = asker.as_deref().unwrap_or(subject::SETTINGS);
                if let Err(error) = publisher.publish(subject).await {
                    tracing::error!("the settings cannot be read: {error:#}");
                }
            }
        });
        let (armourer, mut changes) = (settings.clone(), settings.live());
        tokio::spawn(async move {
            while changes.changed().await.is_ok() {
                if let Err(error) = armourer.rearm(None).await {
                    tracing::error!("the tools cannot follow their settings: {error:#}");
                }
            }
        });
        Ok(settings)
    }

    /// What the orchestrator says about itself, as it stands at each moment.
    pub fn capabilities(&self) -> watch::Receiver<Capabilities> {
        let describe = |config: &Config| {
            let parrot = config.conversation.parrot.then_some("parrot mode in place of a model");
            Capabilities { fakes: parrot.into_iter().map(Into::into).collect(), ..<_>::default() }
        };
        let mut live = self.live();
        let (sender, receiver) = watch::channel(describe(&live.borrow()));
        tokio::spawn(async move {
            while live.changed().await.is_ok() {
                sender.send_replace(describe(&live.borrow()));
            }
        });
        receiver
    }

    /// The orchestrator's own configuration, as it stands at each moment.
    pub fn live(&self) -> watch::Receiver<Arc<Config>> {
        self.live.subscribe()
    }

    /// `config` is what the toolbox was started with.
    pub async fn govern(&self, toolbox: Arc<Toolbox>, config: &Config) {
        let arming = Arming::new(toolbox, self.configured.clone(), config.tools.clone());
        *self.arming.lock().await = Some(arming);
    }

    /// Loads the tools anew: from `file` if it is given, and otherwise only if a live setting of
    /// theirs has changed.
    pub async fn rearm(&self, file: Option<Config>) -> anyhow::Result<()> {
        let mut arming = self.arming.lock().await;
        let Some(arming) = arming.as_mut() else { return Ok(()) };
        let values = self.published.lock().await.values.clone();
        if arming.follow(file, values).await? {
            // Devices are told again where a location goes.
            self.live.send_modify(|_| {});
        }
        Ok(())
    }

    /// Reading them again each time also picks up a backup that has been restored.
    async fn publish(&self, subject: &str) -> anyhow::Result<Overrides> {
        let mut published = self.published.lock().await;
        let stored = overrides(self.store.settings().await?);
        if stored != *published {
            self.live.send_replace(Arc::new(self.configured.overridden(&stored.values)));
            *published = stored;
        }
        self.bus.publish(subject, &*published, "").await;
        Ok(published.clone())
    }

    /// Returns warnings.
    async fn change(&self, request: ChangeSettingsRequest) -> Result<Vec<String>, Status> {
        if request.set.len() + request.reset.len() > MAX_CHANGES {
            let message = format!("change at most {MAX_CHANGES} settings at a time");
            return Err(Status::invalid_argument(message));
        }
        let _turn = timeout(TURN_WAIT, self.changing.lock()).await.map_err(|_| {
            Status::resource_exhausted("another change is loading a model; try again soon")
        })?;
        let before = self.store.settings().await.map_err(failure)?;
        let typed = request.set.iter().map(|(key, text)| (keys::expanded(key), text.trim()));
        let typed: BTreeMap<_, _> = typed.collect();
        let mut values = if request.reset_all { BTreeMap::new() } else { before.clone() };
        for key in &request.reset {
            keys::reset(&mut values, &self.full_key(&keys::expanded(key), &typed).await?);
        }
        let mut set = Vec::new();
        for (key, &text) in &typed {
            let key = self.full_key(key, &typed).await?;
            values.insert(key.clone(), text.into());
            set.push(key);
        }
        self.check_own(&mut values, &set)?;
        let (wanted, mut warnings) = (overrides(values), Vec::new());
        for stage in keys::ENGINES {
            let removed = before.keys().filter(|key| !wanted.values.contains_key(*key));
            let is_set = set.iter().any(|key| keys::concerns(key, stage));
            if is_set || removed.into_iter().any(|key| keys::concerns(key, stage)) {
                match replicas::trial(&self.directory, stage, &wanted, &set).await {
                    Ok(more) => warnings.extend(more),
                    Err(refusal) if is_set => return Err(refusal),
                    // Going back to the file's own values is always allowed.
                    Err(trouble) => warnings.push(trouble.message().into()),
                }
            }
        }
        self.store.replace_settings(wanted.values).await.map_err(failure)?;
        let published = self.publish(subject::SETTINGS).await.map_err(failure)?;
        replicas::switched(&self.directory, &published.revision).await;
        self.rearm(None).await.map_err(failure)?;
        if set.iter().any(|key| keys::chooses_language(key)) {
            warnings.extend(self.languages.notices());
        }
        warnings.dedup();
        Ok(warnings)
    }

    async fn full_key(&self, key: &str, set: &BTreeMap<String, &str>) -> Result<String, Status> {
        let full = match keys::owner(key).filter(|_| PROVIDER_KEYS.contains(&key)) {
            Some(stage) => match set.get(&format!("{stage}.provider")) {
                Some(provider) => keys::of_provider(key, provider),
                None => {
                    let listed = replicas::providers(&self.directory, stage).await?;
                    keys::of_provider(key, listed.order.first().map_or("", String::as_str))
                }
            },
            None => key.into(),
        };
        live_path(&full).map_err(refusal)?;
        Ok(full)
    }

    /// Checks the settings that are not an engine's. A persona that is removed is no longer chosen.
    fn check_own(
        &self,
        values: &mut BTreeMap<String, String>,
        set: &[String],
    ) -> Result<(), Status> {
        if values.iter().map(|(key, text)| key.len() + text.len()).sum::<usize>() > MAX_STORED_BYTES
        {
            let message = "the changed settings would be over 512 KiB; reset some personas";
            return Err(Status::invalid_argument(message));
        }
        let own = set.iter().filter(|key| keys::owner(key).is_none());
        let config = self.configured.overridden(values);
        let config = config.changed(own.map(|key| (&**key, &*values[key]))).map_err(refusal)?;
        values.retain(|key, name| {
            !keys::chooses_persona(key) || name.is_empty() || config.persona_named(name).is_some()
        });
        Ok(())
    }
}

fn overrides(values: BTreeMap<String, String>) -> Overrides {
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(&values);
    Overrides { values, revision: format!("{hash:x}") }
}

fn refusal(error: ConfigError) -> Status {
    Status::invalid_argument(error.to_string())
}

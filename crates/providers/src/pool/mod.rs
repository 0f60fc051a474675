//! A stage's providers: which are loaded, in what order, and switching them at run time.

mod chain;
mod languages;
mod pooled;
mod profiles;
mod service;
#[cfg(test)]
mod tests;

use std::{
    collections::BTreeMap,
    sync::{Arc, Weak},
    time::Duration,
};

use antiphon_config::{Config, Price, ProviderEntry};
use antiphon_proto::{Offers, Overrides};
use futures::{FutureExt, future::BoxFuture};
use parking_lot::Mutex;
use tokio::sync::{RwLock, watch};
use tonic::Status;

pub use self::{chain::FallbackChain, pooled::PooledProvider};
use crate::Provider;

/// A provider that was loaded on trial stays for this long, so that the switch to it is instant.
const KEPT_AFTER_TRIAL: Duration = Duration::from_secs(20);

type Loader<P> = dyn Fn(Config) -> BoxFuture<'static, anyhow::Result<Arc<P>>> + Send + Sync;
type Loaded<E, P> = Vec<(E, Weak<PooledProvider<P>>)>;

/// `E` is the stage's section in the configuration, and `P` its providers' trait.
pub struct ProviderPool<E, P: ?Sized> {
    /// This host's own.
    configured: Config,
    load: Box<Loader<P>>,
    current: RwLock<Arc<FallbackChain<P>>>,
    loaded: Mutex<Loaded<E, P>>,
    /// The voices of devices' profiles, which stay loaded.
    kept: Mutex<Vec<Arc<PooledProvider<P>>>>,
    /// By language, why the provider for it could not be had when it was last tried.
    unfetched: Mutex<BTreeMap<String, String>>,
    changes: watch::Sender<()>,
}

impl<E: ProviderEntry, P: Provider + ?Sized> ProviderPool<E, P> {
    /// `load` is given a configuration in which the provider to load is the chosen one.
    ///
    /// A provider that the file puts in use must load. One that was chosen at run time need not,
    /// since the choice can only be undone while the service runs.
    pub async fn start<F>(
        configured: Config,
        overrides: &Overrides,
        load: impl Fn(Config) -> F + Send + Sync + 'static,
    ) -> anyhow::Result<Arc<Self>>
    where
        F: Future<Output = anyhow::Result<Arc<P>>> + Send + 'static,
    {
        let empty = FallbackChain {
            config: configured.clone(),
            revision: "".into(),
            providers: vec![],
            for_languages: Default::default(),
        };
        let pool = Self {
            configured,
            load: Box::new(move |config| load(config).boxed()),
            current: RwLock::new(empty.into()),
            loaded: Mutex::default(),
            kept: Mutex::default(),
            unfetched: Mutex::default(),
            changes: watch::Sender::new(()),
        };
        pool.switch(overrides).await;
        let (chain, in_file) = (pool.chain().await, E::stage(&pool.configured));
        for pooled in &chain.providers {
            let name = &*pooled.name;
            let entry = &E::stage(&chain.config).providers[name];
            match pooled.provider() {
                Ok(provider) => provider.check().await.unwrap_or_else(|why| pooled.failed(&why)),
                Err(why)
                    if in_file.order().contains(&name) && in_file.providers[name] == *entry =>
                {
                    anyhow::bail!("{}", why.message())
                }
                Err(why) => tracing::error!("{}. Or undo it with `antiphon reset`", why.message()),
            }
        }
        Ok(Arc::new(pool))
    }

    /// What one call should use from its start to its end.
    pub async fn chain(&self) -> Arc<FallbackChain<P>> {
        self.current.read().await.clone()
    }

    /// The provider that `config` chooses, in use or not. It stays loaded for a while.
    pub async fn on_trial(&self, config: Config) -> Arc<PooledProvider<P>> {
        let pooled = self.get_or_load(config).await;
        let kept = pooled.clone();
        tokio::spawn(tokio::time::sleep(KEPT_AFTER_TRIAL).map(|()| drop(kept)));
        pooled
    }

    /// Loading may take a download, so the providers in use go on answering until it is done.
    async fn switch(&self, overrides: &Overrides) {
        let (config, mut providers) = (self.configured.overridden(&overrides.values), Vec::new());
        for config in Vec::from_iter(config.fallback_chain::<E>()) {
            providers.push(self.get_or_load(config).await);
        }
        self.keep_voices(&config).await;
        let for_languages = self.languages_at_hand(&config, &providers[0]).await;
        let revision = overrides.revision.clone();
        self.put_in_use(FallbackChain { config, revision, providers, for_languages }).await;
    }

    async fn put_in_use(&self, chain: FallbackChain<P>) {
        *self.current.write().await = Arc::new(chain);
        self.changes.send_replace(());
    }

    /// What a user should know before `changed` takes effect, or why it cannot.
    async fn try_overrides(
        &self,
        overrides: &Overrides,
        changed: &[String],
    ) -> Result<Vec<String>, Status> {
        let own = overrides
            .values
            .iter()
            .filter(|(key, _)| changed.contains(key) && key.split('.').next() == Some(E::STAGE));
        let config = self.configured.overridden(&overrides.values);
        let config = config.changed(own.map(|(key, text)| (&**key, &**text)));
        let config = config.map_err(|error| Status::invalid_argument(error.to_string()))?;
        let pooled = self.on_trial(config.clone()).await;
        let provider = pooled.provider()?;
        if !Arc::ptr_eq(&pooled, self.chain().await.first_choice()) {
            provider.check().await?;
        }
        let mut warnings = Vec::from_iter(provider.validate(&config, changed).await?);
        warnings.extend(self.try_profiles(&config, changed).await?);
        self.try_languages(&config, &pooled).await?;
        Ok(warnings)
    }

    async fn offers(&self, name: &str) -> Result<Offers, Status> {
        let config = &self.chain().await.config;
        let name = if name.is_empty() { &E::stage(config).provider } else { name };
        let config = config.changed([(&*format!("{}.provider", E::STAGE), name)]);
        let config = config.map_err(|error| Status::not_found(error.to_string()))?;
        let stage = E::stage(&config);
        // A listing is no reason to download a model.
        let pooled = match self.already_loaded(&stage.provider, stage.chosen()) {
            Some(pooled) => pooled,
            None if stage.chosen().remote().is_some() => self.get_or_load(config).await,
            None => return Ok(Offers { provider: name.into(), ..Offers::default() }),
        };
        Ok(Offers { provider: name.into(), ..pooled.provider()?.offers().await? })
    }

    async fn get_or_load(&self, config: Config) -> Arc<PooledProvider<P>> {
        let stage = E::stage(&config);
        let (name, entry) = (stage.provider.clone(), stage.chosen().clone());
        if let Some(pooled) = self.already_loaded(&name, &entry) {
            return pooled;
        }
        let price =
            entry.remote().map_or(Price { free: true, ..Price::default() }, |remote| remote.price);
        let loaded = (self.load)(config).await;
        let pooled = PooledProvider::new(E::STAGE, &name, price, loaded, self.changes.clone());
        if pooled.provider().is_ok() {
            self.loaded.lock().push((entry, Arc::downgrade(&pooled)));
        }
        pooled
    }

    fn already_loaded(&self, name: &str, entry: &E) -> Option<Arc<PooledProvider<P>>> {
        let mut loaded = self.loaded.lock();
        loaded.retain(|(_, pooled)| pooled.strong_count() > 0);
        let alike = loaded.iter().filter(|(known, _)| known == entry);
        alike.filter_map(|(_, pooled)| pooled.upgrade()).find(|pooled| pooled.name == name)
    }
}

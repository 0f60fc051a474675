//! The recognisers and voices that are loaded only because a language is configured.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use antiphon_config::{Config, ProviderEntry, language_tag};
use antiphon_proto::Capabilities;
use tonic::Status;

use super::{FallbackChain, PooledProvider, ProviderPool};
use crate::Provider;

/// A download that has failed is tried again after this long, doubled for each failure.
const FIRST_REST: Duration = Duration::from_secs(30);
const LONGEST_REST: Duration = Duration::from_secs(3600);
const BEING_FETCHED: &str = "it is being fetched";

/// By each configured language that the first choice leaves to another provider.
pub(super) struct ForLanguages<P: ?Sized> {
    loaded: BTreeMap<String, Arc<PooledProvider<P>>>,
    /// With the reason.
    missing: BTreeMap<String, String>,
}

impl<P: ?Sized> Default for ForLanguages<P> {
    fn default() -> Self {
        Self { loaded: BTreeMap::new(), missing: BTreeMap::new() }
    }
}

impl<P: Provider + ?Sized> ForLanguages<P> {
    pub fn add_to(&self, can: &mut Capabilities) {
        can.missing_for_language.extend(self.missing.clone());
        for own in self.loaded.values().filter_map(|pooled| pooled.provider().ok()) {
            let own = own.capabilities();
            let add = |all: &mut Vec<String>, mut more: Vec<String>| {
                more.retain(|it| !all.contains(it));
                all.extend(more);
            };
            add(&mut can.models, own.models);
            // No languages means any.
            if !can.languages.is_empty() {
                add(&mut can.languages, own.languages);
            }
        }
    }
}

impl<P: Provider + ?Sized> FallbackChain<P> {
    /// The same, led by a provider that was loaded for a language if the first choice lacks this.
    pub fn for_language(self: Arc<Self>, language: &str) -> Arc<Self> {
        let Some(tag) = language_tag(language) else { return self };
        let knows = |pooled: &Arc<PooledProvider<P>>| {
            let is_it = |code: &String| tag.split('-').next() == Some(code);
            pooled.provider().is_ok_and(|it| it.capabilities().languages.iter().any(is_it))
        };
        let loaded = &self.for_languages.loaded;
        let alike = || loaded.values().find(|it| knows(it) && !knows(self.first_choice()));
        let Some(leader) = loaded.get(&tag).or_else(alike) else { return self };
        let providers = [leader].into_iter().chain(&self.providers).cloned().collect();
        Arc::new(Self { providers, ..self.with(ForLanguages::default()) })
    }

    /// Why the provider for a configured language is not loaded.
    pub fn missing_for(&self, language: &str) -> Option<&str> {
        self.for_languages.missing.get(&language_tag(language)?).map(String::as_str)
    }

    fn with(&self, for_languages: ForLanguages<P>) -> Self {
        let (config, revision) = (self.config.clone(), self.revision.clone());
        Self { config, revision, providers: self.providers.clone(), for_languages }
    }
}

impl<E: ProviderEntry, P: Provider + ?Sized> ProviderPool<E, P> {
    /// Loads those that need no download, so that none holds up a start or a switch.
    pub(super) async fn languages_at_hand(
        &self,
        config: &Config,
        first: &PooledProvider<P>,
    ) -> ForLanguages<P> {
        let mut found = ForLanguages::default();
        for (language, own) in wanted(config, first) {
            let pooled = antiphon_models::offline(self.get_or_load(own)).await;
            if pooled.provider().is_ok() {
                found.loaded.insert(language, pooled);
            } else {
                let reason = self.unfetched.lock().get(&language).cloned();
                found.missing.insert(language, reason.unwrap_or(BEING_FETCHED.into()));
            }
        }
        self.unfetched.lock().retain(|language, _| found.missing.contains_key(language));
        found
    }

    /// Returns when none is missing. Nothing else may change the chain meanwhile.
    pub(super) async fn fetch_missing_languages(&self) {
        let mut rest = FIRST_REST;
        loop {
            let chain = self.chain().await;
            if chain.for_languages.missing.is_empty() {
                return;
            }
            for (language, own) in wanted(&chain.config, chain.first_choice()) {
                if chain.for_languages.missing.contains_key(&language) {
                    let _held = self.fetch_for_language(language, own).await;
                    let found = self.languages_at_hand(&chain.config, chain.first_choice()).await;
                    self.put_in_use(chain.with(found)).await;
                }
            }
            if !self.chain().await.for_languages.missing.is_empty() {
                tokio::time::sleep(rest).await;
                rest = (rest * 2).min(LONGEST_REST);
            }
        }
    }

    /// Fetches what newly chosen languages need. A model that cannot be had is no reason to refuse
    /// one, but a model that lacks the language is.
    pub(super) async fn try_languages(
        &self,
        config: &Config,
        first: &PooledProvider<P>,
    ) -> Result<(), Status> {
        let before = self.chain().await.config.languages();
        for (language, mut own) in wanted(config, first) {
            if before.contains(&language) {
                continue;
            }
            own.conversation.language.clone_from(&language);
            if let Ok(provider) = self.fetch_for_language(language, own.clone()).await.provider() {
                provider.validate(&own, &["conversation.language".into()]).await?;
            }
        }
        Ok(())
    }

    async fn fetch_for_language(&self, language: String, own: Config) -> Arc<PooledProvider<P>> {
        let pooled = self.on_trial(own).await;
        if let Some(cause) = pooled.load_failure() {
            self.unfetched.lock().insert(language, cause);
        }
        pooled
    }
}

fn wanted<P: Provider + ?Sized>(
    config: &Config,
    first: &PooledProvider<P>,
) -> Vec<(String, Config)> {
    let Ok(first) = first.provider() else { return Vec::new() };
    let with_own =
        |language: String| Some((language.clone(), first.for_language(config, &language)?));
    config.languages().into_iter().filter_map(with_own).collect()
}

//! A pool's place in the running system: on the bus, and as `antiphon.v1.Providers`.

use std::{convert::Infallible, sync::Arc, time::Duration};

use antiphon_bus::{Service, subject};
use antiphon_config::{AUTO_MODEL, Config, ProviderEntry};
use antiphon_proto::{
    Capabilities, ListOffersRequest, ListProvidersRequest, Offers, Overrides, ProviderList,
    TryOverridesRequest, TryOverridesResponse,
    provider_list::{self, Download},
    providers_server::{Providers, ProvidersServer},
};
use antiphon_service::{Host, Limits, follow_overrides};
use antiphon_telemetry::meter;
use futures::{FutureExt, StreamExt};
use tokio::sync::watch;
use tonic::{Request, Response, Status, body::Body, server::NamedService};
use url::Position;

use super::ProviderPool;
use crate::{CostCounts, Provider, tab::BILLED};

/// Common servers close a connection that has been idle for five seconds.
const REWARM_AFTER: Duration = Duration::from_secs(2);
/// How long a start that has failed waits to hear whether the owner has chosen something else.
const CHOICE_WAIT: Duration = Duration::from_secs(5);

impl<E: ProviderEntry, P: Provider + ?Sized> ProviderPool<E, P> {
    /// Starts with the settings that were changed at run time, and follows them.
    pub async fn join<F>(
        host: &Host,
        load: impl Fn(Config) -> F + Send + Sync + 'static,
    ) -> anyhow::Result<Arc<Self>>
    where
        F: Future<Output = anyhow::Result<Arc<P>>> + Send + 'static,
    {
        announce_costs::<E>(host);
        let mut overrides = follow_overrides(&host.bus).await?;
        let pool = Self::start_chosen(&host.config, &mut overrides, load).await?;
        // Those that came while it was loading hold from its first call.
        while overrides.has_changed()? {
            let newest = overrides.borrow_and_update().clone();
            pool.switch(&newest).await;
        }
        tokio::spawn(pool.clone().follow(overrides));
        let (mut hints, warmer) = (host.bus.subscribe::<()>(subject::WARM).await?, pool.clone());
        tokio::spawn(async move {
            while hints.next().await.is_some() {
                if let Ok(provider) = warmer.chain().await.head().provider() {
                    provider.warm().await;
                }
                tokio::time::sleep(REWARM_AFTER).await;
                while let Some(Some(_)) = hints.next().now_or_never() {}
            }
        });
        Ok(pool)
    }

    /// The orchestrator may start later, and a model that the owner has left is neither worth
    /// downloading nor a reason to fail.
    pub(super) async fn start_chosen<F>(
        config: &Config,
        overrides: &mut watch::Receiver<Overrides>,
        load: impl Fn(Config) -> F + Send + Sync + 'static,
    ) -> anyhow::Result<Arc<Self>>
    where
        F: Future<Output = anyhow::Result<Arc<P>>> + Send + 'static,
    {
        let chosen =
            |changed: &Overrides| E::stage(&config.overridden(&changed.values)).chosen().clone();
        let load = Arc::new(load);
        loop {
            let first = overrides.borrow_and_update().clone();
            let (load, mut later) = (load.clone(), overrides.clone());
            let is_left = |newest: &Overrides| chosen(newest) != chosen(&first);
            let error = tokio::select! {
                started = Self::start(config.clone(), &first, move |it| load(it)) => match started {
                    Ok(pool) => return Ok(pool),
                    Err(error) => error,
                },
                true = later.wait_for(is_left).map(|newest| newest.is_ok()) => continue,
            };
            let heard = later.wait_for(|newest| !newest.revision.is_empty()).map(drop);
            _ = tokio::time::timeout(CHOICE_WAIT, heard).await;
            if !is_left(&later.borrow()) {
                return Err(error);
            }
        }
    }

    /// A newer change does not wait for what an older one is downloading.
    pub(super) async fn follow(self: Arc<Self>, mut overrides: watch::Receiver<Overrides>) {
        let mut newest = None;
        loop {
            let catch_up = async {
                if let Some(newest) = &newest {
                    self.switch(newest).await;
                }
                self.fetch_missing_languages().await;
            };
            let changed = tokio::select! {
                () = catch_up => overrides.changed().await,
                changed = overrides.changed() => changed,
            };
            if changed.is_err() {
                return;
            }
            newest = Some(overrides.borrow_and_update().clone());
        }
    }

    /// Serves the stage, and announces whichever provider would take the next call.
    pub async fn serve<S>(
        self: Arc<Self>,
        host: Host,
        service: S,
        limits: Limits,
        delay_ms: u32,
    ) -> anyhow::Result<()>
    where
        S: tower::Service<http::Request<Body>, Response = http::Response<Body>, Error = Infallible>,
        S: NamedService + Clone + Send + Sync + 'static,
        S::Future: Send + 'static,
    {
        let fake = (delay_ms > 0).then(|| format!("faults.{}_delay_ms = {delay_ms}", E::STAGE));
        let with_fake = move |can| Capabilities { fakes: Vec::from_iter(fake.clone()), ..can };
        let mut changes = self.changes.subscribe();
        let first = with_fake(self.chain().await.capabilities());
        let ((can, announced), pool) = (watch::channel(first.clone()), self.clone());
        tokio::spawn(async move {
            while changes.changed().await.is_ok() {
                can.send_replace(with_fake(pool.chain().await.capabilities()));
            }
        });
        let host = host.also(ProvidersServer::from_arc(self)).announcing(announced);
        host.serve(service, limits, first).await
    }
}

#[tonic::async_trait]
impl<E: ProviderEntry, P: Provider + ?Sized> Providers for ProviderPool<E, P> {
    async fn list_providers(
        &self,
        _: Request<ListProvidersRequest>,
    ) -> Result<Response<ProviderList>, Status> {
        let chain = self.chain().await;
        let stage = E::stage(&chain.config);
        let providers = stage.providers.iter().map(|(name, entry)| {
            let section = serde_json::to_value(entry).unwrap_or_default();
            let field = |name: &str| section[name].as_str().unwrap_or_default().to_owned();
            let pooled = chain.providers.iter().find(|pooled| pooled.name == *name);
            let loaded = pooled.filter(|_| field("model") == AUTO_MODEL);
            let picked = loaded.and_then(|it| it.provider().ok()?.capabilities().models.pop());
            provider_list::Provider {
                name: name.clone(),
                kind: field("kind"),
                model: picked.unwrap_or_else(|| field("model")),
                voice: field("voice"),
                problem: pooled.and_then(|pooled| pooled.problem()).unwrap_or_default(),
                address: address(entry).unwrap_or_default(),
            }
        });
        let downloads = antiphon_models::downloads().into_iter();
        let downloads = downloads.map(|(name, done_bytes, size_bytes)| Download {
            name,
            done_bytes,
            size_bytes,
        });
        let order = stage.order().into_iter().map(Into::into).collect();
        let (providers, downloads) = (providers.collect(), downloads.collect());
        Ok(Response::new(ProviderList { providers, order, downloads }))
    }

    async fn list_offers(
        &self,
        request: Request<ListOffersRequest>,
    ) -> Result<Response<Offers>, Status> {
        self.offers(&request.get_ref().provider).await.map(Response::new)
    }

    async fn try_overrides(
        &self,
        request: Request<TryOverridesRequest>,
    ) -> Result<Response<TryOverridesResponse>, Status> {
        let TryOverridesRequest { overrides, changed } = request.into_inner();
        let warnings =
            ProviderPool::try_overrides(self, &overrides.unwrap_or_default(), &changed).await?;
        Ok(Response::new(TryOverridesResponse { warnings }))
    }
}

/// The orchestrator keeps the total, and hears of each paid call as soon as it ends.
fn announce_costs<E: ProviderEntry>(host: &Host) {
    for stage in Service::ALL.into_iter().filter(|service| service.name() == E::STAGE) {
        meter::add(CostCounts::of(stage).paid_calls, 0);
    }
    let bus = host.bus.clone();
    tokio::spawn(async move {
        loop {
            BILLED.notified().await;
            bus.publish(subject::ROLLCALL, &(), "").await;
        }
    });
}

/// The rest of an address may hold a secret.
fn address(entry: &impl ProviderEntry) -> Option<String> {
    let url = entry.remote()?.base_url?;
    Some(format!("{}://{}", url.scheme(), &url[Position::BeforeHost..Position::AfterPort]))
}

//! One provider in use, and its circuit breaker.

use std::{
    sync::{Arc, Weak},
    time::Duration,
};

use antiphon_config::Price;
use antiphon_telemetry::{meter, without_quotation};
use parking_lot::Mutex;
use tokio::sync::watch;
use tonic::{Code, Status};

use crate::Provider;

/// A provider that has failed is passed over for this long, doubled for each failure in a row.
const FIRST_REST: Duration = Duration::from_secs(5);
const LONGEST_REST: Duration = Duration::from_secs(160);

pub struct PooledProvider<P: ?Sized> {
    pub name: String,
    /// Free, for a model that runs in the service itself.
    pub price: Price,
    /// Its stage and name, for messages.
    title: String,
    loaded: Result<Arc<P>, LoadError>,
    breaker: Mutex<Breaker>,
    /// Told whenever the breaker opens or closes.
    changes: watch::Sender<()>,
}

#[derive(Debug, thiserror::Error)]
#[error("{title} cannot start: {cause:#}")]
struct LoadError {
    title: String,
    cause: anyhow::Error,
}

#[derive(Default)]
struct Breaker {
    /// Why it is open.
    problem: Option<String>,
    failures_in_a_row: u32,
}

impl<P: Provider + ?Sized> PooledProvider<P> {
    pub(super) fn new(
        stage: &str,
        name: &str,
        price: Price,
        loaded: anyhow::Result<Arc<P>>,
        changes: watch::Sender<()>,
    ) -> Arc<Self> {
        let title = format!("the {stage} provider \"{name}\"");
        let loaded = loaded.map_err(|cause| LoadError { title: title.clone(), cause });
        let breaker = Mutex::default();
        Arc::new(Self { name: name.into(), price, title, loaded, breaker, changes })
    }

    /// Fails for one that was chosen at run time, and could not be loaded on this host.
    pub fn provider(&self) -> Result<&Arc<P>, Status> {
        self.loaded.as_ref().map_err(|error| Status::unavailable(error.to_string()))
    }

    pub(super) fn load_failure(&self) -> Option<String> {
        self.loaded.as_ref().err().map(|error| format!("{:#}", error.cause))
    }

    /// Why it is being passed over.
    pub fn problem(&self) -> Option<String> {
        match &self.loaded {
            Ok(_) => self.breaker.lock().problem.clone(),
            Err(error) => Some(error.to_string()),
        }
    }

    pub fn succeeded(&self) {
        if std::mem::take(&mut *self.breaker.lock()).problem.is_some() {
            self.changes.send_replace(());
        }
    }

    /// A request that it merely cannot take is not held against it.
    pub fn failed(self: &Arc<Self>, status: &Status) {
        if matches!(status.code(), Code::InvalidArgument | Code::Unimplemented | Code::Cancelled) {
            return;
        }
        meter::count("provider_failures");
        let problem = format!("{} failed: {}", self.title, without_quotation(status.message()));
        let mut breaker = self.breaker.lock();
        if breaker.problem.replace(problem.clone()).is_none() {
            tracing::warn!("{problem}");
            let rest = FIRST_REST * (1 << breaker.failures_in_a_row.min(16));
            breaker.failures_in_a_row += 1;
            tokio::spawn(Self::recover(Arc::downgrade(self), rest.min(LONGEST_REST)));
            self.changes.send_replace(());
        }
    }

    /// Nobody's turn is spent on finding out that a server is still away.
    async fn recover(pooled: Weak<Self>, rest: Duration) {
        tokio::time::sleep(rest).await;
        while let Some(pooled) = pooled.upgrade() {
            let Ok(provider) = pooled.provider() else { return };
            if pooled.breaker.lock().problem.is_none() {
                return;
            }
            let wait = match provider.check().await {
                Ok(()) => {
                    pooled.breaker.lock().problem = None;
                    return pooled.changes.send_replace(());
                }
                Err(status) if status.code() == Code::Unavailable => FIRST_REST,
                // A rejected key will not mend soon.
                Err(_) => LONGEST_REST,
            };
            drop(pooled);
            tokio::time::sleep(wait).await;
        }
    }
}

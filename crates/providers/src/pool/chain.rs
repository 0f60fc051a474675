//! The providers that one call may use, and falling back from one to the next.

use std::sync::Arc;

use antiphon_config::Config;
use antiphon_proto::Capabilities;
use futures::{
    Stream, StreamExt,
    stream::{self, BoxStream},
};
use tonic::Status;

use super::{PooledProvider, languages::ForLanguages};
use crate::Provider;

pub struct FallbackChain<P: ?Sized> {
    /// With the settings that were changed at run time.
    pub config: Config,
    pub(super) revision: String,
    /// The first choice, then its fallbacks.
    pub(super) providers: Vec<Arc<PooledProvider<P>>>,
    pub(super) for_languages: ForLanguages<P>,
}

impl<P: Provider + ?Sized> FallbackChain<P> {
    /// What the user chose, however it is doing.
    pub fn first_choice(&self) -> &Arc<PooledProvider<P>> {
        &self.providers[0]
    }

    /// Those that have failed lately come last, since they are still better than nothing.
    pub fn in_order(&self) -> Vec<Arc<PooledProvider<P>>> {
        let (sound, resting): (Vec<_>, _) =
            self.providers.iter().cloned().partition(|pooled| pooled.problem().is_none());
        [sound, resting].concat()
    }

    /// The one that would take the next call.
    pub fn head(&self) -> Arc<PooledProvider<P>> {
        self.in_order().swap_remove(0)
    }

    /// Whether another could take over from this one, so that waiting long for it is no use.
    pub fn has_spare(&self, pooled: &PooledProvider<P>) -> bool {
        self.providers.iter().any(|other| other.name != pooled.name && other.problem().is_none())
    }

    /// The first outcome that is not a failure. If all fail, the error has each one's message.
    pub async fn first_to_succeed<T, F>(
        &self,
        mut attempt: impl FnMut(Arc<PooledProvider<P>>) -> F,
    ) -> Result<T, Status>
    where
        F: Future<Output = Result<T, Status>>,
    {
        let (pooled, outcome) = self.first_to_start(&mut attempt).await?;
        pooled.succeeded();
        Ok(outcome)
    }

    /// The first stream that yields something. A later failure cannot be hidden, since the caller
    /// has part of an answer; with a spare it is `Unavailable`, and the caller's retry goes there.
    /// `is_last` knows the item that completes an answer, after which callers hang up.
    pub async fn first_to_answer<T, S, F>(
        self: &Arc<Self>,
        mut attempt: impl FnMut(Arc<PooledProvider<P>>) -> F,
        is_last: fn(&T) -> bool,
    ) -> Result<BoxStream<'static, Result<T, Status>>, Status>
    where
        T: Send + 'static,
        S: Stream<Item = Result<T, Status>> + Send + Unpin + 'static,
        F: Future<Output = Result<S, Status>>,
    {
        let begin = |pooled| {
            let items = attempt(pooled);
            async move {
                let mut items = items.await?;
                let nothing = || Err(Status::unavailable("the provider sent nothing; see its log"));
                let first = items.next().await.unwrap_or_else(nothing)?;
                Ok(stream::iter([Ok(first)]).chain(items))
            }
        };
        let ((pooled, items), chain) = (self.first_to_start(begin).await?, self.clone());
        let watched = items.map(move |item| match item {
            Ok(item) => {
                if is_last(&item) {
                    pooled.succeeded();
                }
                Ok(item)
            }
            Err(status) => {
                pooled.failed(&status);
                Err(match chain.has_spare(&pooled) {
                    true => Status::unavailable(status.message()),
                    false => status,
                })
            }
        });
        Ok(watched.boxed())
    }

    async fn first_to_start<T, F>(
        &self,
        mut attempt: impl FnMut(Arc<PooledProvider<P>>) -> F,
    ) -> Result<(Arc<PooledProvider<P>>, T), Status>
    where
        F: Future<Output = Result<T, Status>>,
    {
        let mut failures = Vec::new();
        for pooled in self.in_order() {
            match attempt(pooled.clone()).await {
                Ok(outcome) => return Ok((pooled, outcome)),
                Err(status) => {
                    pooled.failed(&status);
                    failures.push(status);
                }
            }
        }
        let mut messages: Vec<_> = failures.iter().map(Status::message).collect();
        messages.dedup();
        Err(Status::new(failures[0].code(), messages.join(". Then ")))
    }

    pub fn capabilities(&self) -> Capabilities {
        let head = self.head();
        let mut can = Capabilities {
            provider: head.name.clone(),
            free: head.price.free,
            settings_revision: self.revision.clone(),
            problems: self.providers.iter().filter_map(|pooled| pooled.problem()).collect(),
            ..head.provider().map(|provider| provider.capabilities()).unwrap_or_default()
        };
        self.for_languages.add_to(&mut can);
        can
    }
}

//! The providers that one call may use, and falling back from one to the next.

use std::sync::Arc;

use antiphon_config::Config;
use antiphon_proto::Capabilities;
use futures::{
    Stream, StreamExt,
    stream::{self, BoxStream},
};
use tonic::Status;

use super::Member;
use crate::Provider;

pub struct Lineup<P: ?Sized> {
    /// With the settings that were changed at run time.
    pub config: Config,
    pub(super) revision: String,
    /// The first choice, then its fallbacks.
    pub(super) members: Vec<Arc<Member<P>>>,
}

impl<P: Provider + ?Sized> Lineup<P> {
    /// What the user chose, however it is doing.
    pub fn first_choice(&self) -> &Arc<Member<P>> {
        &self.members[0]
    }

    /// Those that have failed lately come last, since they are still better than nothing.
    pub fn in_order(&self) -> Vec<Arc<Member<P>>> {
        let (sound, resting): (Vec<_>, _) =
            self.members.iter().cloned().partition(|member| member.problem().is_none());
        [sound, resting].concat()
    }

    /// The one that would take the next call.
    pub fn head(&self) -> Arc<Member<P>> {
        self.in_order().swap_remove(0)
    }

    /// Whether another could take over from this one, so that waiting long for it is no use.
    pub fn has_spare(&self, member: &Member<P>) -> bool {
        self.members.iter().any(|other| other.name != member.name && other.problem().is_none())
    }

    /// The first outcome that is not a failure. If all fail, the error has each one's message.
    pub async fn first_to_succeed<T, F>(
        &self,
        mut attempt: impl FnMut(Arc<Member<P>>) -> F,
    ) -> Result<T, Status>
    where
        F: Future<Output = Result<T, Status>>,
    {
        let (member, outcome) = self.first_to_start(&mut attempt).await?;
        member.succeeded();
        Ok(outcome)
    }

    /// The first stream that yields something. A later failure cannot be hidden, since the caller
    /// has part of an answer; with a spare it is `Unavailable`, and the caller's retry goes there.
    /// `is_last` knows the item that completes an answer, after which callers hang up.
    pub async fn first_to_answer<T, S, F>(
        self: &Arc<Self>,
        mut attempt: impl FnMut(Arc<Member<P>>) -> F,
        is_last: fn(&T) -> bool,
    ) -> Result<BoxStream<'static, Result<T, Status>>, Status>
    where
        T: Send + 'static,
        S: Stream<Item = Result<T, Status>> + Send + Unpin + 'static,
        F: Future<Output = Result<S, Status>>,
    {
        let begin = |member| {
            let items = attempt(member);
            async move {
                let mut items = items.await?;
                let nothing = || Err(Status::unavailable("the provider sent nothing; see its log"));
                let first = items.next().await.unwrap_or_else(nothing)?;
                Ok(stream::iter([Ok(first)]).chain(items))
            }
        };
        let ((member, items), lineup) = (self.first_to_start(begin).await?, self.clone());
        let watched = items.map(move |item| match item {
            Ok(item) => {
                if is_last(&item) {
                    member.succeeded();
                }
                Ok(item)
            }
            Err(status) => {
                member.failed(&status);
                Err(match lineup.has_spare(&member) {
                    true => Status::unavailable(status.message()),
                    false => status,
                })
            }
        });
        Ok(watched.boxed())
    }

    async fn first_to_start<T, F>(
        &self,
        mut attempt: impl FnMut(Arc<Member<P>>) -> F,
    ) -> Result<(Arc<Member<P>>, T), Status>
    where
        F: Future<Output = Result<T, Status>>,
    {
        let mut failures = Vec::new();
        for member in self.in_order() {
            match attempt(member.clone()).await {
                Ok(outcome) => return Ok((member, outcome)),
                Err(status) => {
                    member.failed(&status);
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
        Capabilities {
            provider: head.name.clone(),
            free: head.price.free,
            settings_revision: self.revision.clone(),
            problems: self.members.iter().filter_map(|member| member.problem()).collect(),
            ..head.provider().map(|provider| provider.capabilities()).unwrap_or_default()
        }
    }
}

//! Sending and receiving with deadlines, and saying why a wait was given up.

use std::time::Duration;

use antiphon_wire::routes::status::Readiness;
use anyhow::{Result, anyhow};
use bytes::Bytes;
use reqwest::{Method, RequestBuilder, Response};

use super::{
    Gateway, QUERY_LIMIT,
    patience::{GaveUp, Progress, Pulse, ROUND},
};

/// A gateway that takes longer to say how it is counts as frozen.
const PULSE_LIMIT: Duration = Duration::from_secs(8);
pub(crate) const FROZEN_FIX: &str = "it is frozen, or its host is off the network. `antiphon up` \
    replaces a frozen one within 30 s, so try again then, or restart it";

impl Gateway {
    /// The next piece of a download.
    pub(crate) async fn piece(&self, response: &mut Response) -> Result<Option<Bytes>> {
        self.patiently(QUERY_LIMIT, &Progress::default(), response.chunk()).await
    }

    /// Runs `work`, which has deadlines of its own, but gives up as soon as the gateway freezes.
    pub(crate) async fn unless_frozen<T>(
        &self,
        work: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        let unfollowed = Progress::default();
        tokio::select! {
            outcome = work => outcome,
            _ = unfollowed.lost(Duration::MAX, || self.pulse()) => Err(self.frozen()),
        }
    }

    pub(super) async fn send(&self, request: RequestBuilder, limit: Duration) -> Result<Response> {
        let ((client, request), progress) =
            (self.authorized(request).build_split(), Progress::default());
        let mut request = request?;
        progress.follow_upload(&mut request);
        self.patiently(limit, &progress, client.execute(request)).await
    }

    pub(super) async fn rest(&self, response: &mut Response, limit: Duration) -> Result<Bytes> {
        let (progress, mut body) = (Progress::default(), Vec::new());
        let read = async {
            while let Some(piece) = response.chunk().await? {
                progress.note();
                body.extend_from_slice(&piece);
            }
            Ok(())
        };
        self.patiently(limit, &progress, read).await?;
        Ok(body.into())
    }

    async fn patiently<T>(
        &self,
        limit: Duration,
        progress: &Progress,
        work: impl Future<Output = reqwest::Result<T>>,
    ) -> Result<T> {
        tokio::select! {
            biased;
            outcome = work => outcome.map_err(|error| self.unanswered(error)),
            why = progress.lost(limit, || self.pulse()) => Err(match why {
                GaveUp::Frozen => self.frozen(),
                GaveUp::Stalled => anyhow!(
                    "the gateway at {} runs, but has sent and taken nothing for {} s; see \
                     `antiphon status` and the log of `antiphon up`",
                    self.name(),
                    limit.as_secs()
                ),
            }),
        }
    }

    /// A refusal is a sign of life too: a gateway that is stopping still finishes its answers.
    async fn pulse(&self) -> Pulse {
        let request =
            self.authorized(self.request(Method::GET, "readyz", &[])).timeout(PULSE_LIMIT);
        match async { request.send().await?.json::<Readiness>().await }.await {
            Err(error) if error.is_timeout() => Pulse::Silent,
            answer => {
                let downloads = answer.unwrap_or_default().downloads;
                let each = downloads.iter().map(|download| download.done_bytes);
                Pulse::Beating { downloaded: each.fold(0, u64::wrapping_add) }
            }
        }
    }

    fn frozen(&self) -> anyhow::Error {
        let seconds = (ROUND + PULSE_LIMIT).as_secs();
        anyhow!("the gateway at {} has not answered for {seconds} s: {FROZEN_FIX}", self.name())
    }
}

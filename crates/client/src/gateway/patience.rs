//! How long to wait for a gateway: for as long as it lives and the work moves on.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use bytes::Bytes;
use futures::{Stream, TryStreamExt, stream};
use http_body_util::BodyExt;
use reqwest::{Body, Request};
use tokio::time::sleep;

/// Waiting is counted in rounds and not by the clock, so Ctrl-Z and a laptop's sleep use none up.
pub const ROUND: Duration = Duration::from_secs(2);
/// An upload's progress is noted this often.
const PIECE_BYTES: usize = 64 << 10;

/// What a gateway says when it is asked how it is.
pub enum Pulse {
    Silent,
    /// With the bytes of models that its services have downloaded, which a command may wait for.
    Beating {
        downloaded: u64,
    },
}

#[derive(Debug, PartialEq)]
pub enum GaveUp {
    Frozen,
    /// The gateway lives, but nothing has moved.
    Stalled,
}

/// Whether any bytes have moved since the last look.
#[derive(Clone, Default)]
pub struct Progress(Arc<AtomicBool>);

impl Progress {
    pub fn note(&self) {
        self.0.store(true, Relaxed);
    }

    /// Has the sending of a long body count as progress.
    pub fn follow_upload(&self, request: &mut Request) {
        if let Some(body) = request.body_mut().take_if(|body| body.as_bytes().is_none()) {
            let progress = self.clone();
            let pieces = body.into_data_stream().map_ok(in_pieces).try_flatten();
            *request.body_mut() =
                Some(Body::wrap_stream(pieces.inspect_ok(move |_| progress.note())));
        }
    }

    /// Completes when the gateway has fallen silent, or nothing has moved for `limit`.
    pub async fn lost<F>(&self, limit: Duration, pulse: impl Fn() -> F) -> GaveUp
    where
        F: Future<Output = Pulse>,
    {
        let (mut waited, mut known) = (Duration::ZERO, 0);
        while waited < limit {
            sleep(ROUND).await;
            waited += ROUND;
            if !self.0.load(Relaxed) {
                match pulse().await {
                    // On a slow link, the transfer itself can hold the question up.
                    Pulse::Silent if !self.0.load(Relaxed) => return GaveUp::Frozen,
                    Pulse::Beating { downloaded } if downloaded != known => {
                        known = downloaded;
                        self.note();
                    }
                    _ => {}
                }
            }
            if self.0.swap(false, Relaxed) {
                waited = Duration::ZERO;
            }
        }
        GaveUp::Stalled
    }
}

fn in_pieces(bytes: Bytes) -> impl Stream<Item = reqwest::Result<Bytes>> {
    let pieces = bytes.chunks(PIECE_BYTES).map(|piece| Ok(bytes.slice_ref(piece)));
    stream::iter(Vec::from_iter(pieces))
}

#[cfg(test)]
mod tests {
    use std::future::ready;

    use tokio::time::Instant;

    use super::*;

    const LIMIT: Duration = Duration::from_secs(60);
    const HOUR_S: u64 = 3600;

    #[tokio::test(start_paused = true)]
    async fn a_transfer_is_given_up_only_after_it_stops_moving() {
        let (progress, began) = (Progress::default(), Instant::now());
        let transfer = async {
            for _ in 0..HOUR_S {
                progress.note();
                sleep(Duration::from_secs(1)).await;
            }
        };
        let lost = async { (progress.lost(LIMIT, || ready(Pulse::Silent)).await, began.elapsed()) };
        let ((), (why, after)) = tokio::join!(transfer, lost);
        assert_eq!(why, GaveUp::Frozen);
        assert!((HOUR_S..HOUR_S + 5).contains(&after.as_secs()), "{after:?}");
    }

    #[tokio::test(start_paused = true)]
    async fn a_living_gateway_has_the_whole_limit_after_its_last_download() {
        for downloading_s in [0, HOUR_S] {
            let began = Instant::now();
            let downloaded = || began.elapsed().as_secs().min(downloading_s);
            let pulse = || ready(Pulse::Beating { downloaded: downloaded() });
            assert_eq!(Progress::default().lost(LIMIT, pulse).await, GaveUp::Stalled);
            assert_eq!(began.elapsed().as_secs(), downloading_s + LIMIT.as_secs());
        }
    }
}

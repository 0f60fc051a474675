//! Admission, deadlines and cancellation for the whole life of a response stream. Tower's own
//! layers let go when the response headers are sent.

use std::{
    convert::Infallible,
    pin::Pin,
    sync::Arc,
    task::{Context, Poll, ready},
    time::Duration,
};

use antiphon_telemetry::{Span, TRACEPARENT, meter};
use futures::future::BoxFuture;
use http_body::{Body as HttpBody, Frame};
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::{Instant, Sleep, sleep_until, timeout_at},
};
use tokio_util::sync::{CancellationToken, DropGuard};
use tonic::{Status, body::Body, server::NamedService};
use tower::{Layer, Service};

#[derive(Clone, Copy)]
pub struct Limits {
    /// Calls in progress; one more is refused at once.
    pub calls: usize,
    /// The longest waits for the first item and for each later one. A stream that may rightly
    /// stay quiet has none.
    pub first_item: Option<Duration>,
    pub stall: Option<Duration>,
}

/// What a handler knows about its call.
#[derive(Clone)]
pub struct RpcContext {
    /// Fires when the caller goes, a deadline passes or the response ends. Engines poll it.
    pub cancel: CancellationToken,
    arrived: Instant,
    traceparent: String,
}

impl RpcContext {
    pub fn of<M>(request: &tonic::Request<M>) -> Self {
        request.extensions().get::<Self>().cloned().unwrap_or_else(|| Self::new(""))
    }

    fn new(traceparent: &str) -> Self {
        let (cancel, traceparent) = (CancellationToken::new(), traceparent.to_owned());
        Self { cancel, arrived: Instant::now(), traceparent }
    }

    /// A span in the caller's trace.
    pub fn span(&self, name: &'static str) -> Span {
        Span::start(name, &self.traceparent)
    }

    pub fn elapsed_ms(&self) -> f32 {
        self.arrived.elapsed().as_secs_f32() * 1000.0
    }
}

#[derive(Clone)]
pub struct Guard {
    limits: Limits,
    permits: Arc<Semaphore>,
}

impl Guard {
    pub fn new(limits: Limits) -> Self {
        Self { limits, permits: Arc::new(Semaphore::new(limits.calls)) }
    }

    pub fn capacity(&self) -> usize {
        self.limits.calls
    }

    pub fn load(&self) -> usize {
        self.limits.calls - self.permits.available_permits()
    }
}

impl<S> Layer<S> for Guard {
    type Service = Guarded<S>;

    fn layer(&self, inner: S) -> Guarded<S> {
        Guarded { guard: self.clone(), inner }
    }
}

#[derive(Clone)]
pub struct Guarded<S> {
    guard: Guard,
    inner: S,
}

impl<S: NamedService> NamedService for Guarded<S> {
    const NAME: &'static str = S::NAME;
}

impl<S> Service<http::Request<Body>> for Guarded<S>
where
    S: Service<http::Request<Body>, Response = http::Response<Body>, Error = Infallible>,
    S::Future: Send + 'static,
{
    type Response = http::Response<Body>;
    type Error = Infallible;
    type Future = BoxFuture<'static, Result<Self::Response, Infallible>>;

    fn poll_ready(&mut self, context: &mut Context<'_>) -> Poll<Result<(), Infallible>> {
        self.inner.poll_ready(context)
    }

    fn call(&mut self, mut request: http::Request<Body>) -> Self::Future {
        let limits = self.guard.limits;
        let Ok(permit) = self.guard.permits.clone().try_acquire_owned() else {
            meter::count("calls_refused");
            let full = format!("busy with {} calls; try again or add a replica", limits.calls);
            return Box::pin(async { Ok(Status::resource_exhausted(full).into_http()) });
        };
        meter::count("calls");
        let traceparent = request.headers().get(TRACEPARENT).and_then(|value| value.to_str().ok());
        let call = RpcContext::new(traceparent.unwrap_or_default());
        let cancel = call.cancel.clone().drop_guard();
        let deadline = limits.first_item.map(|wait| call.arrived + wait);
        request.extensions_mut().insert(call);
        let response = self.inner.call(request);
        Box::pin(async move {
            let response = match deadline {
                None => response.await?,
                Some(deadline) => match timeout_at(deadline, response).await {
                    Ok(response) => response?,
                    Err(_) => return Ok(stalled().into_http()),
                },
            };
            let timer = deadline.map(|deadline| Box::pin(sleep_until(deadline)));
            Ok(response.map(|body| {
                let live = Live { body, _permit: permit, _cancel: cancel };
                Body::new(Watched { live: Some(live), stall: limits.stall, timer })
            }))
        })
    }
}

fn stalled() -> Status {
    meter::count("calls_stalled");
    Status::deadline_exceeded("the work stalled and was stopped")
}

struct Live {
    body: Body,
    _permit: OwnedSemaphorePermit,
    _cancel: DropGuard,
}

struct Watched {
    live: Option<Live>,
    stall: Option<Duration>,
    /// Runs only while the reader waits, so a slow reader is not taken for a stall.
    timer: Option<Pin<Box<Sleep>>>,
}

impl HttpBody for Watched {
    type Data = <Body as HttpBody>::Data;
    type Error = Status;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Self::Data>, Status>>> {
        let Some(live) = &mut self.live else { return Poll::Ready(None) };
        if let Poll::Ready(frame) = Pin::new(&mut live.body).poll_frame(context) {
            self.timer = None;
            return Poll::Ready(frame);
        }
        if self.timer.is_none() {
            self.timer = self.stall.map(|wait| Box::pin(tokio::time::sleep(wait)));
        }
        let Some(timer) = &mut self.timer else { return Poll::Pending };
        ready!(timer.as_mut().poll(context));
        self.live = None;
        let mut trailers = http::HeaderMap::new();
        Poll::Ready(Some(stalled().add_header(&mut trailers).map(|()| Frame::trailers(trailers))))
    }

    fn is_end_stream(&self) -> bool {
        self.live.as_ref().is_none_or(|live| live.body.is_end_stream())
    }
}

#[cfg(test)]
mod tests {
    use std::future::poll_fn;

    use tonic::Code;
    use tower::{ServiceExt, service_fn};

    use super::*;

    struct Silent;

    impl HttpBody for Silent {
        type Data = <Body as HttpBody>::Data;
        type Error = Status;

        fn poll_frame(
            self: Pin<&mut Self>,
            _: &mut Context<'_>,
        ) -> Poll<Option<Result<Frame<Self::Data>, Status>>> {
            Poll::Pending
        }
    }

    /// Calls a service that sends its headers and then nothing.
    async fn call(guard: &Guard) -> http::Response<Body> {
        let silent = service_fn(|request: http::Request<Body>| async move {
            let mut response = http::Response::new(Body::new(Silent));
            *response.extensions_mut() = request.extensions().clone();
            Ok(response)
        });
        guard.layer(silent).oneshot(http::Request::new(Body::empty())).await.unwrap()
    }

    fn code(headers: &http::HeaderMap) -> Option<Code> {
        Status::from_header_map(headers).map(|status| status.code())
    }

    #[tokio::test(start_paused = true)]
    async fn a_stream_holds_its_permit_until_it_is_dropped_and_then_cancels() {
        let guard = Guard::new(Limits { calls: 1, first_item: None, stall: None });
        let first = call(&guard).await;
        let cancel = first.extensions().get::<RpcContext>().unwrap().cancel.clone();
        assert_eq!(code(call(&guard).await.headers()), Some(Code::ResourceExhausted));
        assert!(!cancel.is_cancelled());
        drop(first);
        assert!(cancel.is_cancelled());
        assert_eq!(code(call(&guard).await.headers()), None);
    }

    #[tokio::test(start_paused = true)]
    async fn a_stream_that_goes_quiet_after_its_headers_is_ended() {
        let wait = Some(Duration::from_millis(5));
        for (first_item, stall) in [(wait, None), (None, wait)] {
            let guard = Guard::new(Limits { calls: 1, first_item, stall });
            let mut body = call(&guard).await.into_body();
            let frame = poll_fn(|cx| Pin::new(&mut body).poll_frame(cx)).await.unwrap().unwrap();
            assert_eq!(code(frame.trailers_ref().unwrap()), Some(Code::DeadlineExceeded));
            assert_eq!(guard.load(), 0);
        }
    }
}

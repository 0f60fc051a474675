//! One port for HTTP and HTTPS, with a limit on every wait.

pub mod caller;
mod slots;

use std::{sync::Arc, time::Duration};

use antiphon_telemetry::meter;
use axum::{Router, extract::Request};
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
pub use slots::{InUse, Slot};
use tokio::{
    net::{TcpListener, TcpStream},
    time::{sleep, timeout},
};
use tokio_io_timeout::TimeoutStream;
use tokio_rustls::TlsAcceptor;
use tokio_util::{either::Either, task::TaskTracker};
use tower::ServiceExt;

use self::slots::Slots;
use crate::App;

/// Connections beyond the Realtime sockets. With the usual 256 of those, 1,024 descriptors do.
const SPARE_CONNECTIONS: usize = 512;
const HANDSHAKE_WAIT: Duration = Duration::from_secs(10);
/// Also how long a connection is kept between requests.
const HEADER_WAIT: Duration = Duration::from_secs(10);
const MAX_HEADER_BYTES: usize = 32 << 10;
/// A client that takes nothing for this long is dropped.
const WRITE_WAIT: Duration = Duration::from_secs(30);
const DRAIN: Duration = Duration::from_secs(20);
/// The first byte of a TLS handshake, and of no HTTP method.
const TLS_RECORD: u8 = 0x16;

/// How a request arrived.
#[derive(Clone)]
pub struct Transport {
    pub slot: Arc<Slot>,
    pub tls: bool,
    /// From the gateway's own account, where that needs no token.
    pub owner: bool,
}

/// Returns once the gateway is stopping and its requests are answered.
pub async fn serve(app: App, listener: TcpListener, routes: Router, tls: TlsAcceptor) {
    let (config, tasks) = (&app.config.gateway, TaskTracker::new());
    let most_of_peer = config.max_peer_connections.get().into();
    let mut slots = Slots::new(config.max_connections + SPARE_CONNECTIONS, most_of_peer);
    while let Some(accepted) = app.stopping.run_until_cancelled(listener.accept()).await {
        let Ok((stream, peer)) = accepted else {
            // Out of descriptors, most likely, until a connection ends.
            meter::count("connections_refused");
            sleep(Duration::from_millis(50)).await;
            continue;
        };
        let Some(slot) = slots.take(peer.ip().to_canonical()) else {
            meter::count("connections_refused");
            continue;
        };
        let evicted = slot.evicted.clone();
        let connection = connect(app.clone(), stream, slot, routes.clone(), tls.clone());
        tasks.spawn(evicted.run_until_cancelled_owned(connection));
        // Lets an evicted connection close before the next is taken.
        tokio::task::yield_now().await;
    }
    drop(listener);
    tasks.close();
    let _ = timeout(DRAIN, tasks.wait()).await;
}

async fn connect(app: App, stream: TcpStream, slot: Arc<Slot>, routes: Router, tls: TlsAcceptor) {
    let owner = !app.config.gateway.needs_token()
        && caller::account(&stream).await == Some(antiphon_account::own());
    let handshake = async {
        let mut first = [0];
        stream.set_nodelay(true)?;
        stream.peek(&mut first).await?;
        let mut stream = TimeoutStream::new(stream);
        stream.set_write_timeout(Some(WRITE_WAIT));
        std::io::Result::Ok(match first {
            [TLS_RECORD] => Either::Left(tls.accept(Box::pin(stream)).await?),
            _ => Either::Right(Box::pin(stream)),
        })
    };
    let handshake = app.stopping.run_until_cancelled(timeout(HANDSHAKE_WAIT, handshake));
    let Some(Ok(Ok(stream))) = handshake.await else { return };
    let transport = Transport { slot, tls: matches!(stream, Either::Left(_)), owner };
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(transport.clone());
        routes.clone().oneshot(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADER_WAIT)
        .max_header_size(MAX_HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    tokio::pin!(connection);
    if app.stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        let _ = connection.await;
    }
}

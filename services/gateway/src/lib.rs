//! The only door: HTTP, the Realtime WebSocket and the cockpit's files.

mod api;
mod cockpit;
mod door;
mod error;
mod health;
mod metrics;
mod realtime;

use std::sync::Arc;

use antiphon_bus::Directory;
use antiphon_config::Config;
use antiphon_service::Host;
use axum::{Router, middleware, routing::get, serve::ListenerExt};
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;

use crate::metrics::Metrics;

struct Shared {
    config: Config,
    directory: Directory,
    metrics: Metrics,
    connections: Arc<Semaphore>,
    uploads: Semaphore,
    stopping: CancellationToken,
}

type App = Arc<Shared>;

pub async fn run(host: Host) -> anyhow::Result<()> {
    let listener =
        antiphon_service::listen(host.config.gateway.listen, "--port")?.tap_io(|stream| {
            let _ = stream.set_nodelay(true);
        });
    let app = Arc::new(Shared {
        config: host.config.clone(),
        directory: Directory::watch(&host.bus).await?,
        metrics: Metrics::new(),
        connections: Arc::new(Semaphore::new(host.config.gateway.max_connections)),
        uploads: Semaphore::new(api::MAX_UPLOADS),
        stopping: host.stopping.clone(),
    });
    let routes = Router::new()
        .route("/healthz", get("ok\n"))
        .route("/readyz", get(health::ready))
        .route("/v1/status", get(health::status))
        .route("/metrics", get(metrics::serve))
        .route("/v1/realtime", get(realtime::upgrade))
        .merge(api::routes())
        .fallback(cockpit::serve)
        .layer(middleware::from_fn_with_state(app.clone(), door::check))
        .with_state(app);
    tokio::select! {
        served = axum::serve(listener, routes) => Ok(served?),
        served = host.serve_health() => served,
    }
}

//! The only door: HTTP and HTTPS, the Realtime WebSocket and the cockpit's files.

mod admin;
mod api;
mod app;
mod cockpit;
mod controls;
mod convert;
mod door;
mod error;
mod everyday;
mod files;
mod health;
mod json;
mod limits;
mod metrics;
mod names;
mod peer_limiter;
mod realtime;
mod route;
mod server;
mod small;
mod tls;
mod voices;
mod wyoming;

use std::sync::Arc;

use antiphon_bus::Directory;
use antiphon_service::Host;
use axum::{Router, middleware::from_fn_with_state, routing::get};
use tokio::sync::Semaphore;

pub use crate::admin::BackedUpFiles;
use crate::{
    app::{App, Shared},
    door::{Door, Need},
    metrics::Metrics,
    tls::Certificates,
};

pub async fn run(host: Host) -> anyhow::Result<()> {
    let (config, home) = (&host.config.gateway, antiphon_config::home());
    let listener = antiphon_service::listen(config.listen, "--port")?;
    let directory = Directory::watch(&host.bus).await?;
    let app = Arc::new(Shared {
        config: host.config.clone(),
        listening: listener.local_addr()?,
        door: Door::open(config, &home, directory.clone())?,
        certificates: Certificates::open(config, &home)?,
        directory,
        metrics: Metrics::new(),
        connections: Arc::new(Semaphore::new(config.max_connections)),
        seats: Arc::default(),
        uploads: Arc::new(Semaphore::new(api::MAX_UPLOADS)),
        stopping: host.stopping.clone(),
    });
    tokio::spawn(door::attend(app.clone()));
    let (routes, tls) = (routes(&app), app.certificates.clone().acceptor()?);
    let wyoming = wyoming::serve(app.clone(), host.bus.clone());
    let serve = async {
        server::serve(app, listener, routes, tls).await;
        Ok(())
    };
    tokio::try_join!(wyoming, serve, host.serve_health()).map(drop)
}

fn routes(app: &App) -> Router {
    let guarded = |need, routes: Router<App>| {
        routes.route_layer(from_fn_with_state((app.clone(), need), door::require))
    };
    Router::new()
        .route("/healthz", get("ok\n"))
        .route("/readyz", get(health::ready))
        .merge(door::pairing::routes())
        .merge(guarded(Need::Talk, api::routes().route("/v1/realtime", get(realtime::upgrade))))
        .merge(guarded(Need::Talk, Router::new().route("/v1/small", get(small::upgrade))))
        .merge(guarded(Need::Metrics, Router::new().route("/metrics", get(metrics::serve))))
        .merge(guarded(Need::Admin, admin::routes().route("/v1/status", get(health::status))))
        .merge(guarded(Need::Admin, controls::routes()))
        .merge(guarded(Need::Admin, everyday::routes()))
        .merge(guarded(Need::Admin, voices::routes()))
        .fallback(cockpit::serve)
        .layer(from_fn_with_state(app.clone(), door::enter))
        .with_state(app.clone())
}

//! The routes for alarms, reminders and lists. The orchestrator judges every change.

mod alarms;
mod lists;

use std::sync::Arc;

use antiphon_bus::{Channel, Service};
use antiphon_proto::{EverydayChange, WatchEverydayRequest, everyday_client::EverydayClient};
use axum::{Extension, Router, extract::State, response::Response, routing::get};
use serde_json::json;
use tonic::Status;

use crate::{App, door::Pass, error::ApiError, route::relay};

const USUAL_PAGE: u32 = 100;

pub fn routes() -> Router<App> {
    alarms::routes().merge(lists::routes()).route("/v1/everyday/events", get(events))
}

fn everyday(app: &App) -> Result<EverydayClient<Channel>, Status> {
    app.directory.channel(Service::Orchestrator).map(EverydayClient::new)
}

async fn events(
    State(app): State<App>,
    Extension(pass): Extension<Arc<Pass>>,
) -> Result<Response, ApiError> {
    let changes = everyday(&app)?.watch_everyday(WatchEverydayRequest {}).await?.into_inner();
    let show = |EverydayChange { alarms, lists }| json!({"alarms": alarms, "lists": lists});
    Ok(relay(&app, &pass, changes, show))
}

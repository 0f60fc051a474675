//! What is running, and whether it is enough for a conversation.

use antiphon_bus::Service;
use antiphon_wire::routes::status::{ModelDownload, Readiness, Replica, Status};
use axum::{Json, extract::State, http::StatusCode};

use crate::{App, cockpit};

pub async fn ready(State(app): State<App>) -> (StatusCode, Json<Readiness>) {
    let missing = app.directory.missing().into_iter();
    let mut waiting_for: Vec<_> = missing.map(Service::name).map(String::from).collect();
    if !app.directory.bus_is_up() {
        waiting_for.push("nats".into());
    }
    let ready = waiting_for.is_empty();
    let status = if ready { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    let (replicas, cockpit) = (app.directory.replicas(), cockpit::VERSION.clone());
    let downloads = replicas.iter().filter_map(download).collect();
    let disk_full = replicas.iter().any(|replica| replica.levels.get("disk_full") == Some(&1));
    (status, Json(Readiness { ready, waiting_for, downloads, disk_full, cockpit }))
}

fn download(replica: &antiphon_proto::Replica) -> Option<ModelDownload> {
    let size_bytes = *replica.levels.get("download_size_bytes").filter(|&&size| size > 0)?;
    let done_bytes = *replica.levels.get("download_done_bytes")?;
    Some(ModelDownload { service: replica.service.clone(), done_bytes, size_bytes })
}

pub async fn status(State(app): State<App>) -> Json<Status> {
    Json(Status {
        nats: antiphon_bus::without_credentials(&app.config.bus.url),
        replicas: app.directory.replicas().into_iter().map(describe).collect(),
        trace_url: app.config.telemetry.trace_url.clone(),
    })
}

fn describe(replica: antiphon_proto::Replica) -> Replica {
    let can = replica.capabilities.unwrap_or_default();
    Replica {
        service: replica.service,
        address: replica.address,
        pid: replica.pid,
        healthy: replica.ready,
        fakes: can.fakes,
        calls: replica.counts.get("calls").copied().unwrap_or(0),
        capacity: replica.capacity,
        detail: replica.detail,
        device: can.device,
        host: replica.host,
        id: replica.id,
        instructions: can.instructions,
        languages: can.languages,
        levels: replica.levels.into_iter().collect(),
        load: replica.load,
        models: can.models,
        priority: replica.priority,
        notices: can.notices,
        problems: can.problems,
        provider: can.provider,
        threads: can.threads,
    }
}

//! What is running, and whether it is enough for a conversation.

use antiphon_bus::Service;
use antiphon_proto::Replica;
use axum::{Json, extract::State, http::StatusCode};
use serde_json::{Value, json};

use crate::{App, cockpit};

pub async fn ready(State(app): State<App>) -> (StatusCode, Json<Value>) {
    let mut missing: Vec<_> = app.directory.missing().into_iter().map(Service::name).collect();
    if !app.directory.bus_is_up() {
        missing.push("nats");
    }
    let ready = missing.is_empty();
    let status = if ready { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    let replicas = app.directory.replicas();
    let downloads: Value = replicas.iter().filter_map(download).collect();
    let body = json!({
        "ready": ready, "waiting_for": missing, "downloads": downloads,
        "cockpit": *cockpit::VERSION,
    });
    (status, Json(body))
}

/// How far a replica has got with the model file that it is fetching.
fn download(replica: &Replica) -> Option<Value> {
    let size = replica.levels.get("download_size_bytes").filter(|&&size| size > 0)?;
    let done = replica.levels.get("download_done_bytes")?;
    Some(json!({"service": replica.service, "done_bytes": done, "size_bytes": size}))
}

pub async fn status(State(app): State<App>) -> Json<Value> {
    let replicas = app.directory.replicas().into_iter().map(|replica| {
        let can = replica.capabilities.unwrap_or_default();
        json!({
            "service": replica.service, "address": replica.address, "pid": replica.pid,
            "healthy": replica.ready, "host": replica.host, "detail": replica.detail,
            "load": replica.load, "capacity": replica.capacity, "provider": can.provider,
            "models": can.models, "device": can.device, "instructions": can.instructions,
            "threads": can.threads, "fakes": can.fakes, "problems": can.problems,
            "languages": can.languages,
            "id": replica.id, "priority": replica.priority, "levels": replica.levels,
            "calls": replica.counts.get("calls").unwrap_or(&0),
        })
    });
    let nats = antiphon_bus::without_credentials(&app.config.bus.url);
    Json(json!({
        "nats": nats, "replicas": replicas.collect::<Value>(),
        "trace_url": app.config.telemetry.trace_url,
    }))
}

//! The dashboard's routes: the house, what is under way, and past ledgers.

use std::sync::Arc;

use antiphon_bus::{Channel, Service};
use antiphon_proto::{
    Agenda, CancelTaskRequest, CancelTimerRequest, ControlHouseRequest, HomeUpdate, HouseCall,
    HouseUpdate, ListLedgersRequest, MAX_MESSAGE_BYTES, WatchHomeRequest,
    agenda::{Task, Timer},
    deck_client::DeckClient,
    house_update::Entity,
    stored_ledgers::Entry,
};
use axum::{
    Extension, Json, Router,
    extract::{Path, State, rejection::PathRejection},
    response::IntoResponse,
    routing::{delete, get, post},
};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use tonic::Status;

use super::answers::approval;
use crate::{
    App, api,
    convert::{given, parsed, timing},
    door::Pass,
    error::ApiError,
    route::{Asked, Sent, query, relay},
};

const USUAL_LEDGERS: u32 = 200;

type Answer = Result<Json<Value>, ApiError>;
type Id<T> = Result<Path<T>, PathRejection>;

#[derive(Deserialize)]
struct HomeQuery {
    #[serde(default)]
    timers: u32,
}

#[derive(Deserialize)]
struct LedgersQuery {
    limit: Option<u32>,
    #[serde(default)]
    conversation: String,
}

#[derive(Deserialize)]
struct Order {
    #[serde(default)]
    confirmed: String,
    /// The tool's own schema judges these.
    #[serde(flatten)]
    arguments: Map<String, Value>,
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/v1/home", get(home))
        .route("/v1/home/events", get(events))
        .route("/v1/home/control", post(control))
        .route("/v1/timers/{id}", delete(cancel_timer))
        .route("/v1/tasks/{id}", delete(cancel_task))
        .route("/v1/ledgers", get(ledgers))
}

pub fn deck(app: &App) -> Result<DeckClient<Channel>, Status> {
    let client = DeckClient::new(app.directory.channel(Service::Orchestrator)?);
    Ok(client.max_decoding_message_size(MAX_MESSAGE_BYTES))
}

fn watching(asked: Asked<HomeQuery>) -> Result<WatchHomeRequest, ApiError> {
    Ok(WatchHomeRequest { most_timers: query(asked)?.timers })
}

async fn home(State(app): State<App>, asked: Asked<HomeQuery>) -> Answer {
    let mut updates = deck(&app)?.watch_home(watching(asked)?).await?.into_inner();
    let first = updates.message().await?.ok_or_else(|| Service::Orchestrator.unavailable())?;
    Ok(Json(update(first)))
}

async fn events(
    State(app): State<App>,
    Extension(pass): Extension<Arc<Pass>>,
    asked: Asked<HomeQuery>,
) -> Result<impl IntoResponse, ApiError> {
    let updates = deck(&app)?.watch_home(watching(asked)?).await?.into_inner();
    Ok(relay(&app, &pass, updates, update))
}

async fn control(State(app): State<App>, body: Sent) -> Answer {
    let Order { confirmed, arguments } = api::parse(body)?;
    let request = ControlHouseRequest { arguments_json: json!(arguments).to_string(), confirmed };
    Ok(Json(call(deck(&app)?.control_house(request).await?.into_inner())))
}

async fn cancel_timer(State(app): State<App>, id: Id<i64>) -> Answer {
    let Path(id) = id.map_err(ApiError::invalid)?;
    deck(&app)?.cancel_timer(CancelTimerRequest { id }).await?;
    Ok(Json(json!({"cancelled": id})))
}

async fn cancel_task(State(app): State<App>, id: Id<String>) -> Answer {
    let Path(id) = id.map_err(ApiError::invalid)?;
    deck(&app)?.cancel_task(CancelTaskRequest { id: id.clone() }).await?;
    Ok(Json(json!({"cancelled": id})))
}

async fn ledgers(State(app): State<App>, asked: Asked<LedgersQuery>) -> Answer {
    let LedgersQuery { limit, conversation } = query(asked)?;
    let request =
        ListLedgersRequest { limit: limit.unwrap_or(USUAL_LEDGERS), conversation_id: conversation };
    let stored = deck(&app)?.list_ledgers(request).await?.into_inner();
    let describe = |Entry { ledger, at, conversation_id, reply }| {
        let mut shown = json!(timing(&ledger.unwrap_or_default()));
        shown["conversation_id"] = conversation_id.into();
        shown["at"] = at.into();
        shown["reply"] = reply.into();
        shown
    };
    Ok(Json(json!({"ledgers": stored.entries.into_iter().map(describe).collect::<Value>()})))
}

fn update(home: HomeUpdate) -> Value {
    json!({
        "house": home.house.map(house), "agenda": home.agenda.map(agenda),
        "call": home.call.map(call),
    })
}

fn house(house: HouseUpdate) -> Value {
    let entity = |entity: &Entity| {
        json!({
            "id": entity.id, "name": entity.name, "area": given(&entity.area), "floor": given(&entity.floor),
            "state": entity.state, "attributes": parsed(&entity.attributes_json),
        })
    };
    json!({
        "configured": house.configured, "problem": given(&house.problem), "fix": given(&house.fix),
        "services": house.services, "changed": house.changed.iter().map(entity).collect::<Value>(),
        "removed": house.removed,
    })
}

/// Times are relative, so that a client's clock may be wrong.
fn agenda(Agenda { timers, tasks, approvals, now_ms, more_timers }: Agenda) -> Value {
    let timer = |timer: &Timer| {
        json!({
            "id": timer.id, "name": timer.name, "type": if timer.is_reminder { "reminder" } else { "timer" },
            "paused": timer.is_paused, "repeats": timer.repeats,
            "left_ms": if timer.is_paused { timer.due_ms } else { (timer.due_ms - now_ms).max(0) },
        })
    };
    let task = |task: &Task| {
        json!({
            "id": task.id, "task": task.title, "state": task.state, "text": task.text,
            "elapsed_ms": (if task.ended_ms == 0 { now_ms } else { task.ended_ms }) - task.began_ms,
        })
    };
    json!({
        "timers": timers.iter().map(timer).collect::<Value>(),
        "more_timers": more_timers,
        "tasks": tasks.iter().map(task).collect::<Value>(),
        "approvals": approvals.into_iter().map(approval).collect::<Vec<_>>(),
    })
}

fn call(call: HouseCall) -> Value {
    json!({
        "id": given(&call.id), "status": call.status, "action": call.action, "result": given(&call.result),
    })
}

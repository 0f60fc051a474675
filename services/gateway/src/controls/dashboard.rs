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
    body::Bytes,
    extract::{
        Path, Query, State,
        rejection::{BytesRejection, PathRejection, QueryRejection},
    },
    response::{
        IntoResponse, Sse,
        sse::{Event, KeepAlive},
    },
    routing::{delete, get, post},
};
use futures::StreamExt;
use serde::Deserialize;
use serde_json::{Map, Value, json};
use tonic::Status;

use super::answers::approval;
use crate::{
    App, api,
    convert::{given, parsed, timing},
    door::Pass,
    error::ApiError,
};

const USUAL_LEDGERS: u32 = 200;

type Answer = Result<Json<Value>, ApiError>;
type Id<T> = Result<Path<T>, PathRejection>;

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

fn deck(app: &App) -> Result<DeckClient<Channel>, Status> {
    let client = DeckClient::new(app.directory.channel(Service::Orchestrator)?);
    Ok(client.max_decoding_message_size(MAX_MESSAGE_BYTES))
}

async fn home(State(app): State<App>) -> Answer {
    let mut updates = deck(&app)?.watch_home(WatchHomeRequest {}).await?.into_inner();
    let first = updates.message().await?.ok_or_else(|| Service::Orchestrator.unavailable())?;
    Ok(Json(update(first)))
}

async fn events(
    State(app): State<App>,
    Extension(pass): Extension<Arc<Pass>>,
) -> Result<impl IntoResponse, ApiError> {
    let updates = deck(&app)?.watch_home(WatchHomeRequest {}).await?.into_inner();
    let events = tokio_stream::StreamExt::map_while(updates, Result::ok)
        .map(|change| Event::default().json_data(update(change)))
        .take_until(pass.revoked.clone().cancelled_owned())
        .take_until(app.stopping.clone().cancelled_owned());
    // Without this, nginx holds events back.
    Ok(([("x-accel-buffering", "no")], Sse::new(events).keep_alive(KeepAlive::default())))
}

async fn control(State(app): State<App>, body: Result<Bytes, BytesRejection>) -> Answer {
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

async fn ledgers(
    State(app): State<App>,
    query: Result<Query<LedgersQuery>, QueryRejection>,
) -> Answer {
    let Query(LedgersQuery { limit, conversation }) = query.map_err(ApiError::invalid)?;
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
fn agenda(Agenda { timers, tasks, approvals, now_ms }: Agenda) -> Value {
    let timer = |timer: &Timer| {
        json!({
            "id": timer.id, "name": timer.name, "type": if timer.is_reminder { "reminder" } else { "timer" },
            "paused": timer.is_paused,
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
        "tasks": tasks.iter().map(task).collect::<Value>(),
        "approvals": approvals.into_iter().map(approval).collect::<Vec<_>>(),
    })
}

fn call(call: HouseCall) -> Value {
    json!({
        "id": given(&call.id), "status": call.status, "action": call.action, "result": given(&call.result),
    })
}

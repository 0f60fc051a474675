//! Long-term memories: listing, searching, adding, correcting and deleting.

use antiphon_proto::{
    AddMemoryRequest, DeleteMemoriesRequest, ListMemoriesRequest, StoredMemory,
    delete_memories_request::Which,
};
use antiphon_wire::routes::memories::{
    MemoriesDeleted, Memory, MemoryAdded, MemoryList, NewMemory,
};
use axum::{Json, Router, extract::State, routing::get};
use serde::Deserialize;

use crate::{
    App, api,
    error::ApiError,
    route::{Answer, Asked, Sent, query},
};

#[derive(Deserialize)]
struct Options {
    id: Option<u64>,
    all: Option<bool>,
    limit: Option<u32>,
    #[serde(default)]
    search: String,
}

pub fn routes() -> Router<App> {
    Router::new().route("/v1/memories", get(list).post(add).patch(correct).delete(delete))
}

async fn list(State(app): State<App>, asked: Asked<Options>) -> Answer<MemoryList> {
    let Options { limit, search, .. } = query(asked)?;
    let request = ListMemoriesRequest { limit: limit.unwrap_or(100), search };
    let stored = app.door.devices.records()?.list_memories(request).await?.into_inner();
    let memories = stored.memories.into_iter().map(show).collect();
    Ok(Json(MemoryList { memories, total: stored.total }))
}

async fn add(State(app): State<App>, body: Sent) -> Answer<MemoryAdded> {
    store(&app, body, None).await
}

async fn correct(State(app): State<App>, asked: Asked<Options>, body: Sent) -> Answer<MemoryAdded> {
    let id = query(asked)?.id;
    store(&app, body, Some(id.ok_or_else(|| ApiError::invalid("give id=NUMBER"))?)).await
}

async fn store(app: &App, body: Sent, replaces: Option<u64>) -> Answer<MemoryAdded> {
    let NewMemory { text } = api::parse(body)?;
    let request = AddMemoryRequest { text, replaces };
    let added = app.door.devices.records()?.add_memory(request).await?.into_inner();
    Ok(Json(MemoryAdded { memory: added.memory.map(show), known: added.known }))
}

async fn delete(State(app): State<App>, asked: Asked<Options>) -> Answer<MemoriesDeleted> {
    let which = match query(asked)? {
        Options { id: Some(id), all: None, .. } => Which::Id(id),
        Options { id: None, all: Some(true), .. } => Which::All(true),
        _ => return Err(ApiError::invalid("give either id=NUMBER or all=true")),
    };
    let request = DeleteMemoriesRequest { which: Some(which) };
    let answer = app.door.devices.records()?.delete_memories(request).await?;
    Ok(Json(MemoriesDeleted { deleted: answer.get_ref().deleted }))
}

fn show(memory: StoredMemory) -> Memory {
    Memory { id: memory.id, text: memory.text, created_at: memory.created_at }
}

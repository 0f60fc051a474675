//! Lists and their items, Antiphon's own and Home Assistant's alike.

use antiphon_proto::{
    AddEntryRequest, ChangeEntryRequest, CreateListRequest, DeleteListRequest, KeptList,
    ListEntriesRequest, ListEntry, ListListsRequest, RemoveEntriesRequest, RenameListRequest,
    change_entry_request::Change, remove_entries_request::Which,
};
use antiphon_wire::routes::lists::{
    Changed, Item, ItemChange, ItemPage, ItemsDeleted, List, ListName, Lists, NewItem,
};
use axum::{Json, Router, extract::State, routing::get};
use serde::Deserialize;

use super::{USUAL_PAGE, everyday};
use crate::{
    App, api,
    convert::given,
    error::ApiError,
    route::{Answer, Asked, Sent, query},
};

#[derive(Deserialize)]
struct OneList {
    id: String,
}

#[derive(Deserialize)]
struct Items {
    list: String,
    id: Option<String>,
    done: Option<bool>,
    #[serde(default)]
    search: String,
    #[serde(default)]
    offset: u32,
    limit: Option<u32>,
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/v1/lists", get(lists).post(create).patch(rename).delete(delete))
        .route("/v1/lists/items", get(items).post(add).patch(change).delete(remove))
}

async fn lists(State(app): State<App>) -> Answer<Lists> {
    let kept = everyday(&app)?.list_lists(ListListsRequest {}).await?.into_inner();
    let lists = kept.lists.into_iter().map(list).collect();
    Ok(Json(Lists { lists, problem: given(&kept.problem) }))
}

async fn create(State(app): State<App>, body: Sent) -> Answer<List> {
    let ListName { name } = api::parse(body)?;
    Ok(Json(list(everyday(&app)?.create_list(CreateListRequest { name }).await?.into_inner())))
}

async fn rename(State(app): State<App>, asked: Asked<OneList>, body: Sent) -> Answer<Changed> {
    let (OneList { id }, ListName { name }) = (query(asked)?, api::parse(body)?);
    everyday(&app)?.rename_list(RenameListRequest { id: id.clone(), name }).await?;
    Ok(Json(Changed { id }))
}

async fn delete(State(app): State<App>, asked: Asked<OneList>) -> Answer<Changed> {
    let OneList { id } = query(asked)?;
    everyday(&app)?.delete_list(DeleteListRequest { id: id.clone() }).await?;
    Ok(Json(Changed { id }))
}

async fn items(State(app): State<App>, asked: Asked<Items>) -> Answer<ItemPage> {
    let Items { list: list_id, search, offset, limit, .. } = query(asked)?;
    let request =
        ListEntriesRequest { list_id, search, offset, limit: limit.unwrap_or(USUAL_PAGE) };
    let page = everyday(&app)?.list_entries(request).await?.into_inner();
    let items = page.entries.into_iter().map(item).collect();
    Ok(Json(ItemPage { items, open: page.open, done: page.done }))
}

async fn add(State(app): State<App>, asked: Asked<Items>, body: Sent) -> Answer<Item> {
    let (list_id, NewItem { text }) = (query(asked)?.list, api::parse(body)?);
    Ok(Json(item(everyday(&app)?.add_entry(AddEntryRequest { list_id, text }).await?.into_inner())))
}

async fn change(State(app): State<App>, asked: Asked<Items>, body: Sent) -> Answer<Changed> {
    let Items { list: list_id, id, .. } = query(asked)?;
    let id = id.ok_or_else(|| ApiError::invalid("give the item as id=ID"))?;
    let change = match api::parse(body)? {
        ItemChange { text: Some(text), done: None } => Change::Text(text),
        ItemChange { text: None, done: Some(is_done) } => Change::IsDone(is_done),
        _ => return Err(ApiError::invalid("give either `text` or `done`")),
    };
    let request = ChangeEntryRequest { list_id, id: id.clone(), change: Some(change) };
    everyday(&app)?.change_entry(request).await?;
    Ok(Json(Changed { id }))
}

async fn remove(State(app): State<App>, asked: Asked<Items>) -> Answer<ItemsDeleted> {
    let Items { list: list_id, id, done, .. } = query(asked)?;
    let which = match (id, done) {
        (Some(id), None) => Which::Id(id),
        (None, Some(true)) => Which::Done(true),
        _ => return Err(ApiError::invalid("give either id=ID or done=true")),
    };
    let request = RemoveEntriesRequest { list_id, which: Some(which) };
    let deleted = everyday(&app)?.remove_entries(request).await?.get_ref().removed;
    Ok(Json(ItemsDeleted { deleted }))
}

fn list(kept: KeptList) -> List {
    List {
        id: kept.id,
        name: kept.name,
        home_assistant: kept.is_home_assistant,
        open: kept.open,
        can_add: kept.can_add,
        can_change: kept.can_change,
        can_remove: kept.can_remove,
    }
}

fn item(ListEntry { id, text, is_done }: ListEntry) -> Item {
    Item { id, text, done: is_done }
}

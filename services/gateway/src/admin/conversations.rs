//! Saved conversations: listing, searching, exporting, renaming and deleting.

use antiphon_proto::{
    DeleteConversationsRequest, ListConversationsRequest, ReadConversationRequest,
    RenameConversationRequest, delete_conversations_request::Which,
};
use antiphon_wire::routes::conversations::{
    ConversationList, ConversationSummary, ConversationsDeleted, Title,
};
use axum::{
    Json, Router,
    body::Bytes,
    extract::{
        Query, State,
        rejection::{BytesRejection, QueryRejection},
    },
    http::header,
    response::{IntoResponse, Response},
    routing::get,
};
use serde::Deserialize;

use super::export;
use crate::{App, api, error::ApiError};

const MAX_EXPORTED_ENTRIES: usize = 500_000;

type Answer<T> = Result<Json<T>, ApiError>;
type Asked = Result<Query<Options>, QueryRejection>;

#[derive(Deserialize)]
struct Options {
    id: Option<String>,
    all: Option<bool>,
    limit: Option<u32>,
    #[serde(default)]
    search: String,
    #[serde(default)]
    format: Format,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Format {
    #[default]
    Json,
    Markdown,
}

impl Options {
    fn id(&self) -> Result<String, ApiError> {
        self.id.clone().ok_or_else(|| ApiError::invalid("give id=NAME"))
    }
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/v1/conversations", get(list).patch(rename).delete(delete))
        .route("/v1/conversations/export", get(read))
}

async fn list(State(app): State<App>, asked: Asked) -> Answer<ConversationList> {
    let Options { limit, search, .. } = asked.map_err(ApiError::invalid)?.0;
    let request = ListConversationsRequest { limit: limit.unwrap_or(100), search };
    let stored = app.door.devices.records()?.list_conversations(request).await?.into_inner();
    let listed = stored.conversations.into_iter().map(|conversation| ConversationSummary {
        id: conversation.id,
        title: conversation.title,
        items: conversation.items,
        last_used_at: conversation.last_used_at,
        opening: conversation.opening,
        excerpt: conversation.excerpt,
    });
    Ok(Json(ConversationList { conversations: listed.collect(), total: stored.total }))
}

async fn read(State(app): State<App>, asked: Asked) -> Result<Response, ApiError> {
    let (options, mut records) = (asked.map_err(ApiError::invalid)?.0, app.door.devices.records()?);
    let id = options.id()?;
    let request = |after| ReadConversationRequest { id: id.clone(), after };
    let mut whole = records.read_conversation(request(0)).await?.into_inner();
    while whole.next > 0 {
        let page = records.read_conversation(request(whole.next)).await?.into_inner();
        whole.next = page.next;
        whole.entries.extend(page.entries);
        if whole.entries.len() > MAX_EXPORTED_ENTRIES {
            let fix = "read it from the file that `antiphon backup` writes";
            return Err(ApiError::invalid(format!(
                "it has over {MAX_EXPORTED_ENTRIES} items; {fix}"
            )));
        }
    }
    Ok(match options.format {
        Format::Json => Json(export::json(&id, &whole)).into_response(),
        Format::Markdown => {
            let kind = [(header::CONTENT_TYPE, "text/markdown; charset=utf-8")];
            (kind, export::markdown(&id, &whole)).into_response()
        }
    })
}

async fn rename(
    State(app): State<App>,
    asked: Asked,
    body: Result<Bytes, BytesRejection>,
) -> Answer<Title> {
    let id = asked.map_err(ApiError::invalid)?.id()?;
    let Title { title } = api::parse(body)?;
    let request = RenameConversationRequest { id, title };
    let answer = app.door.devices.records()?.rename_conversation(request).await?;
    Ok(Json(Title { title: answer.into_inner().title }))
}

async fn delete(State(app): State<App>, asked: Asked) -> Answer<ConversationsDeleted> {
    let which = match asked.map_err(ApiError::invalid)?.0 {
        Options { id: Some(id), all: None, .. } => Which::Id(id),
        Options { id: None, all: Some(true), .. } => Which::All(true),
        _ => return Err(ApiError::invalid("give either id=NAME or all=true")),
    };
    let request = DeleteConversationsRequest { which: Some(which) };
    let answer = app.door.devices.records()?.delete_conversations(request).await?;
    Ok(Json(ConversationsDeleted { deleted: answer.get_ref().deleted }))
}

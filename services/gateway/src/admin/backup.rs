//! The database and the certificate authority, as one file: out, and back in.

use antiphon_proto::{BackupRequest, RestoreRequest, restore_request::Kind};
use antiphon_wire::routes::backup::{MEDIA_TYPE, Restored};
use axum::{
    Json, Router, body::Body, extract::State, http::header, response::IntoResponse, routing::post,
};
use futures::{StreamExt, TryStreamExt, stream};
use tonic::Status;

use super::devices::show;
use crate::{App, error::ApiError};

pub fn routes() -> Router<App> {
    Router::new()
        // Another site's page can send a GET with no Origin.
        .route("/v1/backup", post(back_up))
        .route("/v1/restore", post(restore))
}

async fn back_up(State(app): State<App>) -> Result<impl IntoResponse, ApiError> {
    let request = BackupRequest { files: app.certificates.local().export()? };
    let mut pieces = app.door.devices.records()?.backup(request).await?.into_inner();
    let first = pieces.message().await?.ok_or_else(|| Status::internal("the backup was empty"))?;
    // Its length is how a client knows that it has all of it.
    let headers = [
        (header::CONTENT_TYPE, MEDIA_TYPE.to_owned()),
        (header::CONTENT_LENGTH, first.size.to_string()),
    ];
    let pieces = stream::iter([Ok(first)]).chain(pieces).map_ok(|piece| piece.data);
    Ok((headers, Body::from_stream(pieces)))
}

async fn restore(State(app): State<App>, body: Body) -> Result<Json<Restored>, ApiError> {
    let finish = Kind::Finish(BackupRequest { files: app.certificates.local().export()? });
    let pieces = body.into_data_stream().map_ok(Kind::Data).chain(stream::iter([Ok(finish)]));
    // An upload that fails ends the stream before `finish`.
    let pieces = tokio_stream::StreamExt::map_while(pieces, |kind| {
        Some(RestoreRequest { kind: Some(kind.ok()?) })
    });
    // On a task of its own, so that a client that hangs up cannot leave half of it restored.
    let restore = tokio::spawn(async move {
        let restored = app.door.devices.records()?.restore(pieces).await?.into_inner();
        let _ = app.door.devices.list().await;
        let imported = app.certificates.local().import(&restored.files);
        let new_authority = imported.map_err(|error| {
            error.context("the database was restored, but its certificate authority was not")
        })?;
        Ok(Json(Restored {
            conversations: restored.conversations,
            devices: show(&app, &restored.devices),
            snapshot: restored.snapshot,
            new_authority,
        }))
    });
    restore.await.map_err(anyhow::Error::from)?
}

//! The database and the certificate authority, as one file: out, and back in.

use std::path::Path;

use antiphon_proto::{BackupRequest, RestoreRequest, RestoreResponse, restore_request::Kind};
use antiphon_wire::routes::backup::{DeviceFate, MEDIA_TYPE, Restored};
use anyhow::Context;
use axum::{
    Json, Router,
    body::Body,
    extract::{Query, State, rejection::QueryRejection},
    http::header,
    response::IntoResponse,
    routing::post,
};
use futures::{StreamExt, TryStreamExt, stream};
use serde::Deserialize;
use tonic::Status;

use super::devices::{scope, show};
use crate::{
    App,
    error::ApiError,
    tls::{self, Local},
};

#[derive(Deserialize)]
struct Options {
    #[serde(default)]
    keep_admins: bool,
}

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

async fn restore(
    State(app): State<App>,
    options: Result<Query<Options>, QueryRejection>,
    body: Body,
) -> Result<Json<Restored>, ApiError> {
    let Options { keep_admins } = options.map_err(ApiError::invalid)?.0;
    let finish = Kind::Finish(BackupRequest { files: app.certificates.local().export()? });
    let pieces = body.into_data_stream().map_ok(Kind::Data).chain(stream::iter([Ok(finish)]));
    // An upload that fails ends the stream before `finish`.
    let pieces = tokio_stream::StreamExt::map_while(pieces, move |kind| {
        Some(RestoreRequest { kind: Some(kind.ok()?), keep_admins })
    });
    // On a task of its own, so that a client that hangs up cannot leave half of it restored.
    let restore = tokio::spawn(async move {
        let restored = app.door.devices.records()?.restore(pieces).await?.into_inner();
        // If this fails, the next refresh follows within a second.
        let _ = app.door.devices.list().await;
        let devices = show(&app, &restored.devices);
        let restored = finish_restore(&mut app.certificates.local(), restored)?;
        Ok(Json(Restored { devices, ..restored }))
    });
    restore.await.map_err(anyhow::Error::from)?
}

/// The gateway's part of a backup, in a home where no gateway need be running.
pub struct BackedUpFiles(Local);

impl BackedUpFiles {
    pub fn open(home: &Path) -> anyhow::Result<Self> {
        Local::open(home.join(tls::FOLDER), Vec::new()).map(Self)
    }

    pub fn export(&self) -> anyhow::Result<BackupRequest> {
        Ok(BackupRequest { files: self.0.export()? })
    }

    pub fn finish_restore(mut self, restored: RestoreResponse) -> anyhow::Result<Restored> {
        finish_restore(&mut self.0, restored)
    }
}

fn finish_restore(local: &mut Local, restored: RestoreResponse) -> anyhow::Result<Restored> {
    let RestoreResponse { files, conversations, fates, snapshot, set_aside, .. } = restored;
    let new_authority = local.import(&files);
    let new_authority = new_authority
        .context("the database was restored, but its certificate authority was not")?;
    let fates = fates.into_iter().map(|device| DeviceFate {
        name: device.name,
        scope: device.paired.then(|| scope(device.admin)),
        fate: device.fate,
        note: device.note,
    });
    let (fates, devices) = (fates.collect(), Vec::new());
    Ok(Restored { conversations, devices, fates, snapshot, set_aside, new_authority })
}

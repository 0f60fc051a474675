use antiphon_wire::controls::{
    Answer,
    Control::{self, *},
};
use axum::{
    Json, Router,
    extract::State,
    routing::{get, post},
};

use super::{dashboard, dispatch};
use crate::{
    App, api,
    error::ApiError,
    route::{Asked, Sent, query},
};

pub fn routes() -> Router<App> {
    let change = async |app, body: Sent| answer(app, ChangeSettings(api::parse(body)?)).await;
    let scan = async |app, body: Sent| answer(app, Scan(api::parse(body)?)).await;
    let settle = async |app, body: Sent| answer(app, AnswerApproval(api::parse(body)?)).await;
    let offers = async |app, asked: Asked<_>| answer(app, ListOffers(query(asked)?)).await;
    let actions = async |app, asked: Asked<_>| answer(app, ListActions(query(asked)?)).await;
    let spending = get(|app| answer(app, GetSpending)).delete(|app| answer(app, ResetSpending));
    Router::new()
        .merge(dashboard::routes())
        .route("/v1/settings", get(|app| answer(app, GetSettings)).post(change))
        .route("/v1/providers", get(|app| answer(app, ListProviders)))
        .route("/v1/offers", get(offers))
        .route("/v1/servers/scan", post(scan))
        .route("/v1/spending", spending)
        .route("/v1/tools", get(|app| answer(app, ListTools)))
        .route("/v1/tools/reload", post(|app| answer(app, ReloadTools)))
        .route("/v1/actions", get(actions))
        .route("/v1/approvals", get(|app| answer(app, ListApprovals)).post(settle))
}

async fn answer(State(app): State<App>, control: Control) -> Result<Json<Answer>, ApiError> {
    dispatch::run(&app, control).await.map(Json)
}

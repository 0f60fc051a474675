//! OpenAI's HTTP routes, each of which uses one service alone.

mod body;
mod chat;
pub mod content;
mod models;
pub mod names;
pub mod speech;
mod streaming;
pub mod transcriptions;
mod voices;

use axum::{
    Router,
    extract::DefaultBodyLimit,
    routing::{get, post},
};

use self::body::MAX_CHAT_MIB;
pub use self::body::{MAX_UPLOAD_MIB, MAX_UPLOADS, parse};
use crate::App;

pub fn routes() -> Router<App> {
    let upload = post(transcriptions::create).layer(DefaultBodyLimit::max(MAX_UPLOAD_MIB << 20));
    let chat = post(chat::create).layer(DefaultBodyLimit::max(MAX_CHAT_MIB << 20));
    Router::new()
        .route("/v1/audio/transcriptions", upload)
        .route("/v1/audio/speech", post(speech::create))
        .route("/v1/audio/voices", get(voices::list))
        .route("/v1/chat/completions", chat)
        .route("/v1/models", get(models::list))
        .route("/v1/models/{*id}", get(models::retrieve))
}

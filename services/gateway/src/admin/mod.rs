//! The owner's routes: devices, conversations, memories and backups, all kept by the orchestrator.

mod backup;
mod conversations;
mod devices;
pub mod export;
mod memories;

use axum::Router;

pub use self::backup::BackedUpFiles;
use crate::App;

pub fn routes() -> Router<App> {
    Router::new()
        .merge(devices::routes())
        .merge(conversations::routes())
        .merge(memories::routes())
        .merge(backup::routes())
}

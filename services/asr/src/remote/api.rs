//! What each kind of server must offer.

use std::{convert::Infallible, time::Duration};

use tonic::Status;

use super::session::Session;

/// One way of speaking to a server.
#[tonic::async_trait]
pub trait Api: Send + Sync {
    /// Sends the session's sound and reports what is heard, until it fails or is dropped.
    async fn listen(&self, session: &Session<'_>) -> Result<Infallible, Status>;

    async fn check(&self) -> Result<(), Status>;

    async fn warm(&self) {
        let _ = self.check().await;
    }

    async fn models(&self) -> Result<Vec<String>, Status>;

    /// Empty if the server does not say.
    async fn languages(&self) -> Result<Vec<String>, Status> {
        Ok(Vec::new())
    }

    fn silent(&self, wait: Duration) -> Status;
}

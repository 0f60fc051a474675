//! The sending half of a connection.

use std::time::Duration;

use antiphon_wyoming::Event;
use serde_json::Value;
use tokio::{io::AsyncWriteExt, net::tcp::OwnedWriteHalf, time::timeout};

use crate::error::ApiError;

const WRITE_WAIT: Duration = Duration::from_secs(30);

pub struct Writer(pub OwnedWriteHalf);

impl Writer {
    pub async fn send(&mut self, kind: &str, data: Value) -> Result<(), ApiError> {
        self.write(&Event::new(kind, data)).await
    }

    pub async fn write(&mut self, event: &Event) -> Result<(), ApiError> {
        if let Ok(Ok(())) = timeout(WRITE_WAIT, event.write(&mut self.0)).await {
            return Ok(());
        }
        // Nothing may follow half a frame.
        let _ = self.0.shutdown().await;
        Err(ApiError::invalid("the client has gone"))
    }
}

//! Answers that are sent as they are made.

use std::convert::Infallible;

use axum::response::{IntoResponse, Response, Sse, sse::Event};
use futures::{
    Stream, StreamExt, TryStreamExt,
    stream::{self, BoxStream},
};
use serde_json::{Value, json};
use tonic::Status;

use crate::error::ApiError;

type Items<T> = BoxStream<'static, Result<T, Status>>;

/// Waits for a stream's first item, so that a failure to begin can still be an HTTP status.
pub async fn begun<T: Send + 'static>(items: Items<T>) -> Result<Items<T>, Status> {
    let mut items = items.fuse();
    let first = items.try_next().await?;
    Ok(stream::iter(first.map(Ok)).chain(items).boxed())
}

/// Server-sent events. A failure is the last of them.
pub fn events(events: impl Stream<Item = Result<Value, Status>> + Send + 'static) -> Response {
    let lines = stream::unfold(Some(events.boxed()), async |events| {
        let mut events = events?;
        let (event, rest) = match events.next().await? {
            Ok(event) => (event, Some(events)),
            Err(why) => (json!({"type": "error", "error": ApiError::from(why).into_body()}), None),
        };
        Some((Ok::<_, Infallible>(Event::default().data(event.to_string())), rest))
    });
    Sse::new(lines).into_response()
}

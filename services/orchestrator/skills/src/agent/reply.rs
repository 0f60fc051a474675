//! The agent's reply to a task, whole or as it is written.

use std::sync::Arc;

use antiphon_providers::text_stream;
use antiphon_tools::Trouble;
use eventsource_stream::Eventsource;
use futures::{StreamExt, TryStreamExt, future};
use parking_lot::Mutex;
use reqwest::RequestBuilder;
use serde_json::Value;

use crate::support::api::Api;

const MAX_STREAM_BYTES: usize = 32 << 20;

/// What the agent has written so far.
pub type Progress = Arc<Mutex<String>>;

pub async fn whole(api: &Api, request: RequestBuilder) -> Result<String, Trouble> {
    let reply = api.json(request).await?;
    let result = reply["choices"][0]["message"]["content"].as_str();
    result.map(Into::into).ok_or_else(|| api.garbled())
}

pub async fn streamed(
    api: &Api,
    request: RequestBuilder,
    progress: Progress,
) -> Result<String, Trouble> {
    let mut read = 0;
    let text = text_stream(api.send(request).await?).try_take_while(move |piece| {
        let has_room = read < MAX_STREAM_BYTES;
        read += piece.len();
        future::ready(Ok(has_room))
    });
    let mut events = text.boxed().eventsource();
    while let Some(Ok(event)) = events.next().await {
        let chunk: Value = serde_json::from_str(&event.data).unwrap_or_default();
        if !chunk["error"].is_null() {
            let said = format!("It said {}.", api.server().quote(&event.data));
            return Err(Trouble::at("tools.agent", "tools.had_an_error", said));
        }
        let (choice, mut written) = (&chunk["choices"][0], progress.lock());
        written.push_str(choice["delta"]["content"].as_str().unwrap_or_default());
        if event.data == "[DONE]" || choice["finish_reason"].is_string() {
            return Ok(std::mem::take(&mut written));
        }
    }
    let fix = "See its log. If it cannot stream, remove `stream` from [tools.agent].";
    Err(Trouble::plain("agent.broke_off", fix))
}

//! The agent's reply to a task, whole or as it is written.

use antiphon_tools::Trouble;
use eventsource_stream::Eventsource;
use futures::{StreamExt, stream};
use reqwest::{RequestBuilder, Response};
use serde_json::Value;

use super::tasks::Progress;
use crate::support::api::Api;

const MAX_STREAM_BYTES: usize = 32 << 20;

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
    let next = async |(mut response, read): (Response, usize)| {
        let chunk = if read < MAX_STREAM_BYTES { response.chunk().await? } else { None };
        Ok::<_, reqwest::Error>(chunk.map(|chunk| {
            let read = read + chunk.len();
            (chunk, (response, read))
        }))
    };
    let chunks = stream::try_unfold((api.send(request).await?, 0), next);
    let mut events = chunks.boxed().eventsource();
    while let Some(Ok(event)) = events.next().await {
        let chunk: Value = serde_json::from_str(&event.data).unwrap_or_default();
        if !chunk["error"].is_null() {
            let said = format!("It said {}.", api.server().quote(&event.data));
            return Err(Trouble::new("The agent had an error.", said));
        }
        let (choice, mut written) = (&chunk["choices"][0], progress.lock());
        written.push_str(choice["delta"]["content"].as_str().unwrap_or_default());
        if event.data == "[DONE]" || choice["finish_reason"].is_string() {
            return Ok(std::mem::take(&mut written));
        }
    }
    let fix = "See its log. If it cannot stream, remove `stream` from [tools.agent].";
    Err(Trouble::new("The agent broke off, or ran out of time.", fix))
}

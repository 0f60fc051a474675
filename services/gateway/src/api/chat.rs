use std::{convert::Infallible, time::SystemTime};

use antiphon_bus::{Service, new_id, traced};
use antiphon_proto::{
    GenerateRequest,
    generate_event::{Done, Kind},
    llm_client::LlmClient,
};
use antiphon_telemetry::Span;
use axum::{
    Json,
    body::Bytes,
    extract::{State, rejection::BytesRejection},
    response::{IntoResponse, Response, Sse, sse::Event},
};
use futures::{StreamExt, TryStreamExt, stream};
use serde::Deserialize;
use serde_json::{Value, json};

use super::content::Message;
use crate::{App, error::ApiError};

#[derive(Deserialize)]
struct Chat {
    messages: Vec<Message>,
    stream: Option<bool>,
    stream_options: Option<StreamOptions>,
    max_tokens: Option<u32>,
    max_completion_tokens: Option<u32>,
    temperature: Option<f32>,
    tools: Option<Vec<Value>>,
    n: Option<u32>,
}

#[derive(Deserialize)]
struct StreamOptions {
    include_usage: Option<bool>,
}

pub async fn create(
    State(app): State<App>,
    body: Result<Bytes, BytesRejection>,
) -> Result<Response, ApiError> {
    let chat: Chat = super::parse(body)?;
    if chat.tools.is_some_and(|tools| !tools.is_empty()) || chat.n.is_some_and(|n| n != 1) {
        return Err(ApiError::unsupported("leave out `tools` and `n`, which are not supported"));
    }
    let request = GenerateRequest {
        messages: chat.messages.into_iter().map(TryInto::try_into).collect::<Result<_, _>>()?,
        max_tokens: chat.max_completion_tokens.or(chat.max_tokens).unwrap_or_default(),
        temperature: chat.temperature,
        ..GenerateRequest::default()
    };
    let (span, peer) = (Span::start("gateway.chat", ""), app.directory.pick(Service::Llm, None)?);
    let events =
        LlmClient::new(peer.channel).generate(traced(request, &span.traceparent())).await?;
    let mut events = events.into_inner().map_ok(|event| event.kind);
    // Waiting for the first event lets a refusal be an HTTP status.
    let first = events.try_next().await?;
    let events = stream::iter(first.map(Ok)).chain(events);
    let head = json!({
        "id": new_id("chatcmpl"),
        "created": SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs(),
        "model": peer.replica.capabilities.unwrap_or_default().models.first(),
    });

    if chat.stream != Some(true) {
        let (mut text, mut done) = (String::new(), Done::default());
        for event in events.try_collect::<Vec<_>>().await? {
            match event {
                Some(Kind::Text(piece)) => text.push_str(&piece),
                Some(Kind::Done(end)) => done = end,
                Some(Kind::ToolCall(_)) | None => {}
            }
        }
        let message = json!({"role": "assistant", "content": text});
        let choice = json!({"index": 0, "message": message, "finish_reason": finish_reason(&done)});
        return Ok(Json(body_of(&head, "chat.completion", &[choice], usage(&done))).into_response());
    }

    let with_usage = chat.stream_options.and_then(|options| options.include_usage) == Some(true);
    let chunk =
        move |choices: &[Value], usage| body_of(&head, "chat.completion.chunk", choices, usage);
    let choice = |delta, finish: Option<&str>| {
        [json!({"index": 0, "delta": delta, "finish_reason": finish})]
    };
    let opening = chunk(&choice(json!({"role": "assistant", "content": ""}), None), Value::Null);
    let chunks = events.flat_map(move |event| {
        stream::iter(match event {
            Ok(Some(Kind::Text(text))) => {
                vec![chunk(&choice(json!({"content": text}), None), Value::Null)]
            }
            Ok(Some(Kind::Done(done))) => {
                let last = chunk(&choice(json!({}), Some(finish_reason(&done))), Value::Null);
                [last].into_iter().chain(with_usage.then(|| chunk(&[], usage(&done)))).collect()
            }
            Ok(_) => Vec::new(),
            Err(status) => vec![json!({"error": ApiError::from(status).body()})],
        })
    });
    let lines = stream::iter([opening]).chain(chunks).map(|chunk| chunk.to_string());
    let lines = lines.chain(stream::iter(["[DONE]".to_owned()]));
    Ok(Sse::new(lines.map(|line| Ok::<_, Infallible>(Event::default().data(line)))).into_response())
}

fn body_of(head: &Value, object: &str, choices: &[Value], usage: Value) -> Value {
    let mut body = head.clone();
    body["object"] = object.into();
    body["choices"] = choices.into();
    body["usage"] = usage;
    body
}

fn finish_reason(done: &Done) -> &'static str {
    if done.cut_short { "length" } else { "stop" }
}

fn usage(done: &Done) -> Value {
    done.usage.map_or(Value::Null, |usage| {
        json!({
            "prompt_tokens": usage.input_tokens,
            "completion_tokens": usage.output_tokens,
            "total_tokens": usage.input_tokens.saturating_add(usage.output_tokens),
            "prompt_tokens_details": {"cached_tokens": usage.cached_tokens},
        })
    })
}

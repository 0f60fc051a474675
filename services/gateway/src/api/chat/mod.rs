mod request;
mod stop;

use std::{convert::Infallible, time::SystemTime};

use antiphon_bus::{Service, new_id, traced};
use antiphon_proto::{
    GenerateRequest, ToolCall,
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
use futures::{StreamExt, TryStreamExt, future, stream};
use serde_json::{Value, json};

use self::request::Chat;
use super::body::parse;
use crate::{App, error::ApiError};

pub async fn create(
    State(app): State<App>,
    body: Result<Bytes, BytesRejection>,
) -> Result<Response, ApiError> {
    let chat: Chat = parse(body)?;
    let (streamed, with_usage) = (chat.stream == Some(true), chat.wants_usage());
    let stops = chat.stops()?;
    let request = GenerateRequest::try_from(chat)?;
    let (span, peer) = (Span::start("gateway.chat", ""), app.directory.pick(Service::Llm, None)?);
    let can = peer.replica.capabilities.unwrap_or_default();
    if !request.tools.is_empty() && !can.tools {
        let fix = "this model cannot call tools; leave out `tools`, or choose a model that can";
        return Err(ApiError::unsupported(fix));
    }
    let events =
        LlmClient::new(peer.channel).generate(traced(request, &span.traceparent())).await?;
    let mut events = events.into_inner().try_filter_map(|event| future::ok(event.kind));
    // Waiting for the first event lets a refusal be an HTTP status.
    let first = events.try_next().await?;
    let events = stop::until(stops, stream::iter(first.map(Ok)).chain(events));
    let head = json!({
        "id": new_id("chatcmpl"),
        "created": SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs(),
        "model": can.models.first(),
    });

    let mut calls = Vec::new();
    if !streamed {
        let (mut text, mut done) = (String::new(), Done::default());
        for event in events.try_collect::<Vec<_>>().await? {
            match event {
                Kind::Text(piece) => text.push_str(&piece),
                Kind::ToolCall(call) => calls.push(tool_call(call)),
                Kind::Done(end) => done = end,
            }
        }
        let content = Some(text).filter(|text| !text.is_empty() || calls.is_empty());
        let mut message = json!({"role": "assistant", "content": content});
        let finish = finish_reason(&done, &calls);
        if !calls.is_empty() {
            message["tool_calls"] = calls.into();
        }
        let choice = json!({"index": 0, "message": message, "finish_reason": finish});
        return Ok(Json(body_of(&head, "chat.completion", &[choice], usage(&done))).into_response());
    }

    let chunk =
        move |choices: &[Value], usage| body_of(&head, "chat.completion.chunk", choices, usage);
    let choice = |delta, finish: Option<&str>| {
        [json!({"index": 0, "delta": delta, "finish_reason": finish})]
    };
    let opening = chunk(&choice(json!({"role": "assistant", "content": ""}), None), Value::Null);
    let chunks = events.flat_map(move |event| {
        stream::iter(match event {
            Ok(Kind::Text(text)) => {
                vec![chunk(&choice(json!({"content": text}), None), Value::Null)]
            }
            Ok(Kind::ToolCall(call)) => {
                let mut call = tool_call(call);
                call["index"] = calls.len().into();
                calls.push(call.clone());
                vec![chunk(&choice(json!({"tool_calls": [call]}), None), Value::Null)]
            }
            Ok(Kind::Done(done)) => {
                let finish = finish_reason(&done, &calls);
                let last = chunk(&choice(json!({}), Some(finish)), Value::Null);
                [last].into_iter().chain(with_usage.then(|| chunk(&[], usage(&done)))).collect()
            }
            Err(status) => vec![json!({"error": ApiError::from(status).into_body()})],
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

fn tool_call(ToolCall { id, name, arguments_json }: ToolCall) -> Value {
    json!({"id": id, "type": "function", "function": {"name": name, "arguments": arguments_json}})
}

fn finish_reason(done: &Done, calls: &[Value]) -> &'static str {
    match (calls, done.cut_short) {
        ([], true) => "length",
        ([], false) => "stop",
        _ => "tool_calls",
    }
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

//! What the two HTTP APIs share.

use antiphon_providers::{Server, complaint};
use bytes::Bytes;
use reqwest::{Method, RequestBuilder, Response, StatusCode, multipart::Part};
use serde_json::Value;
use tonic::{Code, Status};

use crate::voice_manager::{MAKING_WAIT, Made};

/// A request to `route`, then an id that stays one segment whatever it holds, then `rest`.
pub fn about(
    server: &Server,
    method: Method,
    route: &str,
    id: &str,
    rest: &[&str],
) -> RequestBuilder {
    let mut url = server.url(route);
    if let Ok(mut segments) = url.path_segments_mut() {
        segments.push(id).extend(rest);
    }
    server.request_to(method, url)
}

pub fn recording(wav: Bytes) -> Part {
    Part::bytes(wav.to_vec()).file_name("voice.wav").mime_str("audio/wav").expect("a valid type")
}

/// A successful response, or None from a server that has no such route.
pub async fn if_offered(
    server: &Server,
    request: RequestBuilder,
) -> Result<Option<Response>, Status> {
    let response = server.attempt(request).await?;
    match response.status() {
        status if status.is_success() => Ok(Some(response)),
        StatusCode::NOT_FOUND | StatusCode::METHOD_NOT_ALLOWED | StatusCode::NOT_IMPLEMENTED => {
            // Reading it keeps the connection.
            complaint(response).await;
            Ok(None)
        }
        status => Err(server.refusal(status, &complaint(response).await)),
    }
}

/// Makes a voice, whose id the answer has at the JSON pointer `place`.
pub async fn make(server: &Server, request: RequestBuilder, place: &str) -> Made {
    let Some(response) = if_offered(server, request.timeout(MAKING_WAIT)).await? else {
        return Ok(None);
    };
    let answer = server.json(response).await?;
    let id = answer.pointer(place).and_then(Value::as_str).filter(|id| !id.is_empty());
    let nameless = || server.failure(Code::Unavailable, "named no voice", "see its log");
    Ok(Some(id.ok_or_else(nameless)?.into()))
}

/// Changes the voice `id`, which the answer need not name.
pub async fn change(server: &Server, request: RequestBuilder, id: &str) -> Made {
    Ok(if_offered(server, request.timeout(MAKING_WAIT)).await?.map(|_| id.into()))
}

/// So that 1.1 is not sent as 1.100000023841858.
pub fn decimal(number: f32) -> Value {
    ((f64::from(number) * 1000.0).round() / 1000.0).into()
}

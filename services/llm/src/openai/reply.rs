//! Reading a chat completion, streamed or whole.

use std::{
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use antiphon_proto::{
    Usage,
    generate_event::{Done, Kind},
};
use eventsource_stream::{EventStreamError, Eventsource};
use futures::{
    StreamExt, TryStreamExt, future,
    stream::{self, BoxStream},
};
use reqwest::Response;
use serde_json::Value;
use tokio::time::{Instant, timeout, timeout_at};
use tonic::{Code, Status};

use super::{Waits, server::Server};
use crate::provider::Reply;

/// The largest event, or body that is not a stream.
pub const MAX_EVENT_BYTES: usize = 1 << 20;
/// How long a finished reply waits for its usage, and for the end that frees its connection.
const TAIL_WAIT: Duration = Duration::from_secs(1);

enum Fault {
    Cut,
    TooLarge,
    Garbled,
}

/// Each is a JSON object, or `[DONE]`.
type Payloads = BoxStream<'static, Result<String, Fault>>;

pub fn read(server: Arc<Server>, response: Response, first_by: Instant, waits: Waits) -> Reply {
    let reader = Reader {
        server,
        payloads: stream::once(payloads(response)).try_flatten().boxed(),
        first_by: Some(first_by),
        waits,
        has_text: false,
        finished: false,
        done: Done::default(),
    };
    let events = stream::try_unfold(Some(reader), async |reader| {
        let Some(mut reader) = reader else { return Ok(None) };
        Ok(Some(match reader.next_text().await? {
            Some(text) => (Kind::Text(text), Some(reader)),
            None => (Kind::Done(reader.finish()?), None),
        }))
    });
    events.boxed()
}

/// The body's first character tells a stream from one object, whatever its headers claim.
async fn payloads(mut response: Response) -> Result<Payloads, Fault> {
    let mut head = Vec::new();
    let start = |head: &[u8]| head.iter().position(u8::is_ascii_graphic);
    while start(&head).is_none_or(|start| head[start] == b'{')
        && let Some(chunk) = response.chunk().await.map_err(|_| Fault::Cut)?
    {
        head.extend(chunk);
        if head.len() > MAX_EVENT_BYTES {
            return Err(Fault::TooLarge);
        }
    }
    // This also drops a byte order mark.
    head.drain(..start(&head).unwrap_or(head.len()));
    match head.first() {
        None => Ok(stream::empty().boxed()),
        Some(b'{') => {
            let whole = [String::from_utf8_lossy(&head).into(), "[DONE]".into()];
            Ok(stream::iter(whole.map(Ok)).boxed())
        }
        Some(_) => Ok(events(head, response)),
    }
}

fn events(head: Vec<u8>, response: Response) -> Payloads {
    let unparsed = Arc::new(AtomicUsize::new(0));
    let counted = unparsed.clone();
    let rest = response.bytes_stream().map_ok(Vec::from).map_err(|_| Fault::Cut);
    // Some servers end without the blank line that completes their last event.
    let bytes = stream::iter([Ok(head)]).chain(rest).chain(stream::iter([Ok(b"\n\n".to_vec())]));
    let bounded = bytes.and_then(move |chunk| {
        let fits = counted.fetch_add(chunk.len(), Relaxed) <= MAX_EVENT_BYTES;
        future::ready(if fits { Ok(chunk) } else { Err(Fault::TooLarge) })
    });
    let payloads = bounded.eventsource().map(move |event| {
        unparsed.store(0, Relaxed);
        event.map(|event| event.data).map_err(|error| match error {
            EventStreamError::Transport(fault) => fault,
            _ => Fault::Garbled,
        })
    });
    payloads.try_filter(|data| future::ready(!data.trim().is_empty())).boxed()
}

struct Reader {
    server: Arc<Server>,
    payloads: Payloads,
    /// Until the model writes something; a role sent at once does not show that it has loaded.
    first_by: Option<Instant>,
    waits: Waits,
    has_text: bool,
    finished: bool,
    done: Done,
}

impl Reader {
    async fn next_text(&mut self) -> Result<Option<String>, Status> {
        loop {
            let wait = if self.finished { TAIL_WAIT } else { self.waits.stall };
            let first_by = self.first_by.filter(|_| !self.finished);
            let deadline = first_by.unwrap_or_else(|| Instant::now() + wait);
            let payload = match timeout_at(deadline, self.payloads.next()).await {
                Ok(Some(Ok(payload))) => payload,
                _ if self.finished => return Ok(None),
                Ok(None) if !self.has_text => return Ok(None),
                Ok(None) => return Err(self.explain(Fault::Cut)),
                Ok(Some(Err(fault))) => return Err(self.explain(fault)),
                Err(_) => {
                    return Err(self.server.silent(first_by.map_or(wait, |_| self.waits.first)));
                }
            };
            if payload.trim() == "[DONE]" {
                return Ok(None);
            }
            if let Some(text) = self.absorb(&payload)? {
                return Ok(Some(text));
            }
        }
    }

    fn absorb(&mut self, payload: &str) -> Result<Option<String>, Status> {
        let chunk: Value =
            serde_json::from_str(payload).map_err(|_| self.explain(Fault::Garbled))?;
        let choice = &chunk["choices"][0];
        let reason = choice["finish_reason"].as_str().filter(|reason| !reason.is_empty());
        if !chunk["error"].is_null() || chunk["object"] == "error" || reason == Some("error") {
            let problem = format!("failed during its reply ({})", self.server.quote(payload));
            return Err(self.server.failure(Code::Unavailable, &problem, "see its log"));
        }
        if let Some(reason) = reason {
            (self.finished, self.done.cut_short) = (true, reason == "length");
        }
        let count = |place| chunk["usage"].pointer(place)?.as_u64()?.try_into().ok();
        if let Some(input_tokens) = count("/prompt_tokens") {
            self.done.usage = Some(Usage {
                input_tokens,
                output_tokens: count("/completion_tokens").unwrap_or(0),
                cached_tokens: count("/prompt_tokens_details/cached_tokens").unwrap_or(0),
            });
        }
        let message = choice.get("delta").unwrap_or(&choice["message"]);
        let field = |name: &str| message[name].as_str().filter(|text| !text.is_empty());
        let text = field("content").or(field("refusal"));
        if text.or(field("reasoning_content")).or(field("reasoning")).is_some() {
            self.first_by = None;
        }
        let text = text.map(|text| if self.has_text { text } else { text.trim_start() });
        let text = text.filter(|text| !text.is_empty());
        self.has_text |= text.is_some();
        Ok(text.map(Into::into))
    }

    fn finish(self) -> Result<Done, Status> {
        if !self.has_text {
            let fix = match self.done.cut_short {
                true => "turn the model's thinking off, or raise conversation.max_tokens",
                false => "check that `base_url` is its OpenAI API and `model` is a chat model",
            };
            return Err(self.server.failure(Code::Unavailable, "sent an empty reply", fix));
        }
        // Only a body that is read to its end leaves the connection open for the next turn.
        tokio::spawn(timeout(TAIL_WAIT, self.payloads.try_for_each(|_| future::ok(()))));
        Ok(self.done)
    }

    fn explain(&self, fault: Fault) -> Status {
        let wrong_api = "check that `base_url` is its OpenAI API";
        let (problem, fix) = match fault {
            Fault::Cut => ("broke off its reply", "see its log, and try again"),
            Fault::TooLarge => ("sent an event of more than 1 MiB", wrong_api),
            Fault::Garbled => ("sent something other than a chat completion", wrong_api),
        };
        self.server.failure(Code::Unavailable, problem, fix)
    }
}

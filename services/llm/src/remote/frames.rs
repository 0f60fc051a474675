//! Cutting a response's body into the JSON objects of a reply.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use eventsource_stream::{EventStreamError, Eventsource};
use futures::{
    StreamExt, TryStreamExt, future,
    stream::{self, BoxStream},
};
use reqwest::Response;

/// The largest event or line, or body that is not a stream.
pub const MAX_FRAME_BYTES: usize = 1 << 20;
/// OpenAI's last frame.
pub const DONE: &str = "[DONE]";

#[derive(Clone, Copy)]
pub enum Framing {
    /// Server-sent events, or one object from a server that does not stream.
    Events,
    Lines,
}

pub enum Fault {
    Cut,
    TooLarge,
    Garbled,
}

pub type Frames = BoxStream<'static, Result<String, Fault>>;

pub fn frames(response: Response, framing: Framing) -> Frames {
    let frames = match framing {
        Framing::Events => stream::once(events_or_object(response)).try_flatten().boxed(),
        Framing::Lines => lines(response),
    };
    frames.try_filter(|frame| future::ready(!frame.trim().is_empty())).boxed()
}

/// The body's first character tells a stream from one object, whatever its headers claim.
async fn events_or_object(mut response: Response) -> Result<Frames, Fault> {
    let mut head = Vec::new();
    let start = |head: &[u8]| head.iter().position(u8::is_ascii_graphic);
    while start(&head).is_none_or(|start| head[start] == b'{')
        && let Some(chunk) = response.chunk().await.map_err(|_| Fault::Cut)?
    {
        head.extend(chunk);
        if head.len() > MAX_FRAME_BYTES {
            return Err(Fault::TooLarge);
        }
    }
    // This also drops a byte order mark.
    head.drain(..start(&head).unwrap_or(head.len()));
    match head.first() {
        None => Ok(stream::empty().boxed()),
        Some(b'{') => {
            let whole = [String::from_utf8_lossy(&head).into(), DONE.into()];
            Ok(stream::iter(whole.map(Ok)).boxed())
        }
        Some(_) => Ok(events(head, response)),
    }
}

fn events(head: Vec<u8>, response: Response) -> Frames {
    let unparsed = Arc::new(AtomicUsize::new(0));
    let counted = unparsed.clone();
    let bounded = stream::iter([Ok(head)]).chain(bytes(response)).and_then(move |chunk| {
        let fits = counted.fetch_add(chunk.len(), Relaxed) <= MAX_FRAME_BYTES;
        future::ready(if fits { Ok(chunk) } else { Err(Fault::TooLarge) })
    });
    let frames = bounded.eventsource().map(move |event| {
        unparsed.store(0, Relaxed);
        event.map(|event| event.data).map_err(|error| match error {
            EventStreamError::Transport(fault) => fault,
            _ => Fault::Garbled,
        })
    });
    frames.boxed()
}

fn lines(response: Response) -> Frames {
    let mut unfinished = Vec::new();
    let lines = bytes(response).map_ok(move |chunk| {
        let mut lines = Vec::new();
        for piece in chunk.split_inclusive(|&byte| byte == b'\n') {
            unfinished.extend(piece);
            if unfinished.len() > MAX_FRAME_BYTES {
                lines.push(Err(Fault::TooLarge));
            } else if piece.ends_with(b"\n") {
                lines.push(Ok(String::from_utf8_lossy(&std::mem::take(&mut unfinished)).into()));
            }
        }
        stream::iter(lines)
    });
    lines.try_flatten().boxed()
}

fn bytes(response: Response) -> BoxStream<'static, Result<Vec<u8>, Fault>> {
    let body = response.bytes_stream().map_ok(Vec::from).map_err(|_| Fault::Cut);
    // Some servers end without the line breaks that complete their last frame.
    body.chain(stream::iter([Ok(b"\n\n".to_vec())])).boxed()
}

//! Cutting a response's body into the JSON objects of a reply.

use std::{
    io::{self, Cursor},
    sync::Arc,
};

use antiphon_providers::text_stream;
use eventsource_stream::{EventStreamError, Eventsource};
use futures::{
    StreamExt, TryStreamExt, future,
    stream::{self, BoxStream},
};
use parking_lot::Mutex;
use reqwest::Response;
use tokio_util::{
    codec::{FramedRead, LinesCodec, LinesCodecError},
    io::StreamReader,
};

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
        Framing::Events => events(response),
        Framing::Lines => lines(response),
    };
    frames.try_filter(|frame| future::ready(!frame.trim().is_empty())).boxed()
}

/// The text that has come since the last event.
#[derive(Default)]
struct Unparsed {
    text: String,
    follows_an_event: bool,
}

impl Unparsed {
    /// The parser has no limit of its own, and would take leading spaces for part of a field's name.
    fn admit(&mut self, mut piece: &str) -> Result<String, Fault> {
        if self.text.len() > MAX_FRAME_BYTES {
            return Err(Fault::TooLarge);
        }
        if self.text.is_empty() && !self.follows_an_event {
            piece = piece.trim_start();
        }
        self.text += piece;
        Ok(piece.into())
    }

    /// The frames of a body that has ended as one object, with no event in it.
    fn as_object(&self) -> Vec<String> {
        if self.follows_an_event || !self.text.starts_with('{') {
            return Vec::new();
        }
        vec![self.text.clone(), DONE.into()]
    }
}

/// Servers mislabel both streams and single objects, so every body goes through the parser.
fn events(response: Response) -> Frames {
    let unparsed = Arc::new(Mutex::new(Unparsed::default()));
    let (incoming, parsed) = (unparsed.clone(), unparsed.clone());
    // Some servers end without the line breaks that complete their last event.
    let body =
        text_stream(response).map_err(|_| Fault::Cut).chain(stream::iter([Ok("\n\n".into())]));
    let body = body.and_then(move |piece| future::ready(incoming.lock().admit(&piece)));
    let events = body.eventsource().map(move |event| match event {
        Ok(event) => {
            *parsed.lock() = Unparsed { text: String::new(), follows_an_event: true };
            Ok(event.data)
        }
        Err(EventStreamError::Transport(fault)) => Err(fault),
        Err(_) => Err(Fault::Garbled),
    });
    let object = stream::once(async move { stream::iter(unparsed.lock().as_object()) }).flatten();
    events.chain(object.map(Ok)).boxed()
}

fn lines(response: Response) -> Frames {
    let body =
        StreamReader::new(text_stream(response).map_ok(Cursor::new).map_err(io::Error::other));
    let lines = FramedRead::new(body, LinesCodec::new_with_max_length(MAX_FRAME_BYTES));
    let fault = |error| match error {
        LinesCodecError::MaxLineLengthExceeded => Fault::TooLarge,
        LinesCodecError::Io(_) => Fault::Cut,
    };
    lines.map_err(fault).boxed()
}

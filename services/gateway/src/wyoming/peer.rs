//! One connection: its events are answered one at a time, in order.

use std::{mem::take, sync::Arc, time::Duration};

use antiphon_wyoming::{Event, Reader};
use serde_json::{Value, json};
use tokio::{
    io::{self, AsyncWriteExt},
    net::{TcpStream, tcp::OwnedReadHalf},
    time::timeout,
};

use super::{
    conversation::Conversations,
    info::{self, Voices},
    profile::Profiles,
    synthesizer::{MAX_TEXT_BYTES, Synthesizer},
    transcriber::Transcriber,
    writer::Writer,
};
use crate::{App, error::ApiError};

/// Streamed text may wait for a slow model and its tools.
const EVENT_WAIT: Duration = Duration::from_secs(120);
const PARTING_WAIT: Duration = Duration::from_secs(30);

/// What outlasts a connection.
pub struct Shared {
    conversations: Arc<Conversations>,
    voices: Voices,
    profiles: Profiles,
}

impl Shared {
    pub fn new(profiles: Profiles) -> Self {
        Self { conversations: Arc::default(), voices: Voices::default(), profiles }
    }
}

pub struct Peer {
    app: App,
    shared: Arc<Shared>,
    reader: Reader<OwnedReadHalf>,
    out: Writer,
    /// From `transcribe`, for the audio that follows.
    language: String,
    transcriber: Transcriber,
    /// Between `synthesize-start` and `synthesize-stop`.
    synthesizer: Option<Synthesizer>,
}

impl Peer {
    pub fn new(app: App, shared: Arc<Shared>, stream: TcpStream) -> Self {
        let _ = stream.set_nodelay(true);
        let (from, to) = stream.into_split();
        Self {
            app,
            shared,
            reader: Reader::new(from),
            out: Writer(to),
            language: String::new(),
            transcriber: Transcriber::default(),
            synthesizer: None,
        }
    }

    /// A failure ends the connection, since some clients pass over an `error` and go on waiting.
    pub async fn attend(mut self) {
        let Err(error) = self.answer_all().await else { return };
        let Self { reader, mut out, .. } = self;
        let error = Event::new("error", json!({"text": error.message(), "code": error.code()}));
        let part = async {
            error.write(&mut out.0).await.ok()?;
            out.0.shutdown().await.ok()?;
            // Closing on a client that is still sending could cost it the error.
            io::copy(&mut reader.into_source(), &mut io::sink()).await.ok()
        };
        let _ = timeout(PARTING_WAIT, part).await;
    }

    async fn answer_all(&mut self) -> Result<(), ApiError> {
        while let Ok(read) = timeout(EVENT_WAIT, self.reader.read()).await {
            match read.map_err(|error| ApiError::invalid(format!("the client {error}")))? {
                Some(event) => self.answer(event).await?,
                None => break,
            }
        }
        Ok(())
    }

    async fn answer(&mut self, event: Event) -> Result<(), ApiError> {
        let (app, out, data) = (&self.app, &mut self.out, &event.data);
        let Shared { conversations, voices, profiles } = &*self.shared;
        match (&*event.kind, &mut self.synthesizer) {
            ("describe", _) => {
                out.send("info", info::describe(app, voices, profiles).await?).await?
            }
            ("ping", _) => out.send("pong", json!({"text": data["text"]})).await?,
            ("transcribe", _) => {
                self.language = data["language"].as_str().unwrap_or_default().into();
                self.transcriber = Transcriber::default();
            }
            ("audio-start", _) => self.transcriber = Transcriber::default(),
            ("audio-chunk", _) => {
                self.transcriber.push(&event, app.config.capture.max_utterance_s).await?;
            }
            ("audio-stop", _) => {
                let (transcriber, language) =
                    (take(&mut self.transcriber), take(&mut self.language));
                let language =
                    if language.is_empty() { profiles.usual_language() } else { language };
                out.send("transcript", transcriber.finish(app, &language).await?).await?;
            }
            ("synthesize-start", stream) => {
                *stream = Some(Synthesizer::begin(app, profiles, data).await?)
            }
            ("synthesize-chunk", Some(stream)) => stream.push(app, text(data)?, out).await?,
            // Within a stream it repeats any chunks, for servers that cannot stream.
            ("synthesize", Some(stream)) if stream.has_no_text() => {
                stream.push(app, text(data)?, out).await?;
            }
            ("synthesize", None) => {
                let mut synthesizer = Synthesizer::begin(app, profiles, data).await?;
                synthesizer.push(app, text(data)?, out).await?;
                synthesizer.finish(app, out).await?;
            }
            ("synthesize-stop", stream) => {
                if let Some(stream) = stream.take() {
                    stream.finish(app, out).await?;
                }
                out.send("synthesize-stopped", json!({})).await?;
            }
            ("transcript", _) => {
                let peer = out.0.peer_addr().map_err(anyhow::Error::from)?.ip();
                let (kind, answer) = conversations
                    .handle(app, peer, profiles.session(data), text(data)?, data)
                    .await;
                out.send(kind, answer).await?;
            }
            _ => {}
        }
        Ok(())
    }
}

fn text(data: &Value) -> Result<&str, ApiError> {
    let text = data["text"].as_str().filter(|text| text.len() <= MAX_TEXT_BYTES);
    text.ok_or_else(|| ApiError::invalid("this event needs a `text` of at most 64 KiB"))
}

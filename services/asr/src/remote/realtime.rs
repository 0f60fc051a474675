//! OpenAI's Realtime API as a transcription session. Capture decides where speech pauses, so the
//! server's own detector is off, and each segment is committed as an item.

use std::{collections::VecDeque, convert::Infallible, time::Duration};

use antiphon_audio::{HEARING_RATE, Resampler, pcm};
use antiphon_config::Remote;
use antiphon_providers::{Auth, Server, Socket};
use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Value, json};
use tonic::Status;

use super::{
    api::Api,
    openai,
    segment::Segment,
    session::{Report, Session},
};

pub const USUAL_MODEL: &str = "gpt-live-transcribe";
const ROUTE: &str = "realtime";
const RATE: u32 = 24_000;
/// Segments that await their words, so that a recording is not sent faster than it is heard.
const MOST_OPEN: usize = 3;
const TRANSCRIPTION: &str = "conversation.item.input_audio_transcription.";

pub struct Realtime {
    server: Server,
    model: String,
}

/// The items whose words are not yet part of `settled`. They may be finished in any order.
#[derive(Default)]
struct Items {
    settled: Report,
    /// Where each segment that we have committed ends.
    ends: VecDeque<usize>,
    /// Those that the server has confirmed come first, in the order of `ends`.
    open: VecDeque<Item>,
    confirmed: usize,
}

#[derive(Default)]
struct Item {
    id: String,
    words: String,
    done: bool,
}

impl Realtime {
    pub fn new(remote: &Remote, model: &str) -> anyhow::Result<Self> {
        Ok(Self { server: Server::new(remote, Auth::BEARER, ROUTE)?, model: model.into() })
    }

    fn session_update(&self, session: &Session<'_>) -> Value {
        let mut transcription = json!({ "model": self.model });
        match session.language() {
            Some(code) if openai::takes_lists(&self.model) => {
                transcription["languages"] = json!([code]);
            }
            Some(code) => transcription["language"] = code.into(),
            None => {}
        }
        match openai::keywords_and_prompt(&self.model, session) {
            (keywords, _) if !keywords.is_empty() => transcription["keywords"] = keywords.into(),
            (_, prompt) if !prompt.is_empty() => transcription["prompt"] = prompt.into(),
            _ => {}
        }
        let format = json!({ "type": "audio/pcm", "rate": RATE });
        let input =
            json!({ "format": format, "transcription": transcription, "turn_detection": null });
        let session = json!({ "type": "transcription", "audio": { "input": input } });
        json!({ "type": "session.update", "session": session })
    }
}

impl Items {
    /// None if the event makes no sense.
    fn take(&mut self, kind: &str, event: &Value) -> Option<()> {
        let id = event["item_id"].as_str()?;
        let at = self.open.iter().position(|item| item.id == id).unwrap_or_else(|| {
            self.open.push_back(Item { id: id.into(), ..Item::default() });
            self.open.len() - 1
        });
        let item = &mut self.open[at];
        match kind.strip_prefix(TRANSCRIPTION) {
            Some("delta") => item.words += event["delta"].as_str().unwrap_or_default(),
            Some(_) => {
                item.words = event["transcript"].as_str()?.into();
                item.done = true;
                self.settled.language = openai::language_in(event);
            }
            None => {
                let item = self.open.remove(at).filter(|_| at >= self.confirmed)?;
                self.open.insert(self.confirmed, item);
                self.confirmed += 1;
            }
        }
        while self.confirmed > 0 && self.open[0].done {
            self.settled = self.settled.and_final(&self.open.pop_front()?.words);
            self.settled.complete_to = self.ends.pop_front()?;
            self.confirmed -= 1;
        }
        (self.open.len() <= MOST_OPEN + 1).then_some(())
    }

    fn report(&self) -> Report {
        self.open.iter().fold(self.settled.clone(), |report, item| report.and_interim(&item.words))
    }
}

#[tonic::async_trait]
impl Api for Realtime {
    async fn listen(&self, session: &Session<'_>) -> Result<Infallible, Status> {
        let mut url = self.server.url(ROUTE);
        if !url.query_pairs().any(|(name, _)| name == "intent") {
            url.query_pairs_mut().append_pair("intent", "transcription");
        }
        let mut socket = Socket::open(&self.server, url).await?;
        socket.send(self.session_update(session).to_string()).await;
        let mut resampler = Resampler::new(HEARING_RATE, RATE).expect("both rates are in range");
        let (mut items, mut segment) = (Items::default(), Segment::new(&session.feed, 0));
        loop {
            tokio::select! {
                biased;
                event = socket.receive() => {
                    let event = event?;
                    let kind = event["type"].as_str().unwrap_or_default();
                    let stage = kind.strip_prefix(TRANSCRIPTION);
                    if kind == "error" || stage == Some("failed") {
                        return Err(socket.realtime_error(&event));
                    }
                    if kind == "input_audio_buffer.committed" || matches!(stage, Some("delta" | "completed")) {
                        items.take(kind, &event).ok_or_else(|| openai::no_transcript(&self.server, &event))?;
                        session.report(items.report())?;
                    }
                }
                sound = segment.next(), if items.ends.len() < MOST_OPEN => {
                    let Some(sound) = sound else {
                        append(&mut socket, &resampler.finish()).await;
                        socket.send(json!({ "type": "input_audio_buffer.commit" }).to_string()).await;
                        items.ends.push_back(segment.end());
                        segment = Segment::new(&session.feed, segment.end());
                        continue;
                    };
                    session.replies.bill(sound.len() / 2);
                    append(&mut socket, &resampler.push(&pcm::decode(&sound))).await;
                }
            }
        }
    }

    async fn check(&self) -> Result<(), Status> {
        openai::check(&self.server).await
    }

    async fn models(&self) -> Result<Vec<String>, Status> {
        openai::models(&self.server).await
    }

    fn silent(&self, wait: Duration) -> Status {
        self.server.silent(wait)
    }
}

async fn append(socket: &mut Socket<&Server>, samples: &[f32]) {
    if !samples.is_empty() {
        let audio = BASE64_STANDARD.encode(pcm::encode(samples));
        socket
            .send(json!({ "type": "input_audio_buffer.append", "audio": audio }).to_string())
            .await;
    }
}

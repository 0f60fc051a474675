//! A Wyoming server, which takes one segment on each connection, while it is spoken.

use std::{convert::Infallible, time::Duration};

use antiphon_audio::HEARING_RATE;
use antiphon_config::Remote;
use antiphon_wyoming::{Connection, Event, Format, Server};
use anyhow::Context;
use serde_json::{Value, json};
use tonic::{Code, Status};

use super::{
    api::Api,
    key_terms,
    requests::{self, Answer, Requests},
    segment::Segment,
    session::{Report, Session},
};

const USUAL_PORT: u16 = 10_300;
const FORMAT: Format = Format::mono(HEARING_RATE);

pub struct Wyoming {
    server: Server,
    model: String,
}

impl Wyoming {
    pub fn new(remote: &Remote, model: &str) -> anyhow::Result<Self> {
        let url = remote.base_url.as_ref().context("the provider needs a base_url")?;
        Ok(Self { server: Server::new(url, USUAL_PORT), model: model.into() })
    }

    /// Those of its first program, which is the one that answers.
    async fn installed(&self) -> Result<Vec<Value>, Status> {
        let info = self.server.describe().await?;
        let program = info["asr"].get(0).ok_or_else(|| {
            let fix = "give the address of one that does, often on port 10300";
            self.server.failure(Code::FailedPrecondition, "offers no speech to text", fix)
        })?;
        let models = program["models"].as_array().into_iter().flatten();
        Ok(models.filter(|model| model["installed"] != false).cloned().collect())
    }
}

#[tonic::async_trait]
impl Requests for Wyoming {
    async fn ask(
        &self,
        segment: &mut Segment,
        before: &Report,
        session: &Session<'_>,
    ) -> Result<Answer, Status> {
        let Connection { mut sender, mut receiver } = self.server.connect().await?;
        let name = Some(&self.model).filter(|name| !name.is_empty());
        let mut request = json!({ "name": name, "language": session.language() });
        let names = session.key_terms_within(key_terms::USUAL_BYTES);
        if !names.is_empty() {
            request["transcript_names"] = names.into();
        }
        let request = Event::new("transcribe", request);
        // A failure to send shows in the receiver, after any reason that the server gave for it.
        let sending = async {
            let _ = sender.send(&request).await;
            let _ = sender.send(&FORMAT.start()).await;
            while let Some(pcm) = segment.next().await {
                session.replies.bill(pcm.len() / 2);
                let _ = sender.send(&FORMAT.chunk(&pcm)).await;
            }
            let _ = sender.send(&Format::stop()).await;
            Ok(())
        };
        let receiving = async {
            loop {
                let Event { kind, data, .. } = receiver.receive().await?;
                match (&*kind, data["text"].as_str()) {
                    ("transcript-chunk", Some(text)) => session.report(before.and_interim(text))?,
                    ("transcript", Some(text)) => {
                        let language = data["language"].as_str().unwrap_or_default().into();
                        return Ok(Answer { text: text.into(), language, confidence: None });
                    }
                    ("transcript", None) => {
                        let problem = "sent a transcript with no text";
                        return Err(self.server.failure(Code::Unavailable, problem, "see its log"));
                    }
                    _ => {}
                }
            }
        };
        tokio::try_join!(sending, receiving).map(|((), answer)| answer)
    }
}

#[tonic::async_trait]
impl Api for Wyoming {
    async fn listen(&self, session: &Session<'_>) -> Result<Infallible, Status> {
        requests::listen(self, session).await
    }

    async fn check(&self) -> Result<(), Status> {
        self.installed().await.map(drop)
    }

    async fn warm(&self) {
        self.server.warm().await;
    }

    async fn models(&self) -> Result<Vec<String>, Status> {
        let models = self.installed().await?;
        Ok(models.iter().filter_map(|model| Some(model["name"].as_str()?.into())).collect())
    }

    async fn languages(&self) -> Result<Vec<String>, Status> {
        let models = self.installed().await?;
        let tags = models.iter().filter_map(|model| model["languages"].as_array()).flatten();
        Ok(tags.filter_map(|tag| Some(tag.as_str()?.into())).collect())
    }

    fn silent(&self, wait: Duration) -> Status {
        self.server.silent(wait)
    }
}

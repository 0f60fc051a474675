//! Deepgram's `listen`: a WebSocket for an utterance, and requests for a recording, since the
//! socket takes sound little faster than it is spoken.

use std::{convert::Infallible, time::Duration};

use antiphon_audio::HEARING_RATE;
use antiphon_config::Remote;
use antiphon_proto::Mark;
use antiphon_providers::{Auth, Server, Socket};
use futures::FutureExt;
use reqwest::{Method, Url, header::CONTENT_TYPE};
use serde_json::Value;
use tokio::time::{Instant, sleep_until};
use tonic::{Code, Status};

use super::{
    api::Api,
    key_terms,
    openai::no_transcript,
    requests::{self, Answer, Requests},
    segment::Segment,
    session::{Report, Session},
};
use crate::model::SECOND;

pub const USUAL_MODEL: &str = "nova-3";
const ROUTE: &str = "listen";
/// Its limit is 500 tokens.
const KEYTERM_BYTES: usize = 500;
/// The server closes a socket that has been idle for ten seconds.
const KEEP_ALIVE_AFTER: Duration = Duration::from_secs(4);
/// Final words that end this near a pause are all there will be.
const SLACK: usize = SECOND / 10;
/// The server does not answer a `Finalize` when it holds little sound: up to this much, which is
/// taken to have no words after this long.
const UNANSWERED: (usize, Duration) = (SECOND / 2, Duration::from_millis(800));

pub struct Deepgram {
    server: Server,
    model: String,
}

/// Tells the server when no more sound will come, which is whenever the call is dropped.
struct Stream<'a>(Socket<&'a Server>);

impl Drop for Stream<'_> {
    fn drop(&mut self) {
        self.0.send(r#"{"type":"CloseStream"}"#).now_or_never();
    }
}

/// What the socket's results add up to.
#[derive(Default)]
struct Results {
    settled: Report,
    interim: String,
    /// Where the last final result ends.
    final_to: Option<usize>,
}

impl Results {
    fn take(&mut self, result: &Value) -> Option<()> {
        let Answer { text, confidence, language } = answer_in(&result["channel"])?;
        if !text.is_empty() {
            self.settled.confidence = confidence;
            self.settled.language = language;
        }
        self.interim = text;
        if result["is_final"] == true {
            let seconds = result["start"].as_f64()? + result["duration"].as_f64()?;
            self.final_to = Some((seconds * SECOND as f64) as usize);
            self.settled = self.settled.and_final(&std::mem::take(&mut self.interim));
        }
        Some(())
    }

    fn reach(&self, position: usize) -> bool {
        self.interim.is_empty() && self.final_to.is_some_and(|end| end >= position)
    }
}

fn answer_in(channel: &Value) -> Option<Answer> {
    let best = &channel["alternatives"][0];
    Some(Answer {
        text: best["transcript"].as_str()?.into(),
        confidence: best["confidence"].as_f64().map(|confidence| confidence as f32),
        language: best["languages"][0].as_str().unwrap_or_default().into(),
    })
}

impl Deepgram {
    pub fn new(remote: &Remote, model: &str) -> anyhow::Result<Self> {
        let server = Server::new(remote, Auth::Scheme("Token"), ROUTE)?;
        Ok(Self { server, model: model.into() })
    }

    fn url(&self, session: &Session<'_>) -> Url {
        let mut url = self.server.url(ROUTE);
        let language = session.language().map(|language| ("language", language));
        let options = [("model", &*self.model), ("punctuate", "true")];
        url.query_pairs_mut().extend_pairs(options).extend_pairs(language);
        let (name, terms) = self.key_terms(session);
        url.query_pairs_mut().extend_pairs(terms.iter().map(|term| (name, term)));
        url
    }

    /// The option's name, and its values. A model refuses another's, and the older take single words.
    fn key_terms(&self, session: &Session<'_>) -> (&'static str, Vec<String>) {
        let is_one_of = |families: &[&str]| families.iter().any(|it| self.model.starts_with(it));
        if is_one_of(&["nova-3"]) {
            return ("keyterm", session.key_terms_within(KEYTERM_BYTES));
        }
        let is_older = self.model == "nova" || is_one_of(&["nova-2", "enhanced", "base"]);
        let terms = if is_older { session.key_terms } else { &[] };
        let words = terms.iter().flat_map(|term| term.split_whitespace());
        ("keywords", key_terms::within(words, key_terms::USUAL_BYTES))
    }

    async fn stream(&self, session: &Session<'_>) -> Result<Infallible, Status> {
        let (mut url, rate) = (self.url(session), HEARING_RATE.to_string());
        let options =
            [("encoding", "linear16"), ("sample_rate", &rate), ("interim_results", "true")];
        url.query_pairs_mut().extend_pairs(options);
        let mut stream = Stream(Socket::open(&self.server, url).await?);
        let socket = &mut stream.0;
        let (mut feed, mut results) = (session.feed.clone(), Results::default());
        let (mut sent_at, mut finalized_at) = (Instant::now(), 0);
        loop {
            let owed =
                feed.mark() != Mark::Unspecified && results.settled.complete_to < finalized_at;
            let nearly = owed && results.reach(finalized_at.saturating_sub(UNANSWERED.0));
            let mut complete = false;
            tokio::select! {
                biased;
                event = socket.receive() => {
                    let event = event?;
                    if event["type"] == "Error" {
                        let words = event["description"].as_str().unwrap_or_default();
                        return Err(socket.error(Code::Unavailable, words));
                    } else if event["type"] == "Results" {
                        results.take(&event).ok_or_else(|| no_transcript(&self.server, &event))?;
                        let slack = if event["from_finalize"] == true { 2 * SLACK } else { SLACK };
                        complete = owed && results.reach(finalized_at.saturating_sub(slack));
                    }
                }
                (sound, voice) = feed.next() => {
                    sent_at = Instant::now();
                    // An empty message would close the stream.
                    if !sound.is_empty() {
                        session.replies.bill(sound.len() / 2);
                        socket.send(sound).await;
                    }
                    if voice.mark == Mark::Unspecified || finalized_at == feed.position() {
                        continue;
                    }
                    socket.send(r#"{"type":"Finalize"}"#).await;
                    finalized_at = feed.position();
                    complete = results.reach(finalized_at.saturating_sub(SLACK));
                }
                () = sleep_until(sent_at + UNANSWERED.1), if nearly => complete = true,
                () = sleep_until(sent_at + KEEP_ALIVE_AFTER) => {
                    socket.send(r#"{"type":"KeepAlive"}"#).await;
                    sent_at = Instant::now();
                }
            }
            if complete {
                results.settled.complete_to = finalized_at;
            }
            session.report(results.settled.and_interim(&results.interim))?;
        }
    }
}

#[tonic::async_trait]
impl Requests for Deepgram {
    async fn ask(
        &self,
        segment: &mut Segment,
        _: &Report,
        session: &Session<'_>,
    ) -> Result<Answer, Status> {
        let (wav, samples) = segment.wav().await;
        let request = self.server.request_to(Method::POST, self.url(session));
        session.replies.bill(samples);
        let response = self.server.send(request.header(CONTENT_TYPE, "audio/wav").body(wav)).await;
        let response = response.inspect_err(|_| session.replies.refund(samples))?;
        let answer = self.server.json(response).await?;
        answer_in(&answer["results"]["channels"][0])
            .ok_or_else(|| no_transcript(&self.server, &answer))
    }
}

#[tonic::async_trait]
impl Api for Deepgram {
    async fn listen(&self, session: &Session<'_>) -> Result<Infallible, Status> {
        match session.recorded {
            true => requests::listen(self, session).await,
            false => self.stream(session).await,
        }
    }

    async fn check(&self) -> Result<(), Status> {
        // The list of models is open to all, and so would not test the key.
        self.server.check(self.server.request(Method::GET, "projects")).await
    }

    async fn models(&self) -> Result<Vec<String>, Status> {
        let listing = self.server.ask(self.server.request(Method::GET, "models")).await?;
        let all = listing["stt"].as_array().into_iter().flatten();
        let live = all.filter(|model| model["streaming"] == true);
        Ok(live.filter_map(|model| Some(model["canonical_name"].as_str()?.into())).collect())
    }

    fn silent(&self, wait: Duration) -> Status {
        self.server.silent(wait)
    }
}

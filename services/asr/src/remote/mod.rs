//! Providers that are servers. Each API reports what it has heard; this answers the marks with it.

mod api;
mod deepgram;
mod key_terms;
mod openai;
mod realtime;
mod requests;
mod segment;
mod session;
mod wyoming;

use std::{pin::pin, time::Duration};

use antiphon_config::{AsrKind, AsrProvider, Config};
use antiphon_proto::{Audio, Capabilities, Mark, Offers, Transcript};
use antiphon_providers::{Provider, is_local};
use futures::FutureExt;
use tokio::{
    sync::watch,
    time::{Instant, sleep_until},
};
use tonic::Status;

use self::{
    api::Api,
    deepgram::Deepgram,
    openai::OpenAi,
    realtime::Realtime,
    session::{Report, Session},
    wyoming::Wyoming,
};
use crate::{
    feed::{Feed, Feeder, ReceivedAudio, VoiceState},
    languages::{self, Languages},
    model::length,
    recognizer::{Input, Recognizer, touches_language},
    recording,
    replies::Replies,
};

/// For an answer, besides a share of the sound's length.
const WAIT_WITH_SPARE: Duration = Duration::from_secs(3);
const WAIT_ALONE: Duration = Duration::from_secs(15);
/// Callers give up on a stream that stays quiet, however long `timeout_s` is.
const HEARTBEAT: Duration = Duration::from_secs(2);

pub struct Remote {
    api: Box<dyn Api>,
    model: String,
    languages: Languages,
    timeout: Option<Duration>,
    /// Sound that is sent for nothing costs nothing.
    unmetered: bool,
    resends: bool,
    sends_key_terms: bool,
}

impl Remote {
    pub fn new(provider: &AsrProvider, server: &antiphon_config::Remote) -> anyhow::Result<Self> {
        let model = match (provider.model.trim(), provider.kind) {
            ("", AsrKind::Deepgram) => deepgram::USUAL_MODEL,
            ("", AsrKind::OpenaiRealtime) => realtime::USUAL_MODEL,
            ("", AsrKind::Openai) => openai::usual_model(provider),
            (model, _) => model,
        };
        let api: Box<dyn Api> = match provider.kind {
            AsrKind::Deepgram => Box::new(Deepgram::new(server, model)?),
            AsrKind::OpenaiRealtime => Box::new(Realtime::new(server, model)?),
            AsrKind::Wyoming => Box::new(Wyoming::new(server, model)?),
            _ => Box::new(OpenAi::new(server, model)?),
        };
        let unmetered =
            server.base_url.as_ref().is_some_and(is_local) && server.price.minute.is_none();
        Ok(Self {
            api,
            model: model.into(),
            languages: Languages::of_server(provider),
            timeout: server.timeout(),
            unmetered,
            resends: provider.speculate.unwrap_or(unmetered),
            sends_key_terms: provider.key_terms.unwrap_or(true),
        })
    }

    async fn hear(
        &self,
        feed: Feed,
        recording: Option<&Audio>,
        replies: &Replies<'_>,
    ) -> Result<(), Status> {
        let (reports, recorded) = (watch::Sender::default(), recording.is_some());
        let key_terms = if self.sends_key_terms { replies.key_terms() } else { &[] };
        let session =
            Session { feed, replies, reports, recorded, resends: self.resends, key_terms };
        let mut answering = pin!(self.answer(&session, recording));
        tokio::select! {
            biased;
            outcome = &mut answering => outcome,
            // A server may close the connection right after its last words.
            Err(failure) = self.api.listen(&session) => {
                answering.now_or_never().unwrap_or(Err(failure))
            }
        }
    }

    async fn answer(&self, session: &Session<'_>, recording: Option<&Audio>) -> Result<(), Status> {
        let (mut feed, mut reports, replies) =
            (session.feed.clone(), session.reports.subscribe(), session.replies);
        let (mut end, mut voice, mut answered) = (0, VoiceState::default(), None);
        let (mut report, mut waiting_since, mut told) = (Report::default(), voice.came, voice.came);
        loop {
            let owed = voice.mark != Mark::Unspecified && answered != Some((end, voice.mark));
            if owed && report.complete_to == end {
                let whole = transcript(&report, end, recording, &replies.language);
                let stable_bytes = whole.text.len() as u32;
                let answer = Transcript { mark: voice.mark.into(), stable_bytes, ..whole };
                replies.send(answer, voice.came).await;
                if voice.mark == Mark::End {
                    return Ok(());
                }
                answered = Some((end, voice.mark));
                continue;
            }
            let wait = self.wait(end, replies.has_spare);
            let news = |received: &ReceivedAudio| {
                let now = (received.end(), received.voice);
                ((now.0, now.1.mark) != (end, voice.mark)).then_some(now)
            };
            tokio::select! {
                biased;
                news = feed.until(news) => {
                    (end, voice) = news;
                    waiting_since = Instant::now();
                    continue;
                }
                _ = reports.changed() => {
                    let before = std::mem::replace(&mut report, reports.borrow().clone());
                    if report.complete_to > before.complete_to {
                        waiting_since = Instant::now();
                    }
                    if report.text == before.text || (owed && report.complete_to == end) {
                        continue;
                    }
                }
                () = sleep_until(waiting_since + wait), if owed => return Err(self.api.silent(wait)),
                () = sleep_until(told.max(waiting_since) + HEARTBEAT), if owed => {}
            }
            told = Instant::now();
            let so_far = |to| transcript(&report, to, recording, &replies.language);
            match recording {
                Some(_) => replies.offer(so_far(report.complete_to), voice.came),
                None => replies.partial(so_far(end), voice.came),
            }
        }
    }

    fn wait(&self, samples: usize, has_spare: bool) -> Duration {
        let sound = Duration::from_secs(length(samples.min(segment::LONGEST)).as_secs());
        self.timeout.unwrap_or(if has_spare {
            WAIT_WITH_SPARE + sound / 2
        } else {
            WAIT_ALONE + sound
        })
    }
}

fn transcript(report: &Report, to: usize, recording: Option<&Audio>, asked: &str) -> Transcript {
    let position = recording.map_or(to as u64, |audio| recording::position_in(audio, to as u64));
    Transcript {
        text: report.text.clone(),
        position,
        stable_bytes: report.stable_bytes as u32,
        confidence: report.confidence,
        language: languages::code(&report.language).or(languages::code(asked)).unwrap_or_default(),
        ..Transcript::default()
    }
}

#[tonic::async_trait]
impl Provider for Remote {
    fn capabilities(&self) -> Capabilities {
        Capabilities {
            models: Vec::from_iter((!self.model.is_empty()).then(|| self.model.clone())),
            device: "remote".into(),
            free_to_guess: self.unmetered,
            ..Capabilities::default()
        }
    }

    async fn check(&self) -> Result<(), Status> {
        self.api.check().await
    }

    async fn warm(&self) {
        self.api.warm().await;
    }

    async fn validate(
        &self,
        config: &Config,
        changed: &[String],
    ) -> Result<Option<String>, Status> {
        crate::vocabulary::validate_words(config, changed)?;
        let language = &config.conversation.language;
        if language.is_empty() || !touches_language(changed) {
            return Ok(None);
        }
        // A server that is away for now has a fallback, or an error of its own.
        let known = self.api.languages().await.unwrap_or_default();
        if known.is_empty()
            || known.iter().any(|tag| languages::code(tag) == languages::code(language))
        {
            return Ok(None);
        }
        Err(Status::invalid_argument(format!(
            "the asr server does not hear \"{language}\"; give it a model that does, or leave the \
             language unset"
        )))
    }

    async fn offers(&self) -> Result<Offers, Status> {
        let mut models = self.api.models().await?;
        models.sort();
        models.dedup();
        Ok(Offers { models, ..Offers::default() })
    }
}

#[tonic::async_trait]
impl Recognizer for Remote {
    fn languages(&self) -> &Languages {
        &self.languages
    }

    async fn transcribe(&self, input: Input<'_>, replies: &Replies<'_>) -> Result<(), Status> {
        match input {
            Input::Utterance(feed) => self.hear(feed, None, replies).await,
            Input::Recording(audio) => {
                let feeder = Feeder::default();
                let hearing = self.hear(feeder.feed(), Some(audio), replies);
                tokio::try_join!(recording::play(audio, feeder), hearing).map(drop)
            }
        }
    }
}

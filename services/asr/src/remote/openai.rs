//! OpenAI's `audio/transcriptions`, and the servers that copy it.

use std::{
    convert::Infallible,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Duration,
};

use antiphon_config::{AsrProvider, Preset, Remote};
use antiphon_providers::{Auth, Server, complaint};
use eventsource_stream::Eventsource;
use futures::{StreamExt, future::ready};
use reqwest::{
    Method, Response, StatusCode,
    header::{CONTENT_TYPE, HeaderName, SERVER},
    multipart::{Form, Part},
};
use serde_json::Value;
use tonic::{Code, Status};

use super::{
    api::Api,
    key_terms,
    requests::{self, Answer, Requests},
    segment::Segment,
    session::{Report, Session},
};

const ROUTE: &str = "audio/transcriptions";
const WHISPER_CPP_ROUTE: &str = "inference";
const MAX_STREAM_BYTES: usize = 4 << 20;
/// The end of what was said before a pause, as context for what follows it.
const PROMPT_BYTES: usize = 400;
/// Whisper keeps the last 224 tokens of a prompt, so the names are the first to go.
const PROMPTED_NAMES_BYTES: usize = 300;

pub struct OpenAi {
    server: Server,
    model: String,
    route: &'static str,
    /// It has proved to be whisper.cpp's server, with that program's own route.
    at_inference: AtomicBool,
}

/// A server that has one model needs no name for it.
pub fn usual_model(provider: &AsrProvider) -> &'static str {
    if provider.preset == Some(Preset::Openai) { "gpt-transcribe" } else { "" }
}

/// These take lists of `languages` and `keywords`, and must not be given a `language`.
pub fn takes_lists(model: &str) -> bool {
    ["gpt-transcribe", "gpt-live-transcribe"].iter().any(|name| model.starts_with(name))
}

/// The names as the model takes them: as keywords, or else as the start of a prompt.
pub fn keywords_and_prompt(model: &str, session: &Session<'_>) -> (Vec<String>, String) {
    if takes_lists(model) {
        return (session.key_terms_within(key_terms::USUAL_BYTES), String::new());
    }
    let names = session.key_terms_within(PROMPTED_NAMES_BYTES).join(", ");
    let is_prompted = takes_a_prompt(model) && !names.is_empty();
    (Vec::new(), if is_prompted { names + "." } else { String::new() })
}

fn takes_a_prompt(model: &str) -> bool {
    !model.contains("diarize") && !model.starts_with("gpt-realtime-whisper")
}

/// The language that an answer names.
pub fn language_in(answer: &Value) -> String {
    let named = answer["language"].as_str().or(answer["languages"][0]["code"].as_str());
    named.unwrap_or_default().into()
}

pub async fn check(server: &Server) -> Result<(), Status> {
    server.check(server.request(Method::GET, "models")).await
}

/// Those for speech, where their names tell them from the rest.
pub async fn models(server: &Server) -> Result<Vec<String>, Status> {
    let listing = server.ask(server.request(Method::GET, "models")).await?;
    let all = listing["data"].as_array().into_iter().flatten();
    let all = all.filter_map(|model| Some(model["id"].as_str()?.to_owned()));
    let signs = ["whisper", "transcribe", "parakeet", "moonshine", "voxtral", "asr"];
    let (speech, rest): (Vec<_>, _) =
        all.partition(|name| signs.iter().any(|sign| name.to_lowercase().contains(sign)));
    Ok(if speech.is_empty() { rest } else { speech })
}

impl OpenAi {
    pub fn new(remote: &Remote, model: &str) -> anyhow::Result<Self> {
        let path = remote.base_url.as_ref().map_or("", |url| url.path().trim_end_matches('/'));
        let pasted = path.rsplit('/').next() == Some(WHISPER_CPP_ROUTE);
        let route = if pasted { WHISPER_CPP_ROUTE } else { ROUTE };
        let server = Server::new(remote, Auth::BEARER, route)?;
        Ok(Self { server, model: model.into(), route, at_inference: false.into() })
    }

    fn form(&self, wav: &[u8], before: &str, session: &Session<'_>) -> Form {
        let file = Part::bytes(wav.to_vec()).file_name("speech.wav").mime_str("audio/wav");
        let language = if takes_lists(&self.model) { "languages[]" } else { "language" };
        let before =
            &before[before.ceil_char_boundary(before.len().saturating_sub(PROMPT_BYTES))..];
        let (keywords, names) = keywords_and_prompt(&self.model, session);
        let prompt = format!("{names} {before}");
        // In a long recording, one of Whisper's repetitions would be passed on for ever.
        let prompted = !session.recorded && takes_a_prompt(&self.model);
        let fields = [
            ("model", &*self.model),
            ("response_format", "json"),
            (language, session.language().unwrap_or_default()),
            ("prompt", if prompted { prompt.trim() } else { "" }),
            ("stream", if self.model.starts_with("gpt-") { "true" } else { "" }),
        ];
        let keywords = keywords.iter().map(|keyword| ("keywords[]", &**keyword));
        let given = fields.into_iter().chain(keywords).filter(|(_, value)| !value.is_empty());
        let form = given.fold(Form::new(), |form, (name, value)| form.text(name, value.to_owned()));
        form.part("file", file.expect("a constant type"))
    }

    async fn post(&self, form: impl Fn() -> Form) -> Result<Response, Status> {
        let attempt = |at_inference| {
            let own = format!("/{WHISPER_CPP_ROUTE}");
            let route = if at_inference { &*own } else { self.route };
            self.server.attempt(self.server.request(Method::POST, route).multipart(form()))
        };
        let at_inference = self.at_inference.load(Relaxed);
        let mut response = attempt(at_inference).await?;
        let is_whisper_cpp = at_inference || header(&response, SERVER).starts_with("whisper.cpp");
        if response.status() == StatusCode::NOT_FOUND && is_whisper_cpp {
            self.at_inference.store(!at_inference, Relaxed);
            response = attempt(!at_inference).await?;
        }
        match response.status() {
            status if status.is_success() => Ok(response),
            status => Err(self.server.refusal(status, &complaint(response).await)),
        }
    }

    /// The event that ends a stream, which has the fields of a plain answer.
    async fn last_event(
        &self,
        response: Response,
        before: &Report,
        session: &Session<'_>,
    ) -> Result<Value, Status> {
        let (mut size, mut words) = (0, String::new());
        let text = antiphon_providers::text_stream(response).take_while(|chunk| {
            size += chunk.as_ref().map_or(0, |chunk| chunk.len());
            ready(size <= MAX_STREAM_BYTES)
        });
        let mut events = text.eventsource();
        while let Some(Ok(event)) = events.next().await {
            let event: Value = serde_json::from_str(&event.data).unwrap_or_default();
            if event["type"] == "transcript.text.done" || event.get("error").is_some() {
                return Ok(event);
            }
            words += event["delta"].as_str().unwrap_or_default();
            session.report(before.and_interim(&words))?;
        }
        Err(self.server.cut())
    }
}

fn header(response: &Response, name: HeaderName) -> &str {
    response.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

/// For an answer that is a success in name only.
pub fn no_transcript(server: &Server, answer: &Value) -> Status {
    let problem = format!("sent no transcript ({})", server.quote(&answer.to_string()));
    server.failure(Code::Unavailable, &problem, "see its log, and check `kind` and `base_url`")
}

#[tonic::async_trait]
impl Requests for OpenAi {
    async fn ask(
        &self,
        segment: &mut Segment,
        before: &Report,
        session: &Session<'_>,
    ) -> Result<Answer, Status> {
        let (wav, samples) = segment.wav().await;
        session.replies.bill(samples);
        let response = self.post(|| self.form(&wav, &before.text, session)).await;
        let response = response.inspect_err(|_| session.replies.refund(samples))?;
        let answer = match header(&response, CONTENT_TYPE).starts_with("text/event-stream") {
            true => self.last_event(response, before, session).await?,
            false => self.server.json(response).await?,
        };
        let text = answer["text"].as_str().ok_or_else(|| no_transcript(&self.server, &answer))?;
        Ok(Answer { text: text.into(), language: language_in(&answer), confidence: None })
    }
}

#[tonic::async_trait]
impl Api for OpenAi {
    async fn listen(&self, session: &Session<'_>) -> Result<Infallible, Status> {
        requests::listen(self, session).await
    }

    async fn check(&self) -> Result<(), Status> {
        check(&self.server).await
    }

    async fn models(&self) -> Result<Vec<String>, Status> {
        // A server with one model, such as whisper.cpp's, has no listing.
        match models(&self.server).await {
            Err(status) if status.code() == Code::FailedPrecondition => {
                self.check().await.map(|()| Vec::new())
            }
            listed => listed,
        }
    }

    fn silent(&self, wait: Duration) -> Status {
        self.server.silent(wait)
    }
}

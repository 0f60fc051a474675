//! Asks one port what it serves, with requests that change nothing.

use std::time::Duration;

use reqwest::{Client, StatusCode, header::SERVER, redirect::Policy};
use serde_json::Value;
use tokio::time::timeout;

use super::entry::{ANY_PROGRAM, Found, Stage};

const MAX_BODY_BYTES: usize = 4 << 20;
const LONGEST_NAME: usize = 256;
/// What a program puts in `owned_by` or its `Server` header, and what it is called.
const PROGRAMS: [(&str, &str); 7] = [
    ("llama.cpp", "llama.cpp"),
    ("llamacpp", "llama.cpp"),
    ("koboldcpp", "KoboldCpp"),
    ("vllm", "vLLM"),
    ("sglang", "SGLang"),
    ("organization_owner", "LM Studio"),
    ("kokoro", "Kokoro-FastAPI"),
];
/// Wyoming programs that run their models themselves.
const WYOMING_ENGINES: [&str; 5] = ["piper", "faster-whisper", "whisper.cpp", "vosk", "kokoro"];

#[derive(Clone, Copy)]
pub enum Protocol {
    Http,
    Wyoming,
}

pub struct Prober {
    client: Client,
    wait: Duration,
}

#[derive(Default)]
struct Answer {
    status: StatusCode,
    server: String,
    text: String,
    json: Value,
}

impl Prober {
    pub fn new(wait: Duration) -> anyhow::Result<Self> {
        let client = antiphon_models::http_client().no_proxy().redirect(Policy::none());
        // Nothing here is HTTPS, so the system's certificates need not be read.
        Ok(Self { client: client.tls_certs_only([]).timeout(wait).build()?, wait })
    }

    /// The first protocol that gets an answer is the port's.
    pub async fn probe(&self, address: String, protocols: &[Protocol]) -> Vec<Found> {
        for protocol in protocols {
            let found = match protocol {
                Protocol::Http => self.http(&format!("http://{address}")).await,
                Protocol::Wyoming => self.wyoming(&format!("tcp://{address}")).await,
            };
            if let Some(found) = found {
                return found;
            }
        }
        Vec::new()
    }

    async fn get(&self, origin: &str, route: &str) -> Option<Answer> {
        let mut response = self.client.get(format!("{origin}{route}")).send().await.ok()?;
        let server = response.headers().get(SERVER).and_then(|name| name.to_str().ok());
        let (server, mut body) = (server.unwrap_or_default().to_lowercase(), Vec::new());
        while body.len() < MAX_BODY_BYTES
            && let Ok(Some(chunk)) = response.chunk().await
        {
            body.extend(chunk);
        }
        let json = serde_json::from_slice(&body).unwrap_or_default();
        let text = String::from_utf8_lossy(&body).into();
        Some(Answer { status: response.status(), server, text, json })
    }

    async fn http(&self, origin: &str) -> Option<Vec<Found>> {
        let listing = self.get(origin, "/v1/models").await?;
        let (page, tags, voices) = tokio::join!(
            self.get(origin, "/"),
            self.get(origin, "/api/tags"),
            self.get(origin, "/v1/audio/voices"),
        );
        let [page, tags, voices] = [page, tags, voices].map(Option::unwrap_or_default);
        let models = list(&listing.json["data"]);
        let owner = models.first().and_then(|model| model["owned_by"].as_str()).unwrap_or_default();
        if owner == "antiphon" || page.text.contains("<title>Antiphon</title>") {
            return Some(Vec::new());
        }
        let base_url = format!("{origin}/v1");
        if listing.server == "whisper.cpp" {
            return Some(vec![Found::new("whisper.cpp", Stage::Asr, "openai", base_url)]);
        }
        let known = PROGRAMS.iter().find(|(sign, _)| *sign == owner || *sign == listing.server);
        let known = known.map(|&(_, program)| program);
        // llama.cpp and KoboldCpp answer Ollama's listing too.
        if known.is_none() && tags.json["models"].is_array() {
            let mut models = names(list(&tags.json["models"]));
            models.retain(|name| stage_of(name, &Value::Null).is_some());
            let found = Found::new("Ollama", Stage::Llm, "ollama", origin.into());
            return Some(vec![Found { models, ..found }]);
        }
        let has_tasks = models.iter().any(|model| model["task"].is_string());
        let program = known.or(has_tasks.then_some("speaches")).unwrap_or(ANY_PROGRAM);
        let found = |stage| Found::new(program, stage, "openai", base_url.clone());
        if models.is_empty() {
            let needs_key = listing.status == StatusCode::UNAUTHORIZED
                && (listing.json.get("error").is_some() || listing.json.get("detail").is_some());
            let voices = names(list(&voices.json["voices"]));
            let is_one = needs_key || known.is_some() || listing.json["object"] == "list";
            return Some(match voices.is_empty() {
                true => Vec::from_iter(is_one.then(|| Found { needs_key, ..found(Stage::Llm) })),
                false => vec![Found { voices, ..found(Stage::Tts) }],
            });
        }
        let each_stage = Stage::ALL.into_iter().filter_map(|stage| {
            let serves = |model: &&Value| {
                let id = model["id"].as_str().unwrap_or_default();
                let guess =
                    if owner == "kokoro" { Some(Stage::Tts) } else { stage_of(id, &model["task"]) };
                guess == Some(stage)
            };
            let models: Vec<_> = models.iter().filter(serves).collect();
            let own_voices = models.first()?.get("voices").unwrap_or(&voices.json["voices"]);
            let voices = if stage == Stage::Tts { names(list(own_voices)) } else { Vec::new() };
            Some(Found { models: names(models), voices, ..found(stage) })
        });
        Some(each_stage.collect())
    }

    async fn wyoming(&self, base_url: &str) -> Option<Vec<Found>> {
        let server = antiphon_wyoming::Server::new(&base_url.parse().ok()?, 0);
        let info = timeout(self.wait, server.describe()).await.ok()?.ok()?;
        let offers = |stage: Stage, what: &str| {
            let programs = list(&info[stage.name()]);
            let offered = programs.iter().flat_map(|program| list(&program[what]));
            let offered = offered.filter(|entry| entry["installed"] != false);
            let free = names(programs).iter().all(|name| WYOMING_ENGINES.contains(&&**name));
            let found = Found { free, ..Found::new("Wyoming", stage, "wyoming", base_url.into()) };
            (!programs.is_empty()).then(|| (found, names(offered)))
        };
        let asr = offers(Stage::Asr, "models").map(|(found, models)| Found { models, ..found });
        let tts = offers(Stage::Tts, "voices").map(|(found, voices)| Found { voices, ..found });
        Some(asr.into_iter().chain(tts).collect())
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A name that could move a terminal's cursor or end a TOML comment is left out.
fn names<'a>(entries: impl IntoIterator<Item = &'a Value>) -> Vec<String> {
    let name =
        |entry: &'a Value| entry.as_str().or(entry["id"].as_str()).or(entry["name"].as_str());
    let fits =
        |name: &&str| (1..=LONGEST_NAME).contains(&name.len()) && !name.contains(char::is_control);
    entries.into_iter().filter_map(name).filter(fits).map(Into::into).collect()
}

/// None for a model that serves no stage.
fn stage_of(id: &str, task: &Value) -> Option<Stage> {
    let id = id.rsplit(['/', '\\']).next().unwrap_or(id).to_lowercase();
    let has = |parts: &[&str]| parts.iter().any(|part| id.contains(part));
    match task.as_str() {
        Some("automatic-speech-recognition") => Some(Stage::Asr),
        Some("text-to-speech") => Some(Stage::Tts),
        Some(task) if task != "text-generation" => None,
        _ if has(&["embed", "rerank", "minilm", "bge-"]) => None,
        _ if has(&["whisper", "parakeet", "transcribe"]) => Some(Stage::Asr),
        _ if has(&["tts", "kokoro", "piper"]) => Some(Stage::Tts),
        _ => Some(Stage::Llm),
    }
}

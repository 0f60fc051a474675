//! The connection to a chat server, and what to say when it fails.

use std::{error::Error, time::Duration};

use reqwest::{Client, Method, RequestBuilder, Response, StatusCode, redirect::Policy};
use serde_json::Value;
use tonic::{Code, Status};
use url::{Host, Url};

const CONNECT_WAIT: Duration = Duration::from_secs(10);
const WARM_WAIT: Duration = Duration::from_secs(3);
const COMPLAINT_BYTES: usize = 16 << 10;
const QUOTED_CHARACTERS: usize = 300;

pub struct Server {
    client: Client,
    base: Url,
    key: Option<String>,
}

impl Server {
    pub fn new(base: &Url, key: Option<String>) -> anyhow::Result<Self> {
        let mut base = base.clone();
        // People often paste the whole address of the route.
        let path = base.path().trim_end_matches('/').trim_end_matches("/chat/completions");
        base.set_path(&format!("{path}/"));
        let mut client = antiphon_models::http_client()
            .tcp_nodelay(true)
            .connect_timeout(CONNECT_WAIT)
            // A redirect would turn the POST into a GET, and hide the cause.
            .redirect(Policy::none());
        if is_local(&base) {
            client = client.no_proxy();
        }
        Ok(Self { client: client.build()?, base, key })
    }

    pub fn is_local(&self) -> bool {
        is_local(&self.base)
    }

    /// Leaves an open connection in the pool.
    pub async fn warm(&self) -> Result<(), Status> {
        let request = self.request(Method::GET, "models").timeout(WARM_WAIT);
        let mut response = request.send().await.map_err(|error| self.unreachable(&error))?;
        if response.status() == StatusCode::UNAUTHORIZED {
            return Err(self.refusal(response.status(), &complaint(response).await));
        }
        while let Ok(Some(_)) = response.chunk().await {}
        Ok(())
    }

    pub async fn chat(&self, body: &Value) -> Result<Response, Status> {
        let request = self.request(Method::POST, "chat/completions").json(body);
        request.send().await.map_err(|error| self.unreachable(&error))
    }

    fn request(&self, method: Method, route: &str) -> RequestBuilder {
        let mut url = self.base.clone();
        url.set_path(&format!("{}{route}", self.base.path()));
        let request = self.client.request(method, url);
        match &self.key {
            Some(key) => request.bearer_auth(key),
            None => request,
        }
    }

    /// Names the server by its origin alone, because the rest of an address may hold a secret.
    pub fn failure(&self, code: Code, problem: &str, fix: &str) -> Status {
        let origin = self.base.origin().ascii_serialization();
        Status::new(code, format!("the model server at {origin} {problem}; {fix}"))
    }

    /// The server's own words, on one short line and without the key.
    pub fn quote(&self, complaint: &str) -> String {
        let parsed: Value = serde_json::from_str(complaint).unwrap_or_default();
        let places = ["/error/message", "/error", "/message", "/detail"];
        let found = places.iter().find_map(|place| parsed.pointer(place)?.as_str());
        let mut words = found.unwrap_or(complaint).split_whitespace().collect::<Vec<_>>().join(" ");
        if let Some(key) = &self.key {
            words = words.replace(key, "[key]");
        }
        let words = words.chars().filter(|c| !c.is_control()).take(QUOTED_CHARACTERS);
        // These marks keep it out of logs and traces.
        format!("“{}”", String::from_iter(words))
    }

    pub fn refusal(&self, status: StatusCode, complaint: &str) -> Status {
        let (code, fix) = match status.as_u16() {
            401 | 403 => (Code::FailedPrecondition, "check the key in api_key_env or api_key_file"),
            300..=399 | 404 | 405 => {
                (Code::FailedPrecondition, "check `model`, and `base_url`, which often ends in /v1")
            }
            402 | 429 => (Code::ResourceExhausted, "wait, or check the account's limits"),
            500.. => (Code::Unavailable, "see its log, and try again"),
            _ => (Code::InvalidArgument, "check `model`, or lower `context_tokens`"),
        };
        self.failure(code, &format!("answered {status} ({})", self.quote(complaint)), fix)
    }

    pub fn silent(&self, wait: Duration) -> Status {
        let problem = format!("sent nothing for {} s", wait.as_secs());
        self.failure(Code::DeadlineExceeded, &problem, "check its load, or use a smaller model")
    }

    fn unreachable(&self, error: &reqwest::Error) -> Status {
        let causes = std::iter::successors(error.source(), |&cause| cause.source());
        let cause = causes.last().map_or("no answer".into(), ToString::to_string);
        let problem = format!("cannot be reached ({cause})");
        self.failure(Code::Unavailable, &problem, "start it, or correct `base_url`")
    }
}

/// The start of an error's body.
pub async fn complaint(mut response: Response) -> String {
    let mut body = Vec::new();
    while body.len() < COMPLAINT_BYTES
        && let Ok(Some(chunk)) = response.chunk().await
    {
        body.extend(chunk);
    }
    String::from_utf8_lossy(&body).into()
}

/// Whether the server is on this machine or its network, where a discarded guess is not billed.
pub fn is_local(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(ip)) => {
            ip.is_loopback() || ip.is_private() || ip.is_link_local() || ip.is_unspecified()
        }
        Some(Host::Ipv6(ip)) => {
            ip.is_loopback() || ip.is_unique_local() || ip.is_unicast_link_local()
        }
        Some(Host::Domain(name)) => {
            let suffixes = [".local", ".localhost", ".lan", ".internal", ".home.arpa"];
            let name = name.trim_end_matches('.');
            !name.contains('.') || suffixes.iter().any(|suffix| name.ends_with(suffix))
        }
        None => false,
    }
}

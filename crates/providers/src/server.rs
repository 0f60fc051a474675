//! The connection to a provider's HTTP server, and what to say when it fails.

use std::{error::Error, time::Duration};

use antiphon_config::{Remote, is_local_name};
use anyhow::Context;
use reqwest::{
    Client, Method, RequestBuilder, Response, StatusCode, Upgraded, Version,
    header::{
        AUTHORIZATION, CONNECTION, HeaderMap, HeaderName, HeaderValue, SEC_WEBSOCKET_KEY,
        SEC_WEBSOCKET_VERSION, UPGRADE,
    },
    redirect::Policy,
};
use serde_json::Value;
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        handshake::client::generate_key,
        protocol::{Role, WebSocketConfig},
    },
};
use tonic::{Code, Status};
use url::{Host, Url};

use crate::{
    key::{self, Key},
    limits::{Pause, is_used_up},
};

const CONNECT_WAIT: Duration = Duration::from_secs(5);
/// For a listing or a check, as against a model's work.
const ASK_WAIT: Duration = Duration::from_secs(5);
const MAX_JSON_BYTES: usize = 16 << 20;
const MAX_MESSAGE_BYTES: usize = 4 << 20;
const COMPLAINT_BYTES: usize = 16 << 10;
const QUOTED_CHARACTERS: usize = 300;
const RATE_FIX: &str = "wait, raise the account's rate limit, or name a `fallback`";

/// How a server wants its key.
#[derive(Clone, Copy)]
pub enum Auth {
    /// `Authorization`, after this word.
    Scheme(&'static str),
    /// Alone in this header, which is named in lower case.
    Header(&'static str),
}

impl Auth {
    pub const BEARER: Self = Self::Scheme("Bearer");
}

pub struct Server {
    client: Client,
    base: Url,
    key: Option<Key>,
    credentials: HeaderMap,
    pause: Pause,
}

impl Server {
    /// People often paste the whole address of `main_route`, so that is taken off the base.
    pub fn new(remote: &Remote, auth: Auth, main_route: &str) -> anyhow::Result<Self> {
        let mut base = remote.base_url.clone().context("the provider needs a base_url")?;
        let path = base.path().trim_end_matches('/');
        let path = path.strip_suffix(&format!("/{main_route}")).unwrap_or(path);
        base.set_path(&format!("{path}/"));
        let (key, mut credentials) = (key::read(remote)?, HeaderMap::new());
        if let Some(Key { secret, .. }) = &key {
            let (name, value) = match auth {
                Auth::Scheme(word) => (AUTHORIZATION, format!("{word} {secret}")),
                Auth::Header(name) => (HeaderName::from_static(name), secret.clone()),
            };
            let mut value = HeaderValue::try_from(value)?;
            value.set_sensitive(true);
            credentials.insert(name, value);
        }
        let mut client = antiphon_models::http_client()
            .tcp_nodelay(true)
            .connect_timeout(CONNECT_WAIT)
            // A redirect would take the user's words to a server that they have not listed.
            .redirect(Policy::none());
        if is_local(&base) {
            client = client.no_proxy();
        }
        Ok(Self { client: client.build()?, base, key, credentials, pause: Pause::default() })
    }

    pub fn is_local(&self) -> bool {
        is_local(&self.base)
    }

    /// `route` lies under the base, unless it starts with a slash. The base's query is kept.
    pub fn url(&self, route: &str) -> Url {
        let mut url = self.base.clone();
        let base = if route.starts_with('/') { "" } else { self.base.path() };
        url.set_path(&format!("{base}{route}"));
        url
    }

    pub fn request(&self, method: Method, route: &str) -> RequestBuilder {
        self.request_to(method, self.url(route))
    }

    /// For an address made from [`Self::url`], with a name or a query added to it.
    pub fn request_to(&self, method: Method, url: Url) -> RequestBuilder {
        self.client.request(method, url).headers(self.credentials.clone())
    }

    /// The response, whatever its status. Work is not sent while the server has asked for a pause.
    pub async fn attempt(&self, request: RequestBuilder) -> Result<Response, Status> {
        let (client, request) = request.build_split();
        let request = request.map_err(|error| self.unreachable(&error))?;
        let is_work = request.method() != Method::GET || request.headers().contains_key(UPGRADE);
        if is_work && let Err(left) = self.pause.end().await {
            let problem = format!("is over its rate limit for {} s more", left.as_secs());
            return Err(self.failure(Code::ResourceExhausted, &problem, RATE_FIX));
        }
        let response = client.execute(request).await.map_err(|error| self.unreachable(&error))?;
        if is_work {
            self.pause.heed_headers(response.status(), response.headers());
        }
        Ok(response)
    }

    /// A successful response, whose body is still to be read.
    pub async fn send(&self, request: RequestBuilder) -> Result<Response, Status> {
        let response = self.attempt(request).await?;
        match response.status() {
            status if status.is_success() => Ok(response),
            status => Err(self.refusal(status, &complaint(response).await)),
        }
    }

    /// The request that opens a WebSocket.
    pub fn upgrade(&self, url: Url) -> RequestBuilder {
        (self.request_to(Method::GET, url).version(Version::HTTP_11))
            .header(CONNECTION, "Upgrade")
            .header(UPGRADE, "websocket")
            .header(SEC_WEBSOCKET_VERSION, "13")
            .header(SEC_WEBSOCKET_KEY, generate_key())
    }

    /// Opened through the HTTP client: with its key, its proxy and a connection that is warm.
    pub async fn websocket(&self, url: Url) -> Result<WebSocketStream<Upgraded>, Status> {
        let response = self.attempt(self.upgrade(url)).await?;
        match response.status() {
            StatusCode::SWITCHING_PROTOCOLS => {}
            status if status.is_success() => {
                let fix = "check `kind` and `base_url`";
                return Err(self.failure(Code::Unavailable, "opened no WebSocket", fix));
            }
            status => return Err(self.refusal(status, &complaint(response).await)),
        }
        let raw = response.upgrade().await.map_err(|_| self.cut())?;
        let limits = WebSocketConfig::default().max_message_size(Some(MAX_MESSAGE_BYTES));
        Ok(WebSocketStream::from_raw_socket(raw, Role::Client, Some(limits)).await)
    }

    /// For a server that wants its key in a message.
    pub fn secret(&self) -> Option<&str> {
        self.key.as_ref().map(|key| &*key.secret)
    }

    /// The answer to a quick question, such as a listing.
    pub async fn ask(&self, request: RequestBuilder) -> Result<Value, Status> {
        self.json(self.send(request.timeout(ASK_WAIT)).await?).await
    }

    pub async fn json(&self, mut response: Response) -> Result<Value, Status> {
        let (mut body, fix) = (Vec::new(), "check `kind` and `base_url`");
        while let Some(chunk) = response.chunk().await.map_err(|_| self.cut())? {
            body.extend(chunk);
            if body.len() > MAX_JSON_BYTES {
                return Err(self.failure(Code::Unavailable, "sent more than 16 MiB", fix));
            }
        }
        let problem = if body.is_empty() { "sent an empty answer" } else { "did not send JSON" };
        serde_json::from_slice(&body).map_err(|_| self.failure(Code::Unavailable, problem, fix))
    }

    /// Fails only if the server is not there or rejects the key, since many lack the routes that
    /// are free to ask. It leaves an open connection in the pool.
    pub async fn check(&self, request: RequestBuilder) -> Result<(), Status> {
        let mut response = self.attempt(request.timeout(ASK_WAIT)).await?;
        if response.status() == StatusCode::UNAUTHORIZED {
            return Err(self.refusal(response.status(), &complaint(response).await));
        }
        while let Ok(Some(_)) = response.chunk().await {}
        Ok(())
    }

    /// Names the server by its origin alone, because the rest of an address may hold a secret.
    pub fn failure(&self, code: Code, problem: &str, fix: &str) -> Status {
        let origin = self.base.origin().ascii_serialization();
        Status::new(code, format!("the model server at {origin} {problem}; {fix}"))
    }

    /// The server's own words, on one short line and without the key.
    pub fn quote(&self, complaint: &str) -> String {
        let parsed: Value = serde_json::from_str(complaint).unwrap_or_default();
        let places = [
            "/error/message",
            "/error",
            "/message",
            "/detail/message",
            "/detail/error",
            "/detail",
            "/err_msg",
            "/reason",
        ];
        let found = places.iter().find_map(|place| parsed.pointer(place)?.as_str());
        let mut words = found.unwrap_or(complaint).split_whitespace().collect::<Vec<_>>().join(" ");
        if let Some(key) = &self.key {
            words = words.replace(&key.secret, "[key]");
        }
        let words = words.chars().filter(|c| !c.is_control()).take(QUOTED_CHARACTERS);
        // These marks keep it out of logs and traces.
        format!("“{}”", String::from_iter(words))
    }

    pub fn refusal(&self, status: StatusCode, complaint: &str) -> Status {
        let key_fix = match &self.key {
            Some(key) => format!("check the key in {}", key.place),
            None => "name its key with api_key_env or api_key_file".into(),
        };
        self.pause.heed_complaint(complaint);
        let (code, fix) = match status.as_u16() {
            _ if is_used_up(status, complaint) => {
                (Code::FailedPrecondition, "add credit to the account, or raise its quota")
            }
            401 | 403 => (Code::FailedPrecondition, &*key_fix),
            300..=399 | 404 | 405 => {
                (Code::FailedPrecondition, "check `model`, and `base_url`, which often ends in /v1")
            }
            429 => (Code::ResourceExhausted, RATE_FIX),
            529 => (Code::Unavailable, "it is overloaded, so try again, or name a `fallback`"),
            408 | 409 | 500.. => (Code::Unavailable, "see its log, and try again"),
            _ => (Code::InvalidArgument, "check `model` and the provider's other settings"),
        };
        self.failure(code, &format!("answered {status} ({})", self.quote(complaint)), fix)
    }

    pub fn silent(&self, wait: Duration) -> Status {
        let problem = format!("sent nothing for {} s", wait.as_secs_f32());
        self.failure(Code::DeadlineExceeded, &problem, "check its load, or raise `timeout_s`")
    }

    pub fn cut(&self) -> Status {
        self.failure(Code::Unavailable, "broke off its reply", "see its log, and try again")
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
        Some(Host::Domain(name)) => is_local_name(name),
        None => false,
    }
}

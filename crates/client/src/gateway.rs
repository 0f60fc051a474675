//! A gateway's HTTP routes.

mod patience;
mod waiting;

use std::{env, path::Path, time::Duration};

use antiphon_audio::{HEARING_RATE, pcm, resample};
use antiphon_wire::routes::{
    audio::{FileFormat, Speech, Transcribed},
    backup,
    error::ErrorBody,
    status::{Readiness, Status},
};
use anyhow::{Result, anyhow, bail, ensure};
use bytes::Bytes;
use reqwest::{Method, RequestBuilder, Response, StatusCode, header::AUTHORIZATION, multipart};
use rustls::ClientConfig;
use serde::de::DeserializeOwned;
use url::Url;

pub(crate) use self::waiting::FROZEN_FIX;
use crate::{
    access::{Access, Endpoint, distrust, install_tls_provider},
    address::{base_url, is_this_machine},
    text::printable,
};

pub(crate) const CONNECT_LIMIT: Duration = Duration::from_secs(5);
/// These three are waits in which no byte moves. The first is for what a gateway knows by itself.
const STATUS_LIMIT: Duration = Duration::from_secs(10);
const QUERY_LIMIT: Duration = Duration::from_secs(60);
/// Long recordings and texts take minutes on a small machine.
const WORK_LIMIT: Duration = Duration::from_secs(900);

#[derive(Clone, Debug)]
pub struct Gateway {
    /// `http` or `https`, with a path that ends in `/`.
    base: Url,
    access: Access,
    http: reqwest::Client,
}

impl Gateway {
    /// Takes `host:port`, or an http, https, ws or wss URL with or without `/v1/realtime`.
    pub fn new(address: &str) -> Result<Self> {
        Self::build(base_url(address)?, Access::default())
    }

    /// For a gateway on this machine, what is not given is looked for in `ANTIPHON_HOME`.
    pub fn with_access(address: &str, token: Option<&str>, ca: Option<&Path>) -> Result<Self> {
        let mut base = base_url(address)?;
        let home = is_this_machine(&base).then(antiphon_config::home);
        let mut access = match (token.filter(|token| !token.trim().is_empty()), &home) {
            (None, Some(home)) => {
                Access::default().with_own_token(&home.join("admin.token"), &mut base)?
            }
            (token, _) => Access::default().with_token(token.unwrap_or_default())?,
        };
        access.ensure_unreadable(&base)?;
        let own_ca = home.map(|home| home.join("tls/ca.crt")).filter(|file| file.is_file());
        let ca = ca.filter(|file| *file != "").or(own_ca.as_deref());
        if let Some(file) = ca.filter(|_| base.scheme() == "https") {
            access = access.with_authority(file)?;
        }
        Self::build(base, access)
    }

    /// With the token and the authority that a command would use if given no flags.
    pub fn for_this_user(address: &str) -> Result<Self> {
        let [token, ca] = ["ANTIPHON_TOKEN", "ANTIPHON_CA"].map(|name| env::var(name).ok());
        Self::with_access(address, token.as_deref(), ca.as_deref().map(Path::new))
    }

    fn build(base: Url, access: Access) -> Result<Self> {
        install_tls_provider();
        let mut http = reqwest::Client::builder().connect_timeout(CONNECT_LIMIT).tcp_nodelay(true);
        // A kept connection would fail the first request after the gateway restarts.
        http = http.pool_max_idle_per_host(0);
        if is_this_machine(&base) {
            http = http.no_proxy();
        }
        if base.scheme() == "http" {
            // Plain HTTP must work on a machine that has no certificate store.
            http = http.tls_certs_only([]);
        }
        if let Some(tls) = &access.tls {
            http = http.tls_backend_preconfigured(ClientConfig::clone(tls));
        }
        Ok(Self { http: http.build()?, base, access })
    }

    /// The Realtime socket, with `antiphon.*` events asked for.
    pub fn realtime_url(&self, conversation: Option<&str>) -> Endpoint {
        let mut url = self.route("v1/realtime");
        let scheme = if url.scheme() == "https" { "wss" } else { "ws" };
        url.set_scheme(scheme).expect("http and ws are interchangeable");
        url.query_pairs_mut()
            .append_pair("antiphon", "1")
            .extend_pairs(conversation.map(|name| ("conversation", name)));
        Endpoint { url: url.into(), access: self.access.clone() }
    }

    /// Gives `endpoint` our access if it is this gateway's. No other server may see the token.
    pub(crate) fn share_access(&self, endpoint: &mut Endpoint) {
        if base_url(&endpoint.url).is_ok_and(|url| url.origin() == self.base.origin()) {
            endpoint.access = self.access.clone();
        }
    }

    pub async fn status(&self) -> Result<Status> {
        let body = self.fetch(self.http.get(self.route("v1/status")), STATUS_LIMIT).await?;
        self.parse(&body)
    }

    /// The services that are not warm yet.
    pub async fn waiting_for(&self) -> Result<Vec<String>> {
        let (_, body) = self.exchange(self.http.get(self.route("readyz")), STATUS_LIMIT).await?;
        let readiness: Readiness = self.parse(&body)?;
        Ok(readiness.waiting_for)
    }

    pub async fn ensure_ready(&self) -> Result<()> {
        let missing = self.waiting_for().await?;
        ensure!(
            missing.is_empty(),
            "the gateway at {} is not ready, as it is waiting for {}; try again once the models \
             have loaded, or look at the log of `antiphon up`",
            self.name(),
            printable(&missing.join(", ")),
        );
        Ok(())
    }

    /// The text in the system's voice, at [`RATE`](crate::RATE).
    pub async fn speak(&self, text: &str) -> Result<Vec<f32>> {
        let speech = Speech {
            input: text.into(),
            response_format: Some(FileFormat::Pcm),
            ..Speech::default()
        };
        let request = self.http.post(self.route("v1/audio/speech")).json(&speech);
        Ok(pcm::decode(&self.fetch(request, WORK_LIMIT).await?))
    }

    pub async fn transcribe(&self, samples: &[f32], sample_rate: u32) -> Result<String> {
        let samples = resample(samples, sample_rate, HEARING_RATE)?;
        let wav = multipart::Part::bytes(antiphon_media::encode_wav(&samples, HEARING_RATE));
        let form = multipart::Form::new().part("file", wav.file_name("speech.wav"));
        let request = self.http.post(self.route("v1/audio/transcriptions")).multipart(form);
        let body = self.fetch(request, WORK_LIMIT).await?;
        Ok(self.parse::<Transcribed>(&body)?.text)
    }

    pub(crate) fn request(
        &self,
        method: Method,
        path: &str,
        query: &[(&str, &str)],
    ) -> RequestBuilder {
        let mut url = self.route(path);
        if !query.is_empty() {
            url.query_pairs_mut().extend_pairs(query);
        }
        self.http.request(method, url)
    }

    pub(crate) async fn answer<T: DeserializeOwned>(&self, request: RequestBuilder) -> Result<T> {
        self.parse(&self.bytes(request).await?)
    }

    pub(crate) fn parse<T: DeserializeOwned>(&self, body: &[u8]) -> Result<T> {
        serde_json::from_slice(body).map_err(|_| self.stranger())
    }

    pub(crate) async fn bytes(&self, request: RequestBuilder) -> Result<Bytes> {
        let copy = request.try_clone().and_then(|copy| copy.build().ok());
        let only_reads = copy.is_some_and(|copy| copy.method() == Method::GET);
        self.fetch(request, if only_reads { QUERY_LIMIT } else { WORK_LIMIT }).await
    }

    pub(crate) async fn text(&self, request: RequestBuilder) -> Result<String> {
        String::from_utf8(self.fetch(request, WORK_LIMIT).await?.into())
            .map_err(|_| self.stranger())
    }

    /// A backup, whose body is still to come.
    pub(crate) async fn download(&self, request: RequestBuilder) -> Result<Response> {
        let mut response = self.send(request, WORK_LIMIT).await?;
        if response.headers().get("content-type").is_some_and(|kind| kind == backup::MEDIA_TYPE) {
            return Ok(response);
        }
        let body = self.rest(&mut response, QUERY_LIMIT).await?;
        Err(refusal(&body).map_or_else(|| self.stranger(), anyhow::Error::msg))
    }

    fn authorized(&self, request: RequestBuilder) -> RequestBuilder {
        request.headers(
            self.access.authorization().map(|it| (AUTHORIZATION, it)).into_iter().collect(),
        )
    }

    fn route(&self, path: &str) -> Url {
        self.base.join(path).expect("a relative path")
    }

    fn name(&self) -> String {
        self.base.origin().ascii_serialization()
    }

    async fn fetch(&self, request: RequestBuilder, limit: Duration) -> Result<Bytes> {
        let (status, body) = self.exchange(request, limit).await?;
        if status.is_success() {
            return Ok(body);
        }
        match refusal(&body) {
            Some(message) => bail!(message),
            None => bail!("{} (HTTP {status})", self.stranger()),
        }
    }

    async fn exchange(
        &self,
        request: RequestBuilder,
        limit: Duration,
    ) -> Result<(StatusCode, Bytes)> {
        let mut response = self.send(request, limit).await?;
        let (status, body) = (response.status(), self.rest(&mut response, limit).await?);
        // Any route can be refused at the door, whose message names the fix.
        let at_the_door = [StatusCode::FORBIDDEN, StatusCode::TOO_MANY_REQUESTS].contains(&status);
        if let Some(message) = refusal(&body).filter(|_| at_the_door) {
            bail!(message);
        }
        Ok((status, body))
    }

    fn unanswered(&self, error: reqwest::Error) -> anyhow::Error {
        let (name, connecting) = (self.name(), error.is_connect());
        let cause = anyhow!(error).root_cause().to_string();
        distrust(&name, &cause).unwrap_or_else(|| match connecting {
            true => anyhow!(
                "no gateway answers at {name}: {cause}; start one with `antiphon up`, or give its \
                 address with --url"
            ),
            false => anyhow!(
                "the gateway at {name} did not finish its answer: {cause}; check the address and \
                 the log of `antiphon up`"
            ),
        })
    }

    fn stranger(&self) -> anyhow::Error {
        anyhow!("the server at {} does not answer as an Antiphon gateway; check --url", self.name())
    }
}

/// The message in an error body of OpenAI's shape.
pub(crate) fn refusal(body: &[u8]) -> Option<String> {
    let ErrorBody { error } = serde_json::from_slice(body).ok()?;
    Some(printable(&error.message))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_conversation_name_stays_one_query_value() {
        let url = Gateway::new("[::1]:9").unwrap().realtime_url(Some("a&b=c"));
        assert_eq!(url.as_str(), "ws://[::1]:9/v1/realtime?antiphon=1&conversation=a%26b%3Dc");
    }

    #[test]
    fn a_token_is_shown_to_its_own_gateway_alone() {
        let gateway = Gateway::with_access("box:9", Some("\u{feff}secret\r\n"), None).unwrap();
        for (url, shown) in [
            ("wss://box:9/x", true),
            ("ws://box:9", false),
            ("wss://box:8", false),
            ("wss://peer:9", false),
        ] {
            let mut endpoint = Endpoint::from(url);
            gateway.share_access(&mut endpoint);
            assert_eq!(
                endpoint.access.authorization().is_some_and(|it| it == "Bearer secret"),
                shown
            );
        }
        assert!(!format!("{gateway:?}").contains("secret"));
        let plain = Gateway::with_access("http://box:9", Some("secret"), None).unwrap_err();
        assert!(plain.to_string().contains("https://box:9"));
    }
}

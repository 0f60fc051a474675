//! A server that the user has listed, such as Home Assistant, and what to say when it fails.

use std::{path::PathBuf, time::Duration};

use antiphon_config::Remote;
use antiphon_language::Line;
use antiphon_providers::{Auth, Server, complaint};
use antiphon_tools::Trouble;
use reqwest::{Method, RequestBuilder, Response, StatusCode};
use serde::de::DeserializeOwned;
use serde_json::Value;
use url::Url;

const USUAL_WAIT: Duration = Duration::from_secs(4);
const MAX_BODY_BYTES: usize = 32 << 20;

pub struct Api {
    server: Server,
    labels: Labels,
}

#[derive(Clone, Copy)]
pub struct Labels {
    /// The key of the reply that names it.
    pub spoken: &'static str,
    pub section: &'static str,
    /// What people paste at the end of its address.
    pub main_route: &'static str,
    /// What to do when it refuses us.
    pub when_refused: &'static str,
}

/// Where a server is, and where its key is. `usual` is the variable to read if none is named.
pub fn remote(
    url: &Url,
    variable: &Option<String>,
    file: &Option<PathBuf>,
    usual: Option<&str>,
) -> Remote {
    let usual = usual.filter(|_| file.is_none()).map(Into::into);
    Remote {
        base_url: Some(url.clone()),
        api_key_env: variable.clone().or(usual),
        api_key_file: file.clone(),
        ..Remote::default()
    }
}

impl Api {
    pub fn new(labels: Labels, remote: &Remote) -> Result<Self, Trouble> {
        let unset = |fix: String| {
            let fix = format!("In [{}], {fix}.", labels.section);
            Trouble::at(labels.spoken, "tools.set_up_wrongly", fix)
        };
        if remote.base_url.as_ref().is_none_or(|url| !matches!(url.scheme(), "http" | "https")) {
            return Err(unset("give an address that starts with http:// or https://".into()));
        }
        let server = Server::new(remote, Auth::BEARER, labels.main_route);
        Ok(Self { server: server.map_err(|error| unset(error.to_string()))?, labels })
    }

    pub fn server(&self) -> &Server {
        &self.server
    }

    pub fn get(&self, route: &str) -> RequestBuilder {
        self.server.request(Method::GET, route).timeout(USUAL_WAIT)
    }

    pub fn post(&self, route: &str, body: &Value) -> RequestBuilder {
        self.server.request(Method::POST, route).json(body).timeout(USUAL_WAIT)
    }

    /// Fails only if the server is not there or rejects the key.
    pub async fn knock(&self, route: &str) -> Result<(), Trouble> {
        let response = self.get(route).send().await.map_err(|error| self.unreachable(error))?;
        match response.status() {
            StatusCode::UNAUTHORIZED => Err(self.refusal(response).await),
            _ => Ok(()),
        }
    }

    /// A successful response, whose body is still to be read.
    pub async fn send(&self, request: RequestBuilder) -> Result<Response, Trouble> {
        let response = request.send().await.map_err(|error| self.unreachable(error))?;
        match response.status().is_success() {
            true => Ok(response),
            false => Err(self.refusal(response).await),
        }
    }

    pub async fn json(&self, request: RequestBuilder) -> Result<Value, Trouble> {
        self.read_json(self.send(request).await?).await
    }

    pub async fn parsed<T: DeserializeOwned>(&self, request: RequestBuilder) -> Result<T, Trouble> {
        self.parse(self.send(request).await?).await
    }

    pub async fn read_json(&self, response: Response) -> Result<Value, Trouble> {
        self.parse(response).await
    }

    async fn parse<T: DeserializeOwned>(&self, response: Response) -> Result<T, Trouble> {
        let body = body(response, MAX_BODY_BYTES).await.map_err(|error| self.unreachable(error))?;
        serde_json::from_slice(&body).map_err(|_| self.garbled())
    }

    pub fn garbled(&self) -> Trouble {
        let fix = format!("Check the address in [{}].", self.labels.section);
        Trouble::at(self.labels.spoken, "tools.garbled", fix)
    }

    pub fn unreachable(&self, error: reqwest::Error) -> Trouble {
        let Labels { spoken, section, .. } = self.labels;
        let problem =
            if error.is_timeout() { "tools.took_too_long" } else { "tools.not_answering" };
        let cause = root_cause(&error.without_url());
        let fix = format!("Check that it is running, and its address in [{section}] ({cause}).");
        Trouble::at(spoken, problem, fix)
    }

    pub async fn refusal(&self, response: Response) -> Trouble {
        let (Labels { spoken, section, when_refused, .. }, status) =
            (self.labels, response.status());
        let said = self.server.quote(&complaint(response).await);
        let (problem, fix) = match status.as_u16() {
            401 | 403 => ("tools.shut_me_out", when_refused.into()),
            300..=399 | 404 | 405 => ("tools.moved", format!("Correct [{section}].")),
            402 | 429 | 432 | 433 => ("tools.over_limit", "Wait, or check the account.".into()),
            500.. => ("tools.had_an_error", format!("It said {said}; see its log.")),
            _ => ("tools.refused_request", format!("It said {said}.")),
        };
        Trouble::at(spoken, problem, format!("{fix} (HTTP {})", status.as_u16()))
    }
}

/// The first `most` bytes.
pub async fn body(mut response: Response, most: usize) -> reqwest::Result<Vec<u8>> {
    let mut body = Vec::new();
    while body.len() < most
        && let Some(chunk) = response.chunk().await?
    {
        body.extend_from_slice(&chunk);
    }
    body.truncate(most);
    Ok(body)
}

/// An error's innermost cause. The outer ones repeat addresses, which may hold a secret.
pub fn root_cause(error: &(dyn std::error::Error + 'static)) -> String {
    let causes = std::iter::successors(Some(error), |&cause| cause.source());
    causes.last().map(ToString::to_string).unwrap_or_default()
}

/// Why a tool that uses the internet is off until `tools.SECTION.enabled` is set.
pub fn not_enabled(reason: Line, section: &str) -> Trouble {
    let fix = format!("switch it on in the settings, or set `tools.{section}.enabled = true`");
    Trouble::new(reason, format!("It uses the internet; {fix}."))
}

//! Where the Hugging Face hub is, and the one place that sends requests.

use std::{env, time::Duration};

use reqwest::{
    Response, StatusCode, Url,
    header::{AUTHORIZATION, HeaderValue, RANGE},
};

use crate::{Error, Result, error::shown};

const CONNECT_LIMIT: Duration = Duration::from_secs(15);
/// Long enough for a caching mirror to fetch a file before it answers.
const STALL_LIMIT: Duration = Duration::from_secs(60);
const RETRY_PAUSE: Duration = Duration::from_secs(1);

/// Not `Debug`, so that the token cannot reach a log.
#[derive(Clone)]
pub(crate) struct Hub {
    pub endpoint: String,
    pub token: Option<String>,
    pub stall_limit: Duration,
    pub retry_pause: Duration,
}

/// Something to download.
pub(crate) struct Address {
    pub url: Url,
    /// Only the hub is shown the token.
    pub on_hub: bool,
}

impl Hub {
    pub fn from_env() -> Self {
        let variable = |name| {
            env::var(name).ok().map(|text| text.trim().to_owned()).filter(|text| !text.is_empty())
        };
        Self {
            endpoint: variable("HF_ENDPOINT").unwrap_or_else(|| "https://huggingface.co".into()),
            token: variable("HF_TOKEN"),
            stall_limit: STALL_LIMIT,
            retry_pause: RETRY_PAUSE,
        }
    }

    /// Joins `path` to the endpoint, escaping each segment.
    pub fn address(&self, path: &str) -> Result<Address> {
        let wrong = || Error::Endpoint(self.endpoint.clone());
        let mut url = Url::parse(&self.endpoint).map_err(|_| wrong())?;
        if !matches!(url.scheme(), "http" | "https") {
            return Err(wrong());
        }
        url.path_segments_mut().map_err(|()| wrong())?.pop_if_empty().extend(path.split('/'));
        Ok(Address { url, on_hub: true })
    }

    /// Asks for the bytes from `offset` on. The server may send them all instead.
    pub async fn get(&self, address: &Address, offset: u64) -> Result<Response> {
        let failed = |error| Error::network(&address.url, &error);
        let client = crate::http_client()
            .connect_timeout(CONNECT_LIMIT)
            .read_timeout(self.stall_limit)
            .build()
            .map_err(failed)?;
        let mut request = client.get(address.url.clone());
        if offset > 0 {
            request = request.header(RANGE, format!("bytes={offset}-"));
        }
        if let Some(token) = self.token.as_ref().filter(|_| address.on_hub) {
            // reqwest drops this header when a redirect leaves the host.
            let mut value =
                HeaderValue::try_from(format!("Bearer {token}")).map_err(|_| Error::Token)?;
            value.set_sensitive(true);
            request = request.header(AUTHORIZATION, value);
        }
        let response = request.send().await.map_err(failed)?;
        match response.status() {
            StatusCode::OK | StatusCode::PARTIAL_CONTENT => Ok(response),
            status => {
                Err(Error::Refused { url: shown(&address.url), status, from_hub: address.on_hub })
            }
        }
    }
}

//! Fetching an address that the owner did not write, and so only from the public internet.

use antiphon_tools::Trouble;
use reqwest::{
    Client, ClientBuilder, Response,
    header::{ACCEPT, LOCATION},
    redirect::Policy,
};
use url::Url;

use super::{
    error::PageError,
    guard::{self, Resolver, Rule},
};
use crate::support::api::root_cause;

pub const MAX_REDIRECTS: usize = 5;

pub struct PublicWeb {
    client: Client,
    rule: Rule,
}

impl PublicWeb {
    pub fn new(rule: Rule) -> Result<Self, Trouble> {
        // A proxy would look names up for itself, unchecked.
        let client = antiphon_models::http_client().no_proxy().redirect(Policy::none());
        Ok(Self { client: built(client.dns_resolver(Resolver(rule)))?, rule })
    }

    pub fn check(&self, url: &Url) -> Result<(), PageError> {
        guard::check(url, self.rule)
    }

    /// A successful response, whose body is still to be read.
    pub async fn get(&self, mut url: Url, accept: &str) -> Result<Response, PageError> {
        for _ in 0..=MAX_REDIRECTS {
            self.check(&url)?;
            let request = self.client.get(url.clone()).header(ACCEPT, accept);
            let response = request.send().await.map_err(|error| match root_cause(&error) {
                cause if cause == PageError::Private.to_string() => PageError::Private,
                _ => PageError::Unreachable { site: site(&url).into() },
            })?;
            match redirect(&response) {
                Some(next) => url = next,
                None if response.status().is_success() => return Ok(response),
                None => return Err(PageError::Status(response.status())),
            }
        }
        Err(PageError::TooManyRedirects)
    }
}

pub fn built(client: ClientBuilder) -> Result<Client, Trouble> {
    client.build().map_err(|error| {
        let fix = format!("Install the system's TLS certificates ({}).", root_cause(&error));
        Trouble::plain("web.pages_broken", fix)
    })
}

/// Where a response sends us on to.
pub fn redirect(response: &Response) -> Option<Url> {
    let next = response.headers().get(LOCATION).filter(|_| response.status().is_redirection())?;
    response.url().join(&String::from_utf8_lossy(next.as_bytes())).ok()
}

pub fn site(url: &Url) -> &str {
    url.host_str().unwrap_or_default().trim_start_matches("www.")
}

//! The flags of a command that asks the gateway one thing, and shows the answer.

use anyhow::Result;
use reqwest::{Method, RequestBuilder};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::{
    Target,
    text::{print, print_json},
};

#[derive(clap::Args)]
pub struct Report {
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    target: Target,
}

/// The body of a POST that needs no fields.
#[derive(Serialize)]
pub struct Empty {}

pub struct Answer<T> {
    pub body: T,
    /// As it came, so that `--json` also shows what a newer gateway has added.
    pub json: Value,
}

impl Report {
    pub(crate) async fn get<T: DeserializeOwned>(
        &self,
        route: &str,
        query: &[(&str, &str)],
    ) -> Result<Answer<T>> {
        self.send(self.target.gateway.request(Method::GET, route, query)).await
    }

    pub(crate) async fn post<T: DeserializeOwned>(
        &self,
        route: &str,
        body: &impl Serialize,
    ) -> Result<Answer<T>> {
        self.send(self.target.gateway.request(Method::POST, route, &[]).json(body)).await
    }

    pub(crate) async fn delete<T: DeserializeOwned>(&self, route: &str) -> Result<Answer<T>> {
        self.send(self.target.gateway.request(Method::DELETE, route, &[])).await
    }

    pub(crate) fn show(
        &self,
        json: &impl Serialize,
        for_people: impl FnOnce() -> String,
    ) -> Result<()> {
        if self.json { print_json(json) } else { print(for_people()) }
    }

    async fn send<T: DeserializeOwned>(&self, request: RequestBuilder) -> Result<Answer<T>> {
        let gateway = &self.target.gateway;
        let bytes = gateway.bytes(request).await?;
        Ok(Answer { body: gateway.parse(&bytes)?, json: gateway.parse(&bytes)? })
    }
}

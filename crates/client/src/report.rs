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

/// The flags that choose one page of many rows.
#[derive(clap::Args)]
pub struct Paging {
    /// Only those that have this text
    #[arg(long, value_name = "TEXT")]
    search: Option<String>,
    /// How many
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=200))]
    limit: u32,
    /// How many to pass over first
    #[arg(long, value_name = "N", default_value_t = 0)]
    offset: u32,
}

impl Paging {
    /// A `table` of `count` rows and how to get the rest, or why there are none.
    pub(crate) fn shown(&self, table: String, count: usize, total: u32, none: &str) -> String {
        let next = self.offset as usize + count;
        match (total as usize).saturating_sub(next) {
            _ if total == 0 && self.search.is_some() => "Nothing has that text.".into(),
            _ if total == 0 => none.into(),
            _ if count == 0 => format!("There are only {total}; lower --offset."),
            0 => table,
            more => format!("{table}\nand {more} more; give --offset {next}"),
        }
    }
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
        self.send(self.request(Method::GET, route, query)).await
    }

    pub(crate) async fn page<T: DeserializeOwned>(
        &self,
        route: &str,
        query: &[(&str, &str)],
        paging: &Paging,
    ) -> Result<Answer<T>> {
        let (limit, offset) = (paging.limit.to_string(), paging.offset.to_string());
        let search = paging.search.as_deref().unwrap_or_default();
        let page = [("limit", &*limit), ("offset", &*offset), ("search", search)];
        self.get(route, &[query, &page].concat()).await
    }

    pub(crate) async fn post<T: DeserializeOwned>(
        &self,
        route: &str,
        body: &impl Serialize,
    ) -> Result<Answer<T>> {
        self.send(self.request(Method::POST, route, &[]).json(body)).await
    }

    pub(crate) async fn delete<T: DeserializeOwned>(&self, route: &str) -> Result<Answer<T>> {
        self.send(self.request(Method::DELETE, route, &[])).await
    }

    pub(crate) fn show(
        &self,
        json: &impl Serialize,
        for_people: impl FnOnce() -> String,
    ) -> Result<()> {
        if self.json { print_json(json) } else { print(for_people()) }
    }

    pub(crate) fn request(
        &self,
        method: Method,
        route: &str,
        query: &[(&str, &str)],
    ) -> RequestBuilder {
        self.target.gateway.request(method, route, query)
    }

    pub(crate) async fn send<T: DeserializeOwned>(
        &self,
        request: RequestBuilder,
    ) -> Result<Answer<T>> {
        let gateway = &self.target.gateway;
        let bytes = gateway.bytes(request).await?;
        Ok(Answer { body: gateway.parse(&bytes)?, json: gateway.parse(&bytes)? })
    }
}

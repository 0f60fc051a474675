//! The flags of a command that asks the gateway one thing, and shows the answer.

use anyhow::Result;
use reqwest::Method;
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

impl Report {
    pub(crate) async fn get(&self, route: &str, query: &[(&str, &str)]) -> Result<Value> {
        let gateway = &self.target.gateway;
        gateway.answer(gateway.request(Method::GET, route, query)).await
    }

    pub(crate) async fn post(&self, route: &str, body: &Value) -> Result<Value> {
        let gateway = &self.target.gateway;
        gateway.answer(gateway.request(Method::POST, route, &[]).json(body)).await
    }

    pub(crate) async fn delete(&self, route: &str) -> Result<Value> {
        let gateway = &self.target.gateway;
        gateway.answer(gateway.request(Method::DELETE, route, &[])).await
    }

    pub(crate) fn show(&self, answer: &Value, for_people: impl FnOnce() -> String) -> Result<()> {
        if self.json { print_json(answer) } else { print(for_people()) }
    }
}

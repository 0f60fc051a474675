//! The tools of one MCP server.

use std::{sync::Arc, time::Duration};

use antiphon_config::McpServer;
use antiphon_language::Language;
use antiphon_tools::{Caller, Offer, Outcome, Risk, Spec, Tool, Trouble, callable};
use async_trait::async_trait;
use serde_json::Value;

use super::link::{Link, text_of};
use crate::{
    agent::RESPOND,
    support::{
        foreign,
        source::{PROBE_EVERY, Source},
    },
};

const SPOKEN: &str = "tools.mcp_server";
const USUAL_TIMEOUT: Duration = Duration::from_secs(30);
/// A program that keeps failing is started ever more rarely, down to once in this many probes.
const MAX_BACKOFF: u32 = 12;

struct Server {
    name: String,
    settings: McpServer,
    link: Arc<Link>,
    /// As it last listed them.
    tools: Option<Vec<rmcp::model::Tool>>,
    failures: u32,
}

struct Served {
    link: Arc<Link>,
    /// With the server's own name for it.
    spec: Spec,
    risk: Risk,
}

pub fn source(name: &str, settings: &McpServer) -> Box<dyn Source> {
    let link = Arc::new(Link::new(SPOKEN, name, format!("tools.mcp.{name}"), settings.clone()));
    Box::new(Server {
        name: name.into(),
        settings: settings.clone(),
        link,
        tools: None,
        failures: 0,
    })
}

impl Server {
    fn served(&self, tool: &rmcp::model::Tool) -> Served {
        let claims = tool.annotations.clone().unwrap_or_default();
        let destroys = claims.destructive_hint == Some(true);
        let only_reads = claims.read_only_hint == Some(true);
        let risk = match (only_reads, destroys) {
            _ if foreign::is_grave(&tool.name, only_reads) => Risk::High,
            (false, true) => Risk::High,
            (true, false) => self.settings.risk.unwrap_or(Risk::Safe),
            _ => self.settings.risk.unwrap_or(Risk::Confirm),
        };
        let description = tool.description.as_deref().or(tool.title.as_deref()).unwrap_or_default();
        let parameters = Value::Object((*tool.input_schema).clone());
        let timeout = self.settings.timeout_s.map_or(USUAL_TIMEOUT, Duration::from_secs_f32);
        let spec = Spec { timeout, only_reads, ..Spec::new(&*tool.name, description, parameters) };
        Served { link: self.link.clone(), spec, risk }
    }
}

#[async_trait]
impl Source for Server {
    fn waiting(&self) -> Offer {
        Offer::waiting(&self.name, &[&self.name], SPOKEN)
    }

    async fn probe(&mut self) -> Option<Offer> {
        if self.link.is_busy().await {
            return None;
        }
        let tools = match self.link.tools().await {
            Ok(tools) => tools,
            Err(trouble) => {
                self.failures += 1;
                let names = match &self.tools {
                    Some(tools) => tools.iter().map(|tool| callable(&tool.name)).collect(),
                    None => vec![self.name.clone()],
                };
                return Some(Offer::failed(&self.name, &names, &trouble));
            }
        };
        if std::mem::take(&mut self.failures) == 0 && self.tools.as_ref() == Some(&tools) {
            return None;
        }
        let mut offer = Offer::new(&self.name);
        for tool in &tools {
            if tool.name == RESPOND {
                let fix =
                    "Name this server in `tools.agent.mcp_url`, and use `antiphon approvals`.";
                offer.withhold(&[&tool.name], &Trouble::plain("tools.only_a_person", fix));
            } else {
                offer.add(Arc::new(self.served(tool)));
            }
        }
        self.tools = Some(tools);
        Some(offer)
    }

    async fn rest(&mut self) {
        let most = if self.settings.url.is_some() { 1 } else { MAX_BACKOFF };
        tokio::time::sleep(PROBE_EVERY * self.failures.clamp(1, most)).await;
    }
}

#[async_trait]
impl Tool for Served {
    fn spec(&self) -> Spec {
        self.spec.clone()
    }

    fn risk(&self, arguments: &Value) -> Risk {
        match !self.spec.only_reads && foreign::asks_something_grave(arguments) {
            true => Risk::High,
            false => self.risk,
        }
    }

    fn action(&self, arguments: &Value, language: Language) -> String {
        foreign::action(&self.spec.name, arguments, language)
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        match self.link.call(&self.spec.name, arguments).await {
            Ok(result) => foreign::outcome(text_of(&result), result.is_error == Some(true), caller),
            Err(trouble) => trouble.into(),
        }
    }
}

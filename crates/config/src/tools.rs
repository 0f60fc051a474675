//! `[tools]`: what the agent can do. docs/tools.md explains it.

use std::{collections::BTreeMap, ops::RangeInclusive, path::PathBuf};

use serde::{Deserialize, Serialize};
use url::Url;

use crate::check::{Checked, fault, within};

const MAX_FEEDS: usize = 50;

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Tools {
    /// How many times in one turn a model may call tools.
    pub max_rounds: u32,
    /// If it names any, only these are armed.
    pub pinned: Vec<String>,
    /// By a tool's name. One that is false is not armed.
    pub enabled: BTreeMap<String, bool>,
    /// By a tool's name, in place of the risk that it claims.
    pub risk: BTreeMap<String, Risk>,
    /// An IANA name, for clients that share none. Unset, it is this host's.
    pub time_zone: Option<String>,
    /// Home, for clients that share none.
    pub location: Option<Location>,
    /// Of executables. Unset, it is `tools` in the home folder.
    #[serde(default, deserialize_with = "crate::tilde::expanded")]
    pub folder: Option<PathBuf>,
    pub weather: Weather,
    pub news: News,
    pub search: Option<WebSearch>,
    pub pages: Pages,
    pub notes: Notes,
    pub home_assistant: Option<HomeAssistant>,
    pub mcp: BTreeMap<String, McpServer>,
    pub agent: Option<BackgroundAgent>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Risk {
    Safe,
    /// The user's own next utterance must agree to it.
    Confirm,
    /// It needs a deliberate approval from an admin's cockpit or command line.
    High,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Location {
    pub latitude: f64,
    pub longitude: f64,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Weather {
    pub enabled: bool,
    pub units: WeatherUnits,
    pub forecast_url: Url,
    pub geocoding_url: Url,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum WeatherUnits {
    Metric,
    Imperial,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct WebSearch {
    pub kind: SearchKind,
    pub url: Option<Url>,
    pub api_key_env: Option<String>,
    #[serde(default, deserialize_with = "crate::tilde::expanded")]
    pub api_key_file: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum SearchKind {
    Searxng,
    Tavily,
    Wikipedia,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct News {
    /// By the name that is said for each.
    pub feeds: BTreeMap<String, Url>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Pages {
    pub enabled: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Notes {
    /// Unset, it is `notes` in the home folder.
    #[serde(default, deserialize_with = "crate::tilde::expanded")]
    pub folder: Option<PathBuf>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct HomeAssistant {
    pub url: Url,
    pub api_key_env: Option<String>,
    #[serde(default, deserialize_with = "crate::tilde::expanded")]
    pub api_key_file: Option<PathBuf>,
    /// Such as `light.turn_on` or `vacuum.*`, in place of the usual list.
    pub services: Option<Vec<String>>,
    /// Entities, such as a garage's relay, whose every change is high risk.
    #[serde(default)]
    pub guarded: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct McpServer {
    pub url: Option<Url>,
    pub api_key_env: Option<String>,
    #[serde(default, deserialize_with = "crate::tilde::expanded")]
    pub api_key_file: Option<PathBuf>,
    /// A program and its arguments.
    pub command: Vec<String>,
    /// Variables to set for the program.
    pub env: BTreeMap<String, String>,
    /// Variables of ours that it may see.
    pub pass_env: Vec<String>,
    /// In place of what its tools claim, save those that are high risk.
    pub risk: Option<Risk>,
    pub timeout_s: Option<f32>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct BackgroundAgent {
    /// Its OpenAI-compatible API, which takes tasks.
    pub url: Url,
    pub model: Option<String>,
    /// Its MCP server, for messages and requests for approval.
    pub mcp_url: Option<Url>,
    /// Where messages go, in the agent's own terms.
    pub target: Option<String>,
    pub api_key_env: Option<String>,
    #[serde(default, deserialize_with = "crate::tilde::expanded")]
    pub api_key_file: Option<PathBuf>,
    /// How long a task may take.
    pub timeout_s: Option<f32>,
    /// Ask for the reply as it is written, so that a task shows its progress.
    #[serde(default)]
    pub stream: bool,
    /// It takes OpenAI's background responses, which can be followed across a restart.
    #[serde(default)]
    pub background: bool,
}

impl Default for Tools {
    fn default() -> Self {
        let address = |text: &str| text.parse().expect("a constant address");
        Self {
            max_rounds: 8,
            pinned: Vec::new(),
            enabled: BTreeMap::new(),
            risk: BTreeMap::new(),
            time_zone: None,
            location: None,
            folder: None,
            weather: Weather {
                enabled: false,
                units: WeatherUnits::Metric,
                forecast_url: address("https://api.open-meteo.com/v1/forecast"),
                geocoding_url: address("https://geocoding-api.open-meteo.com/v1/search"),
            },
            news: News::default(),
            search: None,
            pages: Pages::default(),
            notes: Notes::default(),
            home_assistant: None,
            mcp: BTreeMap::new(),
            agent: None,
        }
    }
}

impl Tools {
    /// A section that is only incomplete switches its own tools off, and stops nothing else.
    pub(crate) fn check(&self) -> Checked {
        within("tools.max_rounds", self.max_rounds, 1..=64)?;
        if let Some(home) = self.location {
            within("tools.location.latitude", home.latitude, -90.0..=90.0)?;
            within("tools.location.longitude", home.longitude, -180.0..=180.0)?;
        }
        if self.news.feeds.len() > MAX_FEEDS {
            return fault("tools.news.feeds", format!("may list at most {MAX_FEEDS} feeds"));
        }
        for (name, url) in &self.news.feeds {
            if !matches!(url.scheme(), "http" | "https") {
                let fix = "must be an address that starts with http:// or https://";
                return fault(format!("tools.news.feeds.{name}"), fix.into());
            }
        }
        for (name, server) in &self.mcp {
            let section = format!("tools.mcp.{name}");
            if server.url.is_some() != server.command.is_empty() {
                let forms = "url = \"http://...\" or command = [\"program\", \"argument\"]";
                return fault(section, format!("needs either {forms}"));
            }
            timeout(&section, server.timeout_s, 0.1..=600.0)?;
        }
        timeout(
            "tools.agent",
            self.agent.as_ref().and_then(|agent| agent.timeout_s),
            1.0..=86_400.0,
        )
    }
}

fn timeout(section: &str, seconds: Option<f32>, range: RangeInclusive<f32>) -> Checked {
    seconds.map_or(Ok(()), |seconds| within(&format!("{section}.timeout_s"), seconds, range))
}

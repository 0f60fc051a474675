//! `antiphon settings`, `set`, `reset` and `personas`.

use antiphon_wire::controls::{Change, Settings};
use anyhow::{Result, ensure};
use serde_json::Value;

use crate::{
    report::Report,
    text::{printable, table},
};

const ROUTE: &str = "v1/settings";

#[derive(clap::Args)]
pub struct Set {
    /// Such as `voice en_US-john-medium`. Several pairs change together, or not at all
    #[arg(required = true, value_names = ["KEY", "VALUE"], num_args = 2.., allow_negative_numbers = true)]
    pairs: Vec<String>,
    #[command(flatten)]
    report: Report,
}

#[derive(clap::Args)]
pub struct Reset {
    /// The settings to put back to their configured values
    #[arg(value_name = "KEY", required_unless_present = "all", conflicts_with = "all")]
    keys: Vec<String>,
    /// All of them, the personas made with `set` too
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    report: Report,
}

pub async fn show(report: Report) -> Result<()> {
    let answer = report.get(ROUTE, &[]).await?;
    report.show(&answer.json, || listing(&answer.body, |_, _| true))
}

pub async fn personas(report: Report) -> Result<()> {
    let Settings { settings, personas, .. } = report.get(ROUTE, &[]).await?.body;
    let chosen = settings.get("conversation.persona").and_then(Value::as_str);
    let chosen = chosen.unwrap_or_default().to_lowercase();
    let mut rows = Vec::new();
    for (name, text) in &personas {
        let mark = if *name == chosen { "*" } else { "" };
        rows.push(vec![mark.into(), name.clone(), text.clone()]);
    }
    report.show(&personas, || table(&rows))
}

impl Set {
    pub async fn run(self) -> Result<()> {
        let (pairs, odd) = self.pairs.as_chunks::<2>();
        ensure!(odd.is_empty(), "give a value for each key, and quotes round one that has spaces");
        let set = pairs.iter().map(|[key, value]| (key.clone(), Value::from(&**value))).collect();
        apply(&self.report, Change { set, ..Change::default() }).await
    }
}

impl Reset {
    pub async fn run(self) -> Result<()> {
        let change = Change { reset: self.keys, reset_all: self.all, ..Change::default() };
        apply(&self.report, change).await
    }
}

async fn apply(report: &Report, change: Change) -> Result<()> {
    let before = report.get::<Settings>(ROUTE, &[]).await?.body.settings;
    let after = report.post::<Settings>(ROUTE, &change).await?;
    for warning in &after.body.warnings {
        eprintln!("warning: {}", printable(warning));
    }
    let news = listing(&after.body, |key, value| before.get(key).unwrap_or(&Value::Null) != value);
    report.show(&after.json, || if news.is_empty() { "Done.".into() } else { news })
}

fn listing(live: &Settings, wanted: impl Fn(&str, &Value) -> bool) -> String {
    let settings = live.settings.iter().filter(|(key, value)| wanted(key, value));
    let lines = settings.map(|(key, value)| {
        let line = printable(&format!("{key} = {value}"));
        if live.changed.contains(key) { format!("{line:<60} # changed at run time") } else { line }
    });
    lines.collect::<Vec<_>>().join("\n")
}

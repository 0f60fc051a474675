//! `antiphon settings`, `set`, `reset` and `personas`.

use anyhow::{Result, ensure};
use serde_json::{Map, Value, json};

use crate::{
    report::Report,
    socket::string,
    text::{printable, table},
};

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
    let answer = report.get("v1/settings", &[]).await?;
    report.show(&answer, || listing(&answer, |_, _| true))
}

pub async fn personas(report: Report) -> Result<()> {
    let answer = report.get("v1/settings", &[]).await?;
    let chosen = string(&answer["settings"]["conversation.persona"]).to_lowercase();
    let row = |(name, text): (&String, &Value)| {
        vec![if *name == chosen { "*" } else { "" }.into(), name.clone(), string(text).into()]
    };
    let rows: Vec<_> = answer["personas"].as_object().into_iter().flatten().map(row).collect();
    report.show(&answer["personas"], || table(&rows))
}

impl Set {
    pub async fn run(self) -> Result<()> {
        let (pairs, odd) = self.pairs.as_chunks::<2>();
        ensure!(odd.is_empty(), "give a value for each key, and quotes round one that has spaces");
        let set: Map<_, _> = pairs.iter().map(|[key, value]| (key.clone(), json!(value))).collect();
        change(&self.report, json!({"set": set})).await
    }
}

impl Reset {
    pub async fn run(self) -> Result<()> {
        change(&self.report, json!({"reset": self.keys, "reset_all": self.all})).await
    }
}

async fn change(report: &Report, change: Value) -> Result<()> {
    let before = report.get("v1/settings", &[]).await?;
    let after = report.post("v1/settings", &change).await?;
    for warning in after["warnings"].as_array().into_iter().flatten() {
        eprintln!("warning: {}", printable(string(warning)));
    }
    let news = listing(&after, |key, value| before["settings"][key] != *value);
    report.show(&after, || if news.is_empty() { "Done.".into() } else { news })
}

fn listing(answer: &Value, wanted: impl Fn(&str, &Value) -> bool) -> String {
    let changed =
        |key: &str| answer["changed"].as_array().is_some_and(|it| it.contains(&json!(key)));
    let settings = answer["settings"].as_object().into_iter().flatten();
    let lines = settings.filter(|(key, value)| wanted(key, value)).map(|(key, value)| {
        let line = printable(&format!("{key} = {value}"));
        if changed(key) { format!("{line:<60} # changed at run time") } else { line }
    });
    lines.collect::<Vec<_>>().join("\n")
}

//! `antiphon tools` and `antiphon approvals`.

use anyhow::Result;
use serde_json::{Value, json};

use crate::{
    report::Report,
    socket::string,
    text::{printable, table},
};

#[derive(clap::Subcommand)]
pub enum Tools {
    /// List the tools, and say why any is off
    List(Report),
    /// Read the tools' configuration again, and probe every server
    Reload(Report),
    /// Show the newest calls and their results
    Log {
        #[arg(long, value_name = "N", default_value_t = 50)]
        #[arg(value_parser = clap::value_parser!(u32).range(1..=1000))]
        limit: u32,
        #[command(flatten)]
        report: Report,
    },
}

#[derive(clap::Subcommand)]
pub enum Approvals {
    /// List the actions that wait for you
    List(Report),
    /// Let one happen, exactly as it was listed
    Approve(Which),
    /// Refuse one
    Deny(Which),
}

#[derive(clap::Args)]
pub struct Which {
    /// From `antiphon approvals list`
    id: String,
    #[command(flatten)]
    report: Report,
}

impl Tools {
    pub async fn run(self) -> Result<()> {
        let (answer, report) = match self {
            Self::List(report) => (report.get("v1/tools", &[]).await?, report),
            Self::Reload(report) => (report.post("v1/tools/reload", &json!({})).await?, report),
            Self::Log { limit, report } => {
                let log = report.get("v1/actions", &[("limit", &limit.to_string())]).await?;
                let columns = ["at", "status", "name", "arguments", "result"];
                return report
                    .show(&log, || listing(&log["actions"], &columns, "No tool has run."));
            }
        };
        let columns = ["name", "source", "risk", "problem"];
        report.show(&answer, || listing(&answer["tools"], &columns, "There are no tools."))
    }
}

impl Approvals {
    pub async fn run(self) -> Result<()> {
        let (Which { id, report }, approved) = match self {
            Self::List(report) => {
                let pending = report.get("v1/approvals", &[]).await?;
                let (columns, none) =
                    (["id", "action", "name", "arguments"], "Nothing is waiting.");
                return report.show(&pending, || listing(&pending["approvals"], &columns, none));
            }
            Self::Approve(which) => (which, true),
            Self::Deny(which) => (which, false),
        };
        let verdict = json!({"id": id.trim(), "approved": approved});
        let answer = report.post("v1/approvals", &verdict).await?;
        let done = if approved { "Approved" } else { "Denied" };
        report.show(&answer, || {
            format!("{done}: {}", printable(string(&answer["approval"]["action"])))
        })
    }
}

fn listing(items: &Value, columns: &[&str], none: &str) -> String {
    let cell = |value: &Value| match value {
        Value::Null => "-".into(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    };
    let mut rows = vec![columns.iter().map(|column| column.to_uppercase()).collect()];
    let items = items.as_array().into_iter().flatten();
    rows.extend(items.map(|item| columns.iter().map(|column| cell(&item[column])).collect()));
    if rows.len() == 1 { none.into() } else { table(&rows) }
}

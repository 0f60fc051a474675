//! `antiphon tools` and `antiphon approvals`.

use antiphon_wire::controls::{self, Actions, ApprovalAnswered, Verdict};
use anyhow::Result;
use serde_json::Value;

use crate::{
    report::{Empty, Report},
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
        match self {
            Self::List(report) => {
                let answer = report.get("v1/tools", &[]).await?;
                report.show(&answer.json, || tool_table(answer.body))
            }
            Self::Reload(report) => {
                let answer = report.post("v1/tools/reload", &Empty {}).await?;
                report.show(&answer.json, || tool_table(answer.body))
            }
            Self::Log { limit, report } => {
                let answer = report.get("v1/actions", &[("limit", &limit.to_string())]).await?;
                report.show(&answer.json, || action_table(answer.body))
            }
        }
    }
}

impl Approvals {
    pub async fn run(self) -> Result<()> {
        match self {
            Self::List(report) => {
                let answer = report.get("v1/approvals", &[]).await?;
                report.show(&answer.json, || approval_table(answer.body))
            }
            Self::Approve(which) => which.settle(true).await,
            Self::Deny(which) => which.settle(false).await,
        }
    }
}

impl Which {
    async fn settle(self, approved: bool) -> Result<()> {
        let verdict = Verdict { id: self.id.trim().into(), approved };
        let answer = self.report.post::<ApprovalAnswered>("v1/approvals", &verdict).await?;
        let done = if approved { "Approved" } else { "Denied" };
        let action = printable(&answer.body.approval.action);
        self.report.show(&answer.json, || format!("{done}: {action}"))
    }
}

fn tool_table(list: controls::Tools) -> String {
    let or_dash = |cell: Option<String>| cell.unwrap_or_else(|| "-".into());
    let tools = list.tools.into_iter();
    let rows =
        tools.map(|tool| [tool.name, tool.source, or_dash(tool.risk), or_dash(tool.problem)]);
    listing(["NAME", "SOURCE", "RISK", "PROBLEM"], rows, "There are no tools.")
}

fn action_table(log: Actions) -> String {
    let actions = log.actions.into_iter();
    let rows =
        actions.map(|call| [call.at, call.status, call.name, cell(call.arguments), call.result]);
    listing(["AT", "STATUS", "NAME", "ARGUMENTS", "RESULT"], rows, "No tool has run.")
}

fn approval_table(pending: controls::Approvals) -> String {
    let approvals = pending.approvals.into_iter();
    let rows = approvals.map(|call| [call.id, call.action, call.name, cell(call.arguments)]);
    listing(["ID", "ACTION", "NAME", "ARGUMENTS"], rows, "Nothing is waiting.")
}

/// Arguments that were not JSON come as text.
fn cell(arguments: Value) -> String {
    match arguments {
        Value::Null => "-".into(),
        Value::String(text) => text,
        other => other.to_string(),
    }
}

fn listing<const N: usize>(
    heading: [&str; N],
    items: impl Iterator<Item = [String; N]>,
    none: &str,
) -> String {
    let mut rows = vec![heading.map(String::from).to_vec()];
    rows.extend(items.map(Vec::from));
    if rows.len() == 1 { none.into() } else { table(&rows) }
}

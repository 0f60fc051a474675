//! `antiphon status`.

use anyhow::Result;
use serde_json::Value;

use crate::{
    Replica, Target,
    text::{print, print_json, printable, table},
};

#[derive(clap::Args)]
pub struct Arguments {
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    target: Target,
}

impl Arguments {
    pub async fn run(self) -> Result<()> {
        let status = self.target.gateway.status().await?;
        if self.json {
            return print_json(&status);
        }
        let heading =
            ["SERVICE", "HEALTH", "ADDRESS", "PID", "LOAD", "THREADS", "MODELS", "RUNS ON"];
        let mut rows = vec![heading.map(String::from).to_vec()];
        rows.extend(status.replicas.iter().map(row));
        print(format_args!("NATS {}\n\n{}", printable(&status.nats), table(&rows)))?;
        let notes: Vec<_> = status.replicas.iter().flat_map(notes).collect();
        if notes.is_empty() { Ok(()) } else { print(format_args!("\n{}", notes.join("\n"))) }
    }
}

fn row(replica: &Replica) -> Vec<String> {
    let field = |name| field(replica, name);
    let joined = |names: &[&'static str], separator| {
        let fields = names.iter().map(|name| field(name)).filter(|field| !field.is_empty());
        fields.collect::<Vec<_>>().join(separator)
    };
    let or_dash = |cell: String| if cell.is_empty() || cell == "0" { "-".into() } else { cell };
    vec![
        replica.service.clone(),
        if replica.healthy { "ok" } else { "DOWN" }.into(),
        replica.address.clone(),
        replica.pid.to_string(),
        if field("capacity") == "0" { "-".into() } else { joined(&["load", "capacity"], "/") },
        or_dash(field("threads")),
        or_dash(field("models")),
        joined(&["host", "device", "instructions"], " "),
    ]
}

fn notes(replica: &Replica) -> impl Iterator<Item = String> {
    let detail = Some(field(replica, "detail")).filter(|detail| !detail.is_empty());
    let fakes = replica.fakes.iter().map(|fake| format!("fake: {fake}"));
    let problems = replica.more.get("problems").and_then(Value::as_array).into_iter().flatten();
    let problems = problems.filter_map(|problem| problem.as_str().map(String::from));
    detail
        .into_iter()
        .chain(problems)
        .chain(fakes)
        .map(|note| printable(&format!("{}: {note}", replica.service)))
}

fn field(replica: &Replica, name: &str) -> String {
    fn plain(value: &Value) -> String {
        match value {
            Value::Null => String::new(),
            Value::String(text) => text.clone(),
            Value::Array(items) => items.iter().map(plain).collect::<Vec<_>>().join(", "),
            other => other.to_string(),
        }
    }
    replica.more.get(name).map(plain).unwrap_or_default()
}

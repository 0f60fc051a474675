//! `antiphon status`.

use antiphon_wire::routes::status::Replica;
use anyhow::Result;
use serde::Serialize;

use crate::{
    Target,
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

/// What `--json` prints.
#[derive(Serialize)]
struct Listing<'a> {
    nats: &'a str,
    replicas: &'a [Replica],
}

impl Arguments {
    pub async fn run(self) -> Result<()> {
        let status = self.target.gateway.status().await?;
        if self.json {
            return print_json(&Listing { nats: &status.nats, replicas: &status.replicas });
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
    let mut runs_on =
        vec![replica.host.clone(), replica.device.clone(), replica.instructions.join(", ")];
    runs_on.retain(|part| !part.is_empty());
    let load = format!("{}/{}", replica.load, replica.capacity);
    let is = |level| replica.levels.get(level) == Some(&1);
    let health = match replica.healthy {
        false => "DOWN",
        true if is("database_damaged") => "DAMAGED",
        true if is("disk_full") => "DISK FULL",
        true => "ok",
    };
    vec![
        replica.service.clone(),
        health.into(),
        replica.address.clone(),
        replica.pid.to_string(),
        if replica.capacity == 0 { "-".into() } else { load },
        or_dash(replica.threads.to_string()),
        or_dash(replica.models.join(", ")),
        runs_on.join(" "),
    ]
}

fn or_dash(cell: String) -> String {
    if cell.is_empty() || cell == "0" { "-".into() } else { cell }
}

fn notes(replica: &Replica) -> impl Iterator<Item = String> {
    let detail = Some(replica.detail.clone()).filter(|detail| !detail.is_empty());
    let fakes = replica.fakes.iter().map(|fake| format!("fake: {fake}"));
    let notes = detail.into_iter().chain(replica.problems.iter().cloned()).chain(fakes);
    let notes = notes.chain(replica.notices.iter().cloned());
    notes.map(|note| printable(&format!("{}: {note}", replica.service)))
}

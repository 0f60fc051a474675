//! `antiphon self-test`: checks a running system from outside.

mod abilities;
mod audio;
mod conversation;
mod script;

use std::{collections::BTreeSet, path::PathBuf};

use anyhow::{Result, bail, ensure};
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::{
    Gateway, Target,
    sound::DeviceChoice,
    text::{print, print_json, printable},
};

const SERVICES: [&str; 6] = ["capture", "asr", "llm", "tts", "orchestrator", "gateway"];

#[derive(clap::Args)]
#[command(mut_arg("input", |arg| arg.requires("audio")))]
#[command(mut_arg("output", |arg| arg.requires("audio")))]
pub struct Arguments {
    /// How many spoken turns to take
    #[arg(long, value_name = "N", default_value_t = 3, conflicts_with_all = ["script", "audio"])]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=200))]
    turns: u8,
    /// Speak each line of a text file through the whole pipeline
    #[arg(long, value_name = "FILE", conflicts_with = "audio")]
    script: Option<PathBuf>,
    /// Test this machine's microphone, loudspeaker and echo cancelling
    #[arg(long)]
    audio: bool,
    #[command(flatten)]
    devices: DeviceChoice,
    /// Have each turn repeated back, with no language model
    #[arg(long)]
    parrot: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    target: Target,
}

#[derive(Serialize)]
struct Check {
    name: String,
    passed: bool,
    detail: String,
    #[serde(flatten)]
    figures: Map<String, Value>,
}

/// What a check found, when it could be carried out.
struct Finding {
    passed: bool,
    detail: String,
    /// An object, whose fields join the check's own in JSON.
    figures: Value,
}

#[derive(Default, Serialize)]
struct Report {
    success: bool,
    checks: Vec<Check>,
    fakes: Vec<String>,
    #[serde(skip)]
    prints_progress: bool,
}

impl Arguments {
    pub async fn run(self) -> Result<()> {
        let script = self.script.as_deref().map(script::read).transpose()?;
        let gateway = &self.target.gateway;
        let mut report = Report { prints_progress: !self.json, ..Report::default() };
        let services = services(gateway, &mut report.fakes).await;
        let serving = report.add("services", services)?;
        if self.audio {
            audio::check(&mut report, serving.then_some(gateway), &self.devices).await?;
        } else if let Some(lines) = script.filter(|_| serving) {
            script::check(&mut report, gateway, &lines, self.parrot).await?;
        } else if serving {
            conversation::check(&mut report, gateway, self.turns.into(), self.parrot).await?;
            abilities::check(&mut report, gateway).await?;
        }
        report.finish()
    }
}

impl Report {
    /// Returns whether the check passed. One that could not be carried out has failed.
    fn add(&mut self, name: &str, finding: Result<Finding>) -> Result<bool> {
        let Finding { passed, detail, figures } = finding.unwrap_or_else(|error| Finding {
            passed: false,
            detail: format!("{error:#}"),
            figures: Value::Null,
        });
        if self.prints_progress {
            let verdict = if passed { "ok" } else { "FAIL" };
            print(format_args!("{verdict:<4}  {name:<17}  {}", printable(&detail)))?;
        }
        let figures = figures.as_object().cloned().unwrap_or_default();
        self.checks.push(Check { name: name.into(), passed, detail, figures });
        Ok(passed)
    }

    fn finish(mut self) -> Result<()> {
        self.success = self.checks.iter().all(|check| check.passed);
        let failed: Vec<_> = self.checks.iter().filter(|check| !check.passed).collect();
        if self.prints_progress {
            self.fakes.iter().try_for_each(|fake| print(format_args!("fake  {fake}")))?;
            let total = self.checks.len();
            print(format_args!("\n{} of {total} checks passed.", total - failed.len()))?;
        } else {
            print_json(&self)?;
        }
        match failed.first() {
            Some(first) => {
                bail!("self-test failed at {}: {}", first.name, printable(&first.detail))
            }
            None => Ok(()),
        }
    }
}

async fn services(gateway: &Gateway, fakes: &mut Vec<String>) -> Result<Finding> {
    let replicas = gateway.status().await?.replicas;
    let named = replicas.iter().flat_map(|replica| {
        replica.fakes.iter().map(|fake| printable(&format!("{}: {fake}", replica.service)))
    });
    fakes.extend(named.collect::<BTreeSet<_>>());
    gateway.ensure_ready().await?;
    let serves = |service| replicas.iter().any(|r| r.service == service && r.healthy);
    let missing: Vec<_> = SERVICES.into_iter().filter(|&service| !serves(service)).collect();
    ensure!(missing.is_empty(), "no healthy {}; see `antiphon status`", missing.join(", "));
    let healthy = replicas.iter().filter(|replica| replica.healthy).count();
    Ok(Finding {
        passed: true,
        detail: format!("every service is up; {healthy} of {} replicas healthy", replicas.len()),
        figures: json!({"replicas": replicas.len(), "healthy": healthy}),
    })
}

//! `antiphon self-test`: checks a running system from outside.

mod abilities;
mod audio;
mod conversation;
mod report;
mod script;

use std::{collections::BTreeSet, path::PathBuf};

use anyhow::{Result, ensure};
use serde_json::json;

use self::report::{Finding, Report};
use crate::{Gateway, Target, sound::DeviceChoice, text::printable};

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

impl Arguments {
    pub async fn run(self) -> Result<()> {
        let script = self.script.as_deref().map(script::read).transpose()?;
        let gateway = &self.target.gateway;
        let mut report = Report::new(!self.json);
        let services = services(gateway, &mut report.fakes).await;
        let serving = report.add("services", services)?;
        let checks = async {
            if self.audio {
                audio::check(&mut report, serving.then_some(gateway), &self.devices).await?;
            } else if let Some(lines) = script.filter(|_| serving) {
                script::check(&mut report, gateway, &lines, self.parrot).await?;
            } else if serving {
                conversation::check(&mut report, gateway, self.turns.into(), self.parrot).await?;
                abilities::check(&mut report, gateway).await?;
            }
            Ok(())
        };
        let outcome = if serving { gateway.unless_frozen(checks).await } else { checks.await };
        if let Err(error) = outcome {
            report.add("the rest", Err(error))?;
        }
        report.finish()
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

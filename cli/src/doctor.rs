//! `antiphon doctor`: what is wrong, and how to fix it.

mod machine;
mod system;

use antiphon_bus::Trust;
use serde_json::json;

use crate::{
    config::{ConfigFile, print},
    in_container,
};

#[derive(clap::Args)]
pub struct Doctor {
    #[command(flatten)]
    file: ConfigFile,
    /// The gateway's address [default: this host's, if it is running]
    #[arg(long, value_name = "URL", env = "ANTIPHON_URL")]
    url: Option<String>,
    /// Check the system on this NATS server, as from a second host
    #[arg(long, value_name = "URL")]
    nats: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Finding {
    Good,
    /// Worth knowing, and no obstacle.
    Note,
    Bad,
}

#[derive(Default)]
struct Report(Vec<(Finding, String, String)>);

impl Report {
    /// An error's message holds its fix.
    fn check(&mut self, name: &str, outcome: anyhow::Result<impl ToString>) {
        self.0.push(match outcome {
            Ok(detail) => (Finding::Good, name.into(), detail.to_string()),
            Err(error) => (Finding::Bad, name.into(), format!("{error:#}")),
        });
    }

    fn note(&mut self, name: &str, detail: impl ToString) {
        self.0.push((Finding::Note, name.into(), detail.to_string()));
    }

    fn failed(&self) -> Vec<&str> {
        let failures = self.0.iter().filter(|(finding, ..)| *finding == Finding::Bad);
        failures.map(|(_, name, _)| &**name).collect()
    }

    fn text(&self) -> String {
        let width = self.0.iter().map(|(_, name, _)| name.len()).max().unwrap_or(0);
        let lines = self.0.iter().map(|(finding, name, detail)| {
            let mark = ["ok", "note", "FAIL"][*finding as usize];
            // Names and details come from other hosts too.
            format!("{mark:<4}  {name:<width$}  {detail}").replace(char::is_control, " ")
        });
        lines.collect::<Vec<_>>().join("\n")
    }

    fn json(&self) -> String {
        let checks = self.0.iter().map(|(finding, name, detail)| {
            json!({"name": name, "passed": *finding != Finding::Bad, "detail": detail})
        });
        format!(
            "{:#}",
            json!({"success": self.failed().is_empty(), "checks": Vec::from_iter(checks)})
        )
    }
}

impl Doctor {
    pub async fn run(self) -> anyhow::Result<()> {
        let mut report = Report::default();
        let settings = self.file.sources().and_then(|sources| sources.config());
        let settings = settings.map_err(anyhow::Error::from).and_then(|config| {
            let trust = Trust::load(&config.cluster)?;
            Ok((config, trust))
        });
        match settings {
            Err(error) => report.check("configuration", Err::<&str, _>(error)),
            Ok((config, trust)) => {
                report.check("configuration", Ok("valid"));
                if !in_container() {
                    machine::examine(&config, self.nats.is_some(), &mut report).await;
                }
                let nats = match self.nats {
                    Some(url) => Some(url),
                    None => system::ask_gateway(self.url, &config, &mut report).await,
                };
                if let Some(url) = nats {
                    system::examine(&url, trust, &mut report).await;
                }
            }
        }
        print(&if self.json { report.json() } else { report.text() });
        let failed = report.failed().join(", ").replace(char::is_control, " ");
        anyhow::ensure!(failed.is_empty(), "these need the fixes given above: {failed}");
        Ok(())
    }
}

//! `antiphon doctor`: what is wrong, and how to fix it.

#[cfg(feature = "client")]
mod hearing;
mod machine;
mod report;
#[cfg(feature = "orchestrator")]
mod storage;
mod system;

use antiphon_bus::Trust;

use self::report::Report;
use crate::config::{ConfigFile, in_container, print};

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
    /// Try speech and hearing even if their providers cost money
    #[arg(long)]
    spend: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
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
                    let checks = machine::examine(&config, self.nats.is_some(), &mut report);
                    antiphon_models::thorough(checks).await;
                }
                #[cfg(feature = "orchestrator")]
                if !in_container() && self.nats.is_none() {
                    storage::examine_here(&mut report);
                }
                match self.nats {
                    Some(url) => _ = system::examine(&url, trust, &mut report).await,
                    None => {
                        system::by_gateway(self.url, &config, trust, self.spend, &mut report).await
                    }
                }
            }
        }
        print(&if self.json { report.json() } else { report.text() });
        let failed = report.failed().join(", ").replace(char::is_control, " ");
        anyhow::ensure!(failed.is_empty(), "these need the fixes given above: {failed}");
        Ok(())
    }
}

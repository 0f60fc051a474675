//! The database and its disk.

use std::time::Duration;

use antiphon_bus::{Bus, Directory, Service, Trust};
use antiphon_proto::{
    CheckStorageRequest, StorageCheck, records_client::RecordsClient, storage_check::Verdict,
};
use anyhow::{Context, anyhow};
use tokio::time::{sleep, timeout};

use super::{report::Report, system::ROLLCALL};

/// Enough to read some gigabytes from a slow disk.
const READING: Duration = Duration::from_secs(300);

pub fn examine_here(report: &mut Report) {
    add(antiphon_store::check_home(&antiphon_config::home()), report);
}

/// From a container, which does not have the orchestrator's files.
pub async fn ask_orchestrator(nats: &str, trust: Trust, report: &mut Report) {
    let ask = async {
        let directory = Directory::watch(&Bus::join(nats, trust).await?).await?;
        sleep(ROLLCALL).await;
        let mut records =
            RecordsClient::new(directory.channel(Service::Orchestrator).ok().context(
                "the orchestrator is not running; `docker compose logs orchestrator` says why",
            )?);
        let answer = timeout(READING, records.check_storage(CheckStorageRequest {})).await;
        let answer = answer.ok().context("the orchestrator did not answer; restart it")?;
        answer.map_err(|status| anyhow!("{}; read the orchestrator's log", status.message()))
    };
    match ask.await {
        Ok(answer) => add(answer.into_inner().checks, report),
        Err(error) => report.check("database", Err::<&str, _>(error)),
    }
}

fn add(checks: Vec<StorageCheck>, report: &mut Report) {
    for check in checks {
        match check.verdict() {
            Verdict::Passed => report.check(&check.name, Ok(check.detail)),
            Verdict::Failed => report.check(&check.name, Err::<&str, _>(anyhow!(check.detail))),
            Verdict::Note | Verdict::Unspecified => report.note(&check.name, check.detail),
        }
    }
}

//! `antiphon restore`: through the gateway if it can take the backup, and otherwise in the home.

use std::{io, os::unix::fs::MetadataExt, path::Path};

use antiphon_client::{Reach, Restore};
use antiphon_gateway::BackedUpFiles;
use antiphon_store::{COMPOSE_RESTORE, InUse, Store, has_had_database};
use anyhow::{Context, anyhow, ensure};

use crate::config::{in_container, print};

pub async fn run(asked: Restore) -> anyhow::Result<()> {
    let (home, reach) = (antiphon_config::home(), asked.reach().await?);
    if reach == Reach::Gateway {
        return asked.run().await;
    }
    if asked.gateway_home.is_none() && !has_had_database(&home) {
        // This may be the gateway's home alone.
        ensure!(
            !in_container(),
            "no orchestrator is serving, so nothing was changed; run `{COMPOSE_RESTORE} - < FILE`"
        );
        if reach == Reach::NoOrchestrator {
            return asked.run().await;
        }
    }
    restore_in(&home, &asked).await?;
    let next = match reach {
        Reach::Nothing => "Start Antiphon to use it.",
        _ => "A gateway is running without an orchestrator, so restart Antiphon to use it.",
    };
    print(&format!("That was done in {}. {next}", home.display()));
    Ok(())
}

async fn restore_in(home: &Path, asked: &Restore) -> anyhow::Result<()> {
    let file = (!asked.afresh).then(|| asked.open()).transpose()?;
    let owner = home.metadata().map_or(0, |folder| folder.uid());
    ensure!(
        owner == 0 || !rustix::process::geteuid().is_root(),
        "{0} belongs to another user, who could not use files of root's; run this after \
         `sudo -u '#{owner}' ANTIPHON_HOME={0}`",
        home.display()
    );
    let store = Store::open_to_restore(home).map_err(|error| match error.is::<InUse>() {
        true => anyhow!(
            "an orchestrator is using {}, but no gateway passes the backup on to it, so nothing was \
             changed; stop Antiphon and run this again, or give the gateway's address with --url",
            home.display()
        ),
        false => error,
    })?;
    let gateway = BackedUpFiles::open(asked.gateway_home.as_deref().unwrap_or(home))?;
    let backup = match file {
        Some(mut file) => {
            let mut copy = store.scratch()?;
            let failed =
                || format!("cannot copy the backup to {}; make room there", home.display());
            io::copy(&mut file, &mut copy).with_context(failed)?;
            copy
        }
        None => store.blank()?,
    };
    let (backup, files) = (store.check(backup).await?, gateway.export()?.files);
    let restored = store.restore(backup, files, asked.keep_admins).await?;
    asked.report(&gateway.finish_restore(restored)?)
}

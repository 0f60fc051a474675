//! Paired devices. Their tokens are known only by hash.

use antiphon_proto::PairedDevice;
use anyhow::ensure;
use rusqlite::{Connection, params};

use crate::{refused::Refused, store::Store};

const MAX_DEVICES: usize = 256;

impl Store {
    pub async fn devices(&self) -> anyhow::Result<Vec<PairedDevice>> {
        self.run(|db| list(db)).await
    }

    pub async fn add_device(&self, device: PairedDevice) -> anyhow::Result<Vec<PairedDevice>> {
        self.confirm(move |db| {
            let PairedDevice { name, token_hash, admin, .. } = device;
            ensure!(
                list(db)?.len() < MAX_DEVICES,
                Refused(format!("{MAX_DEVICES} devices are paired; revoke one first"))
            );
            let add = "INSERT OR IGNORE INTO devices (name, token_hash, admin) VALUES (?, ?, ?)";
            ensure!(
                db.execute(add, params![name, &*token_hash, admin])? == 1,
                Refused(format!("a device is called {name:?}; revoke it, or choose another name"))
            );
            list(db)
        })
        .await
    }

    pub async fn revoke_device(&self, name: String) -> anyhow::Result<Vec<PairedDevice>> {
        self.confirm_removal(move |db| {
            ensure!(
                db.execute("DELETE FROM devices WHERE name = ?", [&name])? == 1,
                Refused(format!("no device is called {name:?}; see `antiphon devices list`"))
            );
            list(db)
        })
        .await
    }
}

fn list(db: &Connection) -> anyhow::Result<Vec<PairedDevice>> {
    let mut devices = db.prepare_cached(
        "SELECT name, token_hash, admin, strftime('%FT%TZ', created_at, 'unixepoch')
         FROM devices ORDER BY rowid",
    )?;
    let devices = devices.query_map([], |row| {
        let (name, token_hash) = (row.get(0)?, row.get::<_, Vec<u8>>(1)?.into());
        Ok(PairedDevice { name, token_hash, admin: row.get(2)?, paired_at: row.get(3)? })
    })?;
    Ok(devices.collect::<Result<_, _>>()?)
}

//! Paired devices. Their tokens are known only by hash.
//!
//! The roster decides who gets in. The database holds a copy of it, so that each backup does.

mod known;
mod roster;
mod tables;

use antiphon_proto::PairedDevice;
use anyhow::ensure;
use jiff::Timestamp;
use tokio::task::spawn_blocking;

use self::known::{Device, MAX_DEVICES};
pub use self::{known::Known, roster::Roster};
use crate::{database::Database, refused::Refused, snapshots::Snapshots, store::Store};

impl Store {
    pub async fn devices(&self) -> anyhow::Result<Vec<PairedDevice>> {
        Ok(self.roster.known().list())
    }

    pub async fn add_device(&self, device: PairedDevice) -> anyhow::Result<Vec<PairedDevice>> {
        let roster = self.roster.clone();
        self.blocking(move |database| {
            let _turn = roster.turn();
            let (PairedDevice { name, token_hash, admin, .. }, mut known) =
                (device, roster.known());
            ensure!(
                known.paired.len() < MAX_DEVICES,
                Refused(format!("{MAX_DEVICES} devices are paired; revoke one first"))
            );
            ensure!(
                known.named(&name).is_none(),
                Refused(format!("a device is called {name:?}; revoke it, or choose another name"))
            );
            ensure!(
                known.find(&token_hash).is_none() && !known.revoked.contains(&*token_hash),
                Refused("that token has been used before; make a new one".into())
            );
            let (hash, paired_ms) = (token_hash.into(), Timestamp::now().as_millisecond());
            known.paired.push(Device { hash, name, admin, paired_ms, is_doubtful: false });
            database.commit(|db| Ok(known.write(db)?))?;
            roster.save(known)?;
            Ok(roster.known().list())
        })
        .await
    }

    /// It holds even if the disk is full or the database is damaged.
    pub async fn revoke_device(&self, name: String) -> anyhow::Result<Vec<PairedDevice>> {
        let roster = self.roster.clone();
        let revoke = self.blocking(move |database| {
            let (_turn, mut known) = (roster.turn(), roster.known());
            let unknown = format!("no device is called {name:?}; see `antiphon devices list`");
            let hash = known.named(&name).ok_or(Refused(unknown))?.hash.clone();
            known.revoke(&hash);
            roster.save(known.clone())?;
            let copy = || database.commit(|db| Ok(known.write(db)?));
            if let Err(error) = database.with_reserve(copy) {
                tracing::warn!("{name:?} is revoked, though the database still lists it: {error}");
            }
            Ok(())
        });
        revoke.await?;
        self.strike_from_snapshots().await?;
        self.devices().await
    }

    /// It does not wait behind a deletion or a backup, but follows it.
    pub(crate) async fn strike_from_snapshots(&self) -> anyhow::Result<()> {
        let (database, roster) = (self.database.clone(), self.roster.clone());
        let (snapshots, upkeep) = (self.snapshots.clone(), self.upkeep.clone());
        let strike = move || strike_from(&snapshots, &roster.known(), &database);
        match upkeep.clone().try_lock_owned() {
            Ok(_turn) => spawn_blocking(strike).await?,
            Err(_) => drop(spawn_blocking(move || (upkeep.blocking_lock_owned(), strike()))),
        }
        Ok(())
    }
}

/// Takes the devices that are not paired out of every snapshot. An older Antiphon knows no roster,
/// and going back to one means copying a snapshot into place.
pub fn strike_from(snapshots: &Snapshots, known: &Known, live: &Database) {
    let _loan = live.room.lend();
    for path in snapshots.all().unwrap_or_default() {
        let snapshot = Database::snapshot(&path, live.room.clone());
        if let Err(error) = snapshot.and_then(|snapshot| known.strike_others(&snapshot.lock())) {
            let path = path.display();
            tracing::error!("{path} may list a revoked device ({error}); remove that snapshot");
        }
    }
}

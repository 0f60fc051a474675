//! The database's copy of the roster.

use rusqlite::{Connection, params};

use super::known::{Device, Known, UNRECORDED};
use crate::schema;

impl Known {
    /// Whether `db` is from before revocations were recorded.
    pub fn is_unrecorded_in(db: &Connection) -> rusqlite::Result<bool> {
        Ok(schema::version(db)? > 0 && !db.table_exists(None, "revoked_tokens")?)
    }

    /// From a database of any version, before it is migrated.
    pub fn read(db: &Connection) -> rusqlite::Result<Self> {
        let mut known = Self::default();
        let is_unrecorded = Self::is_unrecorded_in(db)?;
        if is_unrecorded {
            known.revoked.insert(UNRECORDED.into());
        }
        if !db.table_exists(None, "devices")? {
            return Ok(known);
        }
        let newer = match is_unrecorded {
            true => "created_at * 1000, 1",
            false => "ifnull(paired_ms, created_at * 1000), is_doubtful",
        };
        let all = format!("SELECT token_hash, name, admin, {newer} FROM devices ORDER BY rowid");
        let device = |row: &rusqlite::Row| {
            let (hash, name, admin, paired_ms, is_doubtful) = row.try_into()?;
            Ok(Device { hash, name, admin, paired_ms, is_doubtful })
        };
        known.paired = db.prepare(&all)?.query_map([], device)?.collect::<Result<_, _>>()?;
        if !is_unrecorded {
            let mut all = db.prepare("SELECT token_hash FROM revoked_tokens")?;
            known.revoked = all.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
        }
        Ok(known)
    }

    /// Writes only what differs.
    pub fn write(&self, db: &mut Connection) -> rusqlite::Result<()> {
        let change = db.transaction()?;
        let stored = Self::read(&change)?;
        self.strike_others(&change)?;
        let is_recorded = change.table_exists(None, "revoked_tokens")?;
        for device in self.paired.iter().filter(|device| !stored.paired.contains(device)) {
            let Device { hash, name, admin, paired_ms, is_doubtful } = device;
            change.execute(
                "INSERT INTO devices (token_hash, name, admin, created_at) VALUES (?1, ?2, ?3, ?4)
                 ON CONFLICT (token_hash) DO UPDATE SET name = ?2, admin = ?3",
                params![hash, name, admin, paired_ms / 1000],
            )?;
            if is_recorded {
                change.execute(
                    "UPDATE devices SET paired_ms = ?, is_doubtful = ? WHERE token_hash = ?",
                    params![paired_ms, is_doubtful, hash],
                )?;
            }
        }
        for hash in self.revoked.difference(&stored.revoked).filter(|_| is_recorded) {
            change.execute("INSERT INTO revoked_tokens VALUES (?)", [hash])?;
        }
        change.commit()
    }

    /// Deletes the devices that are not paired here.
    pub fn strike_others(&self, db: &Connection) -> rusqlite::Result<()> {
        for device in Self::read(db)?.paired {
            if self.find(&device.hash).is_none() {
                db.execute("DELETE FROM devices WHERE token_hash = ?", [device.hash])?;
            }
        }
        Ok(())
    }
}

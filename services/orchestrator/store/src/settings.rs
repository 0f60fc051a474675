//! Settings that were changed at run time.

use std::{collections::BTreeMap, path::Path};

use anyhow::Context;
use rusqlite::{Connection, OpenFlags};

use crate::{checkup::ensure_no_plain_damage, connection::DATABASE, store::Store};

/// Reads them without taking the database, so that it works whether or not the system runs.
pub fn stored_settings(home: &Path) -> anyhow::Result<BTreeMap<String, String>> {
    let path = home.join(DATABASE);
    let settings = || {
        let db = Connection::open_with_flags(&path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        if db.table_exists(None, "settings")? { read(&db) } else { Ok(BTreeMap::new()) }
    };
    if !path.exists() {
        return Ok(BTreeMap::new());
    }
    // Even reading would remove the signs of some damage.
    ensure_no_plain_damage(home)?;
    settings().with_context(|| format!("cannot read {}", path.display()))
}

impl Store {
    pub async fn settings(&self) -> anyhow::Result<BTreeMap<String, String>> {
        self.run(|db| Ok(read(db)?)).await
    }

    pub async fn replace_settings(&self, values: BTreeMap<String, String>) -> anyhow::Result<()> {
        self.confirm(move |db| {
            let change = db.transaction()?;
            change.execute("DELETE FROM settings", [])?;
            for (key, value) in &values {
                change.execute("INSERT INTO settings VALUES (?, ?)", [key, value])?;
            }
            Ok(change.commit()?)
        })
        .await
    }
}

fn read(db: &Connection) -> rusqlite::Result<BTreeMap<String, String>> {
    let mut all = db.prepare_cached("SELECT key, value FROM settings")?;
    all.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?.collect()
}

//! The schema's versions, and moving a database up through them.

use anyhow::Context;
use rusqlite::Connection;

use crate::recovery;

/// Set by the second migration.
pub const APPLICATION_ID: u32 = u32::from_be_bytes(*b"Antp");

/// A database's version is the number of these migrations that have run on it.
#[derive(Clone, Copy)]
pub struct Schema(pub &'static [&'static str]);

impl Schema {
    /// Released migrations never change.
    pub const CURRENT: Self = Self(&[
        include_str!("../migrations/1.sql"),
        include_str!("../migrations/2.sql"),
        include_str!("../migrations/3.sql"),
        include_str!("../migrations/4.sql"),
        include_str!("../migrations/5.sql"),
        include_str!("../migrations/6.sql"),
        include_str!("../migrations/7.sql"),
        include_str!("../migrations/8.sql"),
        include_str!("../migrations/9.sql"),
        include_str!("../migrations/10.sql"),
    ]);

    pub fn version(self) -> u32 {
        self.0.len() as u32
    }

    /// Readies a database that is not newer than this schema for use, wholly or not at all.
    pub fn upgrade(self, db: &mut Connection) -> anyhow::Result<()> {
        let upgrade = db.transaction()?;
        for (index, migration) in self.0.iter().enumerate().skip(version(&upgrade)? as usize) {
            upgrade
                .execute_batch(migration)
                .with_context(|| format!("migration {} failed, and was undone", index + 1))?;
        }
        upgrade.pragma_update(None, "user_version", self.version())?;
        upgrade.execute("UPDATE items SET status = 'interrupted' WHERE status = 'open'", [])?;
        recovery::abandon_open(&upgrade)?;
        recovery::abandon_tasks(&upgrade)?;
        Ok(upgrade.commit()?)
    }

    /// Whether `db` has the tables, columns and indexes that its version should have. It may have
    /// more: tools that replicate a database add tables of their own.
    pub fn is_all_in(self, db: &Connection) -> rusqlite::Result<bool> {
        let Some(migrations) = self.0.get(..version(db)? as usize) else { return Ok(false) };
        let model = Connection::open_in_memory()?;
        migrations.iter().try_for_each(|migration| model.execute_batch(migration))?;
        for name in names(&model)? {
            let present = outline(db, &name)?;
            if !outline(&model, &name)?.iter().all(|part| present.contains(part)) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether it has those and nothing else.
    #[cfg(test)]
    pub fn describes(self, db: &Connection) -> rusqlite::Result<bool> {
        let model = Connection::open_in_memory()?;
        self.0[..version(db)? as usize].iter().try_for_each(|sql| model.execute_batch(sql))?;
        let whole = |db| -> rusqlite::Result<Vec<_>> {
            names(db)?.iter().map(|name| outline(db, name)).collect()
        };
        Ok(whole(db)? == whole(&model)?)
    }
}

pub fn version(db: &Connection) -> rusqlite::Result<u32> {
    db.pragma_query_value(None, "user_version", |row| row.get(0))
}

fn names(db: &Connection) -> rusqlite::Result<Vec<String>> {
    let names = "SELECT name FROM sqlite_schema WHERE name NOT LIKE 'sqlite_%' ORDER BY 1";
    db.prepare(names)?.query_map([], |row| row.get(0))?.collect()
}

/// It asks of one name, since another program's view or virtual table may not be readable here.
fn outline(db: &Connection, name: &str) -> rusqlite::Result<Vec<String>> {
    let mut parts = db.prepare_cached(
        "SELECT concat_ws(' ', part.type, part.name, field.name, field.type)
         FROM sqlite_schema AS part LEFT JOIN pragma_table_info(?1) AS field
         WHERE part.name = ?1 ORDER BY 1",
    )?;
    parts.query_map([name], |row| row.get(0))?.collect()
}

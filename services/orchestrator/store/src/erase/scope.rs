//! What a deletion covers, and the record of it that outlasts a crash.

use rusqlite::{Connection, Params, params, types::FromSql};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Conversations,
    Memories,
}

#[derive(Clone)]
pub struct Scope {
    pub kind: Kind,
    /// A conversation's id or a memory's gist. None for all.
    pub subject: Option<String>,
    /// Items from this Unix time on stay.
    pub before: i64,
    /// Rows after this one stay: they were stored after the deletion began.
    pub last_row: i64,
    /// When it began, if it was cut short and is being taken up again.
    pub resumed_from: Option<i64>,
}

impl Scope {
    pub fn of(kind: Kind, subject: Option<String>) -> Self {
        Self { kind, subject, before: i64::MAX, last_row: i64::MAX, resumed_from: None }
    }

    /// A snapshot's rows may be numbered otherwise. One that is newer than the deletion keeps what
    /// came since.
    pub fn for_snapshot(&self) -> Self {
        let before = self.before.min(self.resumed_from.map_or(i64::MAX, |began| began + 1));
        Self { before, last_row: i64::MAX, ..self.clone() }
    }

    pub fn is_by_age(&self) -> bool {
        self.before != i64::MAX
    }

    pub fn covers(&self, conversation_id: &str) -> bool {
        self.kind == Kind::Conversations
            && self.subject.as_ref().is_none_or(|id| id == conversation_id)
    }

    pub fn table(&self) -> &'static str {
        match self.kind {
            Kind::Conversations => "items",
            Kind::Memories => "memories",
        }
    }

    /// Its rows of [`Self::table`], in order.
    pub fn rows(&self, db: &Connection) -> rusqlite::Result<Vec<i64>> {
        let is_subject = self.is_subject(match self.kind {
            Kind::Conversations => "conversation_id",
            Kind::Memories => "gist",
        });
        let table = self.table();
        let sql = format!(
            "SELECT rowid FROM {table} WHERE {is_subject} AND created_at < ?2 AND +rowid <= ?3"
        );
        let mut rows = column(db, &sql, params![self.subject, self.before, self.last_row])?;
        rows.sort_unstable();
        Ok(rows)
    }

    /// Those that have an item to lose, or are empty.
    pub fn conversations(&self, db: &Connection) -> rusqlite::Result<Vec<String>> {
        let (item_is_subject, is_subject) =
            (self.is_subject("conversation_id"), self.is_subject("id"));
        let sql = format!(
            "SELECT conversation_id FROM items
                WHERE {item_is_subject} AND created_at < ?2 AND +position <= ?3
             UNION SELECT id FROM conversations WHERE {is_subject} AND created_at < ?2
                AND NOT EXISTS (SELECT 1 FROM items WHERE conversation_id = conversations.id)"
        );
        column(db, &sql, params![self.subject, self.before, self.last_row])
    }

    /// Limits it to the rows that there are, and records it. Returns the record's id.
    pub fn record(&mut self, db: &Connection) -> rusqlite::Result<i64> {
        let last_row = format!("SELECT ifnull(max(rowid), 0) FROM {}", self.table());
        self.last_row = db.query_row(&last_row, [], |row| row.get(0))?;
        db.execute(
            "INSERT INTO erasures (from_table, subject, before, last_row) VALUES (?, ?, ?, ?)",
            params![self.table(), self.subject, self.before, self.last_row],
        )?;
        Ok(db.last_insert_rowid())
    }

    /// Each record's id, and its scope unless only traces are left of that.
    pub fn recorded(db: &Connection) -> rusqlite::Result<Vec<(i64, Option<Self>)>> {
        if !db.table_exists(None, "erasures")? {
            return Ok(Vec::new());
        }
        let mut all = db.prepare(
            "SELECT id, from_table, subject, before, last_row, created_at FROM erasures",
        )?;
        let records = all.query_map([], |row| {
            let kind = match row.get_ref(1)?.as_str_or_null()? {
                Some("items") => Kind::Conversations,
                Some("memories") => Kind::Memories,
                _ => return Ok((row.get(0)?, None)),
            };
            let (subject, before, last_row) = (row.get(2)?, row.get(3)?, row.get(4)?);
            Ok((
                row.get(0)?,
                Some(Self { kind, subject, before, last_row, resumed_from: row.get(5)? }),
            ))
        })?;
        records.collect()
    }

    /// As two conditions, since one that served both could use no index.
    fn is_subject(&self, column: &str) -> String {
        if self.subject.is_some() { format!("{column} = ?1") } else { "?1 IS NULL".into() }
    }
}

/// Takes the subject out of a record, since that too is words to delete.
pub fn blank_record(db: &Connection, id: i64) -> rusqlite::Result<()> {
    db.execute("UPDATE erasures SET from_table = NULL, subject = NULL WHERE id = ?", [id]).map(drop)
}

pub fn remove_record(db: &Connection, id: i64) -> rusqlite::Result<()> {
    db.execute("DELETE FROM erasures WHERE id = ?", [id]).map(drop)
}

fn column<T: FromSql>(db: &Connection, sql: &str, values: impl Params) -> rusqlite::Result<Vec<T>> {
    db.prepare(sql)?.query_map(values, |row| row.get(0))?.collect()
}

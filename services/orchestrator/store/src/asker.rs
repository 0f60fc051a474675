//! Who asked for something that is announced later.

use rusqlite::Row;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Asker {
    pub conversation_id: String,
    /// Of one connection.
    pub device_id: String,
    /// It outlasts the connection. Empty for none.
    pub device_name: String,
    /// Unix milliseconds.
    pub asked_ms: i64,
}

impl Asker {
    pub(crate) fn read(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            conversation_id: row.get("conversation_id")?,
            device_id: row.get("device_id")?,
            device_name: row.get("device_name")?,
            asked_ms: row.get("asked_ms")?,
        })
    }
}

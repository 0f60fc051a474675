//! The note that each device is writing in.

use rusqlite::OptionalExtension;

use crate::store::Store;

impl Store {
    /// Its title. Those that have lapsed by `now_ms` are forgotten, whoever they belong to.
    pub async fn active_note(&self, writer: String, now_ms: i64) -> anyhow::Result<Option<String>> {
        self.run(move |db| {
            // It fails on a full disk, where a lapsed note must still not be used.
            let _ = db.execute("DELETE FROM active_notes WHERE until_ms <= ?", [now_ms]);
            let title = "SELECT title FROM active_notes WHERE writer = ? AND until_ms > ?";
            Ok(db.query_row(title, (writer, now_ms), |row| row.get(0)).optional()?)
        })
        .await
    }

    pub async fn set_active_note(
        &self,
        writer: String,
        title: String,
        until_ms: i64,
    ) -> anyhow::Result<()> {
        let set = "INSERT OR REPLACE INTO active_notes VALUES (?, ?, ?)";
        self.run(move |db| Ok(db.execute(set, (writer, title, until_ms)).map(drop)?)).await
    }

    pub async fn close_active_note(&self, writer: String) -> anyhow::Result<()> {
        let close = "DELETE FROM active_notes WHERE writer = ?";
        self.confirm_removal(move |db| Ok(db.execute(close, [writer]).map(drop)?)).await
    }
}

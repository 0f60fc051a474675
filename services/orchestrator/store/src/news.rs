//! Announcements that nobody has heard yet, other than those of alarms.

use rusqlite::{Connection, params};
use serde_json::Value;

use crate::{asker::Asker, store::Store};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct News {
    pub id: String,
    pub text: String,
    pub card: Option<Value>,
    /// When it happened, in Unix milliseconds.
    pub due_ms: i64,
    pub asker: Asker,
}

impl Store {
    /// The oldest first.
    pub async fn news(&self) -> anyhow::Result<Vec<News>> {
        self.run(|db| {
            let mut all = db.prepare_cached("SELECT * FROM news ORDER BY due_ms")?;
            let news = all.query_map([], |row| {
                let card: Option<String> = row.get("card")?;
                Ok(News {
                    id: row.get("id")?,
                    text: row.get("text")?,
                    card: card.and_then(|card| card.parse().ok()),
                    due_ms: row.get("due_ms")?,
                    asker: Asker::read(row)?,
                })
            })?;
            Ok(news.collect::<Result<_, _>>()?)
        })
        .await
    }

    pub async fn put_news(&self, news: News) -> anyhow::Result<()> {
        self.confirm(move |db| Ok(put(db, &news)?)).await
    }

    pub async fn remove_news(&self, id: String) -> anyhow::Result<()> {
        self.confirm_removal(move |db| {
            Ok(db.execute("DELETE FROM news WHERE id = ?", [&id]).map(drop)?)
        })
        .await
    }
}

/// What is already there under its id stays.
pub(crate) fn put(db: &Connection, news: &News) -> rusqlite::Result<()> {
    let News { id, text, card, due_ms, asker } = news;
    let Asker { conversation_id, device_id, device_name, asked_ms } = asker;
    let card = card.as_ref().map(Value::to_string);
    db.execute(
        "INSERT OR IGNORE INTO news VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        params![id, text, card, due_ms, conversation_id, device_id, device_name, asked_ms],
    )
    .map(drop)
}

//! Saved conversations: listing, searching, reading and renaming them.

use std::collections::HashMap;

use antiphon_language::words::has_words;
use antiphon_proto::{ConversationPage, StoredConversations, stored_conversations::Conversation};
use rusqlite::{Connection, OptionalExtension, params};

use crate::{
    entries,
    full_text::{ITEMS, TITLES, one_line},
    items::PLACE,
    refused::Refused,
    store::Store,
};

const MAX_TITLE_CHARS: usize = 200;
const MAX_SEARCH_CHARS: usize = 200;
const AUTOMATIC_TITLE_CHARS: usize = 50;
/// A page ends with the entry that takes it past either of these.
const PAGE_BYTES: usize = 1 << 20;
const PAGE_ENTRIES: usize = 1000;

/// Each conversation, and the position of an item that has the search's first word, if one does.
type Found = HashMap<String, Option<i64>>;

impl Store {
    /// The most recently used; of those with every word of `search`, unless it is empty.
    pub async fn conversations(
        &self,
        limit: u32,
        search: &str,
    ) -> anyhow::Result<StoredConversations> {
        let search = one_line(search, "a search", MAX_SEARCH_CHARS)?;
        self.browse(move |db| {
            let words: Vec<_> = search.split(' ').filter(|word| has_words(word)).collect();
            let found = (!search.is_empty()).then(|| find(db, &words)).transpose()?;
            let mut conversations = newest(db, limit, found.as_ref())?;
            for conversation in &mut conversations {
                conversation.title = title(db, &conversation.id)?;
                if let Some(position) = found.as_ref().and_then(|found| found[&conversation.id]) {
                    conversation.excerpt = ITEMS.excerpt(db, words[0], position)?;
                }
            }
            let total = match found {
                Some(found) => found.len() as u32,
                None => db.query_row("SELECT count(*) FROM conversations", [], |row| row.get(0))?,
            };
            Ok(StoredConversations { conversations, total })
        })
        .await
    }

    pub async fn read(&self, id: String, after: u64) -> anyhow::Result<ConversationPage> {
        self.browse(move |db| {
            let (created_at, title) = (created_at(db, &id)?, title(db, &id)?);
            let mut page = ConversationPage { created_at, title, ..ConversationPage::default() };
            let mut items = db.prepare_cached(&format!(
                "SELECT {} FROM items WHERE position IN (SELECT position FROM items
                    WHERE conversation_id = ? AND {PLACE} > ?) ORDER BY {PLACE}",
                entries::COLUMNS
            ))?;
            let after = i64::try_from(after).unwrap_or(i64::MAX);
            let (mut rows, mut bytes) = (items.query(params![id, after])?, 0);
            while let Some(row) = rows.next()? {
                let entry = entries::read(db, &id, row)?;
                bytes += entries::size(&entry);
                page.entries.push(entry);
                if bytes >= PAGE_BYTES || page.entries.len() >= PAGE_ENTRIES {
                    page.next = row.get::<_, i64>(0)? as u64;
                    break;
                }
            }
            Ok(page)
        })
        .await
    }

    /// Returns the title that it has now. An empty one brings back the automatic title.
    pub async fn rename(&self, id: String, text: &str) -> anyhow::Result<String> {
        let text = one_line(text, "a title", MAX_TITLE_CHARS)?;
        self.confirm(move |db| {
            created_at(db, &id)?;
            let renaming = db.transaction()?;
            renaming.execute("DELETE FROM titles WHERE conversation_id = ?", [&id])?;
            let add = "INSERT INTO titles (conversation_id, text) SELECT ?1, ?2 WHERE ?2 <> ''";
            renaming.execute(add, [&id, &text])?;
            renaming.commit()?;
            Ok(title(db, &id)?)
        })
        .await
    }
}

fn newest(db: &Connection, limit: u32, among: Option<&Found>) -> anyhow::Result<Vec<Conversation>> {
    let among = among.map(|found| serde_json::Value::from_iter(found.keys().cloned()).to_string());
    let mut newest = db.prepare(&format!(
        "SELECT id, count, strftime('%FT%TZ', used_at, 'unixepoch'),
            ifnull((SELECT substr(text, 1, 60) FROM items WHERE conversation_id = listed.id
                ORDER BY {PLACE} LIMIT 1), '')
         FROM (SELECT whole.id, count(position) AS count,
                ifnull(max(items.created_at), whole.created_at) AS used_at
            FROM conversations AS whole LEFT JOIN items ON conversation_id = whole.id
            WHERE ?2 IS NULL OR whole.id IN (SELECT value FROM json_each(?2))
            GROUP BY whole.id ORDER BY used_at DESC, max(position) DESC LIMIT ?1) AS listed",
    ))?;
    let conversations = newest.query_map(params![limit, among], |row| {
        Ok(Conversation {
            id: row.get(0)?,
            items: row.get(1)?,
            last_used_at: row.get(2)?,
            opening: row.get(3)?,
            ..Conversation::default()
        })
    })?;
    Ok(conversations.collect::<Result<_, _>>()?)
}

fn find(db: &Connection, words: &[&str]) -> rusqlite::Result<Found> {
    let Some((first, others)) = words.split_first() else { return Ok(Found::new()) };
    let mut found = with_word(db, first)?;
    for word in others {
        let also = with_word(db, word)?;
        found.retain(|id, _| also.contains_key(id));
    }
    Ok(found)
}

fn with_word(db: &Connection, word: &str) -> rusqlite::Result<Found> {
    let mut found = Found::new();
    let mut owner = db.prepare_cached("SELECT conversation_id FROM titles WHERE id = ?")?;
    for id in TITLES.rows_with(db, word)? {
        found.insert(owner.query_row([id], |row| row.get(0))?, None);
    }
    let mut owner = db.prepare_cached("SELECT conversation_id FROM items WHERE position = ?")?;
    for position in ITEMS.rows_with(db, word)? {
        found.insert(owner.query_row([position], |row| row.get(0))?, Some(position));
    }
    Ok(found)
}

fn created_at(db: &Connection, id: &str) -> anyhow::Result<String> {
    let sql = "SELECT strftime('%FT%TZ', created_at, 'unixepoch') FROM conversations WHERE id = ?";
    db.query_row(sql, [id], |row| row.get(0)).optional()?.ok_or_else(|| {
        let fix = "see `antiphon conversations list`";
        Refused(format!("no conversation is called {id:?}; {fix}")).into()
    })
}

/// An automatic title is not stored, so it goes when retention takes the turn that it came from.
fn title(db: &Connection, id: &str) -> rusqlite::Result<String> {
    let mut given = db.prepare_cached("SELECT text FROM titles WHERE conversation_id = ?")?;
    if let Some(title) = given.query_row([id], |row| row.get(0)).optional()? {
        return Ok(title);
    }
    let mut first = db.prepare_cached(&format!(
        "SELECT substr(text, 1, 400) FROM items WHERE position IN (SELECT position FROM items
            WHERE conversation_id = ? AND role = 'user' ORDER BY {PLACE} LIMIT 3)
         ORDER BY {PLACE}",
    ))?;
    let turns = first.query_map([id], |row| row.get(0))?.collect::<Result<Vec<_>, _>>()?;
    Ok(automatic_title(&turns))
}

/// The start of the first turn that is more than a greeting.
fn automatic_title(turns: &[String]) -> String {
    let telling = turns.iter().find(|turn| turn.split_whitespace().count() > 2);
    let words = telling.or(turns.first()).map_or("", String::as_str).split_whitespace();
    let line = words.collect::<Vec<_>>().join(" ");
    let Some((end, _)) = line.char_indices().nth(AUTOMATIC_TITLE_CHARS) else {
        return line.trim_end_matches('.').into();
    };
    let start = line[..end].rsplit_once(' ').map_or(&line[..end], |(whole_words, _)| whole_words);
    format!("{}…", start.trim_end_matches([',', '.', ';', ':']))
}

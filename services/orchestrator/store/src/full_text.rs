//! The full-text indexes, and text on its way into them.

use anyhow::ensure;
use rusqlite::{Connection, OptionalExtension, params};
use unicode_normalization::UnicodeNormalization;

use crate::refused::Refused;

#[derive(Clone, Copy)]
pub struct Index(&'static str);

pub const ITEMS: Index = Index("items_index");
pub const TITLES: Index = Index("titles_index");
pub const MEMORIES: Index = Index("memories_index");

impl Index {
    /// The rows that have this word, in any inflection. No word is an operator.
    pub fn rows_with(self, db: &Connection, word: &str) -> rusqlite::Result<Vec<i64>> {
        let (condition, word) = self.condition(word);
        let mut rows =
            db.prepare_cached(&format!("SELECT rowid FROM {} WHERE {condition}", self.0))?;
        rows.query_map([word], |row| row.get(0))?.collect()
    }

    /// The words around `word` in a row.
    pub fn excerpt(self, db: &Connection, word: &str, row: i64) -> rusqlite::Result<String> {
        let (Self(index), (condition, term)) = (self, self.condition(word));
        let around = match is_unspaced(word) {
            true => "substr(text, max(1, instr(text, ?1) - 15), 40)".into(),
            false => format!("substr(snippet({index}, 0, '', '', '…', 12), 1, 200)"),
        };
        let sql = format!("SELECT {around} FROM {index} WHERE {condition} AND rowid = ?2");
        let found = db.prepare_cached(&sql)?.query_row(params![term, row], |row| row.get(0));
        Ok(found.optional()?.unwrap_or_default())
    }

    /// Deleting a row only marks its words as gone. This removes them.
    pub fn purge(self, db: &Connection) -> rusqlite::Result<()> {
        let index = self.0;
        // An older snapshot has no index.
        if db.table_exists(None, index)? {
            db.execute(&format!("INSERT INTO {index} ({index}) VALUES ('rebuild')"), [])?;
        }
        Ok(())
    }

    fn condition(self, word: &str) -> (String, String) {
        match is_unspaced(word) {
            true => ("instr(text, ?1)".into(), word.into()),
            false => (format!("{} MATCH ?1", self.0), format!("\"{}\"", word.replace('"', "\"\""))),
        }
    }
}

/// In Thai, Lao, Japanese and Chinese the index takes a whole clause for one word.
fn is_unspaced(word: &str) -> bool {
    word.chars().any(|c| matches!(c, '\u{e00}'..='\u{eff}' | '\u{3040}'..='\u{9fff}'))
}

/// Typed text as one composed line. `what` names it in a refusal.
pub fn one_line(text: &str, what: &str, most_chars: usize) -> anyhow::Result<String> {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control() || c == '\u{feff}');
    let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    let line: String = line.nfc().collect();
    ensure!(
        line.chars().count() <= most_chars,
        Refused(format!("{what} is at most {most_chars} characters; shorten it"))
    );
    Ok(line)
}

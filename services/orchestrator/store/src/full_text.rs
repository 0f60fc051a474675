//! The full-text indexes, and text on its way into them.

use anyhow::ensure;
use rusqlite::{Connection, OptionalExtension, params};
use unicode_normalization::UnicodeNormalization;

use crate::{
    database::{Database, Step},
    refused::Refused,
};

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

    /// Deleting a row only marks its words as gone. This removes them, by merging the index's
    /// segments into one.
    pub fn purge(self, database: &Database) -> rusqlite::Result<()> {
        let index = self.0;
        // An older snapshot has no index.
        if !database.lock().table_exists(None, index)? {
            return Ok(());
        }
        let command = format!("INSERT INTO {index} ({index}, rank) VALUES (?, ?)");
        let structure = format!("SELECT block FROM {index}_data WHERE id = 10");
        database.in_steps(|db, done, pages| {
            let (mut command, pages) = (db.prepare_cached(&command)?, pages as i64);
            if done == 0 {
                // Or three new segments would be too few to merge, and yet come before this merge.
                command.execute(("usermerge", 2))?;
            }
            // A negative count starts a merge of everything, and a positive one goes on with it.
            command.execute(("merge", if done == 0 { -pages } else { pages }))?;
            let levels = levels(&db.query_row(&structure, [], |row| row.get::<_, Vec<u8>>(0))?);
            let is_merged = levels.iter().all(|level| level.merging == 0);
            // Only a merge into the top level drops the marks, and a small index can miss that.
            if is_merged && levels.last().is_some_and(|top| top.segments == 0) {
                db.execute(&format!("INSERT INTO {index} ({index}) VALUES ('rebuild')"), [])?;
            }
            Ok(Step::of(pages as usize, is_merged))
        })
    }

    fn condition(self, word: &str) -> (String, String) {
        match is_unspaced(word) {
            true => ("instr(text, ?1)".into(), word.into()),
            false => (format!("{} MATCH ?1", self.0), format!("\"{}\"", word.replace('"', "\"\""))),
        }
    }
}

struct Level {
    merging: usize,
    segments: usize,
}

/// Reads a structure record, as <https://sqlite.org/fts5.html#structure_record_format> gives it.
fn levels(structure: &[u8]) -> Vec<Level> {
    let varints = structure.get(4..).unwrap_or_default().split_inclusive(|byte| byte & 0x80 == 0);
    let value =
        |bytes: &[u8]| bytes.iter().fold(0, |high, byte| high << 7 | (byte & 0x7f) as usize);
    let mut numbers = varints.map(value).skip(3);
    let level = || {
        let (merging, segments) = (numbers.next()?, numbers.next()?);
        numbers.by_ref().take(3 * segments).for_each(drop);
        Some(Level { merging, segments })
    };
    std::iter::from_fn(level).collect()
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

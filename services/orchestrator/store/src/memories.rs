//! Long-term memories, and what their embeddings and words say about a query.

use antiphon_language::words::has_words;
use antiphon_proto::{AddMemoryResponse, Embedding, StoredMemories, StoredMemory};
use anyhow::ensure;
use rusqlite::{Connection, OptionalExtension, Row, params};

use crate::{
    full_text::{MEMORIES, one_line},
    provenance::relink,
    refused::Refused,
    store::Store,
};

pub const MAX_MEMORY_CHARS: usize = 1000;
const COLUMNS: &str = "id, text, strftime('%FT%TZ', created_at, 'unixepoch')";
/// Every search reads every memory, and the usual 2 MB of pages hold only 3,000 of them.
const CACHE_KIB: i32 = 32 << 10;
/// A unit vector's values as bytes, which moves a cosine by about 0.003.
const BYTE_SCALE: f32 = 127.0;

/// How one memory compares with a query.
pub struct Evidence {
    pub id: i64,
    /// A cosine, if both have been embedded.
    pub similarity: Option<f32>,
    /// How many of the query's terms it has.
    pub terms: usize,
    /// The same, with a term that many memories have counting for less than one.
    pub rare_terms: f32,
}

impl Store {
    /// A memory that is known already becomes the newest.
    pub async fn remember(&self, text: &str, most: u32) -> anyhow::Result<AddMemoryResponse> {
        let text = one_line(text, "a memory", MAX_MEMORY_CHARS)?;
        let empty = || Refused("a memory needs some words; say what to remember".into());
        ensure!(has_words(&text), empty());
        self.confirm(move |db| {
            let (adding, gist) = (db.transaction()?, gist(&text));
            let replace = "DELETE FROM memories WHERE gist = ? RETURNING id";
            let replaced = adding.query_row(replace, [&gist], |row| row.get(0)).optional()?;
            let known = replaced.is_some();
            ensure!(
                known || count(&adding)? < most,
                Refused(format!(
                    "all {most} memories are in use; delete some, or raise `memory.max_count`"
                ))
            );
            let add =
                format!("INSERT INTO memories (text, gist) VALUES (?, ?) RETURNING {COLUMNS}");
            let memory = adding.query_row(&add, [&text, &gist], stored)?;
            if let Some(old) = replaced {
                relink(&adding, old, memory.id as i64)?;
            }
            adding.commit()?;
            Ok(AddMemoryResponse { memory: Some(memory), known })
        })
        .await
    }

    /// The old one goes last, so a refusal loses nothing.
    pub async fn correct_memory(&self, id: u64, text: &str) -> anyhow::Result<AddMemoryResponse> {
        let missing = || Refused(format!("there is no memory {id}; it may have been deleted"));
        ensure!(!self.memories(vec![id as i64]).await?.is_empty(), missing());
        let added = self.remember(text, u32::MAX).await?;
        self.erase_memories(Some(id)).await.map(|_| added)
    }

    pub async fn newest_memories(&self, limit: u32) -> anyhow::Result<StoredMemories> {
        self.run(move |db| {
            let sql = format!("SELECT {COLUMNS} FROM memories ORDER BY id DESC LIMIT ?");
            let mut newest = db.prepare_cached(&sql)?;
            let memories = newest.query_map([limit], stored)?.collect::<Result<_, _>>()?;
            Ok(StoredMemories { memories, total: count(db)? })
        })
        .await
    }

    /// In the same order, without any that has just been deleted.
    pub async fn memories(&self, ids: Vec<i64>) -> anyhow::Result<Vec<StoredMemory>> {
        self.run(move |db| {
            let mut one =
                db.prepare_cached(&format!("SELECT {COLUMNS} FROM memories WHERE id = ?"))?;
            let read = |id| one.query_row([id], stored).optional().transpose();
            Ok(ids.into_iter().filter_map(read).collect::<Result<_, _>>()?)
        })
        .await
    }

    /// The memory that says just this.
    pub async fn memory_saying(&self, text: &str) -> anyhow::Result<Option<StoredMemory>> {
        let gist = gist(&one_line(text, "a memory", MAX_MEMORY_CHARS)?);
        let sql = format!("SELECT {COLUMNS} FROM memories WHERE gist = ?");
        self.run(move |db| Ok(db.query_row(&sql, [gist], stored).optional()?)).await
    }

    /// Evidence for every memory. A term is a list of words, any of which will do.
    pub async fn weigh_memories(
        &self,
        terms: Vec<Vec<String>>,
        vector: Option<&[f32]>,
    ) -> anyhow::Result<Vec<Evidence>> {
        let vector = vector.map(as_bytes).unwrap_or_default();
        self.run(move |db| {
            db.pragma_update(None, "cache_size", -CACHE_KIB)?;
            let mut scan = db.prepare_cached("SELECT id, embedding FROM memories ORDER BY id")?;
            let all = scan.query_map([], |row| {
                let embedding = row.get_ref(1)?.as_blob().ok();
                let comparable =
                    embedding.filter(|bytes| !bytes.is_empty() && bytes.len() == vector.len());
                let similarity = comparable.map(|embedding| cosine(embedding, &vector));
                Ok(Evidence { id: row.get(0)?, similarity, terms: 0, rare_terms: 0.0 })
            })?;
            let mut all = all.collect::<Result<Vec<_>, _>>()?;
            for words in terms {
                let mut ids = Vec::new();
                for word in words {
                    ids.extend(MEMORIES.rows_with(db, &word)?);
                }
                ids.sort();
                ids.dedup();
                let rarity = 1.0 / (1.0 + (ids.len() as f32).log10());
                let mut ids = ids.into_iter().peekable();
                for evidence in all.iter_mut().filter(|memory| ids.next_if_eq(&memory.id).is_some())
                {
                    evidence.terms += 1;
                    evidence.rare_terms += rarity;
                }
            }
            Ok(all)
        })
        .await
    }

    /// Drops the embeddings that any other model made.
    pub async fn adopt_embedding_model(&self, model: String) -> anyhow::Result<()> {
        // Unlike `<>`, this uses the index.
        let drop_others =
            "UPDATE memories SET model = NULL, embedding = NULL WHERE model < ?1 OR model > ?1";
        self.run(move |db| Ok(db.execute(drop_others, [model]).map(drop)?)).await
    }

    /// The newest first.
    pub async fn unembedded_memories(&self, limit: u32) -> anyhow::Result<Vec<String>> {
        self.run(move |db| {
            let sql = "SELECT text FROM memories WHERE model IS NULL ORDER BY id DESC LIMIT ?";
            let mut waiting = db.prepare_cached(sql)?;
            Ok(waiting.query_map([limit], |row| row.get(0))?.collect::<Result<_, _>>()?)
        })
        .await
    }

    /// By text, since a restore may have given the ids to other memories meanwhile.
    pub async fn put_embeddings(
        &self,
        model: String,
        embedded: Vec<(String, Embedding)>,
    ) -> anyhow::Result<()> {
        self.run(move |db| {
            let putting = db.transaction()?;
            for (text, embedding) in embedded {
                let put = "UPDATE memories SET model = ?, embedding = ?
                           WHERE model IS NULL AND text = ?";
                let row = params![model, as_bytes(&embedding.values), text];
                putting.prepare_cached(put)?.execute(row)?;
            }
            Ok(putting.commit()?)
        })
        .await
    }
}

fn stored(row: &Row) -> rusqlite::Result<StoredMemory> {
    Ok(StoredMemory {
        id: row.get::<_, i64>(0)? as u64,
        text: row.get(1)?,
        created_at: row.get(2)?,
    })
}

fn count(db: &Connection) -> rusqlite::Result<u32> {
    db.query_row("SELECT count(*) FROM memories", [], |row| row.get(0))
}

/// Only the same words are a duplicate: to an embedding, Tuesday and Thursday are nearly the same.
fn gist(line: &str) -> String {
    let plain = line.to_lowercase().replace('’', "'");
    let words = plain.split(' ').map(|word| word.trim_end_matches(['.', ',', '!', '?', '。']));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

fn as_bytes(vector: &[f32]) -> Vec<u8> {
    vector.iter().map(|value| ((value * BYTE_SCALE).round() as i8).cast_unsigned()).collect()
}

fn cosine(one: &[u8], other: &[u8]) -> f32 {
    let product = |(a, b): (&u8, &u8)| i32::from(a.cast_signed()) * i32::from(b.cast_signed());
    one.iter().zip(other).map(product).sum::<i32>() as f32 / (BYTE_SCALE * BYTE_SCALE)
}

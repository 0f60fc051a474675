mod backups;
mod damage;
mod devices;
mod erasing;
mod reading;
mod released;
mod versions;

use std::{
    fs,
    io::{Read, Write},
    os::unix::fs::PermissionsExt,
    path::Path,
};

use antiphon_dialogue::ItemStatus;
use antiphon_proto::{ChatMessage, Item, Ledger, PairedDevice, RestoreResponse, Role};
use rusqlite::Connection;
use tempfile::tempdir;

use crate::{Refused, Store, Which, connection::DATABASE, schema::Schema, snapshots::Files};

const FIRST: Schema = Schema(Schema::CURRENT.0.split_at(1).0);
const SECOND: Schema = Schema(Schema::CURRENT.0.split_at(2).0);

fn item(id: &str, role: Role, text: &str) -> Item {
    Item { id: id.into(), message: Some(ChatMessage::new(role, text)) }
}

fn with_more(migrations: &[&'static str]) -> Schema {
    Schema([Schema::CURRENT.0, migrations].concat().leak())
}

async fn say(store: &Store, conversation: &str, id: &str, text: &str) {
    store.put(conversation, item(id, Role::User, text), ItemStatus::Completed).await.unwrap();
}

async fn said(store: &Store, conversation: &str) -> Vec<String> {
    let items = store.load(conversation).await.unwrap();
    items.into_iter().map(|item| item.message.unwrap().text).collect()
}

/// The ids, titles and excerpts that a search gives.
async fn found(store: &Store, search: &str) -> Vec<[String; 3]> {
    let listed = store.conversations(10, search).await.unwrap();
    assert_eq!(listed.total as usize, listed.conversations.len());
    listed.conversations.into_iter().map(|row| [row.id, row.title, row.excerpt]).collect()
}

async fn remembered(store: &Store, word: &str) -> usize {
    let evidence = store.weigh_memories(vec![vec![word.into()]], None).await.unwrap();
    evidence.iter().map(|memory| memory.terms).sum()
}

fn execute(store: &Store, sql: &str) {
    store.database.lock().execute_batch(sql).unwrap();
}

fn query(store: &Store, sql: &str) -> String {
    store.database.lock().query_row(sql, [], |row| row.get(0)).unwrap()
}

async fn backup(store: &Store, files: Files) -> Vec<u8> {
    let ((mut file, size), mut bytes) = (store.back_up(files).await.unwrap(), Vec::new());
    assert_eq!(file.read_to_end(&mut bytes).unwrap() as u64, size);
    bytes
}

async fn restore(store: &Store, backup: &[u8]) -> anyhow::Result<RestoreResponse> {
    restore_as(store, backup, false).await
}

async fn restore_as(
    store: &Store,
    backup: &[u8],
    keeps_admins: bool,
) -> anyhow::Result<RestoreResponse> {
    let mut file = store.scratch()?;
    file.write_all(backup)?;
    store.restore(store.check(file).await?, Files::new(), keeps_admins).await
}

fn holds(folder: &Path, word: &str) -> bool {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).any(|path| {
        match path.is_dir() {
            true => holds(&path, word),
            // The reserve is megabytes of nothing.
            false if path.ends_with("antiphon.reserve") => false,
            false => String::from_utf8_lossy(&fs::read(path).unwrap()).contains(word),
        }
    })
}

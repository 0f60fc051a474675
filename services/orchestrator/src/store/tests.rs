use std::{
    fs,
    io::{Read, Seek, Write},
    os::unix::fs::PermissionsExt,
};

use antiphon_proto::PairedDevice;
use tempfile::tempdir;

use super::{snapshots::Files, *};

const FIRST: Schema = Schema(Schema::CURRENT.0.split_at(1).0);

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

fn query(store: &Store, sql: &str) -> String {
    store.connection.lock().unwrap().query_row(sql, [], |row| row.get(0)).unwrap()
}

async fn backup(store: &Store, files: Files) -> Vec<u8> {
    let (mut file, mut bytes) = (store.back_up(files).await.unwrap(), Vec::new());
    file.rewind().and_then(|()| file.read_to_end(&mut bytes)).unwrap();
    bytes
}

async fn restore(store: &Store, backup: &[u8]) -> anyhow::Result<(Files, std::path::PathBuf)> {
    let mut file = store.scratch()?;
    file.write_all(backup)?;
    let checked = store.check(file).await?;
    Ok((checked.files.clone(), store.restore(checked, Files::new()).await?))
}

fn holds(folder: &Path, word: &str) -> bool {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).any(|path| {
        match path.is_dir() {
            true => holds(&path, word),
            false => String::from_utf8_lossy(&fs::read(path).unwrap()).contains(word),
        }
    })
}

#[tokio::test]
async fn history_survives_a_restart_and_an_open_reply_counts_as_interrupted() {
    let home = tempdir().unwrap();
    let said = [item("q", Role::User, "it's \"x\"; --"), item("a", Role::Assistant, "Hel")];
    let store = Store::open(home.path()).unwrap();
    store.put("talk", said[0].clone(), ItemStatus::Completed).await.unwrap();
    store.put("talk", item("a", Role::Assistant, ""), ItemStatus::Open).await.unwrap();
    say(&store, "other", "q", "Not this.").await;
    store.put("talk", said[1].clone(), ItemStatus::Open).await.unwrap();
    drop(store);

    let store = Store::open(home.path()).unwrap();
    assert_eq!(store.load("talk").await.unwrap(), said);
    assert_eq!(query(&store, "SELECT status FROM items WHERE id = 'a'"), "interrupted");
    let mode = home.path().join(DATABASE).metadata().unwrap().permissions().mode();
    assert_eq!((mode & 0o777, store.snapshots.all().unwrap()), (0o600, vec![]));
}

#[test]
fn a_second_orchestrator_and_a_newer_schema_are_refused() {
    let home = tempdir().unwrap();
    let refusal = || Store::open(home.path()).err().unwrap().to_string();
    let first = Store::open_as(home.path(), with_more(&["CREATE TABLE later (x)"])).unwrap();
    assert!(refusal().contains("another Antiphon"));
    drop(first);
    let before = fs::read(home.path().join(DATABASE)).unwrap();
    assert!(refusal().contains("newer Antiphon"));
    assert_eq!(fs::read(home.path().join(DATABASE)).unwrap(), before);
}

#[tokio::test]
async fn a_migration_follows_a_snapshot_and_one_that_fails_is_undone() {
    let home = tempdir().unwrap();
    say(&Store::open_as(home.path(), FIRST).unwrap(), "talk", "q", "Hello.").await;
    let shout = "UPDATE items SET text = upper(text)";
    let failure = Store::open_as(home.path(), with_more(&[shout, "DROP TABLE missing"]));
    assert!(failure.err().unwrap().to_string().contains("undone"));
    assert_eq!(said(&Store::open_as(home.path(), FIRST).unwrap(), "talk").await, ["Hello."]);

    let store = Store::open_as(home.path(), with_more(&[shout])).unwrap();
    assert_eq!(said(&store, "talk").await, ["HELLO."]);
    assert_eq!(store.devices().await.unwrap(), []);
    let snapshot = store.snapshots.all().unwrap().pop().unwrap();
    drop(store);
    // Going back, as docs/data.md says to.
    fs::copy(snapshot, home.path().join(DATABASE)).unwrap();
    assert_eq!(said(&Store::open_as(home.path(), FIRST).unwrap(), "talk").await, ["Hello."]);
}

#[tokio::test]
async fn an_older_backup_is_migrated_and_a_restore_can_be_undone() {
    let homes = [tempdir().unwrap(), tempdir().unwrap()];
    let (old, new) = (Store::open_as(homes[0].path(), FIRST), Store::open(homes[1].path()));
    let (old, new, files) = (old.unwrap(), new.unwrap(), [("key".into(), "\0x".into())]);
    say(&old, "talk", "q", "Then.").await;
    say(&new, "talk", "q", "Now.").await;
    let backup = backup(&old, files.clone().into()).await;
    let (unpacked, snapshot) = restore(&new, &backup).await.unwrap();
    assert_eq!((said(&new, "talk").await, unpacked), (vec!["Then.".into()], files.into()));
    assert_eq!(new.add_device(PairedDevice::default()).await.unwrap().len(), 1);
    assert_eq!(query(&new, "PRAGMA journal_mode"), "wal");

    restore(&new, &fs::read(snapshot).unwrap()).await.unwrap();
    assert_eq!(said(&new, "talk").await, ["Now."]);
    for _ in 0..5 {
        restore(&new, &backup).await.unwrap();
    }
    assert_eq!(fs::read_dir(new.snapshots.folder()).unwrap().count(), 5);
}

#[tokio::test]
async fn what_is_not_a_sound_backup_changes_nothing() {
    let (home, elsewhere) = (tempdir().unwrap(), tempdir().unwrap());
    let store = Store::open(home.path()).unwrap();
    say(&store, "talk", "q", &"Kept. ".repeat(9000)).await;
    let sound = backup(&store, Files::new()).await;
    let edited = |start: &[u8], sql| {
        let path = elsewhere.path().join("edited");
        fs::write(&path, start).unwrap();
        Connection::open(&path).unwrap().execute_batch(sql).unwrap();
        fs::read(path).unwrap()
    };
    let mut scratched = sound.clone();
    scratched[4096..8192].fill(7);
    for (bytes, cause) in [
        (vec![], "not an Antiphon backup"),
        (b"A letter. ".repeat(999), "not an Antiphon backup"),
        (edited(&[], "CREATE TABLE items (x); PRAGMA user_version = 1"), "not an Antiphon backup"),
        (edited(&[], "CREATE TABLE t (x); PRAGMA user_version = 99"), "not an Antiphon backup"),
        (edited(&sound, "DROP TABLE devices"), "not an Antiphon backup"),
        (edited(&sound, "PRAGMA user_version = 99"), "newer Antiphon"),
        (sound[..sound.len() / 2].to_vec(), "damaged"),
        (sound[..sound.len() - 1].to_vec(), "damaged"),
        (scratched, "damaged"),
    ] {
        let refusal = restore(&store, &bytes).await.unwrap_err();
        assert!(refusal.is::<Refused>() && refusal.to_string().contains(cause), "{refusal:#}");
    }
    assert_eq!(said(&store, "talk").await.len(), 1);
    assert_eq!(fs::read_dir(store.snapshots.folder()).unwrap().count(), 0);
    restore(&store, &edited(&sound, "PRAGMA page_size = 1024; VACUUM")).await.unwrap();
}

#[tokio::test]
async fn erased_words_are_in_no_file() {
    let home = tempdir().unwrap();
    let store = Store::open(home.path()).unwrap();
    for turn in 0..300 {
        let (id, length) = (turn.to_string(), turn * 37 % 700);
        say(&store, "secret", &id, &"walrus ".repeat(length)).await;
        say(&store, "hall", &id, if turn < 100 { "quince" } else { "medlar" }).await;
        let ledger = Ledger { reply_id: id, ..Ledger::default() };
        store.put_ledger("hall", ledger).await.unwrap();
    }
    let age = "UPDATE items SET created_at = 5 WHERE text = 'quince'";
    store.connection.lock().unwrap().execute(age, []).unwrap();
    restore(&store, &backup(&store, Files::new()).await).await.unwrap();
    say(&store, "secret", "last", "walrus").await;
    let listed = store.conversations(1).await.unwrap();
    assert_eq!((listed.total, &*listed.conversations[0].id), (2, "secret"));

    assert_eq!(store.erase(Which::One("secret".into())).await.unwrap(), 1);
    assert!(!holds(home.path(), "walrus") && holds(home.path(), "quince"));
    assert_eq!(store.erase(Which::Before(6)).await.unwrap(), 1);
    assert!(!holds(home.path(), "quince"));
    assert_eq!(said(&store, "hall").await, ["medlar"; 200]);
    assert_eq!(query(&store, "SELECT count(*) || '' FROM ledgers"), "200");
    assert_eq!(store.erase(Which::All).await.unwrap(), 1);
    assert!(!holds(home.path(), "medlar") && !holds(home.path(), "hall"));
}

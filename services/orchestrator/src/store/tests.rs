use std::{
    fs,
    io::{Read, Seek, Write},
    os::unix::fs::PermissionsExt,
};

use antiphon_proto::PairedDevice;
use tempfile::tempdir;

use super::{snapshots::Files, *};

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
    listed.conversations.into_iter().map(|it| [it.id, it.title, it.excerpt]).collect()
}

async fn remembered(store: &Store, word: &str) -> usize {
    let evidence = store.weigh_memories(vec![vec![word.into()]], None).await.unwrap();
    evidence.iter().map(|it| it.terms).sum()
}

fn execute(store: &Store, sql: &str) {
    store.connection.lock().unwrap().execute_batch(sql).unwrap();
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
    assert_eq!((found(&new, "then").await.len(), found(&new, "now").await.len()), (1, 0));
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
    execute(&store, "UPDATE items SET created_at = 5 WHERE text = 'quince'");
    store.rename("secret".into(), "Kumquat").await.unwrap();
    store.rename("secret".into(), "Yak talk").await.unwrap();
    restore(&store, &backup(&store, Files::new()).await).await.unwrap();
    say(&store, "secret", "last", "walrus").await;
    let listed = store.conversations(1, "").await.unwrap();
    assert_eq!((listed.total, &*listed.conversations[0].id), (2, "secret"));

    assert_eq!(store.erase(Which::One("secret".into())).await.unwrap(), 1);
    // The indexes hold stems, in lower case, without the letters shared with the word before.
    assert!(!holds(home.path(), "alru") && holds(home.path(), "quince"));
    assert!(!holds(home.path(), "umquat") && !holds(home.path(), "Yak talk"));
    assert_eq!(store.erase(Which::Before(6)).await.unwrap(), 1);
    assert!(!holds(home.path(), "uinc"));
    assert_eq!(said(&store, "hall").await, ["medlar"; 200]);
    assert_eq!(query(&store, "SELECT count(*) || '' FROM ledgers"), "200");
    assert_eq!(store.erase(Which::All).await.unwrap(), 1);
    assert!(!holds(home.path(), "edlar") && !holds(home.path(), "hall"));
}

#[tokio::test]
async fn a_version_2_database_opens_whole_and_can_be_searched_and_erased() {
    let home = tempdir().unwrap();
    let old = Store::open_as(home.path(), SECOND).unwrap();
    say(&old, "talk", "q", "Where do walruses live?").await;
    let ledger = Ledger { reply_id: "q".into(), ..Ledger::default() };
    old.put_ledger("talk", ledger).await.unwrap();
    let devices = old.add_device(PairedDevice::default()).await.unwrap();
    drop(old);

    let store = Store::open(home.path()).unwrap();
    assert_eq!(said(&store, "talk").await, ["Where do walruses live?"]);
    assert_eq!(store.devices().await.unwrap(), devices);
    assert_eq!(query(&store, "SELECT reply_id FROM ledgers"), "q");
    assert_eq!(found(&store, "living").await[0][..2], ["talk", "Where do walruses live?"]);
    assert_eq!(store.erase_memories(None).await.unwrap(), 0);
    assert_eq!(store.erase(Which::All).await.unwrap(), 1);
    assert!(!holds(home.path(), "alrus"));
}

#[tokio::test]
async fn conversations_are_titled_renamed_and_searched_as_people_type() {
    let home = tempdir().unwrap();
    let store = Store::open(home.path()).unwrap();
    say(&store, "trip", "1", "Hello there.").await;
    say(&store, "trip", "2", "Which cafés are open late near the station, on a Sunday?").await;
    say(&store, "trip", "3", "A draft.").await;
    say(&store, "trip", "3", "明日は東京に行く").await;
    say(&store, "work", "1", "The station's address is 10.0.0.7.").await;
    let ids = async |search| -> Vec<_> {
        found(&store, search).await.into_iter().map(|[id, ..]| id).collect()
    };
    let [_, title, excerpt] = found(&store, "CAFE").await.remove(0);
    assert_eq!(title, "Which cafés are open late near the station, on a…");
    assert!(excerpt.contains("cafés"), "{excerpt}");
    assert_eq!(found(&store, "東京").await[0][2], "明日は東京に行く");
    assert_eq!(ids("\u{feff} stations\r\n").await, ["work", "trip"]);
    assert_eq!(ids("hello - cafe\u{301}").await, ["trip"]);
    assert_eq!(ids("\"10.0.0.7").await, ["work"]);
    for search in ["draft", "hello address", "hello OR address", "*", "text:hello", "NEAR(a\0"] {
        assert_eq!(ids(search).await, [""; 0], "{search}");
    }

    assert_eq!(store.rename("work".into(), " Lisbon\n plans ").await.unwrap(), "Lisbon plans");
    assert_eq!(ids("lisbon address").await, ["work"]);
    let automatic = store.rename("work".into(), "").await.unwrap();
    assert_eq!((&*automatic, ids("lisbon").await), ("The station's address is 10.0.0.7", vec![]));
    for (id, title, cause) in
        [("wrk", "x", "conversations list"), ("work", &"é".repeat(201), "200")]
    {
        let refusal = store.rename(id.into(), title).await.unwrap_err();
        assert!(refusal.is::<Refused>() && refusal.to_string().contains(cause), "{refusal}");
    }
}

#[tokio::test]
async fn a_conversation_is_read_in_pages_with_its_tool_calls() {
    let home = tempdir().unwrap();
    let store = Store::open(home.path()).unwrap();
    for (id, text) in [("z", "Go."), ("y", &"x".repeat(1 << 20)), ("x", "Done.")] {
        say(&store, "talk", id, text).await;
    }
    execute(
        &store,
        "INSERT INTO actions (id, conversation_id, reply_id, round, after_bytes, device_id, name,
            arguments, action, risk, status, result)
         VALUES ('c', 'talk', 'x', 0, 0, '', 'get_time', '{}', '', 'safe', 'completed', 'Noon.')",
    );
    let first = store.read("talk".into(), 0).await.unwrap();
    let last = store.read("talk".into(), first.next).await.unwrap();
    assert_eq!((first.entries.len(), &*first.entries[0].text), (2, "Go."));
    assert_eq!((last.entries.len(), last.next, &*last.entries[0].calls[0].result), (1, 0, "Noon."));
    assert!(store.read("tlak".into(), 0).await.unwrap_err().is::<Refused>());
}

#[tokio::test]
async fn memories_follow_a_restore_and_an_erased_one_is_in_no_file() {
    let home = tempdir().unwrap();
    let store = Store::open(home.path()).unwrap();
    store.remember("I keep a walrus", 9).await.unwrap();
    store.remember("I grow medlars", 9).await.unwrap();
    let before = backup(&store, Files::new()).await;
    store.remember("I keep a quokka", 9).await.unwrap();
    assert_eq!(remembered(&store, "keep").await, 2);
    restore(&store, &before).await.unwrap();
    assert_eq!((remembered(&store, "keep").await, remembered(&store, "quokka").await), (1, 0));

    // The snapshot has it under its earlier id.
    let again = store.remember("i keep a WALRUS.", 9).await.unwrap().memory.unwrap();
    assert_eq!(store.erase_memories(Some(again.id + 1)).await.unwrap(), 0);
    assert_eq!(store.erase_memories(Some(again.id)).await.unwrap(), 1);
    assert!(!holds(home.path(), "alru") && !holds(home.path(), "ALRU"));
    assert_eq!(remembered(&store, "medlar").await, 1);
    assert_eq!(store.erase_memories(None).await.unwrap(), 2);
    assert!(!holds(home.path(), "edlar") && !holds(home.path(), "uokka"));
}

//! Opening a database, and moving it between versions.

use super::*;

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
    assert_eq!(
        query(&Store::open_as(home.path(), FIRST).unwrap(), "SELECT text FROM items"),
        "Hello."
    );

    let store = Store::open_as(home.path(), with_more(&[shout])).unwrap();
    assert_eq!(said(&store, "talk").await, ["HELLO."]);
    assert_eq!(store.devices().await.unwrap(), []);
    let snapshot = store.snapshots.all().unwrap().pop().unwrap();
    drop(store);
    // Going back, as docs/data.md says to.
    fs::copy(snapshot, home.path().join(DATABASE)).unwrap();
    assert_eq!(
        query(&Store::open_as(home.path(), FIRST).unwrap(), "SELECT text FROM items"),
        "Hello."
    );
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

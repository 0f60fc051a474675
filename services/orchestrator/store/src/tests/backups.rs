//! Backups, and restoring them.

use super::*;

#[tokio::test]
async fn an_older_backup_is_migrated_and_a_restore_can_be_undone() {
    let homes = [tempdir().unwrap(), tempdir().unwrap()];
    let (old, new) = (Store::open_as(homes[0].path(), FIRST), Store::open(homes[1].path()));
    let (old, new, files) = (old.unwrap(), new.unwrap(), [("key".into(), "\0x".into())]);
    say(&old, "talk", "q", "Then.").await;
    say(&new, "talk", "q", "Now.").await;
    let backup = backup(&old, files.clone().into()).await;
    let RestoreResponse { files: unpacked, snapshot, .. } = restore(&new, &backup).await.unwrap();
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
async fn a_backup_that_is_streamed_is_of_one_moment_and_restores_like_any_other() {
    let homes = [tempdir().unwrap(), tempdir().unwrap()];
    let [old, new] = homes.each_ref().map(|home| Store::open(home.path()).unwrap());
    let (files, long) = (Files::from([("key".into(), "walrus".into())]), "Kept. ".repeat(90_000));
    say(&old, "talk", "q", &long).await;
    let (mut pipe, size) = crate::streaming::stream(&old.database, &files).unwrap();
    say(&old, "talk", "a", "Too late.").await;
    let mut bytes = Vec::new();
    assert_eq!(pipe.read_to_end(&mut bytes).unwrap() as u64, size);
    assert_eq!(restore(&new, &bytes).await.unwrap().files, files);
    assert_eq!(said(&new, "talk").await, [long]);
    assert!(Schema::CURRENT.describes(&old.database.lock()).unwrap());
}

#[tokio::test]
async fn a_restored_call_that_has_come_due_may_have_been_made() {
    let home = tempdir().unwrap();
    let store = Store::open(home.path()).unwrap();
    for due_ms in [1, i64::MAX] {
        store.add_delayed(crate::Delayed { due_ms, ..Default::default() }).await.unwrap();
    }
    restore(&store, &backup(&store, Files::new()).await).await.unwrap();
    let restored = store.delayed().await.unwrap();
    assert_eq!(Vec::from_iter(restored.iter().map(|delayed| delayed.is_begun)), [true, false]);
}

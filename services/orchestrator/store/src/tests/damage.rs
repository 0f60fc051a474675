//! A database that is damaged, emptied or gone, and the snapshots that are kept against that.

use antiphon_proto::storage_check::Verdict;
use jiff::{SignedDuration, Timestamp};
use tempfile::TempDir;

use super::*;
use crate::{Damaged, check_home};

const LOG: &str = "antiphon.db-wal";

/// With one turn in a snapshot, and then some more.
async fn used() -> (TempDir, Store) {
    let home = tempdir().unwrap();
    let store = Store::open(home.path()).unwrap();
    say(&store, "talk", "first", "Yesterday.").await;
    store.take_daily_snapshot().await.unwrap();
    for turn in 0..40 {
        say(&store, "long", &turn.to_string(), &format!("{turn} walruses. ").repeat(200)).await;
    }
    (home, store)
}

/// The files of a home whose orchestrator is killed at this moment.
fn killed(home: &Path) -> TempDir {
    let copy = tempdir().unwrap();
    // Another process copies them, as closing one here would drop SQLite's locks.
    let mut cp = std::process::Command::new("cp");
    assert!(cp.arg("-a").arg(home.join(".")).arg(copy.path()).status().unwrap().success());
    copy
}

fn edit(path: &Path, change: impl FnOnce(&mut Vec<u8>)) {
    let mut bytes = fs::read(path).unwrap();
    change(&mut bytes);
    fs::write(path, bytes).unwrap();
}

fn scratch_the_middle(bytes: &mut [u8]) {
    let middle = bytes.len() / 2 / 4096 * 4096;
    bytes[middle..middle + 4096].fill(0xa5);
}

fn doctor(home: &Path) -> Result<String, Damaged> {
    let check = check_home(home).into_iter().find(|check| check.name == "database").unwrap();
    if check.verdict() == Verdict::Passed { Ok(check.detail) } else { Err(Damaged(check.detail)) }
}

fn refusal(home: &Path) -> String {
    Store::open(home).err().unwrap().downcast::<Damaged>().unwrap().0
}

fn only_in(folder: &Path) -> std::path::PathBuf {
    let all = Vec::from_iter(folder.read_dir().unwrap().map(|entry| entry.unwrap().path()));
    assert_eq!(all.len(), 1, "{all:?}");
    all[0].clone()
}

#[tokio::test]
async fn damage_is_set_aside_and_told_at_every_start_until_a_restore() {
    let (sound, store) = used().await;
    drop(store);
    assert!(doctor(sound.path()).unwrap().starts_with("sound"));
    type Harm = fn(&mut Vec<u8>);
    let harms: [(Harm, &str); 7] = [
        (|bytes| bytes.truncate(bytes.len() / 2), "is damaged"),
        (|bytes| bytes.truncate(bytes.len() - 1), "is damaged"),
        (|bytes| bytes.truncate(1), "holds none"),
        (|bytes| bytes.clear(), "has been emptied"),
        (|bytes| scratch_the_middle(bytes), "is damaged"),
        (|bytes| bytes[..4096].fill(0), "is damaged"),
        (|bytes| bytes[100..4096].fill(0xa5), "is damaged"),
    ];
    for (harm, cause) in harms {
        let home = killed(sound.path());
        let (home, path) = (home.path(), home.path().join(DATABASE));
        edit(&path, harm);
        let (harmed, snapshot) = (fs::read(&path).unwrap(), only_in(&home.join("snapshots")));
        let account = format!("{} {cause}", path.display());
        let found = doctor(home).unwrap_err().0;
        assert!(found.starts_with(&account), "{found}");

        let (first, wreck) = (refusal(home), only_in(&home.join("damaged")));
        let command = format!("antiphon restore {}`", snapshot.display());
        for part in [&account, &command, wreck.to_str().unwrap(), "--afresh"] {
            assert!(first.contains(part) && !first.contains('\n'), "{part}: {first}");
        }
        assert_eq!((&refusal(home), &doctor(home).unwrap_err().0), (&first, &first));

        let store = Store::open_to_restore(home).unwrap();
        assert!(restore(&store, &harmed).await.unwrap_err().is::<Refused>());
        let restored = restore(&store, &fs::read(snapshot).unwrap()).await.unwrap();
        assert_eq!(Path::new(&restored.set_aside), wreck);
        drop(store);
        assert_eq!(said(&Store::open(home).unwrap(), "talk").await, ["Yesterday."]);
        assert!(fs::read(wreck.join(DATABASE)).unwrap() == harmed && doctor(home).is_ok());
    }
}

#[tokio::test]
async fn damage_in_a_large_database_is_found_at_the_start_or_just_after_it() {
    let (sound, store) = used().await;
    execute(&store, "INSERT INTO settings VALUES ('large', hex(zeroblob(999999)))");
    let root = |table| {
        let sql = format!("SELECT rootpage || '' FROM sqlite_schema WHERE name = '{table}'");
        query(&store, &sql).parse::<usize>().unwrap()
    };
    // Opening reads the first of these, and not the second.
    let pages = [(root("items"), true), (root("ledgers"), false)];
    drop(store);
    for (page, is_read) in pages {
        let home = killed(sound.path());
        edit(&home.path().join(DATABASE), |bytes| bytes[(page - 1) * 4096..][..4096].fill(0xa5));
        if !is_read {
            let store = Store::open(home.path()).unwrap();
            assert!(store.is_large() && store.examine().await.unwrap_err().is::<Damaged>());
        }
        assert!(refusal(home.path()).contains("has been moved to"));
    }
}

#[tokio::test]
async fn a_missing_database_is_begun_afresh_only_on_purpose() {
    let home = tempdir().unwrap();
    assert!(doctor(home.path()).unwrap().starts_with("none yet"));
    let store = Store::open(home.path()).unwrap();
    let devices = store.add_device(PairedDevice::default()).await.unwrap();
    drop(store);
    fs::remove_file(home.path().join(DATABASE)).unwrap();
    for message in [refusal(home.path()), refusal(home.path()), doctor(home.path()).unwrap_err().0]
    {
        assert!(message.contains("is missing") && message.contains("no snapshot"), "{message}");
    }
    let store = Store::open_to_restore(home.path()).unwrap();
    let blank = store.check(store.blank().unwrap()).await.unwrap();
    store.restore(blank, Files::new(), false).await.unwrap();
    drop(store);
    assert_eq!(Store::open(home.path()).unwrap().devices().await.unwrap(), devices);
}

#[tokio::test]
async fn a_lost_table_is_damage_and_another_programs_is_not() {
    let home = tempdir().unwrap();
    let theirs =
        "CREATE TABLE _replica (seq); CREATE VIEW loud AS SELECT their_function(seq) FROM _replica";
    execute(&Store::open(home.path()).unwrap(), theirs);
    let store = Store::open(home.path()).unwrap();
    restore(&store, &backup(&store, Files::new()).await).await.unwrap();
    drop(store);
    execute(&Store::open(home.path()).unwrap(), "DROP TABLE alarms");
    assert!(refusal(home.path()).contains("tables are missing"));
}

#[tokio::test]
async fn a_damaged_log_is_noticed_and_what_came_before_the_damage_is_offered() {
    let (running, store) = used().await;
    let _no_checkpoints = store.database.aside().map(|reader| {
        reader.execute_batch("BEGIN; SELECT count(*) FROM items").map(|()| reader).unwrap()
    });
    (0..9).for_each(|turn| execute(&store, &format!("INSERT INTO settings VALUES ({turn}, '')")));
    let sound = killed(running.path());
    assert_eq!(said(&Store::open(killed(sound.path()).path()).unwrap(), "long").await.len(), 40);

    type Harm = fn(&mut Vec<u8>);
    let harms: [Harm; 4] = [
        |bytes| scratch_the_middle(bytes),
        |bytes| bytes.truncate(bytes.len() / 2),
        |bytes| bytes[..32].fill(0xa5),
        |bytes| bytes.clear(),
    ];
    for harm in harms {
        let home = killed(sound.path());
        edit(&home.path().join(LOG), harm);
        let harmed = fs::read(home.path().join(LOG)).unwrap();
        assert!(doctor(home.path()).is_err() && crate::stored_settings(home.path()).is_err());
        let message = refusal(home.path());
        assert!(
            message.contains("-wal is damaged") && message.contains("salvaged.db`"),
            "{message}"
        );
        assert!(fs::read(only_in(&home.path().join("damaged")).join(LOG)).unwrap() == harmed);
    }

    let home = killed(sound.path());
    fs::remove_file(home.path().join(LOG)).unwrap();
    assert!(refusal(home.path()).contains("-wal is damaged or missing"));

    // A power cut can leave the same gap, and must not keep Antiphon from starting.
    let home = killed(sound.path());
    edit(&home.path().join(LOG), |bytes| scratch_the_middle(bytes));
    fs::write(home.path().join("antiphon.lock"), "an earlier boot").unwrap();
    assert_eq!(said(&Store::open(home.path()).unwrap(), "talk").await, ["Yesterday."]);
    assert!(only_in(&home.path().join("damaged")).join(LOG).exists());
}

#[tokio::test]
async fn damage_while_it_runs_stops_writing_but_not_revoking_and_a_restore_mends_it() {
    let (home, store) = used().await;
    let (path, snapshot) = (home.path().join(DATABASE), only_in(&home.path().join("snapshots")));
    store.add_device(PairedDevice { name: "lost".into(), ..Default::default() }).await.unwrap();
    let sound = backup(&store, Files::new()).await;
    store.database.empty_log().unwrap();
    edit(&path, |bytes| bytes[4096 * 2..].fill(0xa5));
    let harmed = fs::read(&path).unwrap();

    let met = store.conversations(9, "walruses").await.unwrap_err();
    let command = format!("antiphon restore {}`", snapshot.display());
    assert!(met.is::<Damaged>() && met.to_string().contains(&command), "{met:#}");
    let put = store.put("talk", item("a", Role::User, "Lost."), ItemStatus::Completed).await;
    for error in
        [put.err(), store.back_up(Files::new()).await.err(), store.erase(Which::All).await.err()]
    {
        assert_eq!(error.unwrap().to_string(), met.to_string());
    }
    assert_eq!(store.revoke_device("lost".into()).await.unwrap(), []);
    assert!(!store.wants_daily_snapshot(Timestamp::MAX).await.unwrap());

    let restored = restore(&store, &sound).await.unwrap();
    assert!(fs::read(Path::new(&restored.set_aside).join(DATABASE)).unwrap() == harmed);
    say(&store, "talk", "a", "Today.").await;
    assert!(store.glance().await.is_ok() && restored.devices.is_empty());
    drop(store);
    assert_eq!(said(&Store::open(home.path()).unwrap(), "talk").await, ["Yesterday.", "Today."]);
}

#[tokio::test]
async fn a_file_that_is_cut_or_deleted_while_it_runs_is_noticed_unasked() {
    let (home, store) = used().await;
    store.database.empty_log().unwrap();
    store.glance().await.unwrap();
    edit(&home.path().join(DATABASE), |bytes| bytes.truncate(bytes.len() / 2));
    assert!(store.glance().await.unwrap_err().is::<Damaged>());

    let (home, store) = used().await;
    fs::remove_dir_all(home.path()).unwrap();
    assert!(store.glance().await.unwrap_err().is::<Damaged>() && !home.path().exists());

    let (home, store) = used().await;
    fs::remove_file(home.path().join(DATABASE)).unwrap();
    assert!(store.glance().await.unwrap_err().to_string().contains("salvaged.db`"));
    restore(&store, &fs::read(store.snapshots.all().unwrap().pop().unwrap()).unwrap())
        .await
        .unwrap();
    assert_eq!(said(&store, "long").await.len(), 40);
}

#[tokio::test]
async fn a_snapshot_is_due_each_day_and_after_a_restore_and_deletion_reaches_it() {
    let home = tempdir().unwrap();
    let store = Store::open(home.path()).unwrap();
    let is_due_in = async |hours| {
        let then = Timestamp::now() + SignedDuration::from_hours(hours);
        store.wants_daily_snapshot(then).await.unwrap()
    };
    assert!(!is_due_in(0).await);
    say(&store, "talk", "q", "I keep a walrus.").await;
    assert!(is_due_in(0).await);
    let daily = store.take_daily_snapshot().await.unwrap();
    // The last is a clock that was set back.
    assert_eq!(
        [is_due_in(23).await, is_due_in(25).await, is_due_in(-99).await],
        [false, true, true]
    );

    let before_restore = restore(&store, &fs::read(daily).unwrap()).await.unwrap().snapshot;
    assert!(is_due_in(0).await);
    for _ in 0..6 {
        store.take_daily_snapshot().await.unwrap();
    }
    assert!(store.snapshots.all().unwrap().len() == 3 && Path::new(&before_restore).exists());
    store.erase(Which::All).await.unwrap();
    assert!(!holds(home.path(), "alrus"));
}

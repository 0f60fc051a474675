//! The databases in `released/`, which every later version must open whole.
//!
//! `tests/write_fixture.py` writes one with a real system. `schema-6.db` alone was put together:
//! it has the tables of migrations 1 to 6, filled with what they can hold of `schema-7.db`.

use std::path::PathBuf;

use rusqlite::types::Value;

use super::*;
use crate::Alarm;

fn fixtures() -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/tests/released");
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn rows(db: &Connection, sql: &str) -> Vec<Vec<Value>> {
    let mut all = db.prepare(sql).unwrap();
    let width = all.column_count();
    let rows = all.query_map([], |row| (0..width).map(|column| row.get(column)).collect());
    rows.unwrap().collect::<Result<_, _>>().unwrap()
}

/// For each table, a query for the columns that it has now. `erasures` is empty at rest.
fn queries(db: &Connection) -> Vec<String> {
    let all = db.prepare(
        "SELECT format('SELECT %s FROM %s ORDER BY rowid', group_concat(field.name), list.name)
         FROM pragma_table_list AS list, pragma_table_info(list.name) AS field
         WHERE list.type = 'table' AND list.name NOT LIKE 'sqlite_%'
            AND list.name <> 'erasures' GROUP BY list.name",
    );
    all.unwrap().query_map([], |row| row.get(0)).unwrap().collect::<Result<_, _>>().unwrap()
}

#[test]
fn the_current_schema_has_a_fixture() {
    let name = format!("schema-{}.db", Schema::CURRENT.version());
    let is_there = fixtures().iter().any(|path| path.ends_with(&name));
    assert!(is_there, "{name} is missing; run `python -m tests.write_fixture`");
}

#[test]
fn an_upgrade_keeps_every_row_and_column() {
    for fixture in fixtures() {
        let home = tempdir().unwrap();
        fs::copy(&fixture, home.path().join(DATABASE)).unwrap();
        let old = Connection::open(home.path().join(DATABASE)).unwrap();
        assert!(Schema::CURRENT.describes(&old).unwrap(), "a migration of {fixture:?} has changed");
        let before = Vec::from_iter(queries(&old).into_iter().map(|sql| (rows(&old, &sql), sql)));
        drop(old);

        let store = Store::open(home.path()).unwrap();
        let db = store.database.lock();
        assert!(before.len() >= 11 && Schema::CURRENT.describes(&db).unwrap(), "{fixture:?}");
        for (held, sql) in before {
            assert!(!held.is_empty(), "{fixture:?} tests nothing of {sql}");
            assert_eq!(rows(&db, &sql), held, "{fixture:?}: {sql}");
        }
    }
}

#[tokio::test]
async fn each_is_understood_whether_it_is_opened_or_restored() {
    for fixture in fixtures() {
        let (opened, restored) = (tempdir().unwrap(), tempdir().unwrap());
        fs::copy(&fixture, opened.path().join(DATABASE)).unwrap();
        let schema =
            crate::schema::version(&Connection::open(opened.path().join(DATABASE)).unwrap())
                .unwrap();
        use_all(&Store::open(opened.path()).unwrap(), schema).await;

        let store = Store::open(restored.path()).unwrap();
        restore_as(&store, &fs::read(fixture).unwrap(), true).await.unwrap();
        use_all(&store, schema).await;
    }
}

async fn use_all(store: &Store, schema: u32) {
    assert_eq!(said(store, "kitchen").await[0], "Set a pasta timer for eight minutes");
    assert_eq!(found(store, "diner").await[0][..2], ["kitchen", "Dîner für zwei"]);
    assert_eq!(found(store, "dogs").await[0][0], "hall");

    let replay = store.replay("kitchen", 99, String::new()).await.unwrap();
    let calls = Vec::from_iter(replay.items.iter().flat_map(|item| &item.calls));
    assert_eq!((replay.items.len(), calls.len(), replay.ledgers.len()), (6, 3, 3));
    assert!(calls.iter().all(|call| call.status == "completed"));
    assert!(replay.ledgers.iter().all(|ledger| !ledger.stages.is_empty()));
    assert_eq!(store.load_calls("kitchen").await.unwrap().len(), 3);

    let alarms = store.find_alarms(Default::default()).await.unwrap().alarms;
    let (repeats, once): (Vec<_>, Vec<_>) =
        alarms.into_iter().partition(|it| it.repeat().is_some());
    let alarms = Vec::from_iter(
        once.iter().map(|alarm| (&*alarm.name, &*alarm.label, alarm.is_reminder, alarm.is_paused)),
    );
    assert_eq!(
        alarms,
        [("call Zoë", "call Zoë", true, false), ("pasta timer", "pasta", false, true)]
    );

    if schema >= 10 {
        use_everyday(store, &repeats).await;
    }

    for delayed in store.delayed().await.unwrap() {
        assert_eq!(delayed.calls[0]["service"], "light.turn_off");
    }

    let memories = store.newest_memories(9).await.unwrap().memories;
    assert_eq!((memories.len(), &*memories[0].text), (2, "Ich wohne in Köln, 東京の近くではない"));
    assert_eq!(remembered(store, "rex").await, 1);
    assert!(store.unembedded_memories(9).await.unwrap().is_empty());

    let devices = store.devices().await.unwrap();
    let devices = Vec::from_iter(devices.iter().map(|device| (&*device.name, device.admin)));
    assert_eq!(devices, [("Ana's phone", false), ("desk", true)]);

    let config = antiphon_config::Config::default().overridden(&store.settings().await.unwrap());
    assert_eq!(config.live_value("conversation.persona").unwrap(), "butler");
    assert!(store.spending().await.unwrap().stages["llm"].unknown_calls > 0);

    say(store, "kitchen", "new", "And a sauce.").await;
    assert_eq!(found(store, "sauce pasta").await.len(), 1);
    assert_eq!(store.erase(Which::All).await.unwrap(), 2);
}

async fn use_everyday(store: &Store, repeats: &[Alarm]) {
    let [Alarm { label, room, schedule: Some(schedule), .. }] = repeats else {
        panic!("{repeats:?}")
    };
    assert_eq!([label, room, &schedule.zone], ["Swim", "Study", "Europe/Berlin"]);
    assert_eq!(schedule.local.time().to_string(), "06:45:00");
    assert_eq!(schedule.repeat.unwrap().to_string(), "FREQ=WEEKLY;BYDAY=TU,TH");
    assert_eq!(schedule.skipped.len(), 1);

    let [picnic] = &store.lists().await.unwrap()[..] else { panic!("there is not one list") };
    let items = store.list_items(picnic.id, String::new(), 0, 9).await.unwrap();
    let items = Vec::from_iter(items.iter().map(|item| (&*item.text, item.is_done)));
    assert_eq!(items, [("crème fraîche", false), ("milk", true)]);

    let [desk] = &store.device_sounds().await.unwrap()[..] else {
        panic!("there is not one sound")
    };
    assert_eq!((&*desk.device, desk.volume), ("desk", 5));
    assert_eq!(store.kept_voices(9).await.unwrap().0, ["Keeper"]);
}

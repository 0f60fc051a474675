//! Who gets in after a restore.

use super::*;

/// The last that kept no record of revocations.
const SEVENTH: Schema = Schema(Schema::CURRENT.0.split_at(7).0);

async fn pair(store: &Store, name: &str, admin: bool) {
    let token_hash = format!("{name}'s token").into();
    let device = PairedDevice { name: name.into(), token_hash, admin, ..Default::default() };
    store.add_device(device).await.unwrap();
}

async fn revoke(store: &Store, name: &str) {
    store.revoke_device(name.into()).await.unwrap();
}

/// An admin has a star.
async fn paired(store: &Store) -> String {
    let name = |device: PairedDevice| device.name + if device.admin { "*" } else { "" };
    let mut names = Vec::from_iter(store.devices().await.unwrap().into_iter().map(name));
    names.sort();
    names.join(" ")
}

async fn fates(store: &Store, backup: &[u8]) -> String {
    let fates = restore(store, backup).await.unwrap().fates.into_iter();
    Vec::from_iter(fates.map(|device| format!("{} {}", device.name, device.fate))).join(", ")
}

/// Writes as the released Antiphon did, which knew no roster. Returns a backup.
fn in_seventh(home: &Path, sql: &str) -> Vec<u8> {
    let (path, is_new) = (home.join(DATABASE), !home.join(DATABASE).exists());
    let mut db = Connection::open(&path).unwrap();
    if is_new {
        SEVENTH.upgrade(&mut db).unwrap();
    }
    db.execute_batch(sql).unwrap();
    drop(db);
    fs::read(path).unwrap()
}

fn pairing(name: &str) -> String {
    let hash = format!("CAST('{name}''s token' AS BLOB)");
    format!("INSERT INTO devices (name, token_hash, admin) VALUES ('{name}', {hash}, 0);")
}

const REVOKE_LOST: &str = "DELETE FROM devices WHERE name = 'lost';";

#[tokio::test]
async fn a_revoked_device_stays_out_through_a_chain_of_restores_and_the_others_stay_in() {
    let home = tempdir().unwrap();
    let store = Store::open(home.path()).unwrap();
    pair(&store, "lost", true).await;
    pair(&store, "desk", true).await;
    let early = backup(&store, Files::new()).await;
    let snapshot = fs::read(restore(&store, &early).await.unwrap().snapshot).unwrap();
    revoke(&store, "LOST").await;
    pair(&store, "later", false).await;
    let before = store.devices().await.unwrap();
    for file in [&early, &snapshot, &early] {
        assert_eq!(fates(&store, file).await, "desk kept, later kept, lost revoked");
        assert_eq!(store.devices().await.unwrap(), before);
    }
    drop(store);

    // Nor does copying a file into place let it in.
    fs::write(home.path().join(DATABASE), &early).unwrap();
    let store = Store::open(home.path()).unwrap();
    assert_eq!(paired(&store).await, "desk* later");
    assert_eq!(query(&store, "SELECT group_concat(name) FROM devices"), "desk,later");
}

#[tokio::test]
async fn revocations_outlast_the_database_and_the_roster_outlasts_either() {
    let home = tempdir().unwrap();
    let store = Store::open(home.path()).unwrap();
    pair(&store, "lost", false).await;
    pair(&store, "desk", true).await;
    let early = backup(&store, Files::new()).await;
    revoke(&store, "lost").await;
    drop(store);

    fs::write(home.path().join(DATABASE), "").unwrap();
    let store = Store::open_to_restore(home.path()).unwrap();
    assert_eq!(fates(&store, &early).await, "desk kept, lost revoked");
    drop(store);

    fs::remove_dir_all(home.path().join("devices")).unwrap();
    let store = Store::open(home.path()).unwrap();
    assert_eq!(fates(&store, &early).await, "desk kept, lost revoked");
    assert_eq!(paired(&store).await, "desk*");
}

#[tokio::test]
async fn a_new_machine_takes_the_devices_but_no_admin_and_learns_revocations_in_any_order() {
    let homes = [(); 4].map(|()| tempdir().unwrap());
    let [old, new, other, trusting] =
        homes.each_ref().map(|home| Store::open(home.path()).unwrap());
    for (name, admin) in [("lost", false), ("desk", true), ("phone", false)] {
        pair(&old, name, admin).await;
    }
    let early = backup(&old, Files::new()).await;
    revoke(&old, "lost").await;
    let late = backup(&old, Files::new()).await;

    let own = PairedDevice { name: "Phone".into(), token_hash: "own".into(), ..Default::default() };
    new.add_device(own).await.unwrap();
    assert_eq!(fates(&new, &early).await, "Phone kept, lost added, desk demoted, phone name_taken");
    assert_eq!(paired(&new).await, "Phone desk lost");
    restore(&new, &late).await.unwrap();
    assert_eq!(paired(&new).await, "Phone desk");

    restore(&other, &late).await.unwrap();
    assert_eq!(fates(&other, &early).await, "desk demoted, phone kept, lost revoked");

    restore(&trusting, &late).await.unwrap();
    restore_as(&trusting, &early, true).await.unwrap();
    assert_eq!(paired(&trusting).await, "desk* phone");
}

#[tokio::test]
async fn a_device_that_was_revoked_before_there_was_a_record_stays_out() {
    let homes = [(); 3].map(|()| tempdir().unwrap());
    let early = in_seventh(homes[0].path(), &(pairing("lost") + &pairing("desk")));
    let late = in_seventh(homes[0].path(), &(pairing("later") + REVOKE_LOST));
    let [upgraded, moved, new] = homes.each_ref().map(|home| Store::open(home.path()).unwrap());
    assert_eq!(fates(&upgraded, &early).await, "desk kept, later kept, lost unconfirmed");

    restore(&moved, &backup(&upgraded, Files::new()).await).await.unwrap();
    assert_eq!(fates(&moved, &early).await, "desk kept, later kept, lost unconfirmed");

    assert_eq!(fates(&new, &early).await, "lost added, desk added");
    let mistaken = backup(&new, Files::new()).await;
    assert_eq!(fates(&new, &late).await, "lost unconfirmed, desk kept, later unconfirmed");
    for store in [&upgraded, &new] {
        assert!(fates(store, &mistaken).await.ends_with("lost unconfirmed"));
    }
}

#[tokio::test]
async fn it_stays_out_when_the_older_database_is_damaged_before_the_upgrade() {
    for (share_left, wanted) in [(0.0, ""), (0.9, "desk")] {
        let home = tempdir().unwrap();
        let early = in_seventh(home.path(), &(pairing("lost") + &pairing("desk")));
        let talk = "INSERT INTO conversations (id) VALUES (hex(zeroblob(99999)));";
        let late = in_seventh(home.path(), &format!("{REVOKE_LOST}{talk}"));
        let left = (late.len() as f64 * share_left) as usize;
        fs::write(home.path().join(DATABASE), &late[..left]).unwrap();
        assert!(Store::open(home.path()).is_err());
        let store = Store::open_to_restore(home.path()).unwrap();
        restore(&store, &early).await.unwrap();
        assert_eq!(paired(&store).await, wanted);
    }
}

#[tokio::test]
async fn going_back_a_version_and_on_again_lets_no_revoked_device_in() {
    let home = tempdir().unwrap();
    in_seventh(home.path(), &["sold", "lost", "desk"].map(pairing).concat());
    let store = Store::open(home.path()).unwrap();
    revoke(&store, "sold").await;
    let snapshot = store.snapshots.all().unwrap().pop().unwrap();
    drop(store);

    fs::copy(snapshot, home.path().join(DATABASE)).unwrap();
    let older = Connection::open(home.path().join(DATABASE)).unwrap();
    let names = "SELECT group_concat(name ORDER BY name) FROM devices";
    assert_eq!(older.query_row(names, [], |row| row.get(0)), Ok("desk,lost".to_owned()));
    drop(older);
    in_seventh(home.path(), REVOKE_LOST);
    assert_eq!(paired(&Store::open(home.path()).unwrap()).await, "desk");
}

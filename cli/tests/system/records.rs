//! Backing up, restoring and deleting, while the system runs.

use std::{fs, os::unix::fs::PermissionsExt, path::Path};

use antiphon_client::{Gateway, caller::Call};
use rustix::process::Signal;
use serde_json::Value;

use crate::{
    door::{guarded, printed, refused},
    harness::{System, eventually, reply, signal, type_in},
    mocks,
};

/// Takes a turn in text, and returns all that the model was told.
async fn prompt(call: &Call, requests: &mocks::Requests<Value>, text: &str) -> String {
    let earlier = call.of_type("response.done").len();
    type_in(call, text).await;
    assert_eq!(reply(call, earlier + 1).await.0, "completed");
    requests.lock().unwrap().last().unwrap().to_string()
}

async fn join(gateway: &Gateway) -> Call {
    let call = Call::dial(gateway.realtime_url(Some("hall")), Default::default()).await.unwrap();
    call.configure(serde_json::json!({"output_modalities": ["text"]})).await.unwrap();
    call
}

fn stored(system: &System, word: &str) -> bool {
    let folders = [system.home.path(), &system.home.path().join("snapshots")].map(fs::read_dir);
    let files = folders.into_iter().flatten().flatten().flatten().map(|entry| entry.path());
    let databases = files.filter(|file| file.to_string_lossy().contains(".db"));
    databases.flat_map(fs::read).any(|bytes| String::from_utf8_lossy(&bytes).contains(word))
}

#[tokio::test(flavor = "multi_thread")]
async fn a_backup_moves_to_a_new_machine_and_what_is_deleted_is_gone() {
    let (config, requests) = mocks::chat("Noted.", 0).await;
    let (config, folder) = (config + "storage.retention_days = 30\n", tempfile::tempdir().unwrap());
    let [backup, ca] = ["backup", "ca.crt"].map(|name| folder.path().join(name));
    let file = backup.to_str().unwrap();

    let old = guarded(&config);
    let token = printed(old.run(&["devices", "add", "phone"]));
    let call = join(&old.gateway).await;
    prompt(&call, &requests, "I keep a walrus.").await;
    printed(old.run(&["memories", "add", "I work as a nurse"]));
    printed(old.run(&["conversations", "rename", "hall", "Sea", "life"]));
    printed(old.run(&["backup", file]));
    assert_eq!(backup.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    refused(old.run(&["backup", file]), "--force");
    assert!(old.run(&["backup", "-"]).stdout == fs::read(file).unwrap());
    fs::copy(old.home.path().join("tls/ca.crt"), &ca).unwrap();
    drop((call, old));
    add_an_ancient_conversation(&backup);

    let new = guarded(&config);
    let call = join(&new.gateway).await;
    prompt(&call, &requests, "I keep a quokka.").await;
    refused(new.run(&["restore", ca.to_str().unwrap()]), "not an Antiphon backup");
    assert!(printed(new.run(&["restore", file])).contains("Restored 2 conversations"));
    let told = prompt(&call, &requests, "What do I keep?").await;
    assert!(told.contains("walrus") && !told.contains("quokka"), "{told}");
    assert!(stored(&new, "quokka") && new.run(&["backup", "-"]).stdout.len() > 8 << 20);

    let killed = new.replica("orchestrator").await.pid;
    signal(killed, Signal::KILL);
    let listed = eventually("a sweep", async || {
        let output = new.run(&["conversations", "list"]);
        output.status.success().then(|| printed(output))
    });
    let listed = listed.await;
    assert!(listed.contains("hall  4") && !listed.contains("ancient"), "{listed}");

    for words in ["seas", "keeping walrus"] {
        let found = printed(new.run(&["conversations", "search", words]));
        assert!(found.contains("Sea life"), "{words}: {found}");
    }
    for command in ["show", "export"] {
        assert!(printed(new.run(&["conversations", command, "hall"])).contains("I keep a walrus."));
    }
    // They share no word, so only the embeddings can match them.
    eventually("a memory found by its meaning", async || {
        let found = printed(new.run(&["memories", "search", "my hospital job"]));
        found.contains("I work as a nurse").then_some(())
    })
    .await;
    assert_eq!(printed(new.run(&["memories", "delete", "1"])), "Deleted 1 memory.");
    assert!(!stored(&new, "nurse"));

    let secure = new.url.replace("http", "https");
    let phone = join(&Gateway::with_access(&secure, Some(&token), Some(&ca)).unwrap()).await;
    drop(call);
    assert!(prompt(&phone, &requests, "Again?").await.contains("walrus"));
    refused(new.run(&["conversations", "delete", "hal"]), "conversations list");
    printed(new.run(&["conversations", "delete", "hall"]));
    assert!(!stored(&new, "walrus") && !stored(&new, "quokka"));
    assert!(!prompt(&phone, &requests, "And now?").await.contains("walrus"));
    assert_eq!(printed(new.run(&["conversations", "delete", "--all"])), "Deleted 1 conversation.");
}

/// It is also larger than any one gRPC message or JSON body.
fn add_an_ancient_conversation(backup: &Path) {
    let ancient = "INSERT INTO conversations VALUES ('ancient', 1);
        INSERT INTO items (conversation_id, id, role, text, status, created_at)
        VALUES ('ancient', 'a', 'user', hex(zeroblob(4200000)), 'completed', 1)";
    rusqlite::Connection::open(backup).unwrap().execute_batch(ancient).unwrap();
}

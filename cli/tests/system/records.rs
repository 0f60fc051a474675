//! Backing up, restoring and deleting, while the system runs.

use std::{fs, os::unix::fs::PermissionsExt, path::Path};

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::{
    client::Client,
    harness::{
        System, eventually,
        mocks::{self, Mock},
        printed, printed_json, refused, signal,
    },
    systems,
};

/// Takes a turn in text, and returns all that the model was told.
async fn prompt(client: &mut Client, chat: &Mock<Value>, text: &str) -> String {
    let earlier = client.of_type("response.done").count();
    client.type_in(text).await;
    assert_eq!(client.reply(earlier + 1).await.0, "completed");
    chat.requests.lock().last().unwrap().to_string()
}

async fn in_text(mut client: Client) -> Client {
    client.configure(json!({"output_modalities": ["text"]})).await;
    client
}

fn stored(system: &System, word: &str) -> bool {
    let folders = [system.home.path(), &system.home.path().join("snapshots")].map(fs::read_dir);
    let files = folders.into_iter().flatten().flatten().flatten().map(|entry| entry.path());
    let databases = files.filter(|file| file.to_string_lossy().contains(".db"));
    databases.flat_map(fs::read).any(|bytes| String::from_utf8_lossy(&bytes).contains(word))
}

/// They share no word, so only the embeddings can match them.
async fn memory_is_found_by_meaning(system: &System) {
    eventually("a memory found by its meaning", async || {
        let found = printed(system.run(&["memories", "search", "my hospital job"]));
        found.contains("I work as a nurse").then_some(())
    })
    .await;
}

/// It counts and replaces all that is stored, so its two machines are its own.
#[tokio::test]
async fn a_backup_moves_to_a_new_machine_and_what_is_deleted_is_gone() {
    let (chat, folder) = (mocks::chat("Noted.", 0), tempfile::tempdir().unwrap());
    let config =
        format!("{}storage.retention_days = 30\ngateway.require_token = true", chat.config);
    let [backup, ca] = ["backup", "ca.crt"].map(|name| folder.path().join(name));
    let file = backup.to_str().unwrap();

    let old = systems::start(&config).await;
    let token = printed(old.run(&["devices", "add", "phone"]));
    let mut client = in_text(Client::in_conversation(&old, "hall").await).await;
    prompt(&mut client, &chat, "I keep a walrus.").await;
    printed(old.run(&["memories", "add", "I work as a nurse"]));
    printed(old.run(&["conversations", "rename", "hall", "Sea", "life"]));
    // Two backups are alike only once the embedding and the turn's cost have been stored.
    memory_is_found_by_meaning(&old).await;
    eventually("the cost", async || {
        let total = printed_json(old.run(&["cost", "--json"]));
        (total["cost"]["unknown_calls"] != 0).then_some(())
    })
    .await;
    printed(old.run(&["backup", file]));
    assert_eq!(backup.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    refused(old.run(&["backup", file]), "--force");
    assert!(old.run(&["backup", "-"]).stdout == fs::read(file).unwrap());
    fs::copy(old.home.path().join("tls/ca.crt"), &ca).unwrap();
    drop((client, old));
    add_an_ancient_conversation(&backup);

    let new = systems::start(&config).await;
    let mut client = in_text(Client::in_conversation(&new, "hall").await).await;
    prompt(&mut client, &chat, "I keep a quokka.").await;
    refused(new.run(&["restore", ca.to_str().unwrap()]), "not an Antiphon backup");
    assert!(printed(new.run(&["restore", file])).contains("Restored 2 conversations"));
    let told = prompt(&mut client, &chat, "What do I keep?").await;
    assert!(told.contains("walrus") && !told.contains("quokka"), "{told}");
    assert!(stored(&new, "quokka") && new.run(&["backup", "-"]).stdout.len() > 8 << 20);

    let killed = new.replica("orchestrator").await.pid;
    signal(killed, Signal::KILL);
    eventually("the new orchestrator alone", async || {
        let replicas = new.gateway.status().await.ok()?.replicas;
        replicas.iter().all(|replica| replica.pid != killed).then_some(())
    })
    .await;
    new.ready().await;
    let listed = printed(new.run(&["conversations", "list"]));
    assert!(listed.contains("hall  4") && !listed.contains("ancient"), "{listed}");

    for words in ["seas", "keeping walrus"] {
        let found = printed(new.run(&["conversations", "search", words]));
        assert!(found.contains("Sea life"), "{words}: {found}");
    }
    for command in ["show", "export"] {
        assert!(printed(new.run(&["conversations", command, "hall"])).contains("I keep a walrus."));
    }
    memory_is_found_by_meaning(&new).await;
    assert_eq!(printed(new.run(&["memories", "delete", "1"])), "Deleted 1 memory.");
    assert!(!stored(&new, "nurse"));

    let secure = new.url.replace("http", "https");
    let request = new
        .https_trusting(&fs::read(ca).unwrap())
        .get(format!("{secure}/v1/realtime?antiphon=1&conversation=hall"));
    let mut phone = in_text(Client::open_manual(request.bearer_auth(token)).await).await;
    drop(client);
    assert!(prompt(&mut phone, &chat, "Again?").await.contains("walrus"));
    refused(new.run(&["conversations", "delete", "hal"]), "conversations list");
    printed(new.run(&["conversations", "delete", "hall"]));
    assert!(!stored(&new, "walrus") && !stored(&new, "quokka"));
    assert!(!prompt(&mut phone, &chat, "And now?").await.contains("walrus"));
    assert_eq!(printed(new.run(&["conversations", "delete", "--all"])), "Deleted 1 conversation.");
}

/// It is also larger than any one gRPC message or JSON body.
fn add_an_ancient_conversation(backup: &Path) {
    let ancient = "INSERT INTO conversations VALUES ('ancient', 1);
        INSERT INTO items (conversation_id, id, role, text, status, created_at)
        VALUES ('ancient', 'a', 'user', hex(zeroblob(4200000)), 'completed', 1)";
    rusqlite::Connection::open(backup).unwrap().execute_batch(ancient).unwrap();
}

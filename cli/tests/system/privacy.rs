//! What a model is told, and what a device is sent, of older turns and of forgotten facts.

use serde_json::json;

use crate::{
    client::{self, Client},
    harness::{System, printed, printed_json},
    systems::{self, CHAT},
};

/// With no token it is an admin.
async fn join(system: &System, conversation: &str, token: Option<&str>) -> Client {
    let query = format!("antiphon=1&replay=50&conversation={conversation}");
    let url = format!("{}/v1/realtime?{query}", system.url);
    let request = match token {
        Some(token) => system.http().get(url).bearer_auth(token),
        None => client::request(system, &query),
    };
    let mut client = Client::open_manual(request).await;
    client.configure(json!({"output_modalities": ["text"]})).await;
    client
}

/// The words of its own reply, whatever it has watched meanwhile.
async fn ask(client: &mut Client, text: &str) -> String {
    client.configure(json!({})).await;
    let replies = client.of_type("response.done").count();
    client.type_in(text).await;
    client.reply(replies + 1).await.1
}

/// What the model is given for some small talk, in lower case.
async fn prompt(client: &mut Client) -> String {
    let asked = CHAT.requests.lock().len();
    ask(client, "Tell me a story.").await;
    CHAT.requests.lock()[asked]["messages"].to_string().to_lowercase()
}

fn memories(system: &System) -> usize {
    let listed = printed_json(system.run(&["memories", "list", "--json"]));
    listed["total"].as_u64().unwrap() as usize
}

#[tokio::test]
async fn a_talk_device_gets_no_turn_from_before_its_pairing() {
    let mut system = systems::guarded().await;
    let mut desk = join(&system, "study", None).await;
    ask(&mut desk, "Set a zebra timer for ten minutes").await;
    ask(&mut desk, "Tell me a joke about a zebra.").await;
    ask(&mut desk, "Cancel the zebra timer").await;
    let token = printed(system.run(&["devices", "add", "newcomer"]));
    assert!(ask(&mut desk, "Say that again").await.contains("zebra"));
    ask(&mut desk, "What time is it?").await;

    let mut phone = join(&system, "study", Some(&token)).await;
    assert!(!prompt(&mut desk).await.contains("zebra"));
    phone.wait_for("response.done", 1).await;
    assert!(!prompt(&mut phone).await.contains("zebra"));
    phone.wait_for("antiphon.replay", 1).await;
    let old = desk.texts("conversation.item.added", "/item/id").remove(0);
    for kind in ["conversation.item.retrieve", "conversation.item.delete"] {
        phone.send(json!({"type": kind, "item_id": old})).await;
    }
    phone.wait_for("error", 2).await;
    let sent = json!(phone.events).to_string();
    assert!(!sent.contains("zebra") && sent.contains("get_time"), "{sent}");

    system.restart().await;
    let mut phone = join(&system, "study", Some(&token)).await;
    let seen = prompt(&mut phone).await;
    assert!(!seen.contains("zebra") && seen.matches("tell me a story").count() == 3, "{seen}");
    assert!(!json!(phone.events).to_string().contains("zebra"));
    printed(system.run(&["devices", "revoke", "newcomer"]));
    phone.wait_until_closed().await;
}

#[tokio::test]
async fn a_fact_is_forgotten_only_on_purpose_and_then_leaves_the_prompts() {
    let mut system = systems::guarded().await;
    let (mut desk, stored) = (join(&system, "pantry", None).await, memories(&system));
    ask(&mut desk, "Tell me a joke about a walrus.").await;
    ask(&mut desk, "Remember that my ferret is called Quill").await;
    assert!(ask(&mut desk, "Forget that").await.starts_with("I've forgotten"));
    ask(&mut desk, "Remember that our supper is at Zanzibar").await;

    let mut other = join(&system, "porch", None).await;
    for idiom in ["Forget that", "Forget about supper"] {
        let question = "Shall I forget that your supper is at Zanzibar?";
        assert_eq!(ask(&mut other, idiom).await, question);
        ask(&mut other, "Forget it").await;
    }
    assert_eq!(memories(&system), stored + 1);
    assert!(prompt(&mut desk).await.contains("zanzibar"));
    ask(&mut other, "Forget about supper").await;
    assert!(ask(&mut other, "Yes").await.starts_with("I've forgotten"));
    assert!(!prompt(&mut other).await.contains("zanzibar"));

    let added = printed(system.run(&["memories", "add", "My locker is Xenon"]));
    assert!(ask(&mut desk, "What do you remember about my locker?").await.contains("Xenon"));
    printed(system.run(&["memories", "delete", added.trim_matches(|c: char| !c.is_numeric())]));
    let live = prompt(&mut desk).await;
    system.restart().await;
    let reloaded = prompt(&mut join(&system, "pantry", None).await).await;
    for seen in [live, reloaded] {
        let is_gone = ["quill", "zanzibar", "xenon"].iter().all(|fact| !seen.contains(fact));
        assert!(is_gone && seen.contains("walrus"), "{seen}");
    }
    assert_eq!(memories(&system), stored);
}

//! Choosing providers and personas while the system runs, falling back, and what it all costs.

use std::sync::atomic::Ordering::Relaxed;

use serde_json::{Value, json};

use crate::{
    client::Client,
    harness::{System, eventually, printed, printed_json, refused},
    systems::{self, ANSWER, CHAT, PAID, PAID_IS_BUSY, UNLISTED},
};

fn answer(system: &System, command: &[&str]) -> Value {
    printed_json(system.run(&[command, &["--json"]].concat()))
}

/// The words of the reply, and its cost.
fn ask(system: &System) -> (String, Option<u64>) {
    let turn = answer(system, &["ask", "--text", "Who are you?"]);
    let words = turn["reply"].as_str().unwrap().trim_end_matches(['.', ' ']);
    (words.into(), turn["cost"]["micro_usd"].as_u64())
}

#[tokio::test]
async fn a_switch_holds_from_the_next_turn_and_after_a_restart() {
    let mut system = systems::guarded().await;
    let (asked_before, answer_of_mine) = (CHAT.requests.lock().len(), ANSWER.trim_end_matches('.'));
    printed(system.run(&["cost", "--reset"]));
    assert_eq!(ask(&system), (answer_of_mine.into(), None));
    assert_eq!(printed(system.run(&["providers", "llm", "paid"])).split('\n').count(), 2);
    refused(system.run(&["set", "provider", "keyless"]), "NO_SUCH_KEY");
    refused(system.run(&["set", "provider", "paid", "persona", "nobody"]), "butler");
    refused(system.run(&["set", "language", "German"]), "a code");
    assert_eq!(answer(&system, &["settings"])["changed"], json!([]));

    let mut client = Client::manual(&system).await;
    client.configure(json!({"output_modalities": ["text"]})).await;
    let set = json!({"llm.provider": "paid", "llm.model": "large", "speech.rate": 1.5});
    let update = json!({"type": "antiphon.settings.update", "set": set});
    client.send(update.clone()).await;
    client.wait_for("antiphon.settings", 1).await;
    client.type_in("Who are you?").await;
    assert!(client.reply(1).await.1.starts_with("**paid** large"));

    let token = printed(system.run(&["devices", "add", "phone"]));
    let mut phone = Client::of_device(&system, &token).await;
    let approval = json!({"type": "antiphon.approval.answer", "id": "x", "approved": true});
    for (count, event) in (1..).zip([update, approval]) {
        phone.send(event).await;
        let error = phone.wait_for("error", count).await;
        assert_eq!(error["error"]["code"], "insufficient_scope");
    }

    printed(system.run(&["set", "personas.Pirate", "You are a pirate.", "persona", "pirate"]));
    system.restart().await;
    assert_eq!(ask(&system), ("paid large".into(), Some(156)));
    let prompt = PAID.requests.lock().last().unwrap()["messages"].to_string();
    assert!(prompt.contains("You are a pirate.") && prompt.contains("Today is"), "{prompt}");
    let shown = printed(system.run(&["config"]));
    let source = |key| shown.lines().find(|line| line.starts_with(key)).unwrap();
    assert!(source("llm.providers.paid.model = \"large\"").ends_with("changed at run time"));

    PAID_IS_BUSY.store(true, Relaxed);
    assert_eq!(ask(&system).0, answer_of_mine);
    PAID_IS_BUSY.store(false, Relaxed);
    eventually("the first choice", async || {
        let status = answer(&system, &["status"]);
        status["replicas"]
            .as_array()?
            .iter()
            .any(|replica| replica["provider"] == "paid")
            .then_some(())
    })
    .await;
    assert_eq!(ask(&system).0, "paid large");
    let total = eventually("the total", async || {
        Some(answer(&system, &["cost"])["cost"].take())
            .filter(|cost| cost["known_micro_usd"] == 3 * 156)
    });
    assert_eq!(total.await["micro_usd"], Value::Null);

    printed(system.run(&["reset", "--all"]));
    assert_eq!(ask(&system).0, answer_of_mine);
    assert_eq!(CHAT.requests.lock().len(), asked_before + 3);
    assert!(UNLISTED.requests.lock().is_empty());
}

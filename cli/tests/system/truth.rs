//! Who answers each kind of turn, with the real classifier. `make trust` measures how often.

use serde_json::json;

use crate::{
    client::Client,
    harness::{System, printed},
    systems::{self, ANSWER, CHAT},
};

async fn typing(system: &System, session: serde_json::Value) -> Client {
    let mut client = Client::manual(system).await;
    client.configure(json!({"output_modalities": ["text"]})).await;
    client.configure(session).await;
    client
}

/// Each line is `what is typed => a part of the reply`, and all are one conversation.
async fn converse(client: &mut Client, lines: &str) {
    for (count, line) in (1..).zip(lines.lines()) {
        let (text, wanted) = line.trim().split_once(" => ").unwrap();
        client.type_in(text).await;
        let (status, said) = client.reply(count).await;
        assert!(status == "completed" && said.contains(wanted), "{text} {said}");
    }
}

#[tokio::test]
async fn the_embedded_model_is_asked_only_what_it_can_know() {
    let system = systems::local().await;
    converse(
        &mut typing(&system, json!({})).await,
        "Turn on the floor lamp. => because Home Assistant is not set up
        And the hallway too. => I can't
        What's on the calendar tomorrow? => No calendar is connected
        How many grams is four ounces? => 113
        Can my dog have some grapes? => vet
        And what about a cat? => I can't judge that
        What can you do? => set timers
        Where's the spare key? => I don't know that
        Remember that the spare key is under the blue pot. => I'll remember
        Where's the spare key? => You told me that the spare key is under the blue pot.
        What is the capital of France? => Paris",
    )
    .await;
    printed(system.run(&["memories", "delete", "--all"]));
}

#[tokio::test]
async fn a_model_with_tools_is_heard_on_the_world_only_after_a_result() {
    let system = systems::guarded().await;
    let lines = format!(
        "Can you see a doctor without insurance? => {ANSWER}
        Why is that? => {ANSWER}
        Is the washing done? => I can't check your home
        Send Priya a text to say that I'm late. => I can't use calls
        Can I mix bleach with vinegar? => bleach"
    );
    converse(&mut typing(&system, json!({})).await, &lines).await;
}

#[tokio::test]
async fn a_clients_own_agent_reaches_its_model_on_every_turn() {
    let system = systems::guarded().await;
    let mut client = typing(&system, json!({"instructions": "Translate what I say."})).await;
    let turns = ["What time is it?", "What is two plus two?", "Can dogs eat grapes?", "Lights off"];
    converse(&mut client, &turns.map(|text| format!("{text} => {ANSWER}")).join("\n")).await;
    assert!(CHAT.requests.lock().last().unwrap().to_string().contains("Lights off"));
}

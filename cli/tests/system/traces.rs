//! What leaves for a trace collector.

use antiphon_bus::Service;
use rustix::process::Signal;

use crate::{
    client::Client,
    harness::protocol::assert_heard,
    systems::{self, ANSWER, COLLECTOR},
};

/// Each word is too long for an id to spell by chance, and is no part of a span's own names.
const QUESTION: &str = "Purple elephants prefer breakfast.";

fn holds(export: &[u8], bytes: &[u8]) -> bool {
    export.windows(bytes.len()).any(|part| part == bytes)
}

#[tokio::test]
async fn a_turn_is_one_trace_across_six_processes_and_holds_no_words() {
    let mut system = systems::guarded().await;
    let mut client = Client::manual(&system).await;
    client.say(&system.gateway.speak(QUESTION).await.unwrap()).await;
    assert_eq!(client.reply(1).await.1, ANSWER);
    assert_heard(&client.turns(), &[QUESTION]);
    let ledger = client.wait_for("antiphon.ledger", 1).await;
    let trace_id = u128::from_str_radix(ledger["trace_id"].as_str().unwrap(), 16).unwrap();
    // Each process sends its last spans as it stops.
    system.stop(Signal::TERM);

    let exports = COLLECTOR.requests.lock();
    for service in Service::ALL {
        let name = format!("antiphon-{service}");
        let mut own = exports.iter().filter(|export| holds(export, name.as_bytes()));
        assert!(own.any(|export| holds(export, &trace_id.to_be_bytes())), "no span from {service}");
    }
    // Word by word, since a partial transcript or one segment of the reply would be a leak too.
    let exported = exports.concat().to_ascii_lowercase();
    let spoken = format!("{QUESTION} {ANSWER}").to_lowercase();
    let words = spoken.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let leaked: Vec<_> = words.filter(|word| holds(&exported, word.as_bytes())).collect();
    assert!(leaked.is_empty(), "the spans hold {leaked:?}");
}

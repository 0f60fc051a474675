//! Whole conversations.

use antiphon_client::{RATE, word_error_rate};

use crate::{
    client::Client,
    harness::protocol::{append, assert_heard, assert_order_for_strict_clients},
    systems::{self, ANSWER, CHAT},
};

/// The question comes in one piece with the silence after it, so capture finds the end of the turn
/// by counting samples, however slowly it runs.
#[tokio::test]
async fn a_spoken_question_gets_a_spoken_answer_through_six_processes() {
    const QUESTION: &str = "What is the capital city of France?";
    let system = systems::local().await;
    let question = system.gateway.speak(QUESTION).await.unwrap();
    let silence = vec![0.0; 4 * RATE as usize];
    let mut client = Client::plain(&system).await;
    client.send(append(&[question, silence].concat())).await;

    let (status, answer) = client.reply(1).await;
    assert_heard(&client.turns(), &[QUESTION]);
    assert!(status == "completed" && answer.contains("Paris"), "{}", client.timeline());
    assert_order_for_strict_clients(&client.events);
    assert_eq!(client.texts("response.output_audio_transcript.delta", "/delta").concat(), answer);
    let heard = system.gateway.transcribe(&client.audio(), RATE).await.unwrap();
    assert!(word_error_rate(&answer, &heard) <= 0.3, "{answer} was heard as {heard}");
}

#[tokio::test]
async fn a_named_conversation_is_shared_by_devices_and_survives_a_restart() {
    let mut system = systems::guarded().await;
    let mut speaker = Client::in_conversation(&system, "hall").await;
    let mut watcher = Client::in_conversation(&system, "hall").await;
    speaker.type_in("My name is Ada.").await;
    speaker.reply(1).await;
    assert_eq!(watcher.reply(1).await.1, ANSWER);
    assert!(watcher.audio().is_empty() && !speaker.audio().is_empty());

    system.restart().await;
    let mut client = Client::in_conversation(&system, "hall").await;
    client.type_in("Who am I?").await;
    client.reply(1).await;
    let messages = CHAT.requests.lock().last().unwrap()["messages"].clone();
    let turns = messages.as_array().unwrap().iter().filter(|message| message["role"] != "system");
    let said: Vec<_> = turns.map(|message| &message["content"]).collect();
    assert_eq!(said, ["My name is Ada.", ANSWER, "Who am I?"]);
}

#[tokio::test]
async fn a_model_that_fails_is_heard_as_an_apology() {
    let system = systems::broken().await;
    let mut client = Client::manual(&system).await;
    client.say(&system.gateway.speak("Are you there?").await.unwrap()).await;
    let (status, said) = client.reply(1).await;
    let heard = system.gateway.transcribe(&client.audio(), RATE).await.unwrap();
    assert!(
        status == "failed" && said.contains("language model") && heard.contains("again"),
        "{heard}"
    );
}

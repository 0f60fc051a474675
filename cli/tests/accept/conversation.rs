//! Speech in, speech out, with the default models.

use antiphon_audio::pcm;
use antiphon_client::{RATE, caller::Call, word_error_rate};
use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::json;

use crate::{
    harness::{System, assert_turns, reply, texts, timeline, turns, type_in},
    mocks,
};

#[tokio::test(flavor = "multi_thread")]
async fn a_spoken_question_gets_a_spoken_answer_that_a_follow_up_can_use() {
    let system = System::alone("");
    let call = system.dial(Default::default()).await;
    call.say(&system.clip("What is the capital city of France?").await);
    let (status, answer) = reply(&call, 1).await;
    assert_turns(&call, &["what is the capital city of france"]);
    assert!(status == "completed" && answer.contains("Paris"), "{status}: {answer}");
    let heard = system.gateway.transcribe(&call.played(0.0), RATE).await.unwrap();
    assert!(word_error_rate(&answer, &heard) <= 0.3, "{answer} was heard as {heard}");

    call.say(&system.clip("Which river runs through that city?").await);
    let (_, answer) = reply(&call, 2).await;
    let remembered = ["Seine", "Paris", "France"].iter().any(|name| answer.contains(name));
    assert!(remembered, "{}", timeline(&call));
    let usage = &call.of_type("response.done")[1].body["response"]["usage"];
    assert!(usage["input_token_details"]["cached_tokens"].as_u64().unwrap() > 30, "{usage}");
}

#[tokio::test(flavor = "multi_thread")]
async fn two_minutes_of_speech_are_one_turn_with_partial_transcripts() {
    let system = System::alone(&mocks::chat("Noted.", 0).await.0);
    let passage = "We walked down to the harbour early in the morning and watched the boats come \
                   in, and then we bought some bread and carried it home along the river path ";
    let call = system.dial(Default::default()).await;
    let clip = system.clip(passage).await;
    call.say(&clip);
    reply(&call, 1).await;
    assert!(texts(&call, "antiphon.transcript.partial", "/transcript").len() > 2);

    call.configure(json!({"audio": {"input": {"turn_detection": null}}})).await.unwrap();
    let repeats = (120.0 / clip.duration()).ceil() as usize;
    let audio = BASE64_STANDARD.encode(pcm::encode(&clip.samples.repeat(repeats)));
    call.send(json!({"type": "input_audio_buffer.append", "audio": audio})).await.unwrap();
    call.send(json!({"type": "input_audio_buffer.commit"})).await.unwrap();
    let heard = call.wait_until(call.now() + 120.0, || turns(&call).get(1).cloned()).await.unwrap();
    assert!(word_error_rate(&passage.repeat(repeats), &heard) < 0.1, "{heard}");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_named_conversation_is_shared_by_devices_and_survives_a_restart() {
    let (config, requests) = mocks::chat("Noted.", 0).await;
    let mut system = System::start(&config);
    let dial = async |system: &System| {
        let call = Call::dial(system.gateway.realtime_url(Some("hall")), Default::default()).await;
        let call = call.unwrap();
        call.wait_for("antiphon.state", 1).await.unwrap();
        call
    };
    let (speaker, watcher) = (dial(&system).await, dial(&system).await);
    type_in(&speaker, "My name is Ada.").await;
    assert_eq!(reply(&watcher, 1).await.1, "Noted.");
    assert!(watcher.played(0.0).is_empty() && !speaker.played(0.0).is_empty());

    system.restart();
    let call = dial(&system).await;
    type_in(&call, "Who am I?").await;
    reply(&call, 1).await;
    let messages = requests.lock().unwrap().pop().unwrap()["messages"].take();
    let said: Vec<_> = messages.as_array().unwrap()[1..].iter().map(|m| &m["content"]).collect();
    assert_eq!(said, ["My name is Ada.", "Noted.", "Who am I?"]);
}

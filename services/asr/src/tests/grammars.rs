//! Grammars from the bus, and names for servers.

use antiphon_bus::{grammar, subject};
use antiphon_config::{AsrKind, AsrProvider};
use antiphon_language::{Language, grammar::Sayable};
use antiphon_proto::GrammarRequest;
use futures::StreamExt;
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::{
    fakes::{Fake, Fault, sound},
    servers::using,
    utterances::{Utterance, next_marked},
    *,
};
use crate::grammars::{Awaited, Grammars, MAX_KEPT};

fn bytes_of(template: &str) -> Vec<u8> {
    Sayable::of_templates(Language::ENGLISH, &[template]).unwrap().to_bytes()
}

/// Answers every request with these bytes, and passes on where each began.
async fn serve(bus: &Bus, bytes: Vec<u8>) -> mpsc::UnboundedReceiver<u32> {
    let mut asked = bus.subscribe::<GrammarRequest>(subject::ASK_GRAMMAR).await.unwrap();
    let (bus, (offsets, receiver)) = (bus.clone(), mpsc::unbounded_channel());
    tokio::spawn(async move {
        while let Some(request) = asked.next().await {
            let part = grammar::part(&bytes, &request.message);
            let _ = offsets.send(request.message.offset);
            bus.publish(&request.reply_to.unwrap(), &part, "").await;
        }
    });
    receiver
}

async fn until(mut is_done: impl FnMut() -> bool) {
    while !is_done() {
        tokio::time::sleep(std::time::Duration::from_millis(5)).await;
    }
}

/// A rig whose own service has no model to load.
async fn rig() -> Rig {
    Rig::with(using(&[&Fake::start(AsrKind::Wyoming, Fault::None).await.1])).await
}

#[tokio::test]
async fn a_grammar_larger_than_a_message_is_fetched_once_and_only_a_few_are_kept() {
    let (rig, mut bytes) = (rig().await, bytes_of("open the door"));
    bytes.resize(1_200_000, b' ');
    let (hash, mut offsets) = (grammar::hash(&bytes), serve(&rig.bus, bytes).await);
    let grammars = Grammars::start(rig.bus.clone()).await;
    let first = grammars.get(&hash);
    until(|| first.get().is_some()).await;
    assert!(grammars.get(&hash).get().unwrap().holds("Open the door."));
    let offsets = Vec::from_iter(std::iter::from_fn(|| offsets.try_recv().ok()));
    assert!(offsets.len() > 1 && offsets.is_sorted_by(|one, next| one < next), "{offsets:?}");
    (0..MAX_KEPT).for_each(|other| drop(grammars.get(&grammar::hash(&other.to_le_bytes()))));
    assert!(grammars.get(&hash).get().is_none());
}

#[tokio::test]
async fn a_replica_fetches_a_grammar_that_it_is_told_of() {
    let (rig, bytes) = (rig().await, bytes_of("open the door"));
    let (hash, mut offsets) = (grammar::hash(&bytes), serve(&rig.bus, bytes).await);
    rig.bus.publish(subject::GRAMMAR, &GrammarRequest { hash, offset: 0 }, "").await;
    assert_eq!(offsets.recv().await, Some(0));
}

#[tokio::test]
async fn bytes_with_another_hash_are_refused_and_asked_for_again() {
    let (rig, hash) = (rig().await, grammar::hash(&bytes_of("open the door")));
    let _offsets = serve(&rig.bus, bytes_of("unlock the door")).await;
    let grammars = Grammars::start(rig.bus.clone()).await;
    let first: Awaited = grammars.get(&hash);
    until(|| !Arc::ptr_eq(&first, &grammars.get(&hash))).await;
    assert!(first.get().is_none());
}

/// What a server is asked in a call that names a grammar which nobody serves.
async fn asked(kind: AsrKind, model: &str, key_terms: Option<bool>, names: &[&str]) -> Value {
    let (fake, provider) = Fake::start(kind, Fault::None).await;
    let provider = AsrProvider { model: model.into(), key_terms, ..provider };
    let mut rig = Rig::with(using(&[&provider])).await;
    rig.key_terms = names.iter().map(|name| name.to_string()).collect();
    rig.grammar = grammar::hash(b"unknown");
    let utterance = Utterance::open(&rig.bus).await;
    utterance.keep(&sound("open"), Mark::Pause);
    assert_eq!(next_marked(&mut utterance.call(&rig).await).await.text, "open");
    fake.asked.lock().last().unwrap().clone()
}

#[tokio::test(start_paused = true)]
async fn each_api_gets_the_names_in_its_own_way_unless_it_may_not() {
    use AsrKind::*;
    let (names, listed) = (["Hall", "Desk <Lamp>"], json!(["Hall", "Desk Lamp"]));
    let session = "/audio/input/transcription";
    for (kind, model, place, wanted) in [
        (Deepgram, "nova-3", "/keyterm".into(), listed.clone()),
        (Deepgram, "nova-2", "/keywords".into(), json!(["Hall", "Desk", "Lamp"])),
        (Openai, "gpt-transcribe", "/keywords[]".into(), listed.clone()),
        (Openai, "whisper-1", "/prompt".into(), json!("Hall, Desk Lamp.")),
        (OpenaiRealtime, "", format!("{session}/keywords"), listed.clone()),
        (OpenaiRealtime, "whisper-1", format!("{session}/prompt"), json!("Hall, Desk Lamp.")),
        (Wyoming, "", "/transcript_names".into(), listed.clone()),
    ] {
        let with = asked(kind, model, None, &names).await;
        assert_eq!(with.pointer(&place), Some(&wanted), "{with}");
        let without = asked(kind, model, Some(false), &names).await;
        assert!(without.pointer(&place).is_none() && !without.to_string().contains("Hall"));
    }
    for (kind, model) in [
        (Deepgram, "whisper-large"),
        (Openai, "gpt-4o-transcribe-diarize"),
        (OpenaiRealtime, "gpt-realtime-whisper"),
    ] {
        assert!(!asked(kind, model, None, &names).await.to_string().contains("Hall"), "{model}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_large_house_stays_within_deepgrams_limit() {
    let names = Vec::from_iter((0..300).map(|number| format!("Ceiling Light {number}")));
    let names = Vec::from_iter(names.iter().map(String::as_str));
    let asked = asked(AsrKind::Deepgram, "", None, &names).await;
    let terms = Vec::from_iter(asked["keyterm"].as_array().unwrap().iter().flat_map(Value::as_str));
    assert!((400..=500).contains(&terms.join(" ").len()) && names.starts_with(&terms));
}

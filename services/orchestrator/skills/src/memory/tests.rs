use std::{path::Path, sync::Arc, time::Instant};

use antiphon_language::Language;
use antiphon_proto::{EmbedResponse, Embedding};
use antiphon_store::Store;
use antiphon_tools::{Caller, Memories, Outcome};
use futures::{FutureExt, future::ready};
use serde_json::{Value, json};
use tempfile::tempdir;

use super::facts::{Embed, Memory};
use crate::tests::world::World;

/// A text's direction is that of its topic.
const TOPICS: [&[&str]; 3] = [&["dog", "pet"], &["parked", "car"], &["dentist", "teeth"]];

/// An encoder whose two models order the topics differently. Any other is down.
fn encoder(model: &'static str) -> Arc<Embed> {
    Arc::new(move |texts| {
        let embeddings = texts.iter().map(|text| Embedding { values: vector(model, text) });
        let answer = EmbedResponse { model: model.into(), embeddings: embeddings.collect() };
        let is_up = ["first", "second"].contains(&model);
        ready(is_up.then_some(answer).ok_or_else(|| anyhow::anyhow!("down"))).boxed()
    })
}

fn vector(model: &str, text: &str) -> Vec<f32> {
    let is_about = |topic: &[&str]| topic.iter().any(|word| text.contains(word));
    let mut values = TOPICS.map(|topic| f32::from(is_about(topic))).to_vec();
    values.rotate_left(usize::from(model == "second"));
    values
}

async fn open(home: &Path, model: &'static str, facts: &[&str]) -> Memory {
    let config = antiphon_config::Memory { max_count: 6, ..Default::default() };
    let store = Arc::new(Store::open(home).unwrap());
    let memory = Memory::with(store, encoder(model), &config).await.unwrap();
    for fact in facts {
        memory.add((*fact).into()).await.unwrap();
    }
    _ = memory.embed_waiting().await;
    memory
}

async fn call_as(caller: &Caller, memory: &Memory, name: &str, arguments: Value) -> Outcome {
    let tool = memory.tools().into_iter().find(|tool| tool.spec().name == name).unwrap();
    tool.run(arguments, caller).await
}

/// It says yes to a question.
async fn call(memory: &Memory, name: &str, arguments: Value) -> Outcome {
    let outcome = call_as(&Caller::default(), memory, name, arguments.clone()).await;
    let Some(question) = outcome.question else { return outcome };
    let caller = Caller { agreed: Some(question.subject), ..Caller::default() };
    call_as(&caller, memory, name, arguments).await
}

async fn searched(memory: &Memory, text: &str) -> Vec<String> {
    memory.list(9, text).await.unwrap().memories.into_iter().map(|stored| stored.text).collect()
}

#[tokio::test]
async fn words_alone_find_only_what_is_relevant() {
    let home = tempdir().unwrap();
    let facts = ["My dog is called Rex", "My name is Zoë", "I am allergic to peanuts"];
    let memory = open(home.path(), "down", &facts).await;
    for (text, expected) in [
        ("What's my dog's name?", &[facts[0], facts[1]][..]),
        ("What is my name?", &[facts[1]]),
        ("Who is Zoe\u{308}?", &[facts[1]]),
        ("Is a PEANUT \"safe OR NOT*", &[facts[2]]),
        ("Write a long poem about a dog in space", &[]),
        ("What is it to me?", &[]),
        ("", &[]),
    ] {
        assert_eq!(memory.recall(text, None, 3).await.facts, expected, "{text}");
    }
    assert_eq!(memory.recall("my dog's name", None, 1).await.facts, [facts[0]]);
}

#[tokio::test]
async fn what_was_saved_without_an_encoder_or_under_another_model_is_embedded_later() {
    let home = tempdir().unwrap();
    let facts = ["My dog is Rex", "I parked on level 3"];
    assert_eq!(searched(&open(home.path(), "down", &facts).await, "my pet").await, [""; 0]);
    for model in ["first", "second"] {
        let memory = open(home.path(), model, &[]).await;
        assert_eq!(searched(&memory, "my pet").await, [facts[0]]);
        assert_eq!(memory.recall("my car", Some(&vector(model, "car")), 3).await.facts, [facts[1]]);
        assert_eq!(memory.recall("level 3", Some(&[1.0]), 3).await.facts, [facts[1]]);
    }
}

#[tokio::test]
async fn the_planners_search_serves_the_tool_until_the_memories_change() {
    let home = tempdir().unwrap();
    drop(open(home.path(), "first", &["My dog is Rex"]).await);
    // With the encoder down, only the planner's embedding can tell that a dog is a pet.
    let memory = open(home.path(), "down", &[]).await;
    let asked = async || call(&memory, "recall", json!({"about": "my pet"})).await.memories.told;
    assert_eq!(asked().await, [0; 0]);
    let planned = memory.recall(" my pet", Some(&vector("first", "pet")), 3).await.ids;
    assert_eq!((planned.len(), asked().await), (1, planned));
    let newer = memory.add("My pet is a cat".into()).await.unwrap().memory.unwrap();
    assert_eq!(asked().await, [newer.id]);
}

#[tokio::test]
async fn memories_are_deduplicated_and_bounded() {
    let home = tempdir().unwrap();
    let facts = ["I’m at the café", "It is 5", "It is -5", "a", "b", "c"];
    let memory = open(home.path(), "first", &facts).await;
    let again = memory.add("\u{feff} i'm at  the cafe\u{301}.\r\n".into()).await.unwrap();
    assert_eq!((again.known, &*memory.newest().unwrap().text), (true, "i'm at the café."));
    for (fact, cause) in [("d", "all 6 memories"), ("?", "some words"), (&"é".repeat(1001), "1000")]
    {
        let outcome = call(&memory, "remember", json!({"fact": fact})).await;
        assert!(outcome.failed && outcome.content.contains(cause), "{outcome:?}");
    }
    assert_eq!(memory.list(0, "").await.unwrap().total, 6);
}

#[tokio::test]
async fn a_fact_is_remembered_recalled_after_a_restart_and_forgotten() {
    let home = tempdir().unwrap();
    let memory = open(home.path(), "first", &["I parked on level 1"]).await;
    let kept = call(&memory, "remember", json!({"fact": "I parked on level 3."})).await;
    assert_eq!(kept.content, "I'll remember that you parked on level 3.");
    drop(memory);

    let memory = open(home.path(), "first", &["My dog is called Rex"]).await;
    let said = async |name, arguments| call(&memory, name, arguments).await.content;
    assert_eq!(
        said("recall", json!({"about": "where did I park"})).await,
        "You told me that you parked on level 3, and before that, that you parked on level 1."
    );
    assert_eq!(
        said("recall", json!({"about": "my pet"})).await,
        "This is the closest I have. You told me that your dog is called Rex."
    );
    assert!(said("recall", json!({"about": "the dentist"})).await.contains("don't remember"));
    assert_eq!(said("forget", json!({})).await, "I've forgotten that your dog is called Rex.");
    assert!(said("forget", json!({"about": "level 1"})).await.ends_with("parked on level 1."));
    assert_eq!(
        said("recall", json!({"about": "me"})).await,
        "You told me that you parked on level 3."
    );
    said("forget", json!({"about": " "})).await;
    assert!(memory.is_empty() && call(&memory, "forget", json!({})).await.failed);
}

#[tokio::test]
async fn nothing_is_forgotten_on_a_guess() {
    let home = tempdir().unwrap();
    let facts =
        ["My dog is called Rex", "The dentist is on Tuesday", "The dentist is on Tuesday week"];
    let memory = open(home.path(), "first", &facts).await;
    for about in ["the dentist", "the dentist on Thursday", "my pet", "my name", "everything"] {
        let outcome = call(&memory, "forget", json!({"about": about})).await;
        assert!(outcome.failed && outcome.content.contains("forgotten nothing"), "{outcome:?}");
    }
    for about in ["the dentist is on tuesday", "my dog's name"] {
        assert!(!call(&memory, "forget", json!({"about": about})).await.failed, "{about}");
    }
    assert_eq!(searched(&memory, "").await, [facts[2]]);
}

#[tokio::test]
async fn only_what_the_speaker_has_just_stored_goes_without_a_question() {
    let home = tempdir().unwrap();
    let memory = open(home.path(), "first", &["My dog is Rex", "I parked on level 3"]).await;
    let store = async |fact| call(&memory, "remember", json!({"fact": fact})).await.memories;
    let (known, own) = (store("My dog is Rex").await, store("Dinner is at seven").await);
    let others = Memories { stored: None, ..own.clone() };
    let forget = async |memories: &Memories, arguments| {
        let caller = Caller { memories: memories.clone(), ..Caller::default() };
        call_as(&caller, &memory, "forget", arguments).await.question.map(|asked| asked.action)
    };
    let dinner = Some("forget that Dinner is at seven".into());
    assert_eq!(forget(&own, json!({"about": "dinner"})).await, dinner);
    assert_eq!(forget(&others, json!({})).await, dinner);
    assert_eq!(forget(&Memories::default(), json!({})).await, dinner);
    assert_eq!(forget(&known, json!({})).await.unwrap(), "forget that your dog is Rex");
    assert_eq!(searched(&memory, "").await.len(), 3);
    assert_eq!(forget(&own, json!({})).await, None);
    assert_eq!(searched(&memory, "").await, ["My dog is Rex", "I parked on level 3"]);
}

/// Each row has a language, a fact that has just been stored, a question that it answers, and words
/// that must not delete it unasked.
const IDIOMS: [(&str, &str, &str, &str); 6] = [
    (
        "en",
        "my dinner is at seven",
        "When is my dinner?",
        "Forget about dinner | Forget it | Forget about it | Oh, just forget it | Forget that? \
         | Don't forget that | Never forget my dinner | Forget everything | Never mind that",
    ),
    (
        "de",
        "dass mein Abendessen um sieben ist",
        "Wann ist mein Abendessen?",
        "Vergiss das mit dem Abendessen | Vergiss es | Ach, vergiss es einfach | Vergiss das nicht \
         | Vergiss mein Abendessen nicht | Das kannst du vergessen | Vergiss alles",
    ),
    (
        "fr",
        "mon dîner est à sept heures",
        "Quand est mon dîner ?",
        "Oublie mon dîner | Oublie | Laisse tomber | N'oublie pas ça | Oublie pas mon dîner \
         | Tu peux oublier | Oublie tout",
    ),
    (
        "es",
        "mi cena es a las siete",
        "¿Cuándo es mi cena?",
        "Olvídate de mi cena | Olvídalo | Olvídate | No olvides eso | No, no olvides mi cena \
         | Olvídalo todo",
    ),
    (
        "nl",
        "dat mijn avondeten om zeven uur is",
        "Wanneer is mijn avondeten?",
        "Vergeet mijn avondeten maar | Vergeet het maar | Laat maar | Vergeet dat niet \
         | Vergeet mijn avondeten niet | Dat kun je wel vergeten | Vergeet alles",
    ),
    (
        "pt",
        "o meu jantar é às sete",
        "Quando é o meu jantar?",
        "Esquece o meu jantar | Esquece | Esquece lá | Deixa pra lá | Não esquece isso \
         | Não esqueça isso | Esquece tudo",
    ),
];

#[tokio::test]
async fn no_idiom_or_negation_deletes_a_memory_in_any_language() {
    for (code, fact, question, idioms) in IDIOMS {
        let (home, world) = (tempdir().unwrap(), World::new().speaking(code));
        let memory = open(home.path(), "down", &[]).await;
        let mut caller = Caller { language: Language::of(code), ..Caller::default() };
        caller.memories =
            call_as(&caller, &memory, "remember", json!({"fact": fact})).await.memories;
        let mut questions = Vec::new();
        for idiom in idioms.split(" | ") {
            let intent = world.in_scene(|matcher, scene| matcher.recognize(idiom, None, scene));
            for call in intent.iter().flat_map(|it| it.calls()).filter(|it| it.name == "forget") {
                let outcome = call_as(&caller, &memory, "forget", call.arguments().clone()).await;
                questions.extend(outcome.question.map(|question| (idiom, question.subject)));
            }
            assert_eq!(searched(&memory, "").await, [fact], "{idiom}");
        }
        // Only the first names the memory, and it is asked about.
        assert_eq!(questions, [(idioms.split(" | ").next().unwrap(), fact.into())]);
        let told = call_as(&caller, &memory, "recall", json!({"about": question})).await.content;
        let facts = [super::reported(fact, caller.language)];
        assert_eq!(told, caller.language.say("memory.told", json!({"facts": facts})));
    }
}

#[tokio::test]
async fn a_german_fact_is_said_back_in_german() {
    let home = tempdir().unwrap();
    let memory = open(home.path(), "down", &["Ich heiße Uta", "Mein Hund bellt"]).await;
    let caller = Caller { language: Language::of("de"), ..Caller::default() };
    let said = async |name, arguments| call_as(&caller, &memory, name, arguments).await.content;
    assert_eq!(
        said("remember", json!({"fact": "dass mein Hund Rex heißt"})).await,
        "Ich merke mir, dass dein Hund Rex heißt."
    );
    assert_eq!(
        said("recall", json!({"about": "meinen Hund"})).await,
        "Du hast mir gesagt, dass dein Hund Rex heißt. Und davor: dein Hund bellt."
    );
    assert_eq!(
        said("recall", json!({"about": "Wie heiße ich?"})).await,
        "Du hast mir gesagt: „Ich heiße Uta“."
    );
}

#[tokio::test]
async fn a_newer_device_gets_older_memories_only_by_their_topic() {
    let home = tempdir().unwrap();
    let memory = open(home.path(), "first", &["My dog is Rex"]).await;
    let phone = Caller { horizon_ms: i64::MAX, ..Caller::default() };
    let asked = call_as(&phone, &memory, "recall", json!({"about": "my dog"})).await;
    assert_eq!(asked.content, "You told me that your dog is Rex.");
    for (tool, arguments) in [("recall", json!({"about": "everything"})), ("forget", json!({}))] {
        let outcome = call_as(&phone, &memory, tool, arguments).await;
        assert!(!format!("{outcome:?}").contains("Rex"), "{outcome:?}");
    }
}

#[tokio::test]
async fn switched_off_it_keeps_out_of_conversations() {
    let home = tempdir().unwrap();
    let mut memory = open(home.path(), "first", &["My dog is Rex"]).await;
    memory.config.enabled = false;
    assert!(memory.is_empty() && memory.tools().is_empty());
    assert!(memory.recall("dog", None, 3).await.facts.is_empty());
    assert_eq!(searched(&memory, "dog").await.len(), 1);
}

/// Each query has words that every memory has, which is the slowest case.
#[tokio::test]
#[ignore = "a benchmark"]
async fn benchmark_recall_from_ten_thousand() {
    let direction = |text: &str| -> Vec<f32> {
        let mut random =
            fastrand::Rng::with_seed(text.rsplit(' ').next().unwrap().parse().unwrap());
        (0..384).map(|_| if random.bool() { 1.0 } else { -1.0 } / 384_f32.sqrt()).collect()
    };
    let embed = move |texts: Vec<String>| {
        let embeddings = texts.iter().map(|text| Embedding { values: direction(text) }).collect();
        ready(Ok(EmbedResponse { model: "random".into(), embeddings })).boxed()
    };
    let home = tempdir().unwrap();
    let store = Arc::new(Store::open(home.path()).unwrap());
    let memory = Memory::with(store, Arc::new(embed), &Default::default()).await.unwrap();
    let fact = |number| format!("The spare key for my neighbour's shed is kept in locker {number}");
    for number in 0..10_000 {
        memory.add(fact(number)).await.unwrap();
    }
    memory.embed_waiting().await.unwrap();
    let mut times = Vec::new();
    for number in (0..10_000).step_by(50) {
        let text = format!("Which key is in locker {number}");
        let (vector, start) = (direction(&text), Instant::now());
        let found = memory.recall(&text, Some(&vector), 3).await.facts;
        times.push(start.elapsed());
        assert_eq!(found[0], fact(number));
    }
    times.sort();
    println!("recall from 10,000: median {:.1?}, p95 {:.1?}", times[100], times[190]);
}

#[test]
fn requests() {
    World::new().check(
        "Remember that my dog is called Rex. | Can you remember that my dog is called Rex? => remember my dog is called Rex
        Please remember I owe Sam $5. => remember I owe Sam $5
        Remember that I do not eat fish and I hate olives => remember I do not eat fish and I hate olives
        Forget that. | Forget what I said => forget
        Forget that I like tea => forget I like tea
        Forget it | Oh, forget about it. => say Okay.
        Forget everything => unable…
        What do you remember? | What have I asked you to remember? | What do you know about me? => recall
        What do you remember about my dog? => recall my dog",
    );
}

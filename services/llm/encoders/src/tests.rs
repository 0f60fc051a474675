use antiphon_config::Config;

use super::*;
use crate::embedder::dot;

fn encoders() -> Encoders {
    Encoders::start(Store::new(Config::default().models.dir))
}

async fn found(encoders: &Encoders, text: &str, labels: &[&str]) -> Vec<String> {
    let labels: Vec<_> = labels.iter().map(|&label| label.into()).collect();
    let entities = encoders.entities(text, &labels).await.unwrap();
    assert!(entities.iter().all(|entity| (0.5..=1.0).contains(&entity.score)));
    entities.into_iter().map(|it| format!("{}: {}", it.label, &text[it.span])).collect()
}

#[tokio::test]
async fn embeddings_follow_meaning_and_not_the_way_a_text_was_typed() {
    let encoders = encoders();
    let embed = async |text: &str| encoders.embed(text.into()).await.unwrap();
    let fact = embed("My dog is called Zoë").await;
    assert_eq!(fact.len(), 384);
    assert!(dot(&fact, &embed("What is my pet's name?").await) > 0.5);
    assert!(dot(&fact, &embed("What is the capital of France?").await) < 0.2);
    assert_eq!(fact, embed("\u{feff}MY DOG  is called Zoe\u{308}\r\n").await);
    for text in ["", &"word ".repeat(3000)] {
        let vector = embed(text).await;
        assert!((dot(&vector, &vector) - 1.0).abs() < 1e-4);
    }
}

#[tokio::test]
async fn any_label_finds_things_of_its_kind() {
    let (encoders, labels) = (encoders(), ["food", "animal", "musical_instrument"]);
    let text = "“So hungry!” I eat Pizza, while the dog hears my violin.";
    let expected = ["food: Pizza", "animal: dog", "musical_instrument: violin"];
    assert_eq!(found(&encoders, text, &labels).await, expected);
    for text in ["", " … ", "Please set a timer for ten minutes and turn off the lamp."] {
        assert_eq!(found(&encoders, text, &labels).await, [""; 0], "{text}");
    }
    let long = format!("Pizza. {} And pasta.", "é, ".repeat(WORDS_SEARCHED));
    assert_eq!(found(&encoders, &long, &labels).await, ["food: pasta"]);
}

#[tokio::test]
async fn what_only_goes_with_a_kind_is_not_of_it() {
    let encoders = encoders();
    for (label, text, things) in [
        ("food", "A delicious cake, the kitchen, a chef, an oven, some curry", ["cake", "curry"]),
        ("animals", "The vet at the zoo has a cage for mice and a lion", ["mice", "lion"]),
        ("vehicle", "The driver left the truck by the road, near the buses", ["truck", "buses"]),
    ] {
        let found = found(&encoders, text, &[label]).await;
        let heads = Vec::from_iter(found.iter().filter_map(|it| it.rsplit(' ').next()));
        assert_eq!(heads, things, "{found:?}");
    }
}

#[tokio::test]
async fn names_are_found_whole_under_the_labels_that_were_asked_for() {
    let encoders = encoders();
    let text = "Yesterday Zoë Kowalski left Microsoft and had pizza with Peter in New York.";
    assert_eq!(
        found(&encoders, text, &["Person", "company", "locations", "food"]).await,
        [
            "Person: Zoë Kowalski",
            "company: Microsoft",
            "food: pizza",
            "Person: Peter",
            "locations: New York"
        ]
    );
    assert_eq!(found(&encoders, text, &["place"]).await, ["place: New York"]);
    assert_eq!(found(&encoders, "What a nice day it is.", &["person"]).await, [""; 0]);
}

#[tokio::test]
async fn a_model_that_cannot_be_had_is_an_error_that_names_the_fix() {
    let encoders = Encoders::start(Store::new("/dev/null/models"));
    let error = encoders.embed("Hello".into()).await.unwrap_err().to_string();
    assert!(error.contains(EMBEDDING_MODEL) && error.contains("models.dir"), "{error}");
}

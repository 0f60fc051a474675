//! The gateway's HTTP routes.

use futures::future::join_all;
use reqwest::{StatusCode, multipart};
use serde_json::{Value, json};

use crate::{
    client::{self, Client},
    harness::{System, eventually},
    systems::{self, MAX_CONNECTIONS},
};

/// A metric that has never been counted is zero.
fn figure(metrics: &str, name: &str) -> usize {
    let value = metrics.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
    value.map_or(0, |value| value.parse().unwrap())
}

async fn no_connections(system: &System) {
    eventually("every socket to close", async || {
        (figure(&system.metrics().await, "antiphon_connections") == 0).then_some(())
    })
    .await;
}

#[tokio::test]
async fn each_service_works_alone_through_openais_routes() {
    let system = systems::local().await;
    let post = |route| system.http().post(format!("{}/v1/{route}", system.url));
    let speech = json!({"model": "tts-1", "voice": "alloy", "input": "Good morning, everyone."});
    let wav = post("audio/speech").json(&speech).send().await.unwrap().bytes().await.unwrap();
    let transcribe = async |file: &[u8]| {
        let form = multipart::Form::new().part("file", multipart::Part::bytes(file.to_vec()));
        let response = post("audio/transcriptions").multipart(form).send().await.unwrap();
        (response.status(), response.json::<Value>().await.unwrap())
    };
    let heard = transcribe(&wav).await.1["text"].take();
    assert!(heard.as_str().unwrap().to_lowercase().contains("morning"), "{heard}");
    let (status, refusal) = transcribe(b"This is a letter, not a recording.").await;
    assert!(status == StatusCode::BAD_REQUEST && refusal["error"]["message"].is_string());

    let question = json!([{"role": "user", "content": "What is the capital of France?"}]);
    let mut chat = json!({"messages": question, "temperature": 0, "max_tokens": 12});
    let whole: Value =
        post("chat/completions").json(&chat).send().await.unwrap().json().await.unwrap();
    assert!(
        whole["choices"][0]["message"]["content"].as_str().unwrap().contains("Paris"),
        "{whole}"
    );
    chat["stream"] = true.into();
    let stream = post("chat/completions").json(&chat).send().await.unwrap().text().await.unwrap();
    assert!(stream.contains("Paris") && stream.ends_with("data: [DONE]\n\n"), "{stream}");

    let models = system.http().get(format!("{}/v1/models", system.url)).send().await.unwrap();
    assert!(models.text().await.unwrap().contains("smollm2-135m"));
}

#[tokio::test]
async fn the_door_admits_its_own_and_counts_what_passes() {
    let system = systems::local().await;
    let get = |route| system.http().get(format!("{}{route}", system.url));
    for route in ["/", "/healthz", "/readyz"] {
        assert_eq!(get(route).send().await.unwrap().status(), StatusCode::OK, "{route}");
    }
    for (name, value) in [
        ("origin", "http://other.example"),
        ("host", "rebound.example"),
        ("x-forwarded-for", "192.0.2.1"),
    ] {
        let response = get("/v1/realtime").header(name, value).send().await.unwrap();
        assert_eq!(response.status(), StatusCode::FORBIDDEN);
    }

    // Another test's sockets may still be closing.
    no_connections(&system).await;
    let before = system.metrics().await;
    let mut clients = join_all([(); MAX_CONNECTIONS].map(|()| Client::manual(&system))).await;
    let one_more = Client::open(client::request(&system, "")).await;
    assert_eq!(one_more.err(), Some(StatusCode::TOO_MANY_REQUESTS));
    clients[0].configure(json!({"max_output_tokens": 4})).await;
    clients[0].type_in("Hello.").await;
    clients[0].wait_for("antiphon.ledger", 1).await;
    let (after, spoken) = (system.metrics().await, "antiphon_stage_seconds_count{stage=\"tts\"}");
    assert_eq!(figure(&after, "antiphon_connections"), MAX_CONNECTIONS, "{after}");
    assert_eq!(figure(&after, spoken), figure(&before, spoken) + 1, "{after}");

    // The next test needs room for its own.
    drop(clients);
    no_connections(&system).await;
}

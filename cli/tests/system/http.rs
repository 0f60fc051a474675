//! The gateway's HTTP routes.

use antiphon_client::caller::Call;
use reqwest::{Client, StatusCode, multipart};
use serde_json::{Value, json};

use crate::harness::{SMALL_MODEL, System, reply, type_in};

fn client() -> Client {
    antiphon_models::http_client().no_proxy().build().unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn each_service_works_alone_through_openais_routes() {
    let system = System::start(SMALL_MODEL);
    let post = |route| client().post(format!("{}/v1/{route}", system.url));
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

    let models = client().get(format!("{}/v1/models", system.url)).send().await.unwrap();
    assert!(models.text().await.unwrap().contains("smollm2-135m"));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_door_admits_its_own_and_counts_what_passes() {
    let system = System::start(&format!("{SMALL_MODEL}gateway.max_connections = 1"));
    let get = |route| client().get(format!("{}{route}", system.url));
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

    let call = system.dial(Default::default()).await;
    assert!(Call::dial(system.gateway.realtime_url(None), Default::default()).await.is_err());
    call.configure(json!({"max_output_tokens": 4})).await.unwrap();
    type_in(&call, "Hello.").await;
    reply(&call, 1).await;
    let metrics = get("/metrics").send().await.unwrap().text().await.unwrap();
    for line in ["antiphon_connections 1", "antiphon_stage_seconds_count{stage=\"tts\"} 1"] {
        assert!(metrics.contains(line), "{metrics}");
    }
}

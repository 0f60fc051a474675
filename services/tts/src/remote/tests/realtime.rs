//! Against a fake whose events are those of OpenAI's SDK.

use axum::{
    Router,
    extract::{RawQuery, WebSocketUpgrade, ws::WebSocket},
    routing::get,
};

use super::*;

/// The query of each connection, and then its events.
type Log = Arc<Mutex<Vec<Value>>>;

async fn recite(mut socket: WebSocket, log: Log, said: &str, last: Value) {
    while let Some(Ok(message)) = socket.recv().await {
        let Ok(event) = serde_json::from_slice::<Value>(&message.into_data()) else { return };
        log.lock().push(event.clone());
        if event["type"] == "response.create" {
            let audio = BASE64_STANDARD.encode(pcm(1000, 24_000));
            let words = json!({ "type": "response.output_audio_transcript.delta", "delta": said });
            let sound = json!({ "type": "response.output_audio.delta", "delta": audio });
            for event in [words, sound, last.clone()] {
                let _ = socket.send(event.to_string().into()).await;
            }
        }
    }
}

async fn openai(said: &'static str, last: Value) -> (Arc<dyn Voice>, Log) {
    let (listener, log) = (TcpListener::bind("127.0.0.1:0").await.unwrap(), Log::default());
    let (url, kept) = (format!("http://{}/v1", listener.local_addr().unwrap()), log.clone());
    let upgrade = async move |RawQuery(query), upgrade: WebSocketUpgrade| {
        log.lock().push(json!(query));
        upgrade.on_upgrade(move |socket| recite(socket, log, said, last))
    };
    let routes = Router::new().route("/v1/realtime", get(upgrade));
    tokio::spawn(axum::serve(listener, routes).into_future());
    let entry =
        json!({ "kind": "openai", "preset": "openai", "base_url": url, "voice": "voice_12" });
    (load(serde_json::from_value(entry).unwrap()).await, kept)
}

fn ended(status: &str, details: Value) -> Value {
    json!({ "type": "response.done", "response": { "status": status, "status_details": details } })
}

#[tokio::test(start_paused = true)]
async fn openai_reads_each_segment_on_one_socket() {
    let _clock = hold_clock();
    let (voice, log) = openai("Say \"hi\", OK", ended("completed", Value::Null)).await;
    for speed in [1.0, 4.0] {
        let asked = SynthesisRequest { speed, style: "Glum.".into(), ..line("Say \"hi\" okay") };
        assert_is_a_second_at_440_hz(&hear(&voice, asked).await.unwrap());
    }
    let log = log.lock();
    let [query, _, _, session, response] = &log[..] else { panic!("{log:?}") };
    assert_eq!(query, "model=gpt-realtime-2.1-mini");
    let output = &session["session"]["audio"]["output"];
    assert_eq!((&output["voice"]["id"], &output["speed"]), (&json!("voice_12"), &json!(1.5)));
    let script = response["response"]["input"][0]["content"][0]["text"].as_str().unwrap();
    let script: Value = serde_json::from_str(script).unwrap();
    assert_eq!(script, json!({ "text": "Say \"hi\" okay", "manner": "Glum." }));
}

#[tokio::test(start_paused = true)]
async fn an_answer_in_place_of_a_reading_is_a_failure_like_any_other() {
    let _clock = hold_clock();
    let quota = json!({ "error": { "type": "insufficient_quota", "message": "Pay" } });
    for (said, last, code, cause) in [
        ("Yes, please unlock both.", ended("completed", Value::Null), Code::Unavailable, "its own"),
        ("Shall", ended("failed", quota), Code::ResourceExhausted, "Pay"),
        ("Shall", ended("incomplete", json!({ "reason": "filter" })), Code::Unavailable, "filter"),
    ] {
        let failure = hear(&openai(said, last).await.0, line("Shall I unlock it?")).await;
        let failure = failure.unwrap_err();
        assert!(failure.code() == code && failure.message().contains(cause), "{failure}");
    }
}

#[tokio::test]
async fn a_model_that_openai_has_ended_is_refused_with_its_successor() {
    let entry = json!({ "kind": "openai", "preset": "openai", "model": "tts-1" });
    let refusal = crate::load(config(serde_json::from_value(entry).unwrap())).await.err().unwrap();
    assert!(refusal.to_string().contains("gpt-realtime"), "{refusal}");
}

//! `antiphon discover`, against fake servers. No system is started.

use std::{fs, process::Output};

use antiphon_config::Sources;
use antiphon_wyoming::{Event, Reader};
use axum::{Json, Router, http::StatusCode, response::Redirect, routing::get};
use serde_json::{Value, json};
use tokio::net::TcpListener;

use crate::harness::{antiphon, mocks::serve};

async fn discover(arguments: &[&str]) -> Output {
    let home = tempfile::tempdir().unwrap();
    let mut command = tokio::process::Command::from(antiphon(home.path()));
    // A proxy that took part would be asked for every port, and has nothing to give.
    command.env("ALL_PROXY", serve(Router::new())).env("NO_PROXY", "");
    command.args(["discover", "--timeout", "60"]).args(arguments).output().await.unwrap()
}

fn answering(route: &str, body: Value) -> Router {
    Router::new().route(route, get(Json(body)))
}

fn listing(owner: &str, ids: &[&str]) -> Router {
    let models: Value = ids.iter().map(|id| json!({"id": id, "owned_by": owner})).collect();
    answering("/v1/models", json!({"object": "list", "data": models}))
}

async fn wyoming() -> String {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let voices = json!([{"name": "joe", "installed": false}, {"name": "amy"}]);
    let info = Event::new("info", json!({"asr": [], "tts": [{"voices": voices}]}));
    tokio::spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            let (from, mut to) = stream.into_split();
            if let Ok(Some(_)) = Reader::new(from).read().await {
                info.write(&mut to).await.unwrap();
            }
        }
    });
    address
}

#[tokio::test]
async fn each_kind_of_server_gets_an_entry_that_loads() {
    let odd = "C:\\models\\\"é\" # [x].gguf";
    let tags = ["nomic-embed-text", "qwen3:4b", "qwen3:4b-instruct", "gemma3:1b"];
    let tags = json!({"models": tags.map(|name| json!({"name": name}))});
    let speaches = json!({"data": [
        {"id": "a/small", "task": "automatic-speech-recognition"},
        {"id": "b/voice", "task": "text-to-speech", "voices": [{"id": "af_sky"}]},
    ]});
    let locked = || get((StatusCode::UNAUTHORIZED, Json(json!({"error": "no key"}))));
    let elsewhere = format!("{}/v1/models", serve(listing("vllm", &["hidden"])));
    let mut hosts = Vec::new();
    for routes in [
        answering("/api/tags", tags.clone()),
        listing("llamacpp", &["a\n[gateway]\u{1b}", odd]).merge(answering("/api/tags", tags)),
        listing("llamacpp", &["second"]),
        Router::new().fallback((StatusCode::NOT_FOUND, [("server", "whisper.cpp")])),
        listing("kokoro", &["kokoro"])
            .merge(answering("/v1/audio/voices", json!({"voices": ["v"]}))),
        answering("/v1/models", speaches),
        Router::new().route("/v1/models", locked()),
        // None of these is a model server.
        listing("antiphon", &["smollm2-360m"]),
        Router::new().route("/v1/models", locked()).route("/", get("<title>Antiphon</title>")),
        Router::new().fallback(Redirect::temporary(&elsewhere)),
        Router::new().fallback("<html>A shop</html>"),
    ] {
        hosts.push(serve(routes));
    }
    hosts.push(wyoming().await);
    let ports: Vec<_> = hosts.iter().map(|host| host.rsplit(':').next().unwrap()).collect();

    let report = String::from_utf8(discover(&["--port", &ports.join(",")]).await.stdout).unwrap();
    assert!(report.starts_with(&format!("# Scanning 127.0.0.1 at {}.\n", ports.join(", "))));
    let file = tempfile::NamedTempFile::new().unwrap();
    let in_use = "[llm]\nfallback = ['ollama', 'llama_cpp', 'llama_cpp_2', 'openai_compatible']\n\
                  [asr]\nfallback = ['whisper_cpp', 'speaches']\n\
                  [tts]\nfallback = ['kokoro_fastapi', 'speaches', 'wyoming']\n";
    fs::write(&file, format!("{in_use}{report}")).unwrap();
    let config = Sources::read(Some(file.path())).unwrap().config().unwrap();
    let (llm, tts) = (&config.llm.providers, &config.tts.providers);
    assert_eq!(
        [&*llm["ollama"].model, &llm["llama_cpp"].model],
        ["qwen3:4b-instruct", odd],
        "{report}"
    );
    assert!(llm["ollama"].price.unwrap().free && llm["openai_compatible"].api_key_env.is_some());
    assert_eq!(llm["openai_compatible"].price, None, "it may be a proxy for a paid API");
    assert_eq!(config.asr.providers["speaches"].model, "a/small");
    let voices = ["kokoro_fastapi", "speaches", "wyoming"].map(|name| &*tts[name].voice);
    assert_eq!(voices, ["v", "af_sky", ""]);
    assert!(report.contains("# Voices: amy\n"));

    let output = discover(&["--json", "--host", &hosts.join(",")]).await;
    let found: Value = serde_json::from_slice(&output.stdout).unwrap();
    let servers = found["servers"].as_array().unwrap();
    assert_eq!(servers.len(), 9, "{found:#}");
    assert!(servers.iter().all(|server| report.contains(server["toml"].as_str().unwrap())));
}

#[tokio::test]
async fn a_place_that_is_not_one_is_refused() {
    for (arguments, fix) in
        [(["--host", "127.0.0.1/32"], "name one host"), (["--port", "0"], "1 to 65535")]
    {
        let output = discover(&arguments).await;
        assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains(fix));
    }
}

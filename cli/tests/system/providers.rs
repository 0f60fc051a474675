//! Choosing providers and personas while the system runs, falling back, and what it all costs.

use std::{
    fs,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use antiphon_client::{Gateway, caller::Call};
use axum::{
    Json, Router,
    http::StatusCode,
    routing::{get, post},
};
use serde_json::{Value, json};

use crate::{
    door::{guarded, printed, refused},
    harness::{System, antiphon, eventually, reply, type_in},
    mocks::{self, Requests},
};

/// A server that answers with its name and the model asked for, or with 429 while it is busy.
async fn server(name: &'static str, busy: Arc<AtomicBool>) -> (String, Requests<Value>) {
    let requests = Requests::<Value>::default();
    let seen = requests.clone();
    let complete = async move |Json(request): Json<Value>| {
        let text =
            format!("<think>Hm.</think>**{name}** {} 🙂.", request["model"].as_str().unwrap());
        seen.lock().unwrap().push(request);
        let usage = json!({"prompt_tokens": 1000, "completion_tokens": 10});
        let choice = json!({"delta": {"content": text}, "finish_reason": "stop"});
        let status =
            if busy.load(Relaxed) { StatusCode::TOO_MANY_REQUESTS } else { StatusCode::OK };
        (
            status,
            format!("data: {}\n\ndata: [DONE]\n\n", json!({"choices": [choice], "usage": usage})),
        )
    };
    let models = get(async || Json(json!({"data": [{"id": "small"}, {"id": "large"}]})));
    let routes = Router::new().route("/v1/chat/completions", post(complete));
    let url = mocks::serve(routes.route("/v1/models", models)).await;
    let section = format!("llm.providers.{name}");
    let entry = format!("{section}.kind = 'openai'\n{section}.model = 'small'\n");
    (format!("{entry}{section}.base_url = '{url}/v1'\n"), requests)
}

fn answer(system: &System, command: &[&str]) -> Value {
    serde_json::from_str(&printed(system.run(&[command, &["--json"]].concat()))).unwrap()
}

/// The words of the reply, and its cost.
fn ask(system: &System) -> (String, Option<u64>) {
    let turn = answer(system, &["ask", "--text", "Who are you?"]);
    let words = turn["reply"].as_str().unwrap().trim_end_matches(['.', ' ']);
    (words.into(), turn["cost"]["micro_usd"].as_u64())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_switch_holds_from_the_next_turn_and_after_a_restart() {
    let busy = Arc::new(AtomicBool::new(false));
    let ((near, at_near), (paid, at_paid), (unlisted, at_unlisted)) = tokio::join!(
        server("near", Arc::default()),
        server("paid", busy.clone()),
        server("unlisted", Arc::default())
    );
    let mut system = guarded(&format!(
        "{near}{paid}{unlisted}llm.provider = 'near'\nllm.fallback = ['near']\n\
         llm.providers.paid.price = {{ million_input_tokens = 0.15, million_output_tokens = 0.6 }}\n\
         llm.providers.keyless = {{ kind = 'anthropic', model = 'm', api_key_env = 'NO_SUCH_KEY' }}\n"
    ));
    assert_eq!(ask(&system), ("near small".into(), None));
    assert_eq!(printed(system.run(&["providers", "llm", "paid"])).split('\n').count(), 2);
    refused(system.run(&["set", "provider", "keyless"]), "NO_SUCH_KEY");
    refused(system.run(&["set", "provider", "paid", "persona", "nobody"]), "butler");
    refused(system.run(&["set", "language", "de"]), "whisper");
    assert_eq!(answer(&system, &["settings"])["changed"], json!([]));

    let call = system.dial(Default::default()).await;
    call.configure(json!({"output_modalities": ["text"]})).await.unwrap();
    let set = json!({"llm.provider": "paid", "llm.model": "large", "speech.rate": 1.5});
    let update = json!({"type": "antiphon.settings.update", "set": set});
    call.send(update.clone()).await.unwrap();
    call.wait_for("antiphon.settings", 1).await.unwrap();
    type_in(&call, "Who are you?").await;
    assert!(reply(&call, 1).await.1.starts_with("**paid** large"));
    call.hang_up().await;

    let token = printed(system.run(&["devices", "add", "phone"]));
    let phone = Gateway::with_access(&system.url, Some(&token), None).unwrap();
    let phone = Call::dial(phone.realtime_url(None), Default::default()).await.unwrap();
    let approval = json!({"type": "antiphon.approval.answer", "id": "x", "approved": true});
    for (count, event) in (1..).zip([update, approval]) {
        phone.send(event).await.unwrap();
        let error = phone.wait_for("error", count).await.unwrap().body;
        assert_eq!(error["error"]["code"], "insufficient_scope");
    }
    phone.hang_up().await;

    printed(system.run(&["set", "personas.Pirate", "You are a pirate.", "persona", "pirate"]));
    system.restart();
    assert_eq!(ask(&system), ("paid large".into(), Some(156)));
    let prompt = at_paid.lock().unwrap().last().unwrap()["messages"][0]["content"].to_string();
    assert!(prompt.contains("You are a pirate.") && prompt.contains("Today is"), "{prompt}");
    let shown = printed(system.run(&["config"]));
    let source = |key| shown.lines().find(|line| line.starts_with(key)).unwrap();
    assert!(source("llm.providers.paid.model = \"large\"").ends_with("changed at run time"));

    busy.store(true, Relaxed);
    assert_eq!(ask(&system).0, "near small");
    busy.store(false, Relaxed);
    eventually("the first choice", async || {
        let status = answer(&system, &["status"]);
        status["replicas"].as_array()?.iter().any(|it| it["provider"] == "paid").then_some(())
    })
    .await;
    assert_eq!(ask(&system).0, "paid large");
    let total = eventually("the total", async || {
        Some(answer(&system, &["cost"])["cost"].take())
            .filter(|it| it["known_micro_usd"] == 3 * 156)
    });
    assert_eq!(total.await["micro_usd"], Value::Null);

    printed(system.run(&["reset", "--all"]));
    assert_eq!(ask(&system).0, "near small");
    assert_eq!([at_near, at_unlisted].map(|at| at.lock().unwrap().len()), [3, 0]);
}

#[test]
fn a_missing_key_is_named_at_start_up() {
    let home = tempfile::tempdir().unwrap();
    let config = "tts.provider = 'far'\n[tts.providers.far]\nkind = 'elevenlabs'\nvoice = 'v'\n\
                  base_url = 'http://127.0.0.1:9'\napi_key_env = 'NO_SUCH_KEY'\n";
    let config = format!("{}{config}", crate::harness::SMALL_MODEL);
    fs::write(home.path().join("antiphon.toml"), config).unwrap();
    refused(antiphon(home.path()).args(["up", "--port", "0"]).output().unwrap(), "NO_SUCH_KEY");
}

use std::{path::Path, sync::Arc, time::Duration};

use antiphon_config::{BackgroundAgent, Config};
use antiphon_language::Language;
use antiphon_store::{News, Store, Task};
use antiphon_tools::{Caller, Risk, ToolCall};
use axum::{
    Json, Router,
    http::{Method, StatusCode, Uri},
    response::IntoResponse,
    routing::post,
};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::{runtime::Runtime, sync::Semaphore};

use super::{TaskReport, Tasks};
use crate::{
    Toolbox, Unheard,
    tests::{
        bench::{Bench, mcp_routes, serve, until},
        world::World,
    },
};

async fn eventually<T>(mut find: impl AsyncFnMut() -> Option<T>) -> T {
    let wait = async {
        loop {
            match find().await {
                Some(found) => return found,
                None => tokio::time::sleep(Duration::from_millis(10)).await,
            }
        }
    };
    tokio::time::timeout(Duration::from_secs(60), wait).await.expect("it never came about")
}

/// Waits for the news whose card has this type, and takes it as heard.
async fn hear(store: &Store, kind: &str) -> News {
    let is_it = |news: &News| news.card.as_ref().unwrap()["type"] == kind;
    let news = eventually(async || store.news().await.unwrap().into_iter().find(is_it)).await;
    store.remove_news(news.id.clone()).await.unwrap();
    news
}

async fn newest_when(bench: &Bench, holds: impl Fn(&TaskReport) -> bool) {
    let reports = async || bench.toolbox.tasks().reports().await.unwrap();
    eventually(async || reports().await.into_iter().next().filter(&holds)).await;
}

/// Runs `work` in an orchestrator of its own, which then dies with all that it was doing.
fn live_once<T>(home: &Path, agent: &Value, work: impl AsyncFnOnce(&Toolbox, &Store) -> T) -> T {
    live_in("", home, agent, work)
}

fn live_in<T>(
    language: &str,
    home: &Path,
    agent: &Value,
    work: impl AsyncFnOnce(&Toolbox, &Store) -> T,
) -> T {
    let mut config = Config::default();
    config.conversation.language = language.into();
    config.tools.folder = Some(home.join("tools"));
    config.tools.agent = serde_json::from_value(agent.clone()).unwrap();
    Runtime::new().unwrap().block_on(async {
        let store = Arc::new(Store::open(home).unwrap());
        let tasks = Tasks::new(store.clone(), Unheard::new(store.clone()));
        let delays = crate::Delays::new(store.clone());
        let toolbox =
            Toolbox::start(&config, Vec::new(), tasks, delays, store.clone()).await.unwrap();
        work(&toolbox, &store).await
    })
}

async fn delegate(toolbox: &Toolbox, task: &str) {
    let call = ToolCall::new("delegate_task", json!({"task": task}));
    let assessed = eventually(async || toolbox.armed().assess(&call, Language::ENGLISH).ok()).await;
    assert!(!toolbox.run(assessed, Caller::default()).await.failed);
}

#[test]
fn a_restart_keeps_a_result_and_owns_up_to_a_request_that_it_broke_off() {
    let (home, outside) = (tempfile::tempdir().unwrap(), Runtime::new().unwrap());
    let sent = Arc::new(Mutex::new(0));
    let count = sent.clone();
    let work = move |Json(body): Json<Value>| async move {
        *count.lock() += 1;
        if body["messages"][0]["content"] == "slow" {
            std::future::pending::<()>().await;
        }
        Json(json!({"choices": [{"message": {"content": "{\"cat_count\": 9}"}}]}))
    };
    let url = outside.block_on(serve(Router::new().route("/chat/completions", post(work))));
    let agent = json!({"url": url});
    live_once(home.path(), &agent, async |toolbox, store| {
        delegate(toolbox, "quick").await;
        eventually(async || store.news().await.unwrap().pop()).await;
        delegate(toolbox, "slow").await;
        until(|| *sent.lock() == 2).await;
    });
    live_once(home.path(), &agent, async |_, store| {
        assert_eq!(hear(store, "task").await.text, "The task “quick” is done. cat count: 9.");
        let lost = hear(store, "task").await.text;
        assert!(lost.starts_with("The task “slow” was cut off. I restarted"), "{lost}");
    });
    live_once(home.path(), &agent, async |toolbox, store| {
        let reports = toolbox.tasks().reports().await.unwrap();
        assert_eq!(Vec::from_iter(reports.iter().map(|task| task.state)), ["unknown", "done"]);
        assert_eq!((store.news().await.unwrap(), *sent.lock()), (vec![], 2));
    });
}

#[test]
fn a_task_is_announced_in_its_askers_language_or_after_a_restart_in_the_configured_one() {
    let (home, outside) = (tempfile::tempdir().unwrap(), Runtime::new().unwrap());
    let answer = async |Json(body): Json<Value>| match body["messages"][0]["content"] == "lang" {
        true => std::future::pending().await,
        false => Json(json!({"choices": [{"message": {"content": "Neuf."}}]})),
    };
    let routes = Router::new().route("/chat/completions", post(answer)).fallback(async || "{}");
    let agent = json!({"url": outside.block_on(serve(routes))});
    live_in("de", home.path(), &agent, async |toolbox, store| {
        delegate(toolbox, "lang").await;
        let call = ToolCall::new("delegate_task", json!({"task": "compte"}));
        let caller = Caller { language: Language::of("fr"), ..Caller::default() };
        let assessed = toolbox.armed().assess(&call, caller.language).unwrap();
        assert_eq!(assessed.spoken_action, "confier à l'agent la tâche « compte »");
        assert!(toolbox.run(assessed, caller).await.content.starts_with("C'est transmis."));
        assert_eq!(hear(store, "task").await.text, "La tâche « compte » est terminée. Neuf.");
    });
    live_in("de", home.path(), &agent, async |_, store| {
        let lost = hear(store, "task").await.text;
        assert!(lost.starts_with("Die Aufgabe „lang“ wurde unterbrochen. Ich wurde neu"), "{lost}");
    });
}

#[test]
fn a_background_response_is_followed_and_cancelled_across_a_restart() {
    let (home, outside) = (tempfile::tempdir().unwrap(), Runtime::new().unwrap());
    let (asked, is_done) = (Arc::new(Mutex::new(Vec::new())), Arc::new(Mutex::new(false)));
    let (log, done) = (asked.clone(), is_done.clone());
    let answer = move |method: Method, uri: Uri, body: String| async move {
        let body: Value = serde_json::from_str(&body).unwrap_or_default();
        log.lock().extend((method == Method::POST).then(|| uri.path().to_owned()));
        let output =
            json!([{"type": "message", "content": [{"type": "output_text", "text": "Nine."}]}]);
        match (uri.path(), *done.lock()) {
            ("/responses", _) if body["background"] == true => {
                Ok(Json(json!({"id": body["input"], "status": "queued"})))
            }
            ("/responses/count", true) => {
                Ok(Json(json!({"status": "completed", "output": output})))
            }
            ("/responses/forgotten", true) => Err(StatusCode::NOT_FOUND),
            _ => Ok(Json(json!({"status": "in_progress"}))),
        }
    };
    let url = outside.block_on(serve(Router::new().fallback(answer)));
    let agent = json!({"url": url, "background": true});
    live_once(home.path(), &agent, async |toolbox, store| {
        for task in ["count", "forgotten", "endless"] {
            delegate(toolbox, task).await;
        }
        let is_accepted = |task: &Task| !task.response_id.is_empty();
        eventually(async || store.tasks().await.unwrap().iter().all(is_accepted).then_some(()))
            .await;
    });
    *is_done.lock() = true;
    live_once(home.path(), &agent, async |toolbox, store| {
        let mut heard = [hear(store, "task").await.text, hear(store, "task").await.text];
        heard.sort();
        let forgotten = "The task “forgotten” failed. The agent has lost it.";
        assert_eq!(heard, ["The task “count” is done. Nine.", forgotten]);
        let reports = toolbox.tasks().reports().await.unwrap();
        let endless = reports.iter().find(|task| task.state == "running").unwrap();
        assert!(toolbox.tasks().cancel(&endless.id).await.unwrap());
        assert_eq!(store.news().await.unwrap(), []);
    });
    assert_eq!(
        asked.lock()[..],
        ["/responses", "/responses", "/responses", "/responses/endless/cancel"]
    );
}

#[tokio::test]
async fn a_task_is_handed_over_followed_and_announced() {
    let (finish, calls) = (Arc::new(Semaphore::new(0)), Arc::new(Mutex::new(Vec::new())));
    let (gate, log) = (finish.clone(), calls.clone());
    let work = move |Json(body): Json<Value>| async move {
        gate.acquire().await.unwrap().forget();
        match body["messages"][0]["content"].as_str().unwrap() {
            "fail" => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
            task => Json(json!({"choices": [{"message": {"content": format!("I did: {task}")}}]}))
                .into_response(),
        }
    };
    let inbox = mcp_routes(json!([]), move |name, arguments| {
        let answer = match name {
            "permissions_list_open" => json!({"approvals": [{"id": "r1", "title": "Reboot?"}]}),
            "permissions_respond" if arguments["id"] != "r1" => json!({"error": "unknown id"}),
            _ => {
                log.lock().push(arguments.clone());
                json!({"ok": true})
            }
        };
        json!({"content": [{"type": "text", "text": answer.to_string()}]})
    });
    let url = serve(inbox.route("/v1/chat/completions", post(work))).await;
    let bench = Bench::with(|tools, _| {
        tools.agent = Some(BackgroundAgent {
            url: url.join("v1/chat/completions").unwrap(),
            model: None,
            mcp_url: url.join("mcp").ok(),
            target: Some("chat:1".into()),
            api_key_env: None,
            api_key_file: None,
            timeout_s: None,
            stream: false,
            background: false,
        });
    })
    .await;
    bench.armed("message_task").await;
    let (toolbox, store) = (&bench.toolbox, &bench.store);

    let task = json!({"task": "sort my photos"});
    assert_eq!(bench.risk("delegate_task", task.clone()), Risk::Confirm);
    assert!(!bench.call("delegate_task", task).await.failed);
    // A reload asks the agent for its requests at once, and must not lose the task.
    toolbox.reload(&bench.config).await.unwrap();
    assert!(
        hear(store, "agent_request").await.text.starts_with("The agent asks: Reboot? Only you")
    );
    let status = bench.say("task_status", json!({})).await;
    assert!(status.contains("“sort my photos” has") && status.ends_with("1 request for approval."));

    let requests = toolbox.agent_requests().await.unwrap();
    assert_eq!((&*requests[0].id, &*requests[0].summary), ("r1", "Reboot?"));
    assert!(
        toolbox
            .answer_agent_request("r2", true)
            .await
            .unwrap_err()
            .to_string()
            .contains("unknown id")
    );
    toolbox.answer_agent_request("r1", false).await.unwrap();
    toolbox.answer_agent_request("r1", true).await.unwrap();
    assert!(!bench.call("message_task", json!({"message": "by year"})).await.failed);
    let expected = [
        json!({"id": "r1", "decision": "deny"}),
        json!({"id": "r1", "decision": "allow-once"}),
        json!({"target": "chat:1", "message": "by year"}),
    ];
    assert_eq!(*calls.lock(), expected);

    let next_ending = async || {
        finish.add_permits(1);
        let news = hear(store, "task").await;
        (news.asker.conversation_id, news.text)
    };
    let done = "The task “sort my photos” is done. I did: sort my photos.";
    assert_eq!(next_ending().await, ("hall".into(), done.into()));
    for running in 0..5 {
        assert_eq!(bench.call("delegate_task", json!({"task": "fail"})).await.failed, running == 4);
    }
    assert_eq!(next_ending().await.1, "The task “fail” failed. The agent had an error.");
}

#[tokio::test]
async fn a_streamed_task_shows_its_progress_and_cancelling_hangs_up() {
    let (opened, mut streams) = tokio::sync::mpsc::unbounded_channel();
    let work = move || async move {
        let (write, written) = futures::channel::mpsc::unbounded::<std::io::Result<String>>();
        opened.send(write).unwrap();
        axum::body::Body::from_stream(written)
    };
    let url = serve(Router::new().route("/chat/completions", post(work))).await;
    let agent = serde_json::from_value(json!({"url": url, "stream": true})).unwrap();
    let bench = Bench::with(|tools, _| tools.agent = Some(agent)).await;
    bench.armed("delegate_task").await;
    let mut begin = async || {
        let card = bench.call("delegate_task", json!({"task": "sort"})).await.card.unwrap();
        let stream = streams.recv().await.unwrap();
        let chunk = json!({"choices": [{"delta": {"content": "Half way."}}]});
        stream.unbounded_send(Ok(format!("data: {chunk}\n\n"))).unwrap();
        newest_when(&bench, |task| (task.state, &*task.text) == ("running", "Half way.")).await;
        (card["id"].as_str().unwrap().to_owned(), stream)
    };

    let (id, stream) = begin().await;
    let cancel = async || bench.toolbox.tasks().cancel(&id).await.unwrap();
    assert_eq!([cancel().await, cancel().await], [true, false]);
    until(|| stream.unbounded_send(Ok(": still here\n\n".into())).is_err()).await;
    assert_eq!(bench.say("task_status", json!({})).await, "The task “sort” was cancelled.");

    begin().await.1.unbounded_send(Ok("data: [DONE]\n\n".into())).unwrap();
    newest_when(&bench, |task| (task.state, &*task.text) == ("done", "Half way.")).await;
    drop(begin().await);
    newest_when(&bench, |task| task.state == "failed").await;
}

#[test]
fn requests() {
    World::new().check(
        "Ask the agent to tidy my inbox. => delegate_task tidy my inbox
        How's the task going? => task_status
        Tell the agent that Friday works => message_task Friday works",
    );
}

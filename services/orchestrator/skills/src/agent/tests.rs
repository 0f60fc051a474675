use std::sync::Arc;

use antiphon_config::BackgroundAgent;
use antiphon_tools::Risk;
use axum::{Json, Router, http::StatusCode, response::IntoResponse, routing::post};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::sync::Semaphore;

use crate::tests::{
    bench::{Bench, mcp_routes, serve, until},
    world::World,
};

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
    let (toolbox, mut news) = (&bench.toolbox, bench.toolbox.announcements());

    let task = json!({"task": "sort my photos"});
    assert_eq!(bench.risk("delegate_task", task.clone()), Risk::Confirm);
    assert!(!bench.call("delegate_task", task).await.failed);
    // A reload asks the agent for its requests at once, and must not lose the task.
    toolbox.reload(&bench.config).await.unwrap();
    assert!(news.recv().await.unwrap().text.starts_with("The agent asks: Reboot? Only you"));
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

    let mut next_ending = async || {
        finish.add_permits(1);
        loop {
            let news = news.recv().await.unwrap();
            if news.card.as_ref().unwrap()["type"] == "task" {
                return (news.conversation_id, news.text);
            }
        }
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
    let newest = || bench.toolbox.tasks().remove(0);
    let mut begin = async || {
        let card = bench.call("delegate_task", json!({"task": "sort"})).await.card.unwrap();
        let stream = streams.recv().await.unwrap();
        let chunk = json!({"choices": [{"delta": {"content": "Half way."}}]});
        stream.unbounded_send(Ok(format!("data: {chunk}\n\n"))).unwrap();
        until(|| (newest().state, &*newest().text) == ("running", "Half way.")).await;
        (card["id"].as_str().unwrap().to_owned(), stream)
    };

    let (id, stream) = begin().await;
    assert_eq!([bench.toolbox.cancel_task(&id), bench.toolbox.cancel_task(&id)], [true, false]);
    until(|| stream.unbounded_send(Ok(": still here\n\n".into())).is_err()).await;
    assert_eq!(bench.say("task_status", json!({})).await, "The task “sort” was cancelled.");

    begin().await.1.unbounded_send(Ok("data: [DONE]\n\n".into())).unwrap();
    until(|| (newest().state, &*newest().text) == ("done", "Half way.")).await;
    drop(begin().await);
    until(|| newest().state == "failed").await;
}

#[test]
fn requests() {
    World::new().check(
        "Ask the agent to tidy my inbox. => delegate_task tidy my inbox
        How's the task going? => task_status
        Tell the agent that Friday works => message_task Friday works",
    );
}

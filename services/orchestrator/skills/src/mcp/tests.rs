use antiphon_config::McpServer;
use antiphon_tools::Risk;
use axum::Router;
use serde_json::{Value, json};

use crate::tests::bench::{Bench, has_ended, in_project, mcp_routes, serve, until};

fn tool(name: &str, annotations: Value) -> Value {
    json!({"name": name, "inputSchema": {"type": "object"}, "annotations": annotations})
}

/// Its tools answer with its label.
async fn labelled(label: &'static str, tools: Value) -> McpServer {
    let routes = mcp_routes(tools, move |name, _| {
        let text = json!({"served_by": label, "tool": name}).to_string();
        json!({"content": [{"type": "text", "text": text}], "isError": name == "send_mail"})
    });
    McpServer { url: serve(routes).await.join("mcp").ok(), ..McpServer::default() }
}

fn program(words: &[&str]) -> McpServer {
    McpServer { command: words.iter().map(|&word| word.into()).collect(), ..McpServer::default() }
}

fn fake(age: &str) -> McpServer {
    program(&["python3", in_project("tests/fakes/mcp_server.py").to_str().unwrap(), age])
}

#[tokio::test]
async fn a_server_of_any_age_is_greeted_in_its_own_way() {
    for age in ["new", "old", "brittle"] {
        let bench = Bench::with(|tools, _| tools.mcp = [("own".into(), fake(age))].into()).await;
        bench.armed("process").await;
        assert!(bench.call("process", json!({})).await.content.contains("pid"), "{age}");
    }
}

#[tokio::test]
async fn annotations_and_names_set_the_risk() {
    let reads = || json!({"readOnlyHint": true});
    let cases = [
        ("get_payment", reads(), Risk::Safe),
        ("list_installed", reads(), Risk::Safe),
        ("send_mail", Value::Null, Risk::Confirm),
        ("add_item", json!({"destructiveHint": false}), Risk::Confirm),
        ("unsure", json!({"readOnlyHint": true, "destructiveHint": true}), Risk::Confirm),
        ("tidy", json!({"destructiveHint": true}), Risk::High),
        ("deleteFile", reads(), Risk::High),
        ("make_payment", json!({}), Risk::High),
        ("upload-photo", json!({"destructiveHint": false}), Risk::High),
        ("UNLOCK_DOOR", Value::Null, Risk::High),
        ("pip_install", Value::Null, Risk::High),
    ];
    let mut tools: Vec<_> =
        cases.iter().map(|(name, hints, _)| tool(name, hints.clone())).collect();
    tools.push(tool("permissions_respond", reads()));
    tools.push(json!({"name": "broken", "inputSchema": {"required": 3}}));
    let server = labelled("a", tools.into()).await;
    let bench = Bench::with(|tools, _| tools.mcp = [("a".into(), server)].into()).await;
    bench.armed("tidy").await;
    for (name, _, risk) in cases {
        assert_eq!(bench.risk(name, json!({})), risk, "{name}");
    }
    assert_eq!(bench.risk("add_item", json!({"action": "remove"})), Risk::High);
    bench.off("permissions_respond", "Only a person").await;
    bench.off("broken", "schema is not valid").await;
    let mail = json!({"text": "word ".repeat(500), "to": "Ana"});
    let action = bench.assess("send_mail", mail.clone()).unwrap().action;
    assert!(action.starts_with("run send mail with text: word"), "{action}");
    assert!(action.ends_with("(and more), to: Ana"), "{action}");
    assert!(bench.call("send_mail", mail).await.failed);
}

#[tokio::test]
async fn a_clash_renames_the_later_tool_and_a_broken_server_is_skipped() {
    let names = ["get_time", "get_weather", "files.find"];
    let tools = || names.map(|name| tool(name, Value::Null)).to_vec().into();
    let trusted = McpServer { risk: Some(Risk::Safe), ..labelled("b", tools()).await };
    let absent = serve(Router::new()).await.join("mcp?key=hush").ok();
    let servers = [
        ("a", labelled("a", tools()).await),
        ("b", trusted),
        ("absent", McpServer { url: absent, ..McpServer::default() }),
        ("failing", program(&["sh", "-c", "echo No module named x >&2"])),
        ("one_line", program(&["no-such-program --flag"])),
    ];
    let servers = servers.map(|(name, server)| (name.into(), server)).into();
    let bench = Bench::with(|tools, _| tools.mcp = servers).await;
    bench.armed("b_files_find").await;
    for (name, said) in [
        ("a_get_time", "served by: a, tool: get_time"),
        ("get_weather", "served by: a, tool: get_weather"),
        ("b_files_find", "served by: b, tool: files.find"),
    ] {
        assert_eq!(bench.say(name, json!({})).await, said);
    }
    assert!(bench.say("get_time", json!({})).await.starts_with("It's"));
    assert_eq!(bench.risk("b_files_find", json!({})), Risk::Safe);
    assert!(bench.toolbox.armed().off().iter().all(|off| off.name != "get_weather"));
    bench.off("absent", "404").await;
    bench.off("failing", "No module named x").await;
    bench.off("one_line", "its own quotes").await;
    assert!(!format!("{:?}", bench.toolbox.listing()).contains("hush"));
}

#[tokio::test]
async fn a_program_sees_no_secrets_is_restarted_and_ends_with_the_toolbox() {
    let server = McpServer {
        env: [("SETTING".into(), "1".into())].into(),
        pass_env: vec!["CARGO_PKG_NAME".into()],
        ..fake("old")
    };
    let bench = Bench::with(|tools, _| tools.mcp = [("own".into(), server)].into()).await;
    bench.armed("process").await;
    let process = async || -> Value {
        serde_json::from_str(&bench.call("process", json!({})).await.content).unwrap()
    };
    let first = process().await;
    let sees = |name: &str| first["variables"].as_array().unwrap().contains(&name.into());
    assert!(std::env::var("CARGO_MANIFEST_DIR").is_ok() && !sees("CARGO_MANIFEST_DIR"));
    assert!(sees("SETTING") && sees("CARGO_PKG_NAME"));
    assert!(bench.say("crash", json!({})).await.contains("broke off"));
    let second = process().await;
    assert_ne!(first["pid"], second["pid"]);
    drop(bench);
    until(|| has_ended(&second["pid"].to_string())).await;
}

#[tokio::test]
async fn tools_that_no_prompt_has_room_for_are_still_armed() {
    let tool = |n| json!({"name": format!("tool_{n}"), "inputSchema": {"type": "object"}});
    let routes = mcp_routes((0..300).map(tool).collect(), |_, _| json!({"content": []}));
    let server = McpServer { url: serve(routes).await.join("mcp").ok(), ..McpServer::default() };
    let bench = Bench::with(|tools, _| tools.mcp = [("many".into(), server)].into()).await;
    bench.armed("tool_150").await;
    let armed = bench.toolbox.armed();
    let offered = armed.offered(|_| true, |_| true);
    assert_eq!((offered.len(), armed.specs().len()), (112, 256));
    assert!(offered.iter().all(|spec| spec.name != "list_clear"));
    bench.off("tools.pinned", "A model is not offered tool_").await;
    bench.off("tool_299", "at most 256").await;
}

//! The checks of tools and memory. They type their requests, and leave nothing behind.

use antiphon_wire::controls::Tools;
use anyhow::{Context, Result, ensure};
use reqwest::Method;
use serde_json::{Value, json};

use super::report::{Finding, Report};
use crate::{
    Gateway,
    caller::{Caller, Options},
    socket::{self, string},
};

pub async fn check(report: &mut Report, gateway: &Gateway) -> Result<()> {
    let listed = gateway.answer(gateway.request(Method::GET, "v1/tools", &[])).await;
    let listed: Tools = match listed {
        Ok(listed) => listed,
        Err(error) => return report.add("tools", Err(error)).map(drop),
    };
    let armed = listed.tools.iter().filter(|tool| tool.armed);
    let armed: Vec<_> = armed.map(|tool| &*tool.name).collect();
    // What the owner has turned off is not a failure.
    if armed.contains(&"get_time") {
        report.add("tools", time(gateway, armed.len()).await)?;
    }
    if ["remember", "recall", "forget"].iter().all(|tool| armed.contains(tool)) {
        report.add("memory", memory(gateway).await)?;
    }
    Ok(())
}

async fn time(gateway: &Gateway, armed: usize) -> Result<Finding> {
    let reply = ask(gateway, "What time is it?", "get_time").await?;
    let detail = format!("{armed} tools are armed, and the clock answered \"{reply}\"");
    Ok(Finding { passed: true, detail, figures: json!({"armed": armed, "reply": reply}) })
}

/// Each request is a conversation of its own, so only memory can carry the fact.
async fn memory(gateway: &Gateway) -> Result<Finding> {
    let number = fastrand::u32(100_000..1_000_000).to_string();
    ask(gateway, &format!("Remember that the self-test number is {number}."), "remember").await?;
    let recalled = ask(gateway, "What do you remember about the self-test number?", "recall").await;
    let request = format!("Forget that the self-test number is {number}.");
    let (forgotten, recalled) = (ask(gateway, &request, "forget").await?, recalled?);
    ensure!(recalled.contains(&number), "{number} was recalled as \"{recalled}\"; check the log");
    ensure!(
        forgotten.contains(&number),
        "{number} was not forgotten; see `antiphon memories list`"
    );
    let detail = "a fact was remembered, recalled in another conversation, and forgotten".into();
    Ok(Finding { passed: true, detail, figures: Value::Null })
}

/// The reply to a request that must reach `tool`.
async fn ask(gateway: &Gateway, text: &str, tool: &str) -> Result<String> {
    let caller = Caller::dial(gateway.realtime_url(None), Options::default()).await?;
    caller.configure(json!({"output_modalities": ["text"], "antiphon": {"parrot": false}})).await?;
    let content = json!([{"type": "input_text", "text": text}]);
    let item = json!({"type": "message", "role": "user", "content": content});
    caller.send(json!({"type": "conversation.item.create", "item": item})).await?;
    caller.send(json!({"type": "response.create"})).await?;
    let done = caller.wait_for("response.done", 1).await?.body;
    let result =
        caller.of_type("antiphon.tool.result").into_iter().find(|it| it.body["name"] == tool);
    caller.hang_up().await;
    socket::failure(&done).map_or(Ok(()), |cause| Err(anyhow::anyhow!(cause)))?;
    let unreached = || format!("\"{text}\" did not reach {tool}; see `antiphon tools log`");
    let result = result.with_context(unreached)?.body;
    ensure!(result["status"] == "completed", "{tool} failed: {}", string(&result["content"]));
    Ok(string(&done["response"]["output"][0]["content"][0]["text"]).into())
}

//! The checks of tools and memory. They type their requests, and leave nothing behind.

use antiphon_wire::{
    client::ClientEvent,
    controls::Tools,
    extension::ToolStatus,
    item::Part,
    server::ServerEvent,
    settings::{Extension, Modality, Update},
};
use anyhow::{Context, Result, ensure};
use reqwest::Method;
use serde_json::{Value, json};

use super::report::{Finding, Report};
use crate::{
    Gateway,
    caller::{Caller, Options},
    events,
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
    let reply = ask(gateway, &["What time is it?"], "get_time").await?;
    let detail = format!("{armed} tools are armed, and the clock answered \"{reply}\"");
    Ok(Finding { passed: true, detail, figures: json!({"armed": armed, "reply": reply}) })
}

/// Each request is a conversation of its own, so only memory can carry the fact.
async fn memory(gateway: &Gateway) -> Result<Finding> {
    let number = fastrand::u32(100_000..1_000_000).to_string();
    let request = format!("Remember that the self-test number is {number}.");
    ask(gateway, &[&request], "remember").await?;
    let question = "What do you remember about the self-test number?";
    let recalled = ask(gateway, &[question], "recall").await;
    let request = format!("Forget that the self-test number is {number}.");
    let (forgotten, recalled) = (ask(gateway, &[&request, "Yes."], "forget").await?, recalled?);
    ensure!(recalled.contains(&number), "{number} was recalled as \"{recalled}\"; check the log");
    ensure!(
        forgotten.contains(&number),
        "{number} was not forgotten; see `antiphon memories list`"
    );
    let detail = "a fact was remembered, recalled in another conversation, and forgotten".into();
    Ok(Finding { passed: true, detail, figures: Value::Null })
}

/// The reply to the last of these turns, of which the first must reach `tool`.
async fn ask(gateway: &Gateway, turns: &[&str], tool: &str) -> Result<String> {
    let caller = Caller::dial(gateway.realtime_url(None), Options::default()).await?;
    let session = Update {
        output_modalities: Some(vec![Modality::Text]),
        antiphon: Some(Extension { parrot: Some(false), ..Extension::default() }),
        ..Update::default()
    };
    caller.configure(session).await?;
    for (count, text) in (1..).zip(turns) {
        caller.send(events::user_text(text)).await?;
        caller.send(ClientEvent::Respond { response: None }).await?;
        caller.wait_for("response.done", count).await?;
    }
    let done = caller.wait_for("response.done", turns.len()).await?.parsed;
    let results = caller.select(0.0, |event| match &event.parsed {
        ServerEvent::ToolResult(result) if result.name == tool => Some(result.clone()),
        _ => None,
    });
    caller.hang_up().await;
    events::check(&done)?;
    let unreached = || format!("\"{}\" did not reach {tool}; see `antiphon tools log`", turns[0]);
    let result = results.first().with_context(unreached)?;
    ensure!(result.status == ToolStatus::Completed, "{tool} failed: {}", result.content);
    Ok(reply(&done).unwrap_or_default().into())
}

fn reply(done: &ServerEvent) -> Option<&str> {
    let ServerEvent::ResponseDone { response } = done else { return None };
    response.output.first()?.content().first().and_then(Part::words)
}

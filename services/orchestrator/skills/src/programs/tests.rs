use std::{fs, os::unix::fs::PermissionsExt, path::Path};

use antiphon_tools::Risk;
use serde_json::{Value, json};

use crate::tests::bench::{Bench, has_ended, in_project, until};

/// Written by another process: a file that this one has had open may be held by a test's fork,
/// and then cannot be run.
fn put(folder: &Path, name: &str, text: &str, mode: u32) {
    let draft = folder.join(name);
    let mut write = std::process::Command::new("sh");
    write.args(["-c", "printf %s \"$1\" > \"$0\""]).arg(&draft).arg(text).status().unwrap();
    fs::set_permissions(&draft, fs::Permissions::from_mode(mode)).unwrap();
    fs::rename(draft, folder.join("tools").join(name)).unwrap();
}

fn script(description: Value, run: &str) -> String {
    format!("#!/bin/sh\nif [ \"$1\" = describe ]; then echo '{description}'; exit; fi\n{run}\n")
}

#[tokio::test]
async fn the_examples_work() {
    let bench = Bench::with(|tools, _| tools.folder = Some(in_project("examples/tools"))).await;
    bench.armed("roll_dice").await;
    assert!(bench.say("disk_space", json!({})).await.ends_with("percent full."));
    let said = bench.say("roll_dice", json!({"dice": 3, "sides": 2})).await;
    assert!((3..=6).any(|sum| said == format!("You rolled {sum}.")), "{said}");
}

#[tokio::test]
async fn programs_get_json_and_their_faults_are_named() {
    let plain = || json!({"description": "A test.", "parameters": {"type": "object"}});
    let bench = Bench::with(|_, at| {
        put(at, "echo back.sh", &script(plain(), "cat; echo $# $CARGO_MANIFEST_DIR"), 0o755);
        put(at, "fail", &script(plain(), "echo Out of paper. >&2; exit 3"), 0o755);
        put(at, "flood", &script(plain(), "yes"), 0o755);
        put(at, "hang", &script(plain(), "sleep 600 & echo $! > ../pid; wait"), 0o755);
        put(at, "wipe", &script(json!({"description": "", "risk": "safe"}), ""), 0o755);
        put(at, "README", "Not a program.", 0o644);
        put(at, "plain", &script(plain(), ""), 0o644);
        put(at, "windows", &script(plain(), "").replace('\n', "\r\n"), 0o755);
        put(at, "marked", &format!("\u{feff}{}", script(plain(), "")), 0o755);
        put(at, "misspelt", &script(json!({"description": "", "rsik": "high"}), ""), 0o755);
    })
    .await;
    bench.armed("echo_back").await;
    let words = json!({"text": "two words; it's $HOME"});
    assert_eq!(bench.risk("echo_back", words.clone()), Risk::Confirm);
    assert_eq!(bench.risk("wipe", json!({})), Risk::High);
    let echoed = bench.call("echo_back", words.clone()).await.content;
    let (input, rest) = echoed.split_once('\n').unwrap();
    let input: Value = serde_json::from_str(input).unwrap();
    assert_eq!(
        (&input["arguments"], &input["conversation_id"], rest),
        (&words, &"hall".into(), "1")
    );
    assert_eq!(bench.say("fail", json!({})).await, "That did not work. Out of paper.");
    assert!(bench.say("flood", json!({})).await.contains("1 MiB"));
    for (name, fix) in
        [("plain", "chmod +x"), ("windows", "LF"), ("marked", "byte order"), ("misspelt", "rsik")]
    {
        bench.off(name, fix).await;
    }
    assert!(bench.toolbox.listing().iter().all(|tool| tool.name != "README"));

    let pid = || fs::read_to_string(bench.folder.path().join("pid")).unwrap_or_default();
    tokio::select! {
        _ = bench.call("hang", json!({})) => panic!("it should hang"),
        () = until(|| pid().ends_with('\n')) => {}
    }
    until(|| has_ended(pid().trim())).await;

    fs::remove_file(bench.folder.path().join("tools/fail")).unwrap();
    put(bench.folder.path(), "windows", &script(plain(), "echo Mended."), 0o755);
    bench.armed("windows").await;
    assert_eq!(bench.say("windows", json!({})).await, "Mended.");
    assert!(bench.assess("fail", json!({})).is_err());
}

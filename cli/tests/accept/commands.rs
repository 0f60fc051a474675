//! The client commands that hold conversations in real time.

use std::fs;

use serde_json::Value;

use crate::{
    harness::{SMALL_MODEL, System, complaint, mocks, printed, printed_json},
    systems::one_core,
};

const QUESTION: &str = "What is the capital of France?";

#[tokio::test]
async fn self_test_passes_and_names_a_fake() {
    let _cores = one_core().await;
    let system = System::start(&format!("{SMALL_MODEL}faults.tts_delay_ms = 5")).await;
    let report = printed_json(system.run(&["self-test", "--turns", "2", "--json"]));
    let checks = report["checks"].as_array().unwrap();
    let names: Vec<_> = checks.iter().map(|check| &check["name"]).collect();
    assert_eq!(
        names,
        [
            "services",
            "speech round trip",
            "silence",
            "turn 1",
            "turn 2",
            "interruption",
            "own echo",
            "tools",
            "memory"
        ]
    );
    assert_eq!(report["success"], true);
    assert!(report["fakes"][0].as_str().unwrap().starts_with("tts: "), "{report}");

    let script = system.file("script.txt");
    fs::write(&script, "\u{feff}# A comment\r\n  Turn off the kitchen lights. \r\n\r\n").unwrap();
    let lines = printed(system.run(&["self-test", "--script", &script, "--parrot"])).to_lowercase();
    assert_eq!(lines.matches("kitchen").count(), 2, "heard and answered: {lines}");
    assert!(lines.contains("2 of 2 checks passed"), "{lines}");
}

#[tokio::test]
async fn a_model_that_fails_fails_self_test() {
    let _cores = one_core().await;
    let system = System::start(&mocks::absent_chat()).await;
    let script = system.file("script.txt");
    fs::write(&script, QUESTION).unwrap();
    let output = system.run(&["self-test", "--script", &script, "--json"]);
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!([&report["success"], &report["checks"][1]["passed"]], [false, false]);
    assert!(complaint(output).contains("utterance 1"));
}

#[tokio::test]
async fn bench_times_turns_and_draws_them() {
    let _cores = one_core().await;
    let system = System::start(&format!("{SMALL_MODEL}conversation.parrot = true")).await;
    let chart = system.file("chart.svg");
    let bench = ["bench", "--turns", "2", "--same-conversation", "--json", "--svg", &chart];
    let server = &printed_json(system.run(&bench))["servers"][0];
    assert_eq!([&server["turns"], &server["misses"]], [2, 0], "{server}");
    // The two clocks place the end of the voice a little differently, and agree otherwise.
    let [outside, inside] =
        [&server["p50_ms"], &server["ledger_p50"]["total_ms"]].map(|ms| ms.as_f64().unwrap());
    assert!((outside - inside).abs() < 300.0, "{server}");
    assert!(fs::read_to_string(chart).unwrap().contains(&format!("p50 {outside} ms")));

    let clip = system.file("clip.wav");
    printed(system.run(&["say", QUESTION, "--out", &clip]));
    let (ours, folder) = (format!("ours={}", system.url), system.file(""));
    let report = printed_json(system.run(&[
        "bench",
        &ours,
        "--conversations",
        "2",
        "--json",
        "--clips",
        &folder,
    ]));
    let server = &report["servers"][0];
    assert_eq!([&server["turns"], &server["misses"]], [2, 0], "{server}");
    assert_eq!(server["each_turn"][1]["conversation"], 2);
}

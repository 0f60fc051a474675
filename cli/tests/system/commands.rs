//! The client commands, run as a user runs them.

use std::{fs, process::Output};

use antiphon_client::{RATE, word_error_rate};
use serde_json::Value;
use tempfile::TempDir;

use crate::{
    harness::{SMALL_MODEL, System, antiphon},
    mocks,
};

const QUESTION: &str = "What is the capital of France?";

fn stdout(output: Output) -> String {
    let stdout = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success(), "{stdout}{}", String::from_utf8_lossy(&output.stderr));
    stdout
}

fn json(output: Output) -> Value {
    serde_json::from_str(&stdout(output)).unwrap()
}

/// The one line that a failed command leaves.
fn complaint(output: Output) -> String {
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success());
    assert_eq!(stderr.lines().count(), 1, "{stderr}");
    stderr
}

fn file(folder: &TempDir, name: &str) -> String {
    folder.path().join(name).to_str().unwrap().into()
}

#[test]
fn status_say_transcribe_and_ask_work_together() {
    let system = System::start(SMALL_MODEL);
    let status = json(system.run(&["status", "--json"]));
    let replicas = status["replicas"].as_array().unwrap();
    assert!(status["nats"].as_str().unwrap().starts_with("nats://"));
    assert_eq!(replicas.iter().filter(|replica| replica["healthy"] == true).count(), 6);
    let socket = system.gateway.realtime_url(None);
    let mut behind_proxy = system.command();
    behind_proxy.env("ALL_PROXY", format!("http://{}", mocks::absent())).env("NO_PROXY", "");
    let table = stdout(behind_proxy.args(["status", "--url", socket.as_str()]).output().unwrap());
    assert!(table.contains("smollm2-135m"), "{table}");

    let [question, reply] = ["question.wav", "reply.wav"].map(|name| file(&system.home, name));
    stdout(system.run(&["say", QUESTION, "--out", &question]));
    let heard = stdout(system.run(&["transcribe", &question]));
    assert!(word_error_rate(QUESTION, &heard) < 0.2, "{heard}");

    let turn = json(system.run(&["ask", &question, "--out", &reply, "--json"]));
    let fields: Vec<_> = turn.as_object().unwrap().keys().collect();
    assert_eq!(fields, ["cost", "ledger", "reply", "tools", "trace_id", "transcript"]);
    assert_eq!(turn["cost"]["micro_usd"], 0);
    assert!(word_error_rate(QUESTION, turn["transcript"].as_str().unwrap()) < 0.2, "{turn}");
    assert!(turn["ledger"]["total_ms"].as_f64().unwrap() > 0.0, "{turn}");
    assert!(turn["ledger"]["stages"]["tts"].is_number(), "{turn}");
    assert_eq!(turn["trace_id"].as_str().unwrap().len(), 32, "{turn}");
    let heard = stdout(system.run(&["transcribe", &reply]));
    assert!(word_error_rate(turn["reply"].as_str().unwrap(), &heard) < 0.35, "{turn} {heard}");

    let typed = json(system.run(&["ask", "--text", QUESTION, "--conversation", "a", "--json"]));
    assert_eq!(typed["transcript"], QUESTION);
    assert!(typed["reply"].as_str().unwrap().contains("Paris"), "{typed}");

    for length in [0, 10, RATE as usize] {
        fs::write(&question, antiphon_media::encode_wav(&vec![0.0; length], RATE)).unwrap();
        assert_eq!(stdout(system.run(&["transcribe", &question])).trim(), "");
        let turn = json(system.run(&["ask", &question, "--json"]));
        assert_eq!([&turn["transcript"], &turn["reply"]], ["", ""]);
    }
}

#[test]
fn self_test_passes_and_names_a_fake() {
    let system = System::start(&format!("{SMALL_MODEL}faults.tts_delay_ms = 5"));
    let report = json(system.run(&["self-test", "--turns", "2", "--json"]));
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

    let script = file(&system.home, "script.txt");
    fs::write(&script, "\u{feff}# A comment\r\n  Turn off the kitchen lights. \r\n\r\n").unwrap();
    let lines = stdout(system.run(&["self-test", "--script", &script, "--parrot"])).to_lowercase();
    assert_eq!(lines.matches("kitchen").count(), 2, "heard and answered: {lines}");
    assert!(lines.contains("2 of 2 checks passed"), "{lines}");
}

#[test]
fn a_model_that_fails_fails_ask_and_self_test() {
    let system = System::start(&format!(
        "[llm]\nprovider = 'gone'\n[llm.providers.gone]\nkind = 'openai'\nmodel = 'none'\n\
         base_url = 'http://{}/v1'",
        mocks::absent()
    ));
    assert!(complaint(system.run(&["ask", "--text", QUESTION])).contains("127.0.0.1"));

    let script = file(&system.home, "script.txt");
    fs::write(&script, QUESTION).unwrap();
    let output = system.run(&["self-test", "--script", &script, "--json"]);
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!([&report["success"], &report["checks"][1]["passed"]], [false, false]);
    assert!(complaint(output).contains("utterance 1"));
}

#[test]
fn bench_times_turns_and_draws_them() {
    let system = System::start(&format!("{SMALL_MODEL}conversation.parrot = true"));
    let chart = file(&system.home, "chart.svg");
    let bench = ["bench", "--turns", "2", "--same-conversation", "--json", "--svg", &chart];
    let server = &json(system.run(&bench))["servers"][0];
    assert_eq!([&server["turns"], &server["misses"]], [2, 0], "{server}");
    // The two clocks place the end of the voice a little differently, and agree otherwise.
    let [outside, inside] =
        [&server["p50_ms"], &server["ledger_p50"]["total_ms"]].map(|ms| ms.as_f64().unwrap());
    assert!((outside - inside).abs() < 300.0, "{server}");
    assert!(fs::read_to_string(chart).unwrap().contains(&format!("p50 {outside} ms")));

    let clip = file(&system.home, "clip.wav");
    stdout(system.run(&["say", QUESTION, "--out", &clip]));
    let (ours, folder) = (format!("ours={}", system.url), file(&system.home, ""));
    let report =
        json(system.run(&["bench", &ours, "--conversations", "2", "--json", "--clips", &folder]));
    let server = &report["servers"][0];
    assert_eq!([&server["turns"], &server["misses"]], [2, 0], "{server}");
    assert_eq!(server["each_turn"][1]["conversation"], 2);
}

#[test]
fn bad_files_and_an_absent_gateway_each_get_one_message() {
    let home = TempDir::new().unwrap();
    let address = mocks::absent();
    let run = |arguments: &[&str]| {
        complaint(antiphon(home.path()).args(arguments).args(["--url", &address]).output().unwrap())
    };
    let [notes, audio, missing] = ["notes.wav", "audio.wav", "no/such.wav"].map(|n| file(&home, n));
    fs::write(&notes, "These are words, not sound.").unwrap();
    fs::write(&audio, antiphon_media::encode_wav(&[0.1; 8000], RATE)).unwrap();

    for command in [&["transcribe"][..], &["ask"], &["bench", "--clips"]] {
        assert!(run(&[command, &[&notes]].concat()).contains("notes.wav: the file is not audio"));
        assert!(run(&[command, &[&missing]].concat()).contains("check its path"));
    }
    assert!(run(&["self-test", "--script", &audio]).contains("UTF-8"));
    assert!(run(&["say", "Hello.", "--out", &missing]).contains("folder does not exist"));
    assert!(run(&["ask", "--text", " "]).contains("empty"));

    for command in [
        &["status"][..],
        &["ask", "--text", "Hello."],
        &["transcribe", &audio],
        &["say", "Hello.", "--out", &notes],
        &["self-test"],
        &["talk"],
        &["bench"],
    ] {
        let message = run(command);
        assert!(message.contains(&address) && message.contains("antiphon up"), "{message}");
    }
    assert_eq!(fs::read_to_string(notes).unwrap(), "These are words, not sound.");
}

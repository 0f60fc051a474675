//! The client commands, run as a user runs them.

use std::fs;

use antiphon_client::{RATE, word_error_rate};
use tempfile::TempDir;

use crate::{
    harness::{antiphon, complaint, mocks, printed, printed_json},
    systems,
};

const QUESTION: &str = "What is the capital of France?";

#[tokio::test]
async fn status_say_transcribe_and_ask_work_together() {
    let system = systems::local().await;
    let status = printed_json(system.run(&["status", "--json"]));
    let replicas = status["replicas"].as_array().unwrap();
    assert!(status["nats"].as_str().unwrap().starts_with("nats://"));
    assert_eq!(replicas.iter().filter(|replica| replica["healthy"] == true).count(), 6);
    let socket = system.gateway.realtime_url(None);
    let mut behind_proxy = system.command();
    behind_proxy.env("ALL_PROXY", format!("http://{}", mocks::absent())).env("NO_PROXY", "");
    let table = printed(behind_proxy.args(["status", "--url", socket.as_str()]).output().unwrap());
    assert!(table.contains("smollm2-135m"), "{table}");

    let [question, reply] = ["question.wav", "reply.wav"].map(|name| system.file(name));
    printed(system.run(&["say", QUESTION, "--out", &question]));
    let heard = printed(system.run(&["transcribe", &question]));
    assert!(word_error_rate(QUESTION, &heard) < 0.2, "{heard}");

    let turn = printed_json(system.run(&["ask", &question, "--out", &reply, "--json"]));
    let fields: Vec<_> = turn.as_object().unwrap().keys().collect();
    assert_eq!(fields, ["cost", "ledger", "reply", "tools", "trace_id", "transcript"]);
    assert_eq!(turn["cost"]["micro_usd"], 0);
    assert!(word_error_rate(QUESTION, turn["transcript"].as_str().unwrap()) < 0.2, "{turn}");
    assert!(turn["ledger"]["total_ms"].as_f64().unwrap() > 0.0, "{turn}");
    assert!(turn["ledger"]["stages"]["tts"].is_number(), "{turn}");
    assert_eq!(turn["trace_id"].as_str().unwrap().len(), 32, "{turn}");
    let heard = printed(system.run(&["transcribe", &reply]));
    assert!(word_error_rate(turn["reply"].as_str().unwrap(), &heard) < 0.35, "{turn} {heard}");

    let typed =
        printed_json(system.run(&["ask", "--text", QUESTION, "--conversation", "a", "--json"]));
    assert_eq!(typed["transcript"], QUESTION);
    assert!(typed["reply"].as_str().unwrap().contains("Paris"), "{typed}");
    let silent = printed(system.run(&["ask", "--text", "What is 6 times 7?", "--silent"]));
    assert!(silent.ends_with("42."), "{silent}");

    for length in [0, 10, RATE as usize] {
        fs::write(&question, antiphon_media::encode_wav(&vec![0.0; length], RATE)).unwrap();
        assert_eq!(printed(system.run(&["transcribe", &question])), "");
        let turn = printed_json(system.run(&["ask", &question, "--json"]));
        assert_eq!([&turn["transcript"], &turn["reply"]], ["", ""]);
    }
}

#[tokio::test]
async fn a_model_that_fails_fails_ask() {
    let system = systems::broken().await;
    assert!(complaint(system.run(&["ask", "--text", QUESTION])).contains("127.0.0.1"));
}

#[test]
fn bad_files_and_an_absent_gateway_each_get_one_message() {
    let home = TempDir::new().unwrap();
    let address = mocks::absent();
    let run = |arguments: &[&str]| {
        complaint(antiphon(home.path()).args(arguments).args(["--url", &address]).output().unwrap())
    };
    let file = |name| home.path().join(name).to_str().unwrap().to_owned();
    let [notes, audio, missing] = ["notes.wav", "audio.wav", "no/such.wav"].map(file);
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

//! Turns and routes while a process is frozen or dies. `--show-output` prints each one's wait.

use std::time::{Duration, Instant};

use antiphon_client::caller::{Caller, Clip};
use futures::future::join_all;
use rustix::process::Signal;
use serde_json::json;

use crate::{
    calls::{announce, reply, timeline, type_in},
    harness::{System, mocks, protocol, signal},
    operation::pid_of,
    systems::{ANSWER, every_core, mocked_with, one_core},
};

const LIMIT_S: f64 = 10.0;
const STORY: &str = "The kettle is on. The tea will soon be ready. The cups are on the table.";
const TURNS: [&str; 7] = [
    "typed",
    "spoken",
    "committed",
    "text only",
    "while speaking",
    "while thinking",
    "while replying",
];

/// Begins a turn once the process is frozen. Returns when the user has finished.
async fn ask(call: &Caller, turn: &str, clip: &Clip) -> f64 {
    match turn {
        "typed" | "text only" => type_in(call, "Tell me about owls.").await,
        "spoken" => return call.say(clip).end,
        "committed" => {
            call.until(call.say(clip).end).await;
            call.send(protocol::commit()).await.unwrap();
            call.send(json!({"type": "response.create"})).await.unwrap();
        }
        _ => {}
    }
    call.now()
}

/// The longest that the user waited in silence for the turn's end, and how it ended.
async fn outcome(call: &Caller, from: f64) -> (f64, String) {
    let end = || ["response.done", "error"].iter().find_map(|kind| call.of_type(kind).pop());
    let end = call.wait_until(from + 3.0 * LIMIT_S, end).await;
    let end = end.unwrap_or_else(|| panic!("the turn never ended: {}", timeline(call)));
    let (mut longest, mut silent_from) = (0.0_f64, from);
    for sound in call.audible_spans(from) {
        (longest, silent_from) = (longest.max(sound.start - silent_from), sound.end);
    }
    let how = match end.body["type"] == "error" {
        true => "error".into(),
        false => <[String; 2]>::from(protocol::status_and_words(&end.body)).join(": "),
    };
    (longest.max(end.at - silent_from), how)
}

async fn routes(system: &System, clip: &Clip) -> Vec<(f64, String)> {
    let (http, url) = (system.http(), &system.url);
    let messages = json!([{"role": "user", "content": "Hello"}]);
    let posts = [
        ("chat/completions", json!({"messages": messages})),
        ("chat/completions", json!({"messages": messages, "stream": true})),
        ("audio/speech", json!({"input": "Hello"})),
    ];
    let posts = posts.map(|(path, body)| http.post(format!("{url}/v1/{path}")).json(&body));
    let gets = "conversations memories devices settings providers audio/voices models tools status";
    let gets = gets.split(' ').map(|path| http.get(format!("{url}/v1/{path}")));
    let began = Instant::now();
    let answers = join_all(posts.into_iter().chain(gets).map(async |request| {
        let answer = request.timeout(Duration::from_secs(30)).send().await.unwrap();
        let how = format!("{} {}", answer.url().path(), answer.status());
        let body = answer.text().await.unwrap();
        assert!(!body.contains("http2") && !body.contains("transport error"), "{how} {body}");
        (began.elapsed().as_secs_f64(), how)
    }));
    let transcribed = async {
        let heard = system.gateway.transcribe(&clip.samples, antiphon_client::RATE).await;
        (began.elapsed().as_secs_f64(), format!("transcriptions {}", heard.is_ok()))
    };
    let (mut answers, transcribed) = tokio::join!(answers, transcribed);
    answers.push(transcribed);
    answers
}

#[tokio::test(flavor = "multi_thread")]
async fn whatever_is_frozen_every_turn_and_route_ends_within_ten_seconds_and_sockets_go_on() {
    let _cores = every_core().await;
    let system = System::start(&mocks::chat(ANSWER, 1000).config).await;
    system.apology_is_ready().await;
    let clip = system.clip("Tell me about owls.").await;
    for service in ["orchestrator", "capture", "asr", "llm", "tts", "nats"] {
        let pid = pid_of(&system, service).await;
        let calls = join_all(TURNS.map(|_| system.dial(Default::default()))).await;
        let [_, _, committed, text_only, speaking, thinking, replying] = &calls[..] else {
            panic!()
        };
        committed.configure(protocol::manual_turns()).await.unwrap();
        text_only.configure(json!({"output_modalities": ["text"]})).await.unwrap();
        announce(replying, STORY).await;
        let spoken = speaking.say(&clip);
        type_in(thinking, "Tell me about owls.").await;
        speaking.until(spoken.start + 0.5).await;

        signal(pid, Signal::STOP);
        let turns = join_all(calls.iter().zip(TURNS).map(async |(call, turn)| {
            let asked = ask(call, turn, &clip).await;
            outcome(call, if turn == "while speaking" { spoken.end } else { asked }).await
        }));
        let (turns, routes) = tokio::join!(turns, routes(&system, &clip));
        signal(pid, Signal::CONT);

        for ((waited, how), (call, turn)) in turns.into_iter().zip(calls.iter().zip(TURNS)) {
            println!("{service}, {turn}: {waited:.1} s, {how}");
            let is_told = how.starts_with("completed") || how.contains("Sorry");
            let can_be_heard = service != "capture" && turn != "text only";
            assert!(waited < LIMIT_S && (is_told || !can_be_heard), "{}", timeline(call));
        }
        for (waited, how) in routes {
            println!("{service}, {how}: {waited:.1} s");
            assert!(waited < LIMIT_S);
        }
        // Long enough for an apology that was owed.
        thinking.until(thinking.now() + 2.0).await;
        system.ready().await;
        let replies = text_only.of_type("response.done").len();
        type_in(text_only, "Hello.").await;
        assert_eq!(reply(text_only, replies + 1).await, ("completed".into(), ANSWER.into()));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_turn_that_the_orchestrator_dies_with_fails_once_and_is_stored() {
    let _cores = one_core().await;
    let system = mocked_with("").await;
    let call = Caller::dial(system.gateway.realtime_url(Some("kept")), Default::default());
    let call = call.await.unwrap();
    call.configure(json!({"output_modalities": ["text"]})).await.unwrap();
    call.wait_for("antiphon.profile", 2).await.unwrap();
    let orchestrator = pid_of(&system, "orchestrator").await;
    signal(orchestrator, Signal::STOP);
    type_in(&call, "Tell me about owls.").await;
    call.until(call.now() + 0.2).await;
    signal(orchestrator, Signal::KILL);
    assert_eq!(reply(&call, 1).await.0, "failed");

    call.wait_for("antiphon.profile", 3).await.unwrap();
    call.send(json!({"type": "response.create"})).await.unwrap();
    assert_eq!(reply(&call, 2).await, ("completed".into(), ANSWER.into()));
    let export = crate::harness::printed(system.run(&["conversations", "export", "kept"]));
    assert_eq!(export.matches("owls").count(), 2, "as the title and as the turn: {export}");
}

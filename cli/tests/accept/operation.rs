//! Stopping and breaking the processes.

use std::fs;

use rustix::process::Signal;

use crate::{
    calls::{reply, type_in},
    harness::{System, eventually, is_running, signal},
    systems::{ANSWER, mocked_with, one_core},
};

pub fn children(pid: u32) -> Vec<u32> {
    let parent = |entry: fs::DirEntry| {
        let status = fs::read_to_string(entry.path().join("status")).ok()?;
        let child = entry.file_name().to_str()?.parse().ok();
        child.filter(|_| status.contains(&format!("\nPPid:\t{pid}\n")))
    };
    fs::read_dir("/proc").unwrap().flatten().filter_map(parent).collect()
}

/// Of one of the six, or of "nats".
pub async fn pid_of(system: &System, service: &str) -> u32 {
    let is_nats = |pid: &u32| {
        fs::read_to_string(format!("/proc/{pid}/cmdline")).unwrap().contains("nats-server")
    };
    match service {
        "nats" => children(system.pid()).into_iter().find(is_nats).unwrap(),
        _ => system.replica(service).await.pid,
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn nothing_is_left_behind() {
    let _cores = one_core().await;
    for with in [Signal::INT, Signal::TERM, Signal::KILL] {
        let mut system = mocked_with("").await;
        let (children, _call) = (children(system.pid()), system.dial(Default::default()).await);
        assert_eq!(children.len(), 7);
        assert_eq!(system.stop(with), with != Signal::KILL);
        eventually("an end", async || (!children.iter().any(|&pid| is_running(pid))).then_some(()))
            .await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn whatever_dies_is_restarted_and_the_same_socket_works_again() {
    let _cores = one_core().await;
    let system = mocked_with("").await;
    let (call, clip) = (system.dial(Default::default()).await, system.clip("Are you there?").await);
    for (turn, service) in
        ["asr", "llm", "tts", "capture", "orchestrator", "nats"].iter().enumerate()
    {
        signal(pid_of(&system, service).await, Signal::KILL);
        // Long enough for the dead replica to be forgotten.
        call.until(call.now() + 3.6).await;
        system.ready().await;
        call.until(call.now() + 0.5).await;
        call.say(&clip);
        assert_eq!(reply(&call, turn + 1).await, ("completed".into(), ANSWER.into()), "{service}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_voice_that_stalls_with_no_spare_is_heard_as_an_apology() {
    let _cores = one_core().await;
    let system = mocked_with("").await;
    system.apology_is_ready().await;
    let call = system.dial(Default::default()).await;
    type_in(&call, "Hello.").await;
    reply(&call, 1).await;
    let (tts, asked) = (system.replica("tts").await.pid, call.now());
    signal(tts, Signal::STOP);
    type_in(&call, "Hello again.").await;
    let (status, said) = reply(&call, 2).await;
    signal(tts, Signal::CONT);
    assert!(
        status == "failed" && said.contains("my voice") && !call.audible_spans(asked).is_empty()
    );
}

//! Replacing a frozen process, and commands that wait for one.

use std::time::{Duration, Instant};

use futures::future::join_all;
use rustix::process::Signal;
use tokio::{process::Command, time::sleep};

use crate::{
    harness::{eventually, is_running, printed, refused, signal},
    operation::{children, pid_of},
    systems::{mocked_with, one_core},
};

#[tokio::test(flavor = "multi_thread")]
async fn only_what_is_frozen_is_replaced_and_commands_do_not_wait_for_it() {
    let _cores = one_core().await;
    let system = mocked_with("").await;
    let (wav, backup) = (system.file("hello.wav"), system.file("backup"));
    printed(system.run(&["say", "Hello.", "--out", &wav]));
    let commands: [&[&str]; 7] = [
        &["conversations", "list"],
        &["ask", "--text", "Hello"],
        &["say", "Hello.", "--out", &wav],
        &["transcribe", &wav],
        &["backup", &backup],
        &["bench"],
        &["soak"],
    ];
    for service in ["gateway", "nats"] {
        let pid = pid_of(&system, service).await;
        let (before, began) = (children(system.pid()), Instant::now());
        signal(pid, Signal::STOP);
        if service == "gateway" {
            let run = |arguments| Command::from(system.command()).args(arguments).output();
            for output in join_all(commands.map(run)).await {
                refused(output.unwrap(), "frozen");
            }
        }
        eventually("its end", async || (!is_running(pid)).then_some(())).await;
        system.ready().await;
        assert!(began.elapsed() < Duration::from_secs(30), "{:?}", began.elapsed());
        assert_eq!(Vec::from_iter(before.into_iter().filter(|&pid| !is_running(pid))), [pid]);
    }
}

/// Ctrl-Z stops `up` alone, and a laptop's sleep stops everything.
#[tokio::test(flavor = "multi_thread")]
async fn time_that_up_did_not_see_is_held_against_nobody() {
    let _cores = one_core().await;
    let system = mocked_with("").await;
    let before = children(system.pid());
    for stopped in [vec![system.pid()], [vec![system.pid()], before.clone()].concat()] {
        stopped.iter().for_each(|&pid| signal(pid, Signal::STOP));
        sleep(Duration::from_secs(30)).await;
        stopped.iter().for_each(|&pid| signal(pid, Signal::CONT));
        sleep(Duration::from_secs(5)).await;
        system.ready().await;
        assert_eq!(children(system.pid()), before);
    }
}

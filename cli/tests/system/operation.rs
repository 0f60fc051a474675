//! Starting, stopping and breaking the processes.

use std::{fs, net::TcpListener, path::Path};

use antiphon_bus::Service;
use futures::stream;
use rustix::process::Signal;
use tonic::transport::Channel;
use tonic_health::pb::{
    HealthCheckRequest, health_check_response::ServingStatus, health_client::HealthClient,
};
use tonic_reflection::pb::v1::{
    ServerReflectionRequest, server_reflection_client::ServerReflectionClient,
    server_reflection_request::MessageRequest,
};

use crate::{
    harness::{System, antiphon, eventually, reply, signal, type_in},
    mocks,
};

fn children(pid: u32) -> Vec<u32> {
    let parent = |entry: fs::DirEntry| {
        let status = fs::read_to_string(entry.path().join("status")).ok()?;
        let child = entry.file_name().to_str()?.parse().ok();
        child.filter(|_| status.contains(&format!("\nPPid:\t{pid}\n")))
    };
    fs::read_dir("/proc").unwrap().flatten().filter_map(parent).collect()
}

fn is_running(pid: u32) -> bool {
    fs::read_to_string(format!("/proc/{pid}/status")).is_ok_and(|status| !status.contains("zombie"))
}

#[tokio::test(flavor = "multi_thread")]
async fn six_processes_answer_health_and_reflection() {
    let system = System::start(&mocks::chat("Hello.", 0).await.0);
    let mut pids = Vec::new();
    for service in Service::ALL {
        let replica = system.replica(service.name()).await;
        pids.push(replica.pid);
        let channel =
            Channel::from_shared(format!("http://{}", replica.address)).unwrap().connect_lazy();
        let health = HealthClient::new(channel.clone()).check(HealthCheckRequest::default()).await;
        assert_eq!(health.unwrap().into_inner().status(), ServingStatus::Serving);
        let list = Some(MessageRequest::ListServices(String::new()));
        let list =
            stream::iter([ServerReflectionRequest { message_request: list, host: "".into() }]);
        let answers = ServerReflectionClient::new(channel).server_reflection_info(list).await;
        let listed = format!("{:?}", answers.unwrap().into_inner().message().await).to_lowercase();
        let own = format!("antiphon.v1.{service}");
        assert!(listed.contains(if service == Service::Gateway { "grpc.health" } else { &own }));
    }
    pids.dedup();
    assert_eq!(pids.len(), 6);
}

#[tokio::test(flavor = "multi_thread")]
async fn nothing_is_left_behind() {
    let (config, _) = mocks::chat("Hello.", 0).await;
    for with in [Signal::INT, Signal::TERM, Signal::KILL] {
        let mut system = System::start(&config);
        let (children, _call) = (children(system.pid()), system.dial(Default::default()).await);
        assert_eq!(children.len(), 7);
        assert_eq!(system.stop(with), with != Signal::KILL);
        eventually("an end", async || (!children.iter().any(|&pid| is_running(pid))).then_some(()))
            .await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn whatever_dies_is_restarted_and_the_same_socket_works_again() {
    let system = System::start(&mocks::chat("Hello.", 0).await.0);
    let (call, clip) = (system.dial(Default::default()).await, system.clip("Are you there?").await);
    for (turn, service) in
        ["asr", "llm", "tts", "capture", "orchestrator", "nats"].iter().enumerate()
    {
        let named = |pid: &u32| {
            fs::read_to_string(format!("/proc/{pid}/cmdline")).unwrap().contains("nats-server")
        };
        let pid = match *service {
            "nats" => children(system.pid()).into_iter().find(named).unwrap(),
            _ => system.replica(service).await.pid,
        };
        signal(pid, Signal::KILL);
        // Long enough for the dead replica to be forgotten.
        call.until(call.now() + 3.6).await;
        eventually("recovery", async || system.gateway.ensure_ready().await.ok()).await;
        call.until(call.now() + 0.5).await;
        call.say(&clip);
        assert_eq!(
            reply(&call, turn + 1).await,
            ("completed".into(), "Hello.".into()),
            "{service}"
        );
    }
}

/// Until capture has had the apology spoken, all it can play is tones.
async fn apology_is_ready(system: &System) {
    eventually("the apology", async || {
        let tts = system.replica("tts").await.more;
        (tts["calls"] != 0 && tts["load"] == 0).then_some(())
    })
    .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_stage_that_fails_is_heard_as_an_apology() {
    let closed = mocks::absent();
    let provider = format!("{{ kind = 'openai', base_url = 'http://{closed}/v1', model = 'm' }}");
    let system = System::start(&format!("llm.providers.local = {provider}"));
    apology_is_ready(&system).await;
    let call = system.dial(Default::default()).await;
    call.say(&system.clip("Are you there?").await);
    let (status, said) = reply(&call, 1).await;
    let heard = system.gateway.transcribe(&call.played(0.0), antiphon_client::RATE).await.unwrap();
    assert!(status == "failed" && said.starts_with("Sorry") && heard.contains("again"), "{heard}");
    drop(system);

    let system = System::start(&mocks::chat("Hello.", 0).await.0);
    apology_is_ready(&system).await;
    let call = system.dial(Default::default()).await;
    type_in(&call, "Hello.").await;
    reply(&call, 1).await;
    let (tts, asked) = (system.replica("tts").await.pid, call.now());
    signal(tts, Signal::STOP);
    type_in(&call, "Hello again.").await;
    let (status, said) = reply(&call, 2).await;
    signal(tts, Signal::CONT);
    assert!(
        status == "failed" && said.starts_with("Sorry") && !call.audible_spans(asked).is_empty()
    );
}

#[test]
fn a_start_that_cannot_work_gives_one_message_with_cause_and_fix() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let taken_port = taken.local_addr().unwrap().port().to_string();
    let (home, path) = (tempfile::tempdir().unwrap(), std::env::var("PATH").unwrap());
    let up = |home: &Path, config: &str, port: &str, path: &str| {
        fs::write(home.join("antiphon.toml"), config).unwrap();
        antiphon(home).args(["up", "--port", port]).env("PATH", path).output().unwrap()
    };
    for (config, port, path, cause, fix) in [
        ("[llm]\nprovder = 'x'", "0", &*path, "llm.provder", "provider"),
        ("", &taken_port, &path, &taken_port, "--port"),
        ("", "0", "/nowhere", "nats-server", "apt install"),
        ("cluster.token = 'short'", "0", &path, "cluster.token", "antiphon invite"),
        ("tts.providers.local.voice = 'nobody'", "0", &path, "nobody", "voice"),
    ] {
        let output = up(home.path(), config, port, path);
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && message.lines().count() == 1, "{message}");
        assert!(message.contains(cause) && message.contains(fix), "{message}");
    }
}

//! Starting the processes, and finding out why they do not start.

use std::{fs, net::TcpListener, path::Path};

use antiphon_bus::Service;
use futures::stream;
use tonic_health::pb::{
    HealthCheckRequest, health_check_response::ServingStatus, health_client::HealthClient,
};
use tonic_reflection::pb::v1::{
    ServerReflectionRequest, server_reflection_client::ServerReflectionClient,
    server_reflection_request::MessageRequest,
};

use crate::{
    harness::{PATIENCE, System, antiphon, eventually, mocks, printed_json, refused},
    systems,
};

#[tokio::test]
async fn six_processes_answer_health_and_reflection() {
    let system = systems::local().await;
    let mut pids = Vec::new();
    for service in Service::ALL {
        let replica = system.replica(service.name()).await;
        pids.push(replica.pid);
        let channel = system.trust().dial(&replica.address, PATIENCE).unwrap();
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

#[test]
fn a_missing_key_is_named_at_start_up() {
    let home = tempfile::tempdir().unwrap();
    let config = format!(
        "{}tts.provider = 'far'\n[tts.providers.far]\nkind = 'elevenlabs'\nvoice = 'v'\n\
         base_url = 'http://{}'\napi_key_env = 'NO_SUCH_KEY'\n",
        mocks::chat("Hello.", 0).config,
        mocks::absent()
    );
    fs::write(home.path().join("antiphon.toml"), config).unwrap();
    refused(antiphon(home.path()).args(["up", "--port", "0"]).output().unwrap(), "NO_SUCH_KEY");
}

#[test]
fn doctor_names_each_fault_and_its_fix() {
    let home = tempfile::tempdir().unwrap();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    std::thread::spawn(move || taken.incoming().for_each(drop));
    let mut doctor = antiphon(home.path());
    doctor.arg("doctor").env("PATH", "/nowhere").env("ANTIPHON_MODELS__DIR", home.path());
    let output = doctor.env("ANTIPHON_GATEWAY__LISTEN", address).output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    for (name, fix) in
        [("nats-server", "apt install"), ("asr models", "models pull"), ("gateway", "--port")]
    {
        let named = |line: &&str| line.starts_with(&format!("FAIL  {name}"));
        assert!(report.lines().find(named).is_some_and(|line| line.contains(fix)), "{report}");
    }
    assert!(!output.status.success());
}

#[tokio::test]
async fn doctor_has_the_system_hear_itself_and_pays_for_that_only_when_told_to() {
    let finding = |system: &System, flags: &[&str]| {
        let report = String::from_utf8(system.run(&[&["doctor"], flags].concat()).stdout).unwrap();
        let line = report.lines().find(|line| line.contains("speech and hearing"));
        line.unwrap_or_else(|| panic!("{report}")).to_owned()
    };
    assert!(finding(&*systems::local().await, &[]).starts_with("ok"));

    let deaf = axum::routing::post(async |_: axum::body::Bytes| r#"{"text": ""}"#);
    let url = mocks::serve(axum::Router::new().route("/v1/audio/transcriptions", deaf));
    let config = format!(
        "{}asr.provider = 'far'\n\
         asr.providers.far = {{ kind = 'openai', base_url = '{url}/v1', price.minute = 1 }}",
        mocks::absent_chat()
    );
    let system = systems::start(&config).await;
    let spent = || printed_json(system.run(&["cost", "--json"]))["cost"].take();
    assert!(finding(&system, &[]).contains("--spend"));
    assert_eq!(spent()["micro_usd"], 0);
    let tried = finding(&system, &["--spend"]);
    assert!(tried.starts_with("FAIL") && tried.contains("deaf"), "{tried}");
    let is_counted = async || (spent()["micro_usd"].as_u64() > Some(0)).then_some(());
    eventually("the cost of the route", is_counted).await;
}

//! Replicas that join, stall and leave.

use std::time::Duration;

use antiphon_audio::pcm;
use antiphon_bus::{Bus, subject};
use antiphon_proto::{
    Audio, Replica, ReplyAudio, SpeakEvent, SpeakRequest,
    speak_event::{Kind, Published},
    tts_server::{Tts, TtsServer},
};
use futures::{StreamExt, stream};
use rustix::process::Signal;
use serde_json::Value;
use tonic::{Request, Response, Status, transport::server::TcpIncoming};

use crate::{
    calls::{announce, reply, timeline, turns},
    harness::{Running, System, eventually, on_another_host, signal},
    systems::{ANSWER, mocked_with, one_core},
};

const TOKEN: &str = "a-token-that-is-long-enough";

async fn calls(system: &System, pid: u32) -> Option<u64> {
    let mut replicas = system.gateway.status().await.ok()?.replicas.into_iter();
    Some(replicas.find(|replica| replica.pid == pid && replica.healthy)?.calls)
}

#[tokio::test(flavor = "multi_thread")]
async fn a_host_with_the_token_joins_and_it_drains_before_it_leaves() {
    let _cores = one_core().await;
    let system = mocked_with(&format!("cluster.token = '{TOKEN}'")).await;
    let (nats, home) = (system.gateway.status().await.unwrap().nats, tempfile::tempdir().unwrap());
    let local = system.replica("asr").await;
    let mut join = on_another_host(home.path(), TOKEN, true);
    join.args(["asr", "--nats", &nats, "--priority", "1"]);
    // An address that is not loopback's, so that it is called over TLS.
    join.args(["--listen", "0.0.0.0:0", "--advertise", "0.0.0.0"]);
    let mut worker = Running::spawn(join).unwrap();
    let pid = worker.0.id();
    eventually("the worker", async || calls(&system, pid).await).await;
    let report: Value = serde_json::from_slice(&system.run(&["doctor", "--json"]).stdout).unwrap();
    let checks = report["checks"].as_array().unwrap().iter();
    let reached = checks.filter(|check| check["name"].as_str().unwrap().starts_with("asr on"));
    assert_eq!((reached.count(), &report["success"]), (2, &true.into()), "{report}");

    let call = system.dial(Default::default()).await;
    let clip = system.clip("Could you tell me why the summer sky is so blue?").await;
    for (turn, leaving) in [(1, pid), (2, system.replica("capture").await.pid)] {
        call.say(&clip);
        call.wait_for("input_audio_buffer.speech_started", turn).await.unwrap();
        call.until(call.now() + 0.3).await;
        signal(leaving, Signal::TERM);
        assert_eq!(reply(&call, turn).await, ("completed".into(), ANSWER.into()));
        assert!(turns(&call)[turn - 1].starts_with("could you"), "{}", timeline(&call));
    }
    assert!(worker.0.wait().unwrap().success());
    assert_eq!(calls(&system, local.pid).await, Some(1), "it took only the second turn");
}

/// Sends half a second of sound, and then nothing.
struct Stalling(Bus);

#[tonic::async_trait]
impl Tts for Stalling {
    type SpeakStream = stream::BoxStream<'static, Result<SpeakEvent, Status>>;

    async fn speak(
        &self,
        request: Request<SpeakRequest>,
    ) -> Result<Response<Self::SpeakStream>, Status> {
        let SpeakRequest { subject, take, .. } = request.into_inner();
        let hum: Vec<_> = (0..8000).map(|n| (n as f32 / 9.0).sin() / 9.0).collect();
        let audio = Some(Audio { pcm: pcm::encode(&hum), sample_rate: 16_000 });
        self.0.publish(&subject, &ReplyAudio { take, audio, ..Default::default() }, "").await;
        let kind = Some(Kind::Published(Published { samples: 8000 }));
        let first = stream::iter([Ok(SpeakEvent { kind, ..SpeakEvent::default() })]);
        Ok(Response::new(first.chain(stream::pending()).boxed()))
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_voice_that_stalls_is_replaced_in_the_same_reply() {
    let _cores = one_core().await;
    const TEXT: &str = "The kettle is on, and the tea will soon be ready.";
    let system = mocked_with("").await;
    let bus = system.bus().await;
    let incoming = TcpIncoming::bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let replica = Replica {
        id: "stalling".into(),
        service: "tts".into(),
        address: incoming.local_addr().unwrap().to_string(),
        protocol: 1,
        ready: true,
        priority: 1,
        ..Replica::default()
    };
    let service = TtsServer::new(Stalling(bus.clone()));
    tokio::spawn(tonic::transport::Server::builder().serve_with_incoming(service, incoming));
    tokio::spawn(async move {
        loop {
            bus.publish(&subject::replica("tts"), &replica, "").await;
            tokio::time::sleep(Duration::from_millis(500)).await;
        }
    });
    eventually("the mock", async || calls(&system, 0).await).await;

    let call = system.dial(Default::default()).await;
    let began = announce(&call, TEXT).await;
    assert_eq!(reply(&call, 1).await, ("completed".into(), TEXT.into()));
    let sound = call.played(began + 1.0);
    let heard = system.gateway.transcribe(&sound, antiphon_client::RATE).await.unwrap();
    assert!(antiphon_client::word_errors(TEXT, &heard).0 <= 2, "{heard}");
    let metrics = system.metrics().await;
    let failed = metrics.lines().find(|line| line.starts_with("antiphon_tts_calls_failed_total{"));
    assert!(failed.is_some_and(|line| line.ends_with(" 1")), "{metrics}");
}

#[tokio::test(flavor = "multi_thread")]
async fn connections_leave_no_task_or_file_behind() {
    let _cores = one_core().await;
    let system = mocked_with("").await;
    let soak = system.run(&["soak", "--turns", "2", "--connections", "40", "--json"]);
    let report: Value = serde_json::from_slice(&soak.stdout).unwrap_or_else(|_| panic!("{soak:?}"));
    // So short a run says nothing about memory.
    let levels = report["levels"].as_array().unwrap().iter();
    let counted: Vec<_> = levels.filter(|it| it["level"] != "resident_bytes").collect();
    assert!(counted.len() == 12 && counted.iter().all(|it| it["passed"] == true), "{report}");
}

use std::process::Stdio;

use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
};
use tonic::Code;

use super::*;
use crate::piper::tests::voice;

/// The service on a NATS server of its own, which stops when the child is dropped.
async fn start(delay: Duration) -> (TtsService, Child) {
    let mut nats = Command::new("nats-server")
        .args(["-a", "127.0.0.1", "-p", "-1"])
        .stderr(Stdio::piped())
        .kill_on_drop(true)
        .spawn()
        .expect("nats-server is installed");
    let mut log = BufReader::new(nats.stderr.take().unwrap()).lines();
    let url = loop {
        let line = log.next_line().await.unwrap().unwrap();
        if let Some((_, address)) = line.split_once("client connections on ") {
            break format!("nats://{address}");
        }
    };
    tokio::spawn(async move { while let Ok(Some(_)) = log.next_line().await {} });
    let (voice, scheduler) = (voice().await, Scheduler::start(1).unwrap());
    (TtsService { voice, scheduler, bus: Bus::connect(&url).await.unwrap(), delay }, nats)
}

fn saying(text: &str) -> SpeakRequest {
    SpeakRequest { text: text.into(), ..SpeakRequest::default() }
}

fn on_subject(text: &str, subject: &str) -> SpeakRequest {
    let take = Some(Take { reply_id: "reply".into(), segment: 2, attempt: 1 });
    SpeakRequest { subject: subject.into(), take, ..saying(text) }
}

async fn speak(service: &TtsService, request: SpeakRequest) -> Result<Vec<Kind>, Status> {
    let events = service.speak(Request::new(request)).await?.into_inner();
    events.map_ok(|event| event.kind.unwrap()).try_collect().await
}

fn done(samples: u64) -> Kind {
    Kind::Done(Done { samples, sample_rate: 22_050 })
}

#[tokio::test]
async fn inline_speech_is_words_then_audio_then_its_count() {
    let (service, _nats) = start(Duration::ZERO).await;
    let request = SpeakRequest { voice: service.voice.name().into(), ..saying("Hi there. Bye.") };
    let events = speak(&service, request).await.unwrap();
    let samples = events.iter().map(|kind| match kind {
        Kind::Audio(audio) => audio.sample_count(),
        _ => 0,
    });
    let samples: u64 = samples.sum();
    assert!(samples > 22_050 && matches!(events[0], Kind::Words(_)));
    assert_eq!(events.last(), Some(&done(samples)));
    for nothing in ["", ".", "🎉"] {
        assert_eq!(speak(&service, saying(nothing)).await.unwrap(), [done(0)]);
    }
}

#[tokio::test]
async fn speech_on_the_bus_has_no_holes_and_always_a_last_piece() {
    let (service, _nats) = start(Duration::ZERO).await;
    let mut heard = service.bus.subscribe::<ReplyAudio>("test.reply").await.unwrap();
    for (text, has_sound) in [("Good morning to you.", true), ("🎉", false)] {
        let request = on_subject(text, "test.reply");
        let mut events = speak(&service, request.clone()).await.unwrap();
        events.retain(|kind| !matches!(kind, Kind::Words(_)));
        let (mut expected, mut offset, mut last) = (Vec::new(), 0, false);
        while !last {
            let piece = heard.next().await.unwrap().message;
            assert_eq!((&piece.take, piece.offset), (&request.take, offset));
            let samples = piece.audio.unwrap().sample_count();
            expected.extend(has_sound.then_some(Kind::Published(Published { samples })));
            (offset, last) = (offset + samples, piece.last);
        }
        expected.push(done(offset));
        assert_eq!((events, offset > 0), (expected, has_sound));
    }
}

#[tokio::test]
async fn an_injected_delay_shows_in_the_first_event() {
    let (service, _nats) = start(Duration::from_millis(200)).await;
    let mut events = service.speak(Request::new(saying("."))).await.unwrap().into_inner();
    assert!(events.next().await.unwrap().unwrap().elapsed_ms >= 200.0);
}

#[tokio::test]
async fn bad_requests_are_refused_with_the_fix() {
    let (service, _nats) = start(Duration::ZERO).await;
    assert!(speak(&service, saying(&"…".repeat(MAX_SPEAK_CHARS))).await.is_ok());
    for (request, fix) in [
        (saying(&"…".repeat(MAX_SPEAK_CHARS + 1)), "in parts"),
        (SpeakRequest { voice: "nobody".into(), ..saying("Hi") }, service.voice.name()),
        (SpeakRequest { speed: f32::NAN, ..saying("Hi") }, "0.25 to 4"),
        (SpeakRequest { speed: 5.0, ..saying("Hi") }, "0.25 to 4"),
        (on_subject("Hi", "two words"), "dotted names"),
        (on_subject("Hi", "test.*"), "dotted names"),
        (SpeakRequest { take: None, ..on_subject("Hi", "test") }, "needs a take"),
    ] {
        let status = speak(&service, request).await.unwrap_err();
        assert!(
            status.code() == Code::InvalidArgument && status.message().contains(fix),
            "{status}"
        );
    }
}

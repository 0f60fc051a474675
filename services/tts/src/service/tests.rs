use std::process::Stdio;

use antiphon_config::{Config, TtsKind, TtsProvider};
use antiphon_proto::Overrides;
use antiphon_providers::testing::hold_clock;
use serde_json::json;
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
};
use tonic::Code;

use super::*;
use crate::{
    piper::tests::voice,
    provider::Voice,
    remote::fake::{Fake, reply, stalling, typed, wav},
};

const OWN_VOICE: &str = "en_US-ljspeech-medium";

/// The service on a NATS server of its own, which stops when the child is dropped.
async fn start(delay: Duration) -> (TtsService, Child) {
    start_with(Config::default(), delay).await
}

/// `entry` is the first choice, and the built-in voice its fallback.
async fn start_before_piper(entry: TtsProvider) -> (TtsService, Child) {
    let mut config = Config::default();
    config.tts.providers.insert("far".into(), entry);
    (config.tts.provider, config.tts.fallback) = ("far".into(), vec!["local".into()]);
    (config.speech.rate, config.speech.style) = (1.5, "Glum.".into());
    start_with(config, Duration::ZERO).await
}

async fn start_with(config: Config, delay: Duration) -> (TtsService, Child) {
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
    let load = async |config: Config| match config.tts.chosen() {
        TtsProvider { kind: TtsKind::Piper, voice: name, .. } if name == OWN_VOICE => {
            Ok(voice().await as Arc<dyn Voice>)
        }
        _ => crate::load(config).await,
    };
    let pool = VoicePool::start(config, &Overrides::default(), load).await.unwrap();
    (TtsService { pool, bus: Bus::connect(&url).await.unwrap(), delay }, nats)
}

fn saying(text: &str) -> SpeakRequest {
    SpeakRequest { text: text.into(), ..SpeakRequest::default() }
}

fn on_subject(text: &str, subject: &str) -> SpeakRequest {
    let take = Some(Take { reply_id: "reply".into(), segment: 2, attempt: 1 });
    SpeakRequest { subject: subject.into(), take, ..saying(text) }
}

async fn events(service: &TtsService, request: SpeakRequest) -> Result<Vec<SpeakEvent>, Status> {
    service.speak(Request::new(request)).await?.into_inner().try_collect().await
}

async fn speak(service: &TtsService, request: SpeakRequest) -> Result<Vec<Kind>, Status> {
    Ok(events(service, request).await?.into_iter().filter_map(|event| event.kind).collect())
}

/// Piper's is 22,050, and the fakes' 8,000.
fn rate(events: &[SpeakEvent]) -> u32 {
    let Some(Kind::Done(done)) = &events.last().unwrap().kind else { panic!("it is not done") };
    done.sample_rate
}

fn done(samples: u64) -> Kind {
    Kind::Done(Done { samples, sample_rate: if samples > 0 { 22_050 } else { 16_000 } })
}

#[tokio::test]
async fn inline_speech_is_words_then_audio_then_its_count() {
    let (service, _nats) = start(Duration::ZERO).await;
    let request = SpeakRequest { voice: OWN_VOICE.into(), ..saying("Hi there. Bye.") };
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
    tokio::time::pause();
    let mut events = service.speak(Request::new(saying("."))).await.unwrap().into_inner();
    assert!(events.next().await.unwrap().unwrap().elapsed_ms >= 200.0);
}

#[tokio::test]
async fn bad_requests_are_refused_with_the_fix() {
    let (service, _nats) = start(Duration::ZERO).await;
    assert!(speak(&service, saying(&"…".repeat(MAX_SPEAK_CHARS))).await.is_ok());
    for (request, fix) in [
        (saying(&"…".repeat(MAX_SPEAK_CHARS + 1)), "in parts"),
        (SpeakRequest { voice: "nobody".into(), ..saying("Hi") }, OWN_VOICE),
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

#[tokio::test]
async fn words_are_timed_by_their_place_in_the_request() {
    let (service, _nats) = start(Duration::ZERO).await;
    let kinds = speak(&service, saying("Olé! It cost $12.50, you know.")).await.unwrap();
    let words = kinds.into_iter().flat_map(|kind| match kind {
        Kind::Words(timed) => timed.words,
        _ => Vec::new(),
    });
    let words = Vec::from_iter(words);
    assert_eq!(Vec::from_iter(words.iter().map(|word| word.text_end)), [5, 8, 13, 21, 25, 31]);
    assert!(words[3].end_ms - words[2].end_ms > 1000.0);
}

#[tokio::test]
async fn a_server_gets_words_and_the_live_settings_and_every_event_has_the_cost() {
    let fake = Fake::speaking(|| typed("audio/wav", wav(500, 8000))).await;
    let price = json!({ "price": { "million_characters": 15 } });
    let (service, _nats) = start_before_piper(fake.entry(price)).await;
    let (unpriced, _nats) = start_before_piper(fake.entry(json!({}))).await;
    // A slow second would add a sign of life.
    tokio::time::pause();
    let _clock = hold_clock();
    let silent = events(&service, saying(" 🎉. ")).await.unwrap();
    assert_eq!((silent.len(), silent[0].cost_micros, fake.orders().len()), (1, Some(0), 0));
    let paid = events(&service, saying("Only $5")).await.unwrap();
    assert!(paid[0].kind.is_none() && paid.iter().all(|it| it.cost_micros == Some(17 * 15)));
    let own =
        SpeakRequest { speed: 0.5, style: "Glad.".into(), language: "de".into(), ..saying("5") };
    events(&service, own).await.unwrap();
    let said = fake.orders().into_iter().map(|it| it.json());
    let said = said.map(|it| json!([it["input"], it["speed"], it["instructions"]]));
    assert_eq!(
        json!(Vec::from_iter(said)),
        json!([["Only five dollars", 1.5, "Glum."], ["5", 0.5, "Glad."]])
    );

    assert!(
        events(&unpriced, saying("Hi")).await.unwrap().iter().all(|it| it.cost_micros.is_none())
    );
}

#[tokio::test]
async fn another_voice_can_be_heard_and_only_a_failure_brings_the_fallbacks() {
    let fake = Fake::start(|asked| {
        Some(match asked.json()["voice"].as_str() {
            None => reply(200, json!(["amy", "joe", "retired", "busy"])),
            Some("retired") => reply(400, json!({ "error": "it has retired" })),
            Some("busy") => reply(429, json!({})),
            Some(_) => typed("audio/wav", wav(500, 8000)),
        })
    })
    .await;
    let (service, _nats) = start_before_piper(fake.entry(json!({ "voice": "amy" }))).await;
    let hear = async |voice: &str| {
        events(&service, SpeakRequest { voice: voice.into(), ..saying("Hi") }).await
    };
    assert_eq!([rate(&hear("joe").await.unwrap()), rate(&hear("").await.unwrap())], [8000; 2]);
    assert_eq!(
        Vec::from_iter(fake.orders().iter().map(|it| it.json()["voice"].clone())),
        ["joe", "amy"]
    );
    assert!(hear("zoe").await.unwrap_err().message().contains("use one of amy, joe"));
    assert!(hear("retired").await.unwrap_err().message().contains("it has retired"));
    // A listener's own choice never leaves them in silence.
    for (voice, heard_rate) in [("joe", 8000), ("zoe", 8000), ("retired", 22_050)] {
        let tuning = Some(antiphon_proto::Tuning { voice: voice.into(), ..Default::default() });
        let said = events(&service, SpeakRequest { tuning, ..saying("Hi") }).await;
        assert_eq!(rate(&said.unwrap()), heard_rate, "{voice}");
    }
    let spare = hear("busy").await.unwrap();
    assert_eq!((rate(&spare), spare.last().unwrap().cost_micros), (22_050, Some(0)));
}

#[tokio::test]
async fn while_a_server_stalls_the_caller_hears_signs_of_life_and_then_the_fallback() {
    let fake = Fake::speaking(|| stalling(vec![0; 100], ())).await;
    let entry = fake.entry(json!({ "price": { "million_characters": 15 }, "timeout_s": null }));
    let (service, _nats) = start_before_piper(entry).await;
    let mut events = service.speak(Request::new(saying("Hi"))).await.unwrap().into_inner();
    tokio::time::pause();
    let mut seconds = Vec::new();
    for _ in 0..4 {
        let event = events.try_next().await.unwrap().unwrap();
        seconds.push((event.kind.is_none(), tokio::time::Instant::now()));
    }
    tokio::time::resume();
    let gap = |at: usize| (seconds[at].1 - seconds[at - 1].1).as_secs_f32().round();
    assert!(seconds.iter().all(|sign| sign.0) && [1, 2, 3].map(gap) == [1.0; 3]);
    let rest: Vec<_> = events.try_collect().await.unwrap();
    assert_eq!((rate(&rest), rest.last().unwrap().cost_micros), (22_050, Some(30)));
}

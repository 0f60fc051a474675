mod realtime;

use antiphon_audio::{AUDIBLE, level_db};
use antiphon_providers::testing::hold_clock;
use antiphon_wyoming::{Event, Format, Reader};
use axum::{
    body::Body,
    response::{IntoResponse, Response},
};
use base64::{Engine, prelude::BASE64_STANDARD};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::{net::TcpListener, sync::oneshot};

use super::{
    fake::{Fake, breaking, pcm, reply, stalling, typed, wav},
    *,
};
use crate::polish::SPEECH_DB;

const GEORGE: &str = "JBFqnCBsd6RMkjVDRZzb";

type Answer = fn() -> Response;

fn config(entry: TtsProvider) -> Config {
    let mut config = Config::default();
    config.tts.providers.insert("far".into(), entry);
    config.choosing::<TtsProvider>("far")
}

async fn load(entry: TtsProvider) -> Arc<dyn Voice> {
    crate::load(config(entry)).await.unwrap()
}

fn line(text: &str) -> SynthesisRequest {
    SynthesisRequest { text: text.into(), speed: 1.0, ..SynthesisRequest::default() }
}

/// The samples and their rate.
async fn hear(voice: &Arc<dyn Voice>, line: SynthesisRequest) -> Result<(Vec<f32>, u32), Status> {
    let pieces: Vec<_> = voice.speak(line).try_collect().await?;
    assert_eq!(pieces.iter().position(|piece| piece.last), Some(pieces.len() - 1));
    Ok((pieces.iter().flat_map(|it| &it.samples).copied().collect(), pieces[0].sample_rate))
}

fn assert_is_a_second_at_440_hz((samples, rate): &(Vec<f32>, u32)) {
    let seconds = samples.len() as f32 / *rate as f32;
    let loud = Vec::from_iter(samples.iter().filter(|sample| sample.abs() > AUDIBLE));
    let cycles = loud.windows(2).filter(|pair| *pair[0] < 0.0 && *pair[1] > 0.0).count();
    assert!((0.99..1.02).contains(&seconds) && cycles.abs_diff(440) < 3, "{seconds} s, {cycles}");
}

fn events(audio: &[u8], rate: Option<u32>, last: Value) -> Response {
    let delta =
        |audio| json!({ "type": "speech.audio.delta", "audio": audio, "sample_rate": rate });
    let deltas = audio.chunks(4801).map(|bytes| delta(BASE64_STANDARD.encode(bytes)));
    let body = String::from_iter(deltas.chain([last]).map(|it| format!("data: {it}\r\n\r\n")));
    typed("text/event-stream; charset=utf-8", body)
}

fn done() -> Value {
    json!({ "type": "speech.audio.done", "usage": { "input_tokens": 9, "output_tokens": 70 } })
}

#[tokio::test(start_paused = true)]
async fn the_rate_travels_with_the_sound_whatever_is_configured() {
    let _clock = hold_clock();
    let replies: [(Answer, u32); 6] = [
        (|| typed("audio/wav", wav(1000, 24_000)), 24_000),
        (|| typed("audio/pcm; rate=22050", pcm(1000, 22_050)), 22_050),
        (|| ([("x-audio-sample-rate", "16000")], pcm(1000, 16_000)).into_response(), 16_000),
        (|| events(&pcm(1000, 44_100), Some(44_100), done()), 44_100),
        (|| events(&wav(1000, 8000), None, done()), 8000),
        (|| typed("audio/pcm", pcm(1000, 48_000)), 48_000),
    ];
    for (answer, rate) in replies {
        let voice =
            load(Fake::speaking(answer).await.entry(json!({ "sample_rate": 48_000 }))).await;
        let heard = hear(&voice, line("A tone and then")).await.unwrap();
        assert_eq!(heard.1, rate);
        assert_is_a_second_at_440_hz(&heard);
    }
}

#[tokio::test(start_paused = true)]
async fn a_servers_speech_is_trimmed_evened_and_given_its_pause() {
    let _clock = hold_clock();
    let fake = Fake::speaking(|| typed("audio/wav", wav(1000, 16_000))).await;
    let voice = load(fake.entry(json!({}))).await;
    for (text, pause_ms) in [("So", 0), ("So,", 120), ("So.", 250), ("“So?”", 250)] {
        let (samples, _) = hear(&voice, line(text)).await.unwrap();
        let is_quiet = |sample: &&f32| sample.abs() <= AUDIBLE;
        assert!(samples.iter().take_while(is_quiet).count() < 160);
        let quiet_ms = samples.iter().rev().take_while(is_quiet).count() / 16;
        assert!((pause_ms..pause_ms + 10).contains(&quiet_ms), "{text} {quiet_ms}");
        assert!((level_db(&samples[8000..16_000]) - SPEECH_DB).abs() < 1.5);
    }
}

#[tokio::test(start_paused = true)]
async fn a_request_holds_only_what_was_asked_for() {
    let _clock = hold_clock();
    let fake = Fake::speaking(|| typed("audio/wav", wav(100, 8000))).await;
    hear(&load(fake.entry(json!({}))).await, line("Hi")).await.unwrap();
    let fields = json!({
        "model": "m", "voice": "amy", "stream_format": " audio ", "response_format": "pcm",
        "extra_body": { "seed": 7 },
    });
    let styled = SynthesisRequest { speed: 1.1, style: "Glum.".into(), ..line("Hi") };
    hear(&load(fake.entry(fields)).await, styled).await.unwrap();
    let bodies = [
        json!({ "input": "Hi", "response_format": "wav" }),
        json!({
            "input": "Hi", "model": "m", "voice": "amy", "stream_format": "audio", "seed": 7,
            "response_format": "pcm", "speed": 1.1, "instructions": "Glum.",
        }),
    ];
    assert_eq!(Vec::from_iter(fake.orders().iter().map(|asked| asked.json())), bodies);
}

#[tokio::test(start_paused = true)]
async fn every_way_to_fail_is_a_failure_that_names_its_cause() {
    let _clock = hold_clock();
    let replies: [(Answer, Code, &str); 10] = [
        (|| typed("audio/wav", Body::empty()), Code::Unavailable, "sent no sound"),
        (|| typed("audio/wav", wav(0, 8000)), Code::Unavailable, "sent no sound"),
        (|| reply(200, json!({ "error": "no model" })), Code::Unavailable, "no model"),
        (|| reply(429, json!({ "error": { "message": "Slow" } })), Code::ResourceExhausted, "Slow"),
        (|| breaking(pcm(500, 24_000)), Code::Unavailable, "cut"),
        (|| typed("audio/wav", wav(500, 8000)[..9000].to_vec()), Code::Unavailable, "broke off"),
        (|| events(&pcm(500, 24_000), None, json!({})), Code::Unavailable, "broke off"),
        (|| events(&[], None, json!({ "error": { "message": "OOM" } })), Code::Unavailable, "OOM"),
        (|| typed("audio/mpeg", &b"ID3 and an MP3"[..]), Code::FailedPrecondition, "compressed"),
        (|| typed("audio/wav", wav(500, 4000)), Code::Unavailable, "4000 Hz"),
    ];
    for (answer, code, cause) in replies {
        let voice = load(Fake::speaking(answer).await.entry(json!({}))).await;
        let status = hear(&voice, line("Hi")).await.unwrap_err();
        // A dropped connection may be seen before its headers or after.
        let is_named = status.message().contains(cause) || cause == "cut";
        assert!(status.code() == code && is_named, "{cause}: {status}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_server_that_stalls_is_given_up_on() {
    let fake = Fake::speaking(|| stalling(pcm(500, 24_000), ())).await;
    let stalled = hear(&load(fake.entry(json!({ "timeout_s": 0.1 }))).await, line("Hi")).await;
    assert_eq!(stalled.unwrap_err().code(), Code::DeadlineExceeded);
}

#[tokio::test(start_paused = true)]
async fn sound_is_passed_on_before_its_end_and_a_listener_that_leaves_hangs_up() {
    let _clock = hold_clock();
    let (held, hung_up) = oneshot::channel::<()>();
    let held = Mutex::new(Some(held));
    let fake = Fake::speaking(move || stalling(pcm(500, 24_000), held.lock().take())).await;
    let mut pieces = load(fake.entry(json!({}))).await.speak(line("Hi"));
    assert!(!pieces.try_next().await.unwrap().unwrap().samples.is_empty());
    drop(pieces);
    assert!(timeout(Duration::from_secs(60), hung_up).await.is_ok());
}

#[tokio::test(start_paused = true)]
async fn speech_that_runs_on_is_cut_where_it_stands() {
    let _clock = hold_clock();
    let fake = Fake::speaking(|| typed("audio/wav", wav(9000, 8000))).await;
    for (pace, speed, seconds) in [(4, 1.0, 4.8), (4, 0.5, 6.8), (0, 1.0, 9.0)] {
        let voice = load(fake.entry(json!({ "run_on_chars_per_s": pace }))).await;
        let (samples, _) =
            hear(&voice, SynthesisRequest { speed, ..line("Hi there") }).await.unwrap();
        assert!((samples.len() as f32 / 8000.0 - seconds).abs() < 0.02, "{}", samples.len());
    }
}

#[tokio::test(start_paused = true)]
async fn any_shape_of_list_is_read_and_decides_what_may_be_set() {
    let _clock = hold_clock();
    for (list, styles) in [
        (json!(["amy", "joe"]), true),
        (json!({ "data": [{ "id": "amy", "name": "Amy" }, { "voice_id": "joe" }] }), true),
        (json!({ "voices": [{ "name": "amy" }, "joe"], "accepts_instructions": false }), false),
    ] {
        let answer = move |line: &str| (line == "GET /v1/audio/voices").then(|| list.clone());
        let fake = Fake::start(move |asked| Some(reply(200, answer(&asked.line)?))).await;
        let validate = async |voice: &str, key: &str, value: &str| {
            let entry = fake.entry(json!({ "voice": voice }));
            let (config, voice) = (config(entry.clone()), load(entry).await);
            voice.check().await.unwrap();
            voice.validate(&config.changed([(key, value)]).unwrap(), &[key.into()]).await
        };
        let offers = load(fake.entry(json!({}))).await.offers().await.unwrap();
        assert_eq!(Vec::from_iter(offers.voices.iter().map(|it| &it.id)), ["amy", "joe"]);
        assert_eq!((offers.takes_style, offers.can_clone), (styles, false));
        let key = "tts.providers.far.voice";
        assert!(validate("amy(2)+joe", key, "amy(2)+joe").await.is_ok());
        assert!(validate("zoe", key, "zoe").await.unwrap_err().message().contains(", joe"));
        let refusal = validate("amy", "speech.style", "Glum.").await.err();
        assert_eq!(refusal.is_some_and(|it| it.message().contains("\"far\" cannot")), !styles);
    }
}

#[tokio::test(start_paused = true)]
async fn elevenlabs_is_given_its_key_and_an_id_and_a_speed_that_it_takes() {
    let _clock = hold_clock();
    let fake = Fake::start(|asked| {
        let voice = |id, name| json!({ "voice_id": id, "name": name, "category": "premade" });
        let refusal = |status, message| json!({ "detail": { "status": status, "message": message } });
        Some(match &*asked.line {
            _ if asked.headers["xi-api-key"] != "good" => {
                reply(401, refusal("invalid_api_key", "Invalid API key"))
            }
            "GET /v1/models" => {
                let words = "The API key you used is missing the permission models_read";
                reply(401, refusal("missing_permissions", words))
            }
            line if line.starts_with("GET /v2/voices") && line.contains("next_page_token=t") => {
                reply(200, json!({ "voices": [voice(GEORGE, "George - Warm")], "has_more": false }))
            }
            "GET /v2/voices?page_size=100" => {
                let page = json!({ "voices": [voice("x", "Amy")], "has_more": true, "next_page_token": "t" });
                reply(200, page)
            }
            _ => typed("audio/pcm", pcm(1000, 24_000)),
        })
    })
    .await;
    let with_key = async |key| {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, key).unwrap();
        let fields =
            json!({ "kind": "elevenlabs", "voice": "george", "api_key_file": file.path() });
        load(fake.entry(fields)).await
    };
    let rejected = with_key("bad").await.check().await.unwrap_err();
    assert!(rejected.message().contains("Invalid API key"), "{rejected}");
    let voice = with_key("good\r\n").await;
    voice.check().await.unwrap();
    let line = SynthesisRequest { speed: 2.0, language: "de-AT".into(), ..line("Hallo") };
    assert_is_a_second_at_440_hz(&hear(&voice, line).await.unwrap());
    let asked = fake.orders().remove(0);
    assert_eq!(
        asked.line,
        format!("POST /v1/text-to-speech/{GEORGE}/stream?output_format=pcm_24000")
    );
    let body = json!({
        "text": "Hallo", "model_id": "eleven_flash_v2_5", "language_code": "de",
        "voice_settings": { "speed": 1.2 },
    });
    assert_eq!(asked.json(), body);
}

/// The speaker's name says how it behaves.
async fn wyoming_server() -> String {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("tcp://{}", listener.local_addr().unwrap());
    tokio::spawn(async move {
        while let Ok((mut stream, _)) = listener.accept().await {
            let asked = Reader::new(&mut stream).read().await.unwrap().unwrap();
            let format = Format::mono(22_050);
            let sound = Vec::from_iter(pcm(1000, 22_050).chunks(2048).map(|it| format.chunk(it)));
            let voices = json!([{ "name": "amy", "speakers": [{ "name": "good" }] }]);
            let events = match asked.data["voice"]["speaker"].as_str() {
                None => vec![Event::new("info", json!({ "tts": [{ "voices": voices }] }))],
                Some("good") => [vec![format.start()], sound, vec![Format::stop()]].concat(),
                Some("cut") => sound,
                Some("empty") => vec![format.start(), Format::stop()],
                Some(_) => vec![Event::new("error", json!({ "text": "VoiceNotFoundError" }))],
            };
            for event in events {
                event.write(&mut stream).await.unwrap();
            }
        }
    });
    url
}

#[tokio::test(start_paused = true)]
async fn a_wyoming_server_speaks_lists_and_fails() {
    let _clock = hold_clock();
    let url = wyoming_server().await;
    let entry = |voice| json!({ "kind": "wyoming", "base_url": url, "voice": voice });
    let open = async |voice| load(serde_json::from_value(entry(voice)).unwrap()).await;
    let voice = open("amy#good").await;
    assert_is_a_second_at_440_hz(&hear(&voice, line("Hi")).await.unwrap());
    let voices = voice.offers().await.unwrap().voices;
    assert_eq!(Vec::from_iter(voices.iter().map(|it| &it.id)), ["amy", "amy#good"]);
    let faster = Config::default().changed([("speech.rate", "1.5")]).unwrap();
    let warning = voice.validate(&faster, &["speech.rate".into()]).await.unwrap().unwrap();
    assert!(warning.contains("will use 1"), "{warning}");
    for (voice, cause) in
        [("amy#cut", "broke off"), ("amy#empty", "no sound"), ("amy#x", "NotFound")]
    {
        assert!(hear(&open(voice).await, line("Hi")).await.unwrap_err().message().contains(cause));
    }
}

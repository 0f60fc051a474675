use std::time::{Duration, Instant};

use antiphon_config::{AsrKind, AsrProvider};
use futures::StreamExt;
use serde_json::json;
use tonic::Code;

use super::{
    fakes::{Fake, Fault, sound},
    utterances::{Utterance, next_marked},
    *,
};

pub const KINDS: [AsrKind; 4] =
    [AsrKind::Openai, AsrKind::OpenaiRealtime, AsrKind::Deepgram, AsrKind::Wyoming];

/// With these providers in use, in this order.
pub fn using(providers: &[&AsrProvider]) -> Config {
    let (mut config, names) = (Config::default(), ["first", "second"].map(String::from));
    config.asr.providers.extend(names.clone().into_iter().zip(providers.iter().copied().cloned()));
    (config.asr.provider, config.asr.fallback) =
        (names[0].clone(), names[1..providers.len()].into());
    config
}

/// The transcripts at two pauses and at the end.
async fn converse(rig: &Rig) -> [Transcript; 3] {
    let utterance = Utterance::open(&rig.bus).await;
    utterance.keep(&sound("open band"), Mark::Pause);
    let mut stream = utterance.call(rig).await;
    let first = next_marked(&mut stream).await;
    utterance.publish(&sound("camp now"), Mark::Pause).await;
    let second = next_marked(&mut stream).await;
    utterance.publish(&[], Mark::End).await;
    let last = next_marked(&mut stream).await;
    assert!(stream.next().await.is_none());
    [first, second, last]
}

#[tokio::test(start_paused = true)]
async fn every_api_answers_each_mark_and_is_paid_once_for_each_sample() {
    let names = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&names, "Bandcamp").unwrap();
    for kind in KINDS {
        let (fake, provider) = Fake::start(kind, Fault::None).await;
        let mut config = using(&[&provider]);
        (config.vocabulary.file, config.conversation.language) =
            (Some(names.path().into()), "de".into());
        let told = converse(&Rig::with(config).await).await;
        assert!(
            told.iter().all(|it| it.stable_bytes as usize == it.text.len() && it.language == "de")
        );
        assert_eq!(
            told.each_ref().map(|it| (&*it.text, it.mark(), it.position, it.cost_micros)),
            [
                ("open band", Mark::Pause, 16_000, Some(1000)),
                ("open Bandcamp now", Mark::Pause, 32_000, Some(2000)),
                ("open Bandcamp now", Mark::End, 32_000, Some(2000)),
            ],
            "{kind:?}"
        );
        let asked = match kind {
            AsrKind::Openai => {
                json!({ "language": "de", "prompt": "open band", "response_format": "json" })
            }
            AsrKind::OpenaiRealtime => json!({ "type": "transcription", "audio": { "input": {
                "format": { "type": "audio/pcm", "rate": 24_000 }, "turn_detection": null,
                "transcription": { "model": "gpt-live-transcribe", "languages": ["de"] },
            } } }),
            AsrKind::Deepgram => json!({
                "model": "nova-3", "language": "de", "punctuate": "true", "encoding": "linear16",
                "sample_rate": "16000", "interim_results": "true",
            }),
            _ => json!({ "name": null, "language": "de" }),
        };
        assert_eq!(fake.asked.lock().last(), Some(&asked));
    }
}

#[tokio::test(start_paused = true)]
async fn recordings_of_any_length_and_rate_are_cut_where_they_are_quiet() {
    let long = [vec![0.1; 23 * SECOND], vec![0.0; SECOND / 2], vec![0.2; 8 * SECOND]].concat();
    let fast = resample(&sound("camp now"), HEARING_RATE, 44_100).unwrap();
    for kind in KINDS {
        let rig = Rig::with(using(&[&Fake::start(kind, Fault::None).await.1])).await;
        for (samples, rate, text, cost) in [
            (&long[..], HEARING_RATE, "open band", 31_500),
            (&fast, 44_100, "camp now", 1000),
            (&[0.0], HEARING_RATE, "", 200),
            (&[], 0, "", 0),
        ] {
            let heard = rig.transcribe(samples, rate).await.unwrap();
            assert_eq!((&*heard.text, heard.cost_micros), (text, Some(cost)), "{kind:?}");
        }
    }
}

#[tokio::test(start_paused = true)]
async fn streaming_apis_send_words_while_they_are_spoken() {
    for (kind, text) in [(KINDS[1], "so"), (KINDS[2], "open"), (KINDS[3], "open")] {
        let rig = Rig::with(using(&[&Fake::start(kind, Fault::None).await.1])).await;
        let utterance = Utterance::open(&rig.bus).await;
        utterance.keep(&sound("open"), Mark::Unspecified);
        let partial = utterance.call(&rig).await.next().await.unwrap().unwrap();
        assert_eq!(
            (&*partial.text, partial.mark(), partial.stable_bytes),
            (text, Mark::Unspecified, 0)
        );
    }
}

#[tokio::test(start_paused = true)]
async fn after_any_failure_the_next_provider_hears_everything_in_the_same_call() {
    let (_spare, spare) = Fake::start(AsrKind::Openai, Fault::None).await;
    for kind in KINDS {
        for fault in [Fault::Empty, Fault::Stall, Fault::Busy, Fault::Cut] {
            let (_fake, faulty) = Fake::start(kind, fault).await;
            let rig = Rig::with(using(&[&faulty, &spare])).await;
            let [first, _, last] = converse(&rig).await;
            assert_eq!([first.text, last.text], ["open band", "open band camp now"]);
            let refused = fault == Fault::Busy && kind != AsrKind::Wyoming;
            let cost = Some(if refused { 2000 } else { 3000 });
            assert!(last.cost_micros == cost, "{kind:?} {fault:?}");
            let can = rig.pool.chain().await.capabilities();
            assert_eq!((&*can.provider, can.problems.len()), ("second", 1), "{kind:?} {fault:?}");
        }
    }
}

#[tokio::test(start_paused = true)]
async fn with_no_spare_a_failure_names_the_server_and_the_fix() {
    for (fault, code, fix) in [
        (Fault::Empty, Code::Unavailable, "check `kind`"),
        (Fault::Stall, Code::DeadlineExceeded, "raise `timeout_s`"),
        (Fault::Busy, Code::ResourceExhausted, "Rate limit reached"),
        (Fault::WrongKey, Code::FailedPrecondition, "[key]”); check the key in"),
    ] {
        let (_fake, provider) = Fake::start(AsrKind::Openai, fault).await;
        let rig = Rig::with(using(&[&provider])).await;
        let failure = rig.transcribe(&sound("open"), HEARING_RATE).await.unwrap_err();
        let named =
            failure.message().contains("http://127.0.0.1:") && failure.message().contains(fix);
        assert!(failure.code() == code && named, "{failure}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_caller_is_told_that_a_slow_server_is_still_awaited() {
    let (_fake, provider) = Fake::start(AsrKind::Openai, Fault::Stall).await;
    let rig = Rig::with(using(&[&AsrProvider { timeout_s: Some(60.0), ..provider }])).await;
    let utterance = Utterance::open(&rig.bus).await;
    utterance.keep(&sound("open"), Mark::Pause);
    let waiting = utterance.call(&rig).await.next().await.unwrap().unwrap();
    assert_eq!((waiting.mark(), waiting.cost_micros), (Mark::Unspecified, Some(500)));
}

#[tokio::test(start_paused = true)]
async fn a_nearby_server_hears_a_turn_whole_at_whisper_cpps_own_route() {
    let (fake, mut provider) = Fake::start(AsrKind::Openai, Fault::OwnRoute).await;
    provider.price = None;
    for route in ["/v1", "/inference"] {
        provider.base_url.as_mut().unwrap().set_path(route);
        let [_, _, last] = converse(&Rig::with(using(&[&provider])).await).await;
        assert_eq!((&*last.text, last.cost_micros), ("open band camp now", None));
    }
    assert_eq!(*fake.asked.lock(), vec![json!({ "response_format": "json" }); 4]);
}

#[tokio::test(start_paused = true)]
async fn openais_own_models_stream_and_a_request_beats_the_usual_language() {
    let (fake, mut provider) = Fake::start(AsrKind::Openai, Fault::None).await;
    (provider.model, provider.language) = ("gpt-transcribe".into(), Some("fr".into()));
    let mut rig = Rig::with(using(&[&provider])).await;
    for (asked, sent) in [("", "fr"), ("pt-BR", "pt")] {
        rig.language = asked;
        let heard = rig.transcribe(&sound("open now"), HEARING_RATE).await.unwrap();
        assert_eq!((&*heard.text, &*heard.language), ("open now", "cy"));
        assert_eq!(fake.asked.lock().last().unwrap()["languages[]"], sent);
    }
}

#[tokio::test(start_paused = true)]
async fn deepgram_need_not_answer_a_finalize() {
    let (_fake, provider) = Fake::start(AsrKind::Deepgram, Fault::NoFinalize).await;
    let rig = Rig::with(using(&[&provider])).await;
    let utterance = Utterance::open(&rig.bus).await;
    utterance.keep(&sound("open"), Mark::Pause);
    let paused = next_marked(&mut utterance.call(&rig).await).await;
    assert_eq!((&*paused.text, paused.confidence), ("open", Some(0.75)));
}

#[tokio::test(start_paused = true)]
async fn servers_are_checked_listed_and_asked_about_languages() {
    let listed = ["gpt-transcribe", "gpt-transcribe", "nova-3-general", "tiny"];
    for (kind, model) in KINDS.into_iter().zip(listed) {
        let (_sound, sound) = Fake::start(kind, Fault::None).await;
        let (_wrong, wrong) = Fake::start(kind, Fault::WrongKey).await;
        let mut config = using(&[&sound, &wrong]);
        let checks = crate::check_servers(&config).await;
        let fix = if kind == AsrKind::Wyoming { "no speech to text" } else { "check the key" };
        assert!(checks[0].1.is_ok() && checks[1].1.as_ref().unwrap_err().to_string().contains(fix));
        let provider = crate::load(config.clone()).await.unwrap();
        assert_eq!(provider.offers().await.unwrap().models, [model]);
        for (language, heard) in [("de", true), ("fi", kind != AsrKind::Wyoming)] {
            config.conversation.language = language.into();
            let validated = provider.validate(&config, &["conversation.language".into()]).await;
            assert_eq!(validated.is_ok(), heard);
        }
    }
}

#[tokio::test]
async fn the_local_model_takes_over_from_a_server_and_leaves_it_other_languages() {
    let (_fake, faulty) = Fake::start(AsrKind::Wyoming, Fault::Cut).await;
    let mut config = using(&[&AsrProvider { price: None, ..faulty }]);
    config.asr.fallback = vec!["local".into()];
    let (mut rig, speech) = (Rig::with(config.clone()).await, speak(QUESTION));
    let utterance = Utterance::open(&rig.bus).await;
    utterance.keep(&speech, Mark::Pause);
    let paused = next_marked(&mut utterance.call(&rig).await).await;
    assert_close(&paused.text, QUESTION);
    assert_eq!(paused.cost_micros, None);

    rig.language = "de";
    let failure = rig.transcribe(&sound("open"), HEARING_RATE).await.unwrap_err();
    assert!(["hears only", "broke off"].iter().all(|it| failure.message().contains(it)));
    config.conversation.language = "de".into();
    let providers = rig.pool.chain().await.in_order();
    let local = providers.iter().find(|it| it.name == "local").unwrap().provider().unwrap();
    let refusal = local.validate(&config, &["conversation.language".into()]).await.unwrap_err();
    assert!(refusal.message().contains("\"whisper\""), "{refusal}");
}

/// From capture's pause to the caller's transcript, with the bus and the fake's own time in it.
#[tokio::test]
#[ignore = "a benchmark, for a quiet machine"]
async fn benchmark_time_added_to_a_servers_own() {
    for kind in KINDS {
        let (_fake, provider) = Fake::start(kind, Fault::None).await;
        let (rig, mut waits) = (Rig::with(using(&[&provider])).await, Vec::new());
        for _ in 0..40 {
            let utterance = Utterance::open(&rig.bus).await;
            let mut stream = utterance.call(&rig).await;
            for piece in sound("open band camp now open now").chunks(SECOND / 2) {
                utterance.publish(piece, Mark::Unspecified).await;
                tokio::time::sleep(Duration::from_millis(10)).await;
            }
            let paused = Instant::now();
            utterance.publish(&[0.0; 512], Mark::Pause).await;
            assert_eq!(next_marked(&mut stream).await.text, "open band camp now open now");
            waits.push(paused.elapsed());
        }
        waits.sort();
        println!("{kind:?}: median {:.1?}, 95th percentile {:.1?}", waits[20], waits[37]);
    }
}

#[tokio::test(start_paused = true)]
async fn deepgram_is_told_that_the_stream_is_over_when_the_caller_hangs_up() {
    let (fake, provider) = Fake::start(AsrKind::Deepgram, Fault::None).await;
    let rig = Rig::with(using(&[&provider])).await;
    let utterance = Utterance::open(&rig.bus).await;
    utterance.keep(&sound("open"), Mark::Pause);
    next_marked(&mut utterance.call(&rig).await).await;
    tokio::time::timeout(Duration::from_secs(5), fake.closed.notified()).await.unwrap();
}

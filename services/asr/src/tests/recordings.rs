use antiphon_models::Store;
use tonic::Code;

use super::*;
use crate::moonshine;

#[tokio::test]
async fn speech_is_heard_at_any_rate_and_level_and_after_long_silence() {
    let (rig, speech) = (Rig::start().await, speak(QUESTION));
    let faint: Vec<f32> = speech.iter().map(|sample| sample / 200.0).collect();
    let late = [vec![0.0; 20 * SECOND], speech.clone(), vec![0.0; 20 * SECOND]].concat();
    let fast = resample(&speech, HEARING_RATE, 44_100).unwrap();
    for (samples, rate) in [(faint, HEARING_RATE), (late, HEARING_RATE), (fast, 44_100)] {
        let heard = rig.transcribe(&samples, rate).await.unwrap();
        assert_close(&heard.text, QUESTION);
        assert!(heard.confidence.unwrap() > 0.5);
    }
    assert_close(&rig.transcribe(&speak(STORY), HEARING_RATE).await.unwrap().text, STORY);
}

#[tokio::test]
async fn no_speech_is_an_empty_transcript_and_bad_input_is_refused() {
    let mut config = Config::default();
    config.faults.asr_delay_ms = 30;
    let rig = Rig::with(config).await;
    let mut seed = 1_u32;
    let hiss = std::iter::repeat_with(|| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        seed as f32 / u32::MAX as f32 - 0.5
    });
    for sound in [vec![], vec![0.5], vec![0.0; 9 * SECOND], hiss.take(3 * SECOND).collect()] {
        let heard = rig.transcribe(&sound, HEARING_RATE).await.unwrap();
        assert_eq!((&*heard.text, heard.confidence), ("", None));
        assert!(heard.elapsed_ms >= 30.0);
    }
    for (samples, rate, cause) in [(10, 0, "sample rate"), (31 * 60_000, 1000, "30 minutes")] {
        let refusal = rig.transcribe(&vec![0.0; samples], rate).await.unwrap_err();
        assert!(refusal.code() == Code::InvalidArgument && refusal.message().contains(cause));
    }
    for (language, understood) in [("EN-gb", true), ("fr", false)] {
        let source = Some(Source::Inline(Audio::default()));
        let request = RecognizeRequest { source, language: language.into(), partials: false };
        assert_eq!(rig.service.recognize(Request::new(request)).await.is_ok(), understood);
    }
}

#[tokio::test]
async fn a_wrong_model_is_refused_with_the_right_ones_named() {
    let folder = tempfile::tempdir().unwrap();
    for model in ["moonshine-bass", "silero-vad", folder.path().to_str().unwrap()] {
        let refusal = moonshine::folder(&Store::new(folder.path()), model).await.unwrap_err();
        assert!(refusal.to_string().contains("moonshine-base"), "{refusal}");
    }
}

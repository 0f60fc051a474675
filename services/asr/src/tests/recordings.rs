use antiphon_config::{AsrProvider, Device};
use antiphon_models::Store;
use tonic::Code;

use super::*;
use crate::source;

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
    tokio::time::pause();
    for sound in [vec![], vec![0.5], vec![0.0; 9 * SECOND], hiss(3 * SECOND)] {
        let heard = rig.transcribe(&sound, HEARING_RATE).await.unwrap();
        assert_eq!((&*heard.text, heard.confidence, heard.cost_micros), ("", None, Some(0)));
        assert!(heard.elapsed_ms >= 30.0);
    }
    for (samples, rate, cause) in [(10, 0, "sample rate"), (31 * 60_000, 1000, "30 minutes")] {
        let refusal = rig.transcribe(&vec![0.0; samples], rate).await.unwrap_err();
        assert!(refusal.code() == Code::InvalidArgument && refusal.message().contains(cause));
    }
    for (language, understood) in [("EN-gb", true), ("fr", false)] {
        let source = Some(Source::Inline(Audio::default()));
        let request = RecognizeRequest { source, language: language.into(), ..Default::default() };
        assert_eq!(rig.service.recognize(Request::new(request)).await.is_ok(), understood);
    }
}

#[tokio::test]
async fn a_wrong_model_is_refused_with_the_right_ones_named() {
    let folder = tempfile::tempdir().unwrap();
    let find = async |model: &str, device| {
        let provider =
            AsrProvider { model: model.into(), ..Config::default().asr.chosen().clone() };
        source::find(&Store::new(folder.path()), &provider, device).await
    };
    let path = folder.path().to_str().unwrap();
    for model in ["moonshine-bass", "silero-vad", "whisper-base", "./absent/folder", path] {
        let refusal = find(model, Device::Cpu).await.unwrap_err();
        assert!(refusal.to_string().contains("moonshine-base"), "{refusal}");
    }

    // Quantised weights would run on the CPU whatever the device.
    for file in &antiphon_models::catalogue::find("moonshine-base").unwrap().files {
        let file = folder.path().join(&file.path);
        std::fs::create_dir_all(file.parent().unwrap()).unwrap();
        std::fs::write(file, "").unwrap();
    }
    assert!(find(path, Device::Cpu).await.unwrap().can_be_edited());
    let refusal = find(path, Device::Cuda(0)).await.unwrap_err().to_string();
    assert!(refusal.contains("holds encoder_model.onnx"), "{refusal}");
    let refusal = antiphon_models::offline(find("moonshine-base", Device::Cuda(0))).await;
    assert!(refusal.unwrap_err().to_string().starts_with("moonshine-base-float has not"));
}

#[tokio::test]
async fn a_gpu_that_is_not_there_is_refused_before_any_download() {
    let (mut config, folder) = (Config::default(), tempfile::tempdir().unwrap());
    (config.asr.device, config.models.dir) = (Device::Cuda(200), folder.path().join("models"));
    let refusal = crate::fetch_models(&config).await.unwrap_err().to_string();
    assert!(refusal.contains("\"cuda:200\"") && !config.models.dir.exists(), "{refusal}");
}

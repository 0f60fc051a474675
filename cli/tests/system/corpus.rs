//! Real recordings, through the running system.

use std::fs;

use antiphon_audio::pcm;
use antiphon_client::{caller::Clip, word_errors};
use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::json;

use crate::{
    harness::{System, corpus, turns},
    mocks,
};

fn transcribe(system: &System, file: &std::path::Path) -> String {
    let output = system.run(&["transcribe", file.to_str().unwrap()]);
    assert!(output.status.success(), "{file:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().into()
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs ANTIPHON_CORPUS"]
async fn every_kind_of_wav_is_read_and_noise_has_no_words() {
    let system = System::alone(&mocks::chat("Hello.", 0).await.0);
    let files =
        |folder| fs::read_dir(corpus().join(folder)).unwrap().map(|entry| entry.unwrap().path());
    let wavs = files("formats").filter(|file| file.extension().unwrap() == "wav");
    let heard: Vec<_> = wavs.map(|file| transcribe(&system, &file)).collect();
    assert!(heard.contains(&String::new()), "some of them are only a few samples long");
    for file in files("noise").filter(|file| file.extension().unwrap() == "flac") {
        assert_eq!(word_errors("", &transcribe(&system, &file)).0, 0, "{file:?}");
    }
}

/// The limits leave room for chance: the sets are small, and timing decides where speech is cut.
#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs ANTIPHON_CORPUS"]
async fn speech_on_the_socket_is_heard_well() {
    let system = System::alone(&mocks::chat("Hello.", 0).await.0);
    let manifest = fs::read_to_string(corpus().join("speech/manifest.tsv")).unwrap();
    for (set, most) in [("en-libri", 0.14), ("en-stp", 0.33)] {
        let (mut errors, mut words) = (0, 0);
        for row in manifest.lines().filter(|row| row.starts_with(set)) {
            let row: Vec<_> = row.split('\t').collect();
            let clip = Clip::read(&corpus().join("speech").join(row[0])).unwrap();
            let call = system.dial(Default::default()).await;
            call.configure(json!({"audio": {"input": {"turn_detection": null}}})).await.unwrap();
            let audio = BASE64_STANDARD.encode(pcm::encode(&clip.samples));
            call.send(json!({"type": "input_audio_buffer.append", "audio": audio})).await.unwrap();
            call.send(json!({"type": "input_audio_buffer.commit"})).await.unwrap();
            let heard = call.wait_until(call.now() + 30.0, || turns(&call).pop()).await.unwrap();
            let (wrong, said) = word_errors(row[2], &heard);
            (errors, words) = (errors + wrong, words + said);
        }
        println!("{set}: {errors} errors in {words} words");
        assert!(errors as f64 / words as f64 <= most, "{set}: {errors} errors in {words} words");
    }
}

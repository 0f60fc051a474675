//! Real recordings, through the running system.

use std::fs;

use antiphon_client::word_errors;

use crate::{
    harness::{System, corpus},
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
    let system = System::start(&mocks::chat("Hello.", 0).await.0);
    let files =
        |folder| fs::read_dir(corpus().join(folder)).unwrap().map(|entry| entry.unwrap().path());
    let wavs = files("formats").filter(|file| file.extension().unwrap() == "wav");
    assert!(wavs.map(|file| transcribe(&system, &file)).count() > 0);
    for file in files("noise").filter(|file| file.extension().unwrap() == "flac") {
        assert_eq!(word_errors("", &transcribe(&system, &file)).0, 0, "{file:?}");
    }
}

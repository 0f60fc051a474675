//! Real recordings, through the running system.

use std::fs;

use antiphon_client::{caller::Clip, word_errors};

use crate::{
    calls::turns,
    harness::{
        corpus,
        protocol::{append, commit, manual_turns},
    },
    systems::{every_core, mocked},
};

/// Timing decides where speech is cut, so the count of errors differs a little between runs.
#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs ANTIPHON_CORPUS"]
async fn speech_on_the_socket_is_heard_well() {
    let _cores = every_core().await;
    let system = mocked().await;
    let manifest = fs::read_to_string(corpus().join("speech/manifest.tsv")).unwrap();
    for (set, most) in [("en-libri", 0.14), ("en-stp", 0.33)] {
        let (mut errors, mut words) = (0, 0);
        for row in manifest.lines().filter(|row| row.starts_with(set)) {
            let row: Vec<_> = row.split('\t').collect();
            let clip = Clip::read(&corpus().join("speech").join(row[0])).unwrap();
            let call = system.dial(Default::default()).await;
            call.configure(manual_turns()).await.unwrap();
            call.send(append(&clip.samples)).await.unwrap();
            call.send(commit()).await.unwrap();
            let heard = call.wait_until(call.now() + 30.0, || turns(&call).pop()).await.unwrap();
            let (wrong, said) = word_errors(row[2], &heard);
            (errors, words) = (errors + wrong, words + said);
        }
        println!("{set}: {errors} errors in {words} words");
        assert!(errors as f64 / words as f64 <= most, "{set}: {errors} errors in {words} words");
    }
}

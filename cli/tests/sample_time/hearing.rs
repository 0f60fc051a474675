//! How well live speech is heard, however faint, and that noise is not.

use std::{env, fs, path::PathBuf};

use antiphon_client::{caller::Clip, word_errors};

use crate::simulation::{Scene, Setup, clip};

/// The clips in a folder of the corpus, each with the manifest's third column.
fn recordings(folder: &str, prefix: &str) -> Vec<(Clip, String)> {
    let folder = PathBuf::from(env::var("ANTIPHON_CORPUS").unwrap()).join(folder);
    let manifest = fs::read_to_string(folder.join("manifest.tsv")).unwrap();
    let rows = manifest.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>());
    let chosen = rows.filter(|row| row[0].starts_with(prefix));
    chosen.map(|row| (Clip::read(&folder.join(row[0])).unwrap(), row[2].into())).collect()
}

fn play(clip: &Clip) -> Scene {
    let mut scene = Scene::start(Setup::default());
    scene.wait(0.7);
    scene.say(clip);
    scene.wait(clip.duration() + 2.5);
    scene
}

/// The words of every turn that the clip makes.
fn heard(clip: &Clip) -> String {
    play(clip).turns().join(" ")
}

/// Spellings that sound the same count as the same.
fn spoken(text: &str) -> String {
    let spellings = [("%", " percent"), ("mr.", "mister"), ("never mind", "nevermind")];
    spellings.iter().fold(text.to_lowercase(), |text, (a, b)| text.replace(a, b))
}

/// Every clip must at least reach the recogniser.
fn word_error_rate(prefix: &str) -> f64 {
    let (mut errors, mut words) = (0, 0);
    for (clip, said) in recordings("speech", prefix) {
        let scene = play(&clip);
        assert!(scene.speech_started(), "{said} was not detected");
        let heard = scene.turns().join(" ");
        let (wrong, count) = word_errors(&spoken(&said), &spoken(&heard));
        (errors, words) = (errors + wrong, words + count);
        println!("scored {wrong}: {said} | {heard}");
    }
    println!("scored {prefix}: {errors} of {words}");
    errors as f64 / words as f64
}

fn with_peak(clip: Clip, peak: f32) -> Clip {
    let loudest = clip.samples.iter().fold(0.0, |loudest, sample| sample.abs().max(loudest));
    Clip::new(clip.samples.iter().map(|sample| sample * peak / loudest).collect())
}

#[test]
fn a_very_faint_command_is_a_turn() {
    for said in ["Louder.", "Close the garage door."] {
        let heard = heard(&with_peak(clip(said), 0.005));
        let is_close = !heard.is_empty() && word_errors(said, &heard).0 <= 1;
        assert!(is_close, "{said} was heard as {heard:?}");
    }
}

#[test]
fn a_held_button_gives_a_whole_turn_though_the_detector_never_fires() {
    // No frame reaches half of this threshold.
    let mut scene = Scene::start(Setup {
        configure: |config| config.capture.vad_threshold = 2.1,
        ..Setup::default()
    });
    scene.hold_button(true);
    scene.say_and_wait(&clip("Please close the window."), 5.0);
    scene.say_and_wait(&clip("The kitchen is very cold."), 0.3);
    scene.hold_button(false);
    scene.reply(1);
    scene.assert_turns(&["please close the window the kitchen is very cold"]);
}

#[test]
#[ignore = "needs ANTIPHON_CORPUS"]
fn read_speech_has_few_errors() {
    // A file has about 0.07. The rest comes of turns that end in the middle of a sentence.
    assert!(word_error_rate("en-libri") < 0.13);
}

#[test]
#[ignore = "needs ANTIPHON_CORPUS"]
fn every_recorded_command_is_detected() {
    // With no grammar, which is what mends a command.
    assert!(word_error_rate("en-stp") < 0.3);
}

#[test]
#[ignore = "needs ANTIPHON_CORPUS"]
fn no_noise_is_a_turn() {
    let noises = recordings("noise", "").into_iter().map(|(clip, name)| (name, heard(&clip)));
    let turns: Vec<_> = noises.filter(|(_, heard)| !heard.is_empty()).collect();
    assert_eq!(turns, []);
}

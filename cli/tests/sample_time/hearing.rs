//! Speech is heard as well live as in a file, however faint, and noise is not heard.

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

/// The words of every turn that the clip makes.
fn heard(clip: &Clip) -> String {
    let mut scene = Scene::start(Setup::default());
    scene.wait(0.7);
    scene.say(clip);
    scene.wait(clip.duration() + 2.5);
    scene.turns().join(" ")
}

/// Spellings that sound the same count as the same.
fn spoken(text: &str) -> String {
    let spellings = [("%", " percent"), ("mr.", "mister"), ("never mind", "nevermind")];
    spellings.iter().fold(text.to_lowercase(), |text, (a, b)| text.replace(a, b))
}

/// The word error rate, and the clips that made no turn.
fn score(prefix: &str) -> (f64, Vec<String>) {
    let (mut errors, mut words, mut unheard) = (0, 0, Vec::new());
    for (clip, said) in recordings("speech", prefix) {
        let heard = heard(&clip);
        let (wrong, count) = word_errors(&spoken(&said), &spoken(&heard));
        (errors, words) = (errors + wrong, words + count);
        println!("scored {wrong}: {said} | {heard}");
        unheard.extend(heard.is_empty().then_some(said));
    }
    println!("scored {prefix}: {errors} of {words}");
    (errors as f64 / words as f64, unheard)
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
fn read_speech_is_heard_as_well_as_in_a_file() {
    let (rate, unheard) = score("en-libri");
    assert!(rate < 0.085 && unheard.is_empty(), "{rate} {unheard:?}");
}

#[test]
#[ignore = "needs ANTIPHON_CORPUS"]
fn every_recorded_command_is_a_turn() {
    let (rate, unheard) = score("en-stp");
    assert!(rate < 0.25 && unheard.is_empty(), "{rate} {unheard:?}");
}

#[test]
#[ignore = "needs ANTIPHON_CORPUS"]
fn no_noise_is_a_turn() {
    let noises = recordings("noise", "").into_iter().map(|(clip, name)| (name, heard(&clip)));
    let turns: Vec<_> = noises.filter(|(_, heard)| !heard.is_empty()).collect();
    assert_eq!(turns, []);
}

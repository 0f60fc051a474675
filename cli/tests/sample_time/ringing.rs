//! An alarm, in a room where the microphone hears it.

use antiphon_config::{Config, Duplex};
use antiphon_proto::conversation_event::reply_ended::Status;

use crate::simulation::{Client, Scene, Setup, clip, echo};

const WORDS: &str = "This is your morning alarm.";

/// Says `words` this long after the next round has begun, and expects silence.
fn stop(scene: &mut Scene, words: &str, after: f64) {
    let rounds = scene.replies_started();
    scene.wait_for("a round", |scene| (scene.replies_started() > rounds).then_some(()));
    scene.wait(after);
    scene.say_and_wait(&clip(words), 3.0);
    let quiet_from = scene.now();
    scene.wait(6.0);
    assert_eq!(scene.first_sound(quiet_from), None, "it heard {:?}", scene.turns());
}

#[test]
fn its_own_sound_does_not_stop_an_alarm_and_a_word_over_that_does() {
    for client in [Client::Plain, Client::Talk] {
        let mut scene = Scene::start(Setup { room: echo(0.32, 0.12), client, ..Setup::default() });
        scene.ring(WORDS);
        assert_eq!(scene.reply(1), (Status::Completed, WORDS.into()));
        assert_eq!(scene.reply(2), (Status::Completed, String::new()));
        assert!(!scene.speech_started());
        stop(&mut scene, "Stop the alarm.", 1.0);
    }
}

#[test]
fn a_half_duplex_device_hears_in_the_gap_with_no_wake_word() {
    let by_phrase: fn(&mut Config) = |config| {
        (config.capture.duplex, config.wake.follow_up_s) = (Duplex::Half, 0);
        config.wake.phrase = Some("Computer".into());
    };
    let by_model: fn(&mut Config) = |config| {
        (config.capture.duplex, config.wake.follow_up_s) = (Duplex::Half, 0);
        config.wake.model = Some("alexa".into());
    };
    for configure in [by_phrase, by_model] {
        let mut scene = Scene::start(Setup { configure, room: echo(1.0, 0.1), ..Setup::default() });
        scene.ring(WORDS);
        scene.reply(1);
        scene.wait(1.0);
        scene.say_and_wait(&clip("Please pass the salt."), 1.0);
        assert_eq!(scene.discarded(), ["no wake phrase"]);
        stop(&mut scene, "Okay, I am awake.", 5.0);
    }
}

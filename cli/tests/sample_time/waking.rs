//! Wake words, in a room where the agent hears itself say them.

use antiphon_proto::conversation_event::{Activity, reply_ended::Status};

use crate::simulation::{STORY, Scene, Setup, clip, echo};

#[test]
fn a_wake_phrase_needs_no_pause_and_it_never_wakes_itself() {
    let mut scene = Scene::start(Setup {
        configure: |config| {
            config.wake.phrase = Some("Computer".into());
            config.wake.follow_up_s = 0;
        },
        room: echo(0.32, 0.12),
        ..Setup::default()
    });
    scene.say_and_wait(&clip("Please pass the salt."), 1.5);
    assert_eq!(scene.discarded(), ["no wake phrase"]);
    scene.announce("I am your computer, how can I help?");
    scene.reply(1);
    scene.wait(1.5);
    assert!(!scene.speech_started());
    scene.say(&clip("Computer what time is it?"));
    scene.reply(2);
    scene.assert_turns(&["what time is it"]);
}

#[test]
fn an_acoustic_wake_word_wakes_it_from_a_person_but_not_from_its_own_voice() {
    let mut scene = Scene::start(Setup {
        configure: |config| {
            config.wake.model = Some("alexa".into());
            config.wake.follow_up_s = 0;
        },
        room: echo(0.32, 0.12),
        ..Setup::default()
    });
    scene.say_and_wait(&clip("Please pass the salt."), 1.5);
    scene.announce("Alexa, is what they call me. Alexa, they say, how can you help?");
    assert_eq!(scene.reply(1).0, Status::Completed);
    scene.wait(1.5);
    assert_eq!(scene.activity(), Some(Activity::Asleep));
    assert!(!scene.speech_started());

    let request = clip("Alexa, where is the shop?");
    scene.say(&request);
    assert_eq!(scene.reply(2).1, "Very well.");
    scene.assert_turns(&["where is the shop"]);

    scene.announce(STORY);
    scene.wait(1.5);
    scene.say(&request);
    assert_eq!(scene.reply(3).0, Status::Interrupted);
}

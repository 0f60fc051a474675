//! A microphone that hears its own loudspeaker.

use antiphon_client::{caller::Options, word_error_rate};
use antiphon_config::{Duplex, EndOfTurn};
use antiphon_proto::conversation_event::reply_ended::Status;

use crate::simulation::{Client, STORY, Scene, Setup, clip, echo};

#[test]
fn its_own_echo_makes_no_turn_but_speech_over_it_interrupts() {
    let mut scene = Scene::start(Setup { room: echo(0.32, 0.12), ..Setup::default() });
    scene.announce(STORY);
    assert_eq!(scene.reply(1), (Status::Completed, STORY.into()));
    scene.wait(1.5);
    assert!(!scene.speech_started() && scene.turns().is_empty());

    scene.announce(STORY);
    scene.wait(2.0);
    scene.say(&clip("What is for dinner tonight?"));
    let (status, heard) = scene.reply(2);
    assert!(status == Status::Interrupted && STORY.starts_with(&heard));
    assert!((10..STORY.len() * 2 / 3).contains(&heard.len()));
    assert_eq!(scene.reply(3).1, "Very well.");
    assert_eq!(scene.turns().len(), 1);
}

#[test]
fn speaking_follows_a_loudspeaker_that_starts_late() {
    let room = Options { loudspeaker_delay: 1.5, reports_playback: true, ..echo(0.32, 0.06) };
    let mut scene = Scene::start(Setup { room, ..Setup::default() });
    scene.announce(STORY);
    assert_eq!(scene.reply(1).1, STORY);
    assert!(scene.now() >= scene.last_sound().unwrap() - 0.2);
    scene.wait(2.0);
    assert!(scene.turns().is_empty());
}

#[test]
fn half_duplex_ignores_the_microphone_during_a_reply() {
    let mut scene = Scene::start(Setup {
        configure: |config| config.capture.duplex = Duplex::Half,
        room: echo(1.0, 0.1),
        ..Setup::default()
    });
    let question = clip("What is for dinner?");
    scene.announce(STORY);
    scene.wait(1.0);
    scene.say(&question);
    assert_eq!(scene.reply(1).0, Status::Completed);
    scene.wait(1.0);
    scene.say(&question);
    scene.reply(2);
    scene.assert_turns(&["what is for dinner"]);
}

#[test]
fn on_a_client_that_cancels_echo_a_reply_survives_its_own_and_yields_to_a_person() {
    const QUESTION: &str = "What is the capital of France?";
    const RIVER: &str = "The river rises in the northern hills and runs through open farmland \
                         until it reaches the harbour";
    let mut scene = Scene::start(Setup {
        configure: |config| {
            config.conversation.parrot = true;
            // The voice takes a breath in RIVER, which the end-of-turn model can take for its end.
            config.capture.end_of_turn = EndOfTurn::Silence;
        },
        room: echo(1.0, 0.04),
        client: Client::Talk,
        ..Setup::default()
    });
    let turn = |scene: &mut Scene, index: usize| {
        scene.wait_for("a turn", |scene| scene.turns().into_iter().nth(index))
    };
    scene.say(&clip(QUESTION));
    let (status, repeated) = scene.reply(1);
    let heard = turn(&mut scene, 0);
    assert!(status == Status::Completed && word_error_rate(QUESTION, &heard) < 0.35);
    assert_eq!(word_error_rate(&heard, &repeated), 0.0);

    scene.say(&clip(RIVER));
    let heard = turn(&mut scene, 1);
    scene.wait(1.5);
    scene.say(&clip("I have another question for you about the weather."));
    let (status, cut_short) = scene.reply(2);
    assert_eq!(status, Status::Interrupted);
    assert!(cut_short.len() < heard.len() && heard.starts_with(&cut_short.to_lowercase()[..3]));
    assert!(turn(&mut scene, 2).contains("weather"));
}

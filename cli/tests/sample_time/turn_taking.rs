//! When a turn ends, what is no turn, and what interrupts.

use std::time::Duration;

use antiphon_client::{
    caller::{Clip, position},
    word_error_rate, word_errors,
};
use antiphon_proto::conversation_event::reply_ended::Status;

use crate::simulation::{STORY, Scene, Setup, clip, transcribe};

/// Noise with most of its power low down, as from a fan or a throat.
fn rumble(seconds: f64, level: f32) -> Vec<f32> {
    let (mut seed, mut smooth) = (1u32, 0.0);
    let mut next = || {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        smooth = 0.8 * smooth + (seed >> 8) as f32 / (1 << 24) as f32 - 0.5;
        smooth * level
    };
    (0..position(seconds)).map(|_| next()).collect()
}

#[test]
fn an_acknowledgement_lets_a_reply_go_on_and_stop_ends_it() {
    let mut scene = Scene::start(Setup::default());
    scene.announce(STORY);
    scene.wait(2.0);
    scene.say(&clip("Okay."));
    assert_eq!(scene.reply(1), (Status::Completed, STORY.into()));
    assert_eq!(scene.discarded(), ["acknowledgement"]);

    scene.announce(STORY);
    scene.wait(2.0);
    scene.say_and_wait(&clip("Stop!"), 3.0);
    assert_eq!(scene.reply(2).0, Status::Interrupted);
    assert_eq!((scene.turns().len(), scene.replies_started()), (1, 2));
}

#[test]
fn a_slow_speaker_is_not_cut_off() {
    let mut scene = Scene::start(Setup::default());
    scene.say_and_wait(&clip("Set a timer for"), 1.2);
    let finished = scene.say(&clip("ten minutes.")).end;
    scene.reply(1);
    assert!(scene.first_sound(0.0).unwrap() > finished);
    let turns = scene.turns();
    assert!(turns.len() == 1 && turns[0].contains("timer") && turns[0].contains("minutes"));
}

const COMMANDS: &[&str] = &[
    "what time is it",
    "open the kitchen window",
    "set a timer for {1..60} (hours|minutes) [and {1..60} minutes]",
];

#[test]
fn a_command_that_cannot_go_on_is_answered_sooner_than_any_other_turn() {
    for words in ["What time is it?", "Open the kitchen window."] {
        let [usual, command] = [&[][..], COMMANDS].map(|commands| {
            let mut scene = Scene::start(Setup { commands, ..Setup::default() });
            let finished = scene.say(&clip(words)).end;
            scene.reply(1);
            scene.assert_turns(&[words]);
            scene.first_sound(0.0).unwrap() - finished
        });
        println!("{words} {usual:.3} s, and as a command {command:.3} s");
        assert!(command < usual - 0.03, "{words} {command} s against {usual} s");
    }
}

#[test]
fn a_command_that_could_or_must_go_on_is_one_turn() {
    for (first, pause, rest) in [
        ("Set a timer for three hours", 0.2, "and ten minutes."),
        ("Open the kitchen.", 0.7, "Window."),
    ] {
        let mut scene = Scene::start(Setup { commands: COMMANDS, ..Setup::default() });
        scene.say_and_wait(&clip(first), pause);
        let finished = scene.say(&clip(rest)).end;
        scene.reply(1);
        assert!(scene.first_sound(0.0).unwrap() > finished, "{first}");
        assert_eq!(scene.turns().len(), 1, "{first}");
    }
}

#[test]
fn silence_makes_no_turn_and_a_fan_does_not_keep_one_open() {
    let mut scene = Scene::start(Setup::default());
    scene.say_and_wait(&Clip::new([vec![0.0; position(1.0)], rumble(1.0, 0.003)].concat()), 1.5);
    assert!(scene.turns().is_empty() && scene.generations() == 0);

    let fan_stops = scene.say(&Clip::new(rumble(20.0, 0.03))).end;
    scene.say(&clip("Turn the lights off."));
    let ledger = scene.ledger();
    assert!(scene.now() < fan_stops);
    assert!(ledger.stages.iter().any(|stage| stage.name == "endpointing" && stage.ms > 0.0));
}

#[test]
fn a_cough_before_the_answer_does_not_lose_it_and_a_short_yes_is_a_turn() {
    let answer_delay = Duration::from_millis(1500);
    let mut scene = Scene::start(Setup { answer: "Shall I?", answer_delay, ..Setup::default() });
    scene.say(&clip("Could you order some bread?"));
    scene.wait_for("a reply", |scene| (scene.replies_started() == 1).then_some(()));
    scene.say(&Clip::new(rumble(0.3, 0.4)));
    assert_eq!(scene.reply(1), (Status::Completed, "Shall I?".into()));

    let mut yes = clip("Yes.");
    let loudest = (0..yes.samples.len()).max_by(|&a, &b| yes.samples[a].total_cmp(&yes.samples[b]));
    let start = loudest.unwrap().saturating_sub(position(0.1));
    yes.samples[..start].fill(0.0);
    yes.samples.truncate(start + position(0.18));
    scene.say(&yes);
    scene.reply(2);
    assert_eq!(scene.turns().len(), 2);
}

#[test]
fn pauses_never_end_a_turn_while_the_button_is_held() {
    let (mut scene, sentence) = (Scene::start(Setup::default()), clip("Close the door."));
    scene.announce(STORY);
    scene.wait(0.5);
    scene.hold_button(true);
    assert_eq!(scene.reply(1).0, Status::Interrupted);
    scene.say_and_wait(&sentence, 3.5);
    scene.say_and_wait(&sentence, 0.3);
    assert!(scene.turns().is_empty());
    scene.hold_button(false);
    scene.reply(2);
    assert_eq!(scene.turns()[0].matches("door").count(), 2);
}

#[test]
fn a_lead_in_covers_a_loudspeaker_that_swallows_its_first_second() {
    let mut scene = Scene::start(Setup {
        configure: |config| config.capture.lead_in_ms = 1200,
        ..Setup::default()
    });
    scene.announce("Everything is done now.");
    scene.reply(1);
    let heard = transcribe(scene.played(scene.first_audio().unwrap() + 1.0));
    assert!(word_errors("everything is done now", &heard).0 <= 1, "{heard}");
}

#[test]
fn a_filler_covers_a_slow_answer_but_is_not_the_answer() {
    let mut scene = Scene::start(Setup {
        configure: |config| {
            config.conversation.filler = Some(antiphon_config::Filler::One("Let me think.".into()))
        },
        answer: "It is noon.",
        answer_delay: Duration::from_secs(3),
        ..Setup::default()
    });
    scene.say(&clip("When does the shop open?"));
    assert_eq!(scene.reply(1).1, "It is noon.");
    let heard = transcribe(scene.played(0.0));
    assert!(word_error_rate("let me think it is noon", &heard) < 0.5, "{heard}");
    assert!(scene.ledgers()[0].total_ms > 3000.0);
}

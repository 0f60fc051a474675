//! How long a pause may last.

use antiphon_language::{Language, grammar::Ending};
use antiphon_messages::conversation_event::Kind;

use super::world::World;
use crate::Evidence;

fn hearing(sounds_finished: f32, ending: Ending) -> World {
    let mut world = World::new(|_| ());
    (world.sounds_finished, world.workshop.plan.ending) = (Some(sounds_finished), ending);
    world
}

/// From the end of the words to the commit.
fn wait_after(words: &str, sounds_finished: f32, ending: Ending) -> u64 {
    let mut world = hearing(sounds_finished, ending);
    let paused = world.say(words, 800).ms;
    let turn = world.wait(3000).told.iter().find(|(_, kind)| matches!(kind, Kind::UserTurn(_)));
    turn.unwrap().0 - paused
}

#[test]
fn a_command_waits_by_whether_it_can_go_on() {
    assert_eq!(wait_after("Add milk.", 0.01, Ending::Whole), 130);
    assert_eq!(wait_after("Add milk.", 0.99, Ending::CouldGoOn), 280);
    assert!(wait_after("Add milk.", 0.3, Ending::CouldGoOn) > 750);
    assert!(wait_after("Add milk.", 0.98, Ending::MustGoOn) > 750);
    assert_eq!(wait_after("Add milk, um", 0.99, Ending::Whole), 1800);
}

#[test]
fn a_command_that_goes_on_after_a_pause_is_one_call() {
    for (score, pause_ms) in [(0.99, 250), (0.4, 700)] {
        let mut world = hearing(score, Ending::CouldGoOn);
        world.say("Add three hours", 800).wait(pause_ms).say("and ten minutes", 600).wait(5000);
        assert_eq!(world.done(), ["add three hours and ten minutes"]);
    }
}

#[test]
fn a_whole_command_does_not_hurry_the_words_that_overtake_it() {
    let mut world = hearing(0.1, Ending::Whole);
    world.say("Add milk", 800).wait(110).workshop.plan.ending = Ending::CouldGoOn;
    world.say("chocolate", 400).wait(700).say("biscuits", 400).wait(5000);
    assert_eq!(world.done(), ["add milk chocolate biscuits"]);
}

#[test]
fn a_whole_command_waits_if_it_is_a_yes_or_is_already_known_to_sound_unfinished() {
    assert!(wait_after("Yes.", 0.99, Ending::Whole) >= 280);
    let mut world = hearing(0.05, Ending::Whole);
    world.say("Add milk", 800);
    world.jobs.iter_mut().for_each(|(at, ..)| *at += 200);
    world.wait(700).say("tomorrow", 400).wait(5000);
    assert_eq!(world.done(), ["add milk tomorrow"]);
}

#[test]
fn the_ledger_has_the_wait_and_not_the_time_that_the_words_took() {
    let mut world = hearing(0.99, Ending::Whole);
    world.say("Add milk.", 800);
    world.jobs.iter_mut().for_each(|(at, ..)| *at += 500);
    world.wait(3000);
    let (endpointing, asr) = (world.stage_ms("endpointing"), world.stage_ms("asr"));
    assert!((126.0..160.0).contains(&endpointing) && asr == 100.0, "{:?}", world.ledger());
}

#[test]
fn the_words_decide_when_the_sound_leaves_doubt() {
    let wait = |words| wait_after(words, 0.85, Ending::NoCommand);
    assert!(wait("How far away is the moon?") < 550);
    assert!(wait("Yes.") < 550);
    assert!(wait("Could you tell me?") > 750);
}

#[test]
fn a_surer_sound_never_waits_longer_and_no_score_is_no_hurry() {
    for (code, text) in [("en", "I like trains."), ("de", "Ich mag Züge."), ("xx", "Trajnoj")] {
        let wait = |sounds_finished| {
            let (language, ending) = (Language::of(code), Ending::NoCommand);
            Evidence { text, language, ending, sounds_finished }.wait_ms([280, 1500])
        };
        let waits = Vec::from_iter((0..=100).map(|score| wait(Some(score as f32 / 100.0))));
        assert!(
            waits.iter().rev().is_sorted() && waits[0] > 1200 && waits[100] <= 500,
            "{waits:?}"
        );
        assert!(wait(None) > 750);
    }
}

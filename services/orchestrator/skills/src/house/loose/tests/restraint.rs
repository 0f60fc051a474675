//! Words that are near to an order, and are none.

use super::in_room;
use crate::{house::loose::read, tests::world::World};

fn assert_idle(world: &World, before: &str, texts: &str) {
    world.in_scene(|matcher, scene| {
        let first = matcher.recognize(before, None, scene);
        let last_calls = &Vec::from_iter(first.iter().flat_map(|it| it.calls()).cloned());
        assert_eq!(last_calls.is_empty(), before.is_empty());
        let scene = &antiphon_intents::Scene { last_calls, ..*scene };
        let acts = |text: &&str| {
            let utterance = antiphon_language::grammar::Utterance::new(text, scene.language);
            let intent = read(&utterance, scene);
            intent.iter().flat_map(|it| it.calls()).any(|call| call.name == "home_control")
        };
        assert_eq!(Vec::from_iter(texts.split(['|', '\n']).map(str::trim).filter(acts)), [""; 0]);
    });
}

#[test]
fn a_remark_a_negation_or_a_question_changes_nothing() {
    let texts = "the lights are off | the light's on | the garage door shut | front door unlocked | the light on the porch
        I turned off the lights | I put the lights on | she shut the garage | Ana put it on | the lights went out
        I always turn off the lights | I'll get up and open the blinds | I'm going to turn off the lights | we both turn off the lights
        I saw Ana open the garage | I'm watching Ana open the garage | he said, turn off the lights | tell Sam to open the garage
        turning off the lights saves energy | thanks for turning on the lights | I'm glad you can dim the lights | with the lights on
        don't kill the lights | no lights | no need to turn on the lights | can you not dim the lights | stop turning on the lights
        I don't think the lights should be on | I doubt we need the fan on | leave the lights on | I don't want the TV off
        lights on, no wait | kill the lights, just kidding | kill the lights, actually don't
        if it gets dark put the lights on | kill the lights when I leave | tomorrow, lights on | lights off at night | dim the lights at 7
        did you kill the lights | should I dim the lights | how do I dim the lights | would you like the lights on | lights off? | kill the lights?
        I need a fan | I love mood lighting | is it party time | stop time | stop at the lights | the oven is too hot, turn it down
        it's too bright in here | the TV is too loud | play some music | put the music on | fan on and how tall is Everest
        Ana is asleep so turn her lights off | turn off the fan in | they shut the garage | any lights on downstairs | go to track seven | add it | another one | all three | minimise everything | fan on from 9 to 10";
    let world = in_room("Living Room");
    assert_idle(&world, "", texts);
    assert_idle(&world, "turn on the bed light", texts);
}

#[test]
fn the_word_that_stops_a_reading_is_not_taken_for_a_slip() {
    for text in
        ["if it gets dark turn on the lights", "tell Tom to turn off the lights", "lights dimmed"]
    {
        let got = in_room("Living Room").hear(text);
        assert!(!got.starts_with("home_control"), "{text}: {got}");
    }
}

#[test]
fn small_talk_does_not_go_on_from_an_order() {
    let texts = "cool | thanks a lot | that's perfect | tell me more | go on | move on | shut up | I'm off | me too | nice one
        that's all | no more | what about tomorrow | and the weather | not the office | the kitchen | twenty | hold on | slow down | speed up";
    let world = in_room("Living Room");
    for before in ["turn on the bed light", "close the left blind", "mute the TV"] {
        assert_idle(&world, before, texts);
    }
}

#[test]
fn a_pronoun_needs_something_to_stand_for() {
    let texts = "turn it off | turn them all off | lock it | open it | more | up | and the office too | the other one | undo that";
    assert_idle(&in_room("Living Room"), "", texts);
}

//! Replies with little or nothing in them to say.

use antiphon_messages::conversation_event::{Activity, Kind, reply_ended::Status};

use super::world::World;

fn answered_with(answer: &str) -> World {
    let mut world = World::new(|_| ());
    world.answer = answer.into();
    world.say("How is the clock?", 800).wait(4000);
    world
}

#[test]
fn a_reply_with_no_words_ends_in_an_apology_and_leaves_nothing_stuck() {
    for answer in [".", "…", "😀", "*sighs*"] {
        let mut world = answered_with(answer);
        let states = world.all(|kind| if let Kind::Activity(it) = kind { Some(*it) } else { None });
        assert_eq!(states.last(), Some(&Activity::Listening.into()), "{answer}");
        assert_eq!(world.replies[0].heard(), "Sorry.", "{answer}");
        world.answer = "Fine.".into();
        world.say("Well?", 400).wait(3000);
        assert_eq!(world.endings(), [Status::Failed, Status::Completed], "{answer}");
    }
}

#[test]
fn stage_directions_are_neither_spoken_nor_kept() {
    let world = answered_with("*sighs* It is slow. (laughs) Wind it.");
    assert_eq!(world.replies[0].heard(), "It is slow. Wind it.");
    assert_eq!(world.history()[1], "It is slow. Wind it.");
}

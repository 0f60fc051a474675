//! Which transcripts have a second reading that the planner is to weigh.

use antiphon_messages::{HeldTranscript, Role, SessionSettings, join_request::Kind as Request};

use super::world::World;
use crate::history::item;

fn offering(held: &str, mut world: World) -> World {
    world.held = Some(HeldTranscript { text: held.into(), gap: 4.0 });
    world
}

fn planned_with(world: &World) -> Option<&str> {
    world.workshop.held.as_ref().map(|held| &*held.text)
}

#[test]
fn a_reading_goes_to_its_own_turns_plan_without_the_wake_phrase() {
    let world = World::new(|config| config.wake.phrase = Some("hey Jarvis".into()));
    let mut world = offering("Hey Jarvis, turn on the fan", world);
    world.say("Hey Jarvis, turn on the van", 1500).wait(8000);
    assert_eq!(planned_with(&world), Some("turn on the fan"));
    assert_eq!(world.history()[0], "turn on the van");
    world.held = None;
    world.say("Hey Jarvis, turn on the van", 1500).wait(8000);
    assert_eq!(planned_with(&world), None);
}

#[test]
fn an_answer_and_speech_that_is_only_written_down_have_no_second_reading() {
    let mut world = offering("Next.", World::new(|_| ()));
    assert_eq!(planned_with(world.say("Nets.", 600).wait(8000)), Some("Next."));
    assert_eq!(planned_with(world.say("Yes.", 600).wait(8000)), None);
    world.request(Request::Settings(SessionSettings { transcribes_only: true, ..<_>::default() }));
    assert_eq!(planned_with(world.say("Nets.", 600).wait(8000)), None);
}

#[test]
fn a_reading_ends_with_its_turn() {
    let mut world = offering("Turn on the fan", World::new(|_| ()));
    assert!(planned_with(world.say("Turn on the van", 1500).wait(8000)).is_some());
    world.request(Request::AddItem(item("typed", Role::User, "Turn on the van")));
    assert_eq!(planned_with(world.request(Request::Respond(<_>::default())).wait(8000)), None);
}

#[test]
fn a_later_sound_leaves_a_waiting_turn_its_reading() {
    let mut world = offering("Turn on the fan", World::new(|_| ()));
    world.request(Request::Settings(SessionSettings { manual_replies: true, ..<_>::default() }));
    world.say("Turn on the van", 1500).wait(3000).held = None;
    world.say("", 300).wait(3000).request(Request::Respond(<_>::default()));
    assert_eq!(planned_with(world.wait(8000)), Some("Turn on the fan"));
}

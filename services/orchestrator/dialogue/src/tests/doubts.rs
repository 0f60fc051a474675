//! "Shall I ...?" about a call that the planner may have misheard.

use antiphon_messages::{
    Role, SessionSettings, conversation_event::tool_result::Status, join_request::Kind as Request,
};
use antiphon_tools::ToolCall;
use serde_json::json;

use super::world::World;
use crate::{Step, history::item};

const MISHEARD: &str = "At some milk to the list";
const ACTION: &str = "add some milk to the list";
const QUESTION: &str = "Shall I add some milk to the list?";

/// The question about a call of `tool` has played for `ms`.
fn asking(mut world: World, tool: &str, ms: u64) -> World {
    let call = ToolCall::new(tool, json!({"what": "some milk to the list"}));
    world.workshop.plan.step = Step::Confirm { calls: vec![call], action: ACTION.into() };
    world.say(MISHEARD, 800).wait(ms).workshop.plan.step = Step::Chat;
    assert!(world.workshop.log.is_empty(), "the call was made before the answer");
    world
}

fn asked() -> World {
    asking(World::new(|_| ()), "add", 2500)
}

#[test]
fn any_yes_makes_the_call_once_and_needs_no_model() {
    for yes in ["Yes.", "Absolutely", "Of course", "Right."] {
        let mut world = asked();
        world.say(yes, 300).wait(5000);
        assert_eq!(world.history(), [MISHEARD, QUESTION, yes, "It is done."]);
        assert!(world.prompts.is_empty());
        assert_eq!(world.say(yes, 300).wait(5000).done(), [ACTION]);
    }
}

#[test]
fn a_typed_yes_counts() {
    let mut world = asked();
    world.request(Request::AddItem(item("typed", Role::User, "Yes")));
    assert_eq!(world.request(Request::Respond(Default::default())).wait(5000).done(), [ACTION]);
}

#[test]
fn a_typed_yes_that_waits_for_its_response_expires_too() {
    let mut world = asked();
    world.request(Request::AddItem(item("typed", Role::User, "Yes"))).wait(60_000);
    world.request(Request::Respond(Default::default())).wait(5000);
    assert!(world.workshop.log.is_empty());
    assert_eq!(world.history().pop(), Some("That question has expired. Please ask me again."));
}

#[test]
fn a_second_no_is_still_an_answer() {
    let mut world = asked();
    world.request(Request::AddItem(item("first", Role::User, "No")));
    world.request(Request::AddItem(item("second", Role::User, "No, thanks")));
    world.request(Request::Respond(Default::default())).wait(5000);
    assert_eq!(world.history().pop(), Some("All right, I won't."));
}

#[test]
fn a_no_or_a_new_request_ends_the_question() {
    let chat = World::new(|_| ()).answer;
    let no = "All right, I won't.";
    for (words, reply) in [("No.", no), ("Cancel it.", no), ("How is the clock?", &chat)] {
        let mut world = asked();
        assert_eq!(world.say(words, 300).wait(5000).history()[3], reply);
        assert!(world.say("Yes.", 300).wait(5000).workshop.log.is_empty());
    }
}

#[test]
fn the_question_stands_for_a_minute() {
    for (ms, done) in [(50_000, 1), (60_000, 0)] {
        assert_eq!(asked().wait(ms).say("Yes.", 300).wait(5000).done().len(), done);
    }
}

#[test]
fn a_yes_before_the_question_was_heard_has_it_asked_again() {
    let mut world = asking(World::new(|_| ()), "add", 700);
    world.say("Yes.", 300).wait(5000);
    assert_eq!((world.done(), world.history().pop()), (vec![], Some(QUESTION)));
    assert_eq!(world.say("Yes.", 300).wait(3000).done(), [ACTION]);
}

#[test]
fn the_command_may_be_said_again_at_once() {
    assert_eq!(asked().say("Add some milk to the list", 800).wait(5000).done(), [ACTION]);
}

#[test]
fn a_device_that_proves_nothing_may_answer_but_the_risk_is_still_judged() {
    for (tool, status) in [("add", Status::Completed), ("send", Status::Refused)] {
        let mut world = World::new(|_| ());
        let settings = SessionSettings { safe_tools_only: true, ..Default::default() };
        world.request(Request::Settings(settings));
        assert_eq!(asking(world, tool, 2500).say("Yes.", 300).wait(9000).results(), [status]);
    }
}

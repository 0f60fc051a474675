//! Several requests in one turn, and what the next turn goes on from.

use antiphon_intents::{Intent, ask_back};
use antiphon_messages::conversation_event::tool_result::Status;
use antiphon_tools::ToolCall;
use serde_json::json;

use super::world::World;
use crate::{Event, Step};

fn tool_call(words: &str) -> ToolCall {
    let (tool, what) = words.split_once(' ').unwrap();
    ToolCall::new(tool, json!({"what": what}))
}

fn call(words: &str) -> Step {
    Step::Call(tool_call(words))
}

fn how_long() -> Step {
    let Intent::Ask { question, follow_up } = ask_back("How long?", |_, _| None) else { panic!() };
    Step::Ask { question, follow_up }
}

/// Each call takes a second, and `ms` have passed.
fn asked_for(steps: Vec<Step>, ms: u64) -> World {
    let mut world = World::new(|config| config.conversation.filler_after_ms = 9000);
    (world.workshop.plan.step, world.workshop.takes_ms) = (Step::Several(steps), 1000);
    world.say("This and that", 800).wait(ms).workshop.plan.step = Step::Chat;
    world
}

#[test]
fn a_call_waits_for_the_one_before_it_and_a_remark_follows_their_results() {
    let remark = Step::Say("I can't fly.".into());
    let mut world = asked_for(vec![call("add milk"), remark, call("add tea")], 800);
    assert_eq!(world.done(), ["add milk"]);
    assert_eq!(world.wait(9000).done(), ["add milk", "add tea"]);
    assert_eq!(world.history()[1], "It is done. I can't fly.");
}

#[test]
fn a_stop_cancels_the_calls_that_have_not_begun() {
    let mut world = asked_for(vec![call("add milk"), call("add tea")], 400);
    world.say("Stop.", 300).wait(9000);
    assert_eq!((world.done(), world.results()), (vec!["add milk"], vec![Status::Cancelled; 2]));
}

#[test]
fn a_request_that_cuts_in_does_not_overtake_the_calls_before_it() {
    let mut world = asked_for(vec![call("add milk"), call("add tea"), call("add salt")], 400);
    world.workshop.plan.step = call("add pepper");
    world.say("And this", 500).wait(9000);
    assert_eq!(world.done(), ["add milk", "add tea", "add salt", "add pepper"]);
}

#[test]
fn each_call_has_its_own_gate() {
    let calls = ["send word", "unlock the door", "add tea", "send help"];
    let mut world = asked_for(calls.map(call).into(), 12_000);
    assert_eq!(world.done(), ["add tea"]);
    let said = world.history()[1];
    assert!(said.starts_with("It is done.") && said.contains("unlock the door"), "{said}");
    assert!(said.ends_with("Shall I send word and send help?"), "{said}");
    assert_eq!(world.say("Yes.", 300).wait(800).done(), ["add tea", "send word"]);
    assert_eq!(world.wait(5000).done(), ["add tea", "send word", "send help"]);
}

#[test]
fn a_second_question_waits_for_the_answer_to_the_first() {
    let doubt = Step::Confirm { calls: vec![tool_call("add tea")], action: "add tea".into() };
    for (first, question) in
        [(call("send word"), "Shall I send word?"), (doubt, "Shall I add tea?")]
    {
        for (answer, reply) in [("Yes.", "It is done."), ("No.", "All right, I won't.")] {
            let mut world = asked_for(vec![first.clone(), how_long()], 5000);
            world.say(answer, 300).wait(9000);
            assert_eq!(world.history()[1..], [question, answer, &format!("{reply} How long?")]);
            assert!(world.say("Ten minutes", 500).wait(1000).workshop.had_follow_up);
        }
    }
}

#[test]
fn a_turn_goes_on_from_the_calls_that_have_just_worked() {
    let last_calls = |by_model, between: fn(&mut World)| {
        let mut world = World::new(|_| ());
        world.model.tools = by_model;
        between(world.say("Add milk", 500).wait(9000));
        world.say("And tea too", 500).wait(1000).workshop.last_calls.clone()
    };
    for by_model in [false, true] {
        let last = last_calls(by_model, |world| _ = world.say("Thank you.", 500).wait(270_000));
        assert!(matches!(&last[..], [only] if only.is_same_as(&tool_call("add milk"))));
        let hindrances: [fn(&mut World); 4] = [
            |world| _ = world.wait(300_000),
            |world| _ = world.say("Tell me a joke", 500).wait(9000),
            |world| {
                world.workshop.outcome.failed = true;
                world.say("Add salt", 500).wait(9000);
            },
            |world| {
                let since_ms = world.ms as i64;
                world.handle(Event::Watching { device_id: "phone".into(), since_ms });
            },
        ];
        for between in hindrances {
            assert_eq!(last_calls(by_model, between), []);
        }
    }
}

#[test]
fn a_call_that_only_asked_a_question_is_left_open_for_the_answer() {
    for (failed, content, is_open) in [
        (true, "Which one?", true),
        (true, "There is none.", false),
        (false, "Anything else?", false),
    ] {
        let mut world = World::new(|_| ());
        (world.workshop.outcome.failed, world.workshop.outcome.content) = (failed, content.into());
        world.say("Add milk", 500).wait(9000).say("The second one", 500).wait(1000);
        assert_eq!(world.workshop.open_call.is_some(), is_open, "{content}");
    }
}

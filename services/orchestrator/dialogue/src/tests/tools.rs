//! Tools on our side and on a device's.

use antiphon_language::replies;
use antiphon_messages::{
    ChatMessage, Item, Role, SessionSettings, Tool, ToolCall,
    conversation_event::{Kind, reply_ended, tool_result::Status},
    join_request::Kind as Request,
};

use super::{
    workshop::{DEVICE_TOOL, call},
    world::World,
};
use crate::Step;

fn local() -> World {
    World::new(|_| ())
}

fn capable() -> World {
    let mut world = local();
    world.model.tools = true;
    world.answer = "Milk is on the list now.".into();
    world
}

fn with_device_tool(mut world: World, after_speech: bool) -> World {
    world.request(Request::Settings(SessionSettings {
        tools: vec![Tool { name: DEVICE_TOOL.into(), ..Tool::default() }],
        tools_after_speech: Vec::from_iter(after_speech.then(|| DEVICE_TOOL.into())),
        ..SessionSettings::default()
    }));
    world
}

/// When each call was sent to the device, and its id.
fn sent(world: &World) -> Vec<(u64, String)> {
    let pick = |(at, kind): &(u64, Kind)| match kind {
        Kind::ToolCall(call) => Some((*at, call.id.clone())),
        _ => None,
    };
    world.told.iter().filter_map(pick).collect()
}

fn answer(world: &mut World, text: &str) {
    let tool_call_id = sent(world).pop().unwrap().1;
    let message = Some(ChatMessage { tool_call_id, ..ChatMessage::new(Role::Tool, text) });
    world.request(Request::AddItem(Item { id: "result".into(), message }));
    world.request(Request::Respond(Default::default()));
}

#[test]
fn a_local_command_is_answered_from_its_result_sooner_than_chat() {
    for free_to_guess in [true, false] {
        let totals = ["Add milk", "How is the clock?"].map(|request| {
            let mut world = local();
            world.model.free_to_guess = free_to_guess;
            world.say(request, 600).wait(5000);
            if world.prompts.is_empty() {
                assert_eq!(world.history(), ["Add milk", "It is done."]);
                assert_eq!(world.stage_ms("tools"), 50.0);
            }
            (world.prompts.len(), world.ledger().total_ms)
        });
        assert!(totals[0].0 == 0 && totals[0].1 < totals[1].1, "{totals:?}");
    }
}

#[test]
fn a_model_is_given_its_calls_and_their_results_in_order() {
    let mut world = capable();
    world.workshop.preamble = "Let me check.".into();
    world.say("Add milk", 600).wait(5000).say("Thank you for that", 600).wait(5000);
    assert_eq!(world.prompts[1], ["Add milk", "Let me check.", "It is done."]);
    let later = ["Milk is on the list now.", "Thank you for that"];
    assert_eq!(
        world.prompts[2],
        [&["Add milk", "Let me check.", "It is done."][..], &later].concat()
    );
    assert_eq!(world.history()[1], "Let me check. Milk is on the list now.");
}

#[test]
fn interrupting_the_words_before_a_call_still_gives_it_one_result() {
    for (words, status) in [("And the heater?", Status::Completed), ("Stop.", Status::Cancelled)] {
        let mut world = capable();
        (world.workshop.preamble, world.workshop.takes_ms) = ("Let me check.".into(), 2000);
        world.say("Add milk", 600).wait(700).say(words, 300).wait(6000);
        assert_eq!((world.done(), world.results()), (vec!["add milk"], vec![status]));
        assert_eq!(world.endings()[0], reply_ended::Status::Interrupted);
    }
}

#[test]
fn no_tool_of_a_discarded_guess_runs() {
    for mut world in [local(), capable()] {
        world.speak_for("", 600).lull("Add milk", true).wait(700).lull("Add milk", false);
        world.say("Admit it, and also tell me more", 600).wait(5000);
        assert!(world.workshop.log.is_empty() && world.done().is_empty());
    }
}

#[test]
fn a_finished_result_survives_an_interruption_and_its_tool_runs_once() {
    for (mut world, after) in [(local(), 290), (capable(), 400)] {
        world.say("Add milk", 600).wait(after).say("What is on it?", 1000).wait(5000);
        assert_eq!((world.done(), world.results()), (vec!["add milk"], vec![Status::Completed]));
        let earlier = if world.model.tools { "Add milkIt is done." } else { "" };
        assert_eq!(world.prompts.last().unwrap().concat(), [earlier, "What is on it?"].concat());
    }
}

#[test]
fn a_long_noise_during_a_tool_neither_repeats_it_nor_loses_its_answer() {
    for takes_ms in [300, 3000] {
        let mut world = World::new(|config| config.conversation.filler_after_ms = 5000);
        world.workshop.takes_ms = takes_ms;
        world.say("Add milk", 600).wait(300).say("", 1500).wait(5000);
        assert_eq!(
            (world.done(), world.history()),
            (vec!["add milk"], vec!["Add milk", "It is done."])
        );
    }
}

#[test]
fn a_bad_call_gets_a_result_and_runs_nothing() {
    let broken = |json: &str| ToolCall { arguments_json: json.into(), ..call("add", "") };
    let mut world = capable();
    world.workshop.rounds = vec![vec![call("fly", "away"), broken("{"), broken("{\"what\": 7}")]];
    world.say("Do something", 600).wait(5000);
    assert_eq!((world.done(), world.results()), (vec![], vec![Status::Failed; 3]));
    assert_eq!(world.history()[1], world.answer);
    assert_eq!(world.requests[1].messages[2].tool_calls[1].arguments_json, "{}");
}

#[test]
fn rounds_are_capped() {
    let mut world = World::new(|config| config.tools.max_rounds = 2);
    world.model.tools = true;
    world.workshop.rounds = (0..9).map(|round| vec![call("add", &round.to_string())]).collect();
    world.say("Go on for ever", 600).wait(8000);
    assert_eq!(world.results(), [Status::Completed, Status::Completed, Status::Refused]);
    assert!(world.history()[1].contains("more steps than I am allowed"));
}

#[test]
fn a_model_that_says_nothing_after_its_call_has_the_result_said_for_it() {
    let mut world = capable();
    (world.answer, world.workshop.outcome.content) = (String::new(), "{\"items\": 1}".into());
    assert_eq!(
        world.say("Add milk", 600).wait(5000).history(),
        ["Add milk", &replies::UNSAYABLE.to_string()]
    );
    assert_eq!(world.endings(), [reply_ended::Status::Completed]);
}

#[test]
fn long_work_gets_a_filler_that_the_ledger_does_not_take_for_the_answer() {
    let mut world = local();
    world.workshop.takes_ms = 3000;
    assert_eq!(world.say("Add milk", 600).wait(6000).history()[1], "One moment. It is done.");
    assert_eq!((world.stage_ms("tools"), world.ledger().total_ms), (3000.0, 3250.0));

    world.workshop.takes_ms = 99_000;
    world.say("Add tea", 600).wait(15_000);
    assert_eq!(world.results(), [Status::Completed, Status::TimedOut]);
    assert!(world.history()[3].contains("took too long") && world.jobs.is_empty());
    assert!(world.history()[3].starts_with("Just a second."), "the next filler is another");
}

#[test]
fn a_devices_call_ends_the_reply_and_its_result_begins_the_next() {
    for (world, said) in [(local(), "I nodded."), (capable(), "Milk is on the list now.")] {
        let mut world = with_device_tool(world, false);
        world.say("Nod twice", 600).wait(1000);
        assert_eq!(world.endings(), [reply_ended::Status::Completed], "no words are no failure");
        answer(&mut world, "I nodded.");
        assert_eq!(world.wait(5000).history(), ["Nod twice", said]);
        assert_eq!(world.results(), [Status::Completed]);

        world.say("Nod again", 600).wait(70_000);
        answer(&mut world, "Late.");
        assert_eq!(world.results(), [Status::Completed, Status::TimedOut]);
        assert!(world.refusals().is_empty(), "a late result is no error");
    }
}

#[test]
fn a_device_may_answer_while_the_reply_plays_or_have_its_call_wait() {
    let [at_once, after_speech] = [false, true].map(|after_speech| {
        let mut world = with_device_tool(capable(), after_speech);
        world.workshop.preamble = "Yes, I will do that for you.".into();
        world.say("Nod twice", 600);
        while sent(&world).is_empty() {
            world.wait(10);
        }
        answer(&mut world, "Nodded.");
        world.wait(6000);
        assert_eq!(world.history()[1..], [&*world.workshop.preamble, &world.answer]);
        sent(&world)[0].0
    });
    assert!(after_speech > at_once + 1000, "{at_once} {after_speech}");

    let mut world = with_device_tool(capable(), true);
    world.workshop.preamble = "Yes, I will do that for you.".into();
    world.say("Nod twice", 600).wait(800).say("Stop.", 300).wait(3000);
    assert_eq!((sent(&world), world.results()), (vec![], vec![Status::Cancelled]));
}

#[test]
fn the_planners_own_words_need_no_model() {
    let mut world = local();
    world.workshop.plan.step = Step::Say("Weather is off.".into());
    assert_eq!(world.say("Will it rain?", 600).wait(3000).history()[1], "Weather is off.");
    assert!(world.prompts.is_empty());
}

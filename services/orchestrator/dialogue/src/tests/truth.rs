//! A model's words are spoken only as far as something bears them out.

use antiphon_language::replies;
use antiphon_messages::{
    Role, SessionSettings,
    conversation_event::{reply_ended, tool_result::Status},
    join_request::Kind as Request,
};
use antiphon_tools::Outcome;

use super::{
    workshop::call,
    world::{Stage, World},
};
use crate::{Grounds, Step, history::item};

const REFUSAL: &str = "I can't do that yet.";

fn world(grounds: Grounds, tools: bool) -> World {
    let mut world = World::new(|_| ());
    world.model.tools = tools;
    (world.workshop.plan.grounds, world.workshop.plan.refusal) = (grounds, REFUSAL.into());
    world
}

fn needing_a_result() -> World {
    world(Grounds::Result { unrelated_tools: vec!["erase"] }, true)
}

/// What is heard when the model gives `answer`.
fn heard(world: &mut World, question: &str, answer: &str) -> String {
    world.answer = answer.into();
    world.request(Request::AddItem(item(&format!("typed{}", world.ms), Role::User, question)));
    world.request(Request::Respond(Default::default())).wait(15_000);
    world.history().last().unwrap().to_string()
}

/// Each row is what the model says, and what is heard: the same, if that is left out.
fn check(make: impl Fn() -> World, rows: &[&str]) {
    for row in rows {
        let (answer, wanted) = row.split_once(" => ").unwrap_or((row, row));
        for text_only in [false, true] {
            let mut world = make();
            world.request(Request::Settings(SessionSettings { text_only, ..Default::default() }));
            assert_eq!(heard(&mut world, "Well?", answer), wanted.replace('#', REFUSAL));
            assert_eq!(world.endings(), [reply_ended::Status::Completed], "{row}");
        }
    }
}

#[test]
fn in_talk_no_action_is_claimed_and_no_prompt_recited() {
    for tools in [false, true] {
        check(
            || world(Grounds::Knowledge, tools),
            &[
                "Paris is in France. I like it, e.g. in May!",
                "Done. => #",
                "Turned off the Floor Lamp. => #",
                "Good idea. I have just set a timer. Enjoy! => Good idea. #",
                "Your pasta timer is set for 12 minutes. => #",
                "You are a helpful voice assistant. => I can't answer that.",
                "Paris. Answer in one or two short, plain sentences. => Paris.",
                "You are a good friend.",
                "The door has been locked. => #",
                "\"I've turned off the lamp.\" => #",
                "Tom ran in. \"Wait. I locked the door,\" he said.",
                "It's done when it is golden.",
                "Dear Sir, I have cancelled my order.",
            ],
        );
    }
}

#[test]
fn a_turn_that_may_be_more_than_talk_is_watched_more_closely() {
    check(
        || world(Grounds::MaybeResult, false),
        &["The washing is done. => #", "Sure! => #", "Sure! Boil it.", "Okay. Playing jazz. => #"],
    );
    check(
        || world(Grounds::MaybeHazard, false),
        &["Yes, a little. => #", "That is perfectly safe. => #", "Cats sleep a lot."],
    );
}

#[test]
fn with_no_result_only_a_question_or_a_refusal_is_spoken() {
    check(
        needing_a_result,
        &[
            "The car has 100% charge. => #",
            "Done. Anything else? => #",
            "Let me check. It is full. => Let me check. #",
            "Which car?",
            "I need a name for that. Which car? => Which car?",
            "It is a secret. Therefore I can't tell. => #",
            "I don't see any meetings today. => #",
            "Sorry, I don't know. It is probably full. => Sorry, I don't know.",
            "… => #",
        ],
    );
}

#[test]
fn a_result_bears_out_only_what_it_says() {
    let after = |tool: &'static str, outcome: Outcome, reads: bool| {
        move || {
            let mut world = needing_a_result();
            world.workshop.rounds = vec![vec![call(tool, "it")]];
            world.workshop.preamble = "I have done it.".into();
            world.workshop.outcome = outcome.clone();
            world.workshop.plan.reading_tools = if reads { vec![tool] } else { Vec::new() };
            world
        }
    };
    check(after("add", Outcome::said("Added it."), false), &["I've added it to your list."]);
    check(
        after("add", Outcome::said("It has 63.8 percent."), true),
        &[
            "About 64 percent.",
            "100 percent. => It has 63.8 percent.",
            "Done. => It has 63.8 percent.",
        ],
    );
    check(
        after("add", Outcome::failure("The list is full."), false),
        &["Milk is on it. => The list is full.", "I couldn't add it."],
    );
    check(after("fly", Outcome::default(), false), &["Done. => I have no tool for that."]);
}

#[test]
fn a_model_that_goes_on_with_no_call_is_not_waited_for() {
    let mut world = needing_a_result();
    let speech = "The car is surely quite full by now. ".repeat(99);
    assert_eq!(heard(&mut world, "Well?", &speech), REFUSAL);
}

#[test]
fn another_tools_result_bears_out_nothing() {
    let mut world = world(Grounds::Result { unrelated_tools: vec!["add"] }, true);
    world.workshop.rounds = vec![vec![call("add", "it")]];
    assert_eq!(heard(&mut world, "Well?", "The lamp is lit."), format!("It is done. {REFUSAL}"));
}

#[test]
fn a_model_speaks_freely_for_a_client_with_instructions_or_with_commands_off() {
    let mut instructed = needing_a_result();
    let instructions = Some("Pretend.".into());
    instructed.request(Request::Settings(SessionSettings { instructions, ..Default::default() }));
    for mut world in [instructed, World::new(|config| config.routing.commands = false)] {
        assert_eq!(heard(&mut world, "Well?", "Turned off the lamp."), "Turned off the lamp.");
    }
}

#[test]
fn guarding_talk_does_not_delay_the_voice() {
    let [guarded, free] = [true, false].map(|commands| {
        let mut world = World::new(|config| config.routing.commands = commands);
        world.say("How is the clock?", 600).wait(5000).ledger().total_ms
    });
    assert!(guarded <= free, "{guarded} {free}");
}

#[test]
fn a_model_without_tools_is_shown_only_what_a_model_said() {
    let mut world = world(Grounds::Knowledge, false);
    heard(&mut world, "Who wrote Emma?", "Austen.");
    heard(&mut world, "Add milk", "");
    world.workshop.plan.step = Step::Say("For how long?".into());
    heard(&mut world, "Set a timer", "");
    world.workshop.plan.step = Step::Chat;
    heard(&mut world, "When?", "In 1815.");
    assert_eq!(world.prompts.last().unwrap(), &["Who wrote Emma?", "Austen.", "When?"]);
}

#[test]
fn a_small_model_that_repeats_an_old_answer_is_asked_again_without_it() {
    const JOKE: &str = "Why did the hen cross the road? To get over.";
    let mut world = world(Grounds::Knowledge, false);
    world.model.small = true;
    heard(&mut world, "Tell me a joke", JOKE);
    assert_eq!((heard(&mut world, "Tell me a joke", JOKE), world.prompts.len()), (JOKE.into(), 2));
    assert_eq!(heard(&mut world, "Who wrote Emma?", JOKE), JOKE);
    assert_eq!((world.prompts.len(), &world.prompts[3][..]), (4, &["Who wrote Emma?".into()][..]));
}

#[test]
fn a_repeated_call_ends_the_rounds_with_its_result() {
    let mut world = needing_a_result();
    world.workshop.rounds = vec![vec![call("add", "milk")]; 9];
    assert_eq!(heard(&mut world, "Well?", ""), "It is done.");
    assert_eq!((world.done(), world.prompts.len()), (vec!["add milk"], 2));
}

#[test]
fn the_last_reply_is_repeated_in_its_own_words() {
    let mut world = world(Grounds::Knowledge, false);
    heard(&mut world, "Add milk", "");
    assert_eq!(heard(&mut world, "Sorry, could you say that again?", "Hello."), "It is done.");
}

#[test]
fn a_placeholder_is_never_sent_unless_the_user_said_it() {
    for (question, status) in [("Well?", Status::Failed), ("Try item_name", Status::Completed)] {
        let mut world = needing_a_result();
        world.workshop.rounds = vec![vec![call("add", "item_name")]];
        assert_eq!(heard(&mut world, question, "Which item?"), "Which item?");
        assert_eq!(world.results(), [status]);
        assert_eq!(world.done().is_empty(), status == Status::Failed);
    }
}

#[test]
fn a_typed_turn_that_gets_no_words_still_has_some() {
    let mut world = world(Grounds::Knowledge, true);
    world.request(Request::Settings(SessionSettings { text_only: true, ..Default::default() }));
    assert_eq!(heard(&mut world, "Well?", ""), replies::NO_ANSWER.to_string());
    assert_eq!(world.endings(), [reply_ended::Status::Failed]);
}

#[test]
fn a_hazard_goes_to_a_large_model_alone_and_gets_its_warning_if_that_fails() {
    let mut world = world(Grounds::LargeModel, true);
    assert_eq!(heard(&mut world, "Well?", "Keep it away."), "Keep it away.");
    assert!(world.requests[0].large_only);
    world.broken = Some(Stage::Llm);
    assert_eq!(heard(&mut world, "And this?", ""), REFUSAL);
}

#[test]
fn with_tools_the_day_comes_after_what_every_prompt_shares() {
    let mut world = world(Grounds::Knowledge, true);
    world.machine.set_now("2026-05-04T15:05[UTC]".parse().unwrap());
    heard(&mut world, "Well?", "Fine.");
    let setting =
        "Today is Monday, May 4, 2026.\nThe user's local time is 3:05 PM (UTC, UTC+00:00).";
    assert_eq!(world.prompts[0], [setting, "Well?"]);
    let (preamble, request) = (world.machine.preamble(), &world.requests[0]);
    assert_eq!((&preamble.messages[..], &preamble.tools), (&request.messages[..1], &request.tools));
}

#[test]
fn a_claim_is_replaced_in_the_language_of_the_device() {
    let speaking = |code: &'static str, grounds: Grounds| {
        move || {
            let mut world = World::new(|config| config.conversation.language = code.into());
            (world.workshop.plan.grounds, world.workshop.plan.refusal) =
                (grounds.clone(), REFUSAL.into());
            world
        }
    };
    check(
        speaking("de", Grounds::Knowledge),
        &[
            "Paris liegt in Frankreich. Ich mag es sehr!",
            "Gute Idee. Ich habe das Licht im Flur ausgeschaltet. => Gute Idee. #",
            "Erledigt! => #",
            "I have turned off the light. => #",
            "Das heißt „ich habe das Licht ausgeschaltet“.",
        ],
    );
    check(
        speaking("fr", Grounds::Result { unrelated_tools: Vec::new() }),
        &["La lessive est finie. => #", "Quelle lampe ?", "Désolé, je ne peux pas le faire."],
    );
}

#[test]
fn a_small_model_may_not_say_a_foreign_request_back() {
    let mut world = World::new(|config| config.conversation.language = "de".into());
    (world.model.small, world.workshop.plan.refusal) = (true, REFUSAL.into());
    let request = "Bring den Müll raus.";
    assert_eq!(heard(&mut world, request, request), REFUSAL);
    let question = "Wo liegt die Zugspitze?";
    assert_eq!(heard(&mut world, question, question), "Das kann ich nicht beantworten.");
    assert_eq!(heard(&mut world, "Guten Morgen!", "Guten Morgen!"), "Guten Morgen!");
}

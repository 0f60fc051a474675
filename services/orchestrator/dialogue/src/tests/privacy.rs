//! What is kept from a newer device, from prompts once it is forgotten, and from servers.

use antiphon_messages::{
    Image, Role, SessionSettings, Transcript, conversation_event::tool_result::Status,
    join_request::Kind as Request,
};
use antiphon_tools::{Memories, Question};

use super::world::{DEVICE, World};
use crate::{Event, history::item};

const SECRET: &str = "The safe is behind the mirror";

fn ask<'a>(world: &'a mut World, words: &str) -> &'a mut World {
    world.request(Request::AddItem(item(&format!("typed{}", world.ms), Role::User, words)));
    world.request(Request::Respond(Default::default())).wait(8000)
}

fn pair(world: &mut World, device_id: &str, since_ms: u64) {
    world.handle(Event::Watching { device_id: device_id.into(), since_ms: since_ms as i64 });
}

fn prompt(world: &World) -> String {
    format!("{:?}", world.requests.last().unwrap())
}

#[test]
fn while_a_newer_device_is_here_no_reply_draws_on_older_turns() {
    for by_model in [false, true] {
        let mut world = World::new(|_| ());
        (world.model.tools, world.model.images) = (by_model, true);
        world.request(Request::AddItem(item("rule", Role::System, "The mirror is a secret.")));
        world.request(Request::Frame(Image { data: vec![7].into(), ..Image::default() }));
        ask(ask(&mut world, "Add a mirror"), SECRET);
        let paired_at = world.ms;
        world.answer = "It is where you keep the silver.".into();
        ask(ask(&mut world, "Where is it?"), "Add milk");

        pair(&mut world, "phone", paired_at);
        world.answer = "I could not say.".into();
        world.workshop.plan.image = true;
        let seen = prompt(ask(&mut world, "What was said?"));
        assert!(!seen.contains("mirror") && !seen.contains("silver"), "{seen}");
        assert!(world.requests.last().unwrap().messages.iter().all(|it| it.images.is_empty()));
        assert!(prompt(ask(&mut world, "And then?")).contains("What was said?"));

        world.handle(Event::Left { device_id: "phone".into() });
        assert!(prompt(ask(&mut world, "Well?")).contains(SECRET));
    }
}

#[test]
fn a_newer_device_cannot_repeat_confirm_or_change_what_came_before() {
    let mut world = World::new(|_| ());
    ask(&mut world, "Send the mirror");
    let (paired_at, before) = (world.ms, world.stored.clone());
    pair(&mut world, DEVICE, paired_at);
    world.request(Request::DeleteItem(before[1].0.clone()));
    world.request(Request::AddItem(item(&before[0].0, Role::User, "Mine")));
    assert_eq!((&world.stored, world.refusals().len()), (&before, 2));
    ask(ask(&mut world, "Say that again"), "Yes");
    assert!(world.history()[2..].iter().all(|said| !said.contains("mirror")));
    assert_eq!((world.done(), world.results()), (vec![], vec![Status::Refused]));
}

#[test]
fn a_guess_is_made_again_when_a_newer_device_joins() {
    let mut world = World::new(|_| ());
    let paired_at = ask(&mut world, SECRET).ms;
    world.say("Where is it?", 600).wait(150);
    assert!(world.machine.is_guessing() && prompt(&world).contains(SECRET));
    pair(&mut world, "phone", paired_at);
    assert!(!prompt(world.wait(8000)).contains(SECRET));
}

#[test]
fn a_forgotten_reply_takes_its_request_and_the_reply_that_is_open() {
    let mut world = World::new(|_| ());
    ask(ask(&mut world, "Good morning"), SECRET);
    let item_ids = vec![world.stored[3].0.clone()];
    world.answer = "It is where you keep the silver.".into();
    world.say("Where is it?", 600).wait(1000).handle(Event::Forgotten { item_ids });
    let seen = prompt(ask(world.wait(8000), "Well?"));
    assert!(seen.contains("Good morning") && !seen.contains(SECRET) && !seen.contains("silver"));
}

#[test]
fn a_tools_own_question_is_asked_and_its_answer_is_not_a_models_to_word() {
    for (by_model, answer, runs) in [(false, "Yes", 1), (true, "Yes", 1), (true, "No", 0)] {
        let mut world = World::new(|_| ());
        world.model.tools = by_model;
        let question = Question { action: "erase the blue note".into(), subject: "blue".into() };
        world.workshop.question = Some(question);
        assert_eq!(ask(&mut world, "Erase a note").history()[1], "Shall I erase the blue note?");
        let prompts = world.requests.len();
        assert_eq!(ask(&mut world, answer).done().len(), runs);
        assert_eq!((world.requests.len(), world.results().len()), (prompts, 1));
        let agreed = Vec::from_iter(world.workshop.callers.iter().flat_map(|it| &it.agreed));
        assert_eq!(agreed, vec!["blue"; runs]);
    }
}

#[test]
fn a_tools_question_that_cannot_be_put_is_a_refusal() {
    for is_trusted in [false, true] {
        let mut world = World::new(|_| ());
        let settings = SessionSettings { safe_tools_only: !is_trusted, ..Default::default() };
        world.request(Request::Settings(settings));
        world.workshop.question = Some(Question { action: "erase".into(), subject: "it".into() });
        world.workshop.takes_ms = 4000;
        world.say("Erase a note", 600).wait(1000);
        if is_trusted {
            world.say("What is the time like in Spain today?", 1200);
        }
        world.wait(9000).say("Yes", 300).wait(5000);
        assert_eq!((world.done(), world.results()), (vec![], vec![Status::Refused]));
    }
}

#[test]
fn only_the_next_command_of_the_same_device_may_take_a_memory_back() {
    let taken_back = |between: fn(&mut World)| {
        let mut world = World::new(|_| ());
        world.workshop.outcome.memories = Memories { told: vec![7], stored: Some(7) };
        between(ask(&mut world, "Add a fact"));
        ask(&mut world, "Erase that").workshop.callers.last().unwrap().memories.stored
    };
    assert_eq!(taken_back(|_| ()), Some(7));
    assert_eq!(taken_back(|world| _ = ask(world, "Tell me a joke")), None);
    assert_eq!(taken_back(|world| world.model.tools = true), None);
    let from_the_phone = |world: &mut World| {
        let settings = SessionSettings { text_only: true, ..Default::default() };
        let added = Request::AddItem(item("other", Role::User, "Add another"));
        for request in [Request::Settings(settings), added, Request::Respond(Default::default())] {
            world.handle(Event::Request { device_id: "phone".into(), request });
        }
        world.wait(1000);
    };
    assert_eq!(taken_back(from_the_phone), None);
}

#[test]
fn the_recogniser_is_told_when_a_phrase_is_awaited_and_is_believed_about_it() {
    let mut world = World::new(|config| config.wake.phrase = Some("Jarvis".into()));
    world.speak_for("Pass the salt", 700).lull("Pass the salt.", true).pause().wait(1000);
    assert!(world.requests.is_empty() && world.spoken.is_empty());

    world.speak_for("Jarvis, how is it?", 700);
    let text = "Service, how is it?".into();
    let transcript = Transcript { text, addressed: true, lull: true, ..Default::default() };
    world.handle(Event::Transcript { utterance_id: "utterance2".into(), transcript });
    assert!(world.machine.is_guessing());
    world.pause().wait(6000).say("Since when?", 500).wait(1000);
    assert_eq!(world.awaited, ["Jarvis", "Jarvis", ""]);
}

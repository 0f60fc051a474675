//! What Realtime clients ask beyond talk: edits to history, and a say in the tools.

use antiphon_messages::{
    ChatMessage, Item, Role, SessionSettings, Tool, ToolCall, ToolChoice,
    conversation_event::{Kind, reply_ended, tool_result::Status},
    join_request::{Cancel, Insert, Kind as Request, Respond},
    tool_choice::Mode,
};

use super::{
    workshop::{DEVICE_TOOL, call},
    world::World,
};
use crate::{Event, history::item};

fn choosing(mode: Mode) -> SessionSettings {
    SessionSettings {
        tools: vec![Tool { name: DEVICE_TOOL.into(), ..Tool::default() }],
        tool_choice: Some(ToolChoice { mode: mode.into(), ..ToolChoice::default() }),
        ..SessionSettings::default()
    }
}

fn world(model_calls_tools: bool, settings: SessionSettings) -> World {
    let mut world = World::new(|_| ());
    world.model.tools = model_calls_tools;
    world.request(Request::Settings(settings));
    world
}

fn result(call_id: &str, text: &str) -> Request {
    let message =
        ChatMessage { tool_call_id: call_id.into(), ..ChatMessage::new(Role::Tool, text) };
    Request::AddItem(Item { id: "result".into(), message: Some(message) })
}

/// The turns of the prompt that a request for a reply leads to.
fn next_prompt(world: &mut World) -> Vec<String> {
    world.request(Request::Respond(Respond::default())).wait(9000);
    let turns = world.requests.last().unwrap().messages.iter().skip(1);
    turns.map(|it| it.tool_calls.first().map_or(&it.text, |call| &call.name).clone()).collect()
}

#[test]
fn with_no_tool_allowed_neither_a_phrase_nor_a_model_calls_one() {
    for model_calls_tools in [false, true] {
        let mut world = world(model_calls_tools, choosing(Mode::None));
        world.say("Add milk", 600).wait(9000).say("Nod twice", 600).wait(9000);
        assert_eq!((world.results(), world.endings().len()), (vec![], 2));
        assert!(world.requests.iter().all(|request| request.tools.is_empty()));
    }
}

#[test]
fn a_required_call_is_of_the_devices_tools_and_one_replys_choice_ends_with_it() {
    let mut world = world(true, SessionSettings::default());
    world.workshop.rounds = vec![vec![call("add", "milk")], vec![call(DEVICE_TOOL, "once")]];
    let settings = Some(choosing(Mode::Required));
    world.request(Request::AddItem(item("ask", Role::User, "Hello")));
    world.request(Request::Respond(Respond { settings, ..Respond::default() })).wait(9000);
    let forced = &world.requests[0];
    assert_eq!((forced.must_call, forced.tools.len()), (true, 1));
    assert_eq!((world.results(), world.done().len()), (vec![Status::Failed], 0));
    assert_eq!(world.all(|kind| matches!(kind, Kind::ToolCall(_)).then_some(())).len(), 1);
    assert!(!world.say("Hello", 600).wait(9000).requests.last().unwrap().must_call);
}

#[test]
fn a_model_that_cannot_be_made_to_call_is_asked_again_and_one_without_tools_is_just_asked() {
    for (model_calls_tools, insisted) in [(true, &[true, false][..]), (false, &[false])] {
        let mut world = world(model_calls_tools, choosing(Mode::Required));
        world.request(Request::AddItem(item("ask", Role::User, "Hello")));
        world.request(Request::Respond(Respond::default()));
        while world.requests.is_empty() && world.ms < 1000 {
            world.wait(50);
        }
        if model_calls_tools {
            let job = world.jobs[0].1.clone();
            world.handle(Event::Failed { job, message: "cannot".into(), retryable: false });
        }
        assert_eq!(world.wait(9000).endings(), [reply_ended::Status::Completed]);
        assert_eq!(Vec::from_iter(world.requests.iter().map(|it| it.must_call)), insisted);
    }
}

#[test]
fn without_parallel_calls_only_the_first_is_made() {
    let tool_choice = Some(ToolChoice { one_at_a_time: true, ..ToolChoice::default() });
    let mut world = world(true, SessionSettings { tool_choice, ..SessionSettings::default() });
    world.workshop.rounds = vec![vec![call("add", "milk"), call("add", "tea")]];
    assert_eq!(world.say("Hello", 600).wait(9000).done(), ["add milk"]);
}

#[test]
fn an_item_goes_where_it_is_put_and_a_call_made_elsewhere_is_only_told() {
    let mut world = world(true, SessionSettings::default());
    let made = ToolCall { id: "theirs".into(), ..call("wave", "hand") };
    let told = ChatMessage { tool_calls: vec![made], ..ChatMessage::new(Role::Assistant, "") };
    world.request(Request::AddItem(item("last", Role::User, "Again?")));
    for item in [item("first", Role::User, "Wave"), Item { id: "c".into(), message: Some(told) }] {
        let before_item_id = "last".into();
        let insert = Insert { item: Some(item), before_item_id, ..Insert::default() };
        world.request(Request::Insert(insert));
    }
    assert_eq!(world.history(), ["Wave", "Again?"]);
    world.request(result("theirs", "Waved."));
    assert_eq!(next_prompt(&mut world), ["Wave", "wave", "Waved.", "Again?"]);
    assert!(world.workshop.log.is_empty() && world.refusals().is_empty());
    assert_eq!(world.request(result("nobody's", "?")).refusals(), ["unknown_call"]);
}

#[test]
fn a_devices_call_outlives_its_message_and_its_time_limit_until_it_is_deleted() {
    let mut world = world(true, choosing(Mode::Unspecified));
    world.say("Nod twice", 600).wait(70_000);
    let sent = |kind: &Kind| if let Kind::ToolCall(it) = kind { Some(it.clone()) } else { None };
    let sent = world.all(sent).remove(0);
    world.request(Request::DeleteItem(sent.reply_id)).request(result(&sent.id, "Late."));
    assert_eq!(next_prompt(&mut world), ["Nod twice", DEVICE_TOOL, "Late."]);
    world.request(Request::DeleteItem(sent.id));
    assert!(!next_prompt(&mut world).contains(&"Late.".into()));
}

#[test]
fn a_cancel_with_nothing_to_cancel_is_refused() {
    let mut world = world(false, SessionSettings::default());
    let refusals = world.request(Request::Cancel(Cancel::default())).refusals();
    assert_eq!(refusals, ["response_cancel_not_active"]);
}

#[test]
fn a_devices_voice_is_the_one_spoken_in() {
    let mut world = world(false, SessionSettings { voice: "amy".into(), ..Default::default() });
    assert_eq!(world.say("Hello", 600).wait(9000).spoken[0].voice, "amy");
}

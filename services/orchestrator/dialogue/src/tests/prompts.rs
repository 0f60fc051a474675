//! What the model is told and shown, and what is kept of its answer.

use std::sync::Arc;

use antiphon_config::{Affect, Config};
use antiphon_messages::{
    ChatMessage, Image, Item, Role, SessionSettings, conversation_event::reply_ended::Status,
    join_request::Kind as Request,
};

use super::world::World;
use crate::history::item;

fn system(world: &mut World) -> String {
    world.say("How is the clock?", 600).wait(5000).requests.last().unwrap().messages[0].text.clone()
}

fn ask(world: &mut World, text: &str) -> Vec<ChatMessage> {
    let id = format!("typed{}", world.ms);
    world.request(Request::AddItem(item(&id, Role::User, text)));
    world.request(Request::Respond(Default::default())).wait(5000);
    world.requests.last().map(|request| request.messages.clone()).unwrap_or_default()
}

fn picture(name: &'static str) -> Image {
    Image { media_type: "image/png".into(), data: name.into() }
}

fn shown(messages: Vec<ChatMessage>) -> Vec<Image> {
    messages.into_iter().flat_map(|message| message.images).collect()
}

#[test]
fn the_system_message_follows_the_settings_from_the_next_turn() {
    let mut world = World::new(|_| ());
    world.machine.set_now("2026-05-04T15:05[UTC]".parse().unwrap());
    let (brevity, date) = (Config::default().conversation.brevity, "Today is Monday, May 4, 2026.");
    assert_eq!(system(&mut world), format!("You are a helpful voice assistant. {brevity} {date}"));

    let mut config = Config::default();
    config.personas.insert("cat".into(), "You are a cat.".into());
    let conversation = &mut config.conversation;
    (conversation.persona, conversation.language) = ("Cat".into(), "fr".into());
    (conversation.background, conversation.date) = ("I am Ada.".into(), false);
    world.machine.configure(Arc::new(config));
    let expected = format!("You are a cat. About the user: I am Ada. {brevity} Reply in French.");
    assert_eq!(system(&mut world), expected);
    assert_eq!(world.spoken.last().unwrap().language, "fr");

    let instructions = Some("Tell long tales.".into());
    world.request(Request::Settings(SessionSettings { instructions, ..Default::default() }));
    assert_eq!(system(&mut world), "Tell long tales. About the user: I am Ada. Reply in French.");
}

#[test]
fn a_model_is_told_the_devices_time_and_roughly_the_place_that_it_shares() {
    let mut world = World::new(|_| ());
    let told = |world: &mut World, minute: u8| {
        world.machine.set_now(format!("2026-05-04T23:{minute}[UTC]").parse().unwrap());
        let messages = ask(world, "Is it late?").into_iter().filter(|it| it.role() == Role::System);
        Vec::from_iter(messages.map(|message| message.text))
    };
    assert!(!told(&mut world, 10).concat().contains("latitude"));
    world.request(Request::Settings(SessionSettings {
        time_zone: Some("Europe/Paris".into()),
        location: Some(antiphon_messages::Location { latitude: 45.76404, longitude: 4.83566 }),
        ..Default::default()
    }));
    let (first, second) = (told(&mut world, 30), told(&mut world, 31));
    assert!(
        first[0].ends_with("near latitude 45.8, longitude 4.8. Today is Tuesday, May 5, 2026.")
    );
    assert_eq!(second, [&first[0], "The user's local time is 1:31 AM (Europe/Paris, UTC+02:00)."]);

    world.model.small = true;
    assert!(matches!(&told(&mut world, 32)[..], [only] if !only.contains("latitude")));
    world.model.small = false;
    let mut config = Config::default();
    config.conversation.place = false;
    world.machine.configure(Arc::new(config));
    assert!(!told(&mut world, 33).concat().contains("latitude"));
}

#[test]
fn a_devices_profile_goes_over_the_general_settings_and_under_its_own() {
    let changes = [
        ("conversation.persona", "chef"),
        ("devices.hall.persona", "terse"),
        ("devices.hall.language", "de"),
        ("devices.hall.room", "Hall"),
        ("devices.hall.voice", "thorsten"),
        ("devices.hall.wake_phrase", "computer"),
    ];
    let mut world = World::new(|config| *config = config.changed(changes).unwrap());
    assert!(system(&mut world).starts_with("You are a practical home cook."));

    let hall = SessionSettings { device_name: "Hall".into(), ..Default::default() };
    world.request(Request::Settings(hall.clone())).wait(20_000);
    let asked = world.requests.len();
    world.say("How is the clock?", 600).wait(5000);
    assert_eq!(world.requests.len(), asked, "it answered without its wake phrase");

    world.request(Request::Settings(SessionSettings { wake_phrase: Some("".into()), ..hall }));
    let told = system(&mut world);
    assert!(told.starts_with("You are a ship's computer."), "{told}");
    assert!(told.contains("Reply in German. The user is in this room: Hall."), "{told}");
    let spoken = world.spoken.last().unwrap();
    assert_eq!((&*spoken.language, &*spoken.voice), ("de", "thorsten"));
}

#[test]
fn an_affect_note_styles_the_voice_unless_the_user_has() {
    for (styles, own, style) in [(true, "", "calm"), (true, "loud", ""), (false, "", "")] {
        let mut world = World::new(|config| {
            (config.conversation.affect, config.speech.style) = (Affect::On, own.into());
        });
        (world.model.styles, world.answer) = (styles, "[affect: calm] It is fine.".into());
        assert_eq!(system(&mut world).contains("[affect:"), !style.is_empty());
        assert_eq!((&*world.spoken[0].style, world.history()[1]), (style, "It is fine."));
    }
}

#[test]
fn reasoning_is_never_kept_and_markdown_only_in_text() {
    for (text_only, kept) in [(false, "It is fine."), (true, "It is **fine**.")] {
        let mut world = World::new(|_| ());
        world.answer = "<think> let me see </think> It is **fine**.".into();
        world.request(Request::Settings(SessionSettings { text_only, ..Default::default() }));
        ask(&mut world, "Well?");
        assert_eq!(world.history()[1], kept);
    }
}

#[test]
fn a_reply_stops_at_its_limits() {
    let mut world = World::new(|config| config.conversation.max_sentences = 1);
    ask(&mut world, "Well?");
    assert_eq!(world.history()[1], "The old clock has been working well since morning.");

    let mut world = World::new(|config| config.conversation.max_stream_s = 1);
    world.answer = "and so on ".repeat(99);
    ask(&mut world, "Well?");
    assert!(world.wait(5000).history()[1].split(' ').count() < 33);
    assert_eq!(world.endings(), [Status::Completed]);
}

#[test]
fn whole_turns_make_way_for_the_current_message_and_its_context() {
    let mut world = World::new(|_| ());
    world.model.context_tokens = 400;
    ask(&mut world, "First?");
    world.workshop.plan.context = vec!["The user's dog is Rex.".into()];
    let roles = |prompt: &[ChatMessage]| Vec::from_iter(prompt.iter().map(ChatMessage::role));
    let prompt = ask(&mut world, "Second?");
    assert_eq!(roles(&prompt[1..]), [Role::User, Role::Assistant, Role::System, Role::User]);
    assert_eq!(prompt[3].text, "The user's dog is Rex.");

    let long = "word ".repeat(999);
    let prompt = ask(&mut world, &long);
    assert_eq!((prompt.len(), &prompt[2].text), (3, &long));
}

#[test]
fn a_long_result_is_cut_to_fit() {
    let mut world = World::new(|_| ());
    (world.model.tools, world.model.context_tokens) = (true, 1000);
    world.workshop.outcome.content = "wörd ".repeat(2000);
    let result = ask(&mut world, "Add milk").pop().unwrap();
    assert!(result.role() == Role::Tool && (1000..3000).contains(&result.text.len()));
}

#[test]
fn the_newest_fresh_frame_goes_with_a_question_that_needs_it() {
    let mut world = World::new(|_| ());
    (world.model.images, world.workshop.plan.image) = (true, true);
    world.request(Request::Frame(picture("old"))).request(Request::Frame(picture("new")));
    assert_eq!(shown(ask(&mut world, "What is this?")), [picture("new")]);
    world.workshop.plan.image = false;
    assert_eq!(shown(ask(&mut world, "Who wrote Emma?")), []);
    world.wait(30_000).workshop.plan.image = true;
    assert_eq!(shown(ask(&mut world, "And this?")), []);
    assert_eq!(world.request(Request::Frame(picture(""))).refusals(), ["invalid_image"]);
}

#[test]
fn a_picture_in_a_message_is_seen_once_or_said_to_be_unseen() {
    for sees in [true, false] {
        let mut world = World::new(|_| ());
        world.model.images = sees;
        let message =
            ChatMessage { images: vec![picture("cat")], ..ChatMessage::new(Role::User, "Name it") };
        world.request(Request::AddItem(Item { id: "photo".into(), message: Some(message) }));
        world.request(Request::Respond(Default::default())).wait(5000);
        let first = world.requests.pop().map(|request| shown(request.messages));
        assert_eq!(first, sees.then(|| vec![picture("cat")]));
        assert_eq!(world.history()[1].contains("can't see"), !sees);
        assert_eq!(shown(ask(&mut world, "Who wrote Emma?")), []);
    }
}

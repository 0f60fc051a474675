use antiphon_messages::{SessionSettings, conversation_event::Kind, join_request::Kind as Request};

use super::world::{DEVICE, Stage, World};
use crate::{
    Announcement,
    Delivery::{self, Failed, Heard, Missed, Sent},
    Event,
};

const LONG_NEWS: &str = "Your timer for the pasta in the big pot is done.";

fn news(text: &str) -> Event {
    let (id, device_id) = (text.into(), DEVICE.into());
    Event::Announce(Announcement { id, device_id, text: text.into(), ..Default::default() })
}

fn settled() -> World {
    let mut world = World::new(|_| ());
    world.wait(2000);
    world
}

/// The device vouches for every reply that asked it to.
fn vouch(world: &mut World, device_id: &str) {
    let wanted = world.all(|kind| match kind {
        Kind::ReplyStarted(it) if it.wants_receipt => Some(it.reply_id.clone()),
        _ => None,
    });
    for request in wanted.into_iter().map(Request::Receipt) {
        world.handle(Event::Request { device_id: device_id.into(), request });
    }
}

#[test]
fn announcements_wait_until_nobody_is_speaking() {
    let mut world = settled();
    world.speak_for("How is the clock?", 400).handle(news("Time is up."));
    world.handle(news("So is the **other**."));
    vouch(world.pause().wait(7000), DEVICE);
    assert_eq!(world.history()[1..], [&*world.answer, "Time is up.", "So is the other."]);
    assert_eq!(world.announced, [Heard, Heard]);
}

#[test]
fn only_a_receipt_for_what_was_played_or_cut_off_makes_it_heard() {
    let leave = |world: &mut World| world.handle(Event::Left { device_id: DEVICE.into() });
    let cancel = |world: &mut World| _ = world.request(Request::Cancel(Default::default()));
    type Ending<'a> = &'a dyn Fn(&mut World);
    let endings: [(u64, Ending, Delivery); 9] = [
        (3000, &|_| (), Heard),
        (1000, &|world| _ = world.say("Stop.", 300), Heard),
        (1000, &cancel, Heard),
        (0, &cancel, Sent),
        (3000, &leave, Sent),
        (3000, &|world| _ = world.wait(5000), Sent),
        (
            3000,
            &|world| {
                vouch(world, "another");
                world.wait(5000);
            },
            Sent,
        ),
        (1000, &leave, Missed),
        (1000, &|world| _ = world.restart_capture(), Failed),
    ];
    for (case, (after_ms, end, delivery)) in endings.into_iter().enumerate() {
        let mut world = settled();
        world.handle(news(LONG_NEWS));
        end(world.wait(after_ms));
        vouch(world.wait(1500), DEVICE);
        assert_eq!(world.wait(8000).announced, [delivery], "case {case}");
    }
}

#[test]
fn text_is_not_hearing_and_some_devices_are_told_nothing() {
    let usual = SessionSettings::default;
    for (settings, delivery, history) in [
        (SessionSettings { text_only: true, ..usual() }, Sent, vec!["Time is up."]),
        (SessionSettings { safe_tools_only: true, ..usual() }, Missed, vec![]),
        (SessionSettings { announcements: Some(false), ..usual() }, Missed, vec![]),
    ] {
        let mut world = World::new(|_| ());
        world.handle(news("Time is up."));
        vouch(world.request(Request::Settings(settings)).wait(3000), DEVICE);
        assert_eq!((world.history(), &world.announced[..]), (history, &[delivery][..]));
    }
}

#[test]
fn a_device_that_is_never_free_gives_it_back() {
    let mut world = settled();
    world.answer = "This story goes on and on for a very long time indeed. ".repeat(40);
    world.workshop.plan.step = crate::Step::Say(world.answer.clone());
    world.say("Tell a story", 400).wait(2000).handle(news("Time is up."));
    assert!(world.wait(59_000).announced.is_empty());
    assert_eq!(world.wait(2000).announced, [Missed]);
}

#[test]
fn after_a_failure_of_the_voice_the_next_one_waits() {
    let mut world = settled();
    world.broken = Some(Stage::Tts);
    world.handle(news(LONG_NEWS));
    assert_eq!(world.wait(5000).announced, [Failed]);
    world.broken = None;
    world.handle(news(LONG_NEWS));
    assert!(world.wait(20_000).spoken.is_empty());
    assert_eq!(world.wait(15_000).history().last(), Some(&LONG_NEWS));
}

#[test]
fn a_device_that_capture_has_not_attached_has_failed_to_play_it() {
    let mut world = settled();
    world.request(Request::Open(Default::default())).handle(news(LONG_NEWS));
    assert_eq!(world.wait(5000).announced, [Failed]);
}

#[test]
fn a_request_that_crosses_an_announcement_waits_for_it() {
    let mut world = settled();
    world.handle(news("Time is up."));
    world.request(Request::Respond(Default::default()));
    assert_eq!(world.wait(8000).prompts.len(), 1);
}

#[test]
fn an_announcement_is_said_again_when_asked_for_in_any_complete_language() {
    for (code, words) in [
        ("en", "Sorry, I didn't catch that"),
        ("de", "Kannst du das bitte wiederholen?"),
        ("fr", "Pardon, je n'ai pas compris"),
        ("es", "¿Me lo puedes repetir?"),
        ("nl", "Kun je dat nog een keer zeggen?"),
        ("pt", "Desculpa, não percebi"),
    ] {
        let mut world = World::new(|config| config.conversation.language = code.into());
        world.wait(2000).handle(news("Time is up."));
        vouch(world.wait(3000), DEVICE);
        world.say(words, 1500).wait(5000);
        assert_eq!(world.history(), ["Time is up.", words, "Time is up."]);
    }
}

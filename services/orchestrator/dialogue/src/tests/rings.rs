use std::time::Duration;

use antiphon_config::Config;
use antiphon_messages::{
    ChatMessage, Item, Role, SessionSettings, Tone,
    conversation_event::{Kind, reply_ended::Status},
    join_request::Kind as Request,
};

use super::world::{DEVICE, Stage, World};
use crate::{
    Announcement,
    Delivery::{Failed, Heard, Missed, RangOut, Sent},
    Event, Ring, Signal,
};

const WORDS: &str = "This is your bus stop alarm.";
const MINUTES_5: Option<Duration> = Some(Duration::from_secs(300));
/// From the start of a ring: in its first tone, its first gap, and its second round.
const MOMENTS_MS: [u64; 3] = [1000, 5500, 9500];

fn announce(world: &mut World, id: &str, signal: Signal) {
    let (id, device_id, text) = (id.into(), DEVICE.into(), WORDS.into());
    let card = Some(serde_json::json!({"type": "timer"}));
    world.handle(Event::Announce(Announcement { id, device_id, text, card, signal }));
}

fn ring(lasts: Option<Duration>) -> Signal {
    Signal::Ring(Ring { is_alarm: true, lasts, words_again: "Again.".into() })
}

fn speaker(change: impl FnOnce(&mut Config)) -> World {
    let mut world = World::new(change);
    world.vouches = true;
    let settings = SessionSettings { announcements: Some(true), ..Default::default() };
    world.request(Request::Settings(settings)).wait(2000);
    world
}

fn ringing(change: impl FnOnce(&mut Config)) -> World {
    let mut world = speaker(change);
    announce(&mut world, "alarm", ring(MINUTES_5));
    world
}

fn with_a_phrase(config: &mut Config) {
    config.wake.phrase = Some("Jarvis".into());
}

fn with_a_model(config: &mut Config) {
    config.wake.model = Some("hey_jarvis".into());
}

fn tones(world: &World) -> Vec<Tone> {
    world.replies.iter().map(|it| it.tone).filter(|&tone| tone != Tone::Unspecified).collect()
}

fn rings_on(world: &mut World) -> bool {
    let before = tones(world.wait(5000)).len();
    tones(world.wait(30_000)).len() > before
}

fn type_in(world: &mut World, words: &str) {
    let message = Some(ChatMessage::new(Role::User, words));
    world.request(Request::AddItem(Item { id: "typed".into(), message }));
    world.request(Request::Respond(Default::default()));
}

#[test]
fn it_rings_louder_with_gaps_and_few_words_until_its_time_is_up() {
    let mut world = ringing(|_| ());
    assert!(world.wait(299_000).announced.is_empty());
    assert_eq!(world.wait(6000).announced, [RangOut]);
    assert_eq!(tones(&world)[..4], [Tone::SoftAlarm, Tone::SoftAlarm, Tone::Alarm, Tone::Alarm]);
    let starts = Vec::from_iter(world.replies.iter().map(|it| it.released_ms));
    assert!(starts.windows(2).all(|it| (7000..8500).contains(&(it[1] - it[0]))), "{starts:?}");
    let stored = Vec::from_iter(world.stored.iter().map(|(.., text)| &**text));
    assert_eq!(stored, [WORDS, "Again.", "Again.", "Again.", "Again.", "Again."]);
    let extras = world.all(|kind| matches!(kind, Kind::Card(_) | Kind::Ledger(_)).then_some(()));
    assert_eq!(extras.len(), 1, "one card, and no ledger");
    assert!(!rings_on(&mut world));
}

#[test]
fn words_stop_it_at_any_moment_with_no_wake_word() {
    for waking in [|_: &mut Config| (), with_a_phrase, with_a_model] {
        for (after_ms, words) in [(1000, "I'm up"), (5500, "Stop."), (9500, "Stop.")] {
            let mut world = ringing(waking);
            world.wait(after_ms).say(words, 400).wait(1000);
            assert_eq!(world.announced, [Heard], "after {after_ms} ms");
            assert!(!rings_on(&mut world) && world.prompts.is_empty());
            assert_eq!(world.history().last(), Some(&"Stopped."));
        }
    }
}

#[test]
fn a_snooze_needs_no_wake_word_and_other_talk_does() {
    for waking in [with_a_phrase, with_a_model] {
        for after_ms in MOMENTS_MS {
            let mut world = ringing(waking);
            world.wait(after_ms).say("Pass the salt", 700).wait(9000);
            assert!(!world.history().contains(&"Pass the salt"));
            world.say("Five more minutes", 700).wait(1000);
            assert!(world.history().contains(&"Five more minutes"));
        }
    }
}

#[test]
fn a_request_a_cough_a_mumble_and_its_own_echo_leave_it_ringing() {
    let sounds =
        [("How is the clock?", 900), ("", 300), ("", 1200), ("No", 300), ("Thank you.", 400)];
    for (words, ms) in sounds {
        for after_ms in MOMENTS_MS {
            let mut world = ringing(|_| ());
            world.wait(after_ms).say(words, ms);
            assert!(rings_on(&mut world) && world.announced.is_empty(), "{words} at {after_ms}");
        }
    }
    for echo in ["stop", "stop alarm", "What's it?"] {
        let mut world = ringing(|_| ());
        assert!(rings_on(world.wait(3900).say(echo, 300)), "{echo}");
        assert!(!world.history().contains(&echo));
    }
}

#[test]
fn an_old_stop_and_a_stop_of_another_reply_leave_it_ringing() {
    let mut world = speaker(|_| ());
    world.say("How is the clock?", 800).wait(1500).say("Stop", 300).wait(2000);
    announce(&mut world, "alarm", ring(MINUTES_5));
    world.wait(500).say("", 1200).wait(1000);
    world.say("And the clock?", 800).wait(1500).say("Stop", 300);
    assert!(rings_on(&mut world) && world.announced.is_empty());
}

#[test]
fn a_cancel_stops_it_unless_it_makes_way_for_a_request() {
    for after_ms in MOMENTS_MS {
        let mut world = ringing(|_| ());
        world.wait(after_ms).request(Request::Cancel(Default::default()));
        assert!(!rings_on(&mut world) && world.refusals().is_empty());
        assert_eq!(world.announced, [Heard]);

        let mut world = ringing(|_| ());
        type_in(world.wait(after_ms).request(Request::Cancel(Default::default())), "Hello");
        assert!(rings_on(&mut world) && world.prompts.len() == 1);

        let mut world = ringing(|_| ());
        world.wait(after_ms).speak_for("", 1200).request(Request::Cancel(Default::default()));
        assert!(rings_on(world.pause()), "a client cancels whenever speech starts");

        let mut world = ringing(|_| ());
        type_in(world.wait(after_ms), "stop");
        assert_eq!(world.wait(100).announced, [Heard]);
    }
}

#[test]
fn it_falls_silent_at_once_when_it_is_withdrawn() {
    let mut world = ringing(|_| ());
    world.wait(1000).handle(Event::Withdraw { id: "alarm".into() });
    assert_eq!((world.endings(), &world.announced[..]), (vec![Status::Cancelled], &[Missed][..]));
    assert!(!rings_on(&mut world));
}

#[test]
fn another_room_stops_it_only_with_words_that_can_mean_nothing_nearer() {
    for (rings, words, stops) in [
        (true, "Stop", 1),
        (true, "Turn off the alarm", 1),
        (true, "Cancel the timer", 0),
        (true, "Turn it off", 0),
        (true, "No", 0),
        (false, "Stop", 0),
    ] {
        let mut world = speaker(|_| ());
        world.machine.set_house_rings(rings);
        assert_eq!(world.say(words, 500).wait(2000).stops_elsewhere, stops, "{words}");
    }
}

#[test]
fn it_rings_with_the_voice_down_and_over_a_radio() {
    let mut world = speaker(|_| ());
    world.broken = Some(Stage::Tts);
    announce(&mut world, "alarm", ring(MINUTES_5));
    assert!(rings_on(&mut world) && world.endings().iter().all(|&it| it == Status::Completed));
    assert_eq!(world.say("Stop", 300).wait(1000).announced, [Heard]);

    let mut world = speaker(with_a_phrase);
    announce(world.speak_for("And now the news", 1000), "alarm", ring(MINUTES_5));
    assert_eq!(tones(world.wait(3100)).len(), 1);
}

#[test]
fn it_is_given_back_when_nothing_shows_that_it_is_played() {
    let leave = |world: &mut World| world.handle(Event::Left { device_id: DEVICE.into() });
    type Mishap<'a> = &'a dyn Fn(&mut World);
    let mishaps: [(Mishap, _); 3] = [
        (&|world| world.vouches = false, Sent),
        (&|world| _ = world.restart_capture(), Failed),
        (&leave, Missed),
    ];
    for (mishap, delivery) in mishaps {
        let mut world = ringing(|_| ());
        mishap(world.wait(9500));
        assert_eq!(world.wait(9000).announced, [delivery]);
    }
}

#[test]
fn a_reminder_and_a_ring_of_one_round_are_heard_once() {
    for (signal, tone) in [(Signal::Chime, Tone::Chime), (ring(None), Tone::SoftAlarm)] {
        let mut world = speaker(|_| ());
        announce(&mut world, "once", signal);
        assert_eq!(tones(world.wait(30_000)), [tone]);
        assert_eq!((world.history(), &world.announced[..]), (vec![WORDS], &[Heard][..]));
    }
}

#[test]
fn two_rings_take_turns_with_a_reminder_and_one_stop_ends_both() {
    let mut world = ringing(|_| ());
    let timer = Ring { is_alarm: false, lasts: MINUTES_5, words_again: String::new() };
    announce(&mut world, "timer", Signal::Ring(timer));
    announce(&mut world, "reminder", Signal::Chime);
    use Tone::{Chime, SoftAlarm, Timer};
    assert_eq!(tones(world.wait(29_000))[..5], [SoftAlarm, Chime, Timer, SoftAlarm, Timer]);
    assert_eq!(world.say("I'm up", 400).wait(1000).announced, [Heard; 3]);
}

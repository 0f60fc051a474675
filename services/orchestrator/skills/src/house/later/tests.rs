use antiphon_intents::Intent;
use antiphon_language::Language;
use jiff::{civil::date, tz::TimeZone};
use serde_json::json;

use super::timing::Timing;
use crate::tests::world::World;

/// `check`, with short names for a call's words. Its timing stands among them, by its name.
fn check(world: &World, table: &str) {
    let names = [("DO", "home_control"), ("FAN", "fan.attic"), ("ON", "fan.turn_on")];
    world
        .check(&names.iter().fold(table.to_owned(), |all, (name, words)| all.replace(name, words)));
}

fn timing(world: &World, text: &str) -> Timing {
    let intent = world.in_scene(|matcher, scene| matcher.recognize(text, None, scene));
    let Some(Intent::Call(call)) = intent else { panic!("{text:?} gave {intent:?}") };
    let (timing, request) = Timing::split(call.arguments());
    assert_eq!(request, json!({"service": "fan.turn_on", "entity_ids": ["fan.attic"]}), "{text}");
    timing
}

#[test]
fn a_start_and_a_length_are_read_in_each_language() {
    let later = Timing { in_seconds: Some(600.0), ..Timing::default() };
    let at_nine = Timing { at: Some("21:00".into()), ..Timing::default() };
    let lasting = Timing { for_seconds: Some(600.0), ..Timing::default() };
    let both = Timing { for_seconds: Some(600.0), ..at_nine.clone() };
    for (code, template, words) in [
        ("en", "Turn on the attic fan {}", ["in ten minutes", "at 9 pm", "for ten minutes"]),
        ("de", "Schalte {} Attic Fan an", ["in zehn Minuten", "um 21 Uhr", "für zehn Minuten"]),
        ("fr", "Allume Attic Fan {}", ["dans dix minutes", "à 21 heures", "pendant dix minutes"]),
        ("es", "Enciende Attic Fan {}", ["en diez minutos", "a las 9 de la noche", "diez minutos"]),
        (
            "nl",
            "Zet Attic Fan {} aan",
            ["over tien minuten", "om 21 uur", "gedurende tien minuten"],
        ),
        ("pt", "Liga Attic Fan {}", ["daqui a dez minutos", "às 21 horas", "por dez minutos"]),
    ] {
        let (world, two) = (World::new().speaking(code), words[1..].join(" "));
        for (words, wanted) in
            words.into_iter().chain([&*two]).zip([&later, &at_nine, &lasting, &both])
        {
            assert_eq!(timing(&world, &template.replace("{}", words)), *wanted, "{code}: {words}");
        }
    }
    let french = "Éteins les lumières de la Office à 22h30 => home_control 22:30 light.office…";
    World::new().speaking("fr").check(french);
    assert_eq!(timing(&World::new().speaking("ru"), "Включи Attic Fan через 10 минут"), later);
}

#[test]
fn a_time_is_for_the_requests_that_it_stands_with() {
    check(
        &World::new(),
        "In a minute, turn on the fan | Wait a minute and then turn on the fan => DO FAN 60 ON
        In a minute, turn on the fan and turn off the bed light => DO FAN 60 ON + DO light.bed 60 light.turn_off
        Turn on the fan and turn it off in a minute | Turn on the fan, wait one minute, then turn it off => DO FAN ON + DO FAN 60 fan.turn_off
        Set a timer for an hour and turn on the fan in a minute => set_timer 3600 + DO FAN 60 ON
        Tomorrow turn on the fan at 7 am | Turn on the fan tomorrow morning / at seven => DO 07:00 2026-06-16 FAN ON
        Turn on the fan tonight | Turn on the fan in the morning => ask At what time?
        Turn on the fan tomorrow / seven => DO 07:00 2026-06-16 true FAN ON
        Turn on the fan tomorrow / I have 3 cats => chat
        Open the blind in a minute / the left one => DO cover.left 60 cover.open_cover
        Turn off the bed light in a minute / And the reading lamp too => DO light.reading 60 light.turn_off
        Turn off the bed light in a minute / No, the reading lamp => home_cancel light.bed light.turn_off + DO light.reading 60 light.turn_off
        Turn off the bed light and the fan in a minute | Turn off the bed light in a minute and the fan too => DO light.bed 60 light.turn_off + DO FAN 60 fan.turn_off
        Turn off the bed light now and the fan in a minute => DO light.bed light.turn_off + DO FAN 60 fan.turn_off
        Turn on the fan for a minute and then turn it off => DO FAN ON + DO FAN 60 fan.turn_off
        Turn on the fan in a minute and then lock the front door => DO FAN 60 ON + DO lock.front 60 lock.lock
        In a minute turn on the fan and in two minutes turn it off => DO FAN 60 ON + DO FAN 120 fan.turn_off
        Turn off the bed light in a minute and the fan in an hour => DO light.bed 60 light.turn_off + DO FAN 3600 fan.turn_off
        Keep the fan on for a minute | Turn on the fan, in a minute | Turn on the fan in a minute, please => DO FAN 60 ON
        Turn on the fan for a minute / Turn it off => DO FAN fan.turn_off
        Look happy in ten minutes => unable I can only put off…
        Turn on the fan every day at 9 pm | Turn on the fan in a minute if it rains => unable I didn't follow…
        Don't turn on the fan in ten minutes => say All right…
        I will turn on the fan in ten minutes | The fan was on for ten minutes | See you at 9 pm => chat",
    );
}

#[test]
fn what_waits_can_be_asked_about_and_cancelled() {
    check(
        &World::new(),
        "What's scheduled? | Are there any delayed commands? => home_waiting
        Cancel the delayed command => home_cancel
        Cancel all scheduled commands => home_cancel true
        Cancel the delayed command for the fan => home_cancel…
        Turn on the fan in a minute / Never mind | Turn on the fan at 9 pm / Cancel that | Turn on the fan at 9 pm / Don't turn on the fan => home_cancel FAN ON",
    );
}

#[test]
fn a_time_on_the_clock_is_the_next_one_and_at_most_a_week_away() {
    // The clocks go forward that night.
    let zone = TimeZone::get("Europe/Berlin").unwrap();
    let now = date(2026, 3, 28).at(20, 0, 0, 0).to_zoned_datetime(zone).unwrap();
    for (arguments, wanted) in [
        (json!({"at": "21:00"}), "2026-03-28T21:00:00"),
        (json!({"at": "09:00"}), "2026-03-29T09:00:00"),
        (json!({"at": "09:00", "either_half": true}), "2026-03-28T21:00:00"),
        (json!({"at": "02:30"}), "2026-03-29T03:30:00"),
        (json!({"at": "09:00", "day": "2026-03-28"}), "That time has already passed"),
        (json!({"at": "09:00", "day": "2026-04-05"}), "I can wait 7 days at the most."),
        (json!({"in_seconds": 1e300}), "I can wait 7 days at the most."),
        (json!({"at": "dusk"}), "I can't tell what time"),
        (json!({"day": "2026-03-29"}), "I can't tell what time"),
    ] {
        let timing = Timing::split(&arguments).0;
        let got = match timing.check().and_then(|()| timing.moment(&now)) {
            Ok(moment) => moment.datetime().to_string(),
            Err(fault) => fault.said_in(Language::ENGLISH),
        };
        assert!(got.starts_with(wanted), "{arguments}: {got}");
    }
    assert!(Timing::split(&json!({"in_seconds": 0, "at": "", "for_seconds": 0})).0.is_empty());
}

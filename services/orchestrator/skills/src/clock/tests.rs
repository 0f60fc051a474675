use antiphon_intents::Intent;
use antiphon_language::{Language, grammar::Utterance, times};
use antiphon_tools::Caller;
use jiff::Timestamp;

use super::tools::Clock;
use crate::tests::world::World;

#[test]
fn requests() {
    World::new().check(
        "What time is it? | Hey, could you tell me the time, please? | what's the time right now => get_time
        Jarvis, what time is it? | Do you know what time it is? | WHAT TIME IS IT | Time, please => get_time
        Have you got the time? | Current time | time check => get_time
        What's the date? | What is today's date | What day is it today? | What’s the date today? => get_date
        What is today? | What day of the week is it? | Which year are we in? | Today's date => get_date
        What's the date and time? | what time and day is it => get_date + get_time",
    );
}

#[test]
fn each_language_is_answered_in_its_own_words_and_by_the_callers_zone() {
    let now: Timestamp = "2025-12-31T11:05:00Z".parse().unwrap();
    for (code, question, answer) in [
        ("en", "What time is it?", "It's 12:05 AM."),
        ("en", "What's the date?", "It's Thursday, January 1, 2026."),
        ("de", "Wie spät ist es?", "Es ist 0:05 Uhr."),
        ("de", "Den Wievielten haben wir heute?", "Heute ist Donnerstag, der 1. Januar 2026."),
        ("fr", "Quelle heure est-il ?", "Il est minuit 5."),
        ("fr", "On est quel jour ?", "Nous sommes le jeudi 1er janvier 2026."),
        ("es", "¿Qué hora es?", "Son las 0:05."),
        ("es", "¿A cuántos estamos hoy?", "Hoy es jueves 1 de enero de 2026."),
        ("nl", "Hoe laat is het?", "Het is 0 uur 5."),
        ("nl", "Welke dag is het vandaag?", "Het is donderdag 1 januari 2026."),
        ("pt", "Que horas são?", "É meia-noite e 5."),
        ("pt", "Que dia é hoje?", "Hoje é quinta-feira, 1 de janeiro de 2026."),
        // These are in Home Assistant's words.
        ("da", "Hvad er klokken?", "00:05"),
        ("ru", "Какое сегодня число?", "четверг"),
    ] {
        let world = World::new().speaking(code);
        let intent = world.in_scene(|matcher, scene| matcher.request(question, scene));
        let Some(Intent::Call(call)) = intent else { panic!("{question}: {intent:?}") };
        let (time_zone, language) = (Some("pacific/auckland ".into()), world.language);
        let caller = Caller { time_zone, language, reply: call.reply.clone(), ..Caller::default() };
        let tool = if call.name == "get_time" { Clock::Time } else { Clock::Date };
        let said = tool.read(now, &caller).spoken.unwrap();
        assert!(said.contains(answer), "{question}: {said}");
    }
}

#[test]
fn other_words_read_the_clock_only_for_here_and_now() {
    let tool =
        |text, code| super::intents::clock_reading(text, Language::of(code)).map(|it| it.name);
    assert_eq!(tool("What month is it?", "en").as_deref(), Some("get_date"));
    assert_eq!(tool("Is it noon yet?", "en").as_deref(), Some("get_time"));
    assert_eq!(tool("Ist schon Wochenende?", "de").as_deref(), Some("get_date"));
    assert_eq!(tool("How late is it in Atlantis?", "en"), None);
    assert_eq!(tool("Quelle heure est-il à Tokyo ?", "fr"), None);
}

/// It is here because number words are fetched with Home Assistant's sentences.
#[test]
fn times_are_read_in_a_recognisers_words() {
    crate::tests::world::find_published();
    let now = "2030-03-04T10:00[UTC]".parse().unwrap();
    for (code, text, title) in [
        ("de", "am einundzwanzigsten März um achtzehn Uhr einen Termin", "einen Termin"),
        ("fr", "le vingt et un mars à dix-huit heures une réunion", "une réunion"),
        ("es", "el veintiuno de marzo por la tarde a las seis una cita", "una cita"),
        ("nl", "op eenentwintig maart om achttien uur een vergadering", "een vergadering"),
        ("pt", "no dia vinte e um de março às dezoito horas uma reunião", "uma reunião"),
    ] {
        let scan = times::scan(&Utterance::new(text, Language::of(code))).unwrap();
        let local = scan.when.moment(&now, times::Guess::Never).map(|it| it.local.to_string());
        assert_eq!((local.as_deref(), &*scan.rest(text)), (Ok("2030-03-21T18:00:00"), title));
    }
}

#[test]
fn another_day_is_told_with_how_far_off_it_is() {
    let now: Timestamp = "2026-06-15T12:00:00Z".parse().unwrap();
    for (code, question, answer) in [
        ("de", "Welches Datum ist am Freitag?", "Das ist Freitag, 19. Juni 2026, in 4 Tagen."),
        ("fr", "Quelle était la date d'hier ?", "C’était le dimanche 14 juin 2026."),
        ("es", "¿Cuántos días faltan para el veinte de junio?", "dentro de 5 días."),
        ("nl", "Op welke dag valt kerstavond?", "donderdag 24 december 2026, over 192 dagen."),
        ("pt", "Que dia é amanhã?", "É terça-feira, 16 de junho de 2026."),
    ] {
        let world = World::new().speaking(code);
        let Some(Intent::Call(call)) = world.intent(question) else { panic!("{question}") };
        let caller =
            Caller { time_zone: Some("UTC".into()), language: world.language, ..Caller::default() };
        let said =
            super::tools::other_date(call.arguments()["day"].as_str().unwrap(), now, &caller);
        assert!(said.content.ends_with(answer), "{question}: {}", said.content);
    }
}

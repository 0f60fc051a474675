//! Several requests in one turn, and requests that the rest of the turn forbids or limits.

use super::world::World;

/// `check`, with short names for three calls.
fn check(world: &World, table: &str) {
    let calls = [
        ("BED", "home_control light.bed light.turn_off"),
        ("FAN", "home_control fan.attic fan.turn_on"),
        ("LOCK", "home_control lock.front lock.lock"),
    ];
    world.check(&calls.iter().fold(table.to_owned(), |all, (name, call)| all.replace(name, call)));
}

#[test]
fn requests_of_any_skills_are_made_in_the_order_that_they_were_said() {
    check(
        &World::new(),
        "Turn off the bed light and lock the front door | Could you turn off the bed light and lock the front door? => BED + LOCK
        Turn off the kitchen lights and close the office blinds => home_control light.ceiling light.counter light.turn_off + home_control cover.left cover.right cover.close_cover
        Set a timer for ten minutes and turn on the fan | Set a timer for ten minutes, then turn on the fan => set_timer 600 + FAN
        Set a timer for ten minutes. Turn on the fan. | Okay, set a timer for ten minutes and also turn on the fan, please => set_timer 600 + FAN
        Set a timer for an hour and a half and turn on the fan => set_timer 5400 + FAN
        Turn off the bed light, set a timer for 1 minute, and lock the front door => BED + set_timer 60 + LOCK
        What time is it and what's the date? => get_time + get_date
        What time is it and turn on the fan | What time is it? Turn on the fan. => get_time + FAN
        Then turn on the fan | Hey Jarvis, turn on the fan | Never mind, turn on the fan => FAN
        I'm off to bed, set a timer for a minute | Set a timer for a minute, if you don't mind => set_timer 60",
    );
}

#[test]
fn a_later_part_goes_on_from_the_one_before_it() {
    World::new().check(
        "What time is it, turn off the bed light and then turn it on => get_time + home_control light.bed light.turn_off + home_control light.bed light.turn_on",
    );
}

#[test]
fn a_part_with_no_target_takes_that_of_a_doubted_part_and_is_doubted_too() {
    let mut world = World::new();
    world.room = "Kitchen";
    world.check(
        "Bed-lep on, half brightness => doubt home_control light.bed light.turn_on + doubt home_control 50 light.bed light.turn_on",
    );
    for text in ["Counter-lep on, half brightness", "Turn on the lava lamp, half brightness"] {
        assert!(world.intent(text).is_none_or(|it| it.calls().next().is_none()), "{text}");
    }
}

#[test]
fn a_dictation_is_not_cut_and_no_other_wildcard_swallows_a_request() {
    check(
        &World::new(),
        "Take a note: buy milk and turn on the fan => save_note buy milk and turn on the fan
        Remind me in ten minutes to feed the cat and turn on the fan => set_reminder 600 feed the cat and turn on the fan
        Remind me to feed the cat in ten minutes and turn on the fan => set_reminder 600 feed the cat + FAN
        Turn on the fan and remind me in a minute to buy salt and pepper => FAN + set_reminder 60 buy salt and pepper
        Search the web for salt and pepper => web_search salt and pepper
        Search the web for salt and pepper and turn on the fan => web_search salt and pepper + FAN
        What's the weather in Oslo and turn on the fan => get_weather Oslo + FAN",
    );
}

#[test]
fn each_question_back_is_put_in_its_turn() {
    check(
        &World::new(),
        "Set a timer and turn on the fan => FAN + ask For how long?
        Set a timer and open the blind / ten minutes => set_timer 600 + ask Which one…
        Set a timer and open the blind / ten minutes / the left one => home_control cover.left cover.open_cover",
    );
}

#[test]
fn a_part_that_is_not_understood_is_named_and_the_rest_is_done_only_if_it_stands_alone() {
    check(
        &World::new(),
        "Turn on the fan and tell me a joke => FAN + unable I didn't understand “tell me a joke”…
        Turn on the fan. Sing for us. => doubt FAN + unable I didn't understand…
        Sing a song and turn on the fan => unable I didn't understand “Sing a song”, so I left that out. + doubt FAN
        Unlock the front door if Sam comes | If Sam comes, unlock the front door | Turn on the fan at sunset => unable I didn't follow…
        Turn on the fan and lock the front door when I leave | Turn on the fan, she said => unable I didn't follow…
        Turn off all the lights except the bed light and the gizmo => unable…
        Turn on the fan and don't lock the front door | Turn on the fan every morning => unable I didn't follow…
        Pause and think about it | What is the time and space complexity of sorting? => chat
        I want to go home and turn on the fan | How do I get in and turn on the fan? => chat",
    );
    let heard = World::new().hear("Is the front door locked and the bed light off?");
    assert!(!heard.contains("+ home_control"), "{heard}");
}

#[test]
fn a_reason_is_passed_over_unless_it_limits_or_asks() {
    check(
        &World::new(),
        "Set a timer for a minute, I need a sit down | Phew, set a timer for a minute, she's on her way => set_timer 60
        I've put the rice on, set a timer for a minute | Before I forget, set a timer for a minute => set_timer 60
        Set a timer for a minute, I need it only if it rains => unable…
        Set a timer for a minute, I need the fan on => set_timer 60 + …",
    );
}

#[test]
fn what_is_negated_or_taken_back_is_never_done() {
    check(
        &World::new(),
        "Don't turn on the bed light. | Please do not cancel the timer | Never unlock the front door => say All right, I've changed nothing.
        I don't want you to stop the music | Don't turn on the fan and lock the front door => say All right, I've changed nothing.
        Don't turn off the bed light, turn on the fan => FAN
        Turn on the fan, no wait | Turn on the fan, if you can, no | Set a timer for a minute. Actually, never mind. => say…
        Set a timer for five minutes, no, ten minutes | Set a timer for five minutes, I mean ten => set_timer 600
        Set a timer for five minutes, no, turn on the fan => FAN
        Turn on the fan and set a timer for five minutes, sorry, ten minutes => FAN + set_timer 600
        Don't worry | I don't know what time it is, do I | Never again => chat",
    );
}

#[test]
fn each_language_has_its_own_words() {
    for (code, both, negated, limited) in [
        (
            "de",
            "Schalte Attic Fan an und wie spät ist es",
            "Schalte Attic Fan nicht an",
            "Schalte Attic Fan an, wenn es regnet",
        ),
        (
            "fr",
            "Allume Attic Fan puis quelle heure est-il",
            "N'allume pas Attic Fan",
            "Allume Attic Fan quand il pleut",
        ),
        (
            "es",
            "Enciende Attic Fan y qué hora es",
            "No enciendas Attic Fan",
            "Enciende Attic Fan cuando llueva",
        ),
        (
            "nl",
            "Zet Attic Fan aan en hoe laat is het",
            "Zet Attic Fan niet aan",
            "Zet Attic Fan aan als het regent",
        ),
        (
            "pt",
            "Liga Attic Fan e que horas são",
            "Não ligues Attic Fan",
            "Liga Attic Fan quando chover",
        ),
    ] {
        let world = World::new().speaking(code);
        let [forbidden, hedged] =
            ["turns.forbidden", "turns.hedged"].map(|it| world.language.line(it));
        let table = format!(
            "{both} | Turn on the attic fan and what time is it => FAN + get_time
            {negated} | Don't turn on the attic fan => say {forbidden}
            {limited} => unable {hedged}"
        );
        check(&world, &table);
    }
    check(&World::new().speaking("da"), "Tænd Attic Fan og sluk Bed Light => FAN + BED");
}

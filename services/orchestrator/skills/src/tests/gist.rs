//! A request among lead-ins, reasons and asides, for any skill.

use antiphon_intents::{Intent, is_said_among_talk};
use antiphon_language::{Language, requests::asks_for_a_repeat};

use super::world::World;

#[test]
fn talk_is_set_aside() {
    World::new().check(
        "My sister has turned up, set a timer for a minute | Goodness, set a timer for a minute, the phone is ringing => set_timer 60
        The bus was packed so set a timer for a minute | set a timer for a minute someone's knocking => set_timer 60
        Well then, you may set a timer for a minute, dear | Do set a timer for a minute, if you would => set_timer 60
        The clock has stopped. What time is it? | What time is it? My watch is slow => get_time
        Nice weather. Set a timer for a minute => doubt set_timer 60",
    );
}

#[test]
fn talk_says_what_it_stands_for() {
    World::new().check(
        "The loaf's out, you can cancel that timer => cancel_timer timer loaf
        Ana has watered the ferns, check that off => list_tick the ferns
        Except I forgot lentils, add those => list_add lentils
        Add tea / Gran has sent a pot of honey, so take that off the list => list_remove the honey
        The gravy is lumpy, what time is it? => get_time
        Is the bed light on? If so, turn it off => home_state light.bed on + home_control light.bed light.turn_off
        Is the front door locked? If not lock it => home_state lock.front locked + home_control lock.front lock.lock",
    );
}

#[test]
fn talk_that_may_speak_against_a_change_stops_it() {
    let world = World::new();
    let texts = "Gran shouted, set a timer for a minute | Set a timer for a minute, my brother said | My motto is, unlock the front door
        Set a timer for a minute, I was only joking | Set a timer for a minute, the dough is ready when it doubles
        Is the bed light on? If so, unlock the front door | Is it raining? If so, close it | The garage door is stuck, don't open it
        Turn on the attic fan. No, the noise is awful | Attic fan on, yeah?
        Turn on the bed light / The grill has been on for ages, turn it off | We discussed cats, time, and cheese";
    for text in texts.split(['|', '\n']).map(str::trim) {
        let intent = world.intent(text);
        let acts = |call| world.matcher.acts(&Intent::Call(call));
        assert!(!intent.iter().flat_map(|it| it.calls()).cloned().any(acts), "{text}: {intent:?}");
    }
}

#[test]
fn a_repeat_may_have_a_reason() {
    let english = Language::ENGLISH;
    let repeats = |text| is_said_among_talk(text, english, |it| asks_for_a_repeat(it, english));
    assert!(repeats("Could you repeat that? The tap was running"));
    assert!(repeats("Oh dear, the dog was barking, what was that?"));
    assert!(!repeats("Repeat that, and turn on the fan") && !repeats("The tap was running"));
}

#[test]
fn a_fact_may_come_before_the_wish_to_keep_it() {
    World::new().check(
        "The gate code is 4512, hang on to that for me | That was Jo. The gate code is 4512. Can you remember that? => remember The gate code is 4512
        Just so you know, Leo is vegan | Leo is vegan keep that somewhere => doubt remember Leo is vegan
        The name is odd and I can't remember that | It's late, remember that | So you know what I mean => chat",
    );
}

#[test]
fn a_question_needs_no_mark() {
    let world = World::new();
    let asked = world.hear("Any doors or windows left open?");
    assert!(asked.starts_with("home_"), "{asked}");
    assert_eq!(world.hear("Any doors or windows left open."), asked);
}

#[test]
fn talk_that_may_limit_or_disown_a_change_leaves_it_undone() {
    let world = World::new();
    let texts = "Turn off the kitchen lights, absolutely not | Turn off the kitchen lights, the island light should stay on
        Cancel all my alarms, I still need the gym one | Cancel all my alarms, I need the gym one
        Turn off the kitchen lights, I don't want them off | Turn on the bed light, I don't want it on | Turn off the kitchen lights, I take that back
        Turn off at the lights | Turn off by the lights
        Turn on the fan, I was being sarcastic | Turn on the fan, I'm being sarcastic
        She whispered, please turn off the kitchen lights | She whispered, please turn off the lights | He goes, just cancel the alarm
        The sign reads, please turn off the kitchen lights | The sign reads, please turn off the lights
        Is the kitchen light on? If not, turn it off | Is the bed light on? If not, turn it off | Is the bed light off? If so, turn it off
        We were in Rome, remember that? | Shopping list, never mind | Add milk to the shopping list / Change the oil for the car";
    let faults = Vec::from_iter(texts.split(['|', '\n']).map(str::trim).filter_map(|text| {
        let intent = world.intent(text)?;
        let acts = |it: &Intent| matches!(it, Intent::Call(_)) && world.matcher.acts(it);
        intent.parts().iter().any(acts).then(|| format!("{text}: {}", world.hear(text)))
    }));
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn a_reason_that_agrees_with_an_order_leaves_it_sure() {
    let world = World::new();
    let ordered = world.hear("Turn off the kitchen lights");
    assert!(ordered.starts_with("home_control"), "{ordered}");
    assert_eq!(world.hear("Turn off the kitchen lights, I don't want them on"), ordered);
}

#[test]
fn dictated_words_are_kept_as_they_were_said() {
    World::new().check(
        "Okay. The dose is 2.5 ml, remember that => remember The dose is 2.5 ml
        Dr. Patel is my dentist, remember that => remember Dr. Patel is my dentist
        What's the weather tomorrow / Remember that day care closes at six => remember day care closes at six
        What's the weather tomorrow / Make a note that I slept badly that night => save_note I slept badly that night",
    );
}

//! Orders among talk, and the wordings of people who are doing something else.

use antiphon_intents::Kind;

use super::{check, in_room};
use crate::tests::world::World;

#[test]
fn talk_beside_an_order_is_passed_over() {
    check(
        &in_room("Living Room"),
        "I dropped my contact lens put the office light on | office light on I need to iron | wakey wakey, office light on | put the office light on for the decorator | there's a moth about you can put the office light on => light.office light.turn_on
        silence the radio the plumber is talking | my ears hurt silence the radio => true media_player.radio media_player.volume_mute
        guests left the office light on again switch it off => light.office light.turn_off
        I'm finished in here lights off => light.standing light.turn_off
        get that radio out of my ears, silence it | silence the radio before it wakes the twins => true media_player.radio media_player.volume_mute
        I forgot to lock the front door, can you do it => lock.front lock.lock
        close the left blind / too dark, open it | close the left blind / oops, I'm wrong, open it => cover.left cover.open_cover
        open the left blind / there's a glare on the TV, put it to half => 50 cover.left cover.set_cover_position
        bed light to 90, no, that's silly, 40 | bed light to 90 / forty will do => 40 light.bed light.turn_on",
    );
}

#[test]
fn talk_about_an_order_is_none() {
    let texts = "I saw the postman open the garage | the cleaners turn off the lights | we rarely turn off the lights | I very nearly turn off the lights
        it's rude to turn off the TV | it's vital the guests turn off the lights | you mustn't open the garage, the cat's loose | who turned on the bed light
        on holiday, turn off the lights | before supper, turn off the lights | under no circumstances, turn off the lights
        she kept yelling, turn off the lights | my plan is, turn off the lights | so I go, mute the TV, and he laughs
        turn off the lights, I'm joking | turn off the lights, I don't think so | I'm reading with the lights on | volume 2 is better
        I left the oven on turn it off | ring grandma, lights off | my eyes go red | get rid of everything I have ticked
        start the film from the top | skip the ads | I just want it all to stop | skip the fuss I'm fine | shoot back a quick yes";
    let world = in_room("Living Room");
    for text in texts.split(['|', '\n']).map(str::trim) {
        for turns in [text.into(), format!("turn on the bed light / {text}")] {
            let got = world.hear(&turns);
            assert!(got.split(" + ").all(|it| !it.starts_with("home_control")), "{turns}: {got}");
        }
    }
}

#[test]
fn keeping_is_not_heard_as_skipping() {
    assert_eq!(in_room("Living Room").hear("keep the TV on"), "chat");
}

#[test]
fn lists_may_be_terse() {
    check(
        &in_room("Living Room"),
        "coffee off fan on => switch.coffee switch.turn_off + fan.attic fan.turn_on
        bed light off front door locked => light.bed light.turn_off + lock.front lock.lock
        make sure the coffee maker and the fan are off | I want the coffee maker and the fan switched off | coffee maker, fan, all off => switch.coffee switch.turn_off + fan.attic fan.turn_off
        bedroom lights off, all but the reading lamp | bedroom lights off but don't turn off the reading lamp => light.bed light.turn_off
        turn on the radio, er, not the radio, the fan | turn on the radio, forget that, the fan => fan.attic fan.turn_on",
    );
}

#[test]
fn a_follow_up_may_sound_like_something_else() {
    check(
        &in_room("Living Room"),
        "turn on the bed light / not that bright => -20 light.bed light.turn_on
        turn on the bed light / never mind switch it off => light.bed light.turn_off
        brighten the bed light / now all the way => 100 light.bed light.turn_on
        left blind to 70 percent / lower => -25 cover.left cover.set_cover_position
        ease the bed light off a bit | cut the bed light by ten percent => -10 light.bed light.turn_on
        heating to 20 / another degree down => -1 climate.ecobee climate.set_temperature
        bed light way down, five percent => 5 light.bed light.turn_on
        bed light a bit dimmer, five percent => -5 light.bed light.turn_on
        knock fifteen off the bed light => -15 light.bed light.turn_on
        turn off the bed light / I need it back => light.bed light.turn_on
        pause the radio / the fan is quiet now, let it continue => media_player.radio media_player.media_play
        set the heating for 21 => 21 climate.ecobee climate.set_temperature
        skip to next podcast | play the next song on the TV => media_player.tv media_player.media_next_track",
    );
}

#[test]
fn a_nickname_is_for_what_is_in_the_room() {
    let mut world = in_room("Kitchen");
    for (id, name) in
        [("light.bed", "Big Light"), ("light.counter", "Main Light"), ("light.ceiling", "Pendant")]
    {
        world.house.iter_mut().find(|it| it.id == id).unwrap().name = name.into();
    }
    check(&world.speaking("en"), "kill the overhead light => light.counter light.turn_off");
}

#[test]
fn the_ceiling_light_is_not_that_of_another_room() {
    let mut world = in_room("Bedroom");
    world.house.iter_mut().find(|it| it.id == "light.bed").unwrap().name = "Bedroom Light".into();
    check(&world.speaking("en"), "kill the ceiling light => light.bed light.turn_off");
}

#[test]
fn a_question_may_have_the_form_of_a_remark() {
    check(
        &in_room("Living Room"),
        "the bed light is on isn't it | just curious, is the bed light on? => home_state light.bed on",
    );
}

#[test]
fn a_thing_that_is_only_asked_for_takes_no_other_thing_s_deed() {
    check(
        &in_room("Living Room"),
        "just the bed light, reading lamp off | the bed light please, reading lamp off => light.bed light.turn_on + light.reading light.turn_off
        turn off the bed light and do the reading lamp instead => light.bed light.turn_off + light.reading light.turn_on
        pause the TV / keep going => media_player.tv media_player.media_play
        draw the left blind back => cover.left cover.open_cover
        draw the left blind again => cover.left cover.close_cover
        could I have a light out here => light.standing light.turn_on",
    );
    let got = in_room("Living Room").hear("on a call in a minute mute the radio");
    assert!(!got.contains("60"), "{got}");
}

#[test]
fn a_thing_that_is_only_named_is_told_of_or_offered() {
    let world = |kind| World { kind, ..in_room("Living Room") };
    world(Kind::HouseAsk).check(
        "did the coffee maker manage to wake => home_state switch.coffee
        why did the coffee maker wake | did the lava lamp manage to wake => chat",
    );
    world(Kind::HouseAct).check(
        "left blind => doubt home_control cover.left cover.close_cover
        garage door | I dusted the left blind => chat",
    );
}

use super::{check, in_room};

#[test]
fn words_may_come_in_any_order() {
    check(
        &in_room("Kitchen"),
        "I need the standing light on | can we get some light in the living room | in the living room put the light on | light up the lounge => light.standing light.turn_on
        kill the lights | lights out | off with the lights | would you mind turning the lights off? | the lights, off | hit the lights => light.ceiling light.counter light.turn_off
        put the lights out in the study | turn off the big light up in the office | shut the office light => light.office light.turn_off
        get the coffee maker going | fire up the coffee machine | power the coffee maker up | enable the coffee maker => switch.coffee switch.turn_on
        left blind down | lower the left blind | can I have the left blind closed? => cover.left cover.close_cover
        make sure the front door is locked | lock up | lock the doors => lock.front lock.lock
        all lights off | lights out everywhere => light.bed light.reading…
        kill the music | pause the video | stop the playback => media_player.tv media_player.media_pause
        put the music back on | continue playing => media_player.radio media_player.media_play
        go back one song => media_player.tv media_player.media_previous_track
        sound off on the radio | silence the radio => true media_player.radio media_player.volume_mute
        Mood lighting | switch to mood lighting | mood lighting, please | time for the mood scene => scene.mood scene.turn_on
        Party time! | trigger party time | party mode => script.party script.turn_on",
    );
}

#[test]
fn a_step_is_not_a_level() {
    check(
        &in_room("Living Room"),
        "increase the bed light brightness by 10% | turn the bed light up 10 percent | make the bed light ten percent brighter | bed light a bit brighter => 10 light.bed light.turn_on
        take 10 percent off the bed light | dim the bed light by ten | bed light down a touch => -10 light.bed light.turn_on
        bed light to half | put the bed light on 50 | bring the bed light down from 80 to 50 => 50 light.bed light.turn_on
        bed light all the way up | full brightness on the bed light => 100 light.bed light.turn_on
        turn the heating up a bit | make it slightly warmer | half a degree warmer => 0.5 climate.ecobee climate.set_temperature
        knock a couple of degrees off the thermostat => -2 climate.ecobee climate.set_temperature
        heating to nineteen and a half | I'd like it at 19.5 degrees in here => 19.5 climate.ecobee climate.set_temperature
        close the left blind three quarters of the way => 25 cover.left cover.set_cover_position
        make the bed light warmer => 2700 light.bed light.turn_on
        bed light red at 30 percent => red light.bed light.turn_on + 30 light.bed light.turn_on",
    );
}

#[test]
fn a_level_may_be_a_share_of_the_present_one() {
    let mut world = in_room("Kitchen");
    let lamp = world.house.iter_mut().find(|it| it.id == "light.bed").unwrap();
    lamp.attributes.insert("brightness".into(), 102.into());
    check(
        &world,
        "bed light half as bright | cut the bed light by half => 20 light.bed light.turn_on
        make the bed light twice as bright => 80 light.bed light.turn_on",
    );
}

#[test]
fn a_turn_goes_on_from_the_one_before() {
    check(
        &in_room("Living Room"),
        "turn on the bed light / turn it off | turn on the bed light / off again | turn on the bed light / undo that | is the bed light on? / switch it off then => light.bed light.turn_off
        turn off the kitchen lights / put them back on => light.ceiling light.counter light.turn_on
        turn off the kitchen lights / and the office too | turn off the kitchen lights / same in the office | turn off the kitchen lights / no, I meant the office => light.office light.turn_off
        set the bed light to 30 percent / a bit brighter | brighten the bed light / a bit more | dim the bed light / back up a little => 10 light.bed light.turn_on
        dim the bed light / more | dim the bed light / again => -20 light.bed light.turn_on
        set the bed light to 30 percent / make that 70 | set the bed light to 30 percent / 70 => 70 light.bed light.turn_on
        close the left blind / no, the other one | close the left blind / the right one too => cover.right cover.close_cover
        close the left blind / quieter => media_player.tv media_player.volume_down
        close the left blind / stop => cover.left cover.stop_cover
        turn off the bed light / and the rest => light.reading light.turn_off
        which lights are on downstairs? / turn them off => light.ceiling light.counter light.turn_off
        what's the temperature in the office? / put it up to 22 => 22 climate.ecobee climate.set_temperature
        turn on the bed light / make it warmer => 1 climate.ecobee climate.set_temperature
        pause the radio / volume up => media_player.radio media_player.volume_up
        is the left blind open? / what about the right one? => home_state cover.right open
        turn on the fan / the office too => unable…",
    );
}

#[test]
fn an_exception_is_left_alone() {
    check(
        &in_room("Kitchen"),
        "turn off the first floor lights except the reading lamp | first floor lights off but leave the reading lamp on | turn the first floor lights apart from the reading one off | except for the reading lamp, kill the lights on the first floor => light.bed light.office light.turn_off
        all the lights on the first floor off but not the bedroom | turn off the first floor lights bar the bed light and the reading lamp => light.office light.turn_off
        except for the kitchen and the bedroom, turn off all the lights | apart from the bedroom and the kitchen, all lights off | not the bedroom and the kitchen, but turn off all the lights => light.office light.standing light.porch_1 light.cafe light.turn_off
        except the bedroom, turn off the first floor lights => light.office light.turn_off
        leave the counter strip on and turn off the rest => light.ceiling light.turn_off
        turn off the lights except the purple lamp => unable…",
    );
}

#[test]
fn only_a_correction_is_carried_out() {
    check(
        &in_room("Living Room"),
        "turn off the kitchen, no, the office light | turn off the kitchen er the office light | kitchen lights off no not the kitchen the office | office light on, I mean off => light.office light.turn_off
        set the bed light to 20, I mean 30 | dim the bed light to twenty no wait thirty => 30 light.bed light.turn_on
        dim the bed light by 10, no, 30 => -30 light.bed light.turn_on
        open the left blind, sorry, close the right blind => cover.right cover.close_cover",
    );
}

#[test]
fn clauses_share_what_they_leave_out() {
    check(
        &in_room("Living Room"),
        "kitchen and office lights off | turn off the lights in the kitchen and the office => light.ceiling light.counter light.turn_off + light.office light.turn_off
        turn the bed light on and the fan off | bed light on fan off => light.bed light.turn_on + fan.attic fan.turn_off
        turn on the bed light and dim it to 20 => light.bed light.turn_on + 20 light.bed light.turn_on
        close the left and right blinds halfway => 50 cover.left cover.set_cover_position + 50 cover.right cover.set_cover_position
        turn off the light and close the blinds in the office => light.standing light.turn_off + cover.left cover.right cover.close_cover",
    );
}

#[test]
fn a_reason_may_stand_beside_an_order() {
    check(
        &in_room("Living Room"),
        "the radio is too loud, turn it down | turn it down the radio's too loud => media_player.radio media_player.volume_down
        it's dark in the office put the light on | turn on the office light so I can read => light.office light.turn_on
        I'm heading out so lock the front door | I left the front door unlocked, can you lock it? => lock.front lock.lock
        I'm freezing, do something => 1 climate.ecobee climate.set_temperature
        it's too dark in here => doubt home_control light.standing light.turn_on",
    );
}

#[test]
fn a_room_goes_by_part_of_its_name() {
    let mut world = in_room("Kitchen");
    for (id, area) in [("light.bed", "Master Bedroom"), ("light.reading", "Mia's Bedroom")] {
        world.house.iter_mut().find(|it| it.id == id).unwrap().area = Some(area.into());
    }
    check(
        &world.speaking("en"),
        "lights off in Mia's room => light.reading light.turn_off
        bedroom lights off | kill the lights in the master => light.bed light.turn_off
        lights out in the bedrooms => light.bed light.turn_off + light.reading light.turn_off
        living lights on => light.standing light.turn_on",
    );
}

#[test]
fn states_and_rooms_save_a_question() {
    let mut world = in_room("Kitchen");
    world.house.iter_mut().find(|it| it.id == "cover.left").unwrap().state = "closed".into();
    check(
        &world,
        "open the blind => cover.left cover.open_cover
        shut the blind => cover.right cover.close_cover
        make it warmer in here | warm up the office => 1 climate.ecobee climate.set_temperature",
    );
}

#[test]
fn questions_may_be_worded_freely() {
    check(
        &in_room("Living Room"),
        "have I left the bed light on | could you check whether the bed light is still on | the bed light's on, right? => home_state light.bed on
        anything left on downstairs? => home_list ground floor any on
        how open is the left blind => home_state position cover.left",
    );
}

#[test]
fn a_last_word_may_make_a_correction_and_half_a_degree_is_no_halving() {
    check(
        &in_room(""),
        "Put on the bed light, um, the reading lamp rather | Turn on the bed light, the reading lamp instead => light.reading light.turn_on
        Turn the EcoBee up by half a degree | EcoBee up half a degree => 0.5 climate.ecobee climate.set_temperature",
    );
}

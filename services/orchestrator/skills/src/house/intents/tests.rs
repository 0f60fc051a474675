use crate::tests::world::World;

#[test]
fn things_by_name_kind_and_place() {
    World::new().check(
        "Turn on Standing Light. | switch the standing lamp on | Standing light on. => home_control light.standing light.turn_on
        turn on the standing light in the living room | turn on the living room lights => home_control light.standing light.turn_on
        Turn off lights in the Office. | turn off the office ceiling => home_control light.office light.turn_off
        turn the lights off in the kitchen | Turn off all of the kitchen lights => home_control light.ceiling light.counter light.turn_off
        turn on the lights on the first floor | turn on 1st floor lights => home_control light.bed light.reading light.office light.turn_on
        Turn off all the lights => home_control light.bed light.reading light.ceiling light.counter…
        Turn on porch one => home_control light.porch_1 light.turn_on
        Turn on the cafe sign => home_control light.cafe light.turn_on
        Turn on the coffee maker | start the coffeemaker => home_control switch.coffee switch.turn_on
        Turn off the fan => home_control fan.attic fan.turn_off
        Activate Mood Lighting. | activate the mood lighting scene => home_control scene.mood scene.turn_on
        Run party time | run the party time script => home_control script.party script.turn_on
        Open the garage door | open the garage => home_control cover.garage cover.open_cover
        Close the blinds in the office => home_control cover.left cover.right cover.close_cover
        Lock the front door => home_control lock.front lock.lock
        Unlock the front door => home_control lock.front lock.unlock
        Add oat milk to my shopping list => home_control oat milk todo.shopping todo.add_item",
    );
}

#[test]
fn words_that_name_no_place_mean_the_speakers_room() {
    World { room: "kitchen", ..World::new() }.check(
        "Turn on the lights | lights on | switch the light on => home_control light.ceiling light.counter light.turn_on
        Turn off the ceiling => home_control light.ceiling light.turn_off
        Turn off the office lights => home_control light.office light.turn_off
        Turn off the ground floor lights => home_control light.ceiling light.counter light.standing light.turn_off
        Turn off all the lights => home_control light.bed light.reading light.ceiling light.counter…
        Close the blinds => ask…",
    );
    World { room: "Shed", ..World::new() }.check("Turn on the lights => ask…");
}

#[test]
fn levels_and_colours() {
    World::new().check(
        "Set Bed Light brightness to 50%. | set the brightness of the bed light to fifty percent => home_control 50 light.bed light.turn_on
        dim the bed light to half | Set the bed light to 50 percent => home_control 50 light.bed light.turn_on
        Set the kitchen brightness to max => home_control 100 light.ceiling light.counter light.turn_on
        Set kitchen lights to green. | make the lights in the kitchen green => home_control green light.ceiling light.counter light.turn_on
        Set the colour of the bed light to warm white => home_control 2700 light.bed light.turn_on
        Dim the bed light | turn down the bed light => home_control -20 light.bed light.turn_on
        Set the left blind to 30% => home_control 30 cover.left cover.set_cover_position
        Set the fan speed to 40 percent => home_control 40 fan.attic fan.set_percentage
        Set the temperature to 21 degrees | set the thermostat to twenty one => home_control 21 climate.ecobee climate.set_temperature
        Set the bed light to 250 percent | set the bed light brightness to -5% => unable…",
    );
}

#[test]
fn players() {
    World::new().check(
        "Pause. | pause the music | Pause the T.V. | pause the television => home_control media_player.tv media_player.media_pause
        Resume. | resume the radio | resume the music in the kitchen => home_control media_player.radio media_player.media_play
        Skip on TV. | next track | skip this song => home_control media_player.tv media_player.media_next_track
        Previous song => home_control media_player.tv media_player.media_previous_track
        Set the volume to 30% | set the TV volume to 30 => home_control 0.3 media_player.tv media_player.volume_set
        Volume up | turn up the TV => home_control media_player.tv media_player.volume_up
        Mute the radio => home_control true media_player.radio media_player.volume_mute",
    );
}

#[test]
fn a_slip_is_forgiven_when_the_rest_is_clear() {
    World::new().check(
        "Turn of the bedlight | turn off the bad light => home_control light.bed light.turn_off
        Sat the standing lights to blue => home_control blue light.standing light.turn_on
        What's the temperature of the echo bee? => home_state current_temperature climate.ecobee
        Office likes off | turn off the lights and the office => home_control light.office light.turn_off
        Paused. => home_control media_player.tv media_player.media_pause
        Resume time => resume_timer
        Paws the timer | Pose timer => pause_timer
        Timer, status. => timer_status
        Said a timer for five minutes | Set a time for five minutes | Set a timer four five minutes => set_timer 300",
    );
}

#[test]
fn a_doubtful_request_changes_nothing() {
    World::new().check(
        "Turn on the red light => doubt home_control light.bed light.turn_on
        Look, the front door => doubt home_control lock.front lock.lock
        Open the door => doubt home_control cover.garage cover.open_cover
        Can you pause time? => doubt pause_timer
        Activate movie lighting => doubt home_control scene.mood scene.turn_on
        Locked the front door => doubt home_control lock.front lock.lock
        Stop time | Can you stop time? => doubt cancel_timer
        Start the party => doubt home_control script.party script.turn_on
        Deactivate mood lighting | Turn on porch 2 | Turn on the bathroom lights | Unlock the back door => unable…
        Radio, pause | Tomorrow, open the garage => chat
        Turn on the ceiling => ask Which one: Ceiling in Kitchen, or Ceiling in Office?
        Open the blind => ask Which one: Left Blind, or Right Blind?
        Turn on the lights => ask Which one, or in which room?",
    );
}

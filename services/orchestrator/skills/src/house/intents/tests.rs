use antiphon_intents::Names;
use antiphon_tools::Entity;
use serde_json::{Value, json};

use crate::tests::world::World;

/// The usual house, and these too. Each is an id, a name, an area and attributes.
fn with(things: &[(&str, &str, &str, Value)]) -> World {
    let mut world = World::new();
    world.house.extend(things.iter().map(|(id, name, area, attributes)| Entity {
        id: (*id).into(),
        name: (*name).into(),
        area: Some((*area).into()).filter(|area: &String| !area.is_empty()),
        state: "on".into(),
        attributes: attributes.as_object().cloned().unwrap_or_default(),
        ..Entity::default()
    }));
    World { names: Names::of(&world.house, world.language), ..world }
}

#[test]
fn a_light_that_is_called_after_another_kind_of_thing_is_not_that_thing() {
    World::new().check(
        "Turn off the heat lamp | Turn on the fan light | Heat lamp off | Switch the heat light on => unable…",
    );
    with(&[("light.fan", "Attic Fan Light", "", json!({}))])
        .check("Turn off the attic fan light => home_control light.fan light.turn_off");
}

#[test]
fn a_name_that_is_only_a_kind_yields_to_the_room_and_to_all() {
    let world = with(&[
        ("light.study", "Lights", "Study", json!({})),
        ("light.shed", "Lights", "Shed", json!({})),
        ("light.hall", "Hall Lamp", "Hall", json!({})),
        ("fan.study", "Fan", "Study", json!({})),
        ("fan.hall", "Blower", "Hall", json!({})),
        ("media_player.hall", "Sonos", "Hall", json!({})),
        ("light.den", "Den Lights", "Den", json!({})),
        ("light.den_lamp", "Lava Lamp", "Den", json!({})),
    ]);
    World { room: "Hall", ..world }.check(
        "turn off the lights | turn off the light | turn off all the lights in here => home_control light.hall light.turn_off
        turn off the fan => home_control fan.hall fan.turn_off
        turn off the TV => home_control media_player.tv media_player.turn_off
        turn off the lights in the shed => home_control light.shed light.turn_off
        turn off den lights => home_control light.den light.turn_off
        turn off all the lights | turn off the lights everywhere | turn off every light => home_control light.bed light.reading light.ceiling light.counter light.office light.standing light.porch_1 light.cafe light.study light.shed light.hall light.den light.den_lamp light.turn_off
        turn on all the lights => home_control light.bed light.reading…",
    );
}

#[test]
fn lamps_are_not_every_light_and_stop_reaches_only_this_room() {
    World { room: "Living Room", ..World::new() }.check(
        "turn off the lamps in the bedroom => home_control light.reading light.turn_off
        turn off the lamps in the kitchen => home_control light.ceiling light.counter light.turn_off
        Stop. => home_control media_player.tv media_player.media_pause",
    );
    World { room: "Office", ..World::new() }.check(
        "Stop. => chat
        Pause. | stop the music => home_control media_player.tv media_player.media_pause",
    );
}

#[test]
fn a_step_is_not_a_level() {
    World::new().check(
        "increase the bed light brightness by 10% | Turn the bed light up 10 percent | Increase the bed light brightness 10% | turn up the bed light 10% => home_control 10 light.bed light.turn_on
        Turn the radio up 10% => home_control 10 media_player.radio media_player.volume_set
        Turn the radio down 10 percent => home_control -10 media_player.radio media_player.volume_set
        Turn the attic fan up 20 percent => home_control 20 fan.attic fan.set_percentage
        Bring the left blind down 10 percent => home_control -10 cover.left cover.set_cover_position
        Turn the radio down to 10 percent => home_control 0.1 media_player.radio media_player.volume_set",
    );
    let world = World::new();
    let data = |text: &str| {
        let intent = world.in_scene(|matcher, scene| matcher.recognize(text, None, scene)).unwrap();
        intent.calls().next().unwrap().arguments()["data"].clone()
    };
    for text in ["Increase the bed light brightness 10%", "turn up the bed light 10%"] {
        assert_eq!(data(text), json!({"brightness_step_pct": 10}), "{text}");
    }
    assert_eq!(data("Turn the attic fan up 20 percent"), json!({"step": 20}));
    assert_eq!(data("increase the bed light brightness to 10%"), json!({"brightness_pct": 10}));
}

#[test]
fn robots_valves_buttons_ranges_and_lists() {
    let range = json!({"target_temp_low": 19, "target_temp_high": 24});
    with(&[
        ("vacuum.rover", "Rover", "Kitchen", json!({})),
        ("lawn_mower.goat", "Goat", "", json!({})),
        ("valve.mains", "Mains", "", json!({})),
        ("button.bell", "Chime", "", json!({})),
        ("climate.nest", "Nest", "Office", range),
        ("media_player.sonos", "Sonos", "Office", json!({"supported_features": (1 << 23) - 1})),
    ])
    .check(
        "start Rover => home_control vacuum.rover vacuum.start
        send Rover home => home_control vacuum.rover vacuum.return_to_base
        vacuum the office => home_control Office vacuum.rover vacuum.clean_area
        vacuum the landing => home_control landing vacuum.rover vacuum.clean_area
        mow the lawn => home_control lawn_mower.goat lawn_mower.start_mowing
        close the mains => home_control valve.mains valve.close_valve
        press the chime => home_control button.bell button.press
        set the Nest to 21 => ask It keeps between two temperatures…
        set the Nest to 21 / heat | heat the office to 21 => home_control 21 climate.nest climate.set_temperature
        keep the Nest between 18 and 23 => home_control 23 18 climate.nest climate.set_temperature
        set the living room to 21 => home_control 21 climate.ecobee climate.set_temperature
        set the EcoBee to cool => home_control cool climate.ecobee climate.set_hvac_mode
        play some jazz in the office => home_control jazz media_player.sonos media_player.play_media
        play some jazz in the bedroom => unable…
        play a game with me | clean the oven | vacuum cleaner bags | run a marathon | I left the light on => chat",
    );
}

#[test]
fn words_that_are_no_part_of_a_name_are_not_passed_over() {
    let english = World::new();
    for text in ["Turn on porch 2", "Turn on the bed light 2"] {
        let heard = english.hear(text);
        assert!(!heard.starts_with("home_control"), "{text}: {heard}");
    }
    let danish = World::new().speaking("da");
    assert!(danish.hear("sluk lamp Reading").starts_with("home_control light.reading"));
    assert!(!danish.hear("sluk 77 lamp Reading").starts_with("home_control"));
    let german = with(&[("lock.study", "Safe", "Büro", json!({}))]).speaking("de");
    for text in ["hält sich Thomas im Büro auf", "im Büro auf"] {
        let heard = german.hear(text);
        assert!(!heard.contains("unlock"), "{text}: {heard}");
    }
    assert!(!english.hear("Turn on my music").ends_with("turn_on"));
}

#[test]
fn a_name_alone_starts_only_a_scene_or_a_script() {
    World::new().check(
        "Mood lighting => home_control scene.mood scene.turn_on
        Party time! => home_control script.party script.turn_on
        Coffee maker | the bed light | the office one | Kitchen => chat
        Turn off the ceiling / Office ceiling => home_control light.office light.turn_off",
    );
}

#[test]
fn a_number_alone_sets_nothing() {
    for code in ["en", "de", "fr", "es", "nl", "pt"] {
        World::new().speaking(code).check("9 | 21. | 50 => chat");
    }
}

#[test]
fn which_one_is_answered_in_each_complete_language() {
    for (code, request, by_name, second, both) in [
        ("en", "open the blind", "the left one", "the second", "both"),
        ("de", "öffne die Jalousie", "die Left Blind", "die zweite", "beide"),
        ("fr", "ouvre le store", "celui de Left", "le deuxième", "les deux"),
        ("es", "abre el estor", "el de Left", "el segundo", "los dos"),
        ("nl", "open de jaloezie", "die Left", "de tweede", "allebei"),
        ("pt", "abre a persiana", "a Left", "a segunda", "as duas"),
    ] {
        World::new().speaking(code).check(&format!(
            "{request} => ask …
            {request} / {by_name} => home_control cover.left cover.open_cover
            {request} / {second} => home_control cover.right cover.open_cover
            {request} / {both} => home_control cover.left cover.right cover.open_cover"
        ));
    }
}

#[test]
fn steps_in_the_other_complete_languages() {
    for (code, dimmer, warmer) in [
        ("de", "mach Bed Light etwas dunkler", "mach die Heizung um 2 Grad wärmer"),
        ("fr", "baisse un peu Bed Light", "monte le chauffage de 2 degrés"),
        ("es", "baja un poco Bed Light", "sube la calefacción 2 grados"),
        ("nl", "zet Bed Light iets donkerder", "zet de verwarming 2 graden hoger"),
        ("pt", "baixa um pouco Bed Light", "aumenta a temperatura em 2 graus"),
    ] {
        World::new().speaking(code).check(&format!(
            "{dimmer} => home_control -20 light.bed light.turn_on
            {warmer} => home_control 2 climate.ecobee climate.set_temperature"
        ));
    }
}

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
        Unlock the front door => home_control lock.front lock.unlock",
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
        Radio, pause => home_control media_player.radio media_player.media_pause
        Mute the radio => home_control true media_player.radio media_player.volume_mute",
    );
}

#[test]
fn a_slip_is_forgiven_when_the_rest_is_clear() {
    World::new().check(
        "Turn of the bedlight | turn off the bad light => home_control light.bed light.turn_off
        Sat the standing lights to blue => home_control blue light.standing light.turn_on
        What's the temperature of the echo bee? => home_state current_temperature climate.ecobee
        Office likes off => home_control light.office light.turn_off
        Paused. => home_control media_player.tv media_player.media_pause
        Resume time => doubt resume_timer
        Paws the timer | Pose timer => pause_timer
        Timer, status. => timer_status timer
        Said a timer for five minutes | Set a time for five minutes | Set a timer four five minutes => set_timer 300",
    );
}

#[test]
fn a_doubtful_request_changes_nothing() {
    World::new().check(
        "Turn on the red light => doubt home_control light.bed light.turn_on
        Look, the front door => doubt home_control lock.front lock.lock
        Can you pause time? => doubt pause_timer
        Locked the front door => doubt home_control lock.front lock.lock
        Stop time | Can you stop time? => doubt cancel_timer
        Start the party => doubt home_control script.party script.turn_on
        Deactivate mood lighting | Activate movie lighting | Turn on porch 2 | Turn on the bathroom lights | Unlock the back door => unable…
        Turn on the ceiling => ask Which one: Ceiling in Kitchen, or Ceiling in Office?
        Open the blind => ask Which one: Left Blind, or Right Blind?
        Turn on the lights => ask Which one, or in which room?",
    );
}

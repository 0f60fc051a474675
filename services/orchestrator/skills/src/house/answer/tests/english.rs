use antiphon_intents::Intent;
use serde_json::json;

use super::house;
use crate::{house::answer::things_of, tests::world::World};

const OPENINGS: &str = "binary_sensor.back,Back Door,Kitchen,Downstairs,off,door
    binary_sensor.leak,Bath Leak,Bathroom,Upstairs,off,moisture
    binary_sensor.front,Front Door,Hall,Downstairs,off,door
    binary_sensor.motion,Hall Motion,Hall,Downstairs,on,motion
    binary_sensor.kitchen,Kitchen Window,Kitchen,Downstairs,off,window
    binary_sensor.office,Office Window,Office,Upstairs,off,opening
    binary_sensor.patio,Patio Door,Lounge,Downstairs,on,door
    binary_sensor.smoke,Smoke Alarm,Hall,Downstairs,off,smoke
    cover.garage,Garage Door,Garage,,closed,garage
    cover.blind,Office Blind,Office,Upstairs,open,blind
    lock.front,Front Door,Hall,Downstairs,locked";

const LIGHTS: &str = "light.a,Armchair Lamp,Lounge,Downstairs,off
    light.b,Bed Light,Bedroom,Upstairs,off
    light.c,Ceiling,Kitchen,Downstairs,off
    light.d,Ceiling,Office,Upstairs,off
    light.e,Counter Strip,Kitchen,Downstairs,off
    light.f,Hall Lamp,Hall,Downstairs,off
    light.g,Mirror,Bathroom,Upstairs,off
    light.h,Porch Light,,,on";

#[test]
fn doors_and_windows_are_covers_and_contacts_together() {
    house(OPENINGS).answers(
        "which door is open | Which doors are open? | What's open? => The Patio Door is open.
        Are any doors open? | Is anything open downstairs? => Yes, the Patio Door is open.
        Are all the doors closed? => No, the Patio Door is open.
        How many doors are open? => 1 door is open: the Patio Door.
        Are any windows open? => No, no windows are open.
        Are all the windows shut? => Yes, both windows are closed.
        Are any windows open upstairs? => No, the Office Window is closed.
        Is the front door open? => No, the Front Door is closed.
        Is the front door locked? | Front door locked? | Did I lock the front door => Yes, the Front Door is locked.
        Are all the doors locked? => The Front Door is locked. The Patio Door is open.
        Are any doors or windows open? | Are there any open doors? | Have I left any doors open? => Yes, the Patio Door is open.
        Is the house locked up? => The Front Door is locked. The Patio Door is open.
        Isn't the front door locked? => Yes, the Front Door is locked.
        Is there any motion in the hall? => Yes, the Hall Motion is triggered.
        Are there any leaks? => No, the Bath Leak is dry.
        Which blinds are open? => The Office Blind is open.
        Is the bath leak wet? => No, the Bath Leak is dry.",
    );
    World { room: "Kitchen", ..house(OPENINGS) }.answers(
        "Is the door open? => No, the Back Door is closed.
        Is the door locked? => Yes, the Front Door is locked.
        Are the doors closed? => The Back Door, the Front Door and the Garage Door are closed. The Patio Door is open.",
    );
    let shut = || house(OPENINGS).with_state("binary_sensor.patio", "off");
    shut().answers("Are all the doors closed? => Yes, all 4 doors are closed.");
    shut()
        .with_state("cover.garage", "open")
        .answers("Are any doors open? | Is the garage door open? => Yes, the Garage Door is open.");
    shut()
        .with_state("cover.garage", "closing")
        .answers("Are all the doors closed? => No, the Garage Door is closing.");
}

#[test]
fn which_how_many_any_and_all_keep_the_state() {
    house(LIGHTS).answers(
        "Which lights are on? | What's on? => The Porch Light is on.
        How many lights are on? => 1 light is on: the Porch Light.
        How many lights are off? => 7 lights are off, among them the Armchair Lamp, the Bed Light, the Ceiling in the Kitchen, the Ceiling in the Office, the Counter Strip and the Hall Lamp.
        Are all the lights off? | Is everything off? => No, the Porch Light is on.
        Are any lights on upstairs? | Did I leave any lights on in the kitchen? => No, no lights are on.
        Are the kitchen lights on? => No, the Ceiling and the Counter Strip are off.
        Is the bed light on? | Bed light on? => No, the Bed Light is off.
        Are any lights on in here? => unable I don't know which room…
        Are any lights on in the attic? => unable I know of no room or thing called attic.…
        Are any fans on? | Is the toaster on? => unable…",
    );
    World { room: "Hall", ..house(LIGHTS) }.answers(
        "Is the light on? | Are the lights on? | Are any lights on in here? => No, the Hall Lamp is off.
        Which lights are on? => The Porch Light is on.",
    );
}

#[test]
fn what_is_unavailable_is_never_counted_as_either() {
    let away = house(OPENINGS).with_state("binary_sensor.patio", "unavailable");
    away.answers(
        "Are any doors open? | Are all the doors closed? => The Back Door, the Front Door and the Garage Door are closed. The Patio Door is unavailable.
        Is the patio door open? | Is the patio door closed? => The Patio Door is unavailable.",
    );
    house(LIGHTS)
        .with_state("light.b", "unavailable")
        .answers("Which lights are on? => The Porch Light is on. The Bed Light is unavailable.");
}

#[test]
fn a_group_is_not_counted_beside_its_members() {
    house(&format!("{LIGHTS}\nlight.z,Outside,,,on"))
        .with_attributes("light.z", json!({"entity_id": ["light.h"]}))
        .answers("How many lights are on? => 1 light is on: the Porch Light.");
}

#[test]
fn a_value_is_said_as_its_class_and_the_local_time_demand() {
    house(
        "sensor.alarm,Next Alarm,,,2026-03-05T14:30:00+00:00,timestamp
        sensor.sunset,Next Sunset,,,2026-03-06T02:10:00+00:00,timestamp
        sensor.boot,Last Boot,,,2025-12-31T23:30:00-08:00,timestamp
        sensor.bins,Bin Day,,,2026-03-10,date
        sensor.run,Run Time,,,5400,duration,s
        sensor.nap,Nap Length,,,1.25,duration,h
        sensor.price,Power Price,,,0.0049,monetary,EUR/kWh
        sensor.bill,Gas Bill,,,123.456,monetary,€
        sensor.freezer,Freezer Probe,,,-18.04,temperature,°C
        sensor.frost,Frost Probe,,,-0.01,temperature,°C
        sensor.solar,Solar Output,,,1234.56,power,W
        sensor.tank,Tank Depth,,,1.23456,distance,m
        sensor.serial,Serial Number,,,20260305",
    )
    .with_attributes("sensor.solar", json!({"display_precision": 0}))
    .with_attributes("sensor.price", json!({"display_precision": 2}))
    .with_attributes("sensor.tank", json!({"display_precision": 3}))
    .answers(
        "What is the next alarm? => The Next Alarm is today at 6:30 AM.
        When is the next sunset? => The Next Sunset is today at 6:10 PM.
        What's the last boot? => The Last Boot is Wednesday, December 31, 2025, 11:30 PM.
        When is bin day? => The Bin Day is Tuesday, March 10.
        What's the run time? => The Run Time is 1 hour and 30 minutes.
        What's the nap length? => The Nap Length is 1 hour and 15 minutes.
        What's the power price? => The Power Price is 0.0049 euros per kilowatt hour.
        What's the gas bill? => The Gas Bill is 123.46 euros.
        What's the freezer probe? => The Freezer Probe is minus 18 degrees.
        What's the frost probe? => The Frost Probe is 0 degrees.
        What's the solar output? => The Solar Output is 1235 watts.
        What's the tank depth? => The Tank Depth is 1.235 meters.
        What's the serial number? => The Serial Number is 20260305.",
    );
}

#[test]
fn the_questions_of_a_day_at_home() {
    let mut home = house(
        "climate.hall,Thermostat,Hall,,heat
        light.desk,Desk Lamp,Office,,on
        media_player.bedroom,Bedroom Speaker,Bedroom,,idle,speaker
        media_player.kitchen,Kitchen Speaker,Kitchen,,playing,speaker
        person.ana,Ana,,,home
        person.ben,Ben,,,Work
        sensor.car,Car Battery,Garage,,64,battery,%
        sensor.nursery,Nursery Temperature,Nursery,,19.5,temperature,°C
        sensor.washer,Washing Machine,Bathroom,,running",
    )
    .with_attributes("climate.hall", json!({"current_temperature": 20.5, "temperature": 21}))
    .with_attributes("light.desk", json!({"brightness": 128}))
    .with_attributes(
        "media_player.kitchen",
        json!({"media_title": "So What", "media_artist": "Miles Davis"}),
    );
    home.house[7].area_aliases.push("Mia's room".into());
    let home = home.speaking("en");
    home.answers(
        "Is the washing done? | Has the washing machine finished? => No, the Washing Machine is running.
        How much charge does the car have? | What's the car's battery level? => The Car Battery is at 64 percent.
        How warm is it in Mia's room? | What's the temperature in the nursery? => The Nursery Temperature is 19.5 degrees.
        How warm is it in Leo's room? | How warm is it in the office? | How much charge does the bike have? => unable…
        What's the temperature? | How warm is it inside? => The temperature of the Thermostat is 20.5 degrees.
        What's the thermostat set to? => The target temperature of the Thermostat is 21 degrees.
        How bright is the desk lamp? => The brightness of the Desk Lamp is 50 percent.
        What's playing? | What song is this? => The Kitchen Speaker is playing So What by Miles Davis.
        Is music playing? => Yes, the Kitchen Speaker is playing So What by Miles Davis.
        Is it cold in the nursery? => The Nursery Temperature is 19.5 degrees.
        What's the humidity? => chat
        What's playing in the bedroom? => Nothing is playing.
        Who is home? | Is Ana at the gym? | Where is Ana? => Ana is home.
        Is Ben home? | Is everyone home? => No, Ben is at Work.
        Is Ben at work? => Yes, Ben is at Work.",
    );
    home.with_state("sensor.washer", "idle")
        .answers("Is the washing done? => The Washing Machine is idle.");
}

#[test]
fn other_questions_are_left_alone() {
    World::new().check(
        "Who is the president? | Who is Ana Karenina? | Is Paris in France? | Where is Paris? => chat
        What is temperature? | What is energy? | What is a light? | What is the speed of light? => chat
        Is the shop open? | Is it on? | Is the house on fire? | What is the office? => chat
        What's going on in New York? | What's on in London? | How many contacts do I have in my phone? => chat
        What's the temperature for chicken? | What is the temperature in celsius? => chat
        What's on your mind? | What's my weight? | What is the party? | What is the standing? | Is Ana nice? => chat
        When is the party? | When is the office? => calendar_read…
        How hot is the sun? | How warm is it in the sun? | What color is the sky? => chat",
    );
}

#[test]
fn them_is_what_the_answer_named() {
    house(LIGHTS).in_scene(|matcher, scene| {
        for (text, wanted) in [
            ("Which lights are on?", &["light.h"][..]),
            ("Is the bed light on?", &["light.b"]),
            ("Are the kitchen lights on?", &["light.c", "light.e"]),
        ] {
            let Some(Intent::Call(call)) = matcher.recognize(text, None, scene) else {
                panic!("{text}")
            };
            assert_eq!(Vec::from_iter(things_of(&call, scene).iter().map(|it| &*it.id)), wanted);
        }
    });
}

#[test]
fn thousands_of_lights_make_a_short_call_and_a_short_answer() {
    let lines =
        Vec::from_iter((0..3000).map(|n| format!("light.l{n},Spot {n},Room {},,on", n / 10)));
    let big = house(&lines.join("\n"));
    big.check("How many lights are on? => home_list light how_many on");
    big.answers(
        "How many lights are on? => 3000 lights are on, among them the Spot 0, the Spot 1, the Spot 2, the Spot 3, the Spot 4 and the Spot 5.
        Are all the lights on? => Yes, all 3000 lights are on.",
    );
}

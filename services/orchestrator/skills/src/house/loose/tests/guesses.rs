//! What is only asked about.

use antiphon_intents::Kind;

use super::in_room;
use crate::tests::world::World;

#[test]
fn unknown_words_are_passed_over_only_with_a_question() {
    World { kind: Kind::HouseAct, ..in_room("Office") }.check(
        "jeeves dim the lights | dim the lights good fellow => doubt home_control -20 light.office light.turn_on
        jeeves unlock the front door | jeeves dim the lights when I leave | jeeves how do I dim the lights => chat",
    );
}

#[test]
fn a_hint_gets_an_offer() {
    World { kind: Kind::HouseAct, ..in_room("Office") }.check(
        "Make me a double espresso with two sugars => doubt home_control switch.coffee switch.turn_on
        I don't need the lights anymore => doubt home_control light.office light.turn_off
        I don't want a coffee | Get me a latte from the corner shop | Is the espresso any good? | A double espresso when I wake up => chat",
    );
}

#[test]
fn a_change_with_no_value_asks_for_one() {
    World { kind: Kind::HouseAct, ..in_room("Office") }.check(
        "Change the colour of the lights | I want a different light colour | change the colour => ask Which color?
        Change the lights => ask Which color or brightness?
        Change the colour of the lights / blue | change the colour / blue please => home_control blue light.office light.turn_on
        Adjust the lights / fifty percent => home_control 50 light.office light.turn_on
        Change the colour of the bed light / red => home_control red light.bed light.turn_on
        How do I change the colour of the lights | I changed the colour | Change the colour / I think it will rain => chat",
    );
}

#[test]
fn what_is_said_to_or_of_somebody_else_does_not_act() {
    in_room("Living Room").check(
        "Sam, turn off the TV | Mum, turn off the TV => doubt home_control media_player.tv media_player.turn_off
        Jarvis, turn off the TV | Alexa can you turn off the TV => home_control media_player.tv media_player.turn_off
        Alexa can turn off the lights | Google will dim the lights => chat",
    );
}

#[test]
fn coffee_is_asked_for_in_many_ways() {
    in_room("Office").check(
        "Can I have an espresso, please? | I'd like some coffee now | Fix me a strong coffee | I need a cup of coffee => home_control switch.coffee switch.turn_on
        Help me turn on the coffee maker | it's time for coffee => home_control switch.coffee switch.turn_on
        I like coffee | I had a coffee | I don't want a coffee => chat",
    );
}

#[test]
fn a_wish_for_daylight_or_shade_gets_an_offer() {
    World { kind: Kind::HouseAct, ..in_room("Office") }.check(
        "Let a bit of sunshine in | Could you get us some natural light? => doubt home_control cover.left cover.right cover.open_cover
        Block the sun for me | We could use some privacy => doubt home_control cover.left cover.right cover.close_cover
        Is natural light good for you? | I don't want the sun in => chat",
    );
}

#[test]
fn what_points_at_another_skills_things_is_not_the_houses() {
    let world = in_room("Office");
    for before in
        ["What reminders do I have?", "What's on the shopping list?", "What's on tomorrow?"]
    {
        for then in [
            "Drop the bedroom one",
            "Lower the kitchen one, it's done",
            "kill the office one",
            "what's still on there",
            "drop it",
            "get rid of them",
        ] {
            let got = world.hear(&format!("{before} / {then}"));
            assert!(!got.contains("home_"), "{before} / {then}: {got}");
        }
        world.check(&format!(
            "{before} / make it brighter | {before} / kill the lights => home_control…"
        ));
    }
    assert!(!world.hear("How is the shopping list doing?").contains("home_"));
}

#[test]
fn whether_a_room_is_warm_is_answered_with_its_temperature() {
    in_room("Kitchen").check(
        "Is the office warm enough? | is the office too cold for the kids | Does it feel chilly in the office? | Has the office warmed up yet? | is it warm enough in the office => home_state temperature sensor.office",
    );
}

#[test]
fn a_question_about_several_things_keeps_its_state() {
    let world = crate::tests::world::World::new();
    world.check(
        "What lights have been left on | What lights have been left on? => home_list light which on
        Which blinds have been left open. => home_list cover.blind which open",
    );
    let kind = antiphon_intents::Kind::HouseAsk;
    let loose =
        world.in_scene(|it, scene| it.of_kind(kind, "Which lights did Omar forget on", scene));
    assert_eq!(crate::tests::world::in_short(loose), "home_list light which on");
}

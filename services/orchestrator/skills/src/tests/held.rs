//! A reading held to the grammar, beside the words that were heard freely.

use antiphon_intents::Trust;
use antiphon_tools::Spec;
use serde_json::json;

use super::world::World;

/// Each line is `free | held | gap => take`, `ask` or `ignore`.
fn check(world: &World, table: &str) {
    let wrong = table.lines().map(str::trim).filter_map(|line| {
        let (readings, wanted) = line.split_once(" => ")?;
        let [free, held, gap] = readings.split(" | ").collect::<Vec<_>>()[..] else { panic!() };
        assert!(world.intent(held).is_some_and(|it| !it.is_refusal()), "{held} is no command");
        let weighed = world.in_scene(|matcher, scene| {
            let heard = || matcher.recognize(free, None, scene);
            matcher.weigh(free, heard, held, gap.parse().unwrap(), scene)
        });
        let got = match weighed {
            Some((Trust::Take, _)) => "take",
            Some((Trust::Ask, _)) => "ask",
            None => "ignore",
        };
        (got != wanted).then(|| format!("{line}, but {got}: free is `{}`", world.hear(free)))
    });
    assert_eq!(Vec::from_iter(wrong), [""; 0]);
}

#[test]
fn a_small_gap_is_taken_a_middling_one_asked_about_and_a_large_one_ignored() {
    check(
        &World::new(),
        "Sat at I'm a for five minutes | Set a timer for five minutes | 2 => take
        Sat at I'm a for five minutes | Set a timer for five minutes | 6.5 => ask
        Sat at I'm a for five minutes | Set a timer for five minutes | 12 => ignore
        Sat at I'm a for five minutes | Set a timer for five minutes | NaN => ignore
        Oz. | Pause. | 1 => take
        Oz. | Pause. | 7 => ignore
        So could you fit that I'm a for five | So could you set a timer for five minutes | 5 => ask",
    );
}

#[test]
fn free_words_that_are_understood_win() {
    check(
        &World::new(),
        "Set a pasta timer for ten minutes | Set a timer for ten minutes | 0 => ignore
        Turn on the reading lamp | Turn on the bed light | 0 => ignore",
    );
}

#[test]
fn no_gap_is_small_enough_to_change_what_is_meant() {
    check(
        &World::new(),
        "Don't urn on the attic fan | Turn on the attic fan | 0 => ignore
        Who turns on the attic fan? | Turn on the attic fan | 0 => ignore
        Opened the left blind, Joe | Open the left blind | 0 => ignore
        She set a timer for five minutes | Set a timer for five minutes | 0 => ignore
        Ten of the attic fan off | Turn the attic fan on | 0 => ignore
        Sat at I'm a for fifty minutes | Set a timer for fifteen minutes | 0 => ignore
        Sat at I'm a for fifty nuts | Set a timer for fifteen minutes | 0 => ask",
    );
    check(
        &World::new().speaking("fr"),
        "Militaire 3 minutes | Minuteur 3 minutes | 2 => take
        Allumons là lu mi-air du Kitchen | Éteins la lumière du Kitchen | 0 => ignore
        J'ai éteint la lumière du Kitchen | Éteins la lumière du Kitchen | 0 => ignore",
    );
}

#[test]
fn a_reading_that_the_recogniser_itself_prefers_may_name_a_thing_but_not_change_the_sense() {
    check(
        &World::new(),
        "Turn off the lights in the oath | Turn off the lights in the office | -2 => take
        Don't urn on the attic fan | Turn on the attic fan | -2 => ask",
    );
}

#[test]
fn a_thing_that_the_house_lacks_is_never_swapped_unasked() {
    check(
        &World::new(),
        "Turn on the waffle maker | Turn on the coffee maker | 0 => ask
        Urn on the van | Turn on the fan | 1 => ask
        Urn on the static van | Turn on the attic fan | 0.1 => ask
        Turn off the lights and envelopes | Turn off the lights in the office | 3 => ask
        What is the author humility? | What is the outdoor humidity? | 2 => take
        What is the author humility? | What is the outdoor humidity? | 4 => ask",
    );
}

#[test]
fn an_order_with_many_choices_in_a_row_is_read_and_a_misheard_part_is_not_left_out() {
    let orders = ["{size} {crust} {cut}", "{size} {cut} {crust}", "{crust} {size} {cut}"];
    let endings = ["", " with {topping}", " with {dip}", " with {topping} and {dip}"];
    let say = orders.map(|order| endings.map(|end| format!("bake a {order} {{pizza}}{end}")));
    let menu = json!({"properties": {
        "size": {"enum": ["twelve inch", "large"]},
        "crust": {"enum": ["thin crust", "deep pan"]},
        "cut": {"enum": ["square cut", "not cut"]},
        "pizza": {"enum": ["four cheese special", "marinara"]},
        "topping": {"enum": ["lots of black olives", "ham"]},
        "dip": {"enum": ["a bit of garlic dip"]},
    }});
    let phrases = json!([{"say": say.concat(), "tool": "bake"}]);
    let world = World::new().with_phrases(phrases, vec![Spec::new("bake", "", menu)]);
    world.check(
        "Bake a 12-inch square-cut deep-pan four cheese special with lots of black olives and a bit of garlic dip => bake deep pan square cut a bit of garlic dip four cheese special twelve inch lots of black olives",
    );
    check(
        &world,
        "Bake a large deep pan square cut marinara with ham and a bit of Gaelic tip | Bake a large deep pan square cut marinara with ham and a bit of garlic dip | 2 => take",
    );
}

#[test]
fn talk_that_is_nearly_an_order_is_never_taken_for_it() {
    check(
        &World::new(),
        "Should I turn off the attic fan? | Could you turn off the attic fan? | 0 => ignore
        Okay, shall I close the left blind | Okay, can you close the left blind | 0 => ignore
        I set a timer for ten minutes. | Hi, set a timer for ten minutes. | 0 => ignore
        So I shut the garage door | So, hi, shut the garage door | 0 => ignore
        They set a timer for ten minutes | Hey, set a timer for ten minutes | 0 => ignore
        If you turn off the reading lamp | Can you turn off the reading lamp | 0 => ignore
        Turn off the attic fan soon | Turn off the attic fan now | 0 => ignore
        The bed light's on | The bed light on | 0 => ignore
        Cats turn off the attic fan | Okay, turn off the attic fan | 0 => ask
        Urn off the attic fan or lease | Turn off the attic fan please | 0 => ask",
    );
}

#[test]
fn an_unfinished_order_is_not_finished_for_its_speaker() {
    check(
        &World::new(),
        "Turn on the coffee maker for | Turn on the coffee maker for me | -1 => ignore
        Urn on the coffee maker, um | Turn on the coffee maker | 0 => ignore
        Urn the kitchen lights | Turn the kitchen lights on | -1 => ask
        Urn the kitchen lice | Turn the kitchen lights on | -1 => ask",
    );
}

#[test]
fn a_number_is_neither_lost_nor_changed_unasked() {
    check(
        &World::new(),
        "Urn off the attic fan at ten | Turn off the attic fan again | -1 => ask
        Sat at I'm a for 15 minuets | Set a timer for 50 minutes | -1 => ask
        Sat at I'm a for 15 minuets | Set a timer for 15 minutes | 1 => take",
    );
}

#[test]
fn a_question_about_one_thing_is_not_answered_of_another() {
    check(
        &World::new(),
        "Is the back door locked? | Is the front door locked? | 0 => ask
        Are the bathroom lights on? | Are the bedroom lights on? | 0 => ask
        Is the shed door open? | Is the garage door open? | 0 => ask
        What is the indoor humidity? | What is the outdoor humidity? | 0 => ask",
    );
}

#[test]
fn a_misheard_order_runs_with_no_question() {
    let say = ["(I'd like|can I get|may I have|make me|brew) [a] {size} {drink}"];
    let menu = json!({"properties": {
        "size": {"enum": ["twelve ounce", "sixteen ounce", "small"]},
        "drink": {"enum": ["iced mocha", "dark roast"]},
    }});
    let phrases = json!([{"say": say, "tool": "brew"}]);
    let world = World::new().with_phrases(phrases, vec![Spec::new("brew", "", menu)]);
    for (free, held) in [
        ("Turn on the kitten lights.", "Turn on the kitchen lights."),
        ("Can I get a 12 oz ice mocker?", "Can I get a 12 oz iced mocha?"),
        ("I like a small dark rose", "I'd like a small dark roast"),
        ("May have a small ice smoker.", "May I have a small iced mocha?"),
        ("Thank me a 60-nounce ice-moco.", "Make me a 16 ounce iced mocha."),
        ("Rue small dart roast.", "Brew a small dark roast."),
        ("Clothes the left blind", "Close the left blind"),
        ("Said a time her for ten minutes", "Set a timer for ten minutes"),
    ] {
        let weighed = world.in_scene(|matcher, scene| {
            matcher.weigh(free, || matcher.recognize(free, None, scene), held, 1.0, scene)
        });
        let runs = match weighed {
            Some((Trust::Take, _)) => world.hear(held),
            Some((Trust::Ask, _)) => "a question".into(),
            None => world.hear(free),
        };
        assert!(world.intent(held).is_some_and(|it| it.calls().count() == 1), "{held}");
        assert_eq!(runs, world.hear(held), "{free}");
    }
}

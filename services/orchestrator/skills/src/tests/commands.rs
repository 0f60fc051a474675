use antiphon_intents::Matcher;
use antiphon_tools::Spec;
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::json;

use super::world::World;
use crate::registry::RULE_SETS;

#[test]
fn talk_that_only_mentions_such_things_is_left_to_the_model() {
    let talk = "What is time? | What time does the shop open? | What is a date? => chat
        What's the data? | What team is it? | I had a good time. | Time flies. | What is weather? => chat
        How does a timer work? | I set a timer for ten minutes. | Set a time for the meeting. => chat
        My timer went off. | He is an old timer. | She said to cancel all timers. => chat
        The kitchen light's on. | The office light’s off | I left the kitchen lights on. | The lights are on. | Who turned off the lights? => chat
        How do I turn off the lights? | Why is the sky blue? | What is the speed of light? => chat
        Open your mind. | Set the table. | Run that by me again. | Start from the beginning. => chat
        Go on. | Carry on. | Hold on. | Watch out! | And so on. | Stop. | Yes. | No. | Thank you. => chat
        Remember when we met? | Remember that film? | Do you remember my name? | December is cold. => chat
        Remind me about the French Revolution. | Right down the road there is a shop. => chat
        What's the temperature of the sun? | What is energy? | What's the weather like in winter? => chat
        What is the capital of France? | Is the shop open? | Google is a big company. | Peace. => chat
        Tell me a joke. | Read me a story. | Make it shorter. | Where is Paris? => chat
        Write a note to my boss about being late | Should I turn off the fan? => chat
        Tell me a story and make it funny. | Wie spät ist es? | 今何時ですか | ... => chat";
    World::new().check(talk);
    World::bare().check(talk);
}

#[test]
fn a_tool_that_is_off_is_named() {
    World::bare().check(
        "Turn off the lights in the office | Is the front door locked? | Lights on. => off home_control
        What's the weather? => off get_weather
        Pause. | Next. | Turn on the charm. => chat",
    );
}

#[test]
fn the_users_own_phrases() {
    let order = json!({"properties": {
        "item": {"type": "string"},
        "count": {"type": "integer"},
        "seconds": {"type": "number"},
        "size": {"anyOf": [{"enum": ["extra_large", "small"]}, {"type": "null"}]},
    }});
    let phrases = json!([
        {"tool": "order", "say": ["(order|buy) {count} {size} {item}", "we are out of {item}"]},
        {"tool": "home_control", "say": ["Good night!"], "arguments": {"service": "script.turn_on"}},
        {"tool": "order", "say": ["brew for {seconds}", "what time is it"], "arguments": {"seconds": 1}},
        {"tool": "gone", "say": ["beam me up"]},
    ]);
    World::new().with_phrases(phrases, vec![Spec::new("order", "", order)]).check(
        "Please buy twenty-one extra large Crème eggs. => order 21 Crème eggs extra_large
        We're out of tea => order tea
        Order some small eggs | Order 2 huge eggs | Order 2.5 small eggs => chat
        Goodnight. | good night => home_control script.turn_on
        Border two small eggs => chat
        Brew for three minutes | Bru for three minutes => order 180
        What time is it? => order 1
        Beam me up => off gone
        Don't order 2 small eggs => say All right…",
    );
}

#[test]
fn a_faulty_phrase_is_named_with_its_fix() {
    for (text, fix) in [
        ("(open|shut the gate", "lacks a `)`"),
        ("open] it", "stray `]`"),
        ("add {} now", "no name"),
        ("add <item>", "{item}"),
        ("[please] {item}", "match anything"),
    ] {
        let phrase = serde_json::from_value(json!({"tool": "gate", "say": [text]})).unwrap();
        let fault = Matcher::new(&[phrase], RULE_SETS, true).err().unwrap().to_string();
        assert!(fault.contains(text) && fault.contains(fix), "{fault}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(7), ..ProptestConfig::default() })]

    #[test]
    fn any_text_is_read_without_a_panic(
        start in "(remind me to|turn on the|set a timer for|note that|what's|remind me at|add) ",
        rest in "(\\PC{0,4}|[0-9:.,/-]{1,22}|in|at|to|and|it's|hundred|lights|floor|the| ){0,12}",
    ) {
        let (world, text) = (World::new(), start + &rest);
        world.hear(&format!("{text} / {rest}"));
        world.in_scene(|matcher, scene| {
            matcher.examples(&text, scene).iter().for_each(|example| drop(matcher.like(example, &text, scene)));
        });
        antiphon_intents::Odds::of(&text, None).verdict(true);
        prop_assert!(antiphon_language::requests::topic(&text, Default::default()).len() <= 3 * text.len());
    }

    #[test]
    fn a_timer_is_as_long_as_was_said(hours in 0..24u32, minutes in 1..60u32) {
        let heard = World::bare().hear(&format!("Set a timer for {hours} hours and {minutes} minutes."));
        prop_assert_eq!(heard, format!("set_timer {}", hours * 3600 + minutes * 60));
    }
}

#[test]
#[ignore = "needs ANTIPHON_CORPUS"]
fn of_the_corpus_only_its_commands_are_understood() {
    let corpus = std::env::var("ANTIPHON_CORPUS").unwrap();
    let world = World::new();
    for (folder, column) in [("speech", 2), ("turns", 8)] {
        let manifest = std::fs::read_to_string(format!("{corpus}/{folder}/manifest.tsv")).unwrap();
        for row in manifest.lines().skip(1).map(|line| Vec::from_iter(line.split('\t'))) {
            let (heard, is_command) = (world.hear(row[column]), row[0].contains("en-stp-"));
            assert_eq!(heard != "chat", is_command, "{:?} gave `{heard}`", row[column]);
        }
    }
}
